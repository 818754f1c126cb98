//! How the bot leads a moving enemy, and what it does when it keeps missing.

use tama_engine::prelude::*;

use crate::flight::Flight;
use crate::ship;
use crate::weapons::SHOT_SPEED;

/// A shot is taken to gain on its target by at least this many pixels a second.
const SLOWEST_GAIN: f32 = 100.0;

/// Each round makes the time of a shot's flight fit the place of the meeting better.
const LEAD_ROUNDS: u32 = 3;

/// After so many seconds without a hit it lies in wait, and each time for so many seconds.
const PATIENCE_SECONDS: f32 = 10.0;
const AMBUSH_SECONDS: f32 = 3.0;

/// It waits where an enemy will be so many seconds later, and at least this far below it.
const AMBUSH_LEAD_SECONDS: std::ops::Range<f32> = 1.0..3.0;
const AMBUSH_DISTANCE: f32 = 60.0;

/// How many places it considers, to find one in the field.
const AMBUSH_TRIES: u32 = 16;

/// Where an enemy will be after so many seconds.
fn place_after(seconds: f32, flight: &Flight, body: &Body) -> Vec2 {
    flight.on_route_after(seconds).unwrap_or(body.center() + body.velocity * seconds)
}

/// Where a shot fired now from height `y` would meet an enemy that keeps its velocity, and in how
/// many seconds. Those are negative if the enemy is below.
pub(crate) fn straight_meeting(y: f32, body: &Body) -> (Vec2, f32) {
    let seconds = (y - body.center().y) / (SHOT_SPEED + body.velocity.y).max(SLOWEST_GAIN);
    (body.center() + body.velocity * seconds, seconds)
}

/// The same, for an enemy that may follow a path.
pub(crate) fn meeting(y: f32, flight: &Flight, body: &Body) -> (Vec2, f32) {
    let (_, mut seconds) = straight_meeting(y, body);
    for _ in 0..LEAD_ROUNDS {
        if let Some(place) = flight.on_route_after(seconds.max(0.0)) {
            seconds = (y - place.y) / SHOT_SPEED;
        }
    }
    (place_after(seconds, flight, body), seconds)
}

/// Chasing an enemy can fall into step with its movement, so that every shot misses the same way.
/// This notices a long run of misses, and has the bot wait at one random place after another.
#[derive(Default)]
pub(crate) struct Ambush {
    shots_landed: u32,
    missing_since: u32,
    post: Option<Vec2>,
    until: u32,
}

impl Ambush {
    /// Notes how the shooting goes, and returns whether it is time to pick a new place.
    pub(crate) fn is_due(&mut self, shots_landed: u32, has_targets: bool, now: u32) -> bool {
        if shots_landed > self.shots_landed || !has_targets {
            *self = Self { shots_landed, missing_since: now, post: None, until: now };
        }
        now - self.missing_since >= ticks(PATIENCE_SECONDS) && now >= self.until
    }

    /// Picks a place below some part of an enemy's way, in the field if it can.
    pub(crate) fn lay(
        &mut self,
        flight: &Flight,
        body: &Body,
        field: Rect,
        clock: Clock,
        rng: &mut Rng,
    ) {
        let mut places =
            (0..AMBUSH_TRIES).map(|_| place_after(rng.range(AMBUSH_LEAD_SECONDS), flight, body));
        let place = places.find(|place| field.contains(*place)).unwrap_or(body.center());
        let room = ship::airspace(field);
        let aside = body.shape.size().x * rng.range(-0.5..0.5);
        let height = room.min.y + room.size().y * rng.range(0.0..1.0);
        let post = vec2(place.x + aside, height.max(place.y + AMBUSH_DISTANCE));
        self.post = Some(post.clamp(room.min, room.max));
        self.until = clock.after(AMBUSH_SECONDS);
    }

    /// Where to wait, while the bot is missing.
    pub(crate) fn post(&self) -> Option<Vec2> {
        self.post
    }
}
