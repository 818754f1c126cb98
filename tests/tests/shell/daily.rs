//! The daily challenge, and its streak.

use std::fs;
use std::path::Path;

use tama_engine::input::{Event, Key};
use tama_engine::play::Pack;
use tama_engine::shell::Showing;
use tama_engine::sim::Simulation;
use tama_engine::system::Date;
use tama_engine::{Cartridge, vec2};
use tama_tests::{BREAKER, Player, UFO, assert_has, in_repository};
use tempfile::{TempDir, tempdir};

use crate::{has_notice, lose_until_a_screen, table, write};

fn on_its_screen(game: Cartridge, data: &Path, date: &str) -> Player {
    let mut player = Player::new(game, data);
    player.shell.set_date(date.parse().unwrap());
    player.click_on("Daily");
    player
}

/// Plays until the first level is over.
fn play(data: &Path, date: &str) -> Player {
    let mut player = on_its_screen(BREAKER, data, date);
    player.keys(&[Key::ENTER]);
    lose_until_a_screen(&mut player);
    player
}

fn with_the_samples() -> TempDir {
    let data = tempdir().unwrap();
    for file in ["daily.toml", "paces.toml"] {
        let sample = fs::read(in_repository("tests/data/format-2/medals").join(file)).unwrap();
        write(data.path(), &format!("breaker/{file}"), sample);
    }
    data
}

fn copied(player: &mut Player) -> String {
    let texts = player.host.canvas.texts();
    let button = texts.iter().find(|text| text.text == "Copy the result").unwrap().area.center();
    player.frame(&[Event::PointerMoved(button + vec2(1.0, 0.0)), Event::PointerMoved(button)]);
    player.frame(&[Event::key(Key::ENTER, true)]);
    player.host.copied().expect("a text").to_owned()
}

#[test]
fn dates_are_read_and_written_and_count_back_over_leap_days() {
    let date = |text: &str| text.parse::<Date>();
    assert_eq!(date("2028-03-01").unwrap().previous().unwrap().to_string(), "2028-02-29");
    assert_eq!(date("2027-1-1").unwrap().previous().unwrap().to_string(), "2026-12-31");
    assert_eq!(date("0000-01-01").unwrap().previous(), None);
    for wrong in
        ["2027-02-29", "2027-13-01", "27-01-05", "05.01.2027", "2027-01-05x", "", "-027-01-01"]
    {
        assert!(date(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn it_is_the_same_game_for_everybody_on_a_day_and_another_on_the_next() {
    for game in [BREAKER, UFO] {
        let hash = |date: &str, seed: u64, settings: &str| {
            let data = tempdir().unwrap();
            write(data.path(), "settings.toml", format!("format = 1\n{settings}"));
            let mut player = on_its_screen(game, data.path(), date);
            player.shell.set_seed(seed);
            player.keys(&[Key::ENTER]);
            player.wait(5.0);

            let date = date.parse().unwrap();
            let level = Pack::daily(game, date).unwrap().levels()[0].load(game).unwrap();
            let mut alone = Simulation::new(game, &level, Pack::daily_setup(date));
            alone.play(&mut tama_tests::idle, player.simulation().clock().ticks());
            assert_eq!(player.simulation().tally(), alone.tally());
            player.simulation().state_hash()
        };
        let today = hash("2027-01-05", 1, "");
        assert_eq!(hash("2027-01-05", 2, "difficulty = 'hard'"), today);
        assert_ne!(hash("2027-01-06", 1, ""), today);
    }
}

#[test]
fn a_try_adds_to_the_streak_and_gives_a_result_to_copy_and_leaves_the_other_records() {
    let data = with_the_samples();
    let mut player = play(data.path(), "2027-01-05");
    while player.shell.screen() != Showing::End {
        player.keys(&[Key::ENTER]);
        lose_until_a_screen(&mut player);
    }
    let score = tama_engine::play::Grouped(player.simulation().tally().score());
    let text = copied(&mut player);
    assert_has(
        &text,
        &["Block Breaker · 2027-01-05\n", "🟥", &format!("⬛ {score}\nTry 1 · 3 days in a row")],
    );
    assert!(!data.path().join("breaker/scores.toml").exists());
    assert!(!data.path().join("breaker/progress.toml").exists());

    // A try that is left at once counts, and takes nothing away.
    player.click_on("Try again");
    assert_eq!(player.simulation().tally().score(), 0);
    let mut player = on_its_screen(BREAKER, data.path(), "2027-01-05");
    assert_has(&player.reading(), &["Your best of 2 tries"]);
    assert_eq!(copied(&mut player), text);
}

#[test]
fn the_stored_samples_open_whole() {
    let data = with_the_samples();
    let mut player = on_its_screen(BREAKER, data.path(), "2027-01-04");
    assert!(!has_notice(&mut player));
    assert_eq!(
        copied(&mut player),
        "Block Breaker · 2027-01-04\n🟩🟨⬜🟥⬛ 20,400\nTry 2 · 2 players · 80% speed · 2 days in a row"
    );

    player.click_on("Back");
    player.click_on("New game");
    player.click_on("normal");
    player.wait(4.0);
    assert_has(&player.reading(), &["480\n"]);
}

#[test]
fn a_streak_lasts_through_the_next_day_and_through_a_wrong_clock() {
    let data = with_the_samples();
    let reading = |date| on_its_screen(BREAKER, data.path(), date).reading();
    assert_has(&reading("2027-01-06"), &["No streak yet", "Longest: 2 days"]);
    for wrong in ["1970-01-01", "9999-12-31"] {
        play(data.path(), wrong);
    }
    assert_has(&reading("2027-01-05"), &["2 days in a row"]);

    // A clock that was a day ahead leaves a gap, which that day's own challenge can still fill.
    play(data.path(), "2027-01-06");
    play(data.path(), "2027-01-05");
    assert_has(&reading("2027-01-06"), &["4 days in a row", "Longest: 4 days"]);
}

#[test]
fn a_damaged_file_loses_only_what_is_wrong() {
    for (good, bad) in [
        ("days.2027-01-01", "days.2027-01-41"),
        ("score = 900", "score = 'x'"),
        ("[\"lost\"]", "[\"lo"),
    ] {
        let data = with_the_samples();
        let path = data.path().join("breaker/daily.toml");
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(good, bad)).unwrap();
        let player = on_its_screen(BREAKER, data.path(), "2027-01-04");
        assert_has(&player.reading(), &["20,400", "2 days in a row"]);
        assert!(data.path().join("breaker/daily.damaged-1.toml").exists(), "{bad}");
    }
}

#[test]
fn a_result_that_cannot_be_written_is_saved_once_it_can() {
    let data = tempdir().unwrap();
    let in_the_way = write(data.path(), "breaker", "");
    let mut player = play(data.path(), "2027-01-05");
    fs::remove_file(in_the_way).unwrap();
    player.wait(2.0);
    let day = &table(data.path(), "breaker/daily.toml")["days"]["2027-01-05"];
    assert_eq!(day["tries"].as_integer(), Some(1));
    assert_eq!(day["best"]["levels"].as_array().unwrap().len(), 1);
}

#[test]
fn a_try_is_not_lost_to_practice_and_one_with_a_bot_does_not_count() {
    let data = with_the_samples();
    let mut player = Player::new(BREAKER, data.path());
    player.shell.set_date("2027-01-05".parse().unwrap());
    for words in ["Players", "Add a bot", "Done", "Daily"] {
        player.click_on(words);
    }
    assert_has(&player.reading(), &["does not count", "Novice bot", "Expert bot"]);
    player.keys(&[Key::ENTER]);
    lose_until_a_screen(&mut player);
    assert_eq!(player.shell.screen(), Showing::Results);
    assert!(!player.reading().contains("Practice mode"));
    assert!(table(data.path(), "breaker/daily.toml")["days"]["2027-01-05"].get("best").is_none());
}
