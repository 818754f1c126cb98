//! Random shapes, and a slow, independent measure of how far apart two of them are.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use proptest::prelude::*;
use tama_engine::collision::Shape;
use tama_engine::{Rng, Vec2, vec2};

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

pub(crate) fn upright(reach: f32) -> impl Strategy<Value = Model> {
    (0..3, point(reach), length(), length()).prop_map(|(kind, center, w, h)| match kind {
        0 => Model::rect(center, vec2(w, h)),
        1 => Model::circle(center, w / 2.0),
        _ => Model::ellipse(center, vec2(w, h)),
    })
}

pub(crate) fn within(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.range(-1.0..1.0), rng.range(-1.0..1.0)) * reach
}

/// A shape, with a description of its own that the measures below go by.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub shape: Shape,
    /// The shape is every sum of a point between these and one of the ellipse.
    points: Vec<[f64; 2]>,
    radii: [f64; 2],
    /// The direction of the ellipse's first radius.
    axis: [f64; 2],
}

impl Model {
    pub(crate) fn rect(center: Vec2, size: Vec2) -> Self {
        let [x, y] = scaled(center, 1.0);
        let [w, h] = scaled(size, 0.5);
        let points = vec![[x - w, y - h], [x + w, y - h], [x + w, y + h], [x - w, y + h]];
        Self { points, ..Self::new(Shape::rect(center, size), &[], Vec2::ZERO) }
    }

    pub(crate) fn circle(center: Vec2, radius: f32) -> Self {
        Self::new(Shape::circle(center, radius), &[center], Vec2::splat(radius))
    }

    pub(crate) fn ellipse(center: Vec2, size: Vec2) -> Self {
        Self::new(Shape::ellipse(center, size), &[center], size / 2.0)
    }

    fn new(shape: Shape, points: &[Vec2], radii: Vec2) -> Self {
        let points = points.iter().map(|&point| scaled(point, 1.0)).collect();
        Self { shape, points, radii: scaled(radii, 1.0), axis: [1.0, 0.0] }
    }

    /// One of any kind, at any angle. With `is_round`, its numbers are whole and it turns by quarters.
    pub(crate) fn any(rng: &mut Rng, center: Vec2, size: Vec2, is_round: bool) -> Self {
        let snap = |point: Vec2| if is_round { point.round() } else { point };
        let arm = snap(rng.direction() * size.x / 2.0);
        let ends = [center - arm, center + arm];
        let radius = size.y / 2.0;
        let model = match rng.below(6) {
            0 => Self::rect(center, size),
            1 => Self::circle(center, radius),
            2 => Self::ellipse(center, size),
            3 => Self::new(Shape::segment(ends[0], ends[1]), &ends, Vec2::ZERO),
            4 => Self::new(Shape::capsule(ends[0], ends[1], radius), &ends, Vec2::splat(radius)),
            _ => {
                let mut angles: Vec<f32> =
                    (0..3 + rng.below(6)).map(|_| rng.range(0.0..TAU)).collect();
                angles.sort_by(f32::total_cmp);
                let half = size * vec2(rng.sign(), 1.0) / 2.0;
                let corner =
                    |&angle| snap(center + vec2(libm::cosf(angle), libm::sinf(angle)) * half);
                let corners: Vec<Vec2> = angles.iter().map(corner).collect();
                // Rounding can flatten or dent a small one.
                match Shape::polygon(&corners) {
                    Some(polygon) => Self::new(polygon, &corners, Vec2::ZERO),
                    None => Self::rect(center, size),
                }
            }
        };
        match rng.below(4) {
            0 => model,
            _ if is_round => model.turned_by_quarters(rng.below(4)),
            1 => model.turned(rng.range(-1.0..1.0) * libm::exp10f(rng.range(-7.0..0.0))),
            _ => model.turned(rng.range(-3.1..3.1)),
        }
    }

    /// Moved by about `shift`, as far as its centre can be.
    pub(crate) fn moved(mut self, shift: Vec2) -> Self {
        let from = scaled(self.shape.center(), 1.0);
        self.shape = self.shape.at(self.shape.center() + shift);
        let to = scaled(self.shape.center(), 1.0);
        for point in &mut self.points {
            *point = [point[0] + (to[0] - from[0]), point[1] + (to[1] - from[1])];
        }
        self
    }

    fn turned(self, radians: f32) -> Self {
        let (sin, cos) = libm::sincos(f64::from(radians));
        Self { shape: self.shape.rotated(radians), ..self.with_axis([cos, sin]) }
    }

    fn turned_by_quarters(self, quarters: u32) -> Self {
        let axis = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]][quarters as usize];
        Self { shape: self.shape.rotated(quarters as f32 * FRAC_PI_2), ..self.with_axis(axis) }
    }

    fn with_axis(mut self, [cos, sin]: [f64; 2]) -> Self {
        let [x, y] = scaled(self.shape.center(), 1.0);
        for point in &mut self.points {
            let [dx, dy] = [point[0] - x, point[1] - y];
            *point = [x + dx * cos - dy * sin, y + dx * sin + dy * cos];
        }
        Self { axis: [cos, sin], ..self }
    }

    /// How far it extends along a unit vector.
    pub(crate) fn reach(&self, [x, y]: [f64; 2]) -> f64 {
        let mut furthest = f64::NEG_INFINITY;
        for point in &self.points {
            furthest = furthest.max(point[0] * x + point[1] * y);
        }
        let along = self.radii[0] * (self.axis[0] * x + self.axis[1] * y);
        let across = self.radii[1] * (self.axis[0] * y - self.axis[1] * x);
        furthest + (along * along + across * across).sqrt()
    }
}

/// How far `a`, moved by `shift`, is in front of `b` along a unit vector.
pub(crate) fn gap_along(a: &Model, shift: [f64; 2], b: &Model, [x, y]: [f64; 2]) -> f64 {
    shift[0] * x + shift[1] * y - a.reach([-x, -y]) - b.reach([x, y])
}

/// The distance between two shapes, negative by the depth if they overlap.
pub(crate) fn distance(a: &Model, shift: [f64; 2], b: &Model) -> f64 {
    widest(|direction| gap_along(a, shift, b, direction))
}

/// The same for all that `a` covers on its way to `shift`.
pub(crate) fn distance_on_the_way(a: &Model, shift: [f64; 2], b: &Model) -> f64 {
    widest(|[x, y]| gap_along(a, [0.0; 2], b, [x, y]) + (shift[0] * x + shift[1] * y).min(0.0))
}

/// The widest gap in any direction, by trying 1,024 directions and closing in on each peak.
fn widest(gap_along: impl Fn([f64; 2]) -> f64) -> f64 {
    const STEPS: usize = 1024;
    const STEP: f64 = std::f64::consts::TAU / STEPS as f64;
    fn direction(angle: f64) -> [f64; 2] {
        [libm::cos(angle), libm::sin(angle)]
    }
    static DIRECTIONS: LazyLock<Vec<[f64; 2]>> =
        LazyLock::new(|| (0..STEPS).map(|at| direction(at as f64 * STEP)).collect());

    let gap = |angle: f64| gap_along(direction(angle));
    let gaps: Vec<f64> = DIRECTIONS.iter().map(|&direction| gap_along(direction)).collect();
    let is_peak =
        |&at: &usize| gaps[at] >= gaps[(at + 1) % STEPS].max(gaps[(at + STEPS - 1) % STEPS]);
    let refined = (0..STEPS).filter(is_peak).map(|at| {
        let mut low = (at as f64 - 1.0) * STEP;
        let mut high = (at as f64 + 1.0) * STEP;
        for _ in 0..60 {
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

pub(crate) const MOVER_KINDS: u32 = 9;

/// Shapes about 12 pixels high, and then a segment and a point.
pub(crate) fn mover_shape(kind: u32, center: Vec2) -> Shape {
    let shape = match kind {
        0 => Shape::circle(center, 6.0),
        1 => Shape::rect(center, vec2(10.0, 12.0)),
        2 => Shape::ellipse(center, vec2(18.0, 12.0)),
        3 => Shape::capsule(vec2(0.0, -2.0), vec2(0.0, 2.0), 4.0),
        4 => Shape::rect(center, vec2(12.0, 7.0)).rotated(0.6),
        5 => Shape::ellipse(center, vec2(14.0, 6.0)).rotated(-1.0),
        6 => Shape::polygon(&[vec2(-5.0, -6.0), vec2(5.0, -6.0), vec2(0.0, 6.0)]).unwrap(),
        7 => Shape::segment(vec2(0.0, -6.0), vec2(0.0, 6.0)),
        _ => Shape::circle(center, 0.0),
    };
    shape.at(center)
}
