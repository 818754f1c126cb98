//! Moves the enemies. In each tick, one's velocity is set to take it to where it should be next.

use tama_engine::game::*;

use crate::dives::{self, Situation};
use crate::event::Event;
use crate::fleet::Targets;
use crate::flight::{self, Attachment, Crossing, Flight, Motion, OUT_OF_SIGHT, Step};
use crate::formation::Formations;

/// In radians a second.
const MOTE_TURN_RATE: f32 = 1.5;

/// Between two of the UFO's passes, and between two of its hums.
const UFO_PAUSE_SECONDS: f32 = 12.0;
const UFO_HUM_SECONDS: f32 = 0.9;

const CIRCLE_RADIUS: f32 = 34.0;

/// A sinking mine drifts so many pixels to each side, a radian for each so many that it sinks.
const SINK_DRIFT: f32 = 6.0;
const SINK_PIXELS_PER_RADIAN: f32 = 20.0;

/// What the enemies steer by. It is the same for all of them throughout a tick.
struct Surroundings<'a> {
    field: Rect,
    formations: &'a Formations,
    targets: Targets,
    too_many_swooping: bool,
}

pub(crate) fn move_enemies(tick: &mut Tick<Event>, formations: &Formations, targets: Targets) {
    let too_many_swooping = dives::are_too_many_swooping(tick);
    let surroundings = Surroundings { field: tick.field(), formations, targets, too_many_swooping };
    tick.each(|tick, id, flight: &mut Flight| {
        let Some(center) = tick.center(id) else { return };
        flight.advance();
        match next_step(tick, flight, center, &surroundings) {
            Step::FlyTo(place) => tick.steer_to(id, place),
            Step::TeleportTo(place) => {
                tick.teleport(id, place);
                tick.steer(id, Vec2::ZERO);
            }
            Step::Despawn => tick.despawn(id),
        }
    });
}

fn next_step(
    tick: &mut Tick<Event>,
    flight: &mut Flight,
    center: Vec2,
    surroundings: &Surroundings,
) -> Step {
    let Surroundings { field, formations, targets, too_many_swooping } = *surroundings;
    if flight.has_left(field, center) {
        return Step::Despawn;
    }
    let ship = targets.nearest(center);
    let home = flight.home.center();
    let travelled = flight.travelled;
    let step_length = flight.step_length();
    let is_entering = flight.is_entering();
    let is_below_field = flight::is_below_field(field, center);

    let place = match &mut flight.motion {
        Motion::March { wave } => home + formations.offset(*wave),
        Motion::Path(journey) => journey.at(travelled),
        Motion::Still => home,
        Motion::Circle => home + circle_offset(travelled),
        Motion::Sway { max_reach } => {
            flight::sway_position(field, flight.home, *max_reach, travelled)
        }
        Motion::Follow { x } => {
            let room = ((field.size().x - flight.home.size().x) / 2.0).max(0.0);
            let wanted = field.center().x + (ship.x - field.center().x).clamp(-room, room);
            *x += (wanted - *x).clamp(-step_length, step_length);
            home.with_x(*x)
        }
        Motion::Sink if is_below_field => return Step::Despawn,
        Motion::Sink => home + sink_offset(travelled),
        Motion::Chase { .. } if is_entering => home,
        Motion::Chase { .. } if is_below_field => {
            return Step::TeleportTo(flight::above_field(field, center.x));
        }
        Motion::Chase { heading } => {
            *heading = flight::turn_towards_ship(*heading, ship - center, MOTE_TURN_RATE);
            return Step::FlyTo(center + *heading * step_length);
        }
        Motion::Cross(crossing) => return cross(tick, crossing, center, step_length),
        Motion::Abducting => return Step::FlyTo(center),
        Motion::Attached(attachment) => return follow_boss(tick, attachment),
    };
    let place = place + flight.entrance_offset();

    match &mut flight.dive {
        Some(dive) => {
            let situation = Situation { center, place, ship, step_length, too_many_swooping };
            dives::next_step(tick, dive, &situation)
        }
        None => Step::FlyTo(place),
    }
}

/// From the lowest point of the circle, which it goes round at half its speed.
fn circle_offset(travelled: f32) -> Vec2 {
    let angle = travelled / CIRCLE_RADIUS / 2.0;
    (Vec2::from_angle(angle).perp() - Vec2::Y) * CIRCLE_RADIUS
}

fn sink_offset(travelled: f32) -> Vec2 {
    let drift = SINK_DRIFT * libm::sinf(travelled / SINK_PIXELS_PER_RADIAN);
    vec2(drift, travelled)
}

fn cross(tick: &mut Tick<Event>, crossing: &mut Crossing, center: Vec2, step_length: f32) -> Step {
    let now = tick.clock().ticks();
    if now < crossing.starts_at {
        return Step::FlyTo(center);
    }
    let field = tick.field();
    let past_middle = (center.x - field.center().x) * crossing.direction;
    if past_middle > field.size().x / 2.0 + OUT_OF_SIGHT {
        crossing.direction = -crossing.direction;
        crossing.starts_at = now + ticks(UFO_PAUSE_SECONDS);
    } else if (now - crossing.starts_at).is_multiple_of(ticks(UFO_HUM_SECONDS)) {
        tick.emit(Event::UfoHummed { x: center.x, y: center.y });
    }
    Step::FlyTo(center + Vec2::X * crossing.direction * step_length)
}

fn follow_boss(state: &State, attachment: &Attachment) -> Step {
    let Some(boss) = state.body(attachment.boss) else { return Step::Despawn };
    let boss_next = boss.center() + boss.velocity * TICK_SECONDS;
    Step::FlyTo(boss_next + attachment.offset_at(state.clock().seconds()))
}
