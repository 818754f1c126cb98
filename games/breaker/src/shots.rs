//! A boss's shots. They pass through blocks, and shrink a paddle that does not bat them back.

use tama_engine::game::*;

use crate::ball::RADIUS;
use crate::event::Event;
use crate::layers::{DROPS, PADDLE};

/// With this many in flight, no more are fired.
const MAX_SHOTS: usize = 64;

#[derive(Clone, Copy, Debug, Component)]
pub(crate) struct Shot {
    /// The hull of the boss that fired it.
    pub from: Id,
}

impl Shot {
    /// It is as large as a ball, so that a swing is timed alike for both.
    pub(crate) fn fire(self, tick: &mut Tick<Event>, at: Vec2, velocity: Vec2) {
        if tick.count::<Self>() < MAX_SHOTS {
            let body = Body::new(Shape::circle(at, RADIUS)).on(DROPS).hitting(PADDLE);
            tick.spawn(body.moving(velocity)).with(self);
        }
    }
}

pub(crate) fn despawn_all(tick: &mut Tick<Event>) {
    for id in tick.ids::<Shot>() {
        tick.despawn(id);
    }
}
