//! What the shooter's ship takes from stage to stage.

use serde_json::{Value, json};
use tama_engine::input::{Action, Input};
use tama_engine::sim::{Carried, Difficulty, Setup, Start, ticks};
use tama_tests::{Record, UFO, idle, level};

/// It keeps a stage from being won, and does nothing.
pub(crate) const SPARE: &str = "{ kind = 'turret', x = 30, y = 30, fire = 'none', hits = 1000 },";

/// It fires straight down at where a ship that is alone starts.
const SNIPER: &str = "{ kind = 'turret', x = 320, y = 300, fire = 'straight', hits = 1000 },";

pub(crate) fn stage(entities: &str, settings: &str, start: impl Into<Start>) -> Record {
    Record::new(UFO, &level(UFO, entities, &format!("[settings]\n{settings}")), start)
}

pub(crate) fn pickups(x: f32, items: &[&str]) -> String {
    let pickup = |item| format!("{{ kind = 'pickup', x = {x}, y = 440, item = '{item}' }},");
    items.iter().map(pickup).collect()
}

/// As *Continue* would save it.
pub(crate) fn load(record: &Record, player: usize) -> Value {
    let cargo: Value = record.simulation.next_start().carried.read().unwrap();
    cargo["loads"][player].clone()
}

fn has(record: &Record, expected: Value) {
    let load = load(record, 0);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&load[key], value, "{key} in {load}");
    }
}

fn first_volley(record: &mut Record) -> Vec<String> {
    record.play_all(1, &[Input::default().holding(Action::FIRE)]);
    record.all("shot_fired").iter().map(|shot| shot.text("weapon").to_owned()).collect()
}

#[test]
fn weapon_bombs_and_shield_go_on_to_the_next_stage_whatever_that_would_give() {
    let mut first =
        stage(&pickups(320.0, &["spread", "spread", "bomb", "shield"]), "", Setup::new(0));
    first.until("won", idle);
    let mut second = stage(SPARE, "weapon = 'laser'\nbombs = 4", first.simulation.next_start());
    assert_eq!(first_volley(&mut second), ["spread"; 4]);
    has(&second, json!({ "bombs": 2, "has_shield": true }));
}

#[test]
fn a_stage_picked_alone_gives_its_own_load() {
    let settings = "weapon = 'spread'\nweapon_level = 3\nbombs = 2\nshield = true";
    let mut record = stage(SPARE, settings, Setup::new(0));
    assert_eq!(first_volley(&mut record), ["spread"; 5]);
    has(&record, json!({ "bombs": 2, "has_shield": true }));

    let easy = stage(SPARE, "", Setup::new(0).at(Difficulty::Easy));
    has(&easy, json!({ "weapon": "blaster", "bombs": 2, "has_shield": true }));
}

#[test]
fn a_wreck_costs_one_level_and_no_bomb() {
    let mut record = stage(SNIPER, "weapon = 'laser'\nweapon_level = 3\nbombs = 3", Setup::new(0));
    record.until("player_hit", idle);
    has(&record, json!({ "weapon": "laser", "level": 2, "bombs": 3 }));
}

#[test]
fn a_pickup_that_the_ship_has_no_room_for_pays() {
    let entities = pickups(320.0, &["shield", "shield"]) + SPARE;
    let mut record = stage(&entities, "", Setup::new(0));
    record.play(ticks(0.1), idle);
    assert_eq!(record.all("pickup_cashed").len(), 1);
    assert_eq!(record.simulation.tally().score(), 1000);
}

#[test]
fn a_saved_load_that_is_out_of_range_or_unreadable_still_plays() {
    let started_with = |cargo: Value| {
        let mut start = Start::from(Setup::new(0));
        start.carried = Carried::of(&cargo);
        stage(SPARE, "weapon = 'laser'", start)
    };
    let huge =
        json!({ "loads": [{ "weapon": "spread", "level": 4_000_000_000_u32, "bombs": 99 }] });
    has(&started_with(huge), json!({ "weapon": "spread", "level": 3, "bombs": 4 }));
    has(&started_with(json!({ "loads": [{ "weapon": "spoon" }] })), json!({ "weapon": "laser" }));
}
