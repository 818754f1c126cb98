//! Medals, hidden bosses, the race against one's best, and the rivals in the high scores.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tama_engine::input::{Event, Key};
use tama_engine::play::{Grouped, par};
use tama_engine::shell::Showing;
use tama_engine::sim::{Difficulty, Skill};
use tama_engine::system::threads::block_on;
use tama_tests::{
    BREAKER, Player, UFO, assert_has, campaign, in_repository, level_text, median_rival,
};
use tempfile::tempdir;

use crate::{entries, has_notice, quick_win, table, write};

const QUICK: &str = "{ kind = 'block', x = 320, y = 100 }, { kind = 'ball', x = 320, y = 180 }";

fn with_par(folder: &Path, entities: &str, par: u32) -> PathBuf {
    write(folder, "a.toml", level_text(BREAKER, entities, &format!("[settings]\npar = {par}")))
}

/// The record of the only level that has one.
fn record(data: &Path) -> toml::Table {
    let progress = table(data, "breaker/progress.toml");
    let pack = progress["packs"].as_table().unwrap().values().next().unwrap();
    pack["levels"].as_table().unwrap().values().next().unwrap().as_table().unwrap().clone()
}

/// Whether it has the medals for no life lost and for par.
fn medals(data: &Path) -> [bool; 2] {
    ["flawless", "made_par"].map(|key| record(data).contains_key(key))
}

fn win(data: &Path, level: &Path) -> Player {
    let mut player = Player::in_level(BREAKER, data, level);
    player.wait_for(Showing::Results);
    player
}

#[test]
fn par_takes_just_its_points_and_stays_earned_when_the_designer_raises_it() {
    let data = tempdir().unwrap();
    let data = data.path();
    let player = win(data, &with_par(data, QUICK, 999_999));
    assert_has(&player.reading(), &["999,999 points"]);
    assert_eq!(medals(data), [true, false]);

    let points = player.simulation().tally().score() as u32;
    win(data, &with_par(data, QUICK, points + 1));
    assert_eq!(medals(data), [true, false]);
    win(data, &with_par(data, QUICK, points));
    assert_eq!(medals(data), [true, true]);
    win(data, &with_par(data, QUICK, 999_999));
    assert_eq!(medals(data), [true, true]);
}

#[test]
fn a_lost_life_or_a_bots_help_or_a_lower_speed_costs_its_medal() {
    let data = tempdir().unwrap();
    // The first ball falls past the paddle, and the second is served at the block.
    let entities = "{ kind = 'block', x = 320, y = 100, w = 500 }, \
                    { kind = 'ball', x = 30, y = 300 }, { kind = 'steel', x = 30, y = 250, w = 60 }";
    let mut player = Player::in_level(BREAKER, data.path(), &with_par(data.path(), entities, 1));
    player.wait(4.0);
    assert_eq!(player.simulation().tally().lives(), 2);
    player.keys(&[Key::SPACE]);
    player.wait_for(Showing::Results);
    assert_eq!(medals(data.path()), [false, true]);

    let data = tempdir().unwrap();
    write(data.path(), "breaker/settings.toml", "format = 2\ngame_speed = 50");
    win(data.path(), &with_par(data.path(), QUICK, 1));
    assert_eq!(medals(data.path()), [true, false]);

    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.click_on("Players");
    player.click_on("Add a bot");
    player.shell.play(&with_par(data.path(), QUICK, 1)).unwrap();
    player.wait_for(Showing::Results);
    assert_eq!(medals(data.path()), [false, false]);
}

#[test]
fn the_bots_find_the_par_of_a_level_that_states_none_and_again_when_it_changes() {
    let data = tempdir().unwrap();
    let path = quick_win(data.path(), "a.toml", "Test");
    let player = win(data.path(), &path);
    let found = block_on(par::measure(BREAKER, player.simulation().level())).unwrap();
    assert_eq!(record(data.path())["par"].as_integer(), Some(found as i64));
    assert_has(&player.reading(), &[&format!("{} points", Grouped(found))]);
    assert_eq!(medals(data.path()), [true, true]);

    let richer = fs::read_to_string(&path).unwrap().replace("y = 100", "y = 100, hits = 3");
    fs::write(&path, richer).unwrap();
    win(data.path(), &path);
    assert!(record(data.path())["par"].as_integer() > Some(found as i64));
}

#[test]
fn each_shipped_level_has_a_par_and_the_first_has_that_of_todays_bots() {
    for game in [BREAKER, UFO] {
        let levels = campaign(game);
        assert!(levels.iter().all(|level| par::of(level).is_some()));
        let first = Arc::new(levels[0].clone());
        assert_eq!(
            par::of(&first),
            block_on(par::measure(game, &first)),
            "run `test-balance pars`"
        );
    }
}

#[test]
fn stored_medals_show_on_the_title_screen_and_a_win_of_the_first_release_counts() {
    let data = tempdir().unwrap();
    let copy = |sample: &str| {
        write(data.path(), "breaker/progress.toml", fs::read(in_repository(sample)).unwrap());
        Player::new(BREAKER, data.path())
    };
    let mut player = copy("tests/data/format-2/medals/progress.toml");
    assert_has(&player.reading(), &["\n3/30\n", "\n2/30\n", "\n1/30\n"]);
    assert!(!has_notice(&mut player));

    let old = table(&in_repository("tests/data/format-1"), "breaker/progress.toml");
    let won = old["best"]["campaign"].as_table().unwrap().len();
    assert_has(
        &copy("tests/data/format-1/breaker/progress.toml").reading(),
        &[&format!("\n{won}/30\n")],
    );
}

fn in_campaign_picker(data: &Path) -> Player {
    let mut player = Player::new(UFO, data);
    player.click_on("Levels");
    player
}

#[test]
fn a_boss_is_hidden_until_it_is_reached_or_every_level_is_opened() {
    let data = tempdir().unwrap();
    let mut player = in_campaign_picker(data.path());
    let hidden = |player: &Player| player.reading().matches("A boss waits here").count();
    assert_eq!(hidden(&player), 6);
    assert!(!player.reading().contains("Mothership"));
    player.click_on("A boss waits here");
    assert_eq!(player.shell.screen(), Showing::Levels);
    assert_has(&player.reading(), &["Open every level"]);

    player.send(&[Event::Text("hive".into())]);
    assert_has(&player.reading(), &["No title has that"]);
    player.keys(&[Key::ESCAPE]);

    // Skipping the level before reaches it.
    player.click_on("Armada");
    player.keys(&[Key::ESCAPE]);
    player.wait(0.3);
    player.click_on("Skip level");
    let mut player = in_campaign_picker(data.path());
    assert_eq!(hidden(&player), 5);
    assert_has(&player.reading(), &["The Overmind"]);

    player.click_on("Back");
    player.click_on("Options");
    player.click_on("Open every level");
    assert_eq!(hidden(&in_campaign_picker(data.path())), 0);
}

#[test]
fn the_demo_never_shows_a_boss() {
    let data = tempdir().unwrap();
    let mut player = Player::new(UFO, data.path());
    let mut shown = std::collections::BTreeSet::new();
    for _ in 0..60 {
        player.host.step(&mut player.shell, &[], 30.0);
        shown.insert(player.shell.demo().unwrap().level().name().to_owned());
    }
    let harmless =
        campaign(UFO).into_iter().filter(|level| !tama_engine::level::boss::is_in(level));
    assert_eq!(shown, harmless.map(|level| level.name().to_owned()).collect());
}

#[test]
fn play_shows_the_lead_over_the_best_win() {
    let data = tempdir().unwrap();
    let entities = format!(
        "{QUICK}, {{ kind = 'block', x = 320, y = 60, hits = 9 }}, {{ kind = 'steel', x = 320, y = 260, w = 640 }}"
    );
    let level = with_par(data.path(), &entities, 1);
    win(data.path(), &level);
    let paces = table(data.path(), "breaker/paces.toml");
    let first_step = paces["bests"][0]["pace"]["steps"][0].as_integer().unwrap();
    assert!(first_step > 0);

    for (steps, shown) in [(first_step + 1234, "1,234"), (first_step - 7, "7")] {
        let mut changed = paces.clone();
        changed["bests"][0]["pace"]["steps"][0] = steps.into();
        write(data.path(), "breaker/paces.toml", changed.to_string());
        let mut player = Player::in_level(BREAKER, data.path(), &level);
        player.wait(2.5);
        let sign = if steps > first_step { "-" } else { "+" };
        assert_has(&player.reading(), &[&format!("\n{sign}{shown}\n")]);
    }
}

#[test]
fn a_new_table_has_the_bots_and_a_score_joins_them_with_its_date() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.click_on("High scores");
    let novice = median_rival(BREAKER, "campaign", Difficulty::Normal, 1, Skill::Novice);
    let line = format!("Novice bot\nlevel {}\n{}\n", novice.level, Grouped(novice.score));
    assert_has(&player.reading(), &["Expert bot", "Average bot", &line]);

    // The bots play any other pack when its table is opened.
    player.shell.set_date("2027-01-05".parse().unwrap());
    player.shell.play(&quick_win(data.path(), "a.toml", "Test")).unwrap();
    player.wait_for(Showing::Results);
    player.click_on("Finish");
    player.wait(0.5);
    player.click_on("Enter your name");
    player.click_on("Done");
    assert_has(&player.reading(), &["2027-01-05", "Novice bot", "Expert bot"]);
    let stored = entries(data.path(), "breaker");
    assert_eq!(stored.len(), 1);
    assert_eq!(stored[0]["date"].as_str(), Some("2027-01-05"));
}

#[test]
fn ten_scores_push_the_bots_out_however_low_they_are() {
    let data = tempdir().unwrap();
    let scores = |count: u32| {
        let entries: String = (1..=count).map(|score| format!("{{ score = {score} }},")).collect();
        let text = format!("format = 2\n[[tables]]\npack = 'campaign'\nentries = [{entries}]");
        write(data.path(), "breaker/scores.toml", text);
        let mut player = Player::new(BREAKER, data.path());
        player.click_on("High scores");
        player.reading()
    };
    assert_eq!(scores(9).matches(" bot").count(), 1);
    assert_has(&scores(9), &["Expert bot"]);
    assert!(!scores(10).contains(" bot"));
}

#[test]
fn help_explains_bosses_once_one_has_been_reached() {
    let data = tempdir().unwrap();
    let help = || {
        let mut player = Player::new(BREAKER, data.path());
        player.click_on("How to play");
        let page = |_| {
            player.keys(&[Key::PAGE_DOWN]);
            player.reading()
        };
        (0..5).map(page).collect::<String>()
    };
    assert!(!help().contains("Weak point"));
    let sample = fs::read(in_repository("tests/data/format-2/medals/progress.toml")).unwrap();
    write(data.path(), "breaker/progress.toml", sample);
    assert_has(&help(), &["Weak point"]);
}
