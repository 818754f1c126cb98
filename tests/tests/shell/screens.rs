//! The screens, by keyboard alone, mouse alone and gamepad alone.

use std::path::Path;

use tama_engine::input::{Action, Binding, Event, Key, Modifiers, PadInput};
use tama_engine::shell::{Settings, Showing};
use tama_engine::sim::Difficulty;
use tama_engine::{Flow, Pace, vec2};
use tama_tests::{BREAKER, Player, UFO};
use tempfile::tempdir;

use crate::{LEVELS, OPTIONS, choose, endless_rally, picture, quick_win, table, write};

const BACK: [Key; 1] = [Key::ESCAPE];

#[track_caller]
fn assert_top_score(data: &Path, name: &str) {
    let entry = &table(data, "breaker/scores.toml")["tables"][0]["entries"][0];
    assert!(
        entry["name"].as_str() == Some(name) && entry["score"].as_integer() > Some(100),
        "{entry}"
    );
}

#[test]
fn the_keyboard_alone_reaches_every_screen() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    for screen in [
        Showing::NewGame,
        Showing::NewGame,
        Showing::Versus,
        Showing::Players,
        Showing::Levels,
        Showing::Scores,
        Showing::Help,
        Showing::Options,
    ] {
        player.keys(&[Key::ENTER]);
        assert_eq!(player.shell.screen(), screen);
        player.keys(&[Key::ESCAPE, Key::DOWN]);
    }
    assert_eq!(player.frame(&[Event::key(Key::ENTER, true)]), Flow::Leave);
}

#[test]
fn the_keyboard_alone_goes_from_the_title_to_a_named_score() {
    let data = tempdir().unwrap();
    quick_win(data.path(), "breaker/levels/mine.toml", "Zebra crossing");
    let mut player = Player::new(BREAKER, data.path());
    choose(&mut player, LEVELS);
    player.send(&[Event::Text("zebra cr".into())]);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.level_name(), "Zebra crossing");
    for screen in [Showing::Results, Showing::End, Showing::Keyboard] {
        player.wait_for(screen);
        player.send(&[Event::Text("たま".into())]);
        player.keys(&[Key::ENTER]);
    }
    assert_eq!(player.shell.screen(), Showing::Scores);
    assert_top_score(data.path(), "たま");
}

#[test]
fn the_mouse_alone_does_the_same() {
    let data = tempdir().unwrap();
    quick_win(data.path(), "breaker/levels/mine.toml", "Mine");
    let mut player = Player::new(BREAKER, data.path());
    // Levels, the third pack, its first level.
    [vec2(262.0, 464.0), vec2(580.0, 190.0), vec2(160.0, 190.0)]
        .into_iter()
        .for_each(|at| player.click(at));
    player.click(vec2(70.0, 36.0));
    for (screen, at) in [
        (Showing::Pause, vec2(640.0, 283.0)),
        (Showing::Results, vec2(640.0, 563.0)),
        (Showing::End, vec2(640.0, 433.0)),
        (Showing::Keyboard, vec2(395.0, 279.0)),
    ] {
        player.wait_for(screen);
        player.click(at);
    }
    player.click(vec2(850.0, 543.0));
    assert_top_score(data.path(), "B");
}

#[test]
fn the_gamepad_alone_does_the_same() {
    use PadInput::*;
    let data = tempdir().unwrap();
    quick_win(data.path(), "breaker/levels/mine.toml", "Mine");
    let mut player = Player::new(BREAKER, data.path());
    player.buttons(&[StickDown; LEVELS]);
    player.buttons(&[South, Right, Right, South, South, Start]);
    for screen in [Showing::Pause, Showing::Results, Showing::End] {
        player.wait_for(screen);
        player.buttons(&[South]);
    }
    player.buttons(&[Up, South, South, West, Down, South]);
    assert_eq!(player.shell.screen(), Showing::Scores);
    assert_top_score(data.path(), "8");
}

#[test]
fn a_new_game_has_its_difficulty_and_continue_finds_it_after_a_restart() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path());
    player.keys(&[Key::ENTER, Key::DOWN, Key::ENTER]);
    // Trying another level does not move it.
    player.shell.play(&tama_tests::in_repository("assets/ufo/levels")).unwrap();
    let mut player = Player::new(UFO, data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!(player.level_name(), "First Contact");
    assert_eq!(*player.simulation().world().fetch::<Difficulty>(), Difficulty::Hard);
}

#[test]
fn a_pack_carries_its_score_on_and_a_bad_level_can_be_skipped() {
    let data = tempdir().unwrap();
    quick_win(data.path(), "pack/1.toml", "One");
    write(data.path(), "pack/2.toml", "oops");
    std::fs::rename(endless_rally(data.path()), data.path().join("pack/10.toml")).unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.send(&[Event::Dropped(data.path().join("pack"))]);
    player.wait_for(Showing::Results);
    let score = player.simulation().tally().score();
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Problem);
    player.keys(&[Key::ENTER]);
    assert_eq!((player.level_name(), player.simulation().tally().score()), ("Test", score));

    let mut player = Player::new(BREAKER, data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!((player.level_name(), player.simulation().tally().score()), ("Test", score));
}

#[test]
fn pause_stops_time_and_can_restart_or_quit() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(BREAKER, data.path(), &endless_rally(data.path()));
    player.wait(2.0);
    player.keys(&BACK);
    let clock = player.simulation().clock();
    player.wait(1.0);
    assert_eq!((player.shell.screen(), player.simulation().clock()), (Showing::Pause, clock));
    choose(&mut player, 1);
    assert!(player.shell.screen() == Showing::Play && player.simulation().clock().seconds() < 0.2);
    player.keys(&[Key::ESCAPE, Key::UP, Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Title);
}

#[test]
fn losing_is_game_over() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path());
    player.keys(&[Key::ENTER, Key::ENTER]);
    player.wait_for(Showing::End);
    // Up, past "Quit to title", to "Try this level again".
    player.keys(&[Key::UP, Key::UP, Key::ENTER]);
    assert_eq!((player.shell.screen(), player.simulation().tally().lives()), (Showing::Play, 3));
}

#[test]
fn every_option_is_saved_at_once_and_the_game_can_be_slowed() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    choose(&mut player, OPTIONS);
    (0..8).for_each(|_| player.keys(&[Key::LEFT, Key::DOWN]));
    let expected = "format = 2\nmusic_volume = 65\neffects_volume = 85\n\
                    mouse_sensitivity = 95\nshake = false\nflashes = false\ngame_speed = 95\n";
    let saved = std::fs::read_to_string(data.path().join("breaker/settings.toml")).unwrap();
    assert_eq!(saved, expected);
    let shared = table(data.path(), "settings.toml");
    assert_eq!(["fullscreen", "vsync"].map(|key| shared[key].as_bool()), [Some(true), Some(false)]);

    let mut player = Player::in_level(BREAKER, data.path(), &endless_rally(data.path()));
    let start = player.simulation().clock().ticks();
    player.host.set_pace(Pace::Unlimited);
    player.wait(10.0);
    assert!(
        player.host.is_fullscreen()
            && (player.simulation().clock().ticks() - start).abs_diff(1140) <= 1
    );
    player.keys(&[Key::F11]);
    assert!(!Player::new(UFO, data.path()).host.is_fullscreen());
}

#[test]
fn the_setting_follows_a_full_screen_that_the_browser_has_switched() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    for is_on in [true, true, false] {
        player.send(&[Event::Fullscreen(is_on)]);
        assert_eq!(player.host.is_fullscreen(), is_on);
    }
}

#[test]
fn keys_and_buttons_can_be_rebound_and_a_taken_key_is_swapped() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    choose(&mut player, OPTIONS);
    choose(&mut player, 8);
    player.keys(&[Key::ENTER, Key::SPACE, Key::RIGHT, Key::RIGHT, Key::ENTER]);
    player.buttons(&[PadInput::LeftShoulder]);
    let controls = Settings::open(data.path()).controls(BREAKER);
    assert_eq!(
        controls.bindings(Action::LEFT)[..3],
        [Binding::Key(Key::SPACE), Binding::Key(Key::A), Binding::Pad(PadInput::LeftShoulder)]
    );
    assert_eq!(controls.bindings(Action::FIRE)[0], Binding::Key(Key::LEFT));
}

#[test]
fn the_picker_finds_one_level_among_thousands() {
    let data = tempdir().unwrap();
    (0..3000).for_each(|number| {
        _ = quick_win(data.path(), &format!("breaker/levels/{number}.toml"), &format!("Qx{number}"))
    });
    let mut player = Player::new(BREAKER, data.path());
    choose(&mut player, LEVELS);
    player.send(&[Event::Text("qX2999".into())]);
    player.wait(2.5);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.level_name(), "Qx2999");
}

#[test]
fn f3_draws_over_the_game_and_changes_nothing_in_it() {
    let data = tempdir().unwrap();
    let level = endless_rally(data.path());
    let [mut plain, mut inspected] = [Key::F4, Key::F3].map(|key| {
        let mut player = Player::in_level(BREAKER, data.path(), &level);
        player.keys(&[key]);
        player
    });
    assert_eq!(plain.simulation().state_hash(), inspected.simulation().state_hash());
    assert_ne!(picture(&mut plain), picture(&mut inspected));
}

#[test]
fn alt_enter_is_full_screen_and_chooses_nothing() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.send(&[Event::Modifiers(Modifiers { alt: true, ..Modifiers::default() })]);
    player.keys(&[Key::ENTER]);
    assert!(player.host.is_fullscreen() && player.shell.screen() == Showing::Title);
    player.send(&[Event::Modifiers(Modifiers::default())]);
    player.keys(&[Key::ENTER]);
    assert!(player.host.is_fullscreen() && player.shell.screen() == Showing::NewGame);
}

#[test]
fn every_key_of_a_full_keyboard_has_a_name_and_its_number_still_means_it() {
    for number in (47..=53).chain([57]).chain(83..=87).chain(89..=101).chain([135, 137, 227]) {
        let binding = Binding::from_name(&format!("Key {number}")).unwrap();
        assert!(!binding.to_string().starts_with("Key "), "{binding}");
        assert_eq!(Binding::from_name(&binding.to_string()), Some(binding));
    }
    assert_eq!(Binding::from_name("Key 94").unwrap().to_string(), "Keypad 6");
}

#[test]
fn a_name_of_any_length_or_lines_shows_as_one_clipped_line() {
    let data = tempdir().unwrap();
    let rally = std::fs::read_to_string(endless_rally(data.path())).unwrap();
    let [plain, unruly] = ["Line ".repeat(20), "Line\\n".repeat(100_000)].map(|name| {
        let text = rally.replace("\"Test\"", &format!("\"{name}\"\nauthor = \"{name}\""));
        // The name would pick the scene.
        let text = text + "[settings]\nscene = 1";
        picture(&mut Player::in_level(BREAKER, data.path(), &write(data.path(), "a.toml", text)))
    });
    assert!(plain == unruly);
}
