//! What the cross-crate tests share.
#![expect(clippy::disallowed_methods, reason = "waiting for a program needs a clock")]

mod player;
mod random;
mod record;
pub mod tiled;
pub mod trials;
pub mod upgrades;
pub mod vault;
mod zip;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngSeed};
use tama_engine::Cartridge;
use tama_engine::level::{Level, Source};
use tama_engine::play::{Pack, Rival};
use tama_engine::sim::{Difficulty, Setup, Skill};
use tama_engine::system::threads::block_on;

pub use self::player::{PHONE, Player, UPRIGHT_PHONE, touch};
pub use self::random::random_level;
pub use self::record::{Happening, Record, idle};
pub use self::zip::Zip;

/// The block breaker.
pub const BREAKER: Cartridge = tama_breaker::GAME;
/// The shooter.
pub const UFO: Cartridge = tama_ufo::GAME;

/// Settings for a property test that tries the same cases on every run.
/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override them, for a longer search.
pub fn seeded(cases: u32) -> Config {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// A path in the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// The text of a level with these entries in its `entities`, and more after those.
pub fn level_text(game: Cartridge, entities: &str, rest: &str) -> String {
    let game = game.name();
    format!("format = 1\ngame = \"{game}\"\nname = \"Test\"\nentities = [\n{entities}\n]\n{rest}")
}

/// That level, which must have no error and no unknown key.
pub fn level(game: Cartridge, entities: &str, rest: &str) -> Level {
    let source = Source::new("test.toml", level_text(game, entities, rest));
    let parsed = source.parse(game.schema()).unwrap_or_else(|report| panic!("{report}"));
    assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
    parsed.into_level()
}

/// The shipped levels.
pub fn campaign(game: Cartridge) -> Vec<Level> {
    Pack::campaign(game).unwrap().levels().iter().map(|level| level.load(game).unwrap()).collect()
}

/// Some of the endless levels of a seed. The first is 0.
pub fn endless(game: Cartridge, seed: u64, range: Range<usize>) -> Vec<Level> {
    let pack = Pack::endless(game, seed).unwrap();
    pack.levels()[range].iter().map(|level| level.load(game).unwrap()).collect()
}

/// The median of a bot's three runs through the `campaign`, or else through Endless.
pub fn median_rival(
    game: Cartridge,
    pack: &str,
    difficulty: Difficulty,
    players: usize,
    skill: Skill,
) -> Rival {
    let mut runs = [0, 1, 2].map(|seed| {
        let pack =
            if pack == "campaign" { Pack::campaign(game) } else { Pack::endless(game, seed) };
        let setup = Setup::new(seed).at(difficulty).with_players(players);
        block_on(Rival::measure(game, &pack.unwrap(), setup, skill)).unwrap()
    });
    runs.sort_by_key(|run| run.score);
    runs[1]
}

/// Asks until there is an answer. The limit is only there so that a failure is no hang.
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Fails, showing the text, unless it has all the parts.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
