//! The shooter's wisps and their bonus rounds.

use tama_engine::input::{Action, Input};
use tama_engine::sim::{Outcome, Presence, Setup, Skill, ticks};
use tama_engine::specs::World;
use tama_tests::{Record, UFO, idle, level};

/// Four that come straight down on the ship, and three that pass far to its left.
const ABOVE: &str = "{ kind = 'wisp', x = 320, y = -20, count = 4, interval = 0.5, drop = 'laser', path = [[0, 300], 'leave'] },";
const ASIDE: &str =
    "{ kind = 'wisp', x = 60, y = -20, count = 3, drop = 'bomb', path = [[0, 300], 'leave'] },";

const FLIGHT: &str = "size = [640, 2400]\n[settings]\nscroll = 80";

fn firing(_: &World) -> Input {
    Input::default().holding(Action::FIRE)
}

/// How many were shot in each round, and how many there were.
fn results(record: &Record) -> Vec<[f32; 2]> {
    let ends = record.all("bonus_round_ended").into_iter();
    ends.map(|end| [end.number("shot"), end.number("wisps")]).collect()
}

#[test]
fn a_wisp_flies_through_the_ship_and_leaves_whatever_its_path() {
    let paths = ["[]", "[[0, 300], [90, 0]]", "[[0, 300], 'back']", "[[0, 250], 'stay']"];
    for path in paths {
        let wisps = format!("{{ kind = 'wisp', x = 320, y = 200, count = 3, path = {path} }},");
        let mut record = Record::of(UFO, &wisps);
        record.play(ticks(15.0), idle);
        assert_eq!(record.outcome(), Some(Outcome::Won), "{path}");
        assert_eq!(results(&record), [[0.0, 3.0]], "{path}");
        assert!(record.all("player_hit").is_empty(), "{path}");
        assert_eq!(UFO.warnings(record.simulation.level()), [], "{path}");
    }
}

#[test]
fn only_a_whole_train_pays_and_has_its_prize() {
    let mut record = Record::of(UFO, &format!("{ABOVE}{ASIDE}"));
    record.until("won", firing);
    assert_eq!(results(&record), [[4.0, 7.0]]);
    assert_eq!(record.all("bonus_round_ended")[0].number("points"), 0.0);
    assert_eq!(record.all("train_shot").len(), 1);
    let prizes = record.all("pickup_caught");
    assert_eq!(Vec::from_iter(prizes.iter().map(|it| it.text("item"))), ["laser"]);

    // The last of a train has no drop of its own.
    let mut record = Record::of(UFO, ABOVE);
    record.play(ticks(3.0), idle).until("won", firing);
    assert!((1.0..4.0).contains(&results(&record)[0][0]), "{:?}", results(&record));
    assert!(record.all("pickup_caught").is_empty());
}

#[test]
fn a_perfect_round_pays_and_is_shown_before_the_stage_ends() {
    let mut record = Record::of(UFO, ABOVE);
    let end = record.until("bonus_round_ended", firing);
    assert_eq!(end.number("points"), 2000.0);
    assert_eq!(record.simulation.tally().score(), 4 * 100 + 500 + 2000);
    assert!(record.until("won", idle).tick() > end.tick() + ticks(2.0));
}

#[test]
fn each_wave_and_each_stretch_of_a_flight_is_a_round_of_its_own() {
    let later = ASIDE.replace("count", "wave = 2, delay = 3, count");
    let mut record = Record::of(UFO, &format!("{ABOVE}{later}"));
    record.until("won", firing);
    assert_eq!(results(&record), [[4.0, 4.0], [0.0, 3.0]]);

    let at = |train: &str, y: u32| train.replace("y = -20", &format!("y = {y}"));
    let trains = [at(ABOVE, 1800), at(ASIDE, 1600), at(ABOVE, 300)].concat();
    let mut record = Record::new(UFO, &level(UFO, &trains, FLIGHT), Setup::new(0));
    record.play(ticks(40.0), firing);
    assert_eq!(results(&record), [[4.0, 7.0], [4.0, 4.0]]);
    assert_eq!(record.outcome(), Some(Outcome::Won));
}

#[test]
fn the_best_bot_leads_wisps_round_their_bends() {
    let trains = "
        { kind = 'wisp', x = -20, y = 60, count = 8, path = [[200, 160], [360, 40], [520, 160], [700, 0], 'leave'] },
        { kind = 'wisp', x = 660, y = 200, count = 8, delay = 5, path = [[-300, 20], [-420, -100], [-300, -160], [-200, -60], [-700, 0], 'leave'] },
        { kind = 'wisp', x = 200, y = -20, count = 8, delay = 10 },";
    let mut record = Record::of(UFO, trains);
    let mut bot = UFO.bot(Skill::Best, 0).unwrap();
    record.until("won", |world: &World| bot.play(world));
    assert_eq!(results(&record), [[24.0, 24.0]]);
}

#[test]
fn a_round_goes_by_with_nobody_playing() {
    let mut record = Record::of(UFO, ASIDE);
    record.simulation.set_presence(Presence::Absent { wait_ticks: ticks(1.0) });
    record.until("won", idle);
    assert_eq!(results(&record).len(), 1);
}
