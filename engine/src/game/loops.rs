//! The sounds that go on for as long as a game's look asks for them.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::effects::pan_at;
use super::shots::Shots;
use crate::audio::Loop;

/// Of more loops than this, the loudest are played.
const MAX_LOOPS: usize = 16;

/// What [`Look::loops`](super::Look::loops) fills.
pub struct Loops {
    wanted: ArrayVec<Loop, MAX_LOOPS>,
    shots: Shots,
}

impl Loops {
    pub(crate) fn new(shots: Shots) -> Self {
        Self { wanted: ArrayVec::new(), shots }
    }

    pub(crate) fn as_slice(&self) -> &[Loop] {
        &self.wanted
    }

    /// Has a loop sound in this frame, just as it is.
    pub fn play(&mut self, wanted: impl Into<Loop>) {
        let wanted = wanted.into();
        if wanted.loudness() == 0.0 {
            return;
        }
        if !self.wanted.is_full() {
            self.wanted.push(wanted);
            return;
        }
        let quietest = self.wanted.iter_mut().min_by(|a, b| a.loudness().total_cmp(&b.loudness()));
        if let Some(quietest) = quietest
            && quietest.loudness() < wanted.loudness()
        {
            *quietest = wanted;
        }
    }

    /// Has it sound from a place on the field. Out of sight it gets quieter, and from half a view's
    /// width away it is silent.
    pub fn play_at(&mut self, wanted: impl Into<Loop>, at: Vec2) {
        let shot = self.shots.nearest(at);
        let beyond_sight = (shot.place_of(at).abs() - 1.0).max(Vec2::ZERO) * shot.size;
        let nearness = 1.0 - beyond_sight.length() / shot.size.x;
        self.play(wanted.into().pan(pan_at(at, &self.shots)).faded(nearness.max(0.0)));
    }
}
