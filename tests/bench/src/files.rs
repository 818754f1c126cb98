//! Level files of growing size, and one past the limits.

use std::path::Path;

use tama_breaker::GAME;
use tama_editor::Editor;
use tama_engine::audio::Audio;
use tama_engine::input::{Event, Key, Modifiers};
use tama_engine::level::Source;
use tama_engine::play::Pack;
use tama_engine::{Host, uvec2};

use crate::games::wall;
use crate::timing::{median, seconds_of, table};

const SIZES: [usize; 3] = [1000, 10_000, 100_000];

pub fn with_ctrl(key: Key) -> [Event; 4] {
    let modifiers = |is_down| {
        Event::Modifiers(Modifiers { ctrl: is_down, logo: is_down, ..Modifiers::default() })
    };
    [modifiers(true), Event::key(key, true), Event::key(key, false), modifiers(false)]
}

/// What the frame in which Ctrl+S is pressed takes beyond an ordinary one, after every piece has moved.
fn save(file: &Path) -> f64 {
    let data = tempfile::tempdir().expect("a folder");
    let mut editor = Editor::new(&[GAME], data.path()).expect("assets");
    let mut host = Host::new(uvec2(1280, 720), Audio::silent());
    editor.open(Some(file), None).expect("a valid level");
    for events in [
        &[][..],
        &with_ctrl(Key::A),
        &[Event::key(Key::DOWN, true), Event::key(Key::DOWN, false)],
        &[],
        &[],
    ] {
        host.step(&mut editor, events, 0.0);
    }
    assert!(host.title().starts_with('*'), "nothing has moved");
    let ordinary = seconds_of(|| host.step(&mut editor, &[], 0.0));
    let saving = seconds_of(|| host.step(&mut editor, &with_ctrl(Key::S), 0.0));
    assert!(!host.title().starts_with('*'), "it was not saved");
    saving - ordinary
}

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
                work() * 1e3
            };
            median((0..5).map(round))
        });
        println!("| {name} | {:.1} ms | {:.0} ms | {:.0} ms |", times[0], times[1], times[2]);
    };
    table("Level files", &["Entities", "1,000", "10,000", "100,000"]);
    let load = || Source::read(&file).and_then(|source| source.parse(GAME.schema()));
    let check = || Source::read(&file).and_then(|source| GAME.check(&source));
    row("Load", wall, &|| seconds_of(|| load().expect("a valid level")));
    row("Load and check", wall, &|| seconds_of(|| check().expect("a valid level")));
    row("Save from the editor, with every line changed", wall, &|| save(&file));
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
        println!("| {name} | {:.0} ms |", seconds * 1e3);
    }
}
