//! The tiles that are selected. They are in the level like any others, but what they have been
//! moved over is remembered, and comes back if they move on.

use tama_engine::level::{Level, TileGrid, TileLayer};
use tama_engine::{DVec2, IVec2, Rect};

use super::block::{Block, Run, runs};

/// Cells of different sizes are expected to line up again within so many of the larger.
const MAX_CELLS_PER_STEP: u32 = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TileSelection {
    parts: Vec<Part>,
}

/// The selected tiles of one layer: at least one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    pub tiles: TileGrid,
    pub bounds: Block,
    pub count: usize,
    /// The layer without them.
    beneath: TileGrid,
}

impl Part {
    /// `None` if there are no runs.
    fn new(beneath: TileGrid, runs: impl Iterator<Item = Run>) -> Option<Self> {
        let mut tiles = beneath.cleared();
        let mut bounds = None::<Block>;
        let mut count = 0;
        for run in runs {
            run.write(&mut tiles);
            bounds = Some(bounds.map_or(run.block, |bounds| bounds.union(run.block)));
            count += run.block.cell_count();
        }
        Some(Self { tiles, bounds: bounds?, count, beneath })
    }

    pub(crate) fn layer(&self) -> &'static TileLayer {
        self.tiles.layer()
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        runs(&self.tiles, self.bounds)
    }

    fn write(&self, level: &mut Level) {
        let grid = level.tiles_mut(self.layer());
        grid.clone_from(&self.beneath);
        for run in self.runs() {
            run.write(grid);
        }
    }
}

/// Tiles on their way from the clipboard: a grid, and where its first cell was.
#[derive(Clone)]
pub(crate) struct Patch {
    pub tiles: TileGrid,
    pub origin: IVec2,
}

impl Patch {
    pub(crate) fn move_by(&mut self, offset: DVec2) {
        self.origin += in_cells(offset, self.tiles.layer());
    }

    pub(crate) fn area(&self) -> Rect {
        Block::sized(self.tiles.extent()).moved(self.origin).area(self.tiles.layer())
    }
}

impl TileSelection {
    pub(crate) fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub(crate) fn count(&self) -> usize {
        self.parts.iter().map(|part| part.count).sum()
    }

    pub(crate) fn bounds(&self) -> Option<Rect> {
        self.parts.iter().map(|part| part.bounds.area(part.layer())).reduce(Rect::union)
    }

    /// The least move that keeps all of them in their cells.
    pub(crate) fn step(&self) -> Option<DVec2> {
        common_step(self.parts.iter().map(Part::layer))
    }

    /// Adds the tiles in a block of one of the level's grids.
    pub(crate) fn add(&mut self, grid: &TileGrid, block: Block) {
        let Some(block) = block.intersection(Block::sized(grid.extent())) else { return };
        let old = self.parts.extract_if(.., |part| part.layer() == grid.layer()).next();
        let mut beneath = grid.clone();
        beneath.fill(block.first, block.last, None);
        let mut all = beneath.cleared();
        let mut bounds = block;
        if let Some(old) = old {
            // What the earlier ones cover stays remembered.
            for run in old.runs() {
                beneath.fill(run.block.first, run.block.last, None);
                runs(&old.beneath, run.block).for_each(|covered| covered.write(&mut beneath));
            }
            all = old.tiles;
            bounds = bounds.union(old.bounds);
        }
        runs(grid, block).for_each(|run| run.write(&mut all));
        self.parts.extend(Part::new(beneath, runs(&all, bounds)));
    }

    /// The tiles of the other layers stay where they are, and are no longer selected.
    pub(crate) fn keep_layers(&mut self, is_kept: impl Fn(&'static TileLayer) -> bool) {
        self.parts.retain(|part| is_kept(part.layer()));
    }

    pub(crate) fn remove(&mut self, level: &mut Level) {
        for part in self.parts.drain(..) {
            let layer = part.layer();
            *level.tiles_mut(layer) = part.beneath;
        }
    }

    /// Leaves a copy behind when they are next moved.
    pub(crate) fn duplicate(&mut self, level: &Level) {
        for part in &mut self.parts {
            part.beneath = level.tiles(part.layer()).clone();
        }
    }

    /// The move nearest to the wanted one that is of whole cells and takes no tile out of the field.
    pub(crate) fn allowed_move(&self, wanted: DVec2) -> DVec2 {
        let Some(step) = self.step() else { return wanted };
        let mut steps = (wanted / step).round();
        for part in &self.parts {
            let steps_per_cell = part.layer().cell_size().as_dvec2() / step;
            let room_before = part.bounds.first.as_dvec2();
            let room_after = (part.tiles.size() - 1 - part.bounds.last).max(IVec2::ZERO).as_dvec2();
            steps = steps.max(-whole(room_before * steps_per_cell));
            steps = steps.min(whole(room_after * steps_per_cell));
        }
        steps * step
    }

    /// `by` is an [allowed move](Self::allowed_move).
    pub(crate) fn move_by(&mut self, by: DVec2, level: &mut Level) {
        if by != DVec2::ZERO {
            self.rearrange(level, |layer, run| Run {
                block: run.block.moved(in_cells(by, layer)),
                ..run
            });
        }
    }

    /// The point near the middle of a span that they can be mirrored in and stay in the field.
    pub(crate) fn allowed_middle(&self, start: DVec2, end: DVec2) -> DVec2 {
        let Some(step) = self.step() else { return start.midpoint(end) };
        // A place and its image add up to twice the middle. Grown to whole steps, the span is its
        // own image, so a second flip undoes the first.
        let mut sum = whole(start / step) - whole(-end / step);
        for part in &self.parts {
            let steps_per_cell = part.layer().cell_size().as_dvec2() / step;
            let far_edge = part.tiles.size().max(part.bounds.last + 1);
            sum = sum.min(whole((far_edge + part.bounds.first).as_dvec2() * steps_per_cell));
        }
        for part in &self.parts {
            let steps_per_cell = part.layer().cell_size().as_dvec2() / step;
            sum = sum.max(-whole(-(part.bounds.last + 1).as_dvec2() * steps_per_cell));
        }
        sum * step / 2.0
    }

    /// Mirrors them across or down, in an [allowed middle](Self::allowed_middle).
    pub(crate) fn flip(&mut self, is_across: bool, middle: DVec2, level: &mut Level) {
        self.rearrange(level, |layer, run| {
            run.flipped(layer, is_across, in_cells(2.0 * middle, layer) - 1)
        });
    }

    fn rearrange(&mut self, level: &mut Level, change: impl Fn(&'static TileLayer, Run) -> Run) {
        for part in &mut self.parts {
            let changed = part.runs().map(|run| change(part.layer(), run));
            if let Some(changed) = Part::new(part.beneath.clone(), changed) {
                *part = changed;
                part.write(level);
            }
        }
    }

    /// Lays patches over the level and selects them, as near to an offset from where they came as
    /// the cells and the field allow.
    pub(crate) fn paste(&mut self, patches: &[Patch], wanted: DVec2, level: &mut Level) -> Pasted {
        let mut pasted = Pasted { offset: fitting_offset(patches, wanted, level), cut_off: 0 };
        for patch in patches {
            let grid = level.tiles(patch.tiles.layer());
            let origin = patch.origin + in_cells(pasted.offset, grid.layer());
            let inside = runs(&patch.tiles, Block::sized(patch.tiles.extent())).filter_map(|run| {
                let block = run.block.moved(origin).intersection(Block::sized(grid.size()));
                pasted.cut_off += run.block.cell_count() - block.map_or(0, Block::cell_count);
                Some(Run { block: block?, ..run })
            });
            if let Some(part) = Part::new(grid.clone(), inside) {
                part.write(level);
                self.parts.push(part);
            }
        }
        pasted
    }
}

/// The offset nearest to the wanted one that is whole cells, and keeps the patches in the field.
pub(crate) fn fitting_offset(patches: &[Patch], wanted: DVec2, level: &Level) -> DVec2 {
    let Some(step) = common_step(patches.iter().map(|patch| patch.tiles.layer())) else {
        return wanted;
    };
    let mut steps = (wanted / step).round();
    for patch in patches {
        let grid = level.tiles(patch.tiles.layer());
        let room = (grid.size() - patch.origin - patch.tiles.extent()).as_dvec2();
        steps = steps.min(whole(room * grid.layer().cell_size().as_dvec2() / step));
    }
    // What is too large for the field keeps its top left corner.
    for patch in patches {
        steps = steps.max(-whole(patch.area().min.as_dvec2() / step));
    }
    steps * step
}

pub(crate) struct Pasted {
    /// From where they were copied.
    pub offset: DVec2,
    /// How many tiles did not fit in the field.
    pub cut_off: usize,
}

fn in_cells(length: DVec2, layer: &TileLayer) -> IVec2 {
    (length / layer.cell_size().as_dvec2()).round().as_ivec2()
}

/// Rounded down, but not because a quotient came out a hair too small.
fn whole(count: DVec2) -> DVec2 {
    (count + 1e-4).floor()
}

/// The least length on each axis that is a whole number of each layer's cells.
fn common_step(layers: impl Iterator<Item = &'static TileLayer>) -> Option<DVec2> {
    let sizes = layers.map(|layer| layer.cell_size().as_dvec2());
    sizes.reduce(|a, b| DVec2::new(common_multiple(a.x, b.x), common_multiple(a.y, b.y)))
}

fn common_multiple(a: f64, b: f64) -> f64 {
    let (small, large) = (a.min(b), a.max(b));
    let mut multiples = (1..=MAX_CELLS_PER_STEP).map(|count| large * f64::from(count));
    multiples
        .find(|length| (length / small - (length / small).round()).abs() < 1e-4)
        .unwrap_or(large)
}
