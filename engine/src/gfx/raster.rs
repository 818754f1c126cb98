//! Finds how much of each pixel a figure covers, from the pixel's distance to the nearest edge.
//!
//! No renderer gives a triangle a smooth edge.
//! This works in bands of small cells, and looks at pixels only in the cells near an edge. So
//! the cost goes by a figure's perimeter, and every renderer shows the same.

use std::f32::consts::FRAC_1_SQRT_2;
use std::ops::Range;

use glam::{BVec4A, Vec2, Vec4, vec2, vec4};

use super::camera::bounds;
use super::masks::{CELL, Cell};
use crate::Rect;

const SIDE: f32 = CELL as f32;

/// No pixel of a cell is further from its middle.
const CELL_RADIUS: f32 = (SIDE - 1.0) * FRAC_1_SQRT_2;

/// So many pixels are worked out at once, in a `Vec4`.
const LANES: usize = 4;

/// Adding 2²³ leaves a small number, rounded, in the lowest bits. A cast takes several times as long.
const ROUND_TO_LOW_BITS: f32 = 8_388_608.0;

/// The opacity of a halo where it starts.
const HALO_OPACITY: f32 = 0.5;

/// What is drawn about a figure's edges. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Whether the last point is joined to the first, and what they enclose is inside.
    pub is_closed: bool,
    /// How far the figure reaches beyond its edges.
    pub radius: f32,
    /// The thickness of its rim, which is infinite if it is filled.
    pub stroke: f32,
    pub halo: f32,
}

impl Pen {
    /// How far outside what is drawn some points are, given their distances to the edges, which are
    /// negative inside them. This too is negative inside.
    #[inline]
    fn gaps(self, distances: Vec4) -> Vec4 {
        let outside = distances - self.radius;
        outside.max(-outside - self.stroke)
    }

    #[inline]
    fn opacities(self, distances: Vec4) -> [u8; LANES] {
        let gaps = self.gaps(distances);
        let mut opacities = (0.5 - gaps).clamp(Vec4::ZERO, Vec4::ONE);
        if self.halo > 0.0 {
            let nearness = (1.0 - gaps / self.halo).clamp(Vec4::ZERO, Vec4::ONE);
            opacities += (1.0 - opacities) * HALO_OPACITY * nearness * nearness * nearness;
        }
        (opacities * 255.0 + ROUND_TO_LOW_BITS).to_array().map(|sum| sum.to_bits() as u8)
    }

    /// Further than this from the edges, every pixel is either covered or clear.
    fn reach(self) -> f32 {
        let stroke = if self.stroke.is_finite() { self.stroke } else { 0.0 };
        self.radius.max(stroke) + self.halo + 0.5
    }
}

#[derive(Clone, Copy)]
struct Edge {
    from: Vec2,
    to: Vec2,
    /// Its direction over its length.
    per_unit: Vec2,
}

impl Edge {
    fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to, per_unit: (to - from) / from.distance_squared(to).max(1e-12) }
    }

    #[inline]
    fn distance_squared(&self, point: Vec2) -> f32 {
        let offset = point - self.from;
        let share = offset.dot(self.per_unit).clamp(0.0, 1.0);
        offset.distance_squared((self.to - self.from) * share)
    }

    /// Lowers each pixel's squared distance to that from this edge, if it is nearer.
    #[inline]
    fn lower_squared_distances(&self, corner: Vec2, squares: &mut [[Vec4; CELL / LANES]; CELL]) {
        let first = corner + 0.5 - self.from;
        let along = self.to - self.from;
        for (row, groups) in squares.iter_mut().enumerate() {
            let y = first.y + row as f32;
            for (group, square) in groups.iter_mut().enumerate() {
                let x = first.x + (group * LANES) as f32 + vec4(0.0, 1.0, 2.0, 3.0);
                let share =
                    (x * self.per_unit.x + y * self.per_unit.y).clamp(Vec4::ZERO, Vec4::ONE);
                let across = x - share * along.x;
                let down = y - share * along.y;
                *square = square.min(across * across + down * down);
            }
        }
    }

    /// Where it is at a height, or where its nearer end is. It must not be level.
    fn x_at(&self, y: f32) -> f32 {
        let share = (y - self.from.y) / (self.to.y - self.from.y);
        self.from.x + (self.to.x - self.from.x) * share.clamp(0.0, 1.0)
    }

    /// How far its part between two heights reaches to the left and right, if it has such a part.
    fn span(&self, top: f32, bottom: f32) -> Option<Range<f32>> {
        if self.from.y.max(self.to.y) < top || self.from.y.min(self.to.y) > bottom {
            return None;
        }
        let is_level = self.from.y == self.to.y;
        let first = if is_level { self.from.x } else { self.x_at(top) };
        let second = if is_level { self.to.x } else { self.x_at(bottom) };
        Some(first.min(second)..first.max(second))
    }
}

/// What a figure covers of a cell.
pub(super) enum Coverage<'a> {
    Whole,
    Part(&'a Cell),
}

/// Holds the memory that rasterizing needs, so that a frame allocates none.
#[derive(Default)]
pub(super) struct Rasterizer {
    /// The figure, in pixels.
    pub points: Vec<Vec2>,
    /// Those that are in reach of the band.
    edges: Vec<Edge>,
    /// For each of the band's columns of pixels, a bit for each row that is inside the figure.
    inside: Vec<u8>,
}

impl Rasterizer {
    /// Hands out the top left corner of each cell that the figure shows in, row by row.
    pub(super) fn run(&mut self, pen: Pen, clip: Rect, mut emit: impl FnMut(Vec2, Coverage)) {
        let reached = bounds(&self.points).grown(pen.radius + pen.halo + 0.5);
        let is_finite =
            pen.reach().is_finite() && self.points.iter().all(|point| point.is_finite());
        if !is_finite || !reached.touches(clip) {
            return;
        }
        let area = reached.intersection(clip);
        let first_row = area.min.y.floor();
        for band in 0..cells_in(area.max.y - first_row) {
            let top = first_row + band as f32 * SIDE;
            let span = self.gather_edges(pen, top);
            let left = span.start.max(area.min.x).floor();
            let cells = cells_in(span.end.min(area.max.x) - left);
            self.find_inside(pen, vec2(left, top), cells * CELL);
            let (columns, _) = self.inside.as_chunks();
            for (index, inside) in columns.iter().enumerate() {
                let corner = vec2(left + index as f32 * SIDE, top);
                self.cover_cell(pen, corner, inside, &mut emit);
            }
        }
    }

    /// Keeps the edges that matter to the band below `top`, and returns how far across they matter.
    fn gather_edges(&mut self, pen: Pen, top: f32) -> Range<f32> {
        self.edges.clear();
        let reach = pen.reach();
        let mut left = f32::INFINITY;
        let mut right = f32::NEG_INFINITY;
        // In an open figure, the first point is joined to itself.
        let before_first = if pen.is_closed { self.points.last() } else { self.points.first() };
        let mut from = before_first.copied().unwrap_or_default();
        for &to in &self.points {
            let edge = Edge::new(from, to);
            if let Some(span) = edge.span(top - reach, top + SIDE + reach) {
                self.edges.push(edge);
                left = left.min(span.start - reach);
                right = right.max(span.end + reach);
            }
            from = to;
        }
        left..right
    }

    /// A pixel is inside if an odd number of edges cross its row to the left of its middle.
    fn find_inside(&mut self, pen: Pen, corner: Vec2, width: usize) {
        self.inside.clear();
        self.inside.resize(width, 0);
        if !pen.is_closed {
            return;
        }
        for edge in &self.edges {
            for row in 0..CELL {
                let y = corner.y + row as f32 + 0.5;
                if (edge.from.y < y) == (edge.to.y < y) {
                    continue;
                }
                let column = (edge.x_at(y) - corner.x + 0.5) as usize;
                if let Some(rows) = self.inside.get_mut(column) {
                    *rows ^= 1 << row;
                }
            }
        }
        for column in 1..width {
            self.inside[column] ^= self.inside[column - 1];
        }
    }

    fn cover_cell(
        &self,
        pen: Pen,
        corner: Vec2,
        inside: &[u8; CELL],
        emit: &mut impl FnMut(Vec2, Coverage),
    ) {
        let middle = corner + SIDE / 2.0;
        let distances = self.edges.iter().map(|edge| edge.distance_squared(middle));
        let nearest = distances.fold(f32::MAX, f32::min).sqrt();
        // Edges that are out of the band's reach were left out, so `nearest` may be too large, but
        // only where they cover no pixel of it in part.
        let is_one_sided = *inside == [0; CELL] || *inside == [u8::MAX; CELL];
        let gap = pen.gaps(Vec4::splat(if inside[0] == 0 { nearest } else { -nearest })).x;
        if is_one_sided && gap > CELL_RADIUS + pen.halo + 0.5 {
            return;
        }
        if is_one_sided && gap < -CELL_RADIUS - 0.5 {
            emit(corner, Coverage::Whole);
            return;
        }

        let mut squares = [[Vec4::MAX; CELL / LANES]; CELL];
        let furthest = (nearest + CELL_RADIUS).min(pen.reach()) + CELL_RADIUS;
        for edge in &self.edges {
            if edge.distance_squared(middle) <= furthest * furthest {
                edge.lower_squared_distances(corner, &mut squares);
            }
        }
        let mut cell = Cell::default();
        let (inside, _) = inside.as_chunks::<LANES>();
        for (y, row) in cell.iter_mut().enumerate() {
            let (groups, _) = row.as_chunks_mut();
            for (group, opacities) in groups.iter_mut().enumerate() {
                let is_inside = BVec4A::from_array(inside[group].map(|rows| rows >> y & 1 == 1));
                let distances = squares[y][group].map(f32::sqrt);
                *opacities = pen.opacities(Vec4::select(is_inside, -distances, distances));
            }
        }
        if cell != Cell::default() {
            emit(corner, Coverage::Part(&cell));
        }
    }
}

/// How many cells cover a length. None cover a negative one.
fn cells_in(length: f32) -> usize {
    (length / SIDE).ceil() as usize
}
