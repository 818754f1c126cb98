//! A virtual gamepad, and events that SDL's Rust wrapper would panic on, through the rig.

use std::fs;

use tama_tests::{assert_has, level_text};

use crate::desktop::Desktop;
use crate::rig::{RIG, Rig};

/// SDL's numbers.
const SOUTH: u8 = 0;
const EAST: u8 = 1;
const START: u8 = 6;
const SHOULDER: u8 = 10;
const UP: u8 = 11;
const DOWN: u8 = 12;
const RIGHT: u8 = 14;

#[test]
fn a_virtual_gamepad_goes_from_the_title_to_a_high_score_that_outlives_the_program() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("data/breaker/levels")).unwrap();
    let level =
        level_text(tama_tests::BREAKER, "{ kind = 'block', x = 320, y = 100, w = 640 }", "");
    fs::write(desktop.path("data/breaker/levels/a.toml"), level).unwrap();
    let mut rig = Rig::start(&mut desktop.command(RIG));
    rig.order("plug");
    for _ in 0..4 {
        rig.order("axis 1 30000");
        rig.order("axis 1 0");
    }
    rig.tap(&[SOUTH, RIGHT, RIGHT, SOUTH, SOUTH]);
    for screen in ["play", "results", "end"] {
        rig.wait_for(screen);
        rig.tap(&[SOUTH]);
    }
    rig.tap(&[UP, SOUTH, DOWN, SOUTH]);
    rig.wait_for("scores");
    rig.quit();
    assert_has(&desktop.read("data/breaker/scores.toml"), &["name = \"8\""]);

    let mut rig = Rig::start(&mut desktop.command(RIG));
    rig.order("plug");
    rig.tap(&[DOWN, DOWN, DOWN, DOWN, DOWN, SOUTH]);
    rig.wait_for("scores");
    let brightness = || {
        desktop
            .ask(
                "import",
                &[
                    "-window",
                    "Block Breaker",
                    "-crop",
                    "40x96+126+67",
                    "-format",
                    "%[fx:maxima.r]",
                    "info:",
                ],
            )
            .parse::<f32>()
            .unwrap()
    };
    let of_the_campaign = brightness();
    rig.tap(&[SHOULDER]);
    // The bots' names are blue, with 0.4 of red.
    assert!(of_the_campaign < 0.45 && brightness() > 0.6, "the name shows");
}

#[test]
fn a_gamepad_that_is_pulled_out_with_a_button_held_lets_go_and_works_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::unseen(folder.path());
    rig.order("plug");
    rig.tap(&[SOUTH, SOUTH]);
    for _ in 0..3 {
        assert_has(&rig.order("button 0 1"), &["play|held|"]);
        assert_has(&rig.order("unplug"), &["play|free|", "PadRemoved"]);
        assert_has(&rig.order("plug"), &["play|free|"]);
    }
    assert_eq!(rig.order("unknown-parts"), "play|free|[]");
    rig.tap(&[START]);
    rig.wait_for("pause");
    rig.tap(&[EAST]);
    rig.wait_for("play");
}

#[test]
fn both_sticks_move_and_press() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::unseen(folder.path());
    rig.order("plug");
    assert_has(&rig.order("axis 2 32767"), &["input: RightStickRight, strength: 1.0"]);
    assert_has(&rig.order("axis 3 -32768"), &["input: RightStickUp, strength: 1.0"]);
    assert_has(&rig.order("button 7 1"), &["input: StickPress, strength: 1.0"]);
    assert_has(&rig.order("button 8 1"), &["input: RightStickPress, strength: 1.0"]);
}

#[test]
fn a_click_before_any_motion_has_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::unseen(folder.path());
    let expected = "[PointerMoved(Vec2(600.0, 20.0)), Mouse { button: Left, down: true }]";
    assert_has(&rig.order("click 600 20"), &[expected]);
}

#[test]
fn text_that_is_cut_inside_a_character_is_put_together() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::unseen(folder.path());
    assert_has(&rig.order("text 97 227 130"), &["[Text(\"a\")]"]);
    assert_has(&rig.order("text 185 255 98"), &["[Text(\"スb\")]"]);
}

#[test]
fn the_keys_that_work_an_input_method_are_not_the_games() {
    const ENTER: &str = "key 40";
    const LONG: &str = "じゅげむじゅげむごこうのすりきれ";
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::unseen(folder.path());
    rig.order("start-typing");
    assert_has(&rig.order(&format!("compose {LONG}")), &[&format!("Composing(\"{LONG}\")")]);
    assert_eq!(rig.order(ENTER), "title|free|[]");
    rig.order("text 97");
    assert_has(&rig.order(ENTER), &["down: true"]);
}

#[test]
fn the_screen_may_blank_except_during_play() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::unseen(folder.path());
    rig.order("screen-may-blank 1");
    rig.order("plug");
    rig.tap(&[SOUTH, SOUTH]);
    rig.wait_for("play");
    rig.order("screen-may-blank 0");
    rig.tap(&[START]);
    rig.wait_for("pause");
    rig.order("screen-may-blank 1");
}

#[test]
fn after_a_render_reset_the_picture_is_the_same() {
    let desktop = Desktop::new();
    for driver in ["software", "opengl"] {
        let mut rig = Rig::start(
            desktop.command(RIG).env("SDL_RENDER_DRIVER", driver).env("TAMA_DATA_DIR", driver),
        );
        let picture = || {
            desktop
                .ask("import", &["-window", "Block Breaker", "-format", "%k colours %#", "info:"])
        };
        rig.order("plug");
        rig.tap(&[SOUTH, SOUTH, START]);
        rig.wait_for("pause");
        let before = picture();
        rig.order("reset");
        assert!(before.split(' ').next().unwrap().parse::<u32>().unwrap() > 500, "{before}");
        assert_eq!(picture(), before, "{driver}");
    }
}
