//! Blocks that glide along a path.

use tama_engine::game::*;

use crate::event::Event;
use crate::kinds::{PATH, SPEED};

/// Any more stand still, so that no level can slow the game to a halt.
pub(crate) const MAX_MOVING: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Track {
    journey: Journey,
    /// In pixels along that.
    travelled: f32,
}

impl Track {
    /// `None` for a block that stands still.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let path = piece.get(PATH);
        let speed = piece.get(SPEED);
        if path.is_empty() || speed <= 0.0 {
            return None;
        }
        Some(Self { journey: Journey::new(piece.center(), &path, speed), travelled: 0.0 })
    }

    /// The corners of the line that it follows.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vec2> {
        self.journey.points()
    }

    /// Where it stays in the end, unless it goes on for ever.
    pub(crate) fn resting_place(&self) -> Option<Vec2> {
        (self.journey.end() == PathEnd::Stay).then(|| self.journey.at(f32::INFINITY))
    }

    /// Goes on by one tick, and returns the place that this leads to.
    fn advance(&mut self) -> Vec2 {
        let step = self.journey.speed() * TICK_SECONDS;
        self.travelled = self.journey.within_round(self.travelled + step);
        self.journey.at(self.travelled)
    }
}

/// The blocks that move. Tracks are listed here, and are not components, since that saves most
/// of the lookups for each block in each tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tracks(Vec<(Id, Track)>);

impl Tracks {
    /// Sets a block moving, if its piece has a path.
    pub(crate) fn add(&mut self, id: Id, piece: &Piece) {
        if self.0.len() < MAX_MOVING
            && let Some(track) = Track::of(piece)
        {
            self.0.push((id, track));
        }
    }

    /// Some may have been destroyed in this tick.
    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.iter().map(|(id, _)| *id)
    }

    /// Steers each block along its track, and forgets those that are gone.
    pub(crate) fn follow(&mut self, tick: &mut Tick<Event>) {
        self.0.retain_mut(|(id, track)| {
            let Some(body) = tick.get_mut::<Body>(*id) else { return false };
            body.velocity = (track.advance() - body.center()) / TICK_SECONDS;
            true
        });
    }
}
