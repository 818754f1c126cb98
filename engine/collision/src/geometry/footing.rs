//! What a character needs to know of the parts that it stands on or passes through.

use glam::DVec2;

use super::convex_sum::ConvexSum;
use super::pairing::Pairing;
use super::seams::Surface;

/// In radians. No two faces of a sum are told apart by less.
const TILT: f64 = 1e-5;

impl Surface {
    /// How far `a` can slide along a unit tangent before the straight face under it ends. On a
    /// curve that is next to nothing.
    pub(crate) fn room(&self, tangent: DVec2) -> f64 {
        // A tangent line that is tilted a little rests on the face's far end alone.
        let level = self.sum.gap(self.offset, self.normal);
        let tilted = self.sum.gap(self.offset, self.normal + tangent * TILT);
        (level - tilted) / TILT
    }

    /// Whether either part has a curve in its outline.
    pub(crate) fn is_curved(&self) -> bool {
        self.sum.is_curved()
    }
}

impl Pairing<'_> {
    /// Whether `a` is so far inside some part of `b`.
    pub(crate) fn is_inside_by(&self, depth: f64) -> bool {
        let mut is_inside = false;
        self.near(self.offset, |a, b| {
            is_inside = is_inside || ConvexSum::of(a, b).contains_deeply(self.offset, depth);
        });
        is_inside
    }
}
