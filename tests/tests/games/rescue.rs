//! A ball that is getting nowhere comes back to the paddle.

use tama_engine::sim::{Outcome, Setup, Skill, ticks};
use tama_engine::vec2;
use tama_tests::{BREAKER, Record, idle, level};

use crate::breaker::{ball, piece};
use crate::sample;

/// Steel around a room of 80 px a side at (320, 200).
pub(crate) fn vault() -> String {
    let level = [155.0, 245.0].map(|y| piece("steel", 320.0, y, "w = 100, h = 10"));
    let upright = [275.0, 365.0].map(|x| piece("steel", x, 200.0, "w = 10, h = 80"));
    level.concat() + &upright.concat()
}

fn with_a_far_block(entities: &[String]) -> Record {
    Record::of(BREAKER, &(entities.concat() + &piece("block", 100.0, 50.0, "")))
}

#[track_caller]
fn assert_is_rescued(mut record: Record) {
    record.play(ticks(22.0), idle);
    assert_eq!(record.all("ball_rescued").len(), 1);
    assert_eq!(record.simulation.tally().lives(), 3);
    assert!(record.all("ball_lost").is_empty());
    assert!(record.until("served", idle).at().distance(vec2(320.0, 437.0)) < 0.01);
}

#[test]
fn a_sealed_ball_is_rescued_and_the_level_won() {
    let level = sample(BREAKER, "sealed-ball.toml");
    assert_is_rescued(Record::new(BREAKER, &level, Setup::new(0)));

    let mut record = Record::new(BREAKER, &level, Setup::new(0));
    let outcome = record.simulation.play(&mut *BREAKER.bot(Skill::Best, 0).unwrap(), ticks(60.0));
    assert_eq!((outcome, record.simulation.tally().lives()), (Some(Outcome::Won), 3));
}

#[test]
fn a_ball_is_rescued_from_any_trap_at_any_speed() {
    for speed in [1.0, 40.0, 20_000.0] {
        let trapped = ball(vec2(320.0, 200.0), vec2(0.0, speed));
        assert_is_rescued(with_a_far_block(&[vault(), trapped]));
    }
    let trapped = ball(vec2(320.0, 200.0), vec2(200.0, 200.0));
    for wall in ["stone", "prism"] {
        assert_is_rescued(with_a_far_block(&[vault().replace("steel", wall), trapped.clone()]));
    }
    let bumper = piece("bumper", 300.0, 180.0, "");
    assert_is_rescued(with_a_far_block(&[vault(), bumper, trapped]));

    // A ball outside the field starts at its edge, which here is above a shelf.
    let shelf = piece("steel", 320.0, 30.0, "w = 640, h = 10");
    assert_is_rescued(with_a_far_block(&[shelf, ball(vec2(900.0, -900.0), vec2(0.0, -300.0))]));
}

#[test]
fn a_ball_that_starts_inside_steel_comes_out() {
    let slab = piece("steel", 320.0, 200.0, "w = 200, h = 200");
    let mut record = with_a_far_block(&[slab, ball(vec2(320.0, 200.0), vec2(0.0, -300.0))]);
    assert!(record.until("bounce", idle).at().y < 100.0);
}

#[test]
fn hitting_a_block_that_heals_as_fast_is_getting_nowhere() {
    // The ball takes six seconds to the shelf and back, and the block heals in four.
    let mut record = with_a_far_block(&[
        piece("healing", 320.0, 100.0, ""),
        piece("steel", 320.0, 222.0, "w = 640"),
        ball(vec2(320.0, 120.0), vec2(0.0, -30.0)),
    ]);
    record.play(ticks(60.0), idle);
    assert!(!record.all("ball_rescued").is_empty());
}

#[test]
fn one_trapped_ball_of_two_is_rescued_and_the_other_left_alone() {
    let mut record = with_a_far_block(&[
        vault(),
        ball(vec2(320.0, 200.0), vec2(99.0, 99.0)),
        ball(vec2(320.0, 400.0), vec2(0.0, 300.0)),
        piece("steel", 320.0, 100.0, "w = 640"),
    ]);
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    record.play(ticks(21.0), |world| bot.play(world));
    let rescued = record.all("ball_rescued");
    assert_eq!(rescued.len(), 1);
    assert!(rescued[0].at().distance(vec2(320.0, 200.0)) < 50.0);
}

#[test]
fn a_served_ball_that_is_shut_out_is_rescued_later() {
    // The lid comes in from the side, and has shut the field by the time that the ball comes down.
    let lid = piece("steel", -20_000.0, 300.0, "w = 40000, path = [[30000, 0]], speed = 400");
    let falling = ball(vec2(320.0, 430.0), vec2(0.0, 300.0));
    let below = piece("block", 320.0, 470.0, "");
    let mut record = Record::of(BREAKER, &(lid + &falling + &below));
    let rescued = record.until("ball_rescued", idle);
    assert!((ticks(45.0)..ticks(46.0)).contains(&rescued.tick()), "{rescued:?}");
    assert_eq!(record.simulation.tally().lives(), 3);
}

#[test]
fn a_long_rally_that_wears_a_block_down_is_left_alone() {
    let shelf = piece("steel", 320.0, 200.0, "w = 640");
    let roof = piece("block", 320.0, 20.0, "w = 640, hits = 80");
    let mut record =
        Record::of(BREAKER, &(shelf + &roof + &ball(vec2(320.0, 100.0), vec2(200.0, 200.0))));
    assert!(record.until("won", idle).tick() > ticks(60.0));
    assert!(record.all("ball_rescued").is_empty());
}

#[test]
fn a_ball_that_is_sealed_in_with_a_block_breaks_it_before_it_is_rescued() {
    let shelf = piece("steel", 320.0, 400.0, "w = 640");
    let speck = piece("block", 500.0, 150.0, "w = 2, h = 2");
    let level = level(BREAKER, &(shelf + &speck + &ball(vec2(99.0, 99.0), vec2(0.0, 300.0))), "");
    for seed in 0..20 {
        let mut record = Record::new(BREAKER, &level, Setup::new(seed));
        assert_eq!(record.play(ticks(30.0), idle).outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

#[test]
fn a_long_flight_over_a_tall_field_is_left_alone() {
    let entities = piece("block", 20.0, 10.0, "") + &ball(vec2(320.0, 8000.0), vec2(0.0, -300.0));
    let level = level(BREAKER, &entities, "size = [640, 9000]");
    let mut record = Record::new(BREAKER, &level, Setup::new(0));
    assert!(record.play(ticks(55.0), idle).all("ball_rescued").is_empty());
}
