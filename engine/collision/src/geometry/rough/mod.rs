//! Shortcuts in `f32`, several edges at once, for the pairs whose answer is beyond doubt.
//!
//! They answer only by a margin that is far more than their rounding, so the exact test would say
//! the same. The near cases are left to that, as are shapes that have no shortcut.

mod capsule;
mod polygon;

use std::ops::Range;

use glam::DVec2;

use super::Hit;
use crate::Shape;
use capsule::Capsule;
use polygon::Polygon;

/// As a share of the size of the pair. It is over a hundred times the rounding of one operation.
const MARGIN: f32 = 1e-5;

/// In pixels. For a pair whose size is outside these, a product could overflow or vanish.
const SIZES: Range<f32> = 1e-3..1e8;

/// The least margin for a product of two lengths. It covers those that vanish.
const TINY: f32 = 1e-20;

/// What a shortcut makes of a sweep.
pub(super) enum Sweep {
    Hits(Hit),
    Misses,
    InDoubt,
}

/// `None` if it is in doubt. The boxes of the two must meet.
#[inline]
pub(super) fn overlaps(a: &Shape, b: &Shape) -> Option<bool> {
    let margin = margin(a, b, 0.0)?;
    let offset = a.center() - b.center();
    if let (Some(a), Some(b)) = (Capsule::of(a), Capsule::of(b)) {
        return a.overlaps(offset, &b, margin);
    }
    Polygon::of(a)?.overlaps(&Polygon::of(b)?, margin)
}

/// The boxes of the two must meet on the way. Shapes that start in contact are in doubt.
#[inline]
pub(super) fn sweep(a: &Shape, a_motion: DVec2, b: &Shape, b_motion: DVec2) -> Sweep {
    let distance = (a_motion - b_motion).abs().element_sum() as f32;
    match (Polygon::of(a), Polygon::of(b), margin(a, b, distance)) {
        (Some(a), Some(b), Some(margin)) => a.sweep(a_motion, &b, b_motion, margin),
        _ => Sweep::InDoubt,
    }
}

/// In pixels, for two shapes of which one goes so far.
#[inline]
fn margin(a: &Shape, b: &Shape, distance: f32) -> Option<f32> {
    let size = (a.envelope.half + b.envelope.half).element_sum() + distance;
    SIZES.contains(&size).then_some(MARGIN * size)
}

#[cfg(test)]
mod tests;
