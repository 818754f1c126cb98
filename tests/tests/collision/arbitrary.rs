//! Random shapes, and a slow, independent measure of how far apart two of them are.

use proptest::prelude::*;
use tama_engine::collision::{Shape, ShapeKind};
use tama_engine::{Vec2, vec2};

/// Half of these lie on a coarse lattice, where shapes often touch exactly.
pub(crate) fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    let lattice = move || (-8..=8).prop_map(move |step| step as f32 * reach / 8.0);
    prop_oneof![(-reach..reach, -reach..reach), (lattice(), lattice())].prop_map(Vec2::from)
}

fn length() -> impl Strategy<Value = f32> {
    prop_oneof![
        5 => (0.0..8.0_f32).prop_map(libm::exp2f),
        5 => (1..=8).prop_map(|step| step as f32 * 16.0),
        1 => Just(0.0),
    ]
}

pub(crate) fn shape(reach: f32) -> impl Strategy<Value = Shape> {
    (0..3, point(reach), length(), length()).prop_map(|(kind, center, w, h)| match kind {
        0 => Shape::rect(center, vec2(w, h)),
        1 => Shape::circle(center, w / 2.0),
        _ => Shape::ellipse(center, vec2(w, h)),
    })
}

/// How far `a`, moved by `shift`, is in front of `b` along a unit vector.
pub(crate) fn gap_along(a: &Shape, shift: [f64; 2], b: &Shape, [x, y]: [f64; 2]) -> f64 {
    let reach = |shape: &Shape| {
        let [w, h] = (shape.size() / 2.0).to_array().map(f64::from);
        match shape.kind() {
            ShapeKind::Rect => (w * x).abs() + (h * y).abs(),
            _ => libm::hypot(w * x, h * y),
        }
    };
    let apart =
        |axis: usize| f64::from(a.center()[axis]) + shift[axis] - f64::from(b.center()[axis]);
    apart(0) * x + apart(1) * y - reach(a) - reach(b)
}

/// The distance between two shapes, negative by the depth if they overlap: the widest gap in any
/// direction, by trying 1,024 directions and closing in on each peak.
pub(crate) fn distance(a: &Shape, shift: [f64; 2], b: &Shape) -> f64 {
    const STEPS: usize = 1024;
    let step = std::f64::consts::TAU / STEPS as f64;
    let gap = |angle: f64| gap_along(a, shift, b, [libm::cos(angle), libm::sin(angle)]);
    let gaps: Vec<f64> = (0..STEPS).map(|at| gap(at as f64 * step)).collect();
    let is_peak =
        |&at: &usize| gaps[at] >= gaps[(at + 1) % STEPS].max(gaps[(at + STEPS - 1) % STEPS]);
    let refined = (0..STEPS).filter(is_peak).map(|at| {
        let mut low = (at as f64 - 1.0) * step;
        let mut high = (at as f64 + 1.0) * step;
        for _ in 0..50 {
            let third = (high - low) / 3.0;
            if gap(low + third) < gap(high - third) { low += third } else { high -= third }
        }
        gap(low).max(gaps[at])
    });
    refined.fold(f64::NEG_INFINITY, f64::max)
}

pub(crate) fn scaled(vector: Vec2, by: f32) -> [f64; 2] {
    vector.to_array().map(|part| f64::from(part) * f64::from(by))
}
