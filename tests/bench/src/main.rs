//! Tama's benchmarks. `scripts/bench` builds and runs them; `docs/performance.md` explains them.

mod builds;
mod drawing;
mod editor;
mod files;
mod frames;
mod games;
mod report;
mod singles;
mod steps;
mod tiles;
mod timing;
mod turned;
mod web;

use std::path::Path;
use std::process::ExitCode;

const GROUPS: [(&str, fn()); 10] = [
    ("singles", singles::run),
    ("steps", steps::run),
    ("drawing", drawing::run),
    ("frames", frames::run),
    ("tiles", tiles::run),
    ("games", games::run),
    ("editor", editor::run),
    ("files", files::run),
    ("builds", builds::run),
    ("web", web::run),
];

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is tests/bench")
}

fn main() -> ExitCode {
    if let Some(game) = games::game_to_be() {
        return game.main();
    }
    let mut asked = Vec::new();
    let names = GROUPS.map(|(name, _)| name);
    for argument in std::env::args().skip(1) {
        if argument == "collision" {
            asked.extend(["singles", "steps"]);
        } else if let Some(name) = names.into_iter().find(|name| *name == argument) {
            asked.push(name);
        } else {
            eprintln!("there is no group {argument}; choose from collision, {}", names.join(", "));
            return ExitCode::from(2);
        }
    }
    for (name, run) in GROUPS {
        if asked.is_empty() || asked.contains(&name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
