//! The ship's airspace as cells, one bit each, so that a whole set of places is quick to work on.

use std::ops::Range;

use tama_engine::game::*;

const COLUMNS: i32 = u64::BITS as i32;
const MAX_ROWS: usize = 32;

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Cells([u64; MAX_ROWS]);

/// Which neighbours a cell has. The two in turn spread about as far in every direction.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Neighbours {
    Four,
    Eight,
}

impl Cells {
    pub(super) fn only(cell: IVec2) -> Self {
        let mut cells = Self::default();
        cells.0[cell.y as usize] = 1 << cell.x;
        cells
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    pub(super) fn has(&self, cell: IVec2) -> bool {
        self.0[cell.y as usize] & (1 << cell.x) != 0
    }

    pub(super) fn and(mut self, other: &Self) -> Self {
        for (row, other) in self.0.iter_mut().zip(&other.0) {
            *row &= other;
        }
        self
    }

    /// With every neighbour of its cells.
    pub(super) fn spread(&self, neighbours: Neighbours) -> Self {
        let widened = |row: u64| row | (row << 1) | (row >> 1);
        let is_eight = neighbours == Neighbours::Eight;
        let upright = if is_eight { self.0.map(widened) } else { self.0 };
        let mut spread = Self(self.0.map(widened));
        for (row, above) in spread.0[1..].iter_mut().zip(&upright) {
            *row |= above;
        }
        for (row, below) in spread.0.iter_mut().zip(&upright[1..]) {
            *row |= below;
        }
        spread
    }

    /// `None` if it has no cell.
    pub(super) fn nearest(&self, to: IVec2) -> Option<IVec2> {
        let nearest_in_row = |(y, row): (i32, &u64)| {
            let to_right = (row >> to.x).trailing_zeros() as i32;
            let to_left = (row << (COLUMNS - 1 - to.x)).leading_zeros() as i32;
            ivec2(if to_right <= to_left { to.x + to_right } else { to.x - to_left }, y)
        };
        let rows = (0..).zip(&self.0).filter(|(_, row)| **row != 0);
        rows.map(nearest_in_row).min_by_key(|cell| cell.distance_squared(to))
    }
}

/// Where the cells are. The centres of the outermost are on the edges of the airspace.
pub(super) struct Grid {
    origin: Vec2,
    cell_size: Vec2,
    rows: i32,
}

impl Grid {
    pub(super) fn over(airspace: Rect) -> Self {
        let size = airspace.size().max(Vec2::ONE);
        let width = size.x / (COLUMNS - 1) as f32;
        let rows = ((size.y / width).ceil() as i32 + 1).clamp(2, MAX_ROWS as i32);
        Self { origin: airspace.min, cell_size: vec2(width, size.y / (rows - 1) as f32), rows }
    }

    /// The longer side of a cell, in pixels.
    pub(super) fn pitch(&self) -> f32 {
        self.cell_size.max_element()
    }

    pub(super) fn all(&self) -> Cells {
        let mut cells = Cells::default();
        cells.0[..self.rows as usize].fill(u64::MAX);
        cells
    }

    /// The nearest.
    pub(super) fn cell_at(&self, place: Vec2) -> IVec2 {
        let cell = ((place - self.origin) / self.cell_size).round().as_ivec2();
        cell.clamp(IVec2::ZERO, ivec2(COLUMNS - 1, self.rows - 1))
    }

    pub(super) fn center_of(&self, cell: IVec2) -> Vec2 {
        self.origin + cell.as_vec2() * self.cell_size
    }

    pub(super) fn remove_ellipse(&self, cells: &mut Cells, center: Vec2, radii: Vec2) {
        for row in self.rows_between(center.y - radii.y, center.y + radii.y) {
            let share = (self.center_of(ivec2(0, row)).y - center.y) / radii.y;
            let reach = radii.x * (1.0 - share * share).max(0.0).sqrt();
            self.remove_span(cells, row, center.x - reach, center.x + reach);
        }
    }

    /// Removes all that is within `reach` of a line, across and down.
    pub(super) fn remove_line(&self, cells: &mut Cells, [from, to]: [Vec2; 2], reach: Vec2) {
        let way = to - from;
        for row in self.rows_between(from.y.min(to.y) - reach.y, from.y.max(to.y) + reach.y) {
            let y = self.center_of(ivec2(0, row)).y;
            let x_at = |y: f32| from.x + way.x * ((y - from.y) / way.y).clamp(0.0, 1.0);
            let is_level = way.y.abs() < 1.0;
            let [a, b] =
                if is_level { [from.x, to.x] } else { [y - reach.y, y + reach.y].map(x_at) };
            self.remove_span(cells, row, a.min(b) - reach.x, a.max(b) + reach.x);
        }
    }

    fn rows_between(&self, top: f32, bottom: f32) -> Range<i32> {
        let row_at = |y: f32| (y - self.origin.y) / self.cell_size.y;
        whole_numbers(row_at(top), row_at(bottom), self.rows)
    }

    fn remove_span(&self, cells: &mut Cells, row: i32, left: f32, right: f32) {
        let column_at = |x: f32| (x - self.origin.x) / self.cell_size.x;
        let Range { start, end } = whole_numbers(column_at(left), column_at(right), COLUMNS);
        if start < end {
            cells.0[row as usize] &= !((u64::MAX << start) & (u64::MAX >> (COLUMNS - end)));
        }
    }
}

/// Those from one number to another that are at least 0 and below a limit. It rounds by conversion,
/// since `ceil` and `floor` are calls into the maths library on plain x86-64.
fn whole_numbers(from: f32, to: f32, limit: i32) -> Range<i32> {
    let first = from as i32;
    let last = to as i32;
    let start = first.saturating_add(i32::from((first as f32) < from));
    let end = last.saturating_add(i32::from(last as f32 <= to));
    start.max(0)..end.min(limit)
}
