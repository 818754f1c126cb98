//! How a tank that nobody drives gets somewhere and aims. The enemies and the bot share it.

use std::collections::VecDeque;

use tama_engine::game::*;

use crate::kinds::{OBSTACLES, SOLID, WALLS};
use crate::shells;
use crate::tanks::Orders;

// In radians off its course.
const FULL_TURN_ANGLE: f32 = 0.06;
const MAX_DRIVING_ANGLE: f32 = 0.5;
const MAX_FIRING_ANGLE: f32 = 0.05;

/// A point of the way is reached within so many pixels.
const ARRIVAL: f32 = 6.0;

/// The points to head for, the next one first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Way(VecDeque<Vec2>);

impl Way {
    pub(crate) fn find(tank: &Shape, goal: Vec2, state: &State) -> Option<Self> {
        Some(Self(state.path(tank, goal, OBSTACLES, WALLS.cell_size())?.into()))
    }

    pub(crate) fn follow(&mut self, tank: &Shape) -> Orders {
        self.0.pop_front_if(|point| point.distance(tank.center()) < ARRIVAL);
        self.0.front().map(|&point| head_for(tank, point)).unwrap_or_default()
    }
}

/// Turns to a point, and drives once it roughly faces it.
pub(crate) fn head_for(tank: &Shape, point: Vec2) -> Orders {
    let off_course = angle_to(tank, point);
    let turn = (off_course / FULL_TURN_ANGLE).clamp(-1.0, 1.0);
    let drive = if off_course.abs() < MAX_DRIVING_ANGLE { 1.0 } else { 0.0 };
    Orders { turn, drive, fire: false }
}

/// Stands, turns to a point, and fires once it faces it.
pub(crate) fn attack(tank: &Shape, point: Vec2) -> Orders {
    let fire = angle_to(tank, point).abs() < MAX_FIRING_ANGLE;
    Orders { drive: 0.0, fire, ..head_for(tank, point) }
}

/// Whether a shell would fly straight to a point that is within reach.
pub(crate) fn has_clear_shot(tank: &Shape, point: Vec2, reach: f32, state: &State) -> bool {
    let shell = Shape::circle(tank.center(), shells::RADIUS);
    let flight = point - tank.center();
    flight.length() <= reach && state.sweep(&shell, flight, SOLID).is_none()
}

fn angle_to(tank: &Shape, point: Vec2) -> f32 {
    (point - tank.center()).try_normalize().map_or(0.0, |way| tank.direction().angle_to(way))
}
