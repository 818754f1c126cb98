//! Where some boxes are, and how large.

use glam::{Vec2, vec2};
use wide::f32x4;

use super::Item;
use crate::Rect;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    /// Around them all.
    pub bounds: Rect,
    /// The greatest width, and the greatest height.
    pub largest: Vec2,
}

impl Extent {
    pub(super) fn of(items: &[Item]) -> Self {
        let mut least = f32x4::splat(f32::INFINITY);
        let mut most = f32x4::splat(f32::NEG_INFINITY);
        let mut largest = f32x4::ZERO;
        for &Item { bounds: Rect { min, max }, .. } in items {
            let sides = f32x4::from([min.x, min.y, max.x, max.y]);
            least = least.fast_min(sides);
            most = most.fast_max(sides);
            largest = largest.fast_max(f32x4::from([max.x, max.y, max.x, max.y]) - sides);
        }
        let [left, top, ..] = least.to_array();
        let [.., right, bottom] = most.to_array();
        let [width, height, ..] = largest.to_array();
        let bounds = Rect { min: vec2(left, top), max: vec2(right, bottom) };
        Self { bounds, largest: vec2(width, height) }
    }
}
