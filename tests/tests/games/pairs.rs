//! Two players in the shooter.

use tama_engine::input::{Action, Input};
use tama_engine::sim::{Outcome, Setup, Skill, ticks};
use tama_engine::vec2;
use tama_tests::{Record, UFO};

use crate::loads::{SPARE, load, pickups, stage};

/// Where the two ships start.
const FIRST_X: f32 = 272.0;
const SECOND_X: f32 = 368.0;

fn pair(lives: u32) -> Setup {
    let mut setup = Setup::new(0);
    setup.players = 2;
    setup.lives = Some(lives);
    setup
}

/// It rams a ship that stays at its start, and is destroyed by that.
fn rammer(x: f32, delay: f32) -> String {
    let path = "path = [[0, 600], 'leave']";
    format!("{{ kind = 'mote', x = {x}, y = 380, delay = {delay}, speed = 300, {path} }},")
}

fn after_first_is_hit(lives: u32) -> Record {
    let mut record = stage(&(rammer(FIRST_X, 0.0) + SPARE), "", pair(lives));
    record.play_all(ticks(0.5), &[]);
    assert_eq!(record.all("player_hit").len(), 1);
    record
}

fn can_fire(record: &mut Record, player: usize) -> bool {
    let before = record.all("shot_fired").len();
    let mut inputs = [Input::default(); 2];
    inputs[player] = inputs[player].holding(Action::FIRE);
    record.play_all(1, &inputs).all("shot_fired").len() > before
}

fn lives(record: &Record) -> u32 {
    record.simulation.tally().lives()
}

#[test]
fn each_player_has_a_ship_and_a_load() {
    let entities = pickups(FIRST_X, &["laser"]) + &pickups(SECOND_X, &["homing"]) + SPARE;
    let mut first = stage(&entities, "", pair(3));
    first.play_all(2, &[]);

    let mut second = stage(SPARE, "", first.simulation.next_start());
    second.play_all(1, &[Input::default().holding(Action::FIRE)]);
    let shot = second.all("shot_fired")[0];
    assert_eq!((shot.at().x, shot.text("weapon")), (FIRST_X, "laser"));
    assert_eq!(load(&second, 1)["weapon"], "homing");
}

#[test]
fn a_spare_pickup_goes_to_the_partner_but_never_replaces_a_weapon() {
    let entities = pickups(FIRST_X, &["shield", "shield"]) + SPARE;
    assert_eq!(load(stage(&entities, "", pair(3)).play_all(2, &[]), 1)["has_shield"], true);

    let entities = pickups(FIRST_X, &["spread", "spread"]) + SPARE;
    let mut record = stage(&entities, "weapon = 'laser'\nweapon_level = 3", pair(3));
    assert_eq!(load(record.play_all(2, &[]), 1)["weapon"], "laser");
}

#[test]
fn a_partner_who_reaches_the_pod_saves_the_life() {
    let mut record = after_first_is_hit(3);
    record.play_all(ticks(2.0), &[]);
    assert!(!can_fire(&mut record, 0));

    record
        .play_all(ticks(1.5), &[Input::default(), Input::default().pointing(vec2(FIRST_X, 260.0))]);
    assert_eq!((record.all("rescued").len(), lives(&record)), (1, 3));
    assert!(can_fire(&mut record, 0));
}

#[test]
fn a_pod_that_nobody_comes_for_costs_a_life() {
    let mut record = after_first_is_hit(3);
    assert_eq!(lives(record.play_all(ticks(5.0), &[])), 3);
    assert_eq!(lives(record.play_all(ticks(1.5), &[])), 2);
    assert!(can_fire(&mut record, 0));
}

#[test]
fn on_the_last_life_a_pod_waits_for_good() {
    let mut record = after_first_is_hit(1);
    assert_eq!(record.play_all(ticks(30.0), &[]).outcome(), None);
    assert!(!can_fire(&mut record, 0));
    assert!(can_fire(&mut record, 1));
}

#[test]
fn with_both_in_pods_one_life_goes_at_once_and_the_last_ends_the_game() {
    let entities = rammer(FIRST_X, 0.0) + &rammer(SECOND_X, 0.0) + SPARE;
    let mut record = stage(&entities, "", pair(2));
    assert_eq!(lives(record.play_all(ticks(2.0), &[])), 1);
    assert!(can_fire(&mut record, 0));
    assert!(!can_fire(&mut record, 1));

    let mut record = stage(&entities, "", pair(1));
    assert_eq!(record.play_all(ticks(0.5), &[]).outcome(), Some(Outcome::Lost));
}

#[test]
fn enemies_aim_at_the_nearer_ship() {
    let mut record = stage("{ kind = 'turret', x = 500, y = 300 },", "", pair(3));
    record.play_all(ticks(5.0), &[]);
    assert_eq!(record.all("player_hit")[0].at().x, SECOND_X);
}

#[test]
fn a_bot_in_the_second_ship_comes_to_the_rescue() {
    let mut record = after_first_is_hit(3);
    let mut bot = UFO.bot_for(1, Skill::Expert, 0).unwrap();
    for _ in 0..ticks(4.0) {
        let input = bot.play(record.simulation.world());
        record.play_all(1, &[Input::default(), input]);
    }
    assert_eq!(record.all("rescued").len(), 1);
}
