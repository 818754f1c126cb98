//! A list of boxes, sorted on demand into one grid for each range of sizes.

use glam::Vec2;

use super::grid::Grid;
use super::{Candidate, Item};
use crate::Rect;

/// So few boxes are quickest to test all at once, whatever their sizes.
const FEW: usize = 32;

/// With this many probes for each box, it pays to file the boxes for them specially.
const CROWD: usize = 8;

/// The exponent of an `f32`.
const SIZE_CLASSES: usize = 256;

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    items: Vec<Item>,
    /// From the largest boxes to the smallest. Those past `grids_used` only keep their memory.
    grids: Vec<Grid>,
    grids_used: usize,
    sorted: bool,
    by_level: Vec<Vec<Item>>,
    tiled: Grid,
    tiles: Vec<Item>,
}

impl Index {
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    pub(super) fn refill(&mut self) -> &mut Vec<Item> {
        self.items.clear();
        self.edit()
    }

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
            probes.len() + if grid.sorted { 0 } else { 2 * grid.len() }
        };
        let (grid, probes) =
            if cost(self, other) <= cost(other, self) { (self, other) } else { (other, self) };
        if grid.items.is_empty() || probes.items.is_empty() {
            return;
        }
        let is_crowd = grid.len() > CROWD && probes.len() >= CROWD * grid.len().max(FEW);
        let reach = is_crowd.then(|| {
            probes.items.iter().fold(Vec2::ZERO, |reach, probe| reach.max(probe.bounds.size()))
        });
        for level in 0..grid.grids().len() {
            if reach
                .is_some_and(|reach| grid.tiled.tile(&grid.grids[level], reach, &mut grid.tiles))
            {
                grid.tiled.pairs_with_small(&probes.items, found);
            } else {
                grid.grids[level].pairs_with(probes.items.iter().copied(), found);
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

    fn sort(&mut self) {
        self.sorted = true;
        self.grids_used = 0;
        if self.items.is_empty() {
            return;
        }
        let mut counts = [0; SIZE_CLASSES];
        let levels = if self.items.len() > FEW {
            self.items.iter().for_each(|item| counts[size_class(item)] += 1);
            assign_levels(&mut counts)
        } else {
            1
        };
        let level_of = counts;
        self.grids_used = levels;
        if self.grids.len() < levels {
            self.grids.resize_with(levels, Grid::default);
        }
        if levels == 1 {
            return self.grids[0].fill(&self.items);
        }
        self.by_level.resize_with(self.grids.len(), Vec::new);
        self.by_level.iter_mut().for_each(Vec::clear);
        let by_level = &mut self.by_level[..];
        self.items
            .iter()
            .for_each(|item| by_level[level_of[size_class(item)] as usize].push(*item));
        self.grids[..levels].iter_mut().zip(by_level).for_each(|(grid, items)| grid.fill(items));
    }
}

/// Boxes in one class are within a factor of two of each other in their longer side.
#[inline]
fn size_class(item: &Item) -> usize {
    usize::from((item.bounds.size().max_element().to_bits() >> 23) as u8)
}

/// Replaces the count of each size class with its level, and returns the number of levels.
///
/// A grid's cells fit its largest box, so many small boxes crowd into the cells of a few large
/// ones. A class joins the level above it if it is not much smaller, or not many.
fn assign_levels(classes: &mut [u32; SIZE_CLASSES]) -> usize {
    let (mut levels, mut top_class, mut in_level) = (0, 0, 0_u64);
    for (class, entry) in classes.iter_mut().enumerate().rev().filter(|(_, count)| **count > 0) {
        let count = u64::from(*entry);
        let joins = levels > 0 && {
            let halvings = top_class - class;
            halvings <= 1 || (halvings <= 3 && count <= 4 * in_level) || count * 8 <= in_level
        };
        if !joins {
            (levels, top_class, in_level) = (levels + 1, class, 0);
        }
        if top_class - class <= 1 {
            in_level += count;
        }
        *entry = levels as u32 - 1;
    }
    levels
}
