//! A flat grid of boxes, filled by counting sort.
//!
//! A cell is as large as the largest box, and a box is filed once, under the cell of its top left
//! corner, so boxes that touch are in neighbouring cells. Rows of cells are laid end to end and
//! wrap around a table sized for the number of boxes, not for how far apart they are. The cells of
//! a row are then one run of boxes, stored by column and tested eight at a time.

use glam::{DVec2, Vec2};

use super::columns::{Columns, LANES, Probe};
use super::sieve::{Queue, Sieve};
use super::{Candidate, Item};
use crate::Rect;

/// Up to this many boxes, one pass over them all beats working out their cells.
const ONE_CELL: usize = 2 * LANES;

/// Covers the rounding of a box's size and of its position in cells.
const CELL_MARGIN: f64 = 1.0 + 1e-5;

/// Covers the rounding of a probe's size, and stays within the margin above.
const REACH_MARGIN: f64 = 1.0 + 1e-6;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    layout: Layout,
    /// Around all its boxes.
    bounds: Rect,
    /// Where each cell's run begins, and after the last cell, the number of boxes.
    starts: Vec<u32>,
    /// By column, each followed by `LANES` of padding.
    min_x: Vec<f32>,
    min_y: Vec<f32>,
    max_x: Vec<f32>,
    max_y: Vec<f32>,
    slots: Vec<u32>,
    cells: Vec<u32>,
    unsorted_cells: Vec<u32>,
    order: Vec<u32>,
}

/// How positions map to places in the table.
#[derive(Clone, Copy, Debug, Default)]
struct Layout {
    cell_size: DVec2,
    cells_per_pixel: DVec2,
    /// From a cell to the one below it.
    stride: u32,
    /// The table's size, a power of two, less one. 0 if everything is in one cell.
    wrap: u32,
}

impl Layout {
    fn new(count: usize, largest: Vec2, bounds: Rect) -> Self {
        let extent = bounds.max.as_dvec2() - bounds.min.as_dvec2();
        let cell_size =
            (largest.as_dvec2() * CELL_MARGIN).max(extent * 1e-7).max(DVec2::splat(1e-3));
        if count <= ONE_CELL || !(cell_size + extent).is_finite() {
            return Self::default();
        }
        let cells = extent / cell_size + 4.0;
        let cells_in_bounds = cells.x * cells.y;
        let (size, stride) = if cells_in_bounds <= 2.0 * count as f64 {
            ((cells_in_bounds as usize).next_power_of_two(), cells.x as u32)
        } else {
            // The golden ratio spreads rows, and so columns and diagonals, most evenly.
            let size = (2 * count).next_power_of_two();
            (size, (size as f64 * 0.381_966) as u32 | 1)
        };
        Self { cell_size, cells_per_pixel: cell_size.recip(), stride, wrap: size as u32 - 1 }
    }

    /// The column and row of a point, modulo 2³².
    #[inline]
    fn column_and_row(&self, point: DVec2) -> [u32; 2] {
        // Adding 1.5 × 2⁵² leaves the nearest integer in the low bits, with no conversion to check.
        const ROUND: f64 = 6_755_399_441_055_744.0;
        (point * self.cells_per_pixel + ROUND).to_array().map(|at| at.to_bits() as u32)
    }

    #[inline]
    fn cell(&self, [column, row]: [u32; 2]) -> u32 {
        row.wrapping_mul(self.stride).wrapping_add(column) & self.wrap
    }
}

impl Grid {
    pub(super) fn fill(&mut self, items: &[Item]) {
        let mut bounds = items[0].bounds;
        let mut largest = Vec2::ZERO;
        for item in items {
            bounds = bounds.union(item.bounds);
            largest = largest.max(item.bounds.size());
        }
        let layout = Layout::new(items.len(), largest, bounds);
        (self.layout, self.bounds) = (layout, bounds);

        self.unsorted_cells.clear();
        self.unsorted_cells.extend(
            items.iter().map(|item| layout.cell(layout.column_and_row(item.bounds.min.as_dvec2()))),
        );
        self.sort(items);
    }

    /// Files each box of `other` under every cell in which a probe that touches it can have its top
    /// left corner, if the probes are no larger than `reach`. Each then needs to look in only one.
    /// Returns `false` if they are too large for that to pay.
    pub(super) fn tile(&mut self, other: &Self, reach: Vec2, copies: &mut Vec<Item>) -> bool {
        let largest =
            other.items().fold(Vec2::ZERO, |largest, item| largest.max(item.bounds.size()));
        let layout = Layout::new(4 * other.slots.len(), largest + reach, other.bounds);
        if layout.wrap == 0 || reach.cmpgt(2.0 * largest).any() {
            return false;
        }
        self.layout = layout;
        self.unsorted_cells.clear();
        copies.clear();
        for item in other.items() {
            let first =
                layout.column_and_row(item.bounds.min.as_dvec2() - reach.as_dvec2() * REACH_MARGIN);
            let last = layout.column_and_row(item.bounds.max.as_dvec2());
            // A cell is as large as a box and a probe together, so they span two at most.
            let [columns, rows] = [0, 1].map(|axis| {
                [first[axis], last[axis]]
                    .into_iter()
                    .take(1 + usize::from(first[axis] != last[axis]))
            });
            self.unsorted_cells.extend(
                rows.flat_map(|row| columns.clone().map(move |column| layout.cell([column, row]))),
            );
            copies.resize(self.unsorted_cells.len(), item);
        }
        self.sort(copies);
        true
    }

    /// [`pairs_with`](Self::pairs_with), for a grid that was filled by [`tile`](Self::tile).
    pub(super) fn pairs_with_small(&self, probes: &[Item], found: &mut Vec<Candidate>) {
        let (columns, layout, mut queue) = (self.columns(), self.layout, Queue::new());
        let mut sieve = Sieve::new(&mut queue, &self.slots, found);
        for &Item { bounds, slot } in probes {
            let cell = layout.cell(layout.column_and_row(bounds.min.as_dvec2())) as usize;
            columns.scan_run(
                &Probe::new(bounds),
                columns.starts[cell],
                columns.starts[cell + 1],
                &mut |first, touching| sieve.add(slot, first, touching),
            );
        }
        sieve.flush();
    }

    /// Puts the items in the order of their `unsorted_cells`.
    fn sort(&mut self, items: &[Item]) {
        // Counted one place on, so that placing the boxes leaves each cell's start in its place.
        self.starts.clear();
        self.starts.resize(self.layout.wrap as usize + 3, 0);
        self.unsorted_cells.iter().for_each(|&cell| self.starts[cell as usize + 2] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.order.resize(items.len(), 0);
        for (item, &cell) in self.unsorted_cells.iter().enumerate() {
            let next = &mut self.starts[cell as usize + 1];
            self.order[*next as usize] = item as u32;
            *next += 1;
        }

        let count = items.len();
        for column in [&mut self.min_x, &mut self.min_y, &mut self.max_x, &mut self.max_y] {
            column.resize(count + LANES, 0.0);
        }
        self.slots.resize(count, 0);
        self.cells.resize(count, 0);
        let (min_x, min_y) = (&mut self.min_x[..count], &mut self.min_y[..count]);
        let (max_x, max_y) = (&mut self.max_x[..count], &mut self.max_y[..count]);
        let (slots, cells) = (&mut self.slots[..count], &mut self.cells[..count]);
        for (at, &item) in self.order[..count].iter().enumerate() {
            let Item { bounds: Rect { min, max }, slot } = items[item as usize];
            (min_x[at], min_y[at], max_x[at], max_y[at]) = (min.x, min.y, max.x, max.y);
            (slots[at], cells[at]) = (slot, self.unsorted_cells[item as usize]);
        }
    }

    pub(super) fn items(&self) -> impl Iterator<Item = Item> {
        (0..self.slots.len())
            .map(|at| Item { bounds: self.columns().bounds_at(at), slot: self.slots[at] })
    }

    /// Roughly how many groups of eight are tested in looking up every box of `probes` here.
    pub(super) fn cost_of_probing_with(&self, probes: &Self) -> f64 {
        let size = if probes.layout.wrap == 0 {
            probes.bounds.size().as_dvec2()
        } else {
            probes.layout.cell_size
        };
        let rows = size.y * self.layout.cells_per_pixel.y + 2.0;
        probes.slots.len() as f64 * rows.min(self.slots.len().div_ceil(LANES) as f64)
    }

    #[inline]
    pub(super) fn query(&self, region: Rect, mut visit: impl FnMut(u32)) {
        if region.touches(self.bounds) {
            self.scan_region(region, |first, mut touching| {
                while touching != 0 {
                    visit(self.slots[first as usize + touching.trailing_zeros() as usize]);
                    touching &= touching - 1;
                }
            });
        }
    }

    pub(super) fn pairs_with(
        &self,
        probes: impl Iterator<Item = Item>,
        found: &mut Vec<Candidate>,
    ) {
        let mut queue = Queue::new();
        let mut sieve = Sieve::new(&mut queue, &self.slots, found);
        // Most of a crowd is nowhere near a few bodies, such as the player's ship.
        let is_near = |probe: &Item| self.layout.wrap != 0 || probe.bounds.touches(self.bounds);
        for Item { bounds, slot } in probes.filter(is_near) {
            self.scan_region(bounds, |first, touching| sieve.add(slot, first, touching));
        }
        sieve.flush();
    }

    /// Each box looks only ahead: at the rest of its cell, the next cell, and the three below.
    pub(super) fn pairs_within(&self, found: &mut Vec<Candidate>) {
        let Layout { stride, wrap, .. } = self.layout;
        let (columns, mut queue) = (self.columns(), Queue::new());
        let mut sieve = Sieve::new(&mut queue, &self.slots, found);
        for (at, (&slot, &cell)) in self.slots.iter().zip(&self.cells).enumerate() {
            let probe = Probe::new(columns.bounds_at(at));
            let mut add = |first, touching| sieve.add(slot, first, touching);
            let end = columns.starts[(cell + 2).min(wrap + 1) as usize];
            columns.scan_run(&probe, at as u32 + 1, end, &mut add);
            if wrap == 0 {
                continue;
            }
            if cell == wrap {
                columns.scan_cells(&probe, 0, 1, &mut add);
            }
            columns.scan_cells(&probe, (cell + stride - 1) & wrap, 3, &mut add);
        }
        sieve.flush();
    }

    #[inline(always)]
    fn scan_region(&self, region: Rect, mut found: impl FnMut(u32, u32)) {
        let (layout, columns, probe) = (&self.layout, self.columns(), Probe::new(region));
        // Clamped, a vast region costs no more than the grid's own extent.
        let clamp = |point: Vec2| point.max(self.bounds.min).min(self.bounds.max).as_dvec2();
        let first = layout.column_and_row(clamp(region.min) - layout.cell_size);
        let last = layout.column_and_row(clamp(region.max));
        let [across, rows] = [0, 1].map(|axis| u64::from(last[axis].wrapping_sub(first[axis])) + 1);
        if across.saturating_mul(rows) > u64::from(layout.wrap) {
            return columns.scan_run(&probe, 0, self.slots.len() as u32, &mut found);
        }
        let mut cell = layout.cell(first);
        for _ in 0..rows {
            columns.scan_cells(&probe, cell, across as u32, &mut found);
            cell = (cell + layout.stride) & layout.wrap;
        }
    }

    #[inline(always)]
    fn columns(&self) -> Columns<'_> {
        let length = self.min_x.len();
        Columns {
            starts: &self.starts,
            cells: self.layout.wrap + 1,
            min_x: &self.min_x,
            min_y: &self.min_y[..length],
            max_x: &self.max_x[..length],
            max_y: &self.max_y[..length],
        }
    }
}
