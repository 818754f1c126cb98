//! Each game's own settings, over those that all games share.

use std::fs;
use std::path::Path;

use tama_engine::input::{Action, Binding, Key, PadInput};
use tama_engine::shell::Settings;
use tama_engine::sim::Difficulty;
use tama_engine::{Cartridge, vec2};
use tama_tests::{BREAKER, Player, UFO, in_repository};
use tempfile::tempdir;

use crate::{OPTIONS, choose, has_notice, table, write};

const OWN: &str = "breaker/settings.toml";

fn copy_sample(data: &Path, format: u32, file: &str) {
    let sample = in_repository(&format!("tests/data/format-{format}/{file}"));
    write(data, file, fs::read(sample).unwrap());
}

/// The difficulty that a new game suggests, and the ticks that it plays in a second.
fn difficulty_and_speed(game: Cartridge, data: &Path) -> (Difficulty, u32) {
    // Any saved game would come before "New game".
    let _ = fs::remove_file(data.join(game.name()).join("progress.toml"));
    let mut player = Player::new(game, data);
    player.keys(&[Key::ENTER, Key::ENTER]);
    let before = player.simulation().clock().ticks();
    player.wait(1.0);
    let ticks = player.simulation().clock().ticks() - before;
    (*player.simulation().world().fetch(), ticks.next_multiple_of(2))
}

#[test]
fn a_change_in_one_game_leaves_the_other_with_what_they_shared() {
    let data = tempdir().unwrap();
    copy_sample(data.path(), 1, "settings.toml");
    let mut player = Player::new(BREAKER, data.path());
    choose(&mut player, OPTIONS);
    player.keys(&[Key::DOWN; 5]);
    player.keys(&[Key::LEFT; 5]);
    assert_eq!(fs::read_to_string(data.path().join(OWN)).unwrap(), "format = 2\ngame_speed = 50\n");
    assert_eq!(difficulty_and_speed(BREAKER, data.path()), (Difficulty::Hard, 60));
    assert_eq!(difficulty_and_speed(UFO, data.path()), (Difficulty::Hard, 90));
}

#[test]
fn the_default_keys_can_be_restored_over_those_of_the_shared_file() {
    let data = tempdir().unwrap();
    copy_sample(data.path(), 1, "settings.toml");
    let launcher = Settings::open(data.path());
    let mut player = Player::new(BREAKER, data.path());
    choose(&mut player, OPTIONS);
    choose(&mut player, 8);
    player.click(vec2(1100.0, 675.0));
    assert_eq!(launcher.controls(BREAKER).bindings(Action::FIRE), Action::FIRE.bindings());
}

#[test]
fn the_sample_of_a_games_settings_opens_whole() {
    let data = tempdir().unwrap();
    copy_sample(data.path(), 2, OWN);
    assert!(!has_notice(&mut Player::new(BREAKER, data.path())));
    assert_eq!(
        Settings::for_game(data.path(), BREAKER).controls(BREAKER).bindings(Action::FIRE),
        [Binding::Key(Key::K), Binding::Pad(PadInput::RightStickPress)]
    );
    // Starting a game writes the file again.
    assert_eq!(difficulty_and_speed(BREAKER, data.path()), (Difficulty::Easy, 60));
    assert_eq!(table(data.path(), OWN), table(&in_repository("tests/data/format-2"), OWN));
}

#[test]
fn a_bad_value_in_a_games_file_gives_way_to_the_shared_one() {
    let data = tempdir().unwrap();
    copy_sample(data.path(), 1, "settings.toml");
    write(data.path(), OWN, "format = 2\ngame_speed = 7\ndifficulty = 'easy'");
    assert!(has_notice(&mut Player::new(BREAKER, data.path())));
    assert_eq!(difficulty_and_speed(BREAKER, data.path()), (Difficulty::Easy, 90));
}
