//! The menus under a finger. `layout.rs` goes through all of them on a phone.

use tama_engine::input::TouchPhase::{Cancelled, Down, Moved, Up};
use tama_engine::input::{Event, Key};
use tama_engine::shell::{Settings, Showing};
use tama_engine::{Flow, Vec2, vec2};
use tama_tests::{BREAKER, PHONE, Player, UFO, UPRIGHT_PHONE, assert_has, touch};
use tempfile::tempdir;

use crate::{entries, quick_win};

pub(crate) fn swipe(player: &mut Player, from: Vec2, by: Vec2) {
    player.frame(&[touch(0, Down, from)]);
    for step in 1..=4 {
        player.frame(&[touch(0, Moved, from + by * step as f32 / 4.0)]);
    }
    player.send(&[touch(0, Up, from + by)]);
    player.wait(0.25);
}

#[test]
fn a_button_is_chosen_as_the_finger_leaves_and_not_if_that_slides_off_or_is_cancelled() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path()).on_phone(PHONE);
    let button = player.place_of("New game");
    swipe(&mut player, button, vec2(0.0, 70.0));
    for (end, screen) in [(Cancelled, Showing::Title), (Up, Showing::NewGame)] {
        player.frame(&[touch(0, Down, button)]);
        player.wait(0.5);
        assert_eq!(player.shell.screen(), Showing::Title);
        player.send(&[touch(0, end, button)]);
        assert_eq!(player.shell.screen(), screen);
    }
}

#[test]
fn a_tap_just_beside_a_button_counts() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path()).on_phone(PHONE);
    player.tap_on("New game");
    let back = player.place_of("Back");
    player.tap(back - vec2(0.0, 70.0));
    assert_eq!(player.shell.screen(), Showing::NewGame);
    player.tap(back - vec2(0.0, 50.0));
    assert_eq!(player.shell.screen(), Showing::Title);
}

#[test]
fn a_swipe_over_the_levels_turns_the_page_and_starts_none() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path()).on_phone(PHONE);
    player.tap_on("Levels");
    player.tap_on("Campaign");
    swipe(&mut player, vec2(900.0, 400.0), vec2(-200.0, 10.0));
    assert_has(&player.reading(), &["2 / 2"]);
    swipe(&mut player, vec2(900.0, 200.0), vec2(0.0, 200.0));
    assert_has(&player.reading(), &["1 / 2"]);
}

#[test]
fn a_slider_follows_a_finger_even_within_one_frame() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path()).on_phone(PHONE);
    player.tap_on("Options");
    let on_track = player.place_of("Music").with_x(620.0);
    let to = on_track.with_x(10.0);
    player.send(&[touch(0, Down, on_track), touch(0, Moved, to), touch(0, Up, to)]);
    assert_has(&player.reading(), &["Music\n0%\n"]);
}

#[test]
fn a_tap_is_not_bound_as_a_click() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path()).on_phone(PHONE);
    for words in ["Options", "Keys and buttons", "A"] {
        player.tap_on(words);
    }
    assert_has(&player.reading(), &["Press one"]);
    player.tap(vec2(20.0, 20.0));
    assert!(!player.reading().contains("Press one"));
    let controls = Settings::for_game(data.path(), UFO).controls(UFO);
    for &action in UFO.actions() {
        assert_eq!(controls.bindings(action), action.bindings());
    }
}

#[test]
fn a_name_is_entered_by_touch() {
    let data = tempdir().unwrap();
    let level = quick_win(data.path(), "pack/1.toml", "Quick").with_file_name("");
    let mut player = Player::in_level(BREAKER, data.path(), &level).on_phone(PHONE);
    player.wait_for(Showing::Results);
    player.tap_on("Finish");
    player.wait(0.6);
    for words in ["Enter your name", "Back", "Enter your name", "J", "O", "X", "Erase", "Done"] {
        player.tap_on(words);
        player.wait(0.4);
    }
    assert_eq!(entries(data.path(), "breaker")[0]["name"].as_str(), Some("JO"));
}

#[test]
fn only_an_upright_phone_is_asked_to_turn() {
    let data = tempdir().unwrap();
    for (size, is_asked) in [(PHONE, false), (UPRIGHT_PHONE, true)] {
        let mut player = Player::new(UFO, data.path());
        player.host.canvas.reset(size / 2);
        player.wait(0.1);
        assert!(!player.reading().contains("Turn the phone"), "it may be a narrow window");
        let mut player = player.on_phone(size);
        player.tap_on("How to play");
        assert_eq!(player.reading().contains("Turn the phone"), is_asked);
        assert_has(&player.reading(), &["Drag anywhere", "Fire goes on until you lift"]);
    }
}

#[test]
fn a_game_with_nothing_to_go_back_to_offers_no_quit() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path());
    assert_has(&player.reading(), &["Quit"]);
    player.shell.set_may_leave(false);
    player.keys(&[Key::ESCAPE]);
    assert!(!player.reading().contains("Quit"));
    assert_eq!(player.frame(&[Event::key(Key::ENTER, true)]), Flow::Continue);
    assert_eq!(player.shell.screen(), Showing::NewGame);
}
