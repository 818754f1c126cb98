//! Two capsules overlap if their segments are within the sum of their radii.

use glam::Vec2;
use wide::f32x4;

use super::TINY;
use crate::Shape;
use crate::shape::{Detail, Figure, Fill};

/// A capsule, a segment or a circle, measured from its centre.
pub(super) struct Capsule {
    ends: [Vec2; 2],
    radius: f32,
}

impl Capsule {
    #[inline(always)]
    pub(super) fn of(shape: &Shape) -> Option<Self> {
        match &shape.detail {
            Some(Detail { figure: Figure::Hull(hull), turn }) => {
                let &[start, end] = &*hull.corners else { return None };
                let place = |corner| turn.rough_axis().rotate(corner - hull.pivot);
                Some(Self { ends: [place(start), place(end)], radius: hull.radius })
            }
            _ if shape.envelope.fill == Fill::Circle => {
                Some(Self { ends: [Vec2::ZERO; 2], radius: shape.envelope.half.x })
            }
            _ => None,
        }
    }

    /// Two segments either cross, or are nearest at an end of one of them. Each lane has one of the
    /// four ends, and the segment that it does not belong to.
    #[inline(always)]
    pub(super) fn overlaps(&self, offset: Vec2, other: &Self, margin: f32) -> Option<bool> {
        let [a, b] = self.ends.map(|end| end + offset);
        let [c, d] = other.ends;
        let lanes = |points: [Vec2; 4]| {
            (f32x4::from(points.map(|point| point.x)), f32x4::from(points.map(|point| point.y)))
        };
        let (x, y) = lanes([a - c, b - c, c - a, d - a]);
        let (edge_x, edge_y) = lanes([d - c, d - c, b - a, b - a]);

        let length_squared = edge_x * edge_x + edge_y * edge_y;
        let along = (x * edge_x + y * edge_y) / (length_squared + TINY);
        let along = along.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
        let away_x = x - edge_x * along;
        let away_y = y - edge_y * along;
        let distance_squared = away_x * away_x + away_y * away_y;
        let radius = self.radius + other.radius;
        let inner = (radius - margin).max(0.0);
        let outer = radius + margin;
        let is_near = distance_squared.simd_lt(f32x4::splat(inner * inner)).any();
        let is_far = distance_squared.simd_gt(f32x4::splat(outer * outer)).all();

        let side = edge_x * y - edge_y * x;
        let doubt = (edge_x.abs() + edge_y.abs()) * margin + TINY;
        let left = side.simd_gt(doubt).to_bitmask();
        let right = side.simd_lt(-doubt).to_bitmask();
        // A bit for the first end of each segment.
        const FIRST_ENDS: u32 = 0b0101;
        let straddling = ((left & (right >> 1)) | (right & (left >> 1))) & FIRST_ENDS;
        let on_one_side = ((left & (left >> 1)) | (right & (right >> 1))) & FIRST_ENDS;

        let overlaps = is_near | (straddling == FIRST_ENDS);
        let is_apart = is_far & (on_one_side != 0);
        (overlaps | is_apart).then_some(overlaps)
    }
}
