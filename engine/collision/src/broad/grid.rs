//! A flat grid of boxes, filled by counting sort.
//!
//! A cell is as large as the largest box, and a box is filed once, under the cell of its top left
//! corner, so boxes that touch are in neighbouring cells. Rows of cells are laid end to end and
//! wrap around a table sized for the number of boxes, not for how far apart they are. The cells of
//! a row are then one run of boxes, stored by column and tested eight at a time.

use glam::Vec2;

use super::columns::{Columns, LANES, Probe};
use super::layout::{Cell, Layout};
use super::sieve::{Queue, Sieve};
use super::{Candidate, Item};
use crate::Rect;

/// Covers the rounding of a probe's size, and stays within the margin of a cell's size.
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
    /// Of each box, in the order of the columns.
    slots: Vec<u32>,
    cells: Vec<u32>,
    /// These two are used only while it is filled, and are kept for their memory.
    unsorted_cells: Vec<u32>,
    order: Vec<u32>,
}

impl Grid {
    /// Replaces its boxes with these, of which there must be at least one.
    pub(super) fn fill(&mut self, items: &[Item]) {
        let mut bounds = items[0].bounds;
        let mut largest = Vec2::ZERO;
        for item in items {
            bounds = bounds.union(item.bounds);
            largest = largest.max(item.bounds.size());
        }
        let layout = Layout::new(items.len(), largest, bounds);
        self.layout = layout;
        self.bounds = bounds;

        self.unsorted_cells.clear();
        self.unsorted_cells.extend(items.iter().map(|item| layout.place_of_box(item.bounds)));
        self.sort(items);
    }

    /// Files each box of `other` under every cell in which a probe that touches it can have its top
    /// left corner, if the probes are no larger than `reach`. Each then needs to look in only one.
    /// Returns `false` if they are too large for that to pay.
    pub(super) fn tile(&mut self, other: &Self, reach: Vec2, copies: &mut Vec<Item>) -> bool {
        let largest =
            other.items().fold(Vec2::ZERO, |largest, item| largest.max(item.bounds.size()));
        // Each box is filed up to four times.
        let layout = Layout::new(4 * other.slots.len(), largest + reach, other.bounds);
        if layout.is_one_cell() || reach.cmpgt(2.0 * largest).any() {
            return false;
        }
        self.layout = layout;
        self.unsorted_cells.clear();
        copies.clear();
        for item in other.items() {
            let first =
                layout.cell_at(item.bounds.min.as_dvec2() - reach.as_dvec2() * REACH_MARGIN);
            let last = layout.cell_at(item.bounds.max.as_dvec2());
            // A cell is as large as a box and a probe together, so they span two at most each way.
            let mut file_in_row = |row| {
                self.unsorted_cells.push(layout.place(Cell { column: first.column, row }));
                if last.column != first.column {
                    self.unsorted_cells.push(layout.place(Cell { column: last.column, row }));
                }
            };
            file_in_row(first.row);
            if last.row != first.row {
                file_in_row(last.row);
            }
            copies.resize(self.unsorted_cells.len(), item);
        }
        self.sort(copies);
        true
    }

    /// [`pairs_with`](Self::pairs_with), for a grid that was filled by [`tile`](Self::tile).
    pub(super) fn pairs_with_small(&self, probes: &[Item], found: &mut Vec<Candidate>) {
        let columns = self.columns();
        let layout = self.layout;
        let mut queue = Queue::new();
        let mut sieve = Sieve::new(&mut queue, &self.slots, found);
        for &Item { bounds, slot } in probes {
            let cell = layout.place_of_box(bounds) as usize;
            let probe = Probe::new(bounds);
            let mut add = |first, touching| sieve.add(slot, first, touching);
            columns.scan_run(&probe, columns.starts[cell], columns.starts[cell + 1], &mut add);
        }
        sieve.flush();
    }

    /// Puts the items in the order of their `unsorted_cells`.
    fn sort(&mut self, items: &[Item]) {
        // The counts go two places further on. Summing them and then placing the boxes each shift
        // their meaning by one, which leaves each cell's start in its own place.
        self.starts.clear();
        self.starts.resize(self.layout.wrap as usize + 3, 0);
        for &cell in &self.unsorted_cells {
            self.starts[cell as usize + 2] += 1;
        }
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
        // With slices of one length, the compiler checks their bounds once and not in the loop.
        let min_x = &mut self.min_x[..count];
        let min_y = &mut self.min_y[..count];
        let max_x = &mut self.max_x[..count];
        let max_y = &mut self.max_y[..count];
        let slots = &mut self.slots[..count];
        let cells = &mut self.cells[..count];
        for (at, &item) in self.order[..count].iter().enumerate() {
            let Item { bounds, slot } = items[item as usize];
            min_x[at] = bounds.min.x;
            min_y[at] = bounds.min.y;
            max_x[at] = bounds.max.x;
            max_y[at] = bounds.max.y;
            slots[at] = slot;
            cells[at] = self.unsorted_cells[item as usize];
        }
    }

    pub(super) fn items(&self) -> impl Iterator<Item = Item> {
        (0..self.slots.len())
            .map(|at| Item { bounds: self.columns().bounds_at(at), slot: self.slots[at] })
    }

    /// Roughly how many groups of eight are tested in looking up every box of `probes` here.
    pub(super) fn cost_of_probing_with(&self, probes: &Self) -> f64 {
        let size = if probes.layout.is_one_cell() {
            probes.bounds.size().as_dvec2()
        } else {
            probes.layout.cell_size
        };
        let rows = size.y * self.layout.cells_per_pixel.y + 2.0;
        probes.slots.len() as f64 * rows.min(self.slots.len().div_ceil(LANES) as f64)
    }

    /// Visits the slot of every box that touches `region`, some perhaps twice.
    #[inline]
    pub(super) fn query(&self, region: Rect, mut visit: impl FnMut(u32)) {
        if region.touches(self.bounds) {
            self.scan_region(region, |first, mut touching| {
                while touching != 0 {
                    visit(self.slots[first as usize + touching.trailing_zeros() as usize]);
                    // This clears the lowest bit.
                    touching &= touching - 1;
                }
            });
        }
    }

    /// Adds each pair of a probe and one of its boxes that touch, some perhaps twice.
    pub(super) fn pairs_with(
        &self,
        probes: impl Iterator<Item = Item>,
        found: &mut Vec<Candidate>,
    ) {
        let mut queue = Queue::new();
        let mut sieve = Sieve::new(&mut queue, &self.slots, found);
        // Most of a crowd is nowhere near a few bodies, such as the player's ship.
        let is_near =
            |probe: &Item| !self.layout.is_one_cell() || probe.bounds.touches(self.bounds);
        for Item { bounds, slot } in probes.filter(is_near) {
            self.scan_region(bounds, |first, touching| sieve.add(slot, first, touching));
        }
        sieve.flush();
    }

    /// Each box looks only ahead: at the rest of its cell, the next cell, and the three below.
    pub(super) fn pairs_within(&self, found: &mut Vec<Candidate>) {
        let Layout { stride, wrap, .. } = self.layout;
        let columns = self.columns();
        let mut queue = Queue::new();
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
                // The cell after the last is the first.
                columns.scan_cells(&probe, 0, 1, &mut add);
            }
            columns.scan_cells(&probe, (cell + stride - 1) & wrap, 3, &mut add);
        }
        sieve.flush();
    }

    #[inline(always)]
    fn scan_region(&self, region: Rect, mut found: impl FnMut(u32, u32)) {
        let layout = &self.layout;
        let columns = self.columns();
        let probe = Probe::new(region);
        // Clamped, a vast region costs no more than the grid's own extent.
        let clamp = |point: Vec2| point.max(self.bounds.min).min(self.bounds.max).as_dvec2();
        let first = layout.cell_at(clamp(region.min) - layout.cell_size);
        let last = layout.cell_at(clamp(region.max));
        let across = u64::from(last.column.wrapping_sub(first.column)) + 1;
        let rows = u64::from(last.row.wrapping_sub(first.row)) + 1;
        if across.saturating_mul(rows) > u64::from(layout.wrap) {
            // The region has as many cells as the table, so every box is tested once.
            columns.scan_run(&probe, 0, self.slots.len() as u32, &mut found);
            return;
        }
        let mut cell = layout.place(first);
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
            cell_count: self.layout.wrap + 1,
            min_x: &self.min_x,
            min_y: &self.min_y[..length],
            max_x: &self.max_x[..length],
            max_y: &self.max_y[..length],
        }
    }
}
