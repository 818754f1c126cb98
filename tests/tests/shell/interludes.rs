//! Levels that flow into each other, and the second loop.

use std::path::{Path, PathBuf};

use tama_engine::input::{Binding, Controls, Device, Event, Key, PadInput};
use tama_engine::shell::Showing;
use tama_engine::sim::Outcome;
use tama_engine::vec2;
use tama_tests::{Player, UFO, in_repository, level_text};
use tempfile::tempdir;

use crate::runs::continued;
use crate::{choose, entries, has_notice, picture, table, write};

/// The ship is under it, so that holding fire wins.
const TARGET: &str = "{ kind = 'turret', x = 320, y = 300, hits = 1, fire = 'none' }";

/// Longer than an interlude and its dissolve, in frames.
const PATIENCE: u32 = 360;

fn stage(folder: &Path, number: u32, settings: &str) {
    let text = level_text(UFO, TARGET, &format!("[settings]\n{settings}"));
    write(folder, &format!("pack/{number}.toml"), text.replace("Test", &format!("Stage {number}")));
}

/// Only its first stage gives a laser.
fn pack(folder: &Path, stages: u32) -> PathBuf {
    stage(folder, 1, "weapon = 'laser'\nweapon_level = 2\nbombs = 3");
    for number in 2..=stages {
        stage(folder, number, "");
    }
    folder.join("pack")
}

/// Returns how many frames it took.
#[track_caller]
fn until(player: &mut Player, is_there: impl Fn(&Player) -> bool) -> u32 {
    for frames in 0..PATIENCE {
        if is_there(player) {
            return frames;
        }
        player.frame(&[]);
    }
    panic!("it stays at {:?}", player.shell.screen());
}

fn is_won(player: &Player) -> bool {
    player.simulation().tally().outcome() == Some(Outcome::Won)
}

/// Fire stays held. Returns the score.
#[track_caller]
fn win(player: &mut Player) -> u64 {
    player.frame(&[Event::key(Key::SPACE, true)]);
    until(player, is_won);
    player.simulation().tally().score()
}

fn win_to_the_ending(player: &mut Player, stages: u32) -> u64 {
    for _ in 1..stages {
        win(player);
        until(player, |player| !is_won(player));
    }
    let score = win(player);
    player.frame(&[Event::key(Key::SPACE, false)]);
    player.wait_for(Showing::End);
    score
}

fn load(player: &Player) -> serde_json::Value {
    let carried: serde_json::Value = player.simulation().next_start().carried.read().unwrap();
    carried["loads"][0].clone()
}

/// The score, the loop and the level of each high score.
fn ranked(data: &Path) -> Vec<[i64; 3]> {
    let number = |entry: &toml::Value, key| entry.get(key).map_or(1, |it| it.as_integer().unwrap());
    let line = |entry| ["score", "loop", "level"].map(|key| number(entry, key));
    entries(data, "ufo").iter().map(line).collect()
}

#[test]
fn a_won_stage_leads_into_the_next_with_no_menu_and_with_fire_still_held() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(UFO, data.path(), &pack(data.path(), 3));
    win(&mut player);
    let frames = until(&mut player, |player| {
        assert_eq!(player.shell.screen(), Showing::Play);
        player.level_name() == "Stage 2"
    });
    assert!((230..270).contains(&frames), "{frames}");
    until(&mut player, is_won);
    assert_eq!(load(&player)["weapon"], "laser");
}

#[test]
fn a_press_in_the_interlude_neither_skips_it_nor_uses_a_bomb() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(UFO, data.path(), &pack(data.path(), 2));
    win(&mut player);
    player.keys(&[Key::SPACE, Key::ENTER, Key::X, Key::SPACE]);
    player.wait(2.0);
    assert_eq!(player.level_name(), "Stage 1");
    until(&mut player, |player| player.level_name() == "Stage 2");
    player.keys(&[Key::X]);
    player.wait(1.0);
    assert!(player.simulation().clock().seconds() > 0.3);
    assert_eq!(load(&player)["bombs"], 3);
}

#[test]
fn the_interlude_waits_for_a_pause_and_for_the_focus() {
    for interruption in [Event::key(Key::ESCAPE, true), Event::Focus(false)] {
        let data = tempdir().unwrap();
        let mut player = Player::in_level(UFO, data.path(), &pack(data.path(), 2));
        let score = win(&mut player);
        player.wait(1.0);
        player.send(&[interruption]);
        player.wait(6.0);
        assert_eq!((player.shell.screen(), player.level_name()), (Showing::Pause, "Stage 1"));
        player.keys(&[Key::ENTER]);
        assert!(until(&mut player, |player| player.level_name() == "Stage 2") > 150);
        assert_eq!(player.simulation().tally().score(), score);
    }
}

#[test]
fn quitting_in_the_interlude_continues_at_the_next_stage_with_the_load_and_the_bonus() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(UFO, data.path(), &pack(data.path(), 2));
    let score = win(&mut player);
    let carried = load(&player);
    std::mem::forget(player);
    let player = continued(UFO, data.path(), 0);
    assert_eq!((player.level_name(), player.simulation().tally().score()), ("Stage 2", score));
    assert_eq!(load(&player), carried);
}

#[test]
fn a_gamepad_that_is_unplugged_in_the_interlude_pauses_it_and_can_come_back() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path());
    choose(&mut player, 2);
    player.keys(&[Key::LEFT_SHIFT]);
    player.buttons_on(3, &[PadInput::South]);
    write(data.path(), "pack/1.toml", level_text(UFO, "", ""));
    stage(data.path(), 2, "");
    player.shell.play(&data.path().join("pack")).unwrap();
    until(&mut player, is_won);
    player.send(&[Event::PadRemoved(3)]);
    assert_eq!(player.shell.screen(), Showing::Pause);

    // Resuming without it only puts the question off until the next stage.
    player.keys(&[Key::ENTER]);
    player.wait_for(Showing::Players);
    player.keys(&[Key::ESCAPE]);
    assert_eq!(player.shell.screen(), Showing::Pause);
    player.buttons_on(4, &[PadInput::South]);
    player.keys(&[Key::ENTER]);
    assert_eq!((player.level_name(), player.simulation().players()), ("Stage 2", 2));
}

#[test]
fn two_people_or_one_and_a_bot_can_fly_the_campaign_and_endless() {
    for (start_row, has_bot) in [(0, false), (0, true), (1, false), (1, true)] {
        let data = tempdir().unwrap();
        let mut player = Player::new(UFO, data.path());
        choose(&mut player, 2);
        if has_bot {
            player.click(vec2(784.0, 412.0));
        } else {
            player.keys(&[Key::LEFT_SHIFT, Key::RIGHT_SHIFT]);
        }
        player.keys(&[Key::ESCAPE, Key::UP, Key::UP]);
        choose(&mut player, start_row);
        player.keys(&[Key::ENTER]);
        assert_eq!((player.shell.screen(), player.simulation().players()), (Showing::Play, 2));
        assert_eq!(player.level_name() == "First Contact", start_row == 0);
    }
}

#[test]
fn each_half_of_the_keyboard_has_fire_bomb_and_focus() {
    for (half, keys) in [
        (Device::KeyboardLeft, [Key::SPACE, Key::X, Key::LEFT_SHIFT]),
        (Device::KeyboardRight, [Key::ENTER, Key::SLASH, Key::RIGHT_SHIFT]),
    ] {
        let controls = Controls::for_device(UFO.actions(), half);
        for (name, key) in ["fire", "bomb", "focus"].into_iter().zip(keys) {
            let action = UFO.actions().iter().find(|action| action.name() == name).unwrap();
            assert_eq!(controls.bindings(*action), [Binding::Key(key)]);
        }
    }
}

#[test]
fn a_next_stage_that_does_not_load_says_so_and_can_be_skipped_with_nothing_lost() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), 3);
    write(&pack, "2.toml", "oops");
    let mut player = Player::in_level(UFO, data.path(), &pack);
    let score = win(&mut player);
    player.wait_for(Showing::Problem);
    player.keys(&[Key::ENTER]);
    assert_eq!((player.level_name(), player.simulation().tally().score()), ("Stage 3", score));
    assert_eq!(load(&player)["weapon"], "laser");
}

#[test]
fn the_second_loop_goes_on_with_everything_and_its_score_replaces_that_of_the_ending() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(UFO, data.path(), &pack(data.path(), 2));
    let first = win_to_the_ending(&mut player, 2);
    assert_eq!(ranked(data.path()), [[first as i64, 1, 2]]);

    // Signing it changes the entry that is to be replaced.
    player.keys(&[Key::ENTER]);
    player.send(&[Event::Text("Ann".into())]);
    player.click(vec2(850.0, 543.0));
    assert_eq!(player.shell.screen(), Showing::Scores);
    player.keys(&[Key::ESCAPE]);
    player.wait(0.6);
    choose(&mut player, 1);
    assert_eq!((player.level_name(), player.simulation().loop_number()), ("Stage 1", 2));
    assert_eq!(player.simulation().tally().score(), first);

    let last = win_to_the_ending(&mut player, 2);
    assert!(last > 2 * first);
    assert_eq!(ranked(data.path()), [[last as i64, 2, 2]]);
    assert_eq!(table(data.path(), "ufo/progress.toml")["bookmarks"].as_array().unwrap().len(), 0);
}

#[test]
fn the_second_loop_is_saved_from_the_ending_on_and_replaying_the_last_stage_leaves_it() {
    let data = tempdir().unwrap();
    let mut player = Player::in_level(UFO, data.path(), &pack(data.path(), 2));
    let score = win_to_the_ending(&mut player, 2);
    choose(&mut player, 2);
    assert_eq!((player.level_name(), player.simulation().tally().score()), ("Stage 2", 0));
    drop(player);

    let player = continued(UFO, data.path(), 0);
    assert_eq!((player.level_name(), player.simulation().loop_number()), ("Stage 1", 2));
    assert_eq!(player.simulation().tally().score(), score);
}

fn with_the_samples(data: &Path) -> Player {
    for file in ["ufo/progress.toml", "ufo/scores.toml"] {
        write(data, file, std::fs::read(in_repository("tests/data/format-2").join(file)).unwrap());
    }
    let mut player = Player::new(UFO, data);
    assert!(!has_notice(&mut player));
    player
}

#[test]
fn a_stored_second_loop_continues_where_it_was() {
    let data = tempdir().unwrap();
    let mut player = with_the_samples(data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!((player.level_name(), player.simulation().loop_number()), ("Mitosis", 2));
    assert_eq!(player.simulation().tally().score(), 1_400_000);
    assert_eq!(load(&player)["weapon"], "homing");
}

#[test]
fn a_second_loop_that_a_new_game_ends_is_ranked_once() {
    let data = tempdir().unwrap();
    with_the_samples(data.path()).keys(&[Key::DOWN, Key::ENTER, Key::ENTER]);
    assert_eq!(ranked(data.path()), [[1_400_000, 2, 7], [52_000, 2, 2]]);
    assert_eq!(entries(data.path(), "ufo")[0]["name"].as_str(), Some("Ann"));
}

#[test]
fn a_stage_can_be_picked_in_the_second_loop() {
    let data = tempdir().unwrap();
    let mut player = with_the_samples(data.path());
    choose(&mut player, 4);
    assert_eq!(player.shell.screen(), Showing::Levels);
    player.wait(0.5);
    player.click(vec2(295.0, 63.0));
    player.click(vec2(350.0, 170.0));
    assert_eq!((player.level_name(), player.simulation().loop_number()), ("Dive Bombers", 2));
}

#[test]
fn the_ship_is_drawn_where_the_next_stage_starts_it_before_that_begins() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), 2);
    write(&pack, "1.toml", level_text(UFO, &TARGET.replace("x = 320", "x = 17"), ""));
    let mut player = Player::in_level(UFO, data.path(), &pack);
    let green_at_the_start = |player: &mut Player| {
        let camera = player.shell.stage().unwrap().camera(player.host.canvas.bounds());
        picture(player).pixel(camera.to_canvas(vec2(320.0, 450.0)).as_uvec2()).g
    };
    let with_the_ship = green_at_the_start(&mut player);
    player.frame(&[Event::key(Key::LEFT, true)]);
    player.wait(1.5);
    win(&mut player);
    assert!(green_at_the_start(&mut player).abs_diff(with_the_ship) > 40);
    player.wait(2.4);
    assert!(green_at_the_start(&mut player).abs_diff(with_the_ship) < 25);
}

#[test]
fn a_new_game_can_begin_in_the_second_loop_only_once_that_is_earned() {
    let choose_loop_and_start = |player: &mut Player| {
        assert_eq!(player.shell.screen(), Showing::NewGame);
        player.click(vec2(1190.0, 675.0));
        player.click(vec2(640.0, 360.0));
        player.simulation().loop_number()
    };
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path());
    choose(&mut player, 0);
    assert_eq!(choose_loop_and_start(&mut player), 1);

    let data = tempdir().unwrap();
    let mut player = with_the_samples(data.path());
    choose(&mut player, 1);
    assert_eq!(choose_loop_and_start(&mut player), 2);
    let progress = table(data.path(), "ufo/progress.toml");
    let bookmarks = progress["bookmarks"].as_array().unwrap();
    assert_eq!(bookmarks[0]["practice"]["from_loop"].as_integer(), Some(2));
    assert_eq!(bookmarks[1]["number"].as_integer(), Some(7));
}
