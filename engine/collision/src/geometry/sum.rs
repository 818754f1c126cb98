//! The Minkowski sum of two upright shapes, which every question about them is put to.

use glam::DVec2;

use super::Touch;
use super::depth::{self, Exit};
use super::ellipses::{self, Ellipses};
use super::rounded::Rounded;
use crate::shape::Envelope;

/// The offsets at which one shape touches another: their Minkowski sum, centred on the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sum {
    /// Every pair with a rectangle in it, and two circles.
    Rounded(Rounded),
    /// An ellipse with a circle or an ellipse.
    Ellipses(Ellipses),
}

/// Where a ray from outside enters a sum.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub t: f64,
    pub normal: DVec2,
}

impl Sum {
    #[inline]
    pub(crate) fn of(a: &Envelope, b: &Envelope) -> Self {
        match Rounded::of(a, b) {
            Some(rounded) => Self::Rounded(rounded),
            None => Self::Ellipses(Ellipses::of(a, b)),
        }
    }

    #[inline]
    pub(crate) fn contains(&self, point: DVec2) -> bool {
        match self {
            Self::Rounded(rounded) => rounded.contains(point),
            Self::Ellipses(ellipses) => ellipses.contains(point),
        }
    }

    /// Where a ray that starts outside enters, no later than `limit` times its `motion`.
    #[inline]
    pub(crate) fn entry(&self, origin: DVec2, motion: DVec2, limit: f64) -> Option<Entry> {
        match self {
            Self::Rounded(rounded) => rounded.entry(origin, motion, limit),
            Self::Ellipses(ellipses) => ellipses.entry(origin, motion, limit),
        }
    }

    /// The first moment of contact, which is 0 for a ray that starts inside, whichever way it goes.
    #[inline]
    pub(crate) fn first_touch(&self, origin: DVec2, motion: DVec2, limit: f64) -> Option<Touch> {
        if !(origin + motion).element_sum().is_finite() {
            return None;
        }
        if self.contains(origin) {
            let normal = self.nearest_exit(origin, motion).normal;
            return Some(Touch { t: 0.0, normal, from_start: true });
        }
        let Entry { t, normal } = self.entry(origin, motion, limit)?;
        Some(Touch { t, normal, from_start: false })
    }

    /// The shortest way out for a point inside. Of equally short ways, the one most along `bias`.
    pub(crate) fn nearest_exit(&self, point: DVec2, bias: DVec2) -> Exit {
        // The sum is symmetric about both axes, so the way out lies in the point's own quadrant.
        let sign =
            |at: f64, bias: f64| if at < 0.0 || (at == 0.0 && bias < 0.0) { -1.0 } else { 1.0 };
        let side = DVec2::new(sign(point.x, bias.x), sign(point.y, bias.y));
        let point = point.abs();
        let bias = bias * side;
        let by_face = depth::through_faces(self.half(), point, bias);
        let exit = match *self {
            Self::Rounded(Rounded { half, radii }) if radii.x == radii.y => {
                depth::through_circular_corner(half - radii, radii.x, point, bias)
                    .unwrap_or(by_face)
            }
            Self::Rounded(Rounded { half, radii }) => {
                let support = |normal| half - radii + ellipses::support(radii, normal);
                depth::through_curve(support, point, by_face)
            }
            Self::Ellipses(pair) => {
                depth::through_curve(|normal| pair.support(normal), point, by_face)
            }
        };
        // Adding zero turns -0 into 0.
        Exit { depth: exit.depth.max(0.0), normal: exit.normal * side + 0.0 }
    }

    /// How far `point` is in front of the tangent line that faces along the unit vector `normal`.
    pub(crate) fn gap(&self, point: DVec2, normal: DVec2) -> f64 {
        let reach = match *self {
            Self::Rounded(Rounded { half, radii }) => {
                (half - radii).dot(normal.abs()) + (radii * normal).length()
            }
            Self::Ellipses(pair) => pair.reach(normal),
        };
        point.dot(normal) - reach
    }

    /// Larger all round by `margin`; if that is negative, smaller, but never by more than half.
    pub(crate) fn grown(&self, margin: f64) -> Self {
        let grow = |size: DVec2| (size + margin).max(size * 0.5);
        match *self {
            Self::Rounded(Rounded { half, radii }) if self.has_corners() => {
                Self::Rounded(Rounded { half: grow(half), radii })
            }
            Self::Rounded(Rounded { half, radii }) => {
                Self::Rounded(Rounded { half: half - radii + grow(radii), radii: grow(radii) })
            }
            Self::Ellipses(Ellipses { a, b }) => Self::Ellipses(Ellipses { a: grow(a), b }),
        }
    }

    /// Whether it is a plain rectangle.
    pub(crate) fn has_corners(&self) -> bool {
        matches!(self, Self::Rounded(rounded) if rounded.radii == DVec2::ZERO)
    }

    fn half(&self) -> DVec2 {
        match *self {
            Self::Rounded(rounded) => rounded.half,
            Self::Ellipses(Ellipses { a, b }) => a + b,
        }
    }
}
