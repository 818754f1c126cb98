//! Blocks that glide along a path.

use std::sync::Arc;

use tama_engine::game::*;

use crate::event::Event;
use crate::kinds::{PATH, SPEED};

/// Any more stand still, so that no level can slow the game to a halt.
pub(crate) const MAX_MOVING: usize = 1000;

#[derive(Clone, Debug, Component)]
pub(crate) struct Track {
    /// It never changes, so snapshots share it.
    route: Arc<Route>,
    /// In pixels a second.
    speed: f32,
    /// In pixels along the route.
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
        let route = Arc::new(Route::new(piece.center(), &path));
        Some(Self { route, speed, travelled: 0.0 })
    }

    /// The corners of the line that it follows.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vec2> {
        self.route.points()
    }

    /// Goes on by one tick, and returns the place that this leads to.
    fn advance(&mut self) -> Vec2 {
        let lap_length = self.route.length().max(1.0);
        self.travelled = (self.travelled + self.speed * TICK_SECONDS) % lap_length;
        self.route.at(self.travelled)
    }
}

pub(crate) fn follow(tick: &mut Tick<Event>) {
    for id in tick.ids::<Track>() {
        if let Some(track) = tick.get_mut::<Track>(id) {
            let place = track.advance();
            tick.steer_to(id, place);
        }
    }
}
