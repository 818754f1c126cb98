//! Making and turning shapes, and the exact cases of those that are not upright.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use tama_engine::collision::{Shape, ShapeKind, overlaps, penetration, raycast, sweep};
use tama_engine::{Rect, Vec2, vec2};

fn points(list: &[[i32; 2]]) -> Vec<Vec2> {
    list.iter().map(|&[x, y]| vec2(x as f32, y as f32)).collect()
}

fn polygon(list: &[[i32; 2]]) -> Option<Shape> {
    Shape::polygon(&points(list))
}

#[test]
fn a_polygon_is_convex_with_three_to_eight_corners() {
    let octagon = [[1, 0], [2, 0], [3, 1], [3, 2], [2, 3], [1, 3], [0, 2], [0, 1]];
    assert_eq!(*polygon(&octagon).unwrap().corners(), points(&octagon));
    let refused: [&[[i32; 2]]; 9] = [
        &[],
        &[[0, 0], [4, 4]],
        &[[0, 0], [2, 2], [4, 4]],
        &[[1, 1], [1, 1], [1, 1]],
        &[[0, 0], [4, 0], [1, 1], [0, 4]],
        &[[0, 0], [4, 4], [4, 0], [0, 4]],
        &[[0, -10], [6, 8], [-10, -3], [10, -3], [-6, 8]],
        &[[0, 0], [4, 0], [0, 4], [0, 0], [4, 0], [0, 4]],
        &[[0, 0], [1, 1], [2, 4], [3, 9], [4, 16], [5, 25], [6, 36], [7, 49], [8, 64]],
    ];
    for list in refused {
        assert_eq!(polygon(list), None, "{list:?}");
    }
    assert_eq!(Shape::polygon(&[Vec2::ZERO, Vec2::X, vec2(0.0, f32::NAN)]), None);
}

#[test]
fn winding_repeats_and_points_on_an_edge_make_no_difference() {
    let triangle = polygon(&[[0, 0], [4, 0], [0, 4]]).unwrap();
    assert_eq!(polygon(&[[0, 0], [0, 4], [4, 0]]), Some(triangle));
    assert_eq!(polygon(&[[0, 0], [2, 0], [4, 0], [4, 0], [0, 4], [0, 0]]), Some(triangle));
    assert_eq!((triangle.center(), triangle.size()), (Vec2::splat(2.0), Vec2::splat(4.0)));
}

#[test]
fn a_turn_keeps_the_kind_the_centre_and_the_size() {
    let center = vec2(10.0, 20.0);
    let size = vec2(12.0, 4.0);
    for (shape, kind, radius) in [
        (Shape::rect(center, size), ShapeKind::Rect, 0.0),
        (Shape::circle(center, 3.0), ShapeKind::Circle, 3.0),
        (Shape::ellipse(center, size), ShapeKind::Ellipse, 0.0),
        (Shape::segment(vec2(4.0, 18.0), vec2(16.0, 22.0)), ShapeKind::Segment, 0.0),
        (Shape::capsule(vec2(6.0, 20.0), vec2(14.0, 20.0), -2.0), ShapeKind::Capsule, 2.0),
        (polygon(&[[4, 18], [16, 18], [4, 22]]).unwrap(), ShapeKind::Polygon, 0.0),
    ] {
        let turned = shape.rotated(0.25).rotated(0.5);
        assert_eq!((turned.kind(), turned.center(), turned.size()), (kind, center, shape.size()));
        assert_eq!((turned.angle(), turned.radius()), (0.75, radius));
        assert_eq!(turned.with_angle(0.0), shape);
        assert_eq!(shape.rotated(TAU), shape);
        assert_eq!((0..4).fold(shape, |shape, _| shape.rotated(FRAC_PI_2)), shape);
        assert!((shape.rotated(4.0).angle() - (4.0 - TAU)).abs() < 1e-6);
        assert!(turned.direction().abs_diff_eq(vec2(libm::cosf(0.75), libm::sinf(0.75)), 1e-6));
    }
}

#[test]
fn quarter_turns_are_exact() {
    let plank = Shape::rect(Vec2::ZERO, vec2(2000.0, 2.0));
    assert_eq!(plank.rotated(FRAC_PI_2).bounds(), Rect::centered(Vec2::ZERO, vec2(2.0, 2000.0)));
    let wedge = polygon(&[[0, 0], [800, 0], [0, 400]]).unwrap();
    assert_eq!(*wedge.rotated(PI).corners(), points(&[[800, 400], [0, 400], [800, 0]]));
}

#[test]
fn the_text_of_a_shape_tells_its_angle_only_if_it_has_one() {
    let shape = Shape::rect(vec2(1.0, 2.0), vec2(6.0, 8.0));
    let upright = "Shape { center: Vec2(1.0, 2.0), half: Vec2(3.0, 4.0), kind: Rect";
    assert_eq!(format!("{shape:?}"), format!("{upright} }}"));
    assert_eq!(format!("{:?}", shape.rotated(0.5)), format!("{upright}, angle: 0.5 }}"));
}

#[test]
fn touching_counts() {
    let a = vec2(0.1, 0.7);
    let b = vec2(1000.3, -33.3);
    let segment = Shape::segment(a, b);
    assert!(segment.contains(a) && segment.contains(b));
    assert!(overlaps(&segment, &Shape::segment(b, vec2(2000.0, 9.9))));

    let ramp = polygon(&[[0, 30], [40, 0], [40, 30]]).unwrap();
    assert!(ramp.contains(vec2(20.0, 15.0)) && !ramp.contains(vec2(20.0, 14.999_99)));
    assert!(overlaps(&Shape::circle(vec2(17.0, 11.0), 5.0), &ramp));
    assert!(!overlaps(&Shape::circle(vec2(17.0, 11.0), 4.999_99), &ramp));
    let hit = raycast(vec2(20.0, 0.0), vec2(0.0, 15.0), &ramp).unwrap();
    assert_eq!((hit.t, hit.point, hit.normal), (1.0, vec2(20.0, 15.0), vec2(-0.6, -0.8)));
}

#[test]
fn a_start_on_a_slope_hits_only_when_it_goes_deeper() {
    let ramp = polygon(&[[0, 30], [40, 0], [40, 30]]).unwrap();
    for shape in
        [Shape::circle(vec2(17.0, 11.0), 5.0), Shape::rect(vec2(16.0, 11.0), Vec2::splat(8.0))]
    {
        for motion in [vec2(4.0, -3.0), vec2(-4.0, 3.0), Vec2::NEG_Y, Vec2::ZERO] {
            assert_eq!(sweep(&shape, motion, &ramp), None, "{shape:?} {motion}");
        }
        let hit = sweep(&shape, Vec2::X, &ramp).unwrap();
        assert_eq!((hit.t, hit.normal), (0.0, vec2(-0.6, -0.8)));
        assert!(hit.point.abs_diff_eq(vec2(20.0, 15.0), 1e-5));
    }
}

#[test]
fn segments_in_one_line_meet_end_to_end() {
    let a = Shape::segment(Vec2::ZERO, vec2(3.0, 4.0));
    let b = Shape::segment(vec2(9.0, 12.0), vec2(30.0, 40.0));
    assert!(!overlaps(&a, &b));
    let hit = sweep(&a, vec2(12.0, 16.0), &b).unwrap();
    assert_eq!((hit.t, hit.normal), (0.5, vec2(-0.6, -0.8)));
    assert!(hit.point.abs_diff_eq(vec2(9.0, 12.0), 1e-5));

    // Turned alike, they are in line only to within rounding.
    for step in 1..200 {
        let angle = step as f32 * 0.03;
        let line = |center, length| Shape::rect(center, vec2(length, 0.0)).rotated(angle);
        let far = line(Vec2::ZERO, 1.0).direction() * 32.0;
        assert!(!overlaps(&line(Vec2::ZERO, 30.0), &line(far, 33.0)), "{angle}");
    }
}

#[test]
fn edges_that_lie_along_each_other_touch_in_the_middle_of_what_they_share() {
    let ramp = polygon(&[[0, 40], [40, 0], [40, 40]]).unwrap();
    let plank = Shape::segment(vec2(20.0, 10.0), vec2(50.0, -20.0));
    let hit = sweep(&plank, vec2(0.0, 20.0), &ramp).unwrap();
    assert!(hit.t == 0.5 && hit.point.abs_diff_eq(vec2(30.0, 10.0), 1e-5), "{hit:?}");
}

fn of_size(size: Vec2) -> Vec<Shape> {
    let half = size / 2.0;
    let mut shapes = vec![
        Shape::rect(Vec2::ZERO, size).rotated(0.3),
        Shape::ellipse(Vec2::ZERO, size).rotated(-2.0),
        Shape::circle(Vec2::ZERO, half.y),
        Shape::segment(-half, half),
        Shape::capsule(-half, half, half.y).rotated(1.0),
    ];
    shapes.extend(Shape::polygon(&[-half, half, vec2(half.x, -half.y)]));
    shapes
}

#[test]
fn degenerate_input_gives_finite_answers_and_unit_normals() {
    let sizes = [
        Vec2::ZERO,
        vec2(0.0, 8.0),
        vec2(8.0, 0.0),
        vec2(1e-20, 1e-30),
        vec2(16.0, 8.0),
        vec2(1e30, 1e20),
    ];
    let shapes: Vec<Shape> = sizes.into_iter().flat_map(of_size).collect();
    let motions =
        [Vec2::ZERO, vec2(0.0, -80.0), vec2(-8.0, -4.0), vec2(1e-40, 0.0), vec2(0.0, -3e38)];
    let mut answers = 0;
    for center in [Vec2::ZERO, vec2(8.0, 4.0), vec2(-8.0, 0.0), vec2(0.0, 40.0)] {
        for (a, b) in shapes.iter().flat_map(|a| shapes.iter().map(move |b| (a.at(center), b))) {
            if let Some(way_out) = penetration(&a, b) {
                assert!(way_out.depth.is_finite() && way_out.normal.is_normalized(), "{a:?} {b:?}");
            }
            for hit in motions.iter().filter_map(|&motion| sweep(&a, motion, b)) {
                let sane = (0.0..=1.0).contains(&hit.t) && hit.point.is_finite();
                assert!(sane && hit.normal.is_normalized(), "{a:?} {b:?} {hit:?}");
                answers += 1;
            }
        }
    }
    assert!(answers > 2000, "{answers}");
}

#[test]
fn non_finite_input_touches_nothing() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for good in of_size(vec2(40.0, 20.0)) {
            assert_eq!(sweep(&good.at(vec2(-90.0, 0.0)), vec2(bad, 0.0), &good), None);
            for broken in [
                good.rotated(bad),
                good.at(vec2(0.0, bad)),
                Shape::segment(Vec2::ZERO, vec2(bad, 1.0)),
                Shape::capsule(Vec2::ZERO, Vec2::ONE, bad).rotated(1.0),
            ] {
                assert!(!overlaps(&broken, &good) && !overlaps(&good, &broken), "{broken:?}");
                assert!(!overlaps(&broken, &broken));
                assert_eq!(penetration(&broken, &good), None);
                assert_eq!(sweep(&broken, Vec2::ONE, &good), None);
                assert_eq!(sweep(&good, Vec2::ONE, &broken), None);
            }
        }
    }
}
