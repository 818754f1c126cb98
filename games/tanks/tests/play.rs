//! Tanks, played with no window.

use serde_json::Value;
use tama_engine::game::*;
use tama_engine::level::Source;
use tama_engine::play::Pack;
use tama_engine::sim::{Setup, Simulation, Start};
use tama_tanks::GAME;

/// A level of these pieces and walls. A turret sleeps far away, so that it is not won.
fn arena(pieces: &str, rows: &[&str]) -> Level {
    let sleeper = "{ kind = 'turret', x = 600, y = 440, range = 50 }";
    let text = format!(
        "format = 2\ngame = 'tanks'\nname = ''\nentities = [{pieces}, {sleeper}]\n\
        [tiles.walls]\nrows = {rows:?}"
    );
    let parsed = Source::new("arena.toml", text).parse(GAME.schema());
    parsed.unwrap_or_else(|report| panic!("{report}")).into_level()
}

/// Holds a button for so many seconds, and gives the events.
fn hold(simulation: &mut Simulation, action: Option<Action>, seconds: f32) -> Vec<Value> {
    let input = action.map(|action| Input::default().holding(action)).unwrap_or_default();
    let mut events = Vec::new();
    for _ in 0..ticks(seconds) {
        simulation.tick(input);
        events.extend(simulation.trace().iter().map(|line| serde_json::from_str(line).unwrap()));
    }
    events
}

fn count(events: &[Value], name: &str) -> usize {
    events.iter().filter(|event| event["event"] == name).count()
}

#[test]
fn a_shell_goes_round_a_corner_off_a_diagonal_tile_or_a_turned_plate() {
    let tanks = "{ kind = 'start', x = 48, y = 48 }, \
        { kind = 'turret', x = 171, y = 300, armor = 1, range = 50 }";
    let plate = format!("{tanks}, {{ kind = 'plate', x = 183, y = 48, angle = 45 }}");
    for level in [arena(tanks, &["......", ".....7"]), arena(&plate, &[])] {
        let mut simulation = Simulation::new(GAME, &level, Setup::new(0));
        let events = hold(&mut simulation, Some(Action::FIRE), 1.1);
        assert!(count(&events, "ricocheted") > 0);
        assert_eq!(count(&events, "destroyed"), 1);
    }
}

#[test]
fn a_hunter_finds_its_way_round_a_wall() {
    let tanks = "{ kind = 'start', x = 48, y = 48 }, { kind = 'hunter', x = 176, y = 48 }";
    let level = arena(tanks, &["...#"; 9]);
    let mut simulation = Simulation::new(GAME, &level, Setup::new(0));
    assert_eq!(count(&hold(&mut simulation, None, 3.0), "fired"), 0);
    assert!(count(&hold(&mut simulation, None, 9.0), "hit") > 0);
}

#[test]
fn a_key_opens_its_own_door_and_an_upgrade_carries_over() {
    let level = arena(
        "{ kind = 'start', x = 48, y = 48 }, { kind = 'key', x = 100, y = 48, opens = 'near' }, \
        { kind = 'door', x = 300, y = 48, angle = 90 }, { kind = 'upgrade', x = 340, y = 48 }, \
        { kind = 'door', x = 160, y = 48, angle = 90, id = 'near' }, \
        { kind = 'upgrade', x = 220, y = 48 }",
        &[],
    );
    let mut first = Simulation::new(GAME, &level, Setup::new(0));
    let events = hold(&mut first, Some(Action::UP), 5.0);
    assert_eq!((count(&events, "door_opened"), count(&events, "upgraded")), (1, 1));

    let shots_from = |start: Start| {
        let mut next = Simulation::start(GAME, level.clone().into(), start);
        count(&hold(&mut next, Some(Action::FIRE), 6.0), "fired")
    };
    assert_eq!(shots_from(Setup::new(0).into()), 10);
    assert_eq!(shots_from(first.next_start()), 15);
}

#[test]
fn what_would_spoil_a_level_gets_a_warning_and_the_campaign_has_none() {
    let level = arena(
        "{ kind = 'start', x = 16, y = 16 }, { kind = 'hunter', x = 700, y = 48 }, \
        { kind = 'key', x = 100, y = 48 }, { kind = 'door', x = 200, y = 48 }",
        &["#"],
    );
    let messages: Vec<_> = GAME.warnings(&level).into_iter().map(|it| it.message).collect();
    let expected = [
        "this start is inside a wall",
        "this hunter is outside the field",
        "this key opens nothing",
        "no key opens this door",
    ];
    assert_eq!(messages, expected);
    for entry in Pack::campaign(GAME).unwrap().levels() {
        assert_eq!(GAME.warnings(&entry.load(GAME).unwrap()), []);
    }
}

#[test]
fn one_bot_or_two_win_the_campaign() {
    for players in [1, 2] {
        let mut start = Start::from(Setup::new(1).with_players(players));
        for entry in Pack::campaign(GAME).unwrap().levels() {
            let mut simulation = Simulation::start(GAME, entry.load(GAME).unwrap().into(), start);
            let bot = |player| GAME.bot_for(player, Skill::Best, 1).unwrap();
            let mut bots: Vec<_> = (0..players).map(bot).collect();
            let outcome = simulation.play_all(&mut bots, ticks(300.0));
            assert_eq!(outcome, Some(Outcome::Won), "{} with {players}", simulation.level().name());
            start = simulation.next_start();
        }
    }
}
