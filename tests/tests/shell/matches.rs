//! Levels in which sides play against each other.

use std::path::{Path, PathBuf};

use tama_engine::game::Standings;
use tama_engine::gfx::Color;
use tama_engine::input::Key;
use tama_engine::shell::Showing;
use tama_engine::sim::Difficulty;
use tama_engine::{Vec2, uvec2, vec2};
use tama_tests::Player;
use tempfile::tempdir;

use crate::games::duel::duel;
use crate::{choose, entries, picture, table, write};

const PLAYERS_BUTTON: Vec2 = vec2(1100.0, 675.0);
const WIN: &[Key] = &[Key::SPACE, Key::SPACE];
const LOSE: &[Key] = &[Key::LEFT, Key::LEFT];

fn write_levels(folder: &Path, pack: &str, names: &[&str]) -> PathBuf {
    for (index, name) in names.iter().enumerate() {
        let text = format!("format = 1\ngame = 'duel'\nname = '{name}'\nentities = []");
        write(folder, &format!("{pack}/{index}.toml"), text);
    }
    folder.join(pack)
}

/// The game has two arenas and no campaign, so "Versus" is its first button.
fn at_title(folder: &Path) -> Player {
    write_levels(folder, "assets/versus", &["Arena A", "Arena B"]);
    Player::new(duel(folder).cartridge(), folder)
}

fn in_first_arena(folder: &Path) -> Player {
    let mut player = at_title(folder);
    player.keys(&[Key::ENTER, Key::ENTER]);
    player
}

/// In the second level of a pack, with 100 points and four lives.
fn in_second_level(folder: &Path, names: &[&str]) -> Player {
    let pack = write_levels(folder, "pack", names);
    let mut player = Player::in_level(duel(folder).cartridge(), folder, &pack);
    player.keys(&[Key::SPACE]);
    player.wait_for(Showing::Results);
    player.keys(&[Key::ENTER]);
    player
}

fn end_match(player: &mut Player, keys: &[Key]) {
    player.keys(keys);
    player.wait_for(Showing::MatchEnd);
}

fn bookmarks(folder: &Path) -> Vec<toml::Value> {
    let progress = table(folder, "duel/progress.toml");
    progress.get("bookmarks").map_or(Vec::new(), |all| all.as_array().unwrap().clone())
}

fn score_and_lives(player: &Player) -> (u64, u32) {
    let tally = player.simulation().tally();
    (tally.score(), tally.lives())
}

#[test]
fn standings_name_their_sides_and_leave_out_those_with_no_seat() {
    assert_eq!(Standings::new(&[5, 3]).to_string(), "5 : 3");
    assert_eq!(Standings::new(&[1, 1, 2, 0, 9]).leader(), Some(2));
    assert_eq!(Standings::new(&[2, 1, 2]).leader(), None);
    assert_eq!(Standings::new(&[]).leader(), None);
    assert_eq!(Standings::name_of(1, 2).to_string(), "Player 2");
    assert_eq!(Standings::name_of(1, 1).to_string(), "Computer");
}

#[test]
fn versus_asks_for_a_difficulty_and_lets_a_second_player_join() {
    let folder = tempdir().unwrap();
    let mut player = at_title(folder.path());
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Versus);
    player.click(PLAYERS_BUTTON);
    player.keys(&[Key::LEFT_SHIFT, Key::RIGHT_SHIFT, Key::ESCAPE]);
    assert_eq!(player.shell.screen(), Showing::Versus);
    choose(&mut player, 1);
    assert_eq!((player.level_name(), player.simulation().players()), ("Arena A", 2));
    assert_eq!(player.simulation().next_start().setup.difficulty, Difficulty::Hard);
}

#[test]
fn arenas_go_round_whoever_wins_and_leave_no_records() {
    let folder = tempdir().unwrap();
    let mut player = in_first_arena(folder.path());
    for (keys, row, next) in [(WIN, 0, "Arena A"), (LOSE, 1, "Arena B"), (WIN, 1, "Arena A")] {
        end_match(&mut player, keys);
        choose(&mut player, row);
        assert_eq!((player.shell.screen(), player.level_name()), (Showing::Play, next));
        assert_eq!(player.simulation().standings(), Some(Standings::new(&[0, 0])));
        assert_eq!(score_and_lives(&player), (0, 5));
    }
    for next in ["Arena B", "Arena A"] {
        player.keys(&[Key::SPACE, Key::ESCAPE, Key::UP, Key::UP, Key::ENTER]);
        assert_eq!((player.shell.screen(), player.level_name()), (Showing::Play, next));
    }
    end_match(&mut player, &[Key::DOWN]);
    choose(&mut player, 2);
    assert_eq!(player.shell.screen(), Showing::Title);
    for file in ["duel/progress.toml", "duel/scores.toml"] {
        assert!(!folder.path().join(file).exists(), "{file}");
    }
}

#[test]
fn a_users_pack_of_matches_goes_round_too_and_has_no_interludes() {
    let folder = tempdir().unwrap();
    let pack = write_levels(folder.path(), "pack", &["Arena C", "Arena D"]);
    let game = duel(folder.path()).interludes().cartridge();
    let mut player = Player::in_level(game, folder.path(), &pack);
    for next in ["Arena D", "Arena C"] {
        end_match(&mut player, WIN);
        choose(&mut player, 1);
        assert_eq!(player.level_name(), next);
    }
}

#[test]
fn the_left_panel_has_each_side_in_its_colour_only_in_a_match() {
    let folder = tempdir().unwrap();
    let mut player = in_second_level(folder.path(), &["First", "Arena", "Last"]);
    let second_side = player.host.canvas.theme().seat_color(1);
    let has_color = |player: &mut Player, color: Color| {
        let picture = picture(player);
        (24..168).any(|x| (240..320).any(|y| picture.pixel(uvec2(x, y)) == color))
    };
    assert!(has_color(&mut player, second_side));
    end_match(&mut player, WIN);
    choose(&mut player, 1);
    assert!(!has_color(&mut player, second_side));
}

#[test]
fn a_match_in_an_ordinary_pack_leaves_the_game_as_it_was() {
    for keys in [WIN, LOSE] {
        let folder = tempdir().unwrap();
        let mut player = in_second_level(folder.path(), &["First", "Arena", "Last"]);
        let before = bookmarks(folder.path()).remove(0);
        player.keys(&[Key::SPACE]);
        assert_eq!(bookmarks(folder.path())[0], before);
        player.keys(&[Key::ESCAPE]);
        choose(&mut player, 1);
        assert_eq!(score_and_lives(&player), (100, 4), "after a restart");

        end_match(&mut player, keys);
        let after = bookmarks(folder.path()).remove(0);
        assert_eq!((&after["score"], &after["lives"]), (&before["score"], &before["lives"]));
        assert_eq!(after["number"].as_integer(), Some(3));
        choose(&mut player, 1);
        assert_eq!((player.level_name(), score_and_lives(&player)), ("Last", (100, 4)));
    }
}

#[test]
fn a_game_whose_match_had_a_guest_and_was_left_is_ranked_as_any_other() {
    let tables_after = |names: &[&str], play_second_level: fn(&mut Player)| {
        let folder = tempdir().unwrap();
        let mut player = in_second_level(folder.path(), names);
        play_second_level(&mut player);
        player.keys(&[Key::SPACE]);
        player.wait_for(Showing::Results);
        let mut scores = table(folder.path(), "duel/scores.toml");
        scores["tables"][0].as_table_mut().unwrap().remove("pack");
        scores
    };
    let warp = |player: &mut Player| player.keys(&[Key::ESCAPE, Key::UP, Key::UP, Key::ENTER]);
    let play_with_guest = |player: &mut Player| {
        player.keys(&[Key::ESCAPE]);
        choose(player, 2);
        player.keys(&[Key::LEFT_SHIFT, Key::RIGHT_SHIFT, Key::ESCAPE, Key::UP, Key::ENTER]);
        assert_eq!(player.simulation().players(), 2);
        player.keys(&[Key::ESCAPE]);
        choose(player, 2);
        player.keys(&[Key::RIGHT_SHIFT, Key::ESCAPE]);
        choose(player, 3);
    };
    assert_eq!(
        tables_after(&["First", "Arena", "Last"], play_with_guest),
        tables_after(&["First", "Second", "Last"], warp)
    );
}

#[test]
fn a_game_whose_last_level_is_a_match_ends_with_the_score_that_it_had() {
    let folder = tempdir().unwrap();
    let mut player = in_second_level(folder.path(), &["First", "Arena"]);
    player.keys(&[Key::SPACE]);
    end_match(&mut player, LOSE);
    assert_eq!(bookmarks(folder.path()).len(), 1);
    choose(&mut player, 1);
    assert_eq!(player.shell.screen(), Showing::End);
    assert_eq!(entries(folder.path(), "duel")[0]["score"].as_integer(), Some(100));
    assert!(bookmarks(folder.path()).is_empty());
}

#[test]
fn the_picker_lists_the_arenas() {
    let folder = tempdir().unwrap();
    let mut player = at_title(folder.path());
    choose(&mut player, 2);
    assert_eq!(player.shell.screen(), Showing::Levels);
    player.keys(&[Key::RIGHT, Key::ENTER]);
    assert_eq!(player.level_name(), "Arena B");
}

#[test]
fn arenas_are_reloaded_as_they_are_added_and_changed() {
    let folder = tempdir().unwrap();
    write(folder.path(), "assets/.keep", "");
    let file = std::fs::File::options().write(true).open(folder.path().join("assets/.keep"));
    file.unwrap().set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    let mut player = Player::new(duel(folder.path()).cartridge(), folder.path());
    write_levels(folder.path(), "assets/versus", &["Arena A"]);
    player.wait(0.5);
    player.keys(&[Key::ENTER, Key::ENTER]);
    end_match(&mut player, WIN);

    write_levels(folder.path(), "assets/versus", &["Arena mended"]);
    player.wait(0.5);
    assert_eq!((player.shell.screen(), player.level_name()), (Showing::Play, "Arena mended"));
}
