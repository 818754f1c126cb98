//! Questions about two shapes.
//!
//! Each becomes a question about one point, the offset between their centres, and one outline,
//! their Minkowski sum. The arithmetic is `f64`, in which the sums and differences of `f32`
//! coordinates are exact, so touching is told from missing and errors do not grow with size.
//!
//! Two upright rectangles, circles or ellipses have a [`Sum`] that is symmetric and quick. Any
//! other pair has a [`ConvexSum`], and a [`Pairing`] is the union of many, for compounds. Most
//! pairs of polygons or capsules are settled before their sum is made, in [`rough`].

mod area;
mod convex;
mod convex_sum;
mod curve;
mod depth;
mod ellipses;
mod escape;
mod footing;
pub(crate) mod lanes;
mod pairing;
mod rough;
mod rounded;
mod seams;
mod sum;

use glam::{DVec2, Vec2};

pub(crate) use area::Area;
pub(crate) use convex::Convex;
pub(crate) use convex_sum::ConvexSum;
pub(crate) use pairing::Pairing;
pub(crate) use seams::{Surfaces, hide_seams};
pub(crate) use sum::Sum;

use crate::Shape;
use crate::shape::{Envelope, Fill};

/// Rounding a motion to `f32` changes its dot product by less than this share of the terms.
const MOTION_ROUNDING: f64 = 1e-6;

/// In pixels. A path that cuts no deeper is a graze.
const MIN_SLOP: f64 = 1.0 / 1024.0;

/// How deep a graze can be at a place. Far from the origin, an `f32` position is itself coarser
/// than the usual slop.
#[inline]
pub(crate) fn slop_at(place: DVec2) -> f64 {
    MIN_SLOP.max(place.abs().max_element() * 2.0 * f64::from(f32::EPSILON))
}

/// Surfaces within this count as level: a shape may have sunk in by the slop, and rounding comes on
/// top of that.
#[inline]
pub(crate) fn slack(slop: f64) -> f64 {
    2.0 * slop
}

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

impl Hit {
    #[inline]
    pub(crate) fn new(t: f64, point: DVec2, normal: DVec2) -> Self {
        Self { t: t as f32, point: point.as_vec2(), normal: normal.as_vec2() }
    }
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
    if !are_upright(&a.envelope, &b.envelope) {
        return convex_overlap(a, b);
    }
    upright_overlap(&a.envelope, &b.envelope)
}

/// Whether two shapes overlap. `general` answers for those that their envelopes do not describe.
#[inline(always)]
pub(crate) fn envelopes_overlap(
    a: &Envelope,
    b: &Envelope,
    general: impl FnOnce() -> bool,
) -> bool {
    if are_upright(a, b) {
        upright_overlap(a, b)
    } else {
        boxes_meet(a, DVec2::ZERO, b) && general()
    }
}

#[inline(always)]
fn upright_overlap(a: &Envelope, b: &Envelope) -> bool {
    // By value, so that shapes that were just made need not be put in memory for its sake.
    #[inline(never)]
    fn with_an_ellipse(a: Envelope, b: Envelope) -> bool {
        Sum::of(&a, &b).contains(offset(&a, &b))
    }
    if (a.fill == Fill::Ellipse) | (b.fill == Fill::Ellipse) {
        return with_an_ellipse(*a, *b);
    }
    rounded::overlap(a, b)
}

#[inline(never)]
fn convex_overlap(a: &Shape, b: &Shape) -> bool {
    rough::overlaps(a, b).unwrap_or_else(|| sum_overlap(a, b))
}

#[inline(never)]
fn sum_overlap(a: &Shape, b: &Shape) -> bool {
    boxes_meet(&a.envelope, DVec2::ZERO, &b.envelope)
        && ConvexSum::of(&Convex::of(a), &Convex::of(b)).contains(offset(&a.envelope, &b.envelope))
}

/// Moves `a` by `motion` and finds its first touch with `b`.
///
/// Shapes that start in contact hit at `t = 0` if the motion goes deeper, and do not hit if it
/// slides or leaves. A path that only grazes `b` hits it, with a normal square to the motion.
#[inline]
pub fn sweep(a: &Shape, motion: Vec2, b: &Shape) -> Option<Hit> {
    let motion = motion.as_dvec2();
    if !are_upright(&a.envelope, &b.envelope) {
        return convex_hit(a, motion, b, DVec2::ZERO, Start::HitsIfDeeper);
    }
    upright_hit(&a.envelope, motion, &b.envelope, DVec2::ZERO, Start::HitsIfDeeper)
}

/// What becomes of shapes that are in contact before they move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Hits,
    HitsIfDeeper,
}

/// The first touch of two upright shapes that both move.
#[inline(always)]
pub(crate) fn upright_hit(
    a: &Envelope,
    a_motion: DVec2,
    b: &Envelope,
    b_motion: DVec2,
    start: Start,
) -> Option<Hit> {
    let motion = a_motion - b_motion;
    let touch = Sum::of(a, b).first_touch(offset(a, b), motion, 1.0)?;
    if start == Start::HitsIfDeeper && !touch.is_hit(motion) {
        return None;
    }
    let a_center = a.center.as_dvec2() + a_motion * touch.t;
    let b_center = b.center.as_dvec2() + b_motion * touch.t;
    Some(Hit::new(touch.t, contact_point(a, a_center, b, b_center, touch.normal), touch.normal))
}

/// The first touch of any two shapes that both move.
#[inline(never)]
pub(crate) fn convex_hit(
    a: &Shape,
    a_motion: DVec2,
    b: &Shape,
    b_motion: DVec2,
    start: Start,
) -> Option<Hit> {
    if !boxes_meet(&a.envelope, a_motion - b_motion, &b.envelope) {
        return None;
    }
    match rough::sweep(a, a_motion, b, b_motion) {
        rough::Sweep::Hits(hit) => Some(hit),
        rough::Sweep::Misses => None,
        rough::Sweep::InDoubt => sum_hit(a, a_motion, b, b_motion, start),
    }
}

#[inline(never)]
fn sum_hit(a: &Shape, a_motion: DVec2, b: &Shape, b_motion: DVec2, start: Start) -> Option<Hit> {
    let motion = a_motion - b_motion;
    let a_convex = Convex::of(a);
    let b_convex = Convex::of(b);
    let sum = ConvexSum::of(&a_convex, &b_convex);
    let touch = sum.first_touch(offset(&a.envelope, &b.envelope), motion, 1.0)?;
    if start == Start::HitsIfDeeper && !touch.is_hit(motion) {
        return None;
    }
    let a_center = a.center().as_dvec2() + a_motion * touch.t;
    let b_center = b.center().as_dvec2() + b_motion * touch.t;
    let point = Convex::contact_point(&a_convex, a_center, &b_convex, b_center, touch.normal);
    Some(Hit::new(touch.t, point, touch.normal))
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
    if !overlaps(a, b) {
        return None;
    }
    let offset = offset(&a.envelope, &b.envelope);
    let exit = if are_upright(&a.envelope, &b.envelope) {
        Sum::of(&a.envelope, &b.envelope).nearest_exit(offset, DVec2::ZERO)
    } else {
        ConvexSum::of(&Convex::of(a), &Convex::of(b)).nearest_exit(offset, DVec2::ZERO)
    };
    Some(Penetration { depth: exit.depth as f32, normal: exit.normal.as_vec2() })
}

#[inline]
pub(crate) fn offset(a: &Envelope, b: &Envelope) -> DVec2 {
    a.center.as_dvec2() - b.center.as_dvec2()
}

#[inline]
pub(crate) fn are_upright(a: &Envelope, b: &Envelope) -> bool {
    a.is_upright() & b.is_upright()
}

/// Whether the box around the path of `a` touches that of `b`, and all is finite.
#[inline]
pub(crate) fn boxes_meet(a: &Envelope, motion: DVec2, b: &Envelope) -> bool {
    let start = offset(a, b);
    let end = start + motion;
    let half = a.half.as_dvec2() + b.half.as_dvec2();
    let is_near = (start.cmple(half) | end.cmple(half)) & (start.cmpge(-half) | end.cmpge(-half));
    is_near.all() && end.is_finite()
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
}

/// Where two upright shapes with these centres touch, given the normal from `b` towards `a`.
#[inline]
pub(crate) fn contact_point(
    a: &Envelope,
    a_center: DVec2,
    b: &Envelope,
    b_center: DVec2,
    normal: DVec2,
) -> DVec2 {
    let a_half = a.half.as_dvec2();
    let b_half = b.half.as_dvec2();
    match (a.fill, b.fill) {
        (Fill::Circle, _) => a_center - normal * a_half,
        (_, Fill::Circle) => b_center + normal * b_half,
        (_, Fill::Ellipse) => b_center + ellipses::support(b_half, normal),
        (Fill::Ellipse, _) => a_center - ellipses::support(a_half, normal),
        _ => {
            let low = (a_center - a_half).max(b_center - b_half);
            let high = (a_center + a_half).min(b_center + b_half);
            (low + high) * 0.5
        }
    }
}
