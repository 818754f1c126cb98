//! A game's rules, running: a specs world that advances 120 ticks a second.
//!
//! A [`Simulation`] is a pure function of its level, its [`Setup`] and its [`Input`](crate::input::Input)s.
//! It has no clock, no window and no sound, so tests and bots run it as fast as they like.
//!
//! Besides what a game adds, the world holds these resources: `Input`, [`Rng`](crate::Rng),
//! [`Tally`], [`Clock`], [`Field`], [`Difficulty`] and the game's [`Events`]. Its entities may have a
//! [`Body`](crate::collision::Body), which the engine moves by its velocity at the end of each tick.

mod collisions;
mod physics;
mod resources;
mod simulation;
mod state;

pub use collisions::{Collisions, EntityHit, Impact};
pub(crate) use physics::Physics;
pub use resources::{Clock, Difficulty, Events, Field, Outcome, Setup, Tally};
pub use simulation::{Bot, Simulation, Skill};
pub use state::GameState;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 120;

/// How long a tick lasts.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks to so many seconds.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
