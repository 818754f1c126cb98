//! Blocks that have an `angle`.

use proptest::prelude::*;
use tama_engine::input::{Action, Input};
use tama_engine::sim::ticks;
use tama_engine::{Vec2, vec2};
use tama_tests::{BREAKER, Record, UFO, idle, level, seeded};

use crate::breaker::{ball, piece, play};

const MIDDLE: Vec2 = vec2(320.0, 200.0);

fn along(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_ball_is_mirrored_in_a_turned_bar(
        degrees in -30_i32..=30,
        turns in -1_i32..=0,
        speed in 200.0_f32..5000.0,
    ) {
        let angle = (degrees + 180 * turns) as f32;
        let bar = piece("steel", MIDDLE.x, MIDDLE.y, &format!("w = 200, h = 2, angle = {angle}"));
        let mut record = play(&[bar, ball(vec2(320.0, 300.0), vec2(0.0, -speed))]);
        let heading = record.until("bounce", idle).velocity().normalize();
        let mirrored = Vec2::NEG_Y.reflect(along(angle).perp());
        prop_assert!(heading.distance(mirrored) < 0.02, "{heading} is not {mirrored}");
    }
}

#[test]
fn a_ball_passes_through_the_empty_corner_of_a_turned_blocks_bounds() {
    let bar = piece("block", MIDDLE.x, MIDDLE.y, "w = 200, h = 10, angle = 45");
    // Clockwise, its right end is the lower one.
    let mut record = play(&[bar, ball(vec2(380.0, 230.0), vec2(0.0, -300.0))]);
    assert!(record.until("bounce", idle).at().y < 20.0);
    assert!(record.all("block_destroyed").is_empty());
    record.until("block_destroyed", idle);
}

#[test]
fn a_shot_is_stopped_by_a_turned_block_only_where_that_is() {
    let is_shielded = |angle: u32| {
        let block = piece("block", 370.0, 300.0, &format!("w = 20, h = 160, angle = {angle}"));
        let turret = piece("turret", 320.0, 100.0, "hits = 1, fire = 'none'");
        let mut record = Record::of(UFO, &(block + &turret));
        record.play(ticks(5.0), |_| Input::default().holding(Action::FIRE));
        record.outcome().is_none()
    };
    assert_eq!([0, 60, 180].map(is_shielded), [false, true, false]);
}

#[test]
fn the_check_sees_a_block_that_turned_walls_seal_in_and_the_gap_between_them() {
    let warnings = |length: u32| {
        let mut pieces = piece("block", MIDDLE.x, MIDDLE.y, "");
        for angle in [45.0, 135.0, 225.0, 315.0] {
            let at = MIDDLE + along(angle).perp() * 60.0;
            pieces += &piece("steel", at.x, at.y, &format!("w = {length}, h = 6, angle = {angle}"));
        }
        BREAKER.warnings(&level(BREAKER, &pieces, "")).len()
    };
    assert_eq!([114, 70].map(warnings), [1, 0]);
}
