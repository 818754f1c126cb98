//! All nine pairs of upright shapes against an independent measure of distance.

use proptest::prelude::*;
use tama_engine::Vec2;
use tama_engine::collision::{overlaps, penetration, sweep};
use tama_tests::seeded;

use crate::arbitrary::{Model, distance, gap_along, point, scaled, upright};

/// In pixels: what rounding `t`, a point or a normal to `f32` can cost at these sizes.
const CLOSE: f64 = 2e-4;

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn overlap_is_symmetric_and_true(a in upright(64.0), b in upright(64.0)) {
        prop_assert_eq!(overlaps(&a.shape, &b.shape), overlaps(&b.shape, &a.shape));
        let distance = distance(&a, [0.0; 2], &b);
        prop_assert!(overlaps(&a.shape, &b.shape) == (distance < 0.0) || distance.abs() < 1e-7, "{distance}");
    }

    #[test]
    fn penetration_is_the_shortest_way_out(a in upright(32.0), b in upright(32.0)) {
        let found = penetration(&a.shape, &b.shape);
        prop_assert_eq!(found.is_some(), overlaps(&a.shape, &b.shape));
        if let Some(found) = found {
            let depth = f64::from(found.depth);
            prop_assert!(found.normal.is_normalized());
            prop_assert!((depth + distance(&a, [0.0; 2], &b)).abs() < CLOSE, "{found:?}");
            prop_assert!((depth + gap_along(&a, [0.0; 2], &b, scaled(found.normal, 1.0))).abs() < CLOSE);
        }
    }

    #[test]
    fn a_sweep_agrees_with_overlap_along_its_path(a in upright(128.0), b in upright(32.0), aim in point(64.0)) {
        let motion = (aim - a.shape.center()) * 1.25;
        let hit = sweep(&a.shape, motion, &b.shape);
        if overlaps(&a.shape, &b.shape) {
            prop_assert!(hit.is_none_or(|hit| hit.t == 0.0 && hit.normal.dot(motion) < 0.0));
            return Ok(());
        }
        let clear_until = hit.map_or(1.0, |hit| hit.t);
        for step in 0..=64 {
            let t = clear_until * step as f32 / 64.0;
            let touching = overlaps(&a.shape.at(a.shape.center() + motion * t), &b.shape);
            prop_assert!(!touching || distance(&a, scaled(motion, t), &b) > -CLOSE, "inside at {t}");
        }
        if let Some(hit) = hit {
            let shift = scaled(motion, hit.t);
            prop_assert!(hit.normal.is_normalized() && hit.normal.dot(motion) <= 1e-3);
            prop_assert!(distance(&a, shift, &b).abs() < CLOSE, "{hit:?}");
            prop_assert!(gap_along(&a, shift, &b, scaled(hit.normal, 1.0)).abs() < CLOSE, "{hit:?}");
            let point = Model::circle(hit.point, 0.0);
            prop_assert!(distance(&a, shift, &point) < CLOSE, "{hit:?}");
            prop_assert!(distance(&point, [0.0; 2], &b) < CLOSE, "{hit:?}");
        }
    }

    #[test]
    fn a_sweep_is_the_same_seen_from_either_shape(a in upright(128.0), b in upright(32.0), motion in point(256.0)) {
        let forth = sweep(&a.shape, motion, &b.shape);
        let back = sweep(&b.shape, -motion, &a.shape);
        prop_assert_eq!(forth.map(|hit| hit.t), back.map(|hit| hit.t));
        if let (Some(forth), Some(back)) = (forth, back) {
            // With its centre on the other's axis, a shape has two mirror-image ways out.
            let level = a.shape.center().cmpeq(b.shape.center()) & motion.cmpeq(Vec2::ZERO);
            let opposite = Vec2::select(level, back.normal, -back.normal);
            prop_assert!(forth.normal.abs_diff_eq(opposite, 1e-5), "{forth:?} {back:?}");
        }
    }
}
