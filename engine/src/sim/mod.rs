//! A game's rules, running: a specs world that advances 120 ticks a second.
//!
//! A [`Simulation`] is a pure function of its level, its [`Start`] and its players'
//! [`Input`](crate::input::Input)s. It has no clock, no window and no sound, so tests and bots run
//! it as fast as they like, and a [`Snapshot`] takes it back or forward to any moment.
//!
//! What a game itself is written with is in [`game`](crate::game).

mod camera;
mod collisions;
mod columns;
mod components;
mod fx;
mod hash;
mod hits;
mod id;
mod id_list;
mod lifetime;
mod links;
mod masks;
mod motion;
mod paths;
mod patrol;
mod physics;
mod presence;
mod query;
mod registry;
mod resources;
mod results;
mod rules;
mod scrolling;
mod shot;
mod simulation;
mod snapshot;
mod standings;
mod start;
mod state;
mod systems;
mod table;
mod targets;
mod tick;
mod tiles;
mod time;
mod trace;
mod walking;
mod wayfinding;
mod world;

pub(crate) use camera::Cameras;
pub use camera::GameCamera;
pub use collisions::Collisions;
pub use components::GameComponent;
pub(crate) use fx::Explosion;
pub use fx::Fx;
pub use hash::GameState;
pub use hits::{EntityHit, Impact};
pub use id::{Id, Ids};
pub use lifetime::Lifetime;
pub use motion::{Spin, Touch, Touches};
pub use patrol::Patrol;
pub(crate) use physics::Physics;
pub use presence::Presence;
pub use query::Query;
pub use resources::{Clock, Difficulty, Events, Field, MAX_PLAYERS, Outcome, Tally};
pub use results::{CurrentWave, Milestone, Stat};
pub use rules::Rules;
pub(crate) use rules::inspect;
pub(crate) use scrolling::Travel;
pub(crate) use shot::Shot;
pub use simulation::{Bot, Simulation, Skill};
pub use snapshot::Snapshot;
pub use standings::Standings;
pub use start::{Carried, Options, Setup, Start};
pub use state::State;
pub use systems::{SystemAccess, Systems};
pub(crate) use table::RulesTable;
pub use tick::{Spawned, Tick};
pub use time::{TICK_SECONDS, TICKS_PER_SECOND, ticks};
pub use walking::Walk;
