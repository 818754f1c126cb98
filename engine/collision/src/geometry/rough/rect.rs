//! Two rectangles are apart only if a side of one of them parts them.

use glam::Vec2;
use wide::f32x4;

use super::answer;
use crate::Shape;
use crate::shape::{Detail, Figure, Fill};

pub(super) struct TurnedRect {
    pub half: Vec2,
    /// The unit vector along its width.
    pub axis: Vec2,
}

impl TurnedRect {
    /// `None` if the shape is no rectangle.
    #[inline(always)]
    pub(super) fn of(shape: &Shape) -> Option<Self> {
        match &shape.detail {
            None if shape.envelope.fill == Fill::Rect => {
                Some(Self { half: shape.envelope.half, axis: Vec2::X })
            }
            Some(Detail { figure: Figure::Upright { fill: Fill::Rect, half }, turn }) => {
                Some(Self { half: *half, axis: turn.rough_axis() })
            }
            _ => None,
        }
    }

    /// `offset` is between the centres.
    #[inline(always)]
    pub(super) fn overlaps(&self, offset: Vec2, other: &Self, margin: f32) -> Option<bool> {
        let axes = Axes::of(self, other);
        let gap = axes.along(offset).abs() - axes.reach;
        let overlaps = gap.simd_lt(f32x4::splat(-margin)).all();
        answer(overlaps, gap.simd_gt(f32x4::splat(margin)).any())
    }
}

/// A lane for each of the two axes of two rectangles, and so for two opposite sides.
pub(super) struct Axes {
    x: f32x4,
    y: f32x4,
    /// How far apart along it their centres can be, if they are to touch.
    pub reach: f32x4,
}

impl Axes {
    /// Those of the second are reversed, since it sees an offset and a motion reversed.
    #[inline(always)]
    pub(super) fn of(first: &TurnedRect, second: &TurnedRect) -> Self {
        let &TurnedRect { half: a_half, axis: a } = first;
        let &TurnedRect { half: b_half, axis: b } = second;
        let reach = f32x4::from([a_half.x, a_half.y, b_half.x, b_half.y])
            + f32x4::from([b_half.x, b_half.y, a_half.x, a_half.y]) * a.dot(b).abs()
            + f32x4::from([b_half.y, b_half.x, a_half.y, a_half.x]) * a.perp_dot(b).abs();
        let x = f32x4::from([a.x, -a.y, -b.x, b.y]);
        let y = f32x4::from([a.y, a.x, -b.y, -b.x]);
        Self { x, y, reach }
    }

    #[inline(always)]
    pub(super) fn along(&self, vector: Vec2) -> f32x4 {
        self.x * vector.x + self.y * vector.y
    }
}
