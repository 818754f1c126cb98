//! How long a build takes, beside that of a small game on macroquad. Each starts in an empty folder,
//! with the crates already downloaded.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::report::{Goal, duration, is_wanted, table};
use crate::repository;
use crate::timing::{interleaved, median};

/// The first release took 12.6 times as long as macroquad. The goals are a half and a quarter of that.
const FIRST_PLAY: Goal = Goal::AtMost { reach: 6.3, then: Some(3.2) };
const REBUILD: Goal = Goal::AtMost { reach: 1.9, then: Some(1.0) };

const MACROQUAD: &str = r#"macroquad = { version = "0.4", default-features = false }"#;

/// By the wall clock.
fn seconds_of(command: &mut Command, target: &Path) -> f64 {
    let start = Instant::now();
    let output = command.env("CARGO_TARGET_DIR", target).stdin(Stdio::null()).output();
    let output = output.expect("a program");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    start.elapsed().as_secs_f64()
}

/// A crate of one file, with the profile that the tutorial gives.
struct Game {
    folder: tempfile::TempDir,
    source: String,
    edits: u32,
}

impl Game {
    fn new(dependency: &str, source: &Path) -> Self {
        let folder = tempfile::tempdir().expect("a folder");
        let manifest = format!(
            "[package]\nname = \"pong\"\nedition = \"2024\"\n\n[[bin]]\nname = \"pong\"\npath = \"main.rs\"\n\n\
             [dependencies]\n{dependency}\n\n{PROFILE}"
        );
        fs::write(folder.path().join("Cargo.toml"), manifest).expect("room on the disk");
        let lock = repository().join("tests/bench/Cargo.lock");
        fs::copy(lock, folder.path().join("Cargo.lock")).expect("room on the disk");
        Self { folder, source: fs::read_to_string(source).expect("a game"), edits: 0 }
    }

    /// Changes the speed of the bats first.
    fn build(&mut self, options: &[&str]) -> f64 {
        const SPEED: &str = "420.0";
        assert!(self.source.contains(SPEED));
        self.edits += 1;
        let source = self.source.replace(SPEED, &format!("{}.0", 420 + self.edits));
        let folder = self.folder.path();
        fs::write(folder.join("main.rs"), source).expect("room on the disk");
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--offline"]).args(options).current_dir(folder);
        seconds_of(&mut cargo, &folder.join("target"))
    }
}

const PROFILE: &str =
    "[profile.dev]\nopt-level = 1\n\n[profile.dev.package.\"*\"]\ndebug = false\n";

fn on_macroquad() -> Game {
    Game::new(MACROQUAD, &repository().join("tests/bench/macroquad/pong.rs"))
}

fn row(name: &str, ours: f64, theirs: f64, goal: Goal) {
    println!(
        "| {name} | {} | {} | {} |",
        duration(ours),
        duration(theirs),
        goal.verdict(ours / theirs)
    );
}

pub fn run() {
    table("Builds", &["Workload", "Tama", "Pong on macroquad", "Ratio", "Goal"]);
    if is_wanted("play") {
        let target = tempfile::tempdir().expect("a folder");
        let play = |options: &[&str]| {
            seconds_of(Command::new(repository().join("scripts/play")).args(options), target.path())
        };
        let before = on_macroquad().build(&["--release"]);
        let games = play(&["--build-only"]);
        let between = on_macroquad().build(&["--release"]);
        let editor = play(&["--build-only", "editor"]);
        let theirs = median([before, between, on_macroquad().build(&["--release"])]);
        row("The first `scripts/play`, beside a clean release build", games, theirs, FIRST_PLAY);
        row("Then the first `scripts/play editor`", editor, theirs, Goal::None);
    }
    if is_wanted("rebuild") {
        let engine = format!("tama-engine = {{ path = {:?} }}", repository().join("engine"));
        let mut ours = Game::new(&engine, &repository().join("engine/examples/pong.rs"));
        let mut theirs = on_macroquad();
        let first = [ours.build(&[]), theirs.build(&[])];
        row("The first `cargo build` of Pong", first[0], first[1], Goal::None);
        let [ours, theirs] = interleaved(9, [&mut || ours.build(&[]), &mut || theirs.build(&[])]);
        row("Again, after an edit", ours, theirs, REBUILD);
    }
}
