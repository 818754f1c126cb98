//! The brush of a tile layer: one tile, or a block of them that the eyedropper has taken.

use tama_engine::IVec2;
use tama_engine::level::{Tile, TileGrid, TileLayer};

use super::block::{Block, Run, runs};
use crate::model::Axis;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pattern {
    Single {
        layer: &'static TileLayer,
        tile: &'static Tile,
    },
    /// The tiles are where they were taken from. Where there is none, painting changes nothing.
    Several {
        tiles: TileGrid,
        bounds: Block,
    },
}

impl Pattern {
    /// The tiles of a block without the empty margin around them, unless it has none.
    pub(crate) fn taken_from(grid: &TileGrid, block: Block) -> Option<Self> {
        let block = block.intersection(Block::sized(grid.extent()))?;
        let bounds = runs(grid, block).map(|run| run.block).reduce(Block::union)?;
        if bounds.cell_count() == 1 {
            return Some(Self::Single { layer: grid.layer(), tile: grid.get(bounds.first)? });
        }
        let mut tiles = grid.cleared();
        for run in runs(grid, bounds) {
            run.write(&mut tiles);
        }
        Some(Self::Several { tiles, bounds })
    }

    pub(crate) fn layer(&self) -> &'static TileLayer {
        match self {
            Self::Single { layer, .. } => layer,
            Self::Several { tiles, .. } => tiles.layer(),
        }
    }

    pub(crate) fn size(&self) -> IVec2 {
        match self {
            Self::Single { .. } => IVec2::ONE,
            Self::Several { bounds, .. } => bounds.size(),
        }
    }

    /// Its tile, if it is only one cell.
    pub(crate) fn single(&self) -> Option<&'static Tile> {
        match self {
            Self::Single { tile, .. } => Some(tile),
            Self::Several { .. } => None,
        }
    }

    /// Slopes become their counterparts.
    pub(crate) fn flipped(&self, axis: Axis) -> Self {
        let layer = self.layer();
        let is_across = axis == Axis::X;
        match *self {
            Self::Single { tile, .. } => {
                let run = Run { block: Block::sized(IVec2::ONE), tile };
                Self::Single { layer, tile: run.flipped(layer, is_across, IVec2::ZERO).tile }
            }
            Self::Several { ref tiles, bounds } => {
                let mut flipped = tiles.cleared();
                for run in runs(tiles, bounds) {
                    run.flipped(layer, is_across, bounds.first + bounds.last).write(&mut flipped);
                }
                Self::Several { tiles: flipped, bounds }
            }
        }
    }

    /// Covers the part of a block that is in the field. One copy has its top left cell at `origin`.
    pub(crate) fn paint(&self, grid: &mut TileGrid, block: Block, origin: IVec2) {
        let Some(block) = block.intersection(Block::sized(grid.size())) else { return };
        match self {
            Self::Single { tile, .. } => grid.fill(block.first, block.last, Some(tile)),
            Self::Several { tiles, bounds } => {
                for position in block.positions() {
                    let inside = (position - origin).rem_euclid(bounds.size());
                    if let Some(tile) = tiles.get(bounds.first + inside) {
                        grid.set(position, Some(tile));
                    }
                }
            }
        }
    }
}
