//! The abductor's bet, and the wingmen that it pays.

use std::sync::Arc;

use serde_json::{Value, json};
use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::play::Pack;
use tama_engine::sim::{Outcome, Presence, Setup, Simulation, Skill, ticks};
use tama_engine::specs::World;
use tama_engine::vec2;
use tama_tests::{Record, UFO, idle, in_repository, level};

/// It hovers right above the ship, stays there when it flees, and does not shoot.
const SITTING: &str = "{ kind = 'abductor', x = 320, y = 100, speed = 0, fire = 'none' },";

/// It keeps a stage from being won, and does nothing.
const SPARE: &str = "{ kind = 'turret', x = 30, y = 30, fire = 'none', hits = 1000 },";

const LASER: &str = "weapon = 'laser'\nweapon_level = 2";

fn play(entities: &str, settings: &str) -> Record {
    Record::new(UFO, &level(UFO, entities, &format!("[settings]\n{settings}")), Setup::new(0))
}

fn firing(_: &World) -> Input {
    Input::default().holding(Action::FIRE)
}

/// What a player's ship would carry into the next stage.
fn load(simulation: &Simulation, player: usize) -> Value {
    let carried: Value = simulation.next_start().carried.read().unwrap();
    carried["loads"][player].clone()
}

/// The first player's weapon, its level and the wingmen.
fn arms(record: &Record) -> Value {
    let load = load(&record.simulation, 0);
    json!([load["weapon"], load["level"], load["wingmen"]])
}

fn play_with_bot(record: &mut Record, skill: Skill, seed: u64, seconds: f32) {
    let mut bot = UFO.bot_for(0, skill, seed).unwrap();
    record.play(ticks(seconds), |world| bot.play(world));
}

#[test]
fn a_stake_that_is_won_back_comes_with_a_wingman() {
    let mut record = play(SITTING, LASER);
    record.until("stake_taken", idle);
    assert_eq!(arms(&record), json!(["blaster", 1, 0]));
    assert_eq!(record.until("bet_won", firing).number("points"), 3000.0);
    assert_eq!(arms(&record), json!(["laser", 2, 1]));
    assert_eq!(
        record.outcome(),
        Some(Outcome::Won),
        "the stage waited for the stake, and no longer"
    );
}

#[test]
fn an_escape_costs_the_weapon_and_the_wingmen_but_no_ship() {
    let mut record = play(SITTING, &format!("{LASER}\nwingmen = 2"));
    let lives = record.simulation.tally().lives();
    let taken = record.until("stake_taken", idle);
    let lost = record.until("bet_lost", idle);
    assert_eq!(lost.tick() - taken.tick(), ticks(1.1) + ticks(8.0));
    let counted: Vec<f32> =
        record.all("escape_neared").iter().map(|it| it.number("seconds_left")).collect();
    assert_eq!(counted, [3.0, 2.0, 1.0]);

    record.play(ticks(1.0), firing);
    assert_eq!(record.outcome(), Some(Outcome::Won));
    assert_eq!(arms(&record), json!(["blaster", 1, 0]));
    assert_eq!(record.simulation.tally().lives(), lives);
}

#[test]
fn a_second_win_adds_a_wingman_and_a_third_is_the_jackpot() {
    for (wingmen, points, has_shield) in [(1, 3000.0, false), (2, 15_000.0, true)] {
        let mut record = play(SITTING, &format!("wingmen = {wingmen}"));
        record.until("stake_taken", idle);
        assert_eq!(record.until("bet_won", firing).number("points"), points);
        assert_eq!(arms(&record), json!(["blaster", 1, 2]));
        assert_eq!(load(&record.simulation, 0)["has_shield"], has_shield);
    }
}

#[test]
fn a_ship_with_only_the_blaster_stakes_its_bombs() {
    let mut record = play(SITTING, "bombs = 3");
    record.until("stake_taken", idle);
    assert_eq!(load(&record.simulation, 0)["bombs"], 0);
    record.until("bet_won", firing);
    assert_eq!(load(&record.simulation, 0)["bombs"], 3);
    assert_eq!(arms(&record), json!(["blaster", 1, 1]));
}

#[test]
fn a_badge_that_is_caught_in_the_chase_is_not_lost() {
    let badge = "{ kind = 'pickup', x = 320, y = 440, item = 'laser', delay = 3.5 },";
    let mut record = play(&format!("{SITTING}{badge}"), LASER);
    record.until("pickup_caught", idle);
    assert_eq!(arms(&record), json!(["laser", 1, 0]));
    record.until("bet_won", firing);
    assert_eq!(arms(&record), json!(["laser", 3, 1]));
}

#[test]
fn shooting_it_at_once_pays_a_little() {
    let mut record = play(&format!("{SITTING}{SPARE}"), "");
    assert_eq!(record.until("enemy_destroyed", firing).number("points"), 500.0);
    assert!(record.play(ticks(2.0), idle).all("stake_taken").is_empty());
    assert_eq!(arms(&record), json!(["blaster", 1, 0]));
}

#[test]
fn it_takes_nothing_from_a_ship_that_keeps_firing() {
    let mut record = play("{ kind = 'abductor', x = 320, y = 100, hits = 1000 },", LASER);
    record.play(ticks(9.0), firing);
    assert_eq!(record.outcome(), Some(Outcome::Won));
    assert_eq!(arms(&record), json!(["laser", 2, 0]));
}

#[test]
fn it_neither_shoots_at_a_ship_that_keeps_away_nor_draws_its_missiles() {
    let mut record = play("{ kind = 'abductor', x = 520, y = 100 },", "weapon = 'homing'");
    record.play(ticks(9.0), firing);
    assert_eq!(record.outcome(), Some(Outcome::Won));
    assert_eq!(record.all("bet_offered").len(), 1);
    for event in ["enemy_fired", "enemy_hit", "stake_taken"] {
        assert!(record.all(event).is_empty(), "{event}");
    }
}

#[test]
fn each_wingman_fires_too_and_a_wreck_costs_one() {
    let gunner = "{ kind = 'turret', x = 100, y = 300, rate = 1, hits = 1000 },";
    let mut record = play(gunner, "wingmen = 2");
    record.play(1, firing);
    assert_eq!(record.bodies(ShapeKind::Rect, 16.0).len(), 3);
    record.until("player_hit", idle);
    assert_eq!(arms(&record), json!(["blaster", 1, 1]));
}

#[test]
fn each_wingman_adds_one_to_the_multiplier() {
    let turret = "{ kind = 'turret', x = 320, y = 300, fire = 'none', hits = 1 },";
    let points =
        |settings| play(turret, settings).until("enemy_destroyed", firing).number("points");
    assert_eq!(["wingmen = 0", "wingmen = 2"].map(points), [500.0, 1500.0]);
}

#[test]
fn wingmen_go_on_to_the_next_stage() {
    let mut record = play(SITTING, "");
    record.until("stake_taken", idle);
    record.until("bet_won", firing);
    let next = Arc::new(level(UFO, SPARE, ""));
    let next = Simulation::start(UFO, next, record.simulation.next_start());
    assert_eq!(load(&next, 0)["wingmen"], 1);
}

#[test]
fn a_partner_can_win_the_stake_back_for_its_owner() {
    let level = level(UFO, SITTING, &format!("[settings]\n{LASER}"));
    let mut simulation = Simulation::new(UFO, &level, Setup::new(0).with_players(2));
    let below_it = Input::default().pointing(vec2(320.0, 450.0));
    for _ in 0..ticks(4.0) {
        simulation.tick_all(&[Input::default(), below_it]);
    }
    assert_eq!(load(&simulation, 0)["weapon"], "laser");
    assert_eq!(load(&simulation, 1)["weapon"], "blaster");

    for _ in 0..ticks(4.0) {
        simulation.tick_all(&[below_it.holding(Action::FIRE), Input::default()]);
    }
    assert_eq!(load(&simulation, 1)["weapon"], "laser");
    assert_eq!([0, 1].map(|player| load(&simulation, player)["wingmen"].clone()), [0, 1]);
}

#[test]
fn a_bot_in_the_second_ship_leaves_the_bet_to_its_partner() {
    let level = level(UFO, "{ kind = 'abductor', x = 420, y = 100 },", "");
    let mut record = Record::new(UFO, &level, Setup::new(0).with_players(2));
    let mut bot = UFO.bot_for(1, Skill::Best, 0).unwrap();
    for _ in 0..ticks(9.0) {
        let input = bot.play(record.simulation.world());
        record.play_all(1, &[Input::default(), input]);
    }
    assert_eq!(record.outcome(), Some(Outcome::Won));
    assert!(record.all("stake_taken").is_empty());
    assert!(record.all("enemy_destroyed").is_empty());
}

#[test]
fn the_bet_outlasts_a_boss_and_holds_back_the_next_wave() {
    let boss = "{ kind = 'boss', x = 320, y = 220, hits = 1, speed = 0 },";
    let later = "{ kind = 'turret', x = 30, y = 30, fire = 'none', wave = 2 },";
    let mut record = play(&format!("{SITTING}{boss}{later}"), "");
    record.until("stake_taken", idle);
    assert_eq!(record.until("enemy_destroyed", firing).text("kind"), "boss");
    record.until("bet_won", firing);
    assert!(record.all("wave_started").is_empty());
    record.until("wave_started", idle);
}

#[test]
fn the_best_bot_wins_the_bet_in_a_flight_upwards_and_sideways() {
    for (size, place) in [("[640, 2400]", "x = 200, y = 1700"), ("[2400, 480]", "x = 900, y = 90")]
    {
        let entities = format!("{{ kind = 'abductor', {place} }},");
        let level = level(UFO, &entities, &format!("size = {size}\n[settings]\nscroll = 80"));
        let mut record = Record::new(UFO, &level, Setup::new(0));
        play_with_bot(&mut record, Skill::Best, 0, 30.0);
        assert_eq!(record.all("bet_won").len(), 1, "{size}");
    }
}

#[test]
fn the_best_bot_wins_its_bets_unhurt_and_the_novice_declines() {
    let pack = Pack::open(UFO, &in_repository("tests/data/bets")).unwrap();
    for (entry, seed) in pack.levels().iter().zip(1000..) {
        let level = entry.load(UFO).unwrap();
        let mut best = Record::new(UFO, &level, Setup::new(seed));
        play_with_bot(&mut best, Skill::Best, seed, 15.0);
        assert_eq!(best.all("bet_won").len(), 1, "{}", level.name());
        assert!(best.all("player_hit").is_empty(), "{}", level.name());

        let mut novice = Record::new(UFO, &level, Setup::new(seed));
        play_with_bot(&mut novice, Skill::Novice, seed, 15.0);
        assert!(novice.all("stake_taken").is_empty(), "{}", level.name());
    }
}

#[test]
fn the_best_bot_declines_a_bet_that_it_would_lose() {
    let tough = "{ kind = 'abductor', x = 320, y = 100, hits = 60 },";
    let covered =
        "{ kind = 'abductor', x = 320, y = 100 }, { kind = 'block', x = 320, y = 200, w = 400 },";
    for entities in [tough, covered] {
        let mut record = play(entities, LASER);
        play_with_bot(&mut record, Skill::Best, 0, 9.0);
        assert_eq!(record.outcome(), Some(Outcome::Won), "{entities}");
        assert_eq!(arms(&record), json!(["laser", 2, 0]), "{entities}");
    }
}

#[test]
fn it_comes_into_any_field_from_any_place_and_leaves_again() {
    for size in ["[160, 160]", "[3000, 200]", "[640, 480]"] {
        let far_off = "{ kind = 'abductor', x = -9000, y = 9000, speed = 2400 },";
        let level = level(UFO, far_off, &format!("size = {size}"));
        let mut record = Record::new(UFO, &level, Setup::new(0));
        assert!(level.field().contains(record.until("bet_offered", idle).at()), "{size}");
        assert!(record.play(ticks(20.0), idle).outcome().is_some(), "{size}");
    }
}

#[test]
fn with_no_player_it_takes_nothing() {
    let mut record = play(SITTING, LASER);
    record.simulation.set_presence(Presence::Absent { wait_ticks: ticks(30.0) });
    record.play(ticks(9.0), idle);
    assert_eq!(record.outcome(), Some(Outcome::Won));
    assert!(record.all("stake_taken").is_empty());
}
