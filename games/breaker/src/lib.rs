//! A block breaker on the Tama engine. It also plays LBreakout's level sets.
//!
//! Start at `rules.rs`, which has the game's state and the order of a tick. Each step of the tick
//! is a feature with a file of its own.

mod actions;
mod active_bonuses;
mod autopilot;
mod ball;
mod block;
mod blocks;
mod bonuses;
mod boss_kinds;
mod bosses;
mod bot;
mod budget;
mod catching;
mod check;
mod contacts;
mod drifters;
mod drops;
mod endless;
mod ends;
mod event;
mod flight;
mod growth;
mod guide;
mod gun;
mod healing;
mod help;
mod kinds;
mod layers;
mod lbreakout;
mod look;
mod pace;
mod paddle;
mod parry;
mod perks;
mod player;
mod properties;
mod rebound;
mod referee;
mod rescue;
mod rules;
mod scene;
mod score;
mod scrolling;
mod serve;
mod settings;
mod shots;
mod smash;
mod stalls;
mod swing;
mod team;
mod tracks;
mod upgrades;
mod versus;
mod walls;
mod warp;

use tama_engine::game::*;

use crate::bot::Bot;
use crate::look::BreakerLook;
use crate::rules::Breaker;

const HELP: &str = "Keep the ball in play and break every block. The mouse or a finger steers too, \
    and Hurry speeds the ball up. Catch capsules and gold, and avoid the red, spiked ones.\n\n\
    Smash: fire just as the ball meets the paddle. It cuts through blocks, deeper with each smash \
    in a row, and your chain of points goes on. Swing too early, and the paddle shrinks. The same \
    swing bats a boss's shot back.\n\n\
    Two can play any level together. In Versus, a ball past the other paddle is a point, and so is \
    breaking most of the blocks.";

const ENDING: &str =
    "From dusk through the city to the northern lights, not one block is left standing.";

const FILES: Files = Files::new(&tama_assets::BREAKER)
    .live_from(tama_assets::LIVE_FOLDER, "breaker")
    .labelled("tama-files:tama-assets:$CARGO_MANIFEST_DIR/breaker;");

/// The game, for a launcher, an editor or a test.
pub const GAME: Cartridge = About::<Breaker>::new(kinds::GAME_NAME)
    .title("Block Breaker")
    .version(env!("CARGO_PKG_VERSION"))
    .help(HELP)
    .ending(ENDING)
    .look::<BreakerLook>()
    .autopilot::<Bot>()
    .files(FILES)
    .kinds(kinds::ALL)
    .settings(settings::ALL)
    .check(check::warnings)
    .endless(endless::fill_level)
    .importer(lbreakout::IMPORTER)
    .without_player("The paddle stands still, and the ball bounces off the floor.")
    .grid(vec2(40.0, 20.0))
    .actions(actions::ALL)
    .players(2)
    .cursor(Cursor::Hidden)
    .confine_pointer()
    .touch(TouchScheme::DragAndTap(Action::FIRE))
    .cartridge();
