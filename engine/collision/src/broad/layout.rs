//! How positions map to the cells of a grid, and cells to places in its table.

use glam::{DVec2, Vec2};

use super::coarse::LANES;
use crate::Rect;

/// Up to this many boxes, one pass over them all is quicker than working out their cells.
const MAX_IN_ONE_CELL: usize = 2 * LANES;

/// Covers the rounding of a box's size and of its position in cells.
const CELL_MARGIN: f64 = 1.0 + 1e-5;

/// A cell is at least this share of the grid's extent, and at least so many pixels. These keep the
/// numbers of columns and rows within range when the boxes are points.
const MIN_CELL_SHARE: f64 = 1e-7;
const MIN_CELL_PIXELS: f64 = 1e-3;

/// Columns and rows beyond the extent, for rounding and for the neighbours of the outer cells.
const SPARE_CELLS: f64 = 4.0;

/// The smaller part of a golden section. As a share of the table, this stride spreads rows, and so
/// columns and diagonals, most evenly.
const GOLDEN_STRIDE: f64 = 0.381_966;

/// Adding 1.5 × 2⁵² leaves the nearest integer in the low bits, with no conversion to check.
const ROUND: f64 = 6_755_399_441_055_744.0;

/// A cell's column and row, modulo 2³².
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub column: u32,
    pub row: u32,
}

/// The default has everything in one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub cell_size: DVec2,
    pub cells_per_pixel: DVec2,
    /// From a cell's place in the table to that of the one below it.
    pub stride: u32,
    /// The table's size, a power of two, less one.
    pub wrap: u32,
}

impl Layout {
    /// For `count` boxes within `bounds`, none of them larger than `largest`.
    pub(super) fn new(count: usize, largest: Vec2, bounds: Rect) -> Self {
        let extent = bounds.max.as_dvec2() - bounds.min.as_dvec2();
        let cell_size = (largest.as_dvec2() * CELL_MARGIN)
            .max(extent * MIN_CELL_SHARE)
            .max(DVec2::splat(MIN_CELL_PIXELS));
        if count <= MAX_IN_ONE_CELL || !(cell_size + extent).is_finite() {
            return Self::default();
        }
        let cells = extent / cell_size + SPARE_CELLS;
        let cells_in_bounds = cells.x * cells.y;
        let size;
        let stride;
        if cells_in_bounds <= 2.0 * count as f64 {
            // The boxes are dense enough for each cell to have a place of its own.
            size = (cells_in_bounds as usize).next_power_of_two();
            stride = cells.x as u32;
        } else {
            size = (2 * count).next_power_of_two();
            // An odd stride reaches every place of the table.
            stride = (size as f64 * GOLDEN_STRIDE) as u32 | 1;
        }
        Self { cell_size, cells_per_pixel: cell_size.recip(), stride, wrap: size as u32 - 1 }
    }

    #[inline]
    pub(super) fn is_one_cell(&self) -> bool {
        self.wrap == 0
    }

    /// The cell that a point is in.
    #[inline]
    pub(super) fn cell_at(&self, point: DVec2) -> Cell {
        let rounded = point * self.cells_per_pixel + ROUND;
        Cell { column: rounded.x.to_bits() as u32, row: rounded.y.to_bits() as u32 }
    }

    /// A cell's place in the table.
    #[inline]
    pub(super) fn place(&self, cell: Cell) -> u32 {
        cell.row.wrapping_mul(self.stride).wrapping_add(cell.column) & self.wrap
    }

    /// The place in the table that a box is filed under: that of its top left corner.
    #[inline]
    pub(super) fn place_of_box(&self, bounds: Rect) -> u32 {
        self.place(self.cell_at(bounds.min.as_dvec2()))
    }
}
