//! The shape of the tractor beam: a cone from the abductor to the bottom of the field.

use tama_engine::game::*;

/// In pixels to each side.
const REACH_AT_TOP: f32 = 12.0;
const REACH_AT_BOTTOM: f32 = 48.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tractor {
    pub top: Vec2,
    pub length: f32,
}

impl Tractor {
    pub(crate) fn below(top: Vec2, field: Rect) -> Self {
        Self { top, length: (field.max.y - top.y).max(1.0) }
    }

    /// The point on its middle line, a share of the way down.
    pub(crate) fn middle_at(&self, share: f32) -> Vec2 {
        self.top + Vec2::Y * self.length * share
    }

    /// How far it reaches to each side there.
    pub(crate) fn reach_at(&self, share: f32) -> f32 {
        REACH_AT_TOP + (REACH_AT_BOTTOM - REACH_AT_TOP) * share
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        let offset = point - self.top;
        offset.y > 0.0 && offset.x.abs() <= self.reach_at(offset.y / self.length)
    }
}
