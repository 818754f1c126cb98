//! How the bot leads a moving enemy.

use tama_engine::game::*;

use crate::flight::Flight;
use crate::shots::BULLET_SPEED;

/// The bot shoots from at least so many pixels below an enemy.
pub(super) const FIRING_DISTANCE: f32 = 60.0;

/// A shot is taken to gain on its target by at least this many pixels a second.
const SLOWEST_GAIN: f32 = 100.0;

/// Each round makes the time of a shot's flight fit the place of the meeting better.
const LEAD_ROUNDS: u32 = 3;

/// Where and when a shot that is fired now would reach an enemy's height. Shots move with the
/// field, so the place is on the field as it is now.
pub(super) struct Intercept {
    pub place: Vec2,
    /// Negative if the enemy is below the ship.
    pub seconds: f32,
}

impl Intercept {
    /// For an enemy that keeps its velocity.
    pub(super) fn straight(ship_y: f32, body: &Body, field_velocity: Vec2) -> Self {
        let velocity = body.velocity - field_velocity;
        let gain = (BULLET_SPEED + velocity.y).max(SLOWEST_GAIN);
        let seconds = (ship_y - body.center().y) / gain;
        Self { place: body.center() + velocity * seconds, seconds }
    }

    /// For an enemy that may follow a path.
    pub(super) fn along_path(
        ship_y: f32,
        flight: &Flight,
        body: &Body,
        field_velocity: Vec2,
    ) -> Self {
        let mut seconds = Self::straight(ship_y, body, field_velocity).seconds;
        for _ in 0..LEAD_ROUNDS {
            let Some(place) = flight.on_route_after(seconds.max(0.0)) else { break };
            seconds = (ship_y - place.y) / (BULLET_SPEED - field_velocity.y);
        }
        Self { place: place_after(seconds, flight, body) - field_velocity * seconds, seconds }
    }
}

/// Where an enemy will be after so many seconds.
pub(super) fn place_after(seconds: f32, flight: &Flight, body: &Body) -> Vec2 {
    flight.on_route_after(seconds).unwrap_or(body.center() + body.velocity * seconds)
}
