//! Tanks for one or two: an example of tiles, turned shapes, links, paths and a split screen.
//!
//! Start with `kinds.rs`, which says what a level can hold, and `rules.rs`, which has the order of
//! a tick.

mod bot;
mod check;
mod driver;
mod enemies;
mod event;
mod kinds;
mod look;
mod pickups;
mod players;
mod rules;
mod shells;
mod tanks;

use tama_engine::game::*;

const HELP: &str = "Destroy every enemy. Left and right turn, up and down drive.\n\n\
    A shell bounces, so shoot round corners: the dots show where it will go.\n\n\
    A key opens the door of its colour. Upgrades last, and each win gives a life.";

/// The game, for a program, an editor or a test.
pub const GAME: Cartridge = About::<rules::Battle>::new("tanks")
    .title("Tanks")
    .help(HELP)
    .ending("The last fort is quiet, and the sand is already covering your tracks.")
    .look::<look::Desert>()
    .autopilot::<bot::Recruit>()
    .files(tama_engine::files!("$CARGO_MANIFEST_DIR/../../assets/tanks"))
    .kinds(kinds::KINDS)
    .tiles(&[kinds::FLOOR, kinds::WALLS, kinds::TREES])
    .check(check::warnings)
    .grid(kinds::WALLS.cell_size())
    .players(2)
    .lives(5)
    .layout(Layout::Window)
    .cartridge();
