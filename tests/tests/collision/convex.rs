//! Every pair of shapes, at any angle, against an independent measure of distance.

use proptest::prelude::*;
use tama_engine::collision::{overlaps, penetration, sweep};
use tama_engine::{Rng, Vec2, vec2};
use tama_tests::seeded;

use crate::arbitrary::{Model, distance, distance_on_the_way, gap_along, scaled, within};

#[derive(Clone, Copy, Debug)]
enum Style {
    Usual,
    /// Whole numbers, where shapes often touch exactly and edges are often parallel.
    Lattice,
    /// Up to a hundred thousand times as long as wide.
    Thin,
    Tiny,
    /// From a thousandth of a pixel to ten thousand.
    Unequal,
    FarOff,
    /// Lines and points.
    Flat,
}

fn style() -> impl Strategy<Value = Style> {
    use Style::*;
    proptest::sample::select(
        &[Usual, Usual, Lattice, Lattice, Thin, Tiny, Unequal, FarOff, Flat][..],
    )
}

#[derive(Debug)]
struct Case {
    a: Model,
    b: Model,
    motion: Vec2,
    /// What rounding an angle, `t` or a normal to `f32` can cost at these sizes.
    close: f64,
}

impl Case {
    /// The shapes are `spread` times their size apart, at most.
    fn new(style: Style, spread: f32, seed: u64) -> Self {
        let rng = &mut Rng::new(seed);
        let mut size = || {
            let usual = vec2(rng.range(2.0..150.0), rng.range(2.0..150.0));
            match style {
                Style::Usual | Style::FarOff => usual,
                Style::Lattice => (usual / 40.0).ceil() * 2.0,
                Style::Thin => usual * vec2(10.0, libm::exp10f(rng.range(-4.0..-1.0))),
                Style::Tiny => usual * 1e-5,
                Style::Unequal => usual * libm::exp10f(rng.range(-4.0..2.0)),
                Style::Flat => usual * vec2(rng.below(2) as f32, rng.below(2) as f32),
            }
        };
        let sizes = [size(), size()];
        let scale = (sizes[0] + sizes[1]).max_element();
        let is_round = matches!(style, Style::Lattice);
        let snap = |point: Vec2| if is_round { point.round() } else { point };
        let place = if matches!(style, Style::FarOff) { within(rng, 1e6) } else { Vec2::ZERO };
        let start = snap(within(rng, scale * spread));
        let a = Model::any(rng, place + start, sizes[0], is_round);
        let b = Model::any(rng, place, sizes[1], is_round);
        let mut motion =
            snap((within(rng, scale * 0.4) - start) * libm::exp2f(rng.range(-1.0..6.0)));
        if is_round && rng.chance(0.4) {
            motion[rng.below(2) as usize] = 0.0;
        }
        // The measure itself is off by about this much, a million pixels out.
        let close = f64::from(scale) * 1e-6 + f64::from(place.length()) * 1e-14;
        Self { a, b, motion, close }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn overlap_and_depth_are_true(style in style(), seed: u64) {
        check_depth(&Case::new(style, 0.4, seed))?;
    }

    #[test]
    fn a_sweep_stops_at_the_first_touch(style in style(), seed: u64) {
        check_sweep(&Case::new(style, 1.5, seed))?;
    }

    /// The path is put where it only just hits or only just misses.
    #[test]
    fn a_near_graze_is_told_from_a_near_miss(style in style(), seed: u64, digits in 1.0..6.0_f32, inwards: bool) {
        let mut case = Case::new(style, 1.5, seed);
        let Some(side) = case.motion.perp().try_normalize() else { return Ok(()) };
        let gap = gap_along(&case.a, [0.0; 2], &case.b, scaled(side, 1.0)) as f32;
        let hair = case.close as f32 * libm::exp10f(6.0 - digits) * if inwards { -1.0 } else { 1.0 };
        case.a = case.a.moved(side * (hair - gap));
        check_sweep(&case)?;
    }

    #[test]
    fn bounds_are_tight(style in style(), seed: u64) {
        let Case { a, close, .. } = Case::new(style, 1.5, seed);
        let bounds = a.shape.bounds();
        let close = close + f64::from(bounds.max.length()) * 1e-7;
        for (side, direction) in [
            (bounds.max.x, [1.0, 0.0]),
            (bounds.max.y, [0.0, 1.0]),
            (-bounds.min.x, [-1.0, 0.0]),
            (-bounds.min.y, [0.0, -1.0]),
        ] {
            prop_assert!((f64::from(side) - a.reach(direction)).abs() <= close, "{bounds:?} {a:?}");
        }
    }
}

#[test]
fn a_sliver_in_a_thin_ellipse_has_a_true_way_out() {
    check_depth(&Case::new(Style::Thin, 0.4, 14_667_732_622_686_023_221)).unwrap();
}

fn check_depth(case: &Case) -> Result<(), TestCaseError> {
    let Case { a, b, close, .. } = case;
    let distance = distance(a, [0.0; 2], b);
    let overlap = overlaps(&a.shape, &b.shape);
    prop_assert!(overlap == (distance < 0.0) || distance.abs() <= *close, "{distance} {case:?}");
    prop_assert_eq!(overlap, overlaps(&b.shape, &a.shape), "{:?}", case);
    let found = penetration(&a.shape, &b.shape);
    prop_assert_eq!(found.is_some(), overlap);
    if let Some(found) = found {
        let depth = f64::from(found.depth);
        let normal = scaled(found.normal, 1.0);
        prop_assert!(found.normal.is_normalized());
        prop_assert!(depth + distance <= *close, "{found:?} {distance} {case:?}");
        prop_assert!(
            (depth + gap_along(a, [0.0; 2], b, normal)).abs() <= *close,
            "{found:?} {case:?}"
        );
    }
    Ok(())
}

fn check_sweep(case: &Case) -> Result<(), TestCaseError> {
    let Case { ref a, ref b, motion, close } = *case;
    let hit = sweep(&a.shape, motion, &b.shape);
    if overlaps(&a.shape, &b.shape) {
        prop_assert!(hit.is_none_or(|hit| hit.t == 0.0 && hit.normal.dot(motion) < 0.0));
        return Ok(());
    }
    let shift = scaled(motion, hit.map_or(1.0, |hit| hit.t));
    prop_assert!(distance_on_the_way(a, shift, b) >= -close, "{hit:?} {case:?}");
    let Some(hit) = hit else { return Ok(()) };
    prop_assert!(hit.normal.is_normalized(), "{hit:?} {case:?}");
    prop_assert!(hit.normal.dot(motion.normalize()) <= 1e-6, "{hit:?} {case:?}");
    prop_assert!(
        gap_along(a, shift, b, scaled(hit.normal, 1.0)).abs() <= close,
        "{hit:?} {case:?}"
    );
    let point = Model::circle(hit.point, 0.0);
    let close = 2.0 * close + f64::from(hit.point.length()) * 1e-7;
    prop_assert!(distance(a, shift, &point) <= close, "{hit:?} {case:?}");
    prop_assert!(distance(&point, [0.0; 2], b) <= close, "{hit:?} {case:?}");
    Ok(())
}
