//! All that a game is written with: `use tama_engine::game::*;`.
//!
//! | Part | Says | Needed |
//! |---|---|---|
//! | [`Rules`] | What happens in each [`Tick`] | Always |
//! | [`About`] | Its name, what its levels hold, its controls, and what the shell shows | Always |
//! | [`Look`] | How it is drawn and how it sounds | Once coloured shapes and [`Fx`] are not enough |
//! | [`Autopilot`] | How a bot plays it | For the title screen, `simulate` and the editor's report |
//!
//! ```
//! use tama_engine::game::*;
//!
//! #[derive(Clone, Debug)]
//! struct Errand {
//!     hero: Id,
//! }
//!
//! impl Rules for Errand {
//!     type Event = Fx;
//!
//!     fn start(tick: &mut Tick) -> Self {
//!         let body = Body::new(Shape::circle(vec2(20.0, 240.0), 10.0));
//!         Self { hero: tick.spawn(body).with(palette::GOLD).id() }
//!     }
//!
//!     fn tick(&mut self, tick: &mut Tick) {
//!         let speed = 300.0 * tick.player(0).axis(Action::LEFT, Action::RIGHT);
//!         tick.steer_in_field(self.hero, Vec2::X * speed);
//!         if tick.center(self.hero).is_some_and(|center| center.x > 600.0) {
//!             tick.emit(Fx::tone(880.0));
//!             tick.win();
//!         }
//!     }
//! }
//!
//! // `GAME.main()` is the whole program.
//! const GAME: Cartridge = About::<Errand>::new("errand").cartridge();
//!
//! // A test plays it with no window.
//! use tama_engine::sim::{Setup, Simulation};
//! let mut simulation = Simulation::new(GAME, &Level::new(GAME.schema(), "Empty"), Setup::new(0));
//! for _ in 0..ticks(2.0) {
//!     simulation.tick(Input::default().holding(Action::RIGHT));
//! }
//! assert_eq!(simulation.tally().outcome(), Some(Outcome::Won));
//! ```

mod about;
mod autopilot;
mod cartridge;
mod config;
pub(crate) mod effects;
mod frame;
pub(crate) mod hint_cue;
mod importer;
mod interlude;
mod legend;
pub(crate) mod level_link;
mod look;
mod loops;
pub(crate) mod pack;
mod page;
pub(crate) mod released;
pub(crate) mod scene;
mod shapes;
pub(crate) mod shots;
mod slips;
pub(crate) mod tiles;
mod timing;
mod touch;
mod train;
pub(crate) mod view;

pub use glam::{IVec2, Vec2, ivec2, uvec2, vec2};
pub use specs::{Component, DenseVecStorage};

pub use self::about::About;
pub use self::autopilot::{Autopilot, BotSetup};
pub use self::cartridge::Cartridge;
pub use self::config::{Layout, ShellConfig};
pub use self::effects::Effects;
pub use self::frame::Frame;
pub use self::importer::Importer;
pub use self::interlude::InterludeBeat;
pub use self::legend::Legend;
pub use self::look::Look;
pub use self::loops::Loops;
pub use self::page::{Page, PageState};
pub use self::timing::Timing;
pub use self::touch::{Dragged, TouchScheme};
pub use self::train::{Train, TrainKeys};
pub use crate::assets::{AssetError, Assets, Files, LevelFiles};
pub use crate::audio::{Loop, Music, Sound, Tone, Wave};
pub use crate::choices;
pub use crate::collision::{
    Body, Character, Compound, Contact, Layer, Layers, Mover, Outline, Shape, ShapeKind,
};
pub use crate::gfx::{Animation, Sheet};
pub use crate::gfx::{Burst, Canvas, Color, Picture, Sprite, Text, Theme, Typeface, palette};
pub use crate::host::Cursor;
pub use crate::input::{Action, Binding, Input, Key, MouseButton, PadInput};
pub use crate::level::{Cell, Moves, Scroll, Tile, TileGrid, TileLayer};
pub use crate::level::{
    Declaration, Kind, Level, Link, PictureFile, Piece, Property, SoundFile, Warning,
};
pub use crate::math::{Course, Journey, PathEnd, Rect, Rng, Route};
pub use crate::menu::Ui;
pub use crate::names::Choice;
pub use crate::sim::{
    Carried, Clock, Difficulty, Fx, GameCamera, GameComponent, Id, Lifetime, Milestone, Outcome,
    Rules, Skill, Spin, Stat, State, Systems, TICK_SECONDS, Tick, Touch, ticks,
};
pub use crate::sim::{CurrentWave, Patrol, Presence, Standings, Walk};

/// Two entities whose bodies meet, from [`Tick::next_impact`].
pub type Impact = crate::sim::Impact<Id>;

/// An entity that a [`State::sweep`] runs into.
pub type EntityHit = crate::sim::EntityHit<Id>;
