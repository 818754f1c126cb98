//! Two capsules overlap if their segments are within the sum of their radii.

use glam::Vec2;
use wide::f32x4;

use super::{TINY, answer};
use crate::Shape;
use crate::shape::{Detail, Figure, Fill};

/// A circle counts as a capsule that is this share of its radius long, which is far within the margin.
const CIRCLE_LENGTH: f32 = 1e-7;

/// The least margin for a product of four lengths. It covers those that vanish.
const MIN_SQUARE: f32 = 1e-36;

/// A capsule, a segment or a circle, measured from its centre.
pub(super) struct Capsule {
    /// The x and y of one end, and those of the other.
    ends: f32x4,
    radius: f32,
}

impl Capsule {
    #[inline(always)]
    pub(super) fn of(shape: &Shape) -> Option<Self> {
        match &shape.detail {
            Some(Detail { figure: Figure::Hull(hull), turn }) if hull.corners.count() == 2 => {
                let [start, end, ..] = *hull.corners.padded();
                let ends = lanes(start, end) - lanes(hull.pivot, hull.pivot);
                let Vec2 { x: cos, y: sin } = turn.rough_axis();
                let square = pick(ends, [1, 0, 3, 2]) * f32x4::from([-1.0, 1.0, -1.0, 1.0]);
                Some(Self { ends: ends * cos + square * sin, radius: hull.radius })
            }
            _ if shape.envelope.fill == Fill::Circle => {
                let radius = shape.envelope.half.x;
                Some(Self { ends: f32x4::from([radius * CIRCLE_LENGTH, 0.0, 0.0, 0.0]), radius })
            }
            _ => None,
        }
    }

    /// Two segments either cross, or are nearest at an end of one of them. Each lane has one of the
    /// four ends, and the segment that it does not belong to.
    #[inline(always)]
    pub(super) fn overlaps(&self, offset: Vec2, other: &Self, margin: f32) -> Option<bool> {
        let own = self.ends.to_array();
        let others = other.ends.to_array();
        let along_axis = |axis: usize| {
            let ends = f32x4::from([own[axis], own[axis + 2], others[axis], others[axis + 2]]);
            let starts = pick(ends, [2, 2, 0, 0]);
            let offsets = f32x4::from([1.0, 1.0, -1.0, -1.0]) * offset[axis];
            (ends - starts + offsets, pick(ends, [3, 3, 1, 1]) - starts)
        };
        let (x, edge_x) = along_axis(0);
        let (y, edge_y) = along_axis(1);

        // Each distance is times the segment's length, which spares a division.
        let length_squared = edge_x * edge_x + edge_y * edge_y;
        let along = x * edge_x + y * edge_y;
        let past_end = (-along).fast_max(along - length_squared).fast_max(f32x4::ZERO);
        let side = edge_x * y - edge_y * x;
        let distance_squared = side * side + past_end * past_end;
        let radius = f32x4::splat(self.radius + other.radius);
        let inner = (radius - margin).fast_max(f32x4::ZERO);
        let outer = radius + margin;
        let is_near = (distance_squared + MIN_SQUARE).simd_lt(inner * inner * length_squared).any();
        let is_far = distance_squared.simd_gt(outer * outer * length_squared + MIN_SQUARE).all();

        // By lane, whether the two ends of a segment are on opposite sides of the other, or on one.
        let doubt = (edge_x.abs() + edge_y.abs()) * margin + TINY;
        let sure_side = side & side.abs().simd_gt(doubt);
        let sides = sure_side * pick(sure_side, [1, 0, 3, 2]);
        let is_crossing = sides.simd_lt(f32x4::ZERO).all();
        let is_on_one_side = sides.simd_gt(f32x4::ZERO).any();
        answer(is_near | is_crossing, is_far & is_on_one_side)
    }
}

#[inline(always)]
fn lanes(first: Vec2, second: Vec2) -> f32x4 {
    f32x4::from([first.x, first.y, second.x, second.y])
}

#[inline(always)]
fn pick(lanes: f32x4, [a, b, c, d]: [usize; 4]) -> f32x4 {
    let lanes = lanes.to_array();
    f32x4::from([lanes[a], lanes[b], lanes[c], lanes[d]])
}
