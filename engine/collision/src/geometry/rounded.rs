//! A rectangle with elliptical corners. Scaling a corner to a circle gives closed forms.
//!
//! These are the measured kernels. Conditions are joined with `&` and `|`, which do not branch,
//! wherever the answer cannot be predicted.

use std::hint::select_unpredictable;

use glam::{DVec2, Vec2, Vec2Swizzles};
use wide::f64x2;

use super::sum::Entry;
use crate::shape::{Envelope, Fill};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rounded {
    /// Half the full size, corners included.
    pub half: DVec2,
    /// Both zero, or both positive.
    pub radii: DVec2,
}

impl Rounded {
    /// The sum of two upright shapes, unless one is an ellipse and the other is curved too.
    #[inline]
    pub(super) fn of(a: &Envelope, b: &Envelope) -> Option<Self> {
        const _: () = assert!(Fill::Circle as u8 == 1 && Fill::Ellipse as u8 == 2);
        // A table and not a branch: in a mixed crowd the kinds cannot be predicted.
        const CURVED: [DVec2; 4] = [DVec2::ZERO, DVec2::ONE, DVec2::ONE, DVec2::ZERO];
        let a_half = a.half.as_dvec2();
        let b_half = b.half.as_dvec2();
        let radii = a_half * CURVED[a.fill as usize] + b_half * CURVED[b.fill as usize];
        // An ellipse with another curved shape adds up to more than 2, as does `Fill::Other`.
        let has_closed_form = a.fill as u8 + b.fill as u8 <= 2;
        has_closed_form.then_some(Self { half: a_half + b_half, radii })
    }

    /// No branch depends on whether two shapes touch, since that cannot be predicted.
    #[inline]
    pub(super) fn contains(&self, point: DVec2) -> bool {
        // In lanes, because the compiler turns the same on plain numbers into branches.
        let point = f64x2::from(point.to_array());
        let half = f64x2::from(self.half.to_array());
        let radii = f64x2::from(self.radii.to_array());
        let beyond = point.abs() - half;
        if self.radii.x == self.radii.y {
            return is_within_circular_corners(beyond, radii);
        }
        // Scaling each axis by the other's radius turns the corner into a circle, with no division.
        let to_circle = f64x2::from(self.radii.yx().to_array());
        let scaled = (beyond + radii).fast_max(f64x2::ZERO) * to_circle;
        let radius = radii * to_circle;
        let distance_squared = f64x2::splat((scaled * scaled).reduce_add());
        let is_in_box = beyond.simd_le(f64x2::ZERO);
        let is_in_arc = distance_squared.simd_le(radius * radius);
        (is_in_box & is_in_arc).to_bitmask() == 0b11
    }

    #[inline]
    pub(super) fn entry(&self, origin: DVec2, motion: DVec2, limit: f64) -> Option<Entry> {
        // Mirrored so that the ray runs right and down, it can only enter by the left or the top.
        let mirror = DVec2::ONE.copysign(motion);
        let origin = origin * mirror;
        let motion = motion.abs();
        let near = (-self.half - origin) / motion;
        let far = (self.half - origin) / motion;
        // A ray that runs exactly along an edge gives 0/0, and these comparisons pass over a NaN.
        let later = |t: f64, other: f64| if other > t { other } else { t };
        let earlier = |t: f64, other: f64| if other < t { other } else { t };
        let enters = later(later(0.0, near.x), near.y);
        let leaves = earlier(earlier(limit, far.x), far.y);
        if (enters > leaves) | self.half.x.is_nan() {
            return None;
        }

        let at = origin + motion * enters;
        let core = self.half - self.radii;
        let in_corner = (at.x.abs() > core.x) & (at.y.abs() > core.y) & (self.radii.x > 0.0);
        let Entry { t, normal } = if in_corner {
            // From a corner's square the only way further in is through that corner's arc.
            self.corner_entry(at - core.copysign(at), motion, enters, limit)?
        } else {
            Entry { t: enters, normal: self.face_normal(near, far, at, enters) }
        };
        // Adding zero turns -0 into 0.
        Some(Entry { t, normal: normal * mirror + 0.0 })
    }

    /// Where a ray meets a corner's arc. At the time `start` it is at `from`, seen from the arc's centre.
    #[inline]
    fn corner_entry(&self, from: DVec2, motion: DVec2, start: f64, limit: f64) -> Option<Entry> {
        let to_circle = DVec2::new(self.radii.y, self.radii.x);
        let radius = self.radii.x * self.radii.y;
        let from = from * to_circle;
        let motion = motion * to_circle;
        let speed_squared = motion.length_squared();
        let closing = -from.dot(motion);
        // Lagrange's identity: this form of the discriminant does not cancel for a distant start.
        let aside = from.perp_dot(motion);
        let discriminant = speed_squared * radius * radius - aside * aside;
        let on_arc = from.length_squared() <= radius * radius;
        if !on_arc & ((discriminant < 0.0) | (closing <= 0.0)) {
            return None;
        }
        let step = if on_arc { 0.0 } else { (closing - discriminant.sqrt()) / speed_squared };
        let t = start + step.max(0.0);
        let normal = (from + motion * step) * to_circle;
        (t <= limit).then(|| Entry { t, normal: normal.normalize_or(DVec2::NEG_Y) })
    }

    /// The normal of the side by which a mirrored ray enters, at the point `at` and the time `t`.
    #[inline]
    fn face_normal(&self, near: DVec2, far: DVec2, at: DVec2, t: f64) -> DVec2 {
        let runs_along = |near: f64, far: f64| near.is_nan() | far.is_nan();
        if runs_along(near.y, far.y) & (self.half.y > 0.0) {
            DVec2::new(0.0, 1.0_f64.copysign(at.y))
        } else if runs_along(near.x, far.x) & (self.half.x > 0.0) {
            DVec2::new(1.0_f64.copysign(at.x), 0.0)
        } else {
            // This is (0, -1) by the top and (-1, 0) by the left, with no branch to mispredict.
            let by_top = f64::from(u8::from(near.y == t));
            DVec2::new(by_top - 1.0, -by_top)
        }
    }
}

/// Whether two upright rectangles or circles overlap. Where their kinds are known as it is
/// compiled, what the others need falls away.
#[inline(always)]
pub(super) fn overlap(a: &Envelope, b: &Envelope) -> bool {
    let lanes = |pair: Vec2| f64x2::from(pair.as_dvec2().to_array());
    // Integers are chosen with no branch. Adding -0, unlike 0, changes nothing and is compiled away.
    let radius = |shape: &Envelope| {
        let is_circle = shape.fill == Fill::Circle;
        let bits = select_unpredictable(is_circle, shape.half.x.to_bits(), (-0.0_f32).to_bits());
        f64::from(f32::from_bits(bits))
    };
    let beyond = (lanes(a.center) - lanes(b.center)).abs() - (lanes(a.half) + lanes(b.half));
    is_within_circular_corners(beyond, f64x2::splat(radius(a) + radius(b)))
}

/// `beyond` is how far a point is outside the box on each axis.
#[inline(always)]
fn is_within_circular_corners(beyond: f64x2, radii: f64x2) -> bool {
    // Unlike `max`, this keeps a NaN.
    let outside =
        f64x2::from((beyond + radii).to_array().map(|it| if it < 0.0 { 0.0 } else { it }));
    let [radius, _] = radii.to_array();
    (outside * outside).reduce_add() <= radius * radius
}
