//! Which way the bot pushes the stick.

use tama_engine::game::*;

use super::chart::Chart;
use super::threats::{LONGEST_MOVE_SECONDS, Threats};
use crate::ship;

/// A dodge holds one of these directions for one of these times.
const DODGE_DIRECTIONS: [Vec2; 8] = [
    vec2(-1.0, -1.0),
    vec2(0.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 1.0),
];
const DODGE_SECONDS: [f32; 3] = [0.08, 0.2, LONGEST_MOVE_SECONDS];

/// Ending so many pixels from the goal costs as much as a danger of 1. Height matters half as much.
const PIXELS_PER_DANGER: f32 = 900.0;
const AXIS_WEIGHTS: Vec2 = vec2(1.0, 0.5);

pub(super) struct Move {
    pub stick: Vec2,
    /// That of shots and enemies, against which a bomb helps.
    pub danger: f32,
    /// That, plus the danger of the terrain, plus the cost of ending away from the goal.
    cost: f32,
}

/// The cheapest of going towards the goal, staying, and every dodge.
///
/// The stick stays as it is until the next decision, so no move is shorter than `decision_seconds`.
pub(super) fn choose(
    threats: &Threats,
    chart: Option<&Chart>,
    ship: Vec2,
    goal: Vec2,
    airspace: Rect,
    decision_seconds: f32,
) -> Move {
    let mut best = Move { stick: Vec2::ZERO, danger: 0.0, cost: f32::MAX };
    let mut consider = |end: Vec2| {
        let distance_cost = (end - goal).abs().dot(AXIS_WEIGHTS) / PIXELS_PER_DANGER;
        // The danger is the slow part to work out, and can only add to the cost.
        if distance_cost >= best.cost {
            return;
        }
        let seconds = (end.distance(ship) / ship::SPEED).max(decision_seconds);
        let velocity = (end - ship) / seconds;
        let danger = threats.danger(velocity, seconds);
        let terrain_danger = chart.map_or(0.0, |chart| chart.danger(velocity, seconds));
        let cost = distance_cost + danger + terrain_danger;
        if cost < best.cost {
            best = Move { stick: velocity / ship::SPEED, danger, cost };
        }
    };

    consider(ship.move_towards(goal, ship::SPEED * LONGEST_MOVE_SECONDS));
    consider(ship);
    if !threats.is_empty() || chart.is_some() {
        for direction in DODGE_DIRECTIONS {
            let velocity = direction.normalize() * ship::SPEED;
            for seconds in DODGE_SECONDS {
                consider((ship + velocity * seconds).clamp(airspace.min, airspace.max));
            }
        }
    }
    best
}
