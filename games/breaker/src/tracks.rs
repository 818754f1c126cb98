//! Blocks that glide along a path.

use tama_engine::prelude::*;

use crate::kinds::{PATH, SPEED};

/// Any more stand still, so that no level can slow the game to a halt.
pub(crate) const MAX_MOVING: usize = 1000;

#[derive(Component, Debug)]
pub(crate) struct Track {
    route: Route,
    speed: f32,
    travelled: f32,
}

impl Track {
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let (path, speed) = (piece.get(PATH), piece.get(SPEED));
        (!path.is_empty() && speed > 0.0).then(|| Self {
            route: Route::new(piece.center(), &path),
            speed,
            travelled: 0.0,
        })
    }

    /// The corners of the line that it follows.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vec2> {
        self.route.points()
    }
}

pub(crate) struct Follow;

impl<'a> System<'a> for Follow {
    type SystemData = (WriteStorage<'a, Track>, WriteStorage<'a, Body>);

    fn run(&mut self, (mut tracks, mut bodies): Self::SystemData) {
        for (track, body) in (&mut tracks, &mut bodies).join() {
            track.travelled =
                (track.travelled + track.speed * TICK_SECONDS) % track.route.length().max(1.0);
            body.velocity = (track.route.at(track.travelled) - body.center()) / TICK_SECONDS;
        }
    }
}
