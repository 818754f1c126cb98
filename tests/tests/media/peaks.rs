//! The card game among the examples, and the menus of a game with no levels.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../../engine/examples/peaks.rs"]
mod example;

use std::collections::BTreeSet;

use tama_engine::input::{Event, Input, Key, MouseButton};
use tama_engine::level::Level;
use tama_engine::shell::Showing;
use tama_engine::sim::{Outcome, Setup, Simulation};
use tama_engine::{Vec2, snapshot, uvec2, vec2};
use tama_tests::{Player, in_repository};
use tempfile::tempdir;

use self::example::{PEAKS, Peaks};

fn pile(simulation: &Simulation) -> Vec<usize> {
    simulation.inspect(|peaks: &Peaks, _| peaks.pile.clone()).unwrap()
}

/// A point on each card of the peaks that no other card covers, from the top row down.
fn places_on_the_peaks() -> Vec<Vec2> {
    let rows = [
        vec![3, 9, 15],
        vec![2, 4, 8, 10, 14, 16],
        (1..18).step_by(2).collect(),
        (0..19).step_by(2).collect(),
    ];
    let mut places = Vec::new();
    for (row, columns) in rows.into_iter().enumerate() {
        let place = |column: u8| vec2(41.0 + 31.0 * f32::from(column), 60.0 + 48.0 * row as f32);
        places.extend(columns.into_iter().map(place));
    }
    places
}

/// The right end of the stock, which gets shorter.
fn top_of_the_stock(pile: &[usize]) -> Vec2 {
    let drawn = pile.iter().filter(|card| **card >= 28).count();
    vec2(328.0 - 6.0 * drawn as f32, 350.0)
}

/// Plays the first card that fits until the peaks are clear. `click` returns the pile after it.
fn clear_the_peaks(mut click: impl FnMut(Vec2) -> Vec<usize>) {
    let mut pile = click(Vec2::ZERO);
    let places = places_on_the_peaks();
    while !(0..28).all(|card| pile.contains(&card)) {
        let left = (0..28).filter(|card| !pile.contains(card)).map(|card| places[card]);
        let mut piles = left.chain([top_of_the_stock(&pile)]).map(&mut click);
        pile = piles.find(|after| *after != pile).expect("a move");
    }
}

fn new_game(data: &std::path::Path) -> Player {
    let mut player = Player::new(PEAKS, data);
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Play);
    player
}

fn click(player: &mut Player, button: MouseButton, on_field: Vec2) -> Vec<usize> {
    let pixel =
        player.shell.stage().unwrap().camera(player.host.canvas.bounds()).to_canvas(on_field);
    let button = |down| Event::Mouse { button, down };
    player.frame(&[Event::PointerMoved(pixel), button(true), button(false)]);
    pile(player.simulation())
}

#[test]
fn it_is_at_most_150_lines() {
    let code = std::fs::read_to_string(in_repository("engine/examples/peaks.rs")).unwrap();
    assert!(code.lines().count() <= 150, "it has {} lines", code.lines().count());
}

#[test]
fn every_deal_differs_and_can_be_won() {
    let mut solutions = BTreeSet::new();
    for seed in 0..6 {
        let level = Level::new(PEAKS.schema(), "");
        let mut simulation = Simulation::new(PEAKS, &level, Setup::new(seed));
        clear_the_peaks(|at| {
            simulation.tick(Input::default().clicking(MouseButton::Left, at));
            pile(&simulation)
        });
        simulation.play(&mut tama_tests::idle, simulation.clock().after(1.0));
        assert_eq!(simulation.tally().outcome(), Some(Outcome::Won));
        assert!(solutions.insert(pile(&simulation)));
    }
}

#[test]
fn it_is_won_by_clicks_and_then_deals_again_with_nothing_to_continue() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    clear_the_peaks(|at| click(&mut player, MouseButton::Left, at));
    player.wait_for(Showing::End);
    player.keys(&[Key::ENTER]);
    assert_eq!((player.shell.screen(), pile(player.simulation())), (Showing::Play, vec![51]));

    // The title has "New game", "How to play", "Options" and "Quit".
    let mut player = Player::new(PEAKS, data.path());
    player.keys(&[Key::DOWN, Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Help);
}

#[test]
fn covered_cards_stay_and_a_right_click_takes_back_all_but_the_first() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    for covered in &places_on_the_peaks()[..18] {
        assert_eq!(click(&mut player, MouseButton::Left, *covered), [51]);
    }
    assert_eq!(click(&mut player, MouseButton::Left, top_of_the_stock(&[51])), [51, 50]);
    for _ in 0..2 {
        assert_eq!(click(&mut player, MouseButton::Right, Vec2::ZERO), [51]);
    }
}

#[test]
fn no_banner_covers_the_table_and_a_card_rises_under_the_mouse() {
    let data = tempdir().unwrap();
    let mut player = new_game(data.path());
    let mut picture_with_mouse_at = |pixel: Vec2, seconds: f32| {
        player.frame(&[Event::PointerMoved(pixel)]);
        player.wait(seconds);
        let Player { shell, .. } = &mut player;
        let mut host =
            tama_engine::Host::new(uvec2(1280, 720), tama_engine::audio::Audio::silent());
        host.step(shell, &[], 0.0);
        snapshot(uvec2(1280, 720), |canvas| *canvas = host.canvas).unwrap()
    };
    let early = picture_with_mouse_at(Vec2::ZERO, 0.8);
    let late = picture_with_mouse_at(Vec2::ZERO, 2.0);
    let between_the_peaks = uvec2(710, 90);
    assert_eq!(early.pixel(between_the_peaks), late.pixel(between_the_peaks));

    let above_the_stock = uvec2(650, 455);
    let hovering = picture_with_mouse_at(vec2(650.0, 525.0), 0.5);
    assert_ne!(hovering.pixel(above_the_stock), late.pixel(above_the_stock));
}
