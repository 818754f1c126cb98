//! What is otherwise in the shooter's second loop.

use tama_engine::input::{Action, Input};
use tama_engine::sim::{Setup, ticks};
use tama_tests::{Record, UFO, idle, level};

/// It keeps the stage from being won.
const BYSTANDER: &str = "{ kind = 'turret', x = 40, y = 40, fire = 'none' }";

fn in_loop(loop_number: u32, entities: &str, settings: &str) -> Record {
    let level = level(UFO, entities, &format!("[settings]\n{settings}"));
    Record::new(UFO, &level, Setup::new(0).in_loop(loop_number))
}

/// A second after the ship has destroyed an unarmed enemy at this height above it.
fn after_a_kill(loop_number: u32, y: u32, settings: &str, action: Action) -> Record {
    let target = format!("{{ kind = 'turret', x = 320, y = {y}, hits = 1, fire = 'none' }}");
    let mut record = in_loop(loop_number, &format!("{target}, {BYSTANDER}"), settings);
    record.play(ticks(3.0), idle);
    record.until("enemy_destroyed", |_| Input::default().holding(action));
    record.play(ticks(1.0), idle);
    record
}

#[test]
fn a_destroyed_enemy_fires_a_last_shot_at_the_ship_after_a_warning() {
    let mut record = after_a_kill(2, 200, "", Action::FIRE);
    let kill = record.all("enemy_destroyed")[0].clone();
    let shots = record.all("enemy_fired");
    assert_eq!(shots.len(), 1);
    assert_eq!(shots[0].at(), kill.at());
    assert!(shots[0].tick() >= kill.tick() + ticks(0.3));
    record.until("player_hit", idle);
}

#[test]
fn there_is_no_revenge_in_the_first_loop_at_point_blank_for_a_bomb_or_where_it_is_off() {
    let bomb = *UFO.actions().iter().find(|action| action.name() == "bomb").unwrap();
    for record in [
        after_a_kill(1, 200, "", Action::FIRE),
        after_a_kill(2, 360, "", Action::FIRE),
        after_a_kill(2, 300, "", bomb),
        after_a_kill(2, 200, "revenge_speed = 0", Action::FIRE),
    ] {
        assert!(record.all("enemy_fired").is_empty());
    }
}

#[test]
fn an_enemy_pays_double() {
    let score = |number| after_a_kill(number, 200, "", Action::FIRE).simulation.tally().score();
    assert!(score(1) > 0);
    assert_eq!(score(2), 2 * score(1));
}

#[test]
fn the_stage_says_how_much_fiercer_the_fire_is() {
    let gun = "{ kind = 'turret', x = 40, y = 40, fire = 'straight', rate = 2 }";
    let volleys = |loop_number, settings| {
        let mut record = in_loop(loop_number, gun, settings);
        record.play(ticks(21.0), idle).all("enemy_fired").len() as f32
    };
    let usual = volleys(1, "loop_ferocity = 2");
    assert!((volleys(2, "") / usual - 1.3).abs() < 0.08);
    assert!((volleys(2, "loop_ferocity = 2") / usual - 2.0).abs() < 0.08);
}
