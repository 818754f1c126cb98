//! A shortcut for two rectangles: they are apart only if a side of one of them parts them.

use glam::{DVec2, Vec2Swizzles};

use crate::Shape;
use crate::shape::{Detail, Figure, Fill};

pub(super) struct TurnedRect {
    half: DVec2,
    /// The unit vector along its width.
    axis: DVec2,
}

impl TurnedRect {
    /// `None` if the shape is no rectangle.
    #[inline]
    pub(super) fn of(shape: &Shape) -> Option<Self> {
        match &shape.detail {
            None if shape.envelope.fill == Fill::Rect => {
                Some(Self { half: shape.envelope.half.as_dvec2(), axis: DVec2::X })
            }
            Some(Detail { figure: Figure::Upright { fill: Fill::Rect, half }, turn }) => {
                Some(Self { half: half.as_dvec2(), axis: turn.axis() })
            }
            _ => None,
        }
    }

    /// `offset` is between the centres.
    #[inline]
    pub(super) fn overlaps(&self, offset: DVec2, other: &Self) -> bool {
        self.spans(offset, other) & other.spans(offset, self)
    }

    /// Whether the two overlap along both of its own axes.
    #[inline]
    fn spans(&self, offset: DVec2, other: &Self) -> bool {
        let seen =
            |vector: DVec2| DVec2::new(self.axis.dot(vector), self.axis.perp_dot(vector)).abs();
        let other_axis = seen(other.axis);
        let reach = other_axis * other.half.x + other_axis.yx() * other.half.y;
        seen(offset).cmple(self.half + reach).all()
    }
}
