//! Shortcuts in `f32`, several edges at once, for the pairs whose answer is beyond doubt.
//!
//! They answer only by a margin that is far more than their rounding, so the exact test would say
//! the same. The near cases are left to that, as are shapes that have no shortcut.

mod capsule;
mod polygon;
mod rect;

use std::ops::Range;

use glam::DVec2;

use super::Hit;
use crate::Shape;
use capsule::Capsule;
use polygon::Polygon;
use rect::TurnedRect;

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

/// `None` if it is in doubt.
#[inline]
pub(super) fn overlaps(a: &Shape, b: &Shape) -> Option<bool> {
    let offset = a.center() - b.center();
    let reach = a.envelope.half + b.envelope.half;
    // For nearer pairs this branch could not be predicted, and would cost as much as the test.
    if offset.abs().element_sum() > 2.0 * reach.element_sum() {
        return Some(false);
    }
    let margin = margin(reach.element_sum())?;
    if let Some(a) = TurnedRect::of(a)
        && let Some(b) = TurnedRect::of(b)
    {
        return a.overlaps(offset, &b, margin);
    }
    if let Some(a) = Capsule::of(a)
        && let Some(b) = Capsule::of(b)
    {
        return a.overlaps(offset, &b, margin);
    }
    if offset.abs().cmpgt(reach + margin).any() {
        return Some(false);
    }
    polygons_overlap(a, b, margin)
}

/// Apart, so that the quick tests need not save the registers that it uses.
#[inline(never)]
fn polygons_overlap(a: &Shape, b: &Shape, margin: f32) -> Option<bool> {
    Polygon::of(a)?.overlaps(&Polygon::of(b)?, margin)
}

/// The boxes of the two must meet on the way. Shapes that start in contact are in doubt.
#[inline]
pub(super) fn sweep(a: &Shape, a_motion: DVec2, b: &Shape, b_motion: DVec2) -> Sweep {
    let distance = (a_motion - b_motion).abs().element_sum() as f32;
    let size = (a.envelope.half + b.envelope.half).element_sum() + distance;
    match (Polygon::of(a), Polygon::of(b), margin(size)) {
        (Some(a), Some(b), Some(margin)) => a.sweep(a_motion, &b, b_motion, margin),
        _ => Sweep::InDoubt,
    }
}

/// `None` if neither is sure. With `|` in place of `!=`, the compiler would branch on the answer,
/// which cannot be predicted.
#[inline(always)]
fn answer(overlaps: bool, is_apart: bool) -> Option<bool> {
    (overlaps != is_apart).then_some(overlaps)
}

/// In pixels, for a pair of this size, its motion included.
#[inline]
fn margin(size: f32) -> Option<f32> {
    SIZES.contains(&size).then_some(MARGIN * size)
}

#[cfg(test)]
mod tests;
