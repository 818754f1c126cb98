//! The whole product, end to end.

use std::fs;

use tama_tests::{assert_has, eventually, level_text};

use crate::desktop::Desktop;
use crate::rig::{RIG, Rig};
use crate::{BREAKER, EDITOR, LAUNCHER, UFO};

#[test]
fn a_level_of_each_game_is_placed_saved_played_and_heard() {
    for (program, game, kind) in [(BREAKER, "breaker", "block"), (UFO, "ufo", "invader")] {
        let desktop = Desktop::new();
        let mut editor =
            desktop.open(desktop.command(EDITOR).args(["a.toml", "--game", game])).drawn();
        editor.point(500, 300, "mousedown 1");
        editor.point(780, 300, "mouseup 1");
        editor.expect_title("*a.toml");
        desktop.act("key ctrl+s");
        editor.expect_title("a.toml");
        desktop.act("key ctrl+q");
        assert_eq!(editor.process.status(), Some(0));
        assert_eq!(desktop.read("a.toml").matches(&format!("kind = \"{kind}\"")).count(), 8);

        // With no music, all that is heard comes of play.
        fs::write(desktop.path("data/settings.toml"), "format = 1\nmusic_volume = 0").unwrap();
        let mut command = desktop.command(program);
        let mut window = desktop
            .open(
                command
                    .arg("a.toml")
                    .env("SDL_AUDIODRIVER", "disk")
                    .env("SDL_DISKAUDIOFILE", "heard"),
            )
            .drawn();
        assert_has(
            &desktop.read("log"),
            &["renderer: software", "audio: the default disk device", "level: \"a\", 8 entities"],
        );
        let before = window.picture();
        desktop.act("keydown Left keydown space");
        let loudest = || {
            let heard = fs::read(desktop.path("heard")).unwrap();
            let samples = heard.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes).abs());
            samples.skip(44_100).fold(0.0, f32::max)
        };
        assert!(eventually("a sound", || Some(loudest()).filter(|peak| *peak > 0.05)) < 1.0);
        // The paddle or the ship comes to the left edge.
        let corner = |image: &tama_engine::gfx::Image| {
            (205..230).map(|x| u32::from(image.pixel(tama_engine::uvec2(x, 655)).g)).sum::<u32>()
        };
        eventually("it to move", || {
            (corner(&window.picture()) > corner(&before) + 1000).then_some(())
        });
        desktop.act("keyup Left keyup space key Escape");
        window.expect("screen: pause");
        window.close();
    }
}

#[test]
fn a_high_score_is_still_there_after_a_restart() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("data/breaker/levels")).unwrap();
    let entities = "{ kind = 'block', x = 320, y = 100, w = 640 }";
    fs::write(
        desktop.path("data/breaker/levels/a.toml"),
        level_text(tama_tests::BREAKER, entities, ""),
    )
    .unwrap();
    let open_scores = |more: &str| {
        let mut window = desktop.open(&mut desktop.command(BREAKER)).drawn();
        desktop.act(&format!("key Down Down Down Down Down Return {more}"));
        window.expect("screen: scores");
        // The log comes before the picture. This is the far left of the rim of "Back".
        eventually("the table", || {
            let rim = window.picture().pixel(tama_engine::uvec2(72, 675));
            (rim == tama_engine::gfx::palette::CYAN).then_some(())
        });
        window
    };
    let has_entry = |image: tama_engine::gfx::Image| {
        // The bots' names are blue.
        let is_white = |x, y| image.pixel(tama_engine::uvec2(x, y)).r > 200;
        [150, 200, 250, 300].iter().any(|&y| (256..320).any(|x| is_white(x, y)))
    };
    assert!(!has_entry(open_scores("").picture()));

    let mut rig = Rig::start(&mut desktop.command(RIG));
    desktop.wait_for_window(&mut rig.process);
    for (orders, screen) in [
        ("key Down Down Down Down Return", "levels"),
        ("key Right Right Return Return", "play"),
        ("key space", "results"),
        ("key Return", "end"),
        ("key Return", "keyboard"),
        ("type Ann", "keyboard"),
        ("key Return", "scores"),
    ] {
        desktop.act(orders);
        rig.wait_for(screen);
    }
    rig.quit();
    assert_has(&desktop.read("data/breaker/scores.toml"), &["name = \"Ann\""]);
    let window = open_scores("Next");
    eventually("the score", || has_entry(window.picture()).then_some(()));
}

#[test]
fn leaving_a_game_or_the_editor_returns_to_the_launcher() {
    let desktop = Desktop::new();
    let mut window = desktop.open(&mut desktop.command(LAUNCHER)).drawn();
    for (title, leave) in
        [("Block Breaker", "Up Return"), ("UFO Shooter", "Up Return"), ("Tama Editor", "ctrl+q")]
    {
        desktop.act("key Return");
        window.expect_title(title);
        assert_has(&desktop.ask("xprop", &["-id", &window.id, "32c", "_NET_WM_ICON"]), &["= "]);
        desktop.act(&format!("key {leave}"));
        eventually("the launcher", || {
            (desktop.act(&format!("getwindowname {}", window.id)) == "Tama").then_some(())
        });
        desktop.act("key Right");
    }
    desktop.act("key Down Return");
    assert_eq!(window.process.status(), Some(0));
}

#[test]
fn a_pack_is_made_and_exported_in_the_editor_and_the_launcher_plays_it_elsewhere() {
    let desktop = Desktop::new();
    let mut command = desktop.command(EDITOR);
    command.env("PATH", "").env("HOME", desktop.path("")).args(["--game", "ufo"]);
    let mut editor = desktop.open(&mut command).drawn();
    editor.point(640, 300, "click 1");
    editor.expect_title("*");
    desktop.act("key ctrl+shift+n");
    editor.type_text("Gift");
    desktop.act("key Return");
    editor.expect_title("01-new-level.toml");
    // A system that is very slow to find that it has no dialog is taken to have cancelled one.
    eventually("the question", || {
        desktop.act("key ctrl+shift+e sleep 0.5");
        desktop.read("log").contains("no file dialog").then_some(())
    });
    desktop.act("key Return");
    editor.expect("exported");
    editor.close();

    fs::remove_dir_all(desktop.path("data")).unwrap();
    let mut game = desktop.open(desktop.command(LAUNCHER).arg("Gift.tama"));
    game.expect_title("UFO Shooter");
    game.expect("1 entities, from");
}
