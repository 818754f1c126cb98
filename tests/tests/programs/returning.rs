//! What brings a player back, in a real window.

use std::fs;

use tama_engine::gfx::Image;
use tama_engine::system::Date;
use tama_engine::uvec2;
use tama_tests::{eventually, level_text};

use crate::BREAKER;
use crate::desktop::Desktop;

#[test]
fn a_medal_is_earned_time_is_wound_back_a_daily_is_played_and_a_clip_is_saved() {
    let desktop = Desktop::new();
    // The ball breaks the red block at once. It takes some seconds over the other.
    let entities = "{ kind = 'block', x = 320, y = 100, w = 120, h = 40, color = '#ff0000' }, \
                    { kind = 'block', x = 320, y = 30, w = 640, hits = 4 }, \
                    { kind = 'ball', x = 320, y = 250 }, { kind = 'steel', x = 320, y = 300, w = 640 }";
    let level = level_text(tama_tests::BREAKER, entities, "[settings]\npar = 10");
    fs::write(desktop.path("a.toml"), level).unwrap();
    let mut window = desktop.open(desktop.command(BREAKER).arg("a.toml")).drawn();

    window.expect("screen: results");
    eventually("the medals", || {
        let progress = desktop.read("data/breaker/progress.toml");
        (progress.contains("flawless = true") && progress.contains("made_par = true")).then_some(())
    });

    // A screen ignores what is chosen in its first half second.
    let choose = |keys: &str, screen: &str| {
        let count = || desktop.read("log").matches(&format!("screen: {screen}")).count();
        let before = count();
        desktop.act(&format!("key {keys}"));
        eventually(screen, || {
            desktop.act("key Return sleep 0.5");
            (count() > before).then_some(())
        });
    };
    choose("Right Down Down", "play");
    let has_red_block = |image: Image| {
        let pixel = image.pixel(uvec2(600, 164));
        pixel.r > 150 && pixel.g < 80 && pixel.b < 110
    };
    eventually("the block to break", || (!has_red_block(window.picture())).then_some(()));
    desktop.act("keydown r");
    eventually("the block to be back", || has_red_block(window.picture()).then_some(()));
    desktop.act("keyup r key Escape");
    window.expect("screen: pause");
    desktop.act("key Up Return");
    window.expect("screen: title");

    let first_day = Date::today();
    desktop.act("key Down Right Return");
    window.expect("screen: daily");
    desktop.act("key Return");
    window.expect("screen: play");
    desktop.act("keydown Left keydown Shift_L");
    eventually("the end of a level", || {
        desktop.act("key space sleep 0.2");
        desktop.read("data/breaker/daily.toml").contains("levels").then_some(())
    });
    desktop.act("keyup Left keyup Shift_L key F10");
    let clip = eventually("the clip", || {
        let files = fs::read_dir(desktop.path("data/captures")).ok()?;
        files.map(|file| file.unwrap().path()).find(|path| path.extension() == Some("gif".as_ref()))
    });
    window.close();

    let days = desktop.read("data/breaker/daily.toml");
    assert!([first_day, Date::today()].iter().any(|day| days.contains(&day.to_string())), "{days}");
    let frames = desktop.ask("identify", &["-format", "%m\n", clip.to_str().unwrap()]);
    assert!(frames.lines().filter(|format| *format == "GIF").count() > 50, "{frames}");
    assert!(fs::metadata(clip).unwrap().len() < 8 << 20);
}

#[test]
fn the_systems_language_is_that_of_the_window() {
    let desktop = Desktop::new();
    let mut command = desktop.command(BREAKER);
    let window = desktop.open(command.env("LC_ALL", "ja_JP.UTF-8"));
    window.expect_title("ブロック");
    assert!(!desktop.read("log").contains("lacks"), "{}", desktop.read("log"));
}
