//! Upright boxes in `f64`.

use glam::{DVec2, Vec2};

use crate::Rect;
use crate::shape::Turn;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub min: DVec2,
    pub max: DVec2,
}

impl Area {
    pub(crate) fn of(rect: Rect) -> Self {
        Self { min: rect.min.as_dvec2(), max: rect.max.as_dvec2() }
    }

    /// The box around a rectangle about the origin.
    #[inline]
    pub(crate) fn of_turned_rect(half: Vec2, turn: Turn) -> Self {
        let axis = turn.axis().abs();
        let max = axis * f64::from(half.x) + DVec2::new(axis.y, axis.x) * f64::from(half.y);
        Self { min: -max, max }
    }

    /// The box around some points, of which there must be one at least.
    #[inline]
    pub(crate) fn around(points: &[DVec2]) -> Self {
        let mut area = Self { min: points[0], max: points[0] };
        for &point in &points[1..] {
            area.min = DVec2::select(point.cmplt(area.min), point, area.min);
            area.max = DVec2::select(point.cmpgt(area.max), point, area.max);
        }
        area
    }

    #[inline]
    pub(crate) fn grown(self, margin: DVec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub(crate) fn contains(self, point: DVec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    #[inline]
    pub(crate) fn moved(self, shift: DVec2) -> Self {
        Self { min: self.min + shift, max: self.max + shift }
    }

    /// Every sum of one of its points and one of the other's.
    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self { min: self.min + other.min, max: self.max + other.max }
    }

    /// Its mirror image in the origin.
    #[inline]
    pub(crate) fn mirrored(self) -> Self {
        Self { min: -self.max, max: -self.min }
    }

    /// Without what is further than `limit` from the origin along either axis.
    #[inline]
    pub(crate) fn limited(self, limit: f64) -> Self {
        Self { min: self.min.max(DVec2::splat(-limit)), max: self.max.min(DVec2::splat(limit)) }
    }

    /// The box around it after a turn about the origin, which takes (1, 0) to `axis`.
    #[inline]
    pub(crate) fn turned(self, axis: DVec2) -> Self {
        if axis == DVec2::X {
            return self;
        }
        // Each side of the result takes its lesser or its greater term from each axis.
        let ends = |factors: DVec2, from: f64, to: f64| {
            let [a, b] = [from, to].map(|end| factors * end);
            let is_rising = a.cmplt(b);
            Self { min: DVec2::select(is_rising, a, b), max: DVec2::select(is_rising, b, a) }
        };
        ends(axis, self.min.x, self.max.x).plus(ends(axis.perp(), self.min.y, self.max.y))
    }

    pub(crate) fn rounded_out(self) -> Rect {
        Rect {
            min: self.min.as_vec2().map(f32::next_down),
            max: self.max.as_vec2().map(f32::next_up),
        }
    }

    /// The half size of a box about the origin that holds it, whichever way that is rounded.
    pub(crate) fn reach(self) -> Vec2 {
        self.min.abs().max(self.max.abs()).as_vec2().map(f32::next_up)
    }
}
