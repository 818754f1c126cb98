//! One test of two boxes, two capsules or two hexagons at any angle, beside parry2d.
//!
//! parry2d's function for the pair is called directly, which spares it its dispatch.

use std::f32::consts::TAU;

use parry2d::math::{Pose, Vector};
use parry2d::query::ShapeCastOptions;
use parry2d::query::details::{
    cast_shapes_support_map_support_map, distance_segment_segment, intersection_test_cuboid_cuboid,
    intersection_test_support_map_support_map,
};
use parry2d::shape::{Capsule, ConvexPolygon, Cuboid, SupportMap};
use tama_engine::collision::{Shape, overlaps, penetration, sweep};
use tama_engine::{Rng, Vec2, vec2};

use crate::report::Goal;
use crate::singles::{Case, DOUBT, NEVER, PAIRS, compare, cuboid, vector};

const GOAL: Goal = Goal::times(3.0, 8.0);

/// So few that they stay in the cache, which tells the work from the wait for memory.
const PAIRS_IN_CACHE: usize = 8192;

/// One sort of shape, for Tama and for parry2d. Both are about the origin, and not yet turned.
struct Sort<S> {
    name: &'static str,
    of_size: fn(Vec2) -> Shape,
    for_parry: fn(&Shape) -> S,
}

struct Prepared<S> {
    a_at: Pose,
    a: S,
    b_at: Pose,
    b: S,
    motion: Vector,
}

impl<S> Prepared<S> {
    fn b_from_a(&self) -> Pose {
        self.a_at.inv_mul(&self.b_at)
    }
}

fn capsule_of_size(size: Vec2) -> Shape {
    let radius = size.min_element() / 2.0;
    let end = vec2(size.max_element() / 2.0 - radius, 0.0);
    Shape::capsule(-end, end, radius)
}

fn hexagon_of_size(size: Vec2) -> Shape {
    let corners = [0, 1, 2, 3, 4, 5].map(|index| Vec2::from_angle(index as f32 * TAU / 6.0));
    Shape::polygon(&corners.map(|corner| corner * size / 2.0)).expect("a convex outline")
}

fn capsule(shape: &Shape) -> Capsule {
    let ends = shape.corners();
    Capsule::new(vector(ends[0]), vector(ends[1]), shape.radius())
}

fn polygon(shape: &Shape) -> ConvexPolygon {
    let corners = shape.corners().into_iter().map(vector).collect();
    ConvexPolygon::from_convex_polyline(corners).expect("a convex outline")
}

/// Close pairs. For a sweep, they start apart.
fn cases<S>(sort: &Sort<S>, sweeps: bool) -> (Vec<Case>, Vec<Prepared<S>>) {
    let mut rng = Rng::new(1);
    let mut within = |least: f32, most: f32| vec2(rng.range(least..most), rng.range(least..most));
    let all = std::iter::repeat_with(|| {
        let angles = within(0.0, TAU);
        let a = (sort.of_size)(within(8.0, 60.0)).rotated(angles.x);
        let b = (sort.of_size)(within(8.0, 60.0)).rotated(angles.y).at(within(0.0, 600.0));
        let reach = (a.bounds().size() + b.bounds().size()) / 2.0;
        let offset = reach * if sweeps { within(-2.0, 2.0) } else { within(-1.15, 1.15) };
        let motion = -offset * within(0.1, 1.0) + reach * within(-0.5, 0.5);
        Case { a: a.at(b.center() + offset), b, motion }
    });
    let pose = |shape: &Shape| Pose::new(vector(shape.center()), shape.angle());
    let local = |shape: &Shape| (sort.for_parry)(&shape.with_angle(0.0).at(Vec2::ZERO));
    let prepare = |case: &Case| Prepared {
        a_at: pose(&case.a),
        a: local(&case.a),
        b_at: pose(&case.b),
        b: local(&case.b),
        motion: vector(case.motion),
    };
    let cases: Vec<_> =
        all.filter(|case| !sweeps || !overlaps(&case.a, &case.b)).take(PAIRS).collect();
    let prepared = cases.iter().map(prepare).collect();
    (cases, prepared)
}

/// The shape, and copies of it that are shifted a little in each of 32 directions.
fn shifted(shape: Shape) -> impl Iterator<Item = Shape> {
    let shifts = (0..32).map(|index| Vec2::from_angle(index as f32 * TAU / 32.0) * DOUBT);
    shifts.chain([Vec2::ZERO]).map(move |shift| shape.at(shape.center() + shift))
}

fn overlap<S>(sort: &Sort<S>, test: impl Fn(&Pose, &S, &S) -> bool) {
    let (cases, prepared) = cases(sort, false);
    let test = |own: &Prepared<S>| test(&own.b_from_a(), &own.a, &own.b);
    for (Case { a, b, .. }, own) in cases.iter().zip(&prepared) {
        assert!(
            shifted(*a).any(|a| overlaps(&a, b) == test(own)),
            "parry says {} of {a:?} and {b:?}, not {:?}",
            test(own),
            penetration(a, b)
        );
    }
    for (count, suffix, goal) in [(PAIRS, "", GOAL), (PAIRS_IN_CACHE, ", in the cache", Goal::None)]
    {
        compare(
            &format!("Overlap, {}{suffix}", sort.name),
            goal,
            &cases[..count],
            &prepared[..count],
            |case| overlaps(&case.a, &case.b).then_some(()),
            |own| test(own).then_some(()),
        );
    }
}

fn cast<S: SupportMap>(sort: &Sort<S>) {
    let (cases, prepared) = cases(sort, true);
    let cast = |own: &Prepared<S>| {
        let motion = own.a_at.rotation.inverse() * -own.motion;
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        cast_shapes_support_map_support_map(&own.b_from_a(), motion, &own.a, &own.b, options)
            .map(|hit| (hit.time_of_impact, hit.normal2.to_array()))
    };
    for (Case { a, b, motion }, own) in cases.iter().zip(&prepared) {
        // parry's time must lie among those of shapes that are shifted a little.
        let time = |a: Shape| {
            if overlaps(&a, b) { 0.0 } else { sweep(&a, *motion, b).map_or(NEVER, |hit| hit.t) }
        };
        let theirs = cast(own).map_or(NEVER, |(t, _)| t);
        let times = || shifted(*a).map(time);
        assert!(
            times().any(|t| t <= theirs) && times().any(|t| t >= theirs),
            "parry says {theirs} of {a:?}, {motion} and {b:?}, not {}",
            time(*a)
        );
    }
    compare(
        &format!("Sweep, {}", sort.name),
        GOAL,
        &cases,
        &prepared,
        |case| sweep(&case.a, case.motion, &case.b).map(|hit| (hit.t, hit.normal.to_array())),
        cast,
    );
}

/// Adds rows to the table of single tests.
pub fn run() {
    let boxes: Sort<Cuboid> = Sort {
        name: "turned boxes",
        of_size: |size| Shape::rect(Vec2::ZERO, size),
        for_parry: cuboid,
    };
    let capsules = Sort { name: "turned capsules", of_size: capsule_of_size, for_parry: capsule };
    let hexagons = Sort { name: "turned hexagons", of_size: hexagon_of_size, for_parry: polygon };
    overlap(&boxes, intersection_test_cuboid_cuboid);
    // Its own test of two capsules iterates, and is slower than this.
    overlap(&capsules, |b_from_a, a, b| {
        distance_segment_segment(b_from_a, &a.segment, &b.segment) <= a.radius + b.radius
    });
    overlap(&hexagons, intersection_test_support_map_support_map);
    cast(&boxes);
    cast(&capsules);
    cast(&hexagons);
}
