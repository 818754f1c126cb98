//! How the best bot shoots wisps. They are too fast to chase, so it waits where one will pass.

use tama_engine::game::*;

use super::aim::Intercept;
use crate::flight::Flight;
use crate::ship;
use crate::shots::{BULLET_SPEED, Shot};

/// It follows a wisp's path for so many seconds, in steps of so many.
const FORESIGHT_SECONDS: f32 = 2.5;
const STEP_SECONDS: f32 = 1.0 / 30.0;

/// It counts on this share of its speed to get to a place.
const PACE: f32 = 0.9;

/// It fires only at a wisp whose centre the shot would pass within so many pixels of, since a miss
/// costs the time for the next one.
const TOLERANCE: f32 = 11.0;

/// A wisp that is about to leave goes first: each second that it still has costs so many of waiting.
const LEISURE_WEIGHT: f32 = 0.5;

/// The first shot at a wisp that the ship can get to.
pub(super) struct Chance {
    pub place: Vec2,
    /// In pixels that the ship could fly meanwhile.
    pub cost: f32,
    /// Whether a shot that is fired now would hit.
    pub is_lined_up: bool,
}

impl Chance {
    /// `None` if it has none, or if a shot that is on its way will hit the wisp.
    pub(super) fn of(state: &State, ship: Vec2, flight: &Flight, body: &Body) -> Option<Self> {
        let drift = state.field_velocity();
        let passes = |from: Vec2| {
            let Intercept { place, seconds } = Intercept::along_path(from.y, flight, body, drift);
            seconds > 0.0 && state.field().contains(place) && (place.x - from.x).abs() < TOLERANCE
        };
        let mut shots = state.query::<(&Shot, &Body)>().map(|(_, shot)| shot);
        let flies_straight = |shot: &Body| shot.velocity.x == drift.x;
        if shots.any(|shot| flies_straight(shot) && passes(shot.center())) {
            return None;
        }

        let nose = ship - vec2(0.0, ship::SIZE.y / 2.0);
        let mut first = None;
        let mut last_wait = 0.0;
        for step in 0..(FORESIGHT_SECONDS / STEP_SECONDS) as u32 {
            let seconds = step as f32 * STEP_SECONDS;
            let place = flight.on_route_after(seconds)? - drift * seconds;
            let wait = seconds - (nose.y - place.y) / BULLET_SPEED;
            let is_in_range = place.y < nose.y && state.field().contains(place);
            if is_in_range && (place.x - ship.x).abs() <= wait * ship::SPEED * PACE {
                first = first.or(Some((place, wait)));
                last_wait = wait;
            }
        }
        let is_lined_up = passes(nose);
        let (place, wait) = if is_lined_up { (body.center().with_x(ship.x), 0.0) } else { first? };
        Some(Self { place, cost: (wait + LEISURE_WEIGHT * last_wait) * ship::SPEED, is_lined_up })
    }
}
