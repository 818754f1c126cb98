//! Testing a level for several players.

use tama_engine::game::{
    About, Action, Autopilot, BotSetup, Fx, Input, Outcome, Rules, State, Tick,
};

use super::*;

/// The second player wins it by going right. Alone, it is lost.
#[derive(Clone, Debug)]
struct Duet;

impl Rules for Duet {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self
    }

    fn tick(&mut self, tick: &mut Tick) {
        if tick.players() == 1 {
            tick.lose();
        } else if tick.player(1).held(Action::RIGHT) {
            tick.win();
        }
    }
}

/// It goes right only if it knows that it is the second player.
struct Partner(BotSetup);

impl Autopilot for Partner {
    type Rules = Duet;

    fn new(setup: BotSetup) -> Self {
        Self(setup)
    }

    fn play(&mut self, _: &Duet, _: &State) -> Input {
        Input::default().holding(if self.0.player == 1 { Action::RIGHT } else { Action::LEFT })
    }
}

pub(super) const GAME: Cartridge =
    About::<Duet>::new("duet").players(2).second_loop().autopilot::<Partner>().cartridge();

impl Designer {
    fn outcome(&self) -> Option<Outcome> {
        self.playtest().stage.simulation().tally().outcome()
    }
}

#[test]
fn the_number_of_players_is_for_the_playtest_the_report_and_its_replays() {
    let mut designer = Designer::editing("format = 1\ngame = 'duet'\nname = ''\n");
    assert_eq!(designer.key(Key::F5).wait(1).outcome(), Some(Outcome::Lost));
    designer.key(Key::F5).click("Test").click("2 players");
    assert_eq!(designer.key(Key::F5).wait(1).outcome(), Some(Outcome::Won));

    designer.key(Key::F5).await_report().assert_sees("50 of 50 runs with 2 players");
    assert_eq!(designer.watch_run(7).wait(1).outcome(), Some(Outcome::Won));
}

#[test]
fn the_loop_is_for_the_playtest_and_the_report() {
    let mut designer = Designer::editing("format = 1\ngame = 'duet'\nname = ''\n");
    designer.click("Test").click("Loop 2");
    assert_eq!(designer.key(Key::F5).wait(1).playtest().stage.simulation().loop_number(), 2);
    designer.key(Key::F5).await_report().assert_sees("in loop 2");
}

#[test]
fn a_game_for_one_offers_no_number_of_players() {
    let mut designer = Designer::editing(&crate::test_game::level_text(""));
    assert!(designer.click("Test").assert_sees("Play the level").area_of("1 player").is_none());
}

#[test]
fn the_report_of_a_match_counts_the_wins_of_the_first_player_and_no_lives() {
    let arena = "format = 2\ngame = 'breaker'\nname = ''\n\
                 [settings]\nmatch_points = 1\nball_speed = 900\npaddle_width = 32\n";
    let mut designer = Designer::editing(arena);
    designer.click("Test").click("2 players").await_report();
    let wins = designer.current().trial.as_ref().unwrap().wins().count();
    assert!((10..=40).contains(&wins), "{wins}");
    designer.assert_sees(&format!("{wins} of 50 matches with 2 players"));
    assert!(designer.area_of("Where lives are lost").is_none());
}
