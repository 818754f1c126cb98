//! The sounds that go on for as long as a game's look asks for them.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::effects::pan_at;
use crate::Rect;
use crate::audio::Loop;

/// Of more loops than this, the loudest are played.
const MAX_LOOPS: usize = 16;

/// What [`Look::loops`](super::Look::loops) fills.
pub struct Loops {
    wanted: ArrayVec<Loop, MAX_LOOPS>,
    /// The part of the level that is shown.
    focus: Rect,
}

impl Loops {
    pub(crate) fn new(focus: Rect) -> Self {
        Self { wanted: ArrayVec::new(), focus }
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
        let nearest_in_sight = at.max(self.focus.min).min(self.focus.max);
        let nearness = 1.0 - at.distance(nearest_in_sight) / (self.focus.size().x / 2.0);
        self.play(wanted.into().pan(pan_at(at, self.focus)).faded(nearness.max(0.0)));
    }
}
