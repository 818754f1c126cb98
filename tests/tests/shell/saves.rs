//! Settings, progress and scores are never lost.

use std::fs;
use std::path::Path;

use tama_engine::input::Key;
use tama_engine::shell::{Settings, Showing};
use tama_engine::storage::write_atomically;
use tama_tests::{BREAKER, Player, assert_has};
use tempfile::tempdir;

use crate::{has_notice, quick_win, table, write};

const FILES: [&str; 3] = ["settings.toml", "breaker/progress.toml", "breaker/scores.toml"];

/// Changes all three files.
fn win_and_go_full_screen(player: &mut Player, level: &Path) {
    player.shell.play(level).unwrap();
    player.keys(&[Key::F11]);
    player.wait_for(Showing::Results);
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_and_the_game_starts_with_a_notice() {
    let damaged = [
        &b"format = 1\nmusic_volume = ["[..],
        b"",
        b"\0\0\0",
        b"tables = 3\nbest = 3\nvsync = 3\nformat = 1",
    ];
    let cases = damaged
        .map(|bytes| (bytes, "damaged"))
        .into_iter()
        .chain([(&b"format = 3\nnew = 1"[..], "newer")]);
    for ((bytes, word), file) in cases.flat_map(|case| FILES.map(|file| (case, file))) {
        let data = tempdir().unwrap();
        for number in 1..=2 {
            let path = write(data.path(), file, bytes);
            let mut player = Player::new(BREAKER, data.path());
            assert!(has_notice(&mut player), "{file}");
            win_and_go_full_screen(&mut player, &quick_win(data.path(), "a.toml", "A"));
            assert_eq!(
                fs::read(path.with_extension(format!("{word}-{number}.toml"))).unwrap(),
                bytes
            );
            let format = if file == FILES[0] { 1 } else { 2 };
            assert_eq!(table(data.path(), file)["format"].as_integer(), Some(format));
        }
        assert!(!has_notice(&mut Player::new(BREAKER, data.path())));
    }
}

#[test]
fn one_wrong_value_costs_no_other_and_the_notice_says_where_it_is() {
    let data = tempdir().unwrap();
    write(data.path(), FILES[0], "format = 1\nmusic_volume = 700\neffects_volume = 10");
    let notice = Settings::open(data.path()).take_notice().unwrap();
    assert_has(&notice, &["line 2: this must be a whole number from 0 to 100", "damaged-1"]);
    let saved = table(data.path(), FILES[0]);
    assert_eq!(
        ["music_volume", "effects_volume"].map(|key| saved[key].as_integer()),
        [Some(70), Some(10)]
    );
}

#[test]
fn where_nothing_can_be_written_there_is_a_notice_and_play_goes_on() {
    let folder = tempdir().unwrap();
    // Unlike a folder's permissions, a file in its place stops root too.
    let mut player = Player::new(BREAKER, &write(folder.path(), "data", "not a folder"));
    assert!(!has_notice(&mut player));
    win_and_go_full_screen(&mut player, &quick_win(folder.path(), "a.toml", "A"));
    assert!(has_notice(&mut player) && player.host.is_fullscreen());
}

#[test]
fn two_running_copies_keep_each_others_scores() {
    let data = tempdir().unwrap();
    let level = quick_win(data.path(), "a.toml", "A");
    let have_started = std::sync::Barrier::new(2);
    let copy = || {
        let mut player = Player::new(BREAKER, data.path());
        have_started.wait();
        (0..5).for_each(|_| win_and_go_full_screen(&mut player, &level));
    };
    std::thread::scope(|scope| _ = [scope.spawn(copy), scope.spawn(copy)]);
    assert_eq!(table(data.path(), FILES[2])["tables"][0]["entries"].as_array().unwrap().len(), 10);
}

#[test]
fn settings_are_read_as_levels_are_and_unknown_keys_stay() {
    let data = tempdir().unwrap();
    let text =
        "\u{feff}# mine\r\nmusic_volume = 40.0\r\ndifficulty = ' Hard'\r\nvolume = 3\r\nformat = 1";
    write(
        data.path(),
        FILES[0],
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let mut settings = Settings::open(data.path());
    settings.handle(&tama_engine::input::Event::key(Key::F11, true));
    assert_eq!(settings.take_notice(), None);
    let saved = fs::read_to_string(data.path().join(FILES[0])).unwrap();
    assert_has(
        &saved,
        &["music_volume = 40\n", "difficulty = \"hard\"", "\nvolume = 3\n", "fullscreen = true"],
    );
}

#[cfg(unix)]
#[test]
fn a_write_follows_a_link_keeps_permissions_and_respects_read_only() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let (real, link) = (write(folder.path(), "real", "old"), folder.path().join("link"));
    symlink(&real, &link).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink() && real.metadata().unwrap().permissions().mode() & 0o777 == 0o640);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(write_atomically(&real, b"newer").is_err());
    assert_eq!(
        (fs::read(&real).unwrap(), folder.path().read_dir().unwrap().count()),
        (b"new".to_vec(), 2)
    );
}
