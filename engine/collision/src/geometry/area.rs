//! Upright boxes in `f64`.

use glam::{DVec2, Vec2};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub min: DVec2,
    pub max: DVec2,
}

impl Area {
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

    /// The half size of a box about the origin that holds it, whichever way that is rounded.
    pub(crate) fn reach(self) -> Vec2 {
        self.min.abs().max(self.max.abs()).as_vec2().map(f32::next_up)
    }
}
