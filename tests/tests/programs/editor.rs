//! The editor in a real window: dialogs, layouts, crashes and sleep.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

use tama_engine::Rng;
use tama_tests::{assert_has, eventually, in_repository, level_text};

use crate::EDITOR;
use crate::desktop::{Desktop, Process, Window};

/// A new level with one block in it.
fn with_a_block<'a>(desktop: &'a Desktop, command: &mut std::process::Command) -> Window<'a> {
    let window = desktop.open(command.args(["--game", "breaker"])).drawn();
    window.point(640, 300, "click 1");
    window.expect_title("*");
    window
}

#[test]
fn a_level_is_saved_and_opened_through_the_systems_dialog() {
    let desktop = Desktop::new();
    let mut window = with_a_block(&desktop, &mut desktop.command(EDITOR));
    // Only Enter is pressed, and until it works: the dialog loses keys while it loads its folder.
    let accept_dialog = |keys: &str| {
        desktop.act(&format!("key {keys}"));
        let has_focus = || {
            desktop
                .act("search --onlyvisible --class zenity")
                .lines()
                .any(|id| id == desktop.act("getactivewindow"))
        };
        eventually("zenity", || has_focus().then_some(()));
        eventually("it to close", || {
            (desktop.act("key Return sleep 0.7 getactivewindow") == window.id).then_some(())
        });
    };
    accept_dialog("ctrl+s");
    window.expect_title("new-level.toml");
    assert_has(&desktop.read("data/breaker/levels/new-level.toml"), &["kind = \"block\""]);

    // The dialog for opening starts in the same folder, at its first file.
    let first = desktop.path("data/breaker/levels/a.toml");
    fs::copy(in_repository("tests/data/faults/two-blocks.toml"), first).unwrap();
    accept_dialog("ctrl+o");
    window.expect_title("a.toml");
    window.expect("2 entities");
}

#[test]
fn with_no_dialog_available_a_typed_path_works() {
    let desktop = Desktop::new();
    let window = with_a_block(&desktop, desktop.command(EDITOR).env("PATH", ""));
    // A system that is very slow to find that it has no dialog is taken to have cancelled one.
    eventually("the question", || {
        desktop.act("key ctrl+s sleep 0.5");
        desktop.read("log").contains("no file dialog").then_some(())
    });
    // The question must stay although nothing is typed yet.
    desktop.act("sleep 1");
    window.type_text("mine");
    desktop.act("key Return");
    window.expect_title("mine.toml");
    assert_has(&desktop.read("data/breaker/levels/mine.toml"), &["kind = \"block\""]);
}

#[test]
fn the_systems_dialog_has_a_filter_and_is_the_only_question_until_it_is_cancelled() {
    use std::os::unix::fs::PermissionsExt;
    let desktop = Desktop::new();
    let zenity = desktop.path("zenity");
    let note = desktop.path("arguments").display().to_string();
    let until_cancelled = format!("for _ in $(seq 600); do [ -e '{note}' ] && sleep 0.1; done");
    let script = format!("#!/bin/sh\necho \"$@\" >>'{note}'\n{until_cancelled}\nexit 1\n");
    fs::write(&zenity, script).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let search = format!("{}:/usr/bin:/bin", desktop.path("").display());
    let mut window = desktop.open(desktop.command(EDITOR).env("PATH", search)).drawn();

    desktop.act("key ctrl+o");
    eventually("zenity", || desktop.read("arguments").contains("--file-selection").then_some(()));
    assert_has(&desktop.read("arguments"), &["Levels and packs | *.toml *.tama", "All files | *"]);
    desktop.act("key Escape ctrl+o alt+F4 sleep 1");
    assert_eq!(desktop.read("arguments").lines().count(), 1);
    assert_eq!(window.process.0.try_wait().unwrap(), None);

    fs::remove_file(note).unwrap();
    eventually("it to close", || {
        desktop.act("key alt+F4 sleep 0.2");
        window.process.0.try_wait().unwrap()
    });
    assert!(!desktop.read("log").contains("text input: on"), "it asked for a typed path");
}

#[test]
fn a_designer_who_prefers_to_type_paths_gets_no_dialog() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("data/editor")).unwrap();
    let preferences = "format = 1\ntypes_paths = true";
    fs::write(desktop.path("data/editor/preferences.toml"), preferences).unwrap();
    let window = with_a_block(&desktop, &mut desktop.command(EDITOR));
    desktop.act("key ctrl+s");
    window.type_text("mine");
    desktop.act("key Return");
    window.expect_title("mine.toml");
}

#[test]
fn a_project_that_is_named_as_an_argument_is_imported_as_a_pack() {
    let desktop = Desktop::new();
    let project = in_repository("tests/data/import/worlds.ldtk");
    let window = desktop.open(desktop.command(EDITOR).arg(project)).drawn();
    desktop.act("key Return");
    window.expect_title("01-first-wall.toml");
    assert_has(&desktop.read("data/breaker/levels/worlds/02-second.toml"), &["kind = \"steel\""]);
}

#[test]
fn undo_follows_the_letter_on_a_french_keyboard() {
    let desktop = Desktop::new();
    desktop.act("key shift");
    desktop.ask("setxkbmap", &["fr"]);
    let window = with_a_block(&desktop, &mut desktop.command(EDITOR));
    // X's number of the key that is W in the US, where Ctrl+W would close the level.
    desktop.act("keydown ctrl key 25 keyup ctrl");
    window.expect_title("Untitled");
}

#[test]
fn a_value_typed_for_one_block_stays_with_it_when_another_is_clicked() {
    let desktop = Desktop::new();
    fs::copy(in_repository("tests/data/faults/two-blocks.toml"), desktop.path("a.toml")).unwrap();
    let window = desktop.open(desktop.command(EDITOR).arg("a.toml")).drawn();
    desktop.act("key s");
    // The left block, its hits, and the right block.
    window.point(421, 168, "click 1");
    window.point(1144, 272, "click 1");
    window.type_text("9");
    window.point(621, 168, "click 1");
    window.expect_title("*a.toml");
    desktop.act("key ctrl+s");
    window.expect_title("a.toml");
    assert_has(&desktop.read("a.toml"), &["x = 100, y = 70, hits = 9 }", "x = 300, y = 70 }"]);
}

#[test]
fn at_double_size_a_stamp_made_in_one_run_is_placed_in_the_next() {
    let desktop = Desktop::new();
    fs::copy(in_repository("tests/data/faults/two-blocks.toml"), desktop.path("a.toml")).unwrap();
    fs::create_dir_all(desktop.path("data/editor")).unwrap();
    fs::write(desktop.path("data/editor/preferences.toml"), "format = 1\nui_scale = 2.0").unwrap();
    let window = desktop.open(desktop.command(EDITOR).arg("a.toml")).drawn();
    desktop.act("key ctrl+a ctrl+t");
    eventually("the stamp", || {
        desktop.read("data/editor/tools.toml").contains("block").then_some(())
    });
    window.close();

    let window = desktop.open(desktop.command(EDITOR).args(["b.toml", "--game", "breaker"]));
    let window = window.drawn();
    desktop.act("key F9 F10 t");
    window.point(676, 300, "click 1");
    window.expect_title("*b.toml");
    desktop.act("key ctrl+s");
    window.expect_title("b.toml");
    assert_eq!(desktop.read("b.toml").matches("kind = \"block\"").count(), 2);
}

#[test]
fn a_delay_is_dragged_in_the_timeline_during_a_preview_and_then_the_editor_sleeps() {
    let desktop = Desktop::new();
    let stage = level_text(tama_tests::UFO, "{ kind = 'turret', x = 300, y = 80 },", "");
    fs::write(desktop.path("a.toml"), stage).unwrap();
    let window = desktop.open(desktop.command(EDITOR).arg("a.toml")).drawn();
    // The ruler, and then the turret's mark, which goes three seconds to the right.
    window.point(700, 578, "click 1");
    window.point(360, 604, "mousedown 1");
    window.point(542, 604, "");
    window.expect_title("*a.toml");
    desktop.act("mouseup 1 key ctrl+s");
    window.expect_title("a.toml");
    assert_has(&desktop.read("a.toml"), &["delay = 3 "]);
    eventually("under 3% of a core", || (window.load() < 0.03).then_some(()));
}

#[test]
fn an_idle_editor_sleeps_and_closing_it_asks_first() {
    let desktop = Desktop::new();
    let mut window = with_a_block(&desktop, &mut desktop.command(EDITOR));
    eventually("under 3% of a core", || (window.load() < 0.03).then_some(()));
    desktop.act("key alt+F4 sleep 1");
    assert_eq!(window.process.0.try_wait().unwrap(), None);
}

#[test]
fn work_is_offered_again_after_a_crash() {
    let desktop = Desktop::new();
    let window = with_a_block(&desktop, desktop.command(EDITOR).arg("a.toml"));
    eventually("a recovery file", || {
        desktop.read("data/editor/recovery/1.toml").contains("block").then_some(())
    });
    drop(window);
    let window = desktop.open(&mut desktop.command(EDITOR)).drawn();
    desktop.act("key Return");
    window.expect_title("*a.toml");
    desktop.act("key ctrl+s");
    window.expect_title("a.toml");
    assert_has(&desktop.read("a.toml"), &["kind = \"block\""]);
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the kills are spread over the time that saves take")]
fn killed_at_200_random_moments_while_it_saves_it_leaves_the_old_file_or_the_new() {
    const KILLS: u32 = 200;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    // The comment makes writing a good part of the time that a save takes.
    let old = level_text(
        tama_tests::BREAKER,
        "{ kind = 'block', x = 100, y = 70 },",
        &"# padding padding padding\n".repeat(4000),
    );
    let new = old.replace("x = 100", "x = 101");
    let is_new = || {
        let text = fs::read_to_string(&path).unwrap();
        assert!(text == old || text == new, "neither file, but {} bytes", text.len());
        text == new
    };

    let mut rng = Rng::new(1);
    let mut left_new = 0;
    for _ in 0..KILLS {
        fs::write(&path, &old).unwrap();
        // An editor that finds the recovery copy of the last one asks about it, and saves nothing.
        let data = tempfile::tempdir().unwrap();
        let mut command = crate::command(env!("CARGO_BIN_EXE_test-saver"), folder.path());
        command.arg("a.toml").env("TAMA_DATA_DIR", data.path());
        let mut saver = Process::start(command.stdout(Stdio::piped()));
        let mut titles = BufReader::new(saver.0.stdout.take().unwrap()).lines();
        let mut wait_for_a_save = || {
            let title = titles.next().expect("the saver has ended").unwrap();
            assert!(title.starts_with("a.toml"), "{title}");
        };

        // Two saves go from the new file to the old and back, however fast this machine is.
        wait_for_a_save();
        let start = Instant::now();
        wait_for_a_save();
        wait_for_a_save();
        let kill_at = Instant::now() + start.elapsed().mul_f32(rng.range(0.0..1.0));
        // Each look sees what a kill at that moment would leave.
        while Instant::now() < kill_at {
            is_new();
        }
        drop(saver);
        if is_new() {
            left_new += 1;
        }
    }
    let left_old = KILLS - left_new;
    println!("{left_old} kills left the old file, and {left_new} the new");
    assert!(left_old.min(left_new) >= KILLS / 10, "the kills are not spread over the saves");
}

#[test]
fn a_save_that_finds_no_room_leaves_the_old_bytes_and_the_work_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let old = level_text(
        tama_tests::BREAKER,
        "{ kind = 'block', x = 100, y = 70 },",
        &"# padding\n".repeat(4000),
    );
    fs::write(folder.path().join("a.toml"), &old).unwrap();
    // Past this limit on the size of a file, a write fails as it does on a full disk.
    let script =
        format!("trap '' XFSZ; ulimit -f 8; exec '{}' a.toml", env!("CARGO_BIN_EXE_test-saver"));
    let output = crate::command("sh", folder.path()).args(["-c", &script]).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stdout), &["*a.toml"]);
    assert_eq!(fs::read_to_string(folder.path().join("a.toml")).unwrap(), old);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2, "only the level, and the saves");
}
