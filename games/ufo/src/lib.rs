//! A formation shooter on the Tama engine.
//!
//! Start with `rules.rs`, which holds the state of the game and the order of a tick. Each feature
//! that it calls has a file of its own.

mod abductor;
mod actions;
mod asteroids;
mod beams;
mod bombs;
mod bonus_rounds;
mod bosses;
mod bot;
mod check;
mod combat;
mod cover;
mod damage;
mod dives;
mod easing;
mod endless;
mod enemies;
mod event;
mod fences;
mod fleet;
mod flight;
mod formation;
mod guns;
mod kinds;
mod lancers;
mod layers;
mod load;
mod look;
mod mines;
mod movement;
mod obstacles;
mod pellets;
mod pickups;
mod properties;
mod rescue;
mod revenge;
mod rules;
mod schedule;
mod score;
mod scrolling;
mod ship;
mod shots;
mod signs;
mod spacing;
mod spawn;
mod stand_in;
mod stars;
mod trains;
mod waves;
mod weapons;
mod wingmen;
mod wisps;

use tama_engine::game::*;

use crate::bot::Pilot;
use crate::look::ShooterLook;
use crate::rules::Shooter;

const HELP: &str = "Destroy every wave before the formation lands. Hold fire; the mouse or a finger steers too.\n\n\
    Focus slows the ship and shows what of it can be hit. A shot that brushes past scores a near miss.\n\n\
    Kills in quick succession make a chain, for up to eight times the points, and more with wingmen.\n\n\
    You keep what you catch from stage to stage. A second weapon badge raises its level, and a wreck lowers it. A bomb clears every enemy shot.\n\n\
    An abductor takes your weapon and wingmen if you wait in its beam. Shoot it down in time to win them back, with one more wingman.\n\n\
    With two players, fly to your partner's pod to save the life.";

const ENDING: &str =
    "The Overmind's eye closes, and the sun comes out from behind it. You can go home.";

const WITHOUT_PLAYER: &str =
    "after its last arrival, a wave is cleared. A boss is worn down over four times as long.";

const FILES: Files = Files::new(&tama_assets::UFO)
    .live_from(tama_assets::LIVE_FOLDER, "ufo")
    .labelled("tama-files:tama-assets:$CARGO_MANIFEST_DIR/ufo;");

/// The game, for a launcher, an editor or a test.
pub const GAME: Cartridge = About::<Shooter>::new("ufo")
    .title("UFO Shooter")
    .version(env!("CARGO_PKG_VERSION"))
    .help(HELP)
    .ending(ENDING)
    .look::<ShooterLook>()
    .autopilot::<Pilot>()
    .files(FILES)
    .kinds(kinds::ALL)
    .settings(properties::SETTINGS)
    .check(check::warnings)
    .endless(endless::fill_stage)
    .grid(vec2(40.0, 32.0))
    .waves(properties::WAVE)
    .delays(properties::DELAY)
    .without_player(WITHOUT_PLAYER)
    .trains(properties::COUNT, properties::INTERVAL, properties::SPEED)
    .only_last_of_train(properties::DROP)
    .actions(actions::ALL)
    .players(fleet::MAX_SHIPS)
    .interludes()
    .second_loop()
    .cursor(Cursor::Hidden)
    .confine_pointer()
    .touch(TouchScheme::DragAndHold(Action::FIRE))
    .cartridge();
