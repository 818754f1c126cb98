//! Random input from several people at once.

use std::collections::BTreeSet;

use tama_engine::input::{Event, Key, MouseButton, PadInput};
use tama_engine::level::Choice;
use tama_engine::shell::Showing;
use tama_engine::{Cartridge, Rng, vec2};
use tama_tests::Player;
use tempfile::tempdir;

use crate::games::cards::CARDS;
use crate::games::party::PARTY;

#[rustfmt::skip]
const KEYS: [Key; 12] = [
    Key::ENTER, Key::ENTER, Key::ESCAPE, Key::UP, Key::DOWN, Key::DOWN, Key::LEFT, Key::RIGHT,
    Key::SPACE, Key::G, Key::LEFT_SHIFT, Key::RIGHT_SHIFT,
];

fn random_events(rng: &mut Rng) -> Vec<Event> {
    let key = *rng.pick(&KEYS).unwrap();
    let pad = rng.below(4);
    let input = if rng.chance(0.4) { PadInput::South } else { *rng.pick(PadInput::ALL).unwrap() };
    let button = if rng.chance(0.9) { MouseButton::Left } else { MouseButton::Right };
    match rng.below(30) {
        0..10 => vec![Event::key(key, true), Event::key(key, false)],
        10..14 => [1.0, 0.0].map(|strength| Event::Pad { pad, input, strength }).to_vec(),
        14..20 => vec![
            Event::PointerMoved(vec2(rng.range(0.0..1280.0), rng.range(0.0..720.0))),
            Event::Mouse { button, down: true },
            Event::Mouse { button, down: false },
        ],
        20 => vec![Event::PadRemoved(pad)],
        _ => Vec::new(),
    }
}

/// The names of the screens that it came to, and the numbers of players that its levels had.
fn wander(game: Cartridge) -> (BTreeSet<&'static str>, BTreeSet<usize>) {
    let data = tempdir().unwrap();
    let mut player = Player::new(game, data.path());
    let mut rng = Rng::new(5);
    let mut screens = BTreeSet::new();
    let mut counts = BTreeSet::new();
    for _ in 0..20_000 {
        player.host.step(&mut player.shell, &random_events(&mut rng), 0.1);
        screens.insert(player.shell.screen().name());
        if let Some(stage) = player.shell.stage() {
            counts.insert(stage.simulation().players());
        }
    }
    (screens, counts)
}

#[test]
fn joining_leaving_and_unplugging_at_any_moment_give_no_panic() {
    let (screens, counts) = wander(PARTY);
    for screen in [Showing::Players, Showing::Pages, Showing::Page, Showing::Controls, Showing::End]
    {
        assert!(screens.contains(screen.name()), "{screens:?}");
    }
    assert_eq!(counts, [1, 2, 3, 4].into());
}

#[test]
fn a_game_never_comes_to_a_screen_that_means_nothing_to_it() {
    let (screens, counts) = wander(CARDS);
    assert!(screens.contains("results") && screens.contains("page"), "{screens:?}");
    for screen in [Showing::Players, Showing::Scores, Showing::Controls] {
        assert!(!screens.contains(screen.name()), "{screens:?}");
    }
    assert_eq!(counts, [1].into());
}
