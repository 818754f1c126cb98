//! Questions about two shapes.
//!
//! Each becomes a question about one point, the offset between their centres, and one outline,
//! their Minkowski [`Sum`]. The arithmetic is `f64`, in which the sums and differences of `f32`
//! coordinates are exact, so touching is told from missing and errors do not grow with size.

mod depth;
mod ellipses;
mod rounded;
mod sum;

use glam::{DVec2, Vec2};

pub(crate) use sum::Sum;

use crate::{Shape, ShapeKind};

/// Rounding a motion to `f32` changes its dot product by less than this share of the terms.
const MOTION_ROUNDING: f64 = 1e-6;

/// Where a moving shape first touches another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How much of the motion is done, from 0 to 1.
    pub t: f32,
    /// Where they touch. Of two edges that lie along each other, the middle of the shared part.
    pub point: Vec2,
    /// A unit vector from the shape that is hit towards the one that moves.
    pub normal: Vec2,
}

/// The shortest move that takes one shape out of another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Penetration {
    /// Its length; 0 for shapes that only touch.
    pub depth: f32,
    /// Its direction, as a unit vector.
    pub normal: Vec2,
}

/// Whether two shapes share a point. Touching counts.
#[inline]
pub fn overlaps(a: &Shape, b: &Shape) -> bool {
    // Not by way of `Sum`, which would go through memory for the sake of its rare case.
    #[inline(never)]
    fn curves_overlap(a: &Shape, b: &Shape) -> bool {
        ellipses::Ellipses::of(a, b).contains(offset(a, b))
    }
    match rounded::Rounded::of(a, b) {
        Some(sum) => sum.contains(offset(a, b)),
        None => curves_overlap(a, b),
    }
}

/// Moves `a` by `motion` and finds its first touch with `b`.
///
/// Shapes that start in contact hit at `t = 0` if the motion goes deeper, and do not hit if it
/// slides or leaves. A path that only grazes `b` hits it, with a normal square to the motion.
#[inline]
pub fn sweep(a: &Shape, motion: Vec2, b: &Shape) -> Option<Hit> {
    let motion = motion.as_dvec2();
    let touch = Sum::of(a, b).first_touch(offset(a, b), motion, 1.0)?;
    if touch.is_hit(motion) { Some(touch.hit(a, motion, b, DVec2::ZERO)) } else { None }
}

/// Follows a ray from `origin` to `origin + motion`: a [`sweep`] of a point.
#[inline]
pub fn raycast(origin: Vec2, motion: Vec2, shape: &Shape) -> Option<Hit> {
    sweep(&Shape::point(origin), motion, shape)
}

/// The shortest move of `a` after which it only touches `b`, or `None` if they are apart.
///
/// Closed form without ellipses. With them the search stops once the depth is proved to be
/// within a hundred-millionth of the shapes' size.
pub fn penetration(a: &Shape, b: &Shape) -> Option<Penetration> {
    let sum = Sum::of(a, b);
    let offset = offset(a, b);
    if !sum.contains(offset) {
        return None;
    }
    let exit = sum.nearest_exit(offset, DVec2::ZERO);
    Some(Penetration { depth: exit.depth as f32, normal: exit.normal.as_vec2() })
}

#[inline]
pub(crate) fn offset(a: &Shape, b: &Shape) -> DVec2 {
    a.center.as_dvec2() - b.center.as_dvec2()
}

/// A [`Hit`] before it is rounded to `f32`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub t: f64,
    pub normal: DVec2,
    /// The shapes were in contact before they moved.
    pub from_start: bool,
}

impl Touch {
    /// Whether a sweep reports it: shapes that start in contact hit only by going deeper.
    #[inline]
    pub(crate) fn is_hit(&self, motion: DVec2) -> bool {
        !self.from_start || self.goes_deeper(motion)
    }

    /// Whether `motion` points inwards by more than its rounding to `f32` could explain.
    #[inline]
    pub(crate) fn goes_deeper(&self, motion: DVec2) -> bool {
        let terms = self.normal * motion;
        terms.element_sum() < -MOTION_ROUNDING * terms.abs().element_sum()
    }

    #[inline]
    pub(crate) fn hit(&self, a: &Shape, a_motion: DVec2, b: &Shape, b_motion: DVec2) -> Hit {
        let a_center = a.center.as_dvec2() + a_motion * self.t;
        let b_center = b.center.as_dvec2() + b_motion * self.t;
        let point = contact_point(a, a_center, b, b_center, self.normal);
        Hit { t: self.t as f32, point: point.as_vec2(), normal: self.normal.as_vec2() }
    }
}

/// Where two shapes with these centres touch, given the normal from `b` towards `a`.
#[inline]
pub(crate) fn contact_point(
    a: &Shape,
    a_center: DVec2,
    b: &Shape,
    b_center: DVec2,
    normal: DVec2,
) -> DVec2 {
    let a_half = a.half.as_dvec2();
    let b_half = b.half.as_dvec2();
    match (a.kind, b.kind) {
        (ShapeKind::Circle, _) => a_center - normal * a_half,
        (_, ShapeKind::Circle) => b_center + normal * b_half,
        _ if b.is_curved() => b_center + ellipses::support(b_half, normal),
        _ if a.is_curved() => a_center - ellipses::support(a_half, normal),
        _ => {
            let low = (a_center - a_half).max(b_center - b_half);
            let high = (a_center + a_half).min(b_center + b_half);
            (low + high) * 0.5
        }
    }
}
