//! A diver's cycle: it waits in its place, swoops at the ship, and returns from above.

use std::ops::Range;

use tama_engine::game::*;

use crate::event::Event;
use crate::flight::{self, Dive, Flight, Step};

/// Between two dives.
const PAUSE_SECONDS: Range<f32> = 2.5..9.0;

/// It shudders for so long before a dive.
pub(crate) const WARNING_SECONDS: f32 = 0.55;

/// While so many swoop, no other diver gives its warning.
const MAX_SWOOPING: usize = 4;

/// In radians a second.
const TURN_RATE: f32 = 2.6;

/// It sets off upwards and away from the ship. This is for a ship on its left.
const FIRST_HEADING: Vec2 = vec2(0.95, -0.3);

/// On its way back it covers at least this share of the distance in a tick, and so many pixels
/// more. That catches up with any formation or path.
const RETURN_SHARE: f32 = 0.05;
const RETURN_EXTRA_PIXELS: f32 = 1.5;

/// It is back when it is within so many steps of its place.
const RETURNED_WITHIN_STEPS: f32 = 4.0;

/// Marks an enemy whose flight has a dive, so that those can be found quickly.
#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Diver;

/// What a dive depends on in this tick.
pub(crate) struct Situation {
    pub center: Vec2,
    /// Where the diver's own motion would have it.
    pub place: Vec2,
    pub ship: Vec2,
    /// How far it flies in a tick.
    pub step_length: f32,
    /// As [`are_too_many_swooping`] was when the tick began.
    pub too_many_swooping: bool,
}

pub(crate) fn are_too_many_swooping(state: &State) -> bool {
    let dives = state.query::<(&Diver, &Flight)>().map(|(_, flight)| flight.dive);
    dives.filter(|dive| matches!(dive, Some(Dive::Swooping { .. }))).count() >= MAX_SWOOPING
}

/// A wait of random length.
pub(crate) fn new_wait(tick: &mut Tick<Event>) -> Dive {
    let seconds = tick.rng().range(PAUSE_SECONDS);
    Dive::Waiting { until: tick.clock().after(seconds) }
}

pub(crate) fn next_step(tick: &mut Tick<Event>, dive: &mut Dive, situation: &Situation) -> Step {
    let Situation { center, place, ship, step_length, too_many_swooping } = *situation;
    let field = tick.field();
    match dive {
        Dive::Waiting { until } => {
            let ticks_left = until.saturating_sub(tick.clock().ticks());
            let may_dive = !too_many_swooping && field.contains(center) && step_length > 0.0;
            // Whether it may go is settled before it gives the warning.
            if ticks_left == ticks(WARNING_SECONDS) && !may_dive {
                *dive = new_wait(tick);
            } else if ticks_left == 0 {
                let away_from_ship = (center.x - ship.x).signum();
                *dive = Dive::Swooping { heading: FIRST_HEADING * vec2(away_from_ship, 1.0) };
                tick.emit(Event::DiveStarted { x: center.x, y: center.y });
            }
            Step::FlyTo(place)
        }
        Dive::Swooping { .. } if flight::is_below_field(field, center) => {
            *dive = Dive::Returning;
            Step::TeleportTo(flight::above_field(field, place.x))
        }
        Dive::Swooping { heading } => {
            *heading = flight::turn_towards_ship(*heading, ship - center, TURN_RATE);
            Step::FlyTo(center + *heading * step_length)
        }
        Dive::Returning => {
            let distance = center.distance(place);
            let return_step = step_length.max(distance * RETURN_SHARE) + RETURN_EXTRA_PIXELS;
            if distance <= RETURNED_WITHIN_STEPS * return_step {
                *dive = new_wait(tick);
            }
            Step::FlyTo(center.move_towards(place, return_step))
        }
    }
}
