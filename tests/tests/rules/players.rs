//! What a level starts from: its players, what was carried, and the game's options.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tama_engine::game::*;
use tama_engine::sim::{Setup, Simulation, Start};

const DOUBLE: Property<bool> = Property::flag("double", false, "Each press counts twice.");

const GAME: Cartridge = About::<Presses>::new("presses")
    .players(3)
    .options(&[DOUBLE.declaration()])
    .autopilot::<Tapper>()
    .cartridge();

/// How often each player has pressed fire, in all levels so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Presses([u64; 4]);

impl Rules for Presses {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        tick.carried().unwrap_or_default()
    }

    fn tick(&mut self, tick: &mut Tick) {
        let step = if tick.option(DOUBLE) { 2 } else { 1 };
        for (player, count) in self.0.iter_mut().enumerate() {
            if tick.player(player).pressed(Action::FIRE) {
                *count += step;
                tick.earn(1);
            }
        }
    }

    fn carry(&self, _: &State) -> Carried {
        Carried::of(self)
    }
}

/// Taps until it has pressed as often as its player's number, counting from 1.
struct Tapper(usize);

impl Autopilot for Tapper {
    type Rules = Presses;

    fn new(setup: BotSetup) -> Self {
        Self(setup.player)
    }

    fn play(&mut self, rules: &Presses, state: &State) -> Input {
        let taps = state.clock().ticks().is_multiple_of(2) && rules.0[self.0] <= self.0 as u64;
        if taps { firing() } else { Input::default() }
    }
}

fn firing() -> Input {
    Input::default().holding(Action::FIRE)
}

fn start(start: impl Into<Start>) -> Simulation {
    Simulation::start(GAME, Arc::new(Level::new(GAME.schema(), "Test")), start.into())
}

fn counts(simulation: &Simulation) -> [u64; 4] {
    simulation.inspect(|presses: &Presses, _| presses.0).unwrap()
}

#[test]
fn each_player_has_their_own_presses_and_one_who_is_not_there_has_none() {
    let mut simulation = start(Setup::new(0).with_players(2));
    simulation.tick_all(&[firing(); 4]);
    simulation.tick_all(&[firing()]);
    simulation.tick_all(&[firing(); 4]);
    assert_eq!(counts(&simulation), [1, 2, 0, 0]);
}

#[test]
fn the_number_of_players_is_brought_within_what_the_game_takes() {
    let players = [0, 1, 3, 9].map(|players| start(Setup::new(0).with_players(players)).players());
    assert_eq!(players, [1, 1, 3, 3]);
    assert_eq!(Setup::default().players, 1);
}

#[test]
fn each_bot_knows_which_player_it_is() {
    let mut simulation = start(Setup::new(0).with_players(3));
    let mut bots = [0, 1, 2].map(|player| GAME.bot_for(player, Skill::Best, 0).unwrap());
    simulation.play_all(&mut bots, 20);
    assert_eq!(counts(&simulation), [1, 2, 3, 0]);
}

#[test]
fn the_next_level_starts_with_the_score_the_options_and_what_was_carried() {
    let mut first = Start::default();
    first.carried = Carried::of(&Presses([u64::MAX - 9, 0, 0, 7]));
    assert!(first.options.set(DOUBLE.declaration(), true));
    assert!(!first.options.set(DOUBLE.declaration(), 3.0), "it is no number");
    let mut simulation = start(first);
    simulation.tick(firing());

    // As Continue does it: by way of text.
    let mut next = simulation.next_start();
    next.carried = Carried::from_text(next.carried.text().unwrap());
    let mut simulation = start(next);
    simulation.tick(firing());
    assert_eq!((counts(&simulation), simulation.tally().score()), ([u64::MAX - 5, 0, 0, 7], 2));
}

#[test]
fn a_carried_value_of_another_shape_counts_as_none() {
    for text in ["{\"weapon\": 3}", "[1, 2", ""] {
        let mut damaged = Start::default();
        damaged.carried = Carried::from_text(text);
        assert_eq!(counts(&start(damaged)), [0; 4]);
    }
}
