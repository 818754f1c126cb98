//! The classic rule of a ball and a block, and the faults that players of block breakers report.

use proptest::prelude::*;
use tama_engine::collision::{Body, ShapeKind};
use tama_engine::input::Input;
use tama_engine::sim::{Outcome, Setup, ticks};
use tama_engine::specs::World;
use tama_engine::{Vec2, vec2};
use tama_tests::{BREAKER, Record, campaign, idle, level, seeded};

/// It keeps a level from being won, out of every ball's way.
pub(crate) const SPARE: &str = r#"{ kind = "block", x = -900, y = -900 },"#;

pub(crate) fn ball(at: Vec2, velocity: Vec2) -> String {
    let Vec2 { x, y } = at;
    let Vec2 { x: vx, y: vy } = velocity;
    format!(r#"{{ kind = "ball", x = {x}, y = {y}, vx = {vx}, vy = {vy} }},"#)
}

pub(crate) fn piece(kind: &str, x: f32, y: f32, keys: &str) -> String {
    format!(r#"{{ kind = "{kind}", x = {x}, y = {y}, {keys} }},"#)
}

pub(crate) fn play(entities: &[String]) -> Record {
    Record::of(BREAKER, &(entities.concat() + SPARE))
}

pub(crate) fn balls(record: &Record) -> Vec<Body> {
    record.bodies(ShapeKind::Circle, 12.0)
}

pub(crate) fn paddle(record: &Record) -> Body {
    record.bodies(ShapeKind::Rect, 14.0)[0]
}

pub(crate) fn pointing(x: f32) -> impl Fn(&World) -> Input {
    move |_| Input::default().pointing(vec2(x, 450.0))
}

/// Steel of 2 px around the area from (200, 100) to (440, 300).
fn closed_box() -> String {
    let level = [99.0, 301.0].map(|y| piece("steel", 320.0, y, "w = 244, h = 2"));
    let upright = [199.0, 441.0].map(|x| piece("steel", x, 200.0, "w = 2, h = 200"));
    level.concat() + &upright.concat()
}

#[test]
fn a_top_or_bottom_reverses_dy_and_a_side_dx_and_the_block_is_gone() {
    for (from, before, after) in [
        (vec2(300.0, 260.0), vec2(120.0, -300.0), vec2(120.0, 300.0)),
        (vec2(300.0, 140.0), vec2(120.0, 300.0), vec2(120.0, -300.0)),
        (vec2(264.0, 188.0), vec2(300.0, 120.0), vec2(-300.0, 120.0)),
        (vec2(376.0, 212.0), vec2(-300.0, -120.0), vec2(300.0, -120.0)),
    ] {
        let mut record = play(&[piece("block", 320.0, 200.0, ""), ball(from, before)]);
        assert_eq!(record.until("bounce", idle).velocity(), after);
        assert_eq!(record.all("block_destroyed")[0].at(), vec2(320.0, 200.0));
        assert_eq!(record.bodies(ShapeKind::Rect, 20.0).len(), 1, "only the spare is left");
    }
}

#[test]
fn two_hits_in_one_tick_do_not_cancel_out() {
    let blocks = [180.0, 240.0].map(|y| piece("block", 320.0, y, "")).concat();
    let mut record = play(&[blocks, ball(vec2(320.0, 210.0), vec2(0.0, -7200.0))]);
    let bounces = record.play(1, idle).all("bounce");
    let seen: Vec<_> = bounces.iter().map(|it| (it.at().y, it.velocity().y)).collect();
    assert_eq!(seen, [(196.0, 7200.0), (224.0, -7200.0)]);
    assert_eq!(record.all("block_destroyed").len(), 2);
}

#[test]
fn a_very_fast_ball_bounces_off_a_thin_wall() {
    let wall = piece("steel", 320.0, 200.0, "w = 200, h = 2");
    let bounce =
        play(&[wall, ball(vec2(320.0, 260.0), vec2(0.0, -10_000.0))]).until("bounce", idle);
    assert_eq!((bounce.at().y, bounce.velocity()), (207.0, vec2(0.0, 10_000.0)));
}

#[test]
fn a_ball_in_a_closed_box_is_inside_after_100_000_ticks() {
    for velocity in [vec2(310.0, -170.0), vec2(-20_000.0, 13_000.0)] {
        let mut record = play(&[closed_box(), ball(vec2(320.0, 200.0), velocity)]);
        assert_eq!(record.simulation.play(&mut idle, 100_000), None);
        let at = balls(&record)[0].center();
        assert!((at - vec2(320.0, 200.0)).abs().cmple(vec2(114.01, 94.01)).all(), "{at}");
    }
}

#[test]
fn the_seam_of_two_blocks_is_one_reversal_and_damages_both() {
    for order in [[300.0, 340.0], [340.0, 300.0]] {
        let blocks = order.map(|x| piece("block", x, 100.0, "hits = 2")).concat();
        let mut record = play(&[blocks, ball(vec2(320.0, 200.0), vec2(0.0, -300.0))]);
        record.play(60, idle);
        assert_eq!(record.all("bounce").len(), 1);
        assert_eq!(record.all("bounce")[0].velocity(), vec2(0.0, 300.0));
        assert_eq!(record.all("block_damaged").len(), 2);
    }
}

#[test]
fn the_place_on_the_paddle_sets_the_angle() {
    let slopes = [-36.0, -18.0, 0.0, 18.0, 36.0].map(|aside| {
        let mut record = play(&[ball(vec2(320.0 + aside, 400.0), vec2(0.0, 300.0))]);
        let bounce = record.until("bounce", idle);
        assert_eq!(bounce.text("off"), "paddle");
        bounce.velocity().x / -bounce.velocity().y
    });
    assert!(slopes.is_sorted() && slopes[2].abs() < 1e-6 && slopes[4] > 1.0, "{slopes:?}");
    assert!((slopes[0] + slopes[4]).abs() < 1e-4, "{slopes:?}");
}

#[test]
fn a_flat_ball_is_steep_after_its_next_bounce() {
    for vy in [0.0, 0.5, -20.0] {
        let velocity =
            play(&[ball(vec2(320.0, 200.0), vec2(400.0, vy))]).until("bounce", idle).velocity();
        let degrees = libm::atan2f(velocity.y.abs(), velocity.x.abs()).to_degrees();
        assert!(degrees >= 15.0, "{velocity}");
    }
}

#[test]
fn a_closed_orbit_is_left_within_ten_seconds() {
    let shelf = piece("steel", 320.0, 300.0, "w = 40");
    for (around, velocity) in [(shelf, vec2(0.0, -300.0)), (closed_box(), vec2(240.0, 200.0))] {
        let mut record = play(&[around, ball(vec2(320.0, 200.0), velocity)]);
        let bounces = record.play(ticks(10.0), idle).all("bounce");
        let is_off =
            |after: Vec2| after.abs().normalize().distance(velocity.abs().normalize()) > 0.05;
        assert!(bounces.iter().any(|it| is_off(it.velocity())), "{bounces:?}");
    }
}

#[test]
fn the_win_follows_from_the_live_blocks() {
    let unbreakable = ["steel", "stone", "prism", "bumper"].map(|kind| piece(kind, 40.0, 40.0, ""));
    let entities = [unbreakable.concat(), piece("block", 320.0, 100.0, "hits = 2")].concat();
    let level = level(BREAKER, &(entities + &ball(vec2(320.0, 200.0), vec2(0.0, -300.0))), "");
    let mut rich = Setup::new(0);
    rich.score = 1 << 40;
    let mut record = Record::new(BREAKER, &level, rich);
    record.until("block_damaged", idle);
    assert_eq!(record.outcome(), None);
    record.until("block_destroyed", idle);
    assert_eq!(record.outcome(), Some(Outcome::Won));
}

#[test]
fn an_unserved_ball_leaves_after_three_seconds_and_three_lost_balls_end_the_game() {
    let mut record = play(&[]);
    assert_eq!(record.until("served", idle).tick(), 360);
    // Always where the ball is not.
    while record.outcome().is_none() {
        let x = balls(&record).first().map_or(0.0, |ball| ball.center().x);
        record.play(1, pointing(if x < 320.0 { 640.0 } else { 0.0 }));
        assert!(record.simulation.clock().seconds() < 300.0);
    }
    assert_eq!((record.outcome(), record.all("ball_lost").len()), (Some(Outcome::Lost), 3));
}

#[test]
fn level_one_is_twelve_plain_blocks() {
    let first = &campaign(BREAKER)[0];
    let kinds: Vec<_> = first.pieces().iter().map(|piece| piece.kind().name()).collect();
    assert_eq!(kinds, ["block"; 12]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_row_of_blocks_reflects_like_one_long_block(x in 290.0..350.0_f32, vx in -900.0..900.0_f32) {
        let row: String = (0..16).map(|at| piece("block", at as f32 * 40.0 + 20.0, 100.0, "")).collect();
        let [by_row, by_one] = [row, piece("block", 320.0, 100.0, "w = 640")].map(|blocks| {
            let bounce = play(&[blocks, ball(vec2(x, 130.0), vec2(vx, -400.0))]).until("bounce", idle);
            (bounce.at(), bounce.velocity())
        });
        prop_assert_eq!(by_row, by_one);
        prop_assert_eq!(by_row.1, vec2(vx, 400.0));
    }

    #[test]
    fn a_paddle_that_jumps_or_squeezes_never_swallows_or_ejects_the_ball(
        x in prop_oneof![6.0..30.0_f32, 200.0..440.0_f32],
        y in 425.0..462.0_f32,
        vx in -200.0..200.0_f32,
        jump in prop_oneof![Just(-200.0), Just(200.0), -640.0..640.0_f32],
    ) {
        let mut record = play(&[ball(vec2(x, y), vec2(vx, 220.0))]);
        let mut last = vec2(x, y);
        let mut ticks_inside = 0;
        for tick in 0..60 {
            record.play(1, pointing(if tick % 8 < 4 { 320.0 + jump } else { x }));
            if !record.all("ball_lost").is_empty() {
                break;
            }
            let Some(ball) = balls(&record).pop() else { break };
            prop_assert!((5.99..=634.01).contains(&ball.center().x), "{ball:?}");
            prop_assert!(ball.center().distance(last) < 3.0, "from {last} to {ball:?}");
            if paddle(&record).shape.contains(ball.center()) {
                ticks_inside += 1;
            }
            last = ball.center();
        }
        prop_assert!(ticks_inside <= 13, "it stayed inside for {ticks_inside} ticks");
        prop_assert!(last.y < 420.0 || record.all("ball_lost").len() == 1, "it is stuck at {last}");
    }
}
