//! The sum of two ellipses, which is no ellipse and has no closed form.
//!
//! Its support function does: how far it reaches in a direction is the sum of how far the two
//! ellipses reach. That settles exactly whether a line meets it, and leaves one monotonic equation,
//! with a closed-form bracket, for where.

use glam::DVec2;

use super::sum::Entry;
use crate::shape::Envelope;

/// Newton's method needs about five rounds. Halving the bracket, its fallback, ends within these.
const MAX_ROUNDS: usize = 96;

/// How far beside the ray the point that is found may lie, as a share of the sum's width.
const TOLERANCE: f64 = 1e-12;

/// A point is outside only if it is beyond a tangent by more than this factor, which covers rounding.
const SEPARATION_MARGIN: f64 = 1.0 + 1e-14;

/// A ray grazes the sum if the cosine between it and the inward normal is no more than this.
const GRAZE_COSINE: f64 = 1e-4;

/// An entry that is behind the ray's start by up to this share of the sum's size is at its start.
const BEHIND_TOLERANCE: f64 = 1e-9;

/// The nearest to the sum's edge that a line is taken to be, as a share of its width.
const MAX_SHARE: f64 = 1.0 - 1e-15;

/// The radii of the two ellipses, all positive.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ellipses {
    pub a: DVec2,
    pub b: DVec2,
}

/// The point of an ellipse about the origin at which its outward normal is `normal`.
#[inline]
pub(super) fn support(radii: DVec2, normal: DVec2) -> DVec2 {
    let stretched = radii * normal;
    radii * (stretched / stretched.length())
}

impl Ellipses {
    #[inline]
    pub(super) fn of(a: &Envelope, b: &Envelope) -> Self {
        Self { a: a.half.as_dvec2(), b: b.half.as_dvec2() }
    }

    pub(super) fn support(&self, normal: DVec2) -> DVec2 {
        support(self.a, normal) + support(self.b, normal)
    }

    /// How far it extends along `normal`, times the length of that.
    pub(super) fn reach(&self, normal: DVec2) -> f64 {
        (self.a * normal).length() + (self.b * normal).length()
    }

    #[inline(never)]
    pub(super) fn contains(&self, point: DVec2) -> bool {
        let half = self.a + self.b;
        if !point.abs().cmple(half).all() {
            return false;
        }
        // The ellipse with the summed radii lies inside, and its normal nearly always separates.
        let scaled = point / half;
        if scaled.length_squared() <= 1.0 {
            return true;
        }
        let separates = |normal: DVec2| point.dot(normal) > self.reach(normal) * SEPARATION_MARGIN;
        !separates(scaled / half) && !separates(self.entry_normal(-point.normalize(), 0.0))
    }

    #[inline(never)]
    pub(super) fn entry(&self, origin: DVec2, motion: DVec2, limit: f64) -> Option<Entry> {
        let half = self.a + self.b;
        let end = origin + motion * limit;
        if origin.min(end).cmpgt(half).any() || origin.max(end).cmplt(-half).any() {
            return None;
        }
        let speed = motion.length();
        let along = (motion / speed).try_normalize()?;
        let across = along.perp();
        let aside = origin.dot(across);
        let width = self.reach(across);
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
        let distance = if closing > GRAZE_COSINE {
            (origin - point).dot(normal) / closing
        } else {
            (point - origin).dot(along)
        };
        let t = distance.max(0.0) / speed;
        let behind = distance < -BEHIND_TOLERANCE * half.max_element();
        (!behind && t <= limit).then_some(Entry { t, normal })
    }

    /// The outward normal, of any length, where a line enters. The line runs along a unit vector
    /// and passes the centre at the signed distance `aside`, which is less than the sum's width.
    fn entry_normal(&self, along: DVec2, aside: f64) -> DVec2 {
        let across = along.perp();
        let a = Sigmoid::new(self.a, along, across);
        let b = Sigmoid::new(self.b, along, across);
        across * shared_tilt(a, b, aside) - along
    }
}

/// The tilt at which the values of two sigmoids add up to `aside`.
pub(super) fn shared_tilt(a: Sigmoid, b: Sigmoid, aside: f64) -> f64 {
    let width = a.height + b.height;

    // At the answer, one of the two is above its share of `aside` and the other below. So the
    // tilts at which each has exactly its share bracket it.
    let spreads = spreads_from_middle(aside / width);
    let a_tilt = a.middle + a.spread * spreads;
    let b_tilt = b.middle + b.spread * spreads;
    let mut low = a_tilt.min(b_tilt);
    let mut high = a_tilt.max(b_tilt);

    // The first guess weighs the two by their steepness.
    let a_weight = a.height / a.spread;
    let b_weight = b.height / b.spread;
    let mut tilt = (a_tilt * a_weight + b_tilt * b_weight) / (a_weight + b_weight);

    let mut last_error = f64::INFINITY;
    for _ in 0..MAX_ROUNDS {
        let (a_value, a_slope) = a.value_and_slope(tilt);
        let (b_value, b_slope) = b.value_and_slope(tilt);
        let error = a_value + b_value - aside;
        if error.abs() <= TOLERANCE * width {
            break;
        }
        if error < 0.0 {
            low = tilt;
        } else {
            high = tilt;
        }
        let newton = tilt - error / (a_slope + b_slope);
        let converging = low < newton && newton < high && error.abs() < 0.5 * last_error;
        tilt = if converging { newton } else { 0.5 * (low + high) };
        last_error = error.abs();
    }
    tilt
}

/// How far across the line one ellipse's support point lies for the normal `across * tilt - along`.
#[derive(Clone, Copy)]
pub(super) struct Sigmoid {
    height: f64,
    middle: f64,
    spread: f64,
}

impl Sigmoid {
    pub(super) fn new(radii: DVec2, along: DVec2, across: DVec2) -> Self {
        let height_squared = (radii * across).length_squared();
        Self {
            height: height_squared.sqrt(),
            middle: (radii * along).dot(radii * across) / height_squared,
            spread: radii.x * radii.y / height_squared,
        }
    }

    /// The tilt at which it has this value.
    pub(super) fn tilt_at(self, value: f64) -> f64 {
        self.middle + self.spread * spreads_from_middle(value / self.height)
    }

    fn value_and_slope(self, tilt: f64) -> (f64, f64) {
        let from_middle = tilt - self.middle;
        let spread_squared = self.spread * self.spread;
        let inverse = 1.0 / (from_middle * from_middle + spread_squared).sqrt();
        let scale = self.height * inverse;
        let value = scale * from_middle;
        let slope = scale * spread_squared * inverse * inverse;
        (value, slope)
    }
}

/// Where a sigmoid has this share of its height.
fn spreads_from_middle(share: f64) -> f64 {
    let share = share.clamp(-MAX_SHARE, MAX_SHARE);
    share / (1.0 - share * share).sqrt()
}
