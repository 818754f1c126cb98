//! A flat grid of boxes, filled by counting sort.
//!
//! A cell is as large as the largest box, and a box is filed once, under the cell of its top left
//! corner, so boxes that touch are in neighbouring cells. Rows of cells are laid end to end and
//! wrap around a table sized for the number of boxes, not for how far apart they are. The cells of
//! a row are then one run of boxes, which is tested eight at a time.

use glam::Vec2;

use super::coarse::{Cells, Coarse, LANES, Probe, Scale};
use super::extent::Extent;
use super::layout::{Cell, Layout};
use super::sieve::{Queue, Sieve};
use super::{Candidate, Item};
use crate::Rect;
use crate::bits::bits_of;
use crate::counting_sort::CountingSort;

/// Covers the rounding of a probe's size, and stays within the margin of a cell's size.
const REACH_MARGIN: f64 = 1.0 + 1e-6;

/// Boxes, in three lists that go together.
#[derive(Debug, Default)]
struct Entries {
    boxes: Vec<Coarse>,
    slots: Vec<u32>,
    cells: Vec<u32>,
}

#[derive(Debug, Default)]
pub(super) struct Grid {
    layout: Layout,
    extent: Extent,
    scale: Scale,
    order: CountingSort,
    sorted: Entries,
    /// Used only while it is filled, and kept for its memory.
    unsorted: Entries,
}

impl Grid {
    /// Replaces its boxes with these, which have this extent.
    pub(super) fn fill(&mut self, items: &[Item], extent: Extent) {
        let layout = Layout::new(items.len(), extent.largest, extent.bounds);
        let scale = Scale::of(extent.bounds);
        self.layout = layout;
        self.extent = extent;
        self.scale = scale;

        let Entries { boxes, slots, cells } = &mut self.unsorted;
        boxes.resize(items.len(), Coarse::default());
        slots.resize(items.len(), 0);
        cells.resize(items.len(), 0);
        for (((item, coarse), slot), cell) in items.iter().zip(boxes).zip(slots).zip(cells) {
            *coarse = scale.coarse(item.bounds);
            *slot = item.slot;
            *cell = layout.place_of_box(item.bounds);
        }
        self.sort();
    }

    /// Files each box under every cell in which a probe that touches it can have its top left
    /// corner, if the probes are no larger than `reach`. Each then needs to look in only one.
    /// Returns `false` if they are too large for that to pay.
    pub(super) fn tile(&mut self, items: &[Item], extent: Extent, reach: Vec2) -> bool {
        // Each box is filed up to four times.
        let layout = Layout::new(4 * items.len(), extent.largest + reach, extent.bounds);
        if layout.is_one_cell() || reach.cmpgt(2.0 * extent.largest).any() {
            return false;
        }
        self.layout = layout;
        self.scale = Scale::of(extent.bounds);

        let Entries { boxes, slots, cells } = &mut self.unsorted;
        boxes.clear();
        slots.clear();
        cells.clear();
        for item in items {
            let first =
                layout.cell_at(item.bounds.min.as_dvec2() - reach.as_dvec2() * REACH_MARGIN);
            let last = layout.cell_at(item.bounds.max.as_dvec2());
            // A cell is as large as a box and a probe together, so they span two at most each way.
            let mut file_in_row = |row| {
                cells.push(layout.place(Cell { column: first.column, row }));
                if last.column != first.column {
                    cells.push(layout.place(Cell { column: last.column, row }));
                }
            };
            file_in_row(first.row);
            if last.row != first.row {
                file_in_row(last.row);
            }
            boxes.resize(cells.len(), self.scale.coarse(item.bounds));
            slots.resize(cells.len(), item.slot);
        }
        self.sort();
        true
    }

    /// [`pairs_with`](Self::pairs_with), for a grid that was filled by [`tile`](Self::tile).
    pub(super) fn pairs_with_small(&self, probes: &[Item], found: &mut Vec<Candidate>) {
        let Self { layout, scale, .. } = *self;
        let cells = self.cells();
        let mut queue = Queue::new();
        let mut sieve = Sieve::new(&mut queue, &self.sorted.slots, found);
        for &Item { bounds, slot } in probes {
            let cell = layout.place_of_box(bounds) as usize;
            let probe = Probe::new(scale.coarse(bounds));
            let mut add = |first, touching| sieve.add(slot, first, touching);
            cells.scan_run(probe, cells.starts[cell], cells.starts[cell + 1], &mut add);
        }
        sieve.finish();
    }

    fn sort(&mut self) {
        let Self { order, sorted, unsorted, .. } = self;
        let count = unsorted.cells.len();
        order.rank(&unsorted.cells, self.layout.wrap as usize + 1);
        sorted.boxes.resize(count + LANES, Coarse::default());
        sorted.slots.resize(count, 0);
        sorted.cells.resize(count, 0);
        order.arrange(&unsorted.boxes, &mut sorted.boxes);
        order.arrange(&unsorted.slots, &mut sorted.slots);
        order.arrange(&unsorted.cells, &mut sorted.cells);
    }

    pub(super) fn extent(&self) -> Extent {
        self.extent
    }

    /// Roughly how many groups of eight are tested in looking up every box of `probes` here.
    pub(super) fn cost_of_probing_with(&self, probes: &Self) -> f64 {
        let rows = f64::from(probes.extent.largest.y) * self.layout.cells_per_pixel.y + 2.0;
        probes.len() as f64 * rows.min(self.len().div_ceil(LANES) as f64)
    }

    /// Visits the slot of every box that touches `region`, some perhaps twice, and of a few that
    /// all but touch it.
    #[inline]
    pub(super) fn query(&self, region: Rect, mut visit: impl FnMut(u32)) {
        if region.touches(self.extent.bounds) {
            self.scan_region(region, |first, touching| {
                for bit in bits_of(touching.into()) {
                    visit(self.sorted.slots[first as usize + bit]);
                }
            });
        }
    }

    /// Adds each pair of a probe and one of its boxes that touch, some perhaps twice.
    pub(super) fn pairs_with(&self, probes: &[Item], found: &mut Vec<Candidate>) {
        let mut queue = Queue::new();
        let mut sieve = Sieve::new(&mut queue, &self.sorted.slots, found);
        // Most of a crowd is nowhere near a few bodies, such as the player's ship.
        let is_near =
            |probe: &&Item| !self.layout.is_one_cell() || probe.bounds.touches(self.extent.bounds);
        for &Item { bounds, slot } in probes.iter().filter(is_near) {
            self.scan_region(bounds, |first, touching| sieve.add(slot, first, touching));
        }
        sieve.finish();
    }

    /// Each box looks only ahead: at the rest of its cell, the next cell, and the three below.
    pub(super) fn pairs_within(&self, found: &mut Vec<Candidate>) {
        let Layout { stride, wrap, .. } = self.layout;
        let Entries { boxes, slots, cells: own_cells } = &self.sorted;
        let cells = self.cells();
        let mut queue = Queue::new();
        let mut sieve = Sieve::new(&mut queue, slots, found);
        for (at, ((&coarse, &slot), &cell)) in boxes.iter().zip(slots).zip(own_cells).enumerate() {
            let probe = Probe::new(coarse);
            let mut add = |first, touching| sieve.add(slot, first, touching);
            if let Some(&end) = cells.starts.get(cell as usize + 2) {
                cells.scan_run(probe, at as u32 + 1, end, &mut add);
            } else {
                cells.scan_run(probe, at as u32 + 1, slots.len() as u32, &mut add);
                if wrap == 0 {
                    continue;
                }
                // The cell after the last is the first.
                cells.scan_cells(probe, 0, 1, &mut add);
            }
            cells.scan_cells(probe, (cell + stride - 1) & wrap, 3, &mut add);
        }
        sieve.finish();
    }

    #[inline(always)]
    fn scan_region(&self, region: Rect, mut found: impl FnMut(u32, u32)) {
        let layout = &self.layout;
        let cells = self.cells();
        let probe = Probe::new(self.scale.coarse(region));
        // Clamped, a vast region costs no more than the grid's own extent.
        let Rect { min, max } = self.extent.bounds;
        let clamp = |point: Vec2| point.max(min).min(max).as_dvec2();
        let first = layout.cell_at(clamp(region.min) - layout.cell_size);
        let last = layout.cell_at(clamp(region.max));
        let across = u64::from(last.column.wrapping_sub(first.column)) + 1;
        let rows = u64::from(last.row.wrapping_sub(first.row)) + 1;
        if across.saturating_mul(rows) > u64::from(layout.wrap) {
            // The region has as many cells as the table, so every box is tested once.
            cells.scan_run(probe, 0, self.len() as u32, &mut found);
            return;
        }
        let mut cell = layout.place(first);
        for _ in 0..rows {
            cells.scan_cells(probe, cell, across as u32, &mut found);
            cell = (cell + layout.stride) & layout.wrap;
        }
    }

    #[inline]
    fn len(&self) -> usize {
        self.sorted.slots.len()
    }

    #[inline(always)]
    fn cells(&self) -> Cells<'_> {
        Cells { starts: self.order.starts(), boxes: &self.sorted.boxes }
    }
}
