//! The rules of both games, through their levels, inputs and traces.

mod abductor;
mod aiming;
mod beams;
mod bonuses;
mod boss_scenes;
mod bosses;
mod breaker;
mod breaker_bosses;
mod breaker_endless;
mod breaker_pairs;
mod breaker_scenes;
mod campaigns;
mod crowds;
mod endless;
mod lbreakout;
mod loads;
mod obstacles;
mod odd_levels;
mod own_art;
mod pairs;
mod paths;
mod pieces;
mod polygons;
mod precision;
mod presence;
mod prompts;
mod rescue;
mod rewards;
mod scenes;
mod scrolling;
mod second_loop;
mod shooter;
mod signs;
mod smash;
mod trains;
mod turned;
mod upgrades;
mod versus;
mod warnings;
mod warp;
mod wisps;

use tama_engine::Cartridge;
use tama_engine::level::Level;
use tama_engine::play::Pack;

/// The first level of a file in `tests/data/faults`.
fn sample(game: Cartridge, name: &str) -> Level {
    let path = tama_tests::in_repository("tests/data/faults").join(name);
    Pack::open(game, &path).unwrap().levels()[0].load(game).unwrap()
}
