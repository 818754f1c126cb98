//! A list of boxes, sorted on demand into one grid for each range of sizes.

use glam::Vec2;

use super::grid::Grid;
use super::{Candidate, Item};
use crate::Rect;

/// So few boxes are quickest to test all at once, whatever their sizes.
const FEW_BOXES: usize = 32;

/// With this many probes for each box, it pays to file the boxes for them specially.
const CROWD_RATIO: usize = 8;

/// A size class is the exponent of an `f32`, which has this many values.
const SIZE_CLASSES: usize = 256;

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    items: Vec<Item>,
    /// From the largest boxes to the smallest. Those past `grids_used` only keep their memory.
    grids: Vec<Grid>,
    grids_used: usize,
    sorted: bool,
    /// The rest is used only within one call, and is kept for its memory.
    by_level: Vec<Vec<Item>>,
    tiled: Grid,
    tiles: Vec<Item>,
}

impl Index {
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    /// Its boxes, emptied, to be filled again.
    pub(super) fn refill(&mut self) -> &mut Vec<Item> {
        self.items.clear();
        self.edit()
    }

    /// Its boxes, to change.
    pub(super) fn edit(&mut self) -> &mut Vec<Item> {
        self.sorted = false;
        &mut self.items
    }

    /// Visits the slot of every box that touches `region`, some perhaps twice.
    #[inline]
    pub(super) fn query(&mut self, region: Rect, mut visit: impl FnMut(u32)) {
        for grid in self.grids() {
            grid.query(region, &mut visit);
        }
    }

    /// Adds each pair of its boxes that touch, some perhaps twice.
    pub(crate) fn pairs_within(&mut self, found: &mut Vec<Candidate>) {
        let grids = self.grids();
        for (level, coarse) in grids.iter().enumerate() {
            coarse.pairs_within(found);
            for fine in &grids[level + 1..] {
                if fine.cost_of_probing_with(coarse) < coarse.cost_of_probing_with(fine) {
                    fine.pairs_with(coarse.items(), found);
                } else {
                    coarse.pairs_with(fine.items(), found);
                }
            }
        }
    }

    /// Adds each touching pair of one box from each index, some perhaps twice.
    pub(crate) fn pairs_with(&mut self, other: &mut Self, found: &mut Vec<Candidate>) {
        // Sorting a box costs about as much as looking one up, so a crowd of shots that ignore each
        // other is never sorted, and a few movers are looked up in scenery that already is.
        let cost = |grid: &Self, probes: &Self| {
            let cost_of_sorting = if grid.sorted { 0 } else { 2 * grid.len() };
            probes.len() + cost_of_sorting
        };
        if cost(self, other) <= cost(other, self) {
            self.look_up(&other.items, found);
        } else {
            other.look_up(&self.items, found);
        }
    }

    /// Adds each pair of a probe and one of its boxes that touch.
    fn look_up(&mut self, probes: &[Item], found: &mut Vec<Candidate>) {
        if self.items.is_empty() || probes.is_empty() {
            return;
        }
        let is_crowd =
            self.len() > CROWD_RATIO && probes.len() >= CROWD_RATIO * self.len().max(FEW_BOXES);
        let mut largest_probe = Vec2::ZERO;
        if is_crowd {
            for probe in probes {
                largest_probe = largest_probe.max(probe.bounds.size());
            }
        }
        for level in 0..self.grids().len() {
            let grid = &self.grids[level];
            if is_crowd && self.tiled.tile(grid, largest_probe, &mut self.tiles) {
                self.tiled.pairs_with_small(probes, found);
            } else {
                grid.pairs_with(probes.iter().copied(), found);
            }
        }
    }

    #[inline]
    fn grids(&mut self) -> &[Grid] {
        if !self.sorted {
            self.sort();
        }
        &self.grids[..self.grids_used]
    }

    /// Inlined, it would make every query pay for a call.
    #[inline(never)]
    fn sort(&mut self) {
        self.sorted = true;
        self.grids_used = 0;
        if self.items.is_empty() {
            return;
        }
        let mut level_of_class = [0; SIZE_CLASSES];
        let mut levels = 1;
        if self.items.len() > FEW_BOXES {
            levels = assign_levels(&self.items, &mut level_of_class);
        }
        self.grids_used = levels;
        if self.grids.len() < levels {
            self.grids.resize_with(levels, Grid::default);
        }
        if levels == 1 {
            self.grids[0].fill(&self.items);
            return;
        }
        self.by_level.resize_with(self.grids.len(), Vec::new);
        let by_level = &mut self.by_level[..];
        for items in by_level.iter_mut() {
            items.clear();
        }
        for item in &self.items {
            let level = level_of_class[size_class(item)];
            by_level[usize::from(level)].push(*item);
        }
        for (grid, items) in self.grids[..levels].iter_mut().zip(by_level) {
            grid.fill(items);
        }
    }
}

/// Boxes in one class are within a factor of two of each other in their longer side.
#[inline]
fn size_class(item: &Item) -> usize {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    let longer_side = item.bounds.size().max_element();
    usize::from((longer_side.to_bits() >> FRACTION_BITS) as u8)
}

/// Gives a level to each size class that has boxes, and returns the number of levels.
///
/// A grid's cells fit its largest box, so many small boxes crowd into the cells of a few large
/// ones. A class joins the level above it if it is not much smaller, or not many.
fn assign_levels(items: &[Item], level_of_class: &mut [u8; SIZE_CLASSES]) -> usize {
    let mut counts = [0_u32; SIZE_CLASSES];
    for item in items {
        counts[size_class(item)] += 1;
    }
    let mut levels = 0;
    // The largest class of the latest level, and how many boxes it and the next class have.
    let mut top_class = 0;
    let mut large_boxes = 0;
    for class in (0..SIZE_CLASSES).rev() {
        let count = u64::from(counts[class]);
        if count == 0 {
            continue;
        }
        if levels == 0 || !joins_level(top_class - class, count, large_boxes) {
            levels += 1;
            top_class = class;
            large_boxes = 0;
        }
        if top_class - class <= 1 {
            large_boxes += count;
        }
        level_of_class[class] = (levels - 1) as u8;
    }
    levels
}

/// Whether `count` boxes, whose size is that of a level's large boxes halved so many times, are
/// better off in that level's grid than in one of their own.
fn joins_level(halvings: usize, count: u64, large_boxes: u64) -> bool {
    match halvings {
        0..=1 => true,
        2..=3 => count <= 4 * large_boxes,
        _ => count * 8 <= large_boxes,
    }
}
