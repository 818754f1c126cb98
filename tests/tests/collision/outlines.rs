//! Cutting concave polygons into compounds.

use std::f32::consts::TAU;

use proptest::prelude::*;
use tama_engine::collision::{Compound, OutlineError, Shape};
use tama_engine::{Rect, Rng, Vec2, vec2};
use tama_tests::seeded;

use crate::arbitrary::within;

/// A jagged polygon about the origin, which it contains.
pub(crate) fn rock(rng: &mut Rng, corners: u32, radius: f32) -> Vec<Vec2> {
    let corner = |index| {
        let angle = (index as f32 + rng.range(0.0..0.8)) / corners as f32 * TAU;
        vec2(libm::cosf(angle), libm::sinf(angle)) * radius * rng.range(0.3..1.0)
    };
    (0..corners).map(corner).collect()
}

/// Random points of a coarse lattice, uncrossed by reversing stretches. It may still touch itself.
fn maze(rng: &mut Rng, corners: u32) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = (0..corners).map(|_| within(rng, 8.0).round() * 8.0).collect();
    let count = points.len();
    for _ in 0..20 {
        for first in 0..count {
            for last in first + 2..count {
                let [a, b, c, d] =
                    [first, first + 1, last, (last + 1) % count].map(|at| points[at]);
                if a.distance(c) + b.distance(d) < a.distance(b) + c.distance(d) {
                    points[first + 1..=last].reverse();
                }
            }
        }
    }
    points
}

fn edges(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..points.len()).map(|at| (points[at], points[(at + 1) % points.len()]))
}

fn area(points: &[Vec2]) -> f64 {
    edges(points).map(|(a, b)| a.as_dvec2().perp_dot(b.as_dvec2())).sum::<f64>().abs() / 2.0
}

fn is_inside(points: &[Vec2], point: Vec2) -> bool {
    let crosses = |&(a, b): &(Vec2, Vec2)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(points).filter(crosses).count() % 2 == 1
}

pub(crate) fn parts(compound: &Compound, shape: Shape) -> Vec<Shape> {
    let everywhere = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
    let mut parts = Vec::new();
    compound.placed(shape).parts(everywhere, |part| parts.push(*part));
    parts
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_parts_cover_the_outline_and_no_more(corners in 4..40_u32, is_maze: bool, is_reversed: bool, seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut points = if is_maze { maze(rng, corners) } else { rock(rng, corners, 64.0) };
        if is_reversed {
            points.reverse();
        }
        let compound = match Compound::outline(&points) {
            Ok(compound) => compound,
            Err(OutlineError::Crossing { first, second, at }) if is_maze => {
                for [start, end] in [first, second] {
                    prop_assert!(Shape::capsule(points[start], points[end], 1e-3).contains(at));
                }
                return Ok(());
            }
            Err(error) => panic!("{error}: {points:?}"),
        };
        let parts = parts(&compound, compound.shape());
        let total: f64 = parts.iter().map(|part| area(&part.corners())).sum();
        prop_assert!((total - area(&points)).abs() < 1e-2, "{total} {points:?}");
        let placed = compound.placed(compound.shape());
        for _ in 0..60 {
            let point = within(rng, 64.0);
            prop_assert_eq!(placed.overlaps(Shape::circle(point, 0.0)), is_inside(&points, point));
        }
    }
}

#[test]
fn a_convex_outline_stays_whole_and_an_ell_has_two_parts() {
    let count = |points: &[[f32; 2]]| {
        let points: Vec<Vec2> = points.iter().map(|&point| point.into()).collect();
        let compound = Compound::outline(&points).unwrap();
        parts(&compound, compound.shape()).len()
    };
    assert_eq!(count(&[[0.0, 0.0], [4.0, 0.0], [6.0, 3.0], [4.0, 6.0], [0.0, 6.0], [0.0, 0.0]]), 1);
    assert_eq!(count(&[[0.0, 0.0], [2.0, 0.0], [2.0, 4.0], [6.0, 4.0], [6.0, 6.0], [0.0, 6.0]]), 2);
}

#[test]
fn its_corners_follow_its_shape() {
    let dart = [vec2(0.0, 0.0), vec2(20.0, 30.0), vec2(40.0, 0.0), vec2(20.0, 50.0)];
    let compound = Compound::outline(&dart).unwrap();
    assert_eq!(compound.corners(&compound.shape()).collect::<Vec<_>>(), dart);
    let shape = compound.shape().at(Vec2::ZERO).rotated(90_f32.to_radians());
    assert_eq!(compound.corners(&shape).last(), Some(vec2(-25.0, 0.0)));
}

#[test]
fn a_bad_outline_is_told_what_is_wrong_and_where() {
    let error = |points: &[[f32; 2]]| {
        let points: Vec<Vec2> = points.iter().map(|&point| point.into()).collect();
        Compound::outline(&points).unwrap_err()
    };
    assert_eq!(error(&[]), OutlineError::TooFewPoints);
    assert_eq!(error(&[[0.0, 0.0], [1.0, 1.0], [1.0, 1.0]]), OutlineError::TooFewPoints);
    assert_eq!(error(&[[0.0, 0.0], [1.0, 1.0], [5.0, 5.0]]), OutlineError::NoArea);
    assert_eq!(
        error(&[[0.0, 0.0], [f32::NAN, 1.0], [5.0, 5.0]]),
        OutlineError::NotFinite { point: 1 }
    );
    assert_eq!(
        error(&[[0.0, 0.0], [4.0, 4.0], [4.0, 0.0], [0.0, 4.0]]).to_string(),
        "the outline crosses itself at (2, 2), where the edge from point 1 to point 2 meets the one \
         from point 3 to point 4: move or reorder those points"
    );
    let doubles_back = error(&[[0.0, 0.0], [8.0, 0.0], [4.0, 0.0], [0.0, 4.0]]);
    assert_eq!(
        doubles_back,
        OutlineError::Crossing { first: [0, 1], second: [2, 3], at: vec2(4.0, 0.0) }
    );
}
