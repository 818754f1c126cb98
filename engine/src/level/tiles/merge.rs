//! A grid's colliding tiles as few shapes.

use glam::{IVec2, Vec2};

use super::chunk::{CHUNK_SIDE, Chunk, EMPTY, positions};
use super::{Tile, TileGrid};
use crate::collision::{Layer, Shape};
use crate::math::Rect;

/// Cells in a chunk whose tiles together are one convex shape.
pub(super) struct Block {
    first: IVec2,
    last: IVec2,
    tile: &'static Tile,
}

impl TileGrid {
    /// Calls a function with the merged shapes, in the cells that a region touches, of the tiles
    /// that collide on a layer.
    pub(crate) fn solids_near(&self, region: Rect, layer: Layer, visit: &mut dyn FnMut(&Shape)) {
        let (first, last) = self.span(region);
        for (origin, chunk) in self.chunks_between(first, last) {
            for block in chunk.blocks.get_or_init(|| self.merge(origin, chunk)) {
                let is_near = block.first.cmple(last).all() && block.last.cmpge(first).all();
                if is_near && block.tile.layer() == Some(layer) {
                    visit(&self.shape_of(block));
                }
            }
        }
    }

    fn shape_of(&self, block: &Block) -> Shape {
        let first = self.layer().area_of(block.first);
        let last = self.layer().area_of(block.last);
        // A block is long only where its tile spans the cell, so the tile can be stretched over it.
        block.tile.shape(first.union(last))
    }

    /// Grows each block to the right as far as it can, and then downwards.
    fn merge(&self, origin: IVec2, chunk: &Chunk) -> Vec<Block> {
        let end = origin + (CHUNK_SIDE - 1);
        let mut left = chunk.clone();
        let mut blocks = Vec::new();
        for first in positions(origin, end) {
            let Some(tile) = self.tile_of(left.get(first)) else { continue };
            if tile.layer().is_none() {
                continue;
            }
            let collides_alike = |position| {
                self.tile_of(left.get(position)).is_some_and(|other| {
                    other.layer() == tile.layer() && other.has_outline_of(tile, |corner| corner)
                })
            };
            let spans = tile.bounds().size().cmpeq(Vec2::ONE);
            let mut last = first;
            while tile.is_rect() && spans.x && last.x < end.x && collides_alike(last + IVec2::X) {
                last.x += 1;
            }
            while tile.is_rect() && spans.y && last.y < end.y {
                let below = last + IVec2::Y;
                if !positions(below.with_x(first.x), below).all(collides_alike) {
                    break;
                }
                last = below;
            }
            for position in positions(first, last) {
                left.set(position, EMPTY);
            }
            blocks.push(Block { first, last, tile });
        }
        blocks
    }
}
