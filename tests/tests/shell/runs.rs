//! Games under way: none erases another, lost lives stay lost, and practice is ranked apart.

use std::fs;
use std::path::{Path, PathBuf};

use tama_engine::input::{Event, Key};
use tama_engine::shell::Showing;
use tama_tests::{BREAKER, Player, UFO, assert_has, in_repository, level_text};
use tempfile::tempdir;

use crate::{LEVELS, choose, endless_rally, entries, has_notice, quick_win, table, write};

/// A pack whose first level wins itself, and whose second, "NAME 2", goes on for ever.
pub(crate) fn pack(folder: &Path, name: &str) -> PathBuf {
    quick_win(folder, &format!("{name}/001.toml"), &format!("{name} 1"));
    let rally = fs::read_to_string(endless_rally(folder)).unwrap();
    write(folder, &format!("{name}/002.toml"), rally.replace("Test", &format!("{name} 2")));
    folder.join(name)
}

/// Returns the score.
pub(crate) fn win_first_level(data: &Path, pack: &Path) -> u64 {
    let mut player = Player::in_level(BREAKER, data, pack);
    player.wait_for(Showing::Results);
    player.simulation().tally().score()
}

/// The game that this row of the title screen continues, in a program that has just started.
pub(crate) fn continued(game: tama_engine::Cartridge, data: &Path, row: usize) -> Player {
    let mut player = Player::new(game, data);
    choose(&mut player, row);
    assert_eq!(player.shell.screen(), Showing::Play);
    player
}

/// From the pause menu.
fn leave_level(player: &mut Player) {
    player.keys(&[Key::ESCAPE, Key::UP, Key::UP, Key::ENTER]);
}

const CAMPAIGN_UNDER_WAY: &str = "format = 1\n[bookmark]\npack = 'campaign'\nlevel = '03-side-door.toml'\n\
                                  difficulty = 'normal'\nscore = 21300\nlives = 2\nseed = 0";

#[test]
fn winning_in_other_packs_leaves_the_campaign_and_each_of_them_to_continue() {
    let data = tempdir().unwrap();
    write(data.path(), "breaker/progress.toml", CAMPAIGN_UNDER_WAY);
    win_first_level(data.path(), &pack(data.path(), "Red"));
    let player = continued(BREAKER, data.path(), 1);
    assert_eq!((player.level_name(), player.simulation().tally().score()), ("Side Door", 21_300));
    drop(player);

    // With more than two, the others are on a page of their own.
    win_first_level(data.path(), &pack(data.path(), "Blue"));
    for name in ["Red 2", "Side Door", "Blue 2"] {
        let mut player = Player::new(BREAKER, data.path());
        choose(&mut player, 1);
        choose(&mut player, 2);
        assert_eq!(player.level_name(), name);
    }
}

#[test]
fn starting_endless_leaves_the_campaign_to_continue() {
    let data = tempdir().unwrap();
    Player::new(UFO, data.path()).keys(&[Key::ENTER, Key::ENTER]);
    Player::new(UFO, data.path()).keys(&[Key::DOWN, Key::DOWN, Key::ENTER, Key::ENTER]);
    assert_ne!(continued(UFO, data.path(), 0).level_name(), "First Contact");
    assert_eq!(continued(UFO, data.path(), 1).level_name(), "First Contact");
}

#[test]
fn playing_a_pack_again_from_its_start_leaves_the_game_under_way_in_it() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), "Red");
    quick_win(data.path(), "Red/000.toml", "Red 0");
    let mut player = Player::in_level(BREAKER, data.path(), &pack);
    for _ in 0..2 {
        player.wait_for(Showing::Results);
        player.keys(&[Key::ENTER]);
    }
    drop(player);
    win_first_level(data.path(), &pack);
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 1");
    assert_eq!(continued(BREAKER, data.path(), 1).level_name(), "Red 2");
}

#[test]
fn a_game_that_a_new_one_replaces_is_ranked() {
    let data = tempdir().unwrap();
    write(data.path(), "breaker/progress.toml", CAMPAIGN_UNDER_WAY);
    Player::new(BREAKER, data.path()).keys(&[Key::DOWN, Key::ENTER, Key::ENTER]);
    assert_eq!(entries(data.path(), "breaker")[0]["score"].as_integer(), Some(21_300));
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "First Wall");
}

#[test]
fn lost_lives_stay_lost_through_a_restart_a_reload_and_a_quit() {
    let data = tempdir().unwrap();
    let deadly =
        fs::read_to_string(in_repository("tests/data/faults/restart-refills-lives.toml")).unwrap();
    write(data.path(), "pack/1.toml", level_text(UFO, "", ""));
    write(data.path(), "pack/2.toml", &deadly);
    let mut player = Player::in_level(UFO, data.path(), &data.path().join("pack"));
    player.wait(4.5);
    assert_eq!(player.simulation().tally().outcome(), None);
    let lose_a_life = |player: &mut Player| {
        let lives = player.simulation().tally().lives();
        assert!(
            (0..3600).any(|_| (player.frame(&[]), player.simulation().tally().lives()).1 < lives)
        );
    };
    let is_fresh_with = |player: &Player, lives| {
        player.simulation().clock().seconds() < 0.5 && player.simulation().tally().lives() == lives
    };

    lose_a_life(&mut player);
    player.keys(&[Key::ESCAPE, Key::DOWN, Key::ENTER]);
    assert!(is_fresh_with(&player, 2));
    player.wait(0.3);
    write(data.path(), "pack/2.toml", deadly + "# touched");
    player.wait(0.3);
    assert!(is_fresh_with(&player, 2));
    lose_a_life(&mut player);
    // With no chance to save, as when the power goes.
    std::mem::forget(player);
    assert!(is_fresh_with(&continued(UFO, data.path(), 0), 1));
}

#[test]
fn a_slowed_or_late_start_is_ranked_apart_and_marked() {
    let data = tempdir().unwrap();
    quick_win(data.path(), "breaker/levels/1.toml", "Zebra");
    quick_win(data.path(), "breaker/levels/2.toml", "Yak");
    let play_to_the_end = |search: &str, levels| {
        let mut player = Player::new(BREAKER, data.path());
        choose(&mut player, LEVELS);
        player.send(&[Event::Text(search.into())]);
        for _ in 0..levels {
            player.keys(&[Key::ENTER]);
            player.wait_for(Showing::Results);
        }
    };
    play_to_the_end("Zebra", 2);
    write(data.path(), "settings.toml", "format = 1\ngame_speed = 50");
    play_to_the_end("Yak", 1);

    let tables = table(data.path(), "breaker/scores.toml")["tables"].clone();
    assert_eq!(tables[0]["entries"].as_array().unwrap().len(), 1);
    assert_eq!(tables[0].get("practice"), None);
    assert_eq!(tables[1]["practice"].as_bool(), Some(true));
    let marks = &tables[1]["entries"][0]["practice"];
    assert_eq!([&marks["from"], &marks["speed"]].map(toml::Value::as_integer), [Some(2), Some(50)]);
}

#[test]
fn the_table_of_games_that_are_ranked_apart_is_named_as_such() {
    let data = tempdir().unwrap();
    let entries = "[{ score = 77, practice = { speed = 90 } }]";
    let text =
        format!("format = 2\n[[tables]]\npack = 'campaign'\npractice = true\nentries = {entries}");
    write(data.path(), "breaker/scores.toml", text);
    let mut player = Player::new(BREAKER, data.path());
    player.click_on("High scores");
    assert!(!player.reading().contains("apart"));
    player.keys(&[Key::PAGE_DOWN]);
    assert_has(&player.reading(), &["Campaign, apart", "90% speed"]);
}

#[test]
fn a_skip_is_said_to_cost_the_ranking_only_while_the_game_has_it() {
    for (speed, note) in [(100, "is ranked apart"), (90, "Skipping leaves this level unwon")] {
        let data = tempdir().unwrap();
        write(data.path(), "settings.toml", format!("format = 1\ngame_speed = {speed}"));
        let set = in_repository("tests/data/faults/SealedSet");
        let mut player = Player::in_level(BREAKER, data.path(), &set);
        player.wait(1.0);
        player.keys(&[Key::ESCAPE]);
        assert_has(&player.reading(), &[note]);
    }
}

#[test]
fn any_level_can_be_skipped_as_practice_and_the_last_one_ends_the_game() {
    let data = tempdir().unwrap();
    let mut player =
        Player::in_level(BREAKER, data.path(), &in_repository("tests/data/faults/SealedSet"));
    leave_level(&mut player);
    assert_eq!(player.level_name(), "Open");

    let mut player = Player::in_level(BREAKER, data.path(), &pack(data.path(), "Red"));
    player.wait_for(Showing::Results);
    player.keys(&[Key::ENTER]);
    leave_level(&mut player);
    assert_eq!(player.shell.screen(), Showing::End);
    assert_eq!(entries(data.path(), "breaker")[0]["practice"]["skipped"].as_integer(), Some(1));
}

#[test]
fn a_warp_keeps_the_score_and_the_game_ranked() {
    let data = tempdir().unwrap();
    // The ball blows up four blocks, and cannot get at the fifth.
    let mostly_done = "{ kind = 'explosive', x = 320, y = 100 }, { kind = 'block', x = 280, y = 100 }, \
                       { kind = 'block', x = 360, y = 100 }, { kind = 'block', x = 320, y = 80 }, \
                       { kind = 'ball', x = 320, y = 160 }, { kind = 'steel', x = 320, y = 200, w = 640 }, \
                       { kind = 'block', x = 60, y = 300 }";
    write(data.path(), "pack/1.toml", level_text(BREAKER, mostly_done, ""));
    quick_win(data.path(), "pack/2.toml", "Two");
    let mut player = Player::in_level(BREAKER, data.path(), &data.path().join("pack"));
    player.wait(1.5);
    let score = player.simulation().tally().score();
    leave_level(&mut player);
    assert!(
        player.level_name() == "Two" && score > 0 && player.simulation().tally().score() == score
    );
    player.wait_for(Showing::Results);
    assert_eq!(entries(data.path(), "breaker")[0].get("practice"), None);
}

#[test]
fn a_copy_that_was_running_all_along_spares_a_game_that_another_has_saved() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), "Red");
    let mut player = Player::new(BREAKER, data.path());
    win_first_level(data.path(), &pack);
    player.shell.play(&pack).unwrap();
    player.wait_for(Showing::Results);
    let progress = table(data.path(), "breaker/progress.toml");
    assert_eq!(progress["bookmarks"].as_array().unwrap().len(), 2);
}

#[test]
fn a_game_that_this_copy_could_not_see_is_never_saved_over() {
    let data = tempdir().unwrap();
    let progress = data.path().join("breaker/progress.toml");
    fs::create_dir_all(&progress).unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.keys(&[Key::ENTER, Key::ENTER]);
    fs::remove_dir(&progress).unwrap();
    fs::write(&progress, CAMPAIGN_UNDER_WAY).unwrap();
    player.wait(2.0);
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "First Wall");
    assert_eq!(continued(BREAKER, data.path(), 1).level_name(), "Side Door");
}

#[test]
fn a_game_that_another_copy_has_taken_further_stays() {
    let data = tempdir().unwrap();
    (1..=5).for_each(|number| {
        _ = quick_win(data.path(), &format!("pack/{number}.toml"), &format!("L{number}"))
    });
    win_first_level(data.path(), &data.path().join("pack"));
    let mut behind = continued(BREAKER, data.path(), 0);
    let mut ahead = continued(BREAKER, data.path(), 0);
    for _ in 0..2 {
        ahead.wait_for(Showing::Results);
        ahead.keys(&[Key::ENTER]);
    }
    behind.wait_for(Showing::Results);
    assert_eq!(continued(BREAKER, data.path(), 1).level_name(), "L4");
}

#[test]
fn a_replaced_game_stays_saved_until_its_score_is_and_the_title_warns_of_that() {
    let data = tempdir().unwrap();
    write(data.path(), "breaker/progress.toml", CAMPAIGN_UNDER_WAY);
    fs::create_dir(data.path().join("breaker/scores.toml")).unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.keys(&[Key::DOWN, Key::ENTER, Key::ENTER, Key::ESCAPE, Key::UP, Key::ENTER]);
    player.wait(12.0);
    assert!(player.shell.screen() == Showing::Title && has_notice(&mut player));
    drop(player);
    assert_eq!(continued(BREAKER, data.path(), 1).level_name(), "Side Door");
}

#[test]
fn a_saved_level_that_has_gone_is_told_of_and_never_replaced_by_an_earlier_one() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), "Red");
    win_first_level(data.path(), &pack);
    fs::rename(pack.join("002.toml"), data.path().join("aside.toml")).unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Problem);
    fs::rename(data.path().join("aside.toml"), pack.join("000.toml")).unwrap();
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 2");

    quick_win(data.path(), "Red/000.toml", "Another");
    assert!(has_notice(&mut continued(BREAKER, data.path(), 0)));
}

#[test]
fn skipping_a_level_that_does_not_load_is_practice_too() {
    let data = tempdir().unwrap();
    write(data.path(), "pack/1.toml", "oops");
    quick_win(data.path(), "pack/2.toml", "Two");
    let mut player = Player::in_level(BREAKER, data.path(), &data.path().join("pack"));
    player.keys(&[Key::ENTER]);
    player.wait_for(Showing::Results);
    assert_eq!(entries(data.path(), "breaker")[0]["practice"]["skipped"].as_integer(), Some(1));
}
