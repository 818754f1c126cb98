//! A list of boxes, sorted on demand into one grid for each range of sizes.

use super::extent::Extent;
use super::grid::Grid;
use super::levels::Levels;
use super::{Candidate, Item};
use crate::Rect;
use crate::scratch::Scratch;

/// So few boxes are quickest to look at one by one, with no grid.
const FEW_BOXES: usize = 12;

/// With this many probes for each box, and at least so many, it pays to file the boxes for them specially.
const CROWD_RATIO: usize = 8;
const MIN_CROWD: usize = 256;

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    items: Vec<Item>,
    grids: Scratch<Grids>,
}

#[derive(Debug, Default)]
struct Grids {
    /// From the largest boxes to the smallest. Those past `used` only keep their memory.
    levels: Vec<Level>,
    /// 0 until the boxes are sorted.
    used: usize,
    /// Used only within one call.
    tiled: Grid,
}

#[derive(Debug, Default)]
struct Level {
    grid: Grid,
    /// Its share of the boxes, unless it is the only level.
    items: Vec<Item>,
}

impl Index {
    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    /// Its boxes, to change.
    pub(super) fn edit(&mut self) -> &mut Vec<Item> {
        self.grids.used = 0;
        &mut self.items
    }

    /// Visits the slot of every box that touches `region`, some perhaps twice, and of a few that
    /// all but touch it.
    #[inline]
    pub(super) fn query(&mut self, region: Rect, mut visit: impl FnMut(u32)) {
        if self.len() <= FEW_BOXES {
            for item in self.items.iter().filter(|item| item.bounds.touches(region)) {
                visit(item.slot);
            }
            return;
        }
        for level in self.grids.of(&self.items) {
            level.grid.query(region, &mut visit);
        }
    }

    /// Adds each pair of its boxes that touch, some perhaps twice.
    pub(crate) fn pairs_within(&mut self, found: &mut Vec<Candidate>) {
        if self.len() <= FEW_BOXES {
            for (at, item) in self.items.iter().enumerate() {
                add_touching(item, &self.items[at + 1..], found);
            }
            return;
        }
        let levels = self.grids.of(&self.items);
        for (at, coarse) in levels.iter().enumerate() {
            coarse.grid.pairs_within(found);
            for fine in &levels[at + 1..] {
                let cost =
                    |level: &Level, probes: &Level| level.grid.cost_of_probing_with(&probes.grid);
                if cost(fine, coarse) < cost(coarse, fine) {
                    fine.grid.pairs_with(&coarse.items, found);
                } else {
                    coarse.grid.pairs_with(&fine.items, found);
                }
            }
        }
    }

    /// Adds each touching pair of one box from each index, some perhaps twice.
    #[inline]
    pub(crate) fn pairs_with(&mut self, other: &mut Self, found: &mut Vec<Candidate>) {
        if self.items.is_empty() || other.items.is_empty() {
            return;
        }
        // Sorting a box costs about as much as looking one up, so a crowd of shots that ignore each
        // other is never sorted, and a few movers are looked up in scenery that already is.
        let cost = |index: &Self, probes: &Self| {
            let cost_of_sorting = if index.grids.used > 0 { 0 } else { 2 * index.len() };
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
        if self.len() <= FEW_BOXES {
            // Most of a crowd is nowhere near a few bodies, such as the player's ship.
            let bounds = Extent::of(&self.items).bounds;
            for probe in probes.iter().filter(|probe| probe.bounds.touches(bounds)) {
                add_touching(probe, &self.items, found);
            }
            return;
        }
        let is_crowd = probes.len() >= MIN_CROWD.max(CROWD_RATIO * self.len());
        let reach = is_crowd.then(|| Extent::of(probes).largest);
        let used = self.grids.of(&self.items).len();
        let Grids { levels, tiled, .. } = &mut *self.grids;
        for Level { grid, items } in &levels[..used] {
            let items = if used == 1 { &self.items } else { items };
            if reach.is_some_and(|reach| tiled.tile(items, grid.extent(), reach)) {
                tiled.pairs_with_small(probes, found);
            } else {
                grid.pairs_with(probes, found);
            }
        }
    }
}

#[inline]
fn add_touching(probe: &Item, items: &[Item], found: &mut Vec<Candidate>) {
    for item in items.iter().filter(|item| item.bounds.touches(probe.bounds)) {
        found.push(Candidate(probe.slot, item.slot));
    }
}

impl Grids {
    /// The levels of these boxes, of which there must be some.
    #[inline]
    fn of(&mut self, items: &[Item]) -> &[Level] {
        if self.used == 0 {
            self.sort(items);
        }
        &self.levels[..self.used]
    }

    /// Inlined, it would make every query pay for a call.
    #[inline(never)]
    fn sort(&mut self, items: &[Item]) {
        let extent = Extent::of(items);
        let assigned = Levels::new(items, extent.largest);
        self.used = assigned.count;
        if self.levels.len() < self.used {
            self.levels.resize_with(self.used, Level::default);
        }
        let levels = &mut self.levels[..self.used];
        if let [only] = levels {
            only.grid.fill(items, extent);
            return;
        }
        for level in levels.iter_mut() {
            level.items.clear();
        }
        // Most are on one level, so they come in long runs.
        for run in items.chunk_by(|a, b| assigned.of(a) == assigned.of(b)) {
            levels[assigned.of(&run[0])].items.extend_from_slice(run);
        }
        for Level { grid, items } in levels {
            grid.fill(items, Extent::of(items));
        }
    }
}
