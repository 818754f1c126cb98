//! What all tanks do, whoever gives the orders.

use std::collections::VecDeque;

use tama_engine::game::*;

use crate::event::Event;
use crate::kinds::{ENEMIES, OBSTACLES, PLAYERS};
use crate::shells::{self, Gun};

/// A tank collides as a circle, so that it slips round corners.
pub(crate) const RADIUS: f32 = 13.0;

const REVERSE_SHARE: f32 = 0.7;

/// In pixels.
const TRACK_SPACING: f32 = 8.0;
pub(crate) const MAX_TRACKS: usize = 40;

/// How well a tank does things.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    /// In pixels a second.
    pub speed: f32,
    /// In radians a second.
    pub turn_rate: f32,
    pub gun: Gun,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Orders {
    /// From -1 to 1, clockwise.
    pub turn: f32,
    /// From -1 to 1, forwards.
    pub drive: f32,
    pub fire: bool,
}

/// A mark that a tank has left in the sand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track {
    pub at: Vec2,
    pub direction: Vec2,
}

#[derive(Clone, Debug, Default, Component)]
pub(crate) struct Tank {
    /// A tick.
    pub fired_at: Option<u32>,
    /// The latest is first.
    pub tracks: VecDeque<Track>,
}

pub(crate) fn body(center: Vec2, angle: f32, side: Layer) -> Body {
    let shape = Shape::circle(center, RADIUS).rotated(angle);
    Body::new(shape).on(side).hitting(OBSTACLES | PLAYERS | ENEMIES)
}

/// Takes a tank through this tick.
pub(crate) fn obey(id: Id, orders: Orders, model: Model, tick: &mut Tick<Event>) {
    tick.turn(id, orders.turn * model.turn_rate * TICK_SECONDS);
    let Some(body) = tick.body(id) else { return };
    let at = body.center();
    let direction = body.shape.direction();
    tick.steer_in_field(id, direction * model.speed * orders.drive.max(-REVERSE_SHARE));
    tick.slide(id);

    let now = tick.clock().ticks();
    let Some(tank) = tick.get_mut::<Tank>(id) else { return };
    if tank.tracks.front().is_none_or(|track| track.at.distance(at) >= TRACK_SPACING) {
        tank.tracks.push_front(Track { at, direction });
        tank.tracks.truncate(MAX_TRACKS);
    }
    let is_loaded = tank.fired_at.is_none_or(|then| now - then >= ticks(model.gun.reload_seconds));
    if orders.fire && is_loaded {
        tank.fired_at = Some(now);
        shells::fire(&body, model.gun, tick);
    }
}
