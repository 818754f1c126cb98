//! One test of two shapes, beside parry2d.

use std::hint::black_box;

use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{Pose, Vector};
use parry2d::query::details::intersection_test_support_map_support_map;
use parry2d::query::{ShapeCastOptions, cast_shapes, intersection_test};
use parry2d::shape::{Ball, Cuboid, SupportMap};
use tama_engine::collision::{Outline, Shape, overlaps, penetration, sweep};
use tama_engine::{Rect, Rng, Vec2, vec2};

use crate::report::{Goal, duration, table};
use crate::timing::{interleaved, seconds_of};

pub const PAIRS: usize = 65_536;
const ROUNDS: usize = 15;

/// parry iterates in `f32`, so the two may differ about shapes that are this near to just touching.
pub const DOUBT: f32 = 0.02;

/// The time of a sweep that misses, which is later than that of any hit.
pub const NEVER: f32 = 2.0;

struct Ellipse(Vector);

impl SupportMap for Ellipse {
    fn local_support_point(&self, direction: Vector) -> Vector {
        self.0 * (direction * self.0).normalize_or(Vector::X)
    }
}

pub struct Case {
    pub a: Shape,
    pub b: Shape,
    pub motion: Vec2,
}

pub fn vector(from: Vec2) -> Vector {
    Vector::new(from.x, from.y)
}

fn pose(shape: &Shape) -> Pose {
    Pose::translation(shape.center().x, shape.center().y)
}

pub fn cuboid(shape: &Shape) -> Cuboid {
    Cuboid::new(vector(shape.size() / 2.0))
}

fn ball(shape: &Shape) -> Ball {
    Ball::new(shape.size().x / 2.0)
}

/// Close pairs of a shape and a rectangle. For a sweep, they start apart.
fn cases(outline: Outline, sweeps: bool) -> Vec<Case> {
    let mut rng = Rng::new(1);
    let mut within = |least: f32, most: f32| vec2(rng.range(least..most), rng.range(least..most));
    let all = std::iter::repeat_with(|| {
        let b = Shape::rect(within(0.0, 600.0), within(8.0, 60.0));
        let size = within(8.0, 60.0);
        let reach = (outline.at(Vec2::ZERO, size).size() + b.size()) / 2.0;
        let offset = reach * if sweeps { within(-2.5, 2.5) } else { within(-1.35, 1.35) };
        Case {
            a: outline.at(b.center() + offset, size),
            b,
            motion: -offset * within(0.0, 1.0) + reach * within(-0.5, 0.5),
        }
    });
    all.filter(|case| !sweeps || !overlaps(&case.a, &case.b)).take(PAIRS).collect()
}

fn resized(case: &Case, by: f32) -> Shape {
    Shape::rect(case.b.center(), case.b.size() + 2.0 * by)
}

/// Times both over all the cases, each with its own data made beforehand.
pub fn compare<C, P, T>(
    name: &str,
    goal: Goal,
    cases: &[C],
    prepared: &[P],
    ours: impl Fn(&C) -> Option<T>,
    theirs: impl Fn(&P) -> Option<T>,
) {
    let count_ours =
        || black_box(cases).iter().filter(|case| black_box(ours(case)).is_some()).count();
    let count_theirs =
        || black_box(prepared).iter().filter(|case| black_box(theirs(case)).is_some()).count();
    let mut time_ours = || seconds_of(count_ours);
    let mut time_theirs = || seconds_of(count_theirs);
    let [tama, parry] = interleaved(ROUNDS, [&mut time_ours, &mut time_theirs])
        .map(|seconds| seconds / cases.len() as f64);
    let hits = cases.iter().filter(|case| ours(case).is_some()).count() * 100 / cases.len();
    let differing = cases
        .iter()
        .zip(prepared)
        .filter(|(case, own)| ours(case).is_some() != theirs(own).is_some())
        .count();
    let times = [tama, parry].map(duration).join(" | ");
    println!("| {name} | {hits}% | {differing} | {times} | {} |", goal.verdict(parry / tama));
}

fn overlap<S>(
    name: &str,
    goal: Goal,
    outline: Outline,
    shape: fn(&Shape) -> S,
    test: impl Fn(&(Pose, S, Pose, Cuboid)) -> bool,
) {
    let cases = cases(outline, false);
    let prepared: Vec<_> = cases
        .iter()
        .map(|case| (pose(&case.a), shape(&case.a), pose(&case.b), cuboid(&case.b)))
        .collect();
    for (case, own) in cases.iter().zip(&prepared) {
        if overlaps(&case.a, &case.b) == test(own) {
            continue;
        }
        let is_doubtful = overlaps(&case.a, &resized(case, DOUBT))
            && penetration(&case.a, &case.b).is_none_or(|inside| inside.depth < DOUBT);
        assert!(is_doubtful, "parry says {} of {:?} and {:?}", test(own), case.a, case.b);
    }
    compare(
        name,
        goal,
        &cases,
        &prepared,
        |case| overlaps(&case.a, &case.b).then_some(()),
        |case| test(case).then_some(()),
    );
}

/// Each makes its shapes from centres and sizes as it goes, as a game does.
fn overlap_made_in_the_loop<S: parry2d::shape::Shape>(
    name: &str,
    outline: Outline,
    ours: impl Fn(Vec2, Vec2) -> Shape,
    theirs: impl Fn(Vec2) -> S,
) {
    let numbers = |case: &Case| [case.a.center(), case.a.size(), case.b.center(), case.b.size()];
    let cases: Vec<_> = cases(outline, false).iter().map(numbers).collect();
    let at = |center: Vec2| Pose::translation(center.x, center.y);
    compare(
        name,
        Goal::times(10.0, 20.0),
        &cases,
        &cases,
        |&[a, a_size, b, b_size]| overlaps(&ours(a, a_size), &Shape::rect(b, b_size)).then_some(()),
        |&[a, a_size, b, b_size]| {
            let rect = Cuboid::new(vector(b_size / 2.0));
            let found = intersection_test(&at(a), &theirs(a_size), &at(b), &rect);
            found.is_ok_and(|found| found.intersecting).then_some(())
        },
    );
}

pub fn run() {
    table(
        "Single tests",
        &[
            "Workload",
            "Hits",
            "Answers that differ, all within 0.02 px",
            "Tama",
            "parry2d",
            "Ratio",
            "Goal",
        ],
    );
    overlap_made_in_the_loop(
        "Overlap, rectangles, made in the loop",
        Outline::Rect,
        Shape::rect,
        |size| Cuboid::new(vector(size / 2.0)),
    );
    overlap_made_in_the_loop(
        "Overlap, circle and rectangle, made in the loop",
        Outline::Circle,
        |center, size| Shape::circle(center, size.x / 2.0),
        |size| Ball::new(size.x / 2.0),
    );
    rectangles_made_beforehand();
    overlap(
        "Overlap, ellipse and rectangle",
        Goal::None,
        Outline::Ellipse,
        |shape| Ellipse(vector(shape.size() / 2.0)),
        |(a_at, a, b_at, b)| intersection_test_support_map_support_map(&a_at.inv_mul(b_at), a, b),
    );
    sweep_of_a_circle();
    crate::turned::run();
}

/// Beside parry2d's test of two upright boxes, which knows no other shape.
fn rectangles_made_beforehand() {
    let cases = cases(Outline::Rect, false);
    let areas: Vec<_> = cases.iter().map(|case| [case.a.bounds(), case.b.bounds()]).collect();
    let aabb = |area: Rect| Aabb::new(vector(area.min), vector(area.max));
    let boxes: Vec<_> = areas.iter().map(|areas| areas.map(aabb)).collect();
    let intersects = |[a, b]: &[Aabb; 2]| a.intersects(b).then_some(());
    let name = |ours| format!("Overlap, rectangles: `{ours}` beside `Aabb::intersects`");
    let of_shapes = |case: &Case| overlaps(&case.a, &case.b).then_some(());
    compare(&name("overlaps"), Goal::None, &cases, &boxes, of_shapes, intersects);
    let of_areas = |[a, b]: &[Rect; 2]| a.touches(*b).then_some(());
    compare(&name("Rect::touches"), Goal::None, &areas, &boxes, of_areas, intersects);
}

fn sweep_of_a_circle() {
    let cases = cases(Outline::Circle, true);
    let prepared: Vec<_> = cases
        .iter()
        .map(|case| {
            (pose(&case.a), vector(case.motion), ball(&case.a), pose(&case.b), cuboid(&case.b))
        })
        .collect();
    let cast = |(a_at, motion, a, b_at, b): &(Pose, Vector, Ball, Pose, Cuboid)| {
        let hit = cast_shapes(
            a_at,
            *motion,
            a,
            b_at,
            Vector::ZERO,
            b,
            ShapeCastOptions::with_max_time_of_impact(1.0),
        );
        hit.ok().flatten().map(|hit| (hit.time_of_impact, hit.normal2.to_array()))
    };
    for (case, own) in cases.iter().zip(&prepared) {
        // parry's time must lie between those against a slightly larger rectangle and a slightly smaller one.
        let time = |b: Shape| {
            if overlaps(&case.a, &b) {
                0.0
            } else {
                sweep(&case.a, case.motion, &b).map_or(NEVER, |hit| hit.t)
            }
        };
        let allowed = time(resized(case, DOUBT))..=time(resized(case, -DOUBT));
        assert!(
            allowed.contains(&cast(own).map_or(NEVER, |(t, _)| t)),
            "parry says {:?}, not {allowed:?}",
            cast(own)
        );
    }
    compare(
        "Sweep, circle and rectangle",
        Goal::times(15.0, 25.0),
        &cases,
        &prepared,
        |case| sweep(&case.a, case.motion, &case.b).map(|hit| (hit.t, hit.normal.to_array())),
        cast,
    );
}
