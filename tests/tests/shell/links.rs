//! A level that comes in a link.

use std::path::Path;
use std::sync::mpsc;

use tama_engine::Cartridge;
use tama_engine::input::Key;
use tama_engine::play::LevelLink;
use tama_engine::shell::Showing;
use tama_tests::{BREAKER, Player, UFO, assert_has, level};
use tempfile::tempdir;

use crate::table;

const EDIT: &str = "Edit this level";

/// To a level that wins itself.
fn link(block_y: u32) -> LevelLink {
    let entities = format!(
        "{{ kind = 'block', x = 320, y = {block_y} }}, {{ kind = 'ball', x = 320, y = 300 }}"
    );
    LevelLink::new(&level(BREAKER, &entities, "")).unwrap()
}

fn opening(game: Cartridge, data: &Path, link: LevelLink) -> Player {
    let mut player = Player::new(game, data);
    player.shell.play_link(link);
    player.wait(0.1);
    player
}

#[test]
fn it_plays_at_once_and_each_of_its_menus_leads_to_the_editor() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    let (sender, edited) = mpsc::channel();
    player.shell.on_edit(move |link| sender.send(link.clone()).unwrap());
    player.shell.play_link(link(100));
    player.wait(0.05);
    assert_eq!(player.shell.screen(), Showing::Play);
    assert_has(&player.reading(), &["shared \"Test\" with you. To edit it, pause"]);

    player.keys(&[Key::ESCAPE]);
    for (screen, way_on) in
        [(Showing::Pause, "Resume"), (Showing::Results, "Finish"), (Showing::End, "Quit to title")]
    {
        player.wait_for(screen);
        player.click_on(EDIT);
        assert_eq!(Vec::from_iter(edited.try_iter()), [link(100)], "{screen:?}");
        player.click_on(way_on);
    }

    player.shell.play(&crate::quick_win(data.path(), "a.toml", "A")).unwrap();
    player.wait_for(Showing::Results);
    assert!(!player.reading().contains(EDIT));
}

#[test]
fn with_no_editor_none_is_offered() {
    let data = tempdir().unwrap();
    let mut player = opening(BREAKER, data.path(), link(100));
    player.wait_for(Showing::Results);
    assert!(!player.reading().to_lowercase().contains("edit"));
}

#[test]
fn a_bad_link_says_why_and_leads_to_the_title() {
    let address = link(100).address("");
    let found = |text: &str| LevelLink::find(text).unwrap();
    for (game, link, reason) in [
        (BREAKER, found(&address[..60]), "The end of this link is missing"),
        (BREAKER, found(&address.to_lowercase()), "This link is damaged"),
        (BREAKER, found("#level=2abc"), "a newer version"),
        (UFO, link(100), "for the game \"breaker\""),
    ] {
        let data = tempdir().unwrap();
        let mut player = opening(game, data.path(), link);
        player.wait_for(Showing::Problem);
        assert_has(&player.reading(), &["This link cannot be opened", reason]);
        player.keys(&[Key::ENTER]);
        assert_eq!(player.shell.screen(), Showing::Title);
    }
}

#[test]
fn each_link_has_its_own_scores_though_their_names_are_the_same() {
    let data = tempdir().unwrap();
    for block_y in [100, 120, 100] {
        opening(BREAKER, data.path(), link(block_y)).wait_for(Showing::Results);
    }
    let scores = table(data.path(), "breaker/scores.toml");
    assert_eq!(scores["tables"].as_array().unwrap().len(), 2);
}

#[test]
fn no_game_is_saved_that_could_not_be_continued() {
    let data = tempdir().unwrap();
    let empty = LevelLink::new(&level(UFO, "", "")).unwrap();
    let mut player = opening(UFO, data.path(), empty);
    player.wait_for(Showing::End);
    assert!(!player.reading().contains("loop"), "{}", player.reading());
}
