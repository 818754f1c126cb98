//! A pack that comes as one file: by argument, by drop, or in the player's own folder.

use std::fs;
use std::path::{Path, PathBuf};

use tama_engine::input::{Event, Key};
use tama_engine::shell::Showing;
use tama_tests::{BREAKER, Player, Zip};
use tempfile::tempdir;

use crate::runs::{continued, pack, win_first_level};
use crate::{LEVELS, choose, has_notice, write};

const OWN_LEVELS: &str = "breaker/levels";

/// The levels of [`pack`], to which more may be added.
fn zipped(name: &str) -> Zip {
    let folder = tempdir().unwrap();
    let levels = pack(folder.path(), name);
    let mut zip = Zip::default();
    for file in ["001.toml", "002.toml"] {
        zip.file(file, fs::read(levels.join(file)).unwrap());
    }
    zip
}

fn dropping(data: &Path, file: PathBuf) -> Player {
    let mut player = Player::new(BREAKER, data);
    player.send(&[Event::Dropped(file)]);
    player
}

fn installed(data: &Path) -> Vec<String> {
    let entries = fs::read_dir(data.join(OWN_LEVELS)).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Opens the picker of a player who has no game to continue.
fn in_picker(data: &Path) -> Player {
    let mut player = Player::new(BREAKER, data);
    choose(&mut player, LEVELS);
    assert_eq!(player.shell.screen(), Showing::Levels);
    player
}

#[test]
fn an_argument_is_played_where_it_is_and_can_be_continued() {
    let data = tempdir().unwrap();
    win_first_level(data.path(), &zipped("Red").write(data.path(), "Red.tama"));
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 2");
    assert_eq!(installed(data.path()), [""; 0]);
}

#[test]
fn a_dropped_pack_is_installed_once_and_outlives_its_download() {
    let data = tempdir().unwrap();
    let download = zipped("Red").write(data.path(), "Red.tama");
    dropping(data.path(), download.clone()).wait_for(Showing::Results);
    drop(dropping(data.path(), zipped("Red").write(data.path(), "Red (1).tama")));
    fs::remove_file(download).unwrap();
    assert_eq!(installed(data.path()), ["Red.tama"]);
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 2");
}

#[test]
fn the_next_version_replaces_a_pack_and_keeps_its_progress() {
    for description in ["", "id = 'red'"] {
        let data = tempdir().unwrap();
        let mut zip = zipped("Red");
        let first = zip.file("pack.toml", description).write(data.path(), "Red.tama");
        dropping(data.path(), first).wait_for(Showing::Results);
        let second = zip.file("README", "More").write(data.path(), "Red (1).tama");
        drop(dropping(data.path(), second));
        assert_eq!(installed(data.path()), ["Red.tama", "Red.tama.old"]);
        assert_eq!(fs::read(data.path().join(OWN_LEVELS).join("Red.tama")).unwrap(), zip.bytes());
        assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 2");
    }
}

#[test]
fn another_pack_with_the_same_file_name_replaces_nothing() {
    let data = tempdir().unwrap();
    for name in ["Red", "Blue"] {
        let player = dropping(data.path(), zipped(name).write(data.path(), "levels.zip"));
        assert_eq!(player.level_name(), format!("{name} 1"));
    }
    assert_eq!(installed(data.path()), ["levels 2.zip", "levels.zip"]);
}

#[test]
fn a_dropped_file_that_is_no_pack_is_explained_and_not_installed() {
    let data = tempdir().unwrap();
    let player = dropping(data.path(), write(data.path(), "Red.tama", "oops"));
    assert_eq!(player.shell.screen(), Showing::Problem);
    assert_eq!(installed(data.path()), [""; 0]);
}

#[test]
fn a_pack_plays_where_it_is_if_it_cannot_be_installed() {
    let data = tempdir().unwrap();
    write(data.path(), OWN_LEVELS, "a file in the folder's place");
    let mut player = dropping(data.path(), zipped("Red").write(data.path(), "Red.tama"));
    assert_eq!(player.level_name(), "Red 1");
    assert!(has_notice(&mut player));
}

#[test]
fn the_picker_lists_the_archives_in_the_levels_folder_and_tells_of_bad_ones() {
    let data = tempdir().unwrap();
    zipped("Red").write(&data.path().join(OWN_LEVELS), "Red.zip");
    let mut player = in_picker(data.path());
    assert!(!has_notice(&mut player));

    write(&data.path().join(OWN_LEVELS), "Bad.tama", "oops");
    player = in_picker(data.path());
    assert!(has_notice(&mut player));
    player.keys(&[Key::RIGHT, Key::RIGHT, Key::ENTER, Key::ENTER]);
    assert_eq!(player.level_name(), "Red 1");
}
