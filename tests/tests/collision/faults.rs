//! The classic rules, and the faults that users of collision libraries report.

use tama_engine::collision::{Shape, overlaps, penetration, raycast, sweep};
use tama_engine::{Vec2, vec2};

fn all_kinds(center: Vec2, size: Vec2) -> [Shape; 3] {
    [Shape::rect(center, size), Shape::circle(center, size.y / 2.0), Shape::ellipse(center, size)]
}

#[test]
fn the_four_corner_rule_is_a_floor() {
    let ufo = Shape::ellipse(Vec2::ZERO, vec2(48.0, 16.0));
    let mut hits = 0;
    let mut missed_by_corners = 0;
    for step in 0..241 * 201 {
        let center = vec2((step % 241 - 120) as f32, (step / 241 - 100) as f32) / 4.0;
        let corners = [vec2(-2.0, -12.0), vec2(2.0, -12.0), vec2(-2.0, 12.0), vec2(2.0, 12.0)];
        let by_corners = corners.iter().any(|corner| {
            let Vec2 { x, y } = center + *corner;
            x * x * 64.0 + y * y * 576.0 <= 576.0 * 64.0
        });
        let exact = overlaps(&Shape::rect(center, vec2(4.0, 24.0)), &ufo);
        assert!(exact || !by_corners, "{center}");
        if exact {
            hits += 1;
        }
        if exact && !by_corners {
            missed_by_corners += 1;
        }
    }
    let share = f64::from(missed_by_corners) / f64::from(hits);
    assert!((0.28..0.32).contains(&share), "the corner rule misses {share}");
}

#[test]
fn a_touching_start_hits_only_when_it_goes_deeper() {
    for floor in all_kinds(vec2(0.0, 10.0), vec2(40.0, 20.0)) {
        for ball in all_kinds(vec2(0.0, -6.0), vec2(18.0, 12.0)) {
            assert!(overlaps(&ball, &floor));
            for motion in [vec2(0.0, -5.0), vec2(5.0, 0.0), vec2(-5.0, 0.0), Vec2::ZERO] {
                assert_eq!(sweep(&ball, motion, &floor), None, "{ball:?} {motion} {floor:?}");
            }
            let hit = sweep(&ball, vec2(3.0, 0.01), &floor).unwrap();
            assert_eq!((hit.t, hit.normal, hit.point), (0.0, Vec2::NEG_Y, Vec2::ZERO));
        }
    }
}

#[test]
fn corner_on_corner_hits_only_when_both_axes_close() {
    let a = Shape::rect(Vec2::ZERO, Vec2::splat(10.0));
    let b = Shape::rect(Vec2::splat(10.0), Vec2::splat(10.0));
    for motion in [Vec2::X, Vec2::Y, vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::NEG_ONE] {
        assert_eq!(sweep(&a, motion, &b), None, "{motion}");
    }
    assert_eq!(sweep(&a, Vec2::ONE, &b).unwrap().t, 0.0);
}

#[test]
fn a_graze_hits_with_a_normal_square_to_the_motion() {
    for target in all_kinds(vec2(100.0, 10.0), vec2(40.0, 20.0)) {
        for mover in all_kinds(vec2(0.0, -6.0), vec2(18.0, 12.0)) {
            let hit = sweep(&mover, vec2(200.0, 0.0), &target).unwrap();
            assert_eq!(hit.normal, Vec2::NEG_Y, "{mover:?} {target:?}");
        }
    }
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
    let centers = [Vec2::ZERO, vec2(8.0, 4.0), vec2(-8.0, 0.0), vec2(0.0, 40.0)];
    let motions =
        [Vec2::ZERO, vec2(0.0, -80.0), vec2(-8.0, -4.0), vec2(1e-40, 0.0), vec2(0.0, -3e38)];
    let mut answers = 0;
    for b in sizes.iter().flat_map(|&size| all_kinds(Vec2::ZERO, size)) {
        for a in
            centers.iter().flat_map(|&at| sizes.iter().flat_map(move |&size| all_kinds(at, size)))
        {
            assert!(a.center() != Vec2::ZERO || overlaps(&a, &b), "{a:?} {b:?}");
            if let Some(way_out) = penetration(&a, &b) {
                assert!(way_out.depth.is_finite() && way_out.normal.is_normalized(), "{a:?} {b:?}");
            }
            for hit in motions.iter().filter_map(|&motion| sweep(&a, motion, &b)) {
                let sane = (0.0..=1.0).contains(&hit.t) && hit.point.is_finite();
                assert!(sane && hit.normal.is_normalized(), "{a:?} {b:?} {hit:?}");
                answers += 1;
            }
        }
    }
    assert!(answers > 500, "{answers}");
}

#[test]
fn non_finite_input_touches_nothing() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for bad in [vec2(bad, 1.0), vec2(1.0, bad), Vec2::splat(bad)] {
            let broken = [Shape::rect(Vec2::ZERO, bad), Shape::ellipse(Vec2::ZERO, bad)];
            for good in all_kinds(Vec2::ZERO, vec2(40.0, 20.0)) {
                assert_eq!(sweep(&good.at(vec2(-90.0, 0.0)), bad, &good), None);
                assert_eq!(sweep(&good, bad, &good), None);
                for broken in broken.into_iter().chain(all_kinds(bad, vec2(8.0, 4.0))) {
                    assert!(!overlaps(&broken, &good) && !overlaps(&good, &broken));
                    assert!(!overlaps(&broken, &broken));
                    assert_eq!(penetration(&broken, &good), None);
                    assert_eq!(sweep(&broken, Vec2::ONE, &good), None);
                    assert_eq!(sweep(&good, Vec2::ONE, &broken), None);
                }
            }
        }
    }
}

#[test]
fn a_negative_size_counts_as_its_magnitude() {
    assert_eq!(all_kinds(Vec2::ONE, vec2(-8.0, -4.0)), all_kinds(Vec2::ONE, vec2(8.0, 4.0)));
}

#[test]
fn error_does_not_grow_with_the_length_of_a_face() {
    for mover in all_kinds(vec2(0.3, -50.7), vec2(7.0, 5.0)) {
        let hit_on = |length| {
            sweep(&mover, vec2(1.1, 77.7), &Shape::rect(Vec2::ZERO, vec2(length, 4.0))).unwrap()
        };
        let short = hit_on(10.0);
        let long = hit_on(10_000.0);
        assert_eq!((short.t, short.normal), (long.t, Vec2::NEG_Y));
        assert_eq!(long.normal, Vec2::NEG_Y);
    }
}

#[test]
fn ellipses_are_not_compared_along_the_line_of_centres() {
    let wide = Shape::ellipse(Vec2::ZERO, vec2(80.0, 20.0));
    assert!(overlaps(&wide, &Shape::ellipse(vec2(25.0, 25.0), vec2(20.0, 80.0))));
}

#[test]
fn points_and_rays_meet_the_true_outline() {
    let ellipse = Shape::ellipse(Vec2::ZERO, vec2(20.0, 10.0));
    assert!(ellipse.contains(vec2(6.0, 4.0)) && !ellipse.contains(vec2(6.0, 4.001)));
    let hit = raycast(vec2(6.0, 24.0), vec2(0.0, -40.0), &ellipse).unwrap();
    assert_eq!((hit.t, hit.point), (0.5, vec2(6.0, 4.0)));
    assert!(hit.normal.abs_diff_eq(vec2(3.0, 8.0).normalize(), 1e-6));
}
