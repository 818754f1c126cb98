//! Level files of growing size, and one past the limits.

use tama_breaker::GAME;
use tama_engine::level::Source;
use tama_engine::play::Pack;

use crate::games::wall;
use crate::report::{duration, table};
use crate::timing::{median, seconds_of};

const SIZES: [usize; 3] = [1000, 10_000, 100_000];

/// An LBreakout set with so many bricks, 250 to a level.
fn set(bricks: usize) -> String {
    let rows = format!("{}dddddddddddd..\n", "dddddddddddddd\n".repeat(17));
    format!("Level:\n\nWall\nBricks:\n{rows}Bonus:\n{}", "..............\n".repeat(18))
        .repeat(bricks / 250)
}

pub fn run() {
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("level.toml");
    let row = |name: &str, text: fn(usize) -> String, work: &dyn Fn() -> f64| {
        let times = SIZES.map(|size| {
            let round = |_| {
                std::fs::write(&file, text(size)).expect("room on the disk");
                work()
            };
            median((0..5).map(round))
        });
        println!("| {name} | {} |", times.map(duration).join(" | "));
    };
    table("Level files", &["Entities", "1,000", "10,000", "100,000"]);
    let load = || Source::read(&file).and_then(|source| source.parse(GAME.schema()));
    let check = || Source::read(&file).and_then(|source| GAME.check(&source));
    row("Load", wall, &|| seconds_of(|| load().expect("a valid level")));
    row("Load and check", wall, &|| seconds_of(|| check().expect("a valid level")));
    let convert = || {
        Pack::open(GAME, &file)
            .expect("a set")
            .levels()
            .iter()
            .map(|level| level.source(GAME).expect("a level"))
            .collect::<Vec<_>>()
    };
    row("Import an LBreakout set", set, &|| seconds_of(convert));

    table("Files past the limits", &["File", "Refused in"]);
    for (name, text) in [
        ("100,001 entities", wall(100_001)),
        ("17 MiB", " ".repeat(17 << 20)),
        ("A million brackets deep", format!("a = {}", "[".repeat(1_000_000))),
    ] {
        std::fs::write(&file, text).expect("room on the disk");
        let seconds = seconds_of(|| load().expect_err("too large"));
        println!("| {name} | {} |", duration(seconds));
    }
}
