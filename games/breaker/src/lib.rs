//! A block breaker on the Tama engine. It also plays LBreakout's level sets.
//!
//! Start at `rules.rs`, which has the game's state and the order of a tick. Each step of the tick
//! is a feature with a file of its own.

mod active_bonuses;
mod ball;
mod block;
mod blocks;
mod bonuses;
mod bot;
mod budget;
mod catching;
mod check;
mod contacts;
mod drifters;
mod drops;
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
mod player;
mod rebound;
mod referee;
mod rescue;
mod rules;
mod scene;
mod score;
mod scrolling;
mod serve;
mod stalls;
mod tracks;
mod walls;
mod warp;

use tama_engine::game::*;

use crate::bot::BreakerBot;
use crate::look::BreakerLook;
use crate::rules::Breaker;

const HELP: &str = "Keep the ball in play and break every block. The mouse steers too.\n\n\
    Where the ball meets the paddle sets its angle: straight up from the middle, wide from the ends.\n\n\
    Blocks broken between two touches of the paddle make a combo, for up to five times the points.\n\n\
    Catch the rounded capsules and the gold. Avoid the red, spiked ones. When nothing has broken \
    for a while, help falls from the sky.";

const ENDING: &str =
    "From dusk through the city to the northern lights, not one block is left standing.";

const FILES: Files =
    Files::new(&tama_assets::BREAKER).live_from(tama_assets::LIVE_FOLDER, "breaker");

/// The game, for a launcher, an editor or a test.
pub const GAME: Cartridge = About::<Breaker>::new(kinds::GAME_NAME)
    .title("Block Breaker")
    .version(env!("CARGO_PKG_VERSION"))
    .help(HELP)
    .ending(ENDING)
    .look::<BreakerLook>()
    .autopilot::<BreakerBot>()
    .files(FILES)
    .kinds(kinds::ALL)
    .settings(kinds::SETTINGS)
    .check(check::warnings)
    .importer(lbreakout::IMPORTER)
    .without_player("The paddle stands still, and the ball bounces off the floor.")
    .grid(vec2(40.0, 20.0))
    .actions(&[Action::LEFT, Action::RIGHT, Action::FIRE])
    .cursor(Cursor::Hidden)
    .confine_pointer()
    .cartridge();
