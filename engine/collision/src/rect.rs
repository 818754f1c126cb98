//! Axis-aligned areas.

use glam::Vec2;

/// An axis-aligned area, for layout and drawing. For collision there is
/// [`Shape`](crate::Shape).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From its top left corner and its size.
    #[inline]
    pub fn new(top_left: Vec2, size: Vec2) -> Self {
        Self { min: top_left, max: top_left + size }
    }

    /// From its centre and its size.
    #[inline]
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size * 0.5, max: center + size * 0.5 }
    }

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Its centre.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// Whether the point is inside it or on its edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.touches(Self { min: point, max: point })
    }

    /// Whether the two share a point.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        // With `&` there is no branch, which the broad phase could not predict.
        (self.min.x <= other.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.x <= self.max.x)
            & (other.min.y <= self.max.y)
    }

    /// Larger by `margin` on every side, or smaller if that is negative.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Moved just enough to lie inside `room`, as a scrolling view is. Along a side that does not
    /// fit, it is centred.
    ///
    /// ```
    /// # use tama_collision::{Rect, Vec2, vec2};
    /// let level = Rect::new(Vec2::ZERO, vec2(2000.0, 400.0));
    /// let view = Rect::centered(vec2(50.0, 0.0), vec2(640.0, 480.0)).moved_into(level);
    /// assert_eq!(view.center(), vec2(320.0, 200.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn moved_into(self, room: Self) -> Self {
        let max_offset = (room.size() - self.size()).max(Vec2::ZERO) * 0.5;
        let offset = (self.center() - room.center()).min(max_offset).max(-max_offset);
        Self::centered(room.center() + offset, self.size())
    }

    /// The smallest rectangle around both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The part that both share, which has no size if they are apart.
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }
}
