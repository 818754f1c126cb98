//! The breaker's blocks that are polygons, and those that turn.

use proptest::prelude::*;
use tama_engine::collision::{ShapeKind, overlaps};
use tama_engine::sim::{Presence, Setup, Start, ticks};
use tama_engine::{Vec2, vec2};
use tama_tests::{BREAKER, Record, idle, level, seeded};

use crate::breaker::{SPARE, ball, balls, piece, play};

const HEXAGON: &str = "outline = [[-20, 0], [-10, -17], [10, -17], [20, 0], [10, 17], [-10, 17]]";

fn warnings(entities: &str) -> String {
    format!("{:?}", BREAKER.warnings(&level(BREAKER, entities, "")))
}

#[test]
fn a_ball_meets_a_polygons_own_side_and_passes_the_corner_of_the_rectangle_around_it() {
    let roof = piece("block", 320.0, 200.0, "outline = [[-40, 0], [0, -30], [40, 0]]");
    let mut record = play(&[roof.clone(), ball(vec2(340.0, 100.0), vec2(0.0, 300.0))]);
    assert!(record.until("bounce", idle).velocity().distance(vec2(288.0, -84.0)) < 0.1);
    assert_eq!(record.all("block_destroyed").len(), 1);

    let mut record = play(&[roof, ball(vec2(325.0, 150.0), vec2(240.0, 180.0))]);
    assert!(record.play(60, idle).all("bounce").is_empty());
}

#[test]
fn a_ball_in_a_polygons_notch_touches_two_sides_and_takes_one_hit() {
    let notched = "hits = 5, outline = [[-40, -40], [40, -40], [40, 30], [0, -10], [-40, 30]]";
    let mut record =
        play(&[piece("block", 320.0, 200.0, notched), ball(vec2(320.0, 300.0), vec2(0.0, -300.0))]);
    record.until("bounce", idle);
    assert_eq!(record.all("block_damaged").len(), 1);
}

#[test]
fn a_block_turns_about_its_own_place_even_if_its_outline_lies_beside_that() {
    let blade = "spin = 90, outline = [[60, -5], [100, -5], [100, 5], [60, 5]]";
    let mut record = play(&[piece("steel", 320.0, 200.0, blade)]);
    let shape = record.play(ticks(1.0), idle).bodies(ShapeKind::Rect, 10.0)[0].shape;
    assert!(shape.center().distance(vec2(320.0, 280.0)) < 0.05, "{shape:?}");
    assert!((shape.angle().to_degrees() - 90.0).abs() < 0.05, "{shape:?}");
}

#[test]
fn the_many_blades_of_a_wheel_are_no_heap_though_they_share_their_place() {
    let blade = |index: u32| {
        let keys = format!("angle = {}, outline = [[80, -5], [100, -5], [100, 5]]", index * 18);
        piece("block", 320.0, 200.0, &keys)
    };
    let blades: Vec<String> = (0..20).map(blade).collect();
    assert_eq!(play(&blades).bodies(ShapeKind::Rect, 10.0).len(), 20);
}

#[test]
fn a_honeycomb_has_no_warning_and_a_real_overlap_or_a_sealed_block_has() {
    let cell = |x, y| piece("block", x, y, HEXAGON);
    assert_eq!(warnings(&(cell(100.0, 100.0) + &cell(130.0, 117.0) + &cell(100.0, 134.0))), "[]");
    assert!(warnings(&(cell(100.0, 100.0) + &cell(120.0, 110.0))).contains("overlaps"));

    let across_the_corner = "outline = [[200, 0], [230, 0], [0, 230], [0, 200]]";
    let sealed = piece("steel", 0.0, 0.0, across_the_corner) + &piece("block", 40.0, 40.0, "");
    assert!(warnings(&sealed).contains("cannot reach"));
    let outside = piece("steel", 0.0, 0.0, across_the_corner) + &piece("block", 180.0, 180.0, "");
    assert_eq!(warnings(&outside), "[]");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_turning_bar_never_holds_a_ball_nor_pushes_it_out_of_the_field(
        x in 60.0_f32..580.0,
        length in 60.0_f32..300.0,
        spin in -180.0_f32..180.0,
        heading in 0.0..std::f32::consts::TAU,
        speed in 100.0_f32..900.0,
    ) {
        let bar = piece("steel", x, 170.0, &format!("w = {length}, h = 10, spin = {spin}"));
        let entities = bar + &ball(vec2(x, 190.0), Vec2::from_angle(heading) * speed) + SPARE;
        let mut start = Start::from(Setup::new(0));
        start.presence = Presence::Invulnerable;
        let mut record = Record::new(BREAKER, &level(BREAKER, &entities, ""), start);
        let mut ticks_inside = 0;
        for _ in 0..ticks(20.0) {
            let center = balls(record.play(1, idle))[0].center();
            prop_assert!((5.9..634.1).contains(&center.x) && center.y > 5.9, "{center}");
            let core = tama_engine::collision::Shape::circle(center, 0.5);
            let is_inside = overlaps(&core, &record.bodies(ShapeKind::Rect, 10.0)[0].shape);
            ticks_inside = if is_inside { ticks_inside + 1 } else { 0 };
            prop_assert!(ticks_inside < ticks(0.5), "held at {center}");
        }
    }
}
