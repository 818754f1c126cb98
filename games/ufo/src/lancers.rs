//! A lancer takes aim, shows the line that it has chosen, and then dashes along it.

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Targets;
use crate::flight::{self, Flight, Motion, OUT_OF_SIGHT};
use crate::properties::{DASH_SPEED, LEADS, PASSES, WAIT};
use crate::ship;

/// Its line follows the ship for the first, and then stands still for the second.
pub(crate) const AIM_SECONDS: f32 = 0.45;
pub(crate) const LOCK_SECONDS: f32 = 0.6;

/// What it takes the ship's velocity to be moves this share of the way to the truth in each tick.
const VELOCITY_SMOOTHING: f32 = 0.07;

/// Each round makes the time of the dash fit the place of the meeting better.
const LEAD_ROUNDS: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Lance {
    /// It has been in position for so many ticks.
    Waiting {
        ticks: u32,
    },
    /// The ship's place and its velocity are on the screen.
    Aiming {
        since: u32,
        ship: Vec2,
        velocity: Vec2,
    },
    Locked {
        since: u32,
    },
    Dashing,
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Lancer {
    pub lance: Lance,
    pub heading: Vec2,
    /// In pixels a second.
    pub dash_speed: f32,
    wait_ticks: u32,
    passes_left: u32,
    leads: bool,
    /// Once it has taken aim, it keeps its place on the screen.
    has_post: bool,
}

impl Lancer {
    pub(crate) fn of(piece: &Piece) -> Self {
        Self {
            lance: Lance::Waiting { ticks: 0 },
            heading: Vec2::Y,
            dash_speed: piece.get(DASH_SPEED),
            wait_ticks: ticks(piece.get(WAIT)),
            passes_left: piece.get(PASSES),
            leads: piece.get(LEADS),
            has_post: false,
        }
    }

    /// From when it is in position.
    pub(crate) fn seconds_to_dash(&self) -> f32 {
        self.wait_ticks as f32 * TICK_SECONDS + AIM_SECONDS + LOCK_SECONDS
    }

    /// Where to dash, to meet a ship that flies on as it does and turns back at the sides.
    fn meeting(&self, from: Vec2, ship: Vec2, velocity: Vec2, airspace: Rect) -> Vec2 {
        let mut place = ship;
        if !self.leads {
            return place;
        }
        for _ in 0..LEAD_ROUNDS {
            let seconds = LOCK_SECONDS + from.distance(place) / self.dash_speed;
            let ahead = ship + velocity * seconds;
            let within = ahead.clamp(airspace.min, airspace.max);
            place = within.with_x(2.0 * within.x - ahead.x).clamp(airspace.min, airspace.max);
        }
        place
    }
}

/// Takes over from a lancer's usual motion, which has been steered already.
pub(crate) fn update(tick: &mut Tick<Event>, targets: Targets) {
    let field = tick.field();
    let now = tick.clock().ticks();
    tick.each(|tick, id, lancer: &mut Lancer| {
        let Some(center) = tick.center(id) else { return };
        let ship = targets.nearest(center);
        let on_screen = ship - field.min;
        let Vec2 { x, y } = center;
        match &mut lancer.lance {
            Lance::Waiting { .. } if !is_in_position(tick, id, center) => {}
            Lance::Waiting { ticks } if *ticks < lancer.wait_ticks => *ticks += 1,
            Lance::Waiting { .. } => {
                take_post(tick, id, center);
                lancer.has_post = true;
                lancer.lance = Lance::Aiming { since: now, ship: on_screen, velocity: Vec2::ZERO };
            }
            Lance::Aiming { since, ship: last_seen, velocity } => {
                let seen = ((on_screen - *last_seen) / TICK_SECONDS).clamp_length_max(ship::SPEED);
                *velocity = velocity.lerp(seen, VELOCITY_SMOOTHING);
                *last_seen = on_screen;
                let is_done = now >= *since + ticks(AIM_SECONDS);
                let velocity = *velocity;
                let meeting = lancer.meeting(center, ship, velocity, ship::airspace(field));
                lancer.heading = (meeting - center).normalize_or(Vec2::Y);
                if is_done {
                    lancer.lance = Lance::Locked { since: now };
                    tick.emit(Event::LancerLocked { x, y });
                }
            }
            Lance::Locked { since } if now < *since + ticks(LOCK_SECONDS) => {}
            Lance::Locked { .. } => {
                lancer.lance = Lance::Dashing;
                tick.emit(Event::LancerDashed { x, y });
            }
            Lance::Dashing if field.grown(OUT_OF_SIGHT).contains(center) => {}
            Lance::Dashing if lancer.passes_left <= 1 => return tick.despawn(id),
            Lance::Dashing => come_round(tick, id, lancer),
        }
        if lancer.has_post {
            steer(tick, id, lancer);
        }
    });
}

/// Whether it is in the field, and at the end of any path that it stays on.
fn is_in_position(state: &State, id: Id, center: Vec2) -> bool {
    let Some(flight) = state.get::<Flight>(id) else { return false };
    let field = state.field();
    let is_on_its_way = match &flight.motion {
        Motion::Path(journey) if journey.end() == PathEnd::Stay && flight.speed > 0.0 => {
            flight.travelled < journey.length(field)
        }
        _ => false,
    };
    !is_on_its_way && !flight.is_entering() && field.contains(center)
}

fn take_post(tick: &mut Tick<Event>, id: Id, center: Vec2) {
    if let Some(flight) = tick.get_mut::<Flight>(id) {
        flight.motion = Motion::Still;
        flight.home = Rect::centered(center, flight.home.size());
    }
}

/// It flies in from above again, to where it set out from.
fn come_round(tick: &mut Tick<Event>, id: Id, lancer: &mut Lancer) {
    lancer.passes_left -= 1;
    lancer.lance = Lance::Waiting { ticks: 0 };
    lancer.heading = Vec2::Y;
    let field = tick.field();
    let Some(flight) = tick.get_mut::<Flight>(id) else { return };
    let above = flight::above_field(field, flight.home.center().x);
    flight.start_again(Motion::Still, above);
    tick.teleport(id, above);
    tick.steer(id, Vec2::ZERO);
}

fn steer(tick: &mut Tick<Event>, id: Id, lancer: &Lancer) {
    let drift = tick.field_velocity();
    let room = tick.field().grown(-1.0);
    if let Some(flight) = tick.get_mut::<Flight>(id) {
        let post = flight.home.center().clamp(room.min, room.max);
        flight.home = Rect::centered(post + drift * TICK_SECONDS, flight.home.size());
    }
    match lancer.lance {
        Lance::Waiting { .. } => {}
        Lance::Aiming { .. } | Lance::Locked { .. } => tick.steer(id, drift),
        Lance::Dashing => tick.steer(id, drift + lancer.heading * lancer.dash_speed),
    }
}
