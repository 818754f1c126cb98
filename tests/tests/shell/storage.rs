//! Saves that fail, files that are damaged, and what a write leaves as it was.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use tama_engine::input::{Action, Binding, Key};
use tama_engine::shell::{Settings, Showing};
use tama_engine::storage::{Stored, write_atomically};
use tama_tests::{BREAKER, Player, assert_has, in_repository, seeded};
use tempfile::tempdir;

use crate::{LEVELS, choose, entries, has_notice, quick_win, table, write};

const SCORES: &str = "breaker/scores.toml";

/// Unlike a folder's permissions, this stops root too.
fn set_read_only(path: &Path, is_read_only: bool) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(path, permissions).unwrap();
}

fn win(player: &mut Player, level: &Path) {
    player.shell.play(level).unwrap();
    player.wait_for(Showing::Results);
}

/// Fails, and does not hang, if the work waits without end.
fn without_waiting(work: impl FnOnce() + Send + 'static) {
    let thread = std::thread::spawn(work);
    tama_tests::eventually("it to return", || thread.is_finished().then_some(()));
    thread.join().unwrap();
}

#[test]
fn a_failed_save_is_merged_with_another_copy_s_and_retried_by_itself() {
    let data = tempdir().unwrap();
    let level = quick_win(data.path(), "a.toml", "A");
    let scores = write(data.path(), SCORES, "format = 1");
    let [mut first, mut second] = [0, 1].map(|_| Player::new(BREAKER, data.path()));
    set_read_only(&scores, true);
    win(&mut first, &level);
    assert!(has_notice(&mut first));
    set_read_only(&scores, false);
    win(&mut second, &level);
    first.wait(2.0);
    assert_eq!(entries(data.path(), "breaker").len(), 2);
    win(&mut first, &level);
    assert_eq!(entries(data.path(), "breaker").len(), 3);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone_until_it_can() {
    let data = tempdir().unwrap();
    let level = quick_win(data.path(), "a.toml", "A");
    win(&mut Player::new(BREAKER, data.path()), &level);
    let scores = data.path().join(SCORES);
    let saved = fs::read(&scores).unwrap();
    fs::remove_file(&scores).unwrap();
    // Root may read any file, but not a folder in its place.
    fs::create_dir(&scores).unwrap();
    let mut player = Player::new(BREAKER, data.path());
    assert!(has_notice(&mut player));
    win(&mut player, &level);
    fs::remove_dir(&scores).unwrap();
    fs::write(&scores, saved).unwrap();
    player.wait(2.0);
    assert_eq!(entries(data.path(), "breaker").len(), 2);
}

#[test]
fn a_held_lock_gets_a_notice_and_the_save_follows_when_it_is_let_go() {
    without_waiting(|| {
        let data = tempdir().unwrap();
        let lock = File::open(write(data.path(), "breaker/.lock", "")).unwrap();
        lock.lock().unwrap();
        let mut player = Player::new(BREAKER, data.path());
        win(&mut player, &quick_win(data.path(), "a.toml", "A"));
        assert!(has_notice(&mut player) && !data.path().join(SCORES).exists());
        drop(lock);
        player.wait(2.0);
        assert_eq!(entries(data.path(), "breaker").len(), 1);
    });
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_any_file_keeps_no_screen_waiting() {
    without_waiting(|| {
        let data = tempdir().unwrap();
        quick_win(data.path(), "breaker/levels/1.toml", "Zebra");
        let pipes =
            ["breaker/levels/2.toml", "breaker/levels/set", "breaker/.lock", "settings.toml"];
        for file in pipes {
            std::process::Command::new("mkfifo").arg(data.path().join(file)).status().unwrap();
        }
        let mut player = Player::new(BREAKER, data.path());
        let refusal = player.shell.play(&data.path().join(pipes[0])).unwrap_err();
        assert_has(&refusal.to_string(), &["2.toml", "not a plain file"]);
        choose(&mut player, LEVELS);
        player.keys(&[Key::RIGHT, Key::RIGHT, Key::ENTER, Key::ENTER]);
        player.wait_for(Showing::Results);
        player.keys(&[Key::ENTER]);
        assert_eq!(player.shell.screen(), Showing::Problem);
    });
}

#[test]
fn one_bad_value_costs_only_itself_at_any_depth() {
    let data = tempdir().unwrap();
    for file in ["settings.toml", "breaker/progress.toml", SCORES] {
        let sample = in_repository("tests/data/faults/one-bad-value").join(file);
        write(data.path(), file, fs::read(sample).unwrap());
    }
    assert!(has_notice(&mut Player::new(BREAKER, data.path())));
    assert_eq!(entries(data.path(), "breaker")[0]["score"].as_integer(), Some(90_000));
    assert_has(&table(data.path(), "breaker/progress.toml").to_string(), &["best = 5000"]);
    assert_eq!(table(data.path(), "settings.toml")["music_volume"].as_integer(), Some(10));
    let controls = Settings::open(data.path()).controls(BREAKER);
    assert_eq!(controls.bindings(Action::FIRE), [Binding::Key(Key::K)]);
}

#[test]
fn what_stands_under_a_damaged_header_is_not_given_to_the_table_before() {
    let data = tempdir().unwrap();
    let scores = |pack: &str, score: u32| {
        format!(
            "[[tables]]\npack = '{pack}'\ndifficulty = 'easy'\n[[tables.entries]]\nscore = {score}\n"
        )
    };
    let damaged = scores("b", 2).replacen("]]", "]", 1);
    write(
        data.path(),
        SCORES,
        format!("format = 1\n{}{damaged}{}", scores("a", 1), scores("c", 3)),
    );
    Player::new(BREAKER, data.path());
    let scores: Vec<_> =
        entries(data.path(), "breaker").iter().map(|entry| entry["score"].to_string()).collect();
    assert_eq!(scores, ["1", "3"]);
    assert_eq!(table(data.path(), SCORES)["tables"][1]["pack"].as_str(), Some("c"));
}

#[test]
fn a_file_that_an_older_release_put_aside_comes_back_or_is_told_of() {
    let folder = tempdir().unwrap();
    let open = || Stored::<Tallies>::open(folder.path().join("a.toml"), 2);
    write(folder.path(), "a.newer-1.toml", "format = 2\nnames = ['mine']");
    assert_eq!(open().get().names, ["mine"]);

    write(folder.path(), "a.newer-1.toml", "format = 2");
    write(folder.path(), "a.toml", "format = 1\nnames = ['since']");
    assert_has(&open().take_notice().unwrap(), &["older release", "a.newer-1.toml"]);
    assert_eq!(open().get().names, ["since"]);
}

type Nested = BTreeMap<String, BTreeMap<String, u32>>;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Tallies {
    names: Vec<String>,
    counts: BTreeMap<String, u32>,
}

#[test]
fn the_last_save_waits_for_a_lock_even_after_the_notice() {
    let folder = tempdir().unwrap();
    let lock = File::open(write(folder.path(), ".lock", "")).unwrap();
    lock.lock().unwrap();
    let open = || Stored::<Tallies>::open(folder.path().join("a.toml"), 1);
    let mut stored = open();
    stored.change(|tallies| tallies.names.push("last".into()));
    while stored.take_notice().is_none() {
        stored.poll(0.1);
    }
    let ending = std::thread::spawn(move || drop(stored));
    // Only so that the other thread mostly meets the lock. It passes whichever is first.
    std::thread::sleep(std::time::Duration::from_millis(20));
    drop(lock);
    ending.join().unwrap();
    assert_eq!(open().get().names, ["last"]);
}

#[test]
fn updates_that_could_not_be_written_are_merged_too() {
    let folder = tempdir().unwrap();
    let path = write(folder.path(), "a.toml", "format = 1\nnames = ['old']");
    let open = || Stored::<Tallies>::open(path.clone(), 1);
    let add = |copy: &mut Stored<Tallies>, name: &str| {
        copy.update(|tallies| {
            tallies.names.push(name.to_owned());
            tallies.counts.insert(name.to_owned(), 1);
        })
    };
    let [mut first, mut second] = [open(), open()];
    set_read_only(&path, true);
    add(&mut first, "a");
    add(&mut first, "b");
    set_read_only(&path, false);
    add(&mut second, "c");
    add(&mut first, "d");
    let saved = open();
    assert_eq!(saved.get().names, ["old", "a", "b", "c", "d"]);
    assert!(saved.get().counts.keys().eq(["a", "b", "c", "d"]));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_damage_to_one_line_costs_only_that_line(
        line in 0..9_usize,
        value in prop::sample::select(vec![
            &b"-1"[..], b"'x'", b"x", b"", b"[", b"{ a = ", b"\"open", b"1 2", b"1,5", b"\xff\xfe", b"\0",
            b"99999999999999999999", b"0x", b"\"\"\"", b"7\nk0 = 'twice'",
        ]),
    ) {
        let folder = tempdir().unwrap();
        let mut text = b"format = 1\n".to_vec();
        let mut expected = Nested::new();
        for index in 0..9 {
            let (group, key) = (format!("g{}", index / 3), format!("k{}", index % 3));
            if index % 3 == 0 {
                text.extend(format!("[{group}]\n").bytes());
            }
            let is_sound = index != line || value.starts_with(b"7");
            text.extend([format!("{key} = ").as_bytes(), if index == line { value } else { b"7" }, b"\n"].concat());
            if is_sound {
                expected.entry(group).or_default().insert(key, 7);
            }
        }
        let path = write(folder.path(), "a.toml", &text);
        let mut stored = Stored::<Nested>::open(path.clone(), 1);
        prop_assert_eq!(stored.get(), &expected);
        prop_assert!(stored.take_notice().is_some());
        prop_assert_eq!(fs::read(path.with_extension("damaged-1.toml")).unwrap(), text);
    }

    /// Each step is a copy, and whether the file can be written then.
    #[test]
    fn no_change_is_lost_or_made_twice(steps in prop::collection::vec((0..3_usize, any::<bool>()), 1..10)) {
        let folder = tempdir().unwrap();
        let path = write(folder.path(), "a.toml", "format = 1");
        let open = || Stored::<Tallies>::open(path.clone(), 1);
        let mut copies = [open(), open(), open()];
        for &(copy, is_writable) in &steps {
            set_read_only(&path, !is_writable);
            copies[copy].change(|tallies| *tallies.counts.entry("wins".into()).or_default() += 1);
            copies[copy].poll(0.6);
        }
        set_read_only(&path, false);
        copies.iter_mut().for_each(|copy| copy.poll(2.0));
        prop_assert_eq!(open().get().counts["wins"] as usize, steps.len());
    }
}

#[cfg(unix)]
#[test]
fn a_write_keeps_the_owner_the_attributes_and_the_hard_links() {
    use std::os::unix::fs::{MetadataExt, chown};
    for has_link in [false, true] {
        let folder = tempdir().unwrap();
        let path = write(folder.path(), "a", "the old text");
        let link = folder.path().join("b");
        // Only root can give a file away, and not every file system has attributes.
        let _ = chown(&path, Some(1234), Some(1234));
        let _ = xattr::set(&path, "user.tag", b"mine");
        if has_link {
            fs::hard_link(&path, &link).unwrap();
        }
        let facts = || {
            let metadata = path.metadata().unwrap();
            (metadata.uid(), metadata.gid(), metadata.nlink(), xattr::get(&path, "user.tag").ok())
        };
        let before = facts();
        write_atomically(&path, b"new").unwrap();
        assert_eq!(facts(), before);
        assert_eq!(fs::read(if has_link { &link } else { &path }).unwrap(), b"new");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1 + usize::from(has_link));
    }
}

#[test]
fn a_write_clears_away_what_a_killed_one_left_but_not_what_another_is_writing() {
    let folder = tempdir().unwrap();
    let [stray, busy, other] =
        [".tama-abc.tmp", ".tama-def.tmp", "mine.tmp"].map(|name| write(folder.path(), name, ""));
    let lock = File::open(&busy).unwrap();
    lock.lock().unwrap();
    write_atomically(&folder.path().join("a"), b"new").unwrap();
    assert_eq!([stray, busy, other].map(|path| path.exists()), [false, true, true]);
}
