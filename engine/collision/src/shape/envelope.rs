//! The upright box around a shape, which is all that there is to know of an upright shape.

use glam::Vec2;

use crate::Rect;

/// Up to this, `f64` still places a surface within a millionth of a pixel.
pub(super) const MAX_HALF: f32 = 1e9;

/// What an [`Envelope`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    Rect,
    Circle,
    Ellipse,
    /// Something that the box alone does not describe.
    Other,
}

/// An upright box about a shape's centre. It is a fifth of the size of a [`Shape`](super::Shape),
/// and a space keeps no more than this of an upright rectangle or ellipse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Envelope {
    pub center: Vec2,
    pub half: Vec2,
    pub fill: Fill,
}

impl Envelope {
    #[inline]
    pub(super) fn new(fill: Fill, center: Vec2, half: Vec2) -> Self {
        // The bits of a length sort as the length does. Less one, those of 0 are the greatest.
        let rank = |length: f32| length.to_bits().wrapping_sub(1);
        if rank(half.x).max(rank(half.y)) < MAX_HALF.to_bits() {
            return Self { center, half, fill };
        }
        std::hint::cold_path();
        // A NaN size becomes NaN in every sum, and every comparison with it fails.
        let half = if half.is_finite() { half.abs().min(Vec2::splat(MAX_HALF)) } else { Vec2::NAN };
        let fill = if half.x > 0.0 && half.y > 0.0 { fill } else { Fill::Rect };
        Self { center, half, fill }
    }

    #[inline]
    pub(crate) fn point(center: Vec2) -> Self {
        Self { center, half: Vec2::ZERO, fill: Fill::Rect }
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Rect {
        Rect { min: self.center - self.half, max: self.center + self.half }
    }

    /// Whether it describes its shape exactly.
    #[inline]
    pub(crate) fn is_upright(&self) -> bool {
        self.fill != Fill::Other
    }

    #[inline]
    pub(crate) fn is_finite(&self) -> bool {
        self.center.is_finite() && self.half.is_finite()
    }
}
