//! The shell around a game with no lives, score, difficulty or panels, and with things of its own.

use std::path::{Path, PathBuf};

use tama_engine::audio::Audio;
use tama_engine::gfx::{Image, Theme};
use tama_engine::input::{Event, Key, MouseButton};
use tama_engine::shell::Showing;
use tama_engine::sim::Difficulty;
use tama_engine::{Flow, Host, Vec2, uvec2, vec2};
use tama_tests::{Player, in_repository, level_text};
use tempfile::tempdir;

use crate::games::cards::{CARDS, Cards, card_area};
use crate::{choose, has_notice, picture, table, write};

fn cards(player: &Player) -> Cards {
    player.simulation().inspect(|cards: &Cards, _| cards.clone()).unwrap()
}

fn pixel_of(player: &Player, on_field: Vec2) -> Vec2 {
    player.shell.stage().unwrap().camera(player.host.canvas.bounds()).to_canvas(on_field)
}

fn take(player: &mut Player, cards: &[u8]) {
    for &card in cards {
        player.click(pixel_of(player, card_area(card).center()));
    }
}

fn win_with(player: &mut Player, cards: &[u8]) {
    take(player, cards);
    player.wait_for(Showing::Results);
}

fn new_game(data: &Path) -> Player {
    let mut player = Player::new(CARDS, data);
    player.keys(&[Key::ENTER]);
    player
}

fn pack_of_two(data: &Path) -> PathBuf {
    for number in 1..=2 {
        let text = level_text(CARDS, "", "").replace("Test", &format!("Table {number}"));
        write(data, &format!("cards/levels/pack/{number}.toml"), text);
    }
    data.join("cards/levels/pack")
}

#[test]
fn the_title_has_the_games_page_and_no_scores_and_a_new_game_starts_at_once() {
    let data = tempdir().unwrap();
    write(data.path(), "settings.toml", "format = 1\ndifficulty = 'hard'");
    let mut player = Player::new(CARDS, data.path());
    for screen in [Showing::Levels, Showing::Page, Showing::Help, Showing::Options] {
        player.keys(&[Key::DOWN, Key::ENTER]);
        assert_eq!(player.shell.screen(), screen);
        player.keys(&[Key::ESCAPE]);
    }
    choose(&mut player, 2);
    assert_eq!(player.shell.screen(), Showing::Play);
    assert_eq!(*player.simulation().world().fetch::<Difficulty>(), Difficulty::Normal);
}

#[test]
fn a_page_opens_from_the_pause_menu_and_can_close_itself() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    player.keys(&[Key::ESCAPE]);
    choose(&mut player, 2);
    assert_eq!(player.shell.screen(), Showing::Page);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Pause);
}

#[test]
fn points_that_the_game_earns_show_on_no_screen_and_enter_no_table() {
    let [few, many] = [[0, 1], [2, 2]].map(|taken| {
        let data = tempdir().unwrap();
        let mut player = Player::in_level(CARDS, data.path(), &pack_of_two(data.path()));
        let mut pictures = Vec::new();
        for next in [Showing::Play, Showing::End] {
            win_with(&mut player, &taken);
            player.wait(2.0);
            pictures.push(picture(&mut player));
            player.keys(&[Key::ENTER]);
            assert_eq!(player.shell.screen(), next);
        }
        player.wait(1.0);
        pictures.push(picture(&mut player));
        // "Quit to title" is second, since there is no name to enter.
        choose(&mut player, 1);
        choose(&mut player, 1);
        player.wait(1.0);
        assert_eq!(player.shell.screen(), Showing::Levels);
        pictures.push(picture(&mut player));
        assert!(!data.path().join("cards/scores.toml").exists());
        pictures
    });
    assert!(few == many);
}

#[test]
fn the_carried_value_goes_on_and_is_continued_and_a_restart_has_what_the_level_began_with() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    win_with(&mut player, &[2, 0]);
    player.keys(&[Key::ENTER]);
    take(&mut player, &[1]);
    assert_eq!(cards(&player).deck, [2, 0, 1]);
    player.keys(&[Key::ESCAPE]);
    choose(&mut player, 1);
    assert_eq!(cards(&player).deck, [2, 0]);

    // "Skip level" takes the deck as it is.
    take(&mut player, &[1]);
    player.keys(&[Key::ESCAPE, Key::UP, Key::UP, Key::ENTER]);
    assert_eq!((cards(&player).deck, cards(&player).left_to_take), (vec![2, 0, 1], 2));

    let mut player = Player::new(CARDS, data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!(cards(&player).deck, [2, 0, 1]);

    // A new game asks first, because it ends the saved one.
    let mut player = Player::new(CARDS, data.path());
    choose(&mut player, 1);
    assert_eq!(player.shell.screen(), Showing::NewGame);
    player.keys(&[Key::ENTER]);
    assert!(cards(&player).deck.is_empty());
    assert!(!data.path().join("cards/scores.toml").exists());
}

#[test]
fn losing_a_level_ends_nothing_but_that_try() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    win_with(&mut player, &[2, 0]);
    player.keys(&[Key::ENTER]);
    take(&mut player, &[1]);
    player.send(&[Event::Mouse { button: MouseButton::Right, down: true }]);
    player.wait_for(Showing::End);
    assert_eq!(cards(&new_game(data.path())).deck, [2, 0], "what \"Continue\" has");
    player.keys(&[Key::ENTER]);
    assert_eq!(cards(&player).deck, [2, 0]);
}

#[test]
fn a_level_does_not_begin_with_the_release_of_the_click_that_won_the_last() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    win_with(&mut player, &[0, 0]);
    player.keys(&[Key::ENTER]);
    let cards = cards(&player);
    assert_eq!((cards.releases, cards.mouse), (0, Some(card_area(0).center())));
}

#[test]
fn a_visible_pointer_is_free_and_exact_and_only_the_pause_button_takes_clicks() {
    let data = tempdir().unwrap();
    write(data.path(), "settings.toml", "format = 1\nmouse_sensitivity = 300");
    for size in [uvec2(1280, 720), uvec2(800, 600), uvec2(3000, 720)] {
        let mut player = Player::in_level(CARDS, data.path(), &pack_of_two(data.path()));
        player.host = Host::new(size, Audio::silent());
        let on_field = vec2(40.0, 20.0);
        player.click(pixel_of(&player, on_field));
        assert!(cards(&player).clicks[0].distance(on_field) < 0.1, "{size}");
        assert!(!player.host.is_pointer_confined());

        let corner = vec2(size.x as f32, 0.0);
        for at in [vec2(60.0, 30.0), corner + vec2(-40.0, 12.0), corner + vec2(-12.0, 40.0)] {
            player.click(at);
        }
        assert_eq!((player.shell.screen(), cards(&player).clicks.len()), (Showing::Play, 4));
        player.click(corner + vec2(-12.0, 12.0));
        assert_eq!((player.shell.screen(), cards(&player).clicks.len()), (Showing::Pause, 4));
    }
}

#[test]
fn own_options_are_saved_and_reach_the_look_at_once_and_the_rules_at_the_next_start() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    player.keys(&[Key::ESCAPE]);
    choose(&mut player, 4);
    // The count stops at the end of its range.
    player.keys(&[Key::RIGHT; 5]);
    player.keys(&[Key::DOWN, Key::LEFT, Key::DOWN, Key::ENTER, Key::DOWN, Key::LEFT, Key::LEFT]);
    player.keys(&[Key::ESCAPE, Key::ESCAPE]);
    let expected = "cards_to_take = 5\nbacks = \"red\"\nhints = false\npace = 0.3\n";
    let saved = table(data.path(), "cards/settings.toml");
    assert_eq!(saved["options"].as_table().unwrap().to_string(), expected);

    let on_card = pixel_of(&player, card_area(0).center()).as_uvec2();
    assert_eq!(picture(&mut player).pixel(on_card), Theme::light().danger);
    assert_eq!(cards(&player).left_to_take, 2);
    player.keys(&[Key::ESCAPE]);
    choose(&mut player, 1);
    assert_eq!(cards(&player).left_to_take, 5);
    assert_eq!(cards(&new_game(data.path())).left_to_take, 5);
}

#[test]
fn a_bad_stored_option_costs_only_itself() {
    for bad in ["'green'", "3", "[]", "nan"] {
        let data = tempdir().unwrap();
        let text =
            format!("format = 2\n[options]\nbacks = {bad}\npace = {bad}\ncards_to_take = 4.0");
        write(data.path(), "cards/settings.toml", text);
        let mut player = new_game(data.path());
        let on_card = pixel_of(&player, card_area(0).center()).as_uvec2();
        assert_eq!(picture(&mut player).pixel(on_card), Theme::light().accent);
        assert_eq!(cards(&player).left_to_take, 4);
    }
}

#[test]
fn the_samples_of_own_options_and_of_a_carried_value_open_whole() {
    let data = tempdir().unwrap();
    for file in ["cards/settings.toml", "cards/progress.toml"] {
        let sample = in_repository("tests/data/format-2").join(file);
        write(data.path(), file, std::fs::read(sample).unwrap());
    }
    let mut player = new_game(data.path());
    assert!(!has_notice(&mut player));
    assert_eq!((cards(&player).deck, cards(&player).left_to_take), (vec![2, 0], 3));
}

/// The share of a picture that is darker than anything but text should be on paper.
fn dark_share(picture: &Image) -> f32 {
    let is_dark = |pixel: &&[u8; 4]| pixel[..3].iter().all(|channel| *channel < 128);
    let pixels = picture.bytes().as_chunks::<4>().0;
    pixels.iter().filter(is_dark).count() as f32 / pixels.len() as f32
}

#[test]
fn every_screen_is_in_the_games_theme_and_leaving_gives_the_canvas_its_own_back() {
    let data = tempdir().unwrap();
    pack_of_two(data.path());
    let mut player = Player::new(CARDS, data.path());
    let assert_light = |player: &mut Player| {
        player.wait(0.6);
        let share = dark_share(&picture(player));
        assert!(share > 0.0005 && share < 0.03, "{share} of {:?}", player.shell.screen());
    };
    for _ in 0..4 {
        assert_light(&mut player);
        choose(&mut player, 1);
        assert_light(&mut player);
        player.keys(&[Key::ESCAPE]);
    }
    player.send(&[Event::Dropped(write(data.path(), "bad.toml", "oops"))]);
    assert_light(&mut player);
    player.keys(&[Key::ESCAPE, Key::ESCAPE]);
    assert_eq!(player.frame(&[Event::key(Key::ENTER, true)]), Flow::Leave);
    assert_eq!(*player.host.canvas.theme(), Theme::default());
}
