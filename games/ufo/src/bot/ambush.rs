//! What the bot does when it keeps missing.
//!
//! Chasing an enemy can fall into step with its movement, so that every shot misses the same way.
//! After a long run of misses, the bot waits at one random place after another.

use std::ops::Range;

use tama_engine::game::*;

use super::aim::{self, FIRING_DISTANCE};
use crate::enemies::Required;
use crate::flight::Flight;
use crate::ship;

/// It starts after so many seconds without a hit, and waits at each place for so many seconds.
const PATIENCE_SECONDS: f32 = 10.0;
const WAIT_SECONDS: f32 = 3.0;

/// It waits below where an enemy will be so many seconds later.
const LEAD_SECONDS: Range<f32> = 1.0..3.0;

/// How many such places it considers, to find one in the field.
const MAX_TRIES: u32 = 16;

#[derive(Default)]
pub(super) struct Ambush {
    /// The count at the latest decision.
    shots_landed: u32,
    missing_since: u32,
    place: Option<Vec2>,
    waits_until: u32,
}

impl Ambush {
    /// Where to wait, while the bot keeps missing.
    pub(super) fn place(&self) -> Option<Vec2> {
        self.place
    }

    /// Notes how the shooting goes, and picks a new place when it is time.
    pub(super) fn update(&mut self, state: &State, shots_landed: u32, rng: &mut Rng) {
        let now = state.clock().ticks();
        let enemy_count = state.count::<Required>();
        if shots_landed > self.shots_landed || enemy_count == 0 {
            *self = Self { shots_landed, missing_since: now, place: None, waits_until: now };
        }
        if now - self.missing_since < ticks(PATIENCE_SECONDS) || now < self.waits_until {
            return;
        }
        let choice = rng.below(enemy_count as u32) as usize;
        if let Some((_, flight, body)) = state.query::<(&Required, &Flight, &Body)>().nth(choice) {
            self.place = Some(random_place_below(flight, body, state.field(), rng));
            self.waits_until = state.clock().after(WAIT_SECONDS);
        }
    }
}

/// A place in the ship's airspace, below some part of an enemy's way.
fn random_place_below(flight: &Flight, body: &Body, field: Rect, rng: &mut Rng) -> Vec2 {
    let enemy = random_future_place(flight, body, field, rng);
    let airspace = ship::airspace(field);
    let x = enemy.x + body.shape.size().x * rng.range(-0.5..0.5);
    let y = airspace.min.y + airspace.size().y * rng.range(0.0..1.0);
    vec2(x, y.max(enemy.y + FIRING_DISTANCE)).clamp(airspace.min, airspace.max)
}

/// Somewhere in the field that an enemy will soon be, or else where it is now.
fn random_future_place(flight: &Flight, body: &Body, field: Rect, rng: &mut Rng) -> Vec2 {
    for _ in 0..MAX_TRIES {
        let place = aim::place_after(rng.range(LEAD_SECONDS), flight, body);
        if field.contains(place) {
            return place;
        }
    }
    body.center()
}
