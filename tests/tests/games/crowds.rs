//! The bound on the work that balls and drifters cause among many blocks.

use std::f32::consts::TAU;

use tama_engine::collision::ShapeKind;
use tama_engine::sim::{Setup, Skill, ticks};
use tama_engine::{Vec2, vec2};
use tama_tests::{BREAKER, Record, idle};

use crate::breaker::{SPARE, ball, balls, piece};
use crate::sample;

const MIDDLE: Vec2 = vec2(320.0, 200.0);

fn ring(count: u32, radius: f32, keys: &str) -> String {
    let places = (0..count).map(|step| TAU * step as f32 / count as f32);
    let places = places.map(|angle| MIDDLE + Vec2::from_angle(angle) * radius);
    places.map(|at| piece("steel", at.x, at.y, keys)).collect()
}

fn fast_balls(count: u32) -> String {
    (0..count).map(|step| ball(MIDDLE, Vec2::from_angle(step as f32) * 20_000.0)).collect()
}

/// In a tick, on average, once what was saved up is spent.
fn bounces_per_tick(mut record: Record) -> usize {
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    let early = record.play(20, |world| bot.play(world)).all("bounce").len();
    let all = record.play(100, |world| bot.play(world)).all("bounce").len();
    assert!(all > early, "the balls must not stop for good");
    (all - early) / 100
}

#[test]
fn the_slow_ring_has_few_bounces_in_a_tick() {
    let record = Record::new(BREAKER, &sample(BREAKER, "slow-ring.toml"), Setup::new(0));
    let bounces = bounces_per_tick(record);
    assert!(bounces <= 100, "{bounces}");
}

#[test]
fn the_denser_the_crowd_the_fewer_the_bounces() {
    let wedge = ball(vec2(320.0, 6.01), vec2(20_000.0, 19_000.0)).repeat(100)
        + &piece("steel", 320.0, 22.05, "w = 640");
    let dense = ring(1500, 30.0, "shape = 'ellipse', w = 1, h = 2");
    let tight = ring(100, 8.1, "shape = 'circle', w = 4, h = 4");
    for (entities, most) in
        [(wedge, 500), (dense + &fast_balls(100), 25), (tight + &fast_balls(1), 150)]
    {
        let bounces = bounces_per_tick(Record::of(BREAKER, &(entities + SPARE)));
        assert!(bounces <= most, "{bounces} is over {most}");
    }
}

#[test]
fn a_free_ball_keeps_its_speed_while_others_rest() {
    let free = ball(vec2(40.0, 400.0), vec2(0.0, -300.0));
    let crowd = ring(200, 30.0, "shape = 'ellipse', w = 8, h = 4") + &fast_balls(99);
    let mut record = Record::of(BREAKER, &(free + &crowd + SPARE));
    let at = balls(record.play(ticks(1.0), idle))[0].center();
    assert!(at.distance(vec2(40.0, 100.0)) < 0.1, "{at}");
}

#[test]
fn wedged_drifters_rest_too() {
    let drifters = piece("drifter", MIDDLE.x, MIDDLE.y, "speed = 400").repeat(100);
    let walls = ring(300, 14.0, "shape = 'circle', w = 2, h = 2");
    let mut record = Record::of(BREAKER, &(drifters + &walls + SPARE));
    let places = |record: &Record| -> Vec<_> {
        let bodies = record.bodies(ShapeKind::Circle, 22.0);
        bodies.iter().map(|body| body.center()).collect()
    };
    let before = places(record.play(30, idle));
    let after = places(record.play(1, idle));
    let moved = before.iter().zip(&after).filter(|(before, after)| before != after).count();
    assert!(before.len() == 100 && moved <= 60, "{moved} of {}", before.len());
}
