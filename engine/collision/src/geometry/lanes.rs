//! Four pairs of upright rectangles or circles at once, a pair in each lane.
//!
//! The sums are those of [`Rounded`](super::rounded::Rounded) and [`Sum`](super::Sum), in the same
//! order, so the answers are the very same. No branch depends on a pair.

use bytemuck::cast;
use glam::vec2;
use wide::{f32x4, f64x4, i32x4};

use super::Hit;
use crate::shape::{Envelope, Fill};

pub(crate) const LANES: usize = 4;

/// One side of each pair.
struct Shapes {
    x: f64x4,
    y: f64x4,
    half_width: f64x4,
    half_height: f64x4,
    /// 0 for a rectangle.
    radius: f64x4,
    is_other: i32x4,
}

impl Shapes {
    #[inline(always)]
    fn of([a, b, c, d]: [&Envelope; LANES]) -> Self {
        let row =
            |&Envelope { center, half, .. }| f32x4::from([center.x, center.y, half.x, half.y]);
        let [x, y, half_width, half_height] = f32x4::transpose([row(a), row(b), row(c), row(d)]);
        let fills = i32x4::from([a.fill as i32, b.fill as i32, c.fill as i32, d.fill as i32]);
        let circle = i32x4::splat(Fill::Circle as i32);
        let wide = |lanes: f32x4| {
            let [a, b, c, d] = lanes.to_array();
            f64x4::from([a.into(), b.into(), c.into(), d.into()])
        };
        Self {
            x: wide(x),
            y: wide(y),
            half_width: wide(half_width),
            half_height: wide(half_height),
            radius: wide(half_width & cast::<_, f32x4>(fills.simd_eq(circle))),
            is_other: fills.simd_gt(circle),
        }
    }
}

pub(crate) struct Pairs {
    a: Shapes,
    b: Shapes,
}

impl Pairs {
    #[inline(always)]
    pub(crate) fn of(a: [&Envelope; LANES], b: [&Envelope; LANES]) -> Self {
        Self { a: Shapes::of(a), b: Shapes::of(b) }
    }

    /// A bit for each pair that has another shape in it. The other answers mean nothing for those.
    #[inline(always)]
    pub(crate) fn others(&self) -> u32 {
        (self.a.is_other | self.b.is_other).to_bitmask()
    }

    /// A bit for each pair that overlaps.
    #[inline(always)]
    pub(crate) fn overlapping(&self) -> u32 {
        let Self { a, b } = self;
        let radius = a.radius + b.radius;
        let outside = |offset: f64x4, half: f64x4| {
            let from_core = offset.abs() - half + radius;
            from_core.simd_lt(f64x4::ZERO).select(f64x4::ZERO, from_core)
        };
        let x = outside(a.x - b.x, a.half_width + b.half_width);
        let y = outside(a.y - b.y, a.half_height + b.half_height);
        (x * x + y * y).simd_le(radius * radius).to_bitmask()
    }

    /// The hits of pairs that overlap at the start, and a bit for each of those that is wrong, since
    /// it has two equally short ways out and its motion must choose.
    #[inline(always)]
    pub(crate) fn hits_at_start(&self) -> ([Hit; LANES], u32) {
        let Self { a, b } = self;
        let zero = f64x4::ZERO;
        let radius = a.radius + b.radius;
        let (offset_x, offset_y) = (a.x - b.x, a.y - b.y);
        let (half_x, half_y) = (a.half_width + b.half_width, a.half_height + b.half_height);
        let (depth_x, depth_y) = (half_x - offset_x.abs(), half_y - offset_y.abs());
        let core_x = offset_x.abs() - (half_x - radius);
        let core_y = offset_y.abs() - (half_y - radius);

        // The way out by a face has a length of 1, so dividing leaves it as it is.
        let is_at_corner = radius.simd_gt(zero) & core_x.fast_min(core_y).simd_ge(zero);
        let is_by_side = depth_x.simd_lt(depth_y);
        let way_x = is_at_corner.select(core_x, is_by_side & f64x4::ONE);
        let way_y = is_at_corner.select(core_y, !is_by_side & f64x4::ONE);
        let length = (way_x * way_x + way_y * way_y).sqrt();
        // Adding zero turns -0 into 0.
        let normal_x = (way_x / length).flipsign(offset_x) + zero;
        let normal_y = (way_y / length).flipsign(offset_y) + zero;
        let is_tied = offset_x.abs().fast_min(offset_y.abs()).fast_min(length).simd_eq(zero)
            | (depth_x.simd_eq(depth_y) & !is_at_corner);

        let a_is_circle = a.radius.simd_gt(zero);
        let b_is_circle = b.radius.simd_gt(zero);
        let point = |a_at: f64x4, a_half: f64x4, b_at: f64x4, b_half: f64x4, normal: f64x4| {
            let low = (a_at - a_half).fast_max(b_at - b_half);
            let high = (a_at + a_half).fast_min(b_at + b_half);
            let on_b = b_is_circle.select(b_at + normal * b_half, (low + high) * 0.5);
            a_is_circle.select(a_at - normal * a_half, on_b)
        };
        let point_x = point(a.x, a.half_width, b.x, b.half_width, normal_x);
        let point_y = point(a.y, a.half_height, b.y, b.half_height, normal_y);

        let narrow = |lanes: f64x4| {
            let [a, b, c, d] = lanes.to_array();
            f32x4::from([a as f32, b as f32, c as f32, d as f32])
        };
        let columns = [narrow(point_x), narrow(point_y), narrow(normal_x), narrow(normal_y)];
        let hit = |row: f32x4| {
            let [x, y, normal_x, normal_y] = row.to_array();
            Hit { t: 0.0, point: vec2(x, y), normal: vec2(normal_x, normal_y) }
        };
        let [first, second, third, fourth] = f32x4::transpose(columns);
        ([hit(first), hit(second), hit(third), hit(fourth)], is_tied.to_bitmask())
    }
}
