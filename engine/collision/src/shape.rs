//! The outlines that can collide.

use glam::Vec2;

use crate::Rect;

/// Up to this, `f64` still places a surface within a millionth of a pixel.
const MAX_HALF: f32 = 1e9;

/// The three outlines that a [`Shape`] can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeKind {
    /// A rectangle. Any shape with no width or no height is one: a line or a point.
    Rect,
    /// A circle. An ellipse as wide as it is high is one.
    Circle,
    /// An ellipse.
    Ellipse,
}

/// An axis-aligned rectangle, circle or ellipse, with its boundary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub(crate) center: Vec2,
    pub(crate) half: Vec2,
    pub(crate) kind: ShapeKind,
}

impl Shape {
    /// A rectangle of this full width and height.
    #[inline]
    pub fn rect(center: Vec2, size: Vec2) -> Self {
        Self::new(ShapeKind::Rect, center, size * 0.5)
    }

    /// A circle.
    #[inline]
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::new(ShapeKind::Circle, center, Vec2::splat(radius))
    }

    /// The ellipse inscribed in a rectangle of this full width and height.
    #[inline]
    pub fn ellipse(center: Vec2, size: Vec2) -> Self {
        let kind =
            if size.x.abs() == size.y.abs() { ShapeKind::Circle } else { ShapeKind::Ellipse };
        Self::new(kind, center, size * 0.5)
    }

    #[inline]
    fn new(kind: ShapeKind, center: Vec2, half: Vec2) -> Self {
        // A NaN size becomes NaN in every sum, and every comparison with it fails.
        let half = if half.is_finite() { half.abs().min(Vec2::splat(MAX_HALF)) } else { Vec2::NAN };
        let kind = if half.x > 0.0 && half.y > 0.0 { kind } else { ShapeKind::Rect };
        Self { center, half, kind }
    }

    /// Which outline it has.
    #[inline]
    pub fn kind(&self) -> ShapeKind {
        self.kind
    }

    /// Its centre.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// Its full width and height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.half * 2.0
    }

    /// The smallest rectangle around it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect { min: self.center - self.half, max: self.center + self.half }
    }

    /// The same shape with another centre.
    #[inline]
    #[must_use]
    pub fn at(self, center: Vec2) -> Self {
        Self { center, ..self }
    }

    /// Whether the point is inside it or on its boundary.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        crate::overlaps(&Self::point(point), self)
    }

    #[inline]
    pub(crate) fn point(center: Vec2) -> Self {
        Self { center, half: Vec2::ZERO, kind: ShapeKind::Rect }
    }

    #[inline]
    pub(crate) fn is_curved(&self) -> bool {
        self.kind != ShapeKind::Rect
    }

    #[inline]
    pub(crate) fn is_finite(&self) -> bool {
        self.center.is_finite() && self.half.is_finite()
    }
}
