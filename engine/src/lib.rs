//! A small 2D engine for arcade games, with exact collision and play that repeats exactly.
//!
//! Start at [`game`]: write the rules, and get level files, menus, saves, a command line and a level
//! editor. Or use one service alone: [`collision`], [`gfx`], [`audio`], [`input`]
//! and [`menu`] need no game, and [`launch`] opens a window for any [`App`].
//!
//! | Feature | Gives |
//! |---|---|
//! | `platform` (default) | The window, devices and sound output, on SDL2; the command line |
//! | `shell` (default) | The menus and saves around play |
//!
//! Without them the engine still simulates, collides and reads levels.
//!
//! What these pages show keeps working in every later release. What they hide is there for Tama's own
//! editor, launcher and macros, and may change.

pub mod assets;
pub mod audio;
#[cfg(all(feature = "platform", feature = "shell"))]
mod cli;
pub mod collision;
pub mod game;
pub mod gfx;
mod host;
#[doc(hidden)]
pub mod import;
pub mod input;
pub mod language;
pub mod level;
mod math;
pub mod menu;
mod names;
#[cfg(feature = "platform")]
mod platform;
pub mod play;
mod report;
#[cfg(feature = "shell")]
pub mod shell;
pub mod sim;
pub mod storage;
pub mod system;

pub use game::released::Game;
pub use game::view::View;
pub use game::{Cartridge, Importer, Legend};
pub use glam::{DVec2, IVec2, UVec2, Vec2, dvec2, ivec2, uvec2, vec2};
pub use host::{App, Cursor, Flow, Host, NativeWindow, Pace, Screenshot};
pub use math::{Course, Journey, PathEnd, Rect, Rng, Route, Waypoint};
#[cfg(feature = "platform")]
pub use platform::{PlatformError, exit_with, init_logging, launch, run, snapshot};
pub use sim::{Stat, TICK_SECONDS, TICKS_PER_SECOND};
pub use specs;

/// What most files of a [`Game`] need. A new game uses [`game`] in its place.
pub mod prelude {
    pub use specs::prelude::*;
    pub use specs::{Component, SystemData};

    pub use crate::assets::{AssetError, Assets, Files};
    pub use crate::audio::{Music, Sound, Tone, Wave};
    pub use crate::collision::{Body, Layer, Layers, Outline, Shape};
    pub use crate::gfx::{Burst, Canvas, Color, Picture, Sprite, Text, palette};
    pub use crate::input::{Action, Input};
    pub use crate::level::{Choice, Declaration, Kind, Level, Piece, Property, Warning};
    pub use crate::play::{Effects, Scene};
    pub use crate::sim::{
        Bot, Clock, Collisions, Difficulty, Events, Field, GameState, Outcome, Skill, Tally, ticks,
    };
    pub use crate::{Cartridge, Game, Rect, Rng, Route, TICK_SECONDS, Vec2, choices, vec2};
}

/// For the engine's macros only.
#[doc(hidden)]
pub mod macro_support {
    pub use {include_dir, serde};

    pub use crate::names::{Choice, deserialize_choice};
}
