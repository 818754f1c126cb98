//! The sum of two ellipses, which is no ellipse and has no closed form.
//!
//! Its support function does: how far it reaches in a direction is the sum of how far the two
//! ellipses reach. That settles exactly whether a line meets it, and leaves one monotonic equation,
//! with a closed-form bracket, for where.

use glam::DVec2;

use super::sum::Entry;
use crate::Shape;

/// Newton's method needs about five rounds. Halving the bracket, its fallback, ends within these.
const MAX_ROUNDS: usize = 96;

/// How far beside the ray the point that is found may lie, as a share of the sum's width.
const TOLERANCE: f64 = 1e-12;

/// Two pairs of radii, all positive.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ellipses(pub [DVec2; 2]);

/// The point of an ellipse about the origin at which its outward normal is `normal`.
#[inline]
pub(super) fn support(radii: DVec2, normal: DVec2) -> DVec2 {
    let stretched = radii * normal;
    radii * (stretched / stretched.length())
}

impl Ellipses {
    #[inline]
    pub(super) fn of(a: &Shape, b: &Shape) -> Self {
        Self([a.half.as_dvec2(), b.half.as_dvec2()])
    }

    pub(super) fn support(&self, normal: DVec2) -> DVec2 {
        support(self.0[0], normal) + support(self.0[1], normal)
    }

    pub(super) fn reach(&self, normal: DVec2) -> f64 {
        (self.0[0] * normal).length() + (self.0[1] * normal).length()
    }

    #[inline(never)]
    pub(super) fn contains(&self, point: DVec2) -> bool {
        let half = self.0[0] + self.0[1];
        if !point.abs().cmple(half).all() {
            return false;
        }
        // The ellipse with the summed radii lies inside, and its normal nearly always separates.
        let scaled = point / half;
        if scaled.length_squared() <= 1.0 {
            return true;
        }
        let separates = |normal: DVec2| point.dot(normal) > self.reach(normal) * (1.0 + 1e-14);
        !separates(scaled / half) && !separates(self.entry_normal(-point.normalize(), 0.0))
    }

    #[inline(never)]
    pub(super) fn entry(&self, origin: DVec2, motion: DVec2, limit: f64) -> Option<Entry> {
        let half = self.0[0] + self.0[1];
        let end = origin + motion * limit;
        if origin.min(end).cmpgt(half).any() || origin.max(end).cmplt(-half).any() {
            return None;
        }
        let speed = motion.length();
        let along = (motion / speed).try_normalize()?;
        let across = along.perp();
        let (aside, width) = (origin.dot(across), self.reach(across));
        if aside.abs() > width {
            return None;
        }
        let normal = if aside.abs() < width {
            self.entry_normal(along, aside).normalize()
        } else {
            across * aside.signum()
        };
        let point = self.support(normal);
        // The tangent line gives a distance whose error is second order in the normal's, except
        // near a graze, where it divides by almost nothing.
        let closing = -normal.dot(along);
        let distance = if closing > 1e-4 {
            (origin - point).dot(normal) / closing
        } else {
            (point - origin).dot(along)
        };
        let t = distance.max(0.0) / speed;
        let behind = distance < -1e-9 * half.max_element();
        (!behind && t <= limit).then_some(Entry { t, normal })
    }

    /// The outward normal, of any length, where a line enters. The line runs along a unit vector
    /// and passes the centre at the signed distance `aside`, which is less than the sum's width.
    fn entry_normal(&self, along: DVec2, aside: f64) -> DVec2 {
        let across = along.perp();
        let curves = self.0.map(|radii| Sigmoid::new(radii, along, across));
        let width = curves[0].height + curves[1].height;

        // One of the two is above its share of `aside` and the other below, which brackets it.
        let share = (aside / width).clamp(-1.0 + 1e-15, 1.0 - 1e-15);
        let z = share / (1.0 - share * share).sqrt();
        let [first, second] = curves.map(|curve| curve.middle + curve.spread * z);
        let (mut low, mut high) = (first.min(second), first.max(second));
        let [a, b] = curves.map(|curve| curve.height / curve.spread);
        let mut tilt = (first * a + second * b) / (a + b);

        let mut last_error = f64::INFINITY;
        for _ in 0..MAX_ROUNDS {
            let [a, b] = curves.map(|curve| curve.value_and_slope(tilt));
            let error = a.0 + b.0 - aside;
            if error.abs() <= TOLERANCE * width {
                break;
            }
            *(if error < 0.0 { &mut low } else { &mut high }) = tilt;
            let newton = tilt - error / (a.1 + b.1);
            let converging = low < newton && newton < high && error.abs() < 0.5 * last_error;
            tilt = if converging { newton } else { 0.5 * (low + high) };
            last_error = error.abs();
        }
        across * tilt - along
    }
}

/// How far across the line one ellipse's support point lies for the normal `across * tilt - along`.
#[derive(Clone, Copy)]
struct Sigmoid {
    height: f64,
    middle: f64,
    spread: f64,
}

impl Sigmoid {
    fn new(radii: DVec2, along: DVec2, across: DVec2) -> Self {
        let height_squared = (radii * across).length_squared();
        Self {
            height: height_squared.sqrt(),
            middle: (radii * along).dot(radii * across) / height_squared,
            spread: radii.x * radii.y / height_squared,
        }
    }

    fn value_and_slope(self, tilt: f64) -> (f64, f64) {
        let from_middle = tilt - self.middle;
        let spread_squared = self.spread * self.spread;
        let inverse = 1.0 / (from_middle * from_middle + spread_squared).sqrt();
        let scale = self.height * inverse;
        (scale * from_middle, scale * spread_squared * inverse * inverse)
    }
}
