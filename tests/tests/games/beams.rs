//! A boss's beams.

use tama_engine::collision::{Body, Shape, ShapeKind};
use tama_engine::input::{Action, Input};
use tama_engine::sim::{Skill, ticks};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::vec2;
use tama_tests::{Record, UFO, idle, level};

use crate::bosses::{arrived, boss, firing, immortal, on_boss};

const ONE_BEAM: &str = "attack = 'beams', shots = 1";

fn beams(record: &Record) -> Vec<Shape> {
    let bodies = record.simulation.world().read_storage::<Body>();
    bodies.join().map(|body| body.shape).filter(|it| it.kind() == ShapeKind::Polygon).collect()
}

#[test]
fn a_beam_runs_from_its_gun_through_the_ship_and_hurts_only_after_its_warning() {
    let mut record = arrived(&[boss(""), on_boss("gun", -200.0, 20.0, ONE_BEAM)]);
    let signal = record.until("attack_signalled", idle);
    let [beam] = beams(&record)[..] else { panic!("not one beam") };
    assert!(beam.contains(vec2(121.0, 122.0)) && beam.contains(vec2(320.0, 450.0)));
    assert!(!beam.contains(vec2(118.0, 116.0)) && !beam.contains(vec2(320.0, 200.0)));
    assert_eq!(record.until("player_hit", idle).tick() - signal.tick(), ticks(1.0));
}

#[test]
fn one_sidestep_escapes_a_fan_from_a_boss_that_moves() {
    let gun = on_boss("gun", 0.0, 20.0, "attack = 'beams', shots = 7, spacing = 110");
    for side in [Action::LEFT, Action::RIGHT] {
        let mut record = arrived(&[boss("speed = 65"), gun.clone()]);
        record.until("attack_signalled", idle);
        record.play(ticks(0.21), |_: &World| Input::default().holding(side));
        record.play(ticks(1.8), idle);
        assert_eq!(record.all("beam_fired").len(), 7);
        assert!(record.all("player_hit").is_empty());
    }
}

#[test]
fn a_beam_ends_with_its_part_and_with_its_boss() {
    let on_part = on_boss("part", 0.0, 60.0, "id = 'p', hits = 1")
        + &on_boss("gun", 0.0, 60.0, &format!("of = 'p', {ONE_BEAM}"));
    let on_hull = on_boss("gun", 0.0, 0.0, ONE_BEAM);
    for entities in [[boss("hits = 999"), on_part], [boss("hits = 1"), on_hull]] {
        let mut record = arrived(&entities);
        record.until("attack_signalled", idle);
        record.until("enemy_destroyed", firing);
        assert!(beams(record.play(1, idle)).is_empty());
        assert!(record.play(ticks(2.0), idle).all("beam_fired").is_empty());
    }
}

#[test]
fn the_best_bot_dodges_slanted_beams_with_either_hitbox() {
    let guns = on_boss("gun", -70.0, 20.0, ONE_BEAM)
        + &on_boss("gun", 70.0, 20.0, "attack = 'beams', shots = 7, spacing = 110");
    let entities =
        boss("hits = 9999, speed = 65") + &on_boss("phase", 0.0, 0.0, "rest = 0.8") + &guns;
    for hitbox in ["ellipse", "core"] {
        let stage = level(UFO, &entities, &format!("settings = {{ hitbox = '{hitbox}' }}"));
        let mut record = immortal(&stage, 1);
        let mut bot = UFO.bot(Skill::Best, 1).unwrap();
        record.play(ticks(90.0), |world| bot.play(world));
        assert!(record.all("beam_fired").len() > 100);
        assert!(
            record.all("player_hit").is_empty() && record.all("bomb_used").is_empty(),
            "{hitbox}"
        );
    }
}
