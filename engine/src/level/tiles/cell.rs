//! A tile in its place, and which picture fits it there.

use glam::IVec2;

use super::tile::NEIGHBORS;
use super::{Tile, TileGrid, TileLayer};
use crate::collision::Shape;
use crate::math::Rect;

/// For each set of joined neighbours, its rank among the 47 that can occur.
const BLOB_FRAMES: [u8; 256] = {
    let mut frames = [0; 256];
    let mut next = 0;
    let mut joined = 0;
    while joined < frames.len() {
        frames[joined] = next;
        if without_loose_corners(joined as u8) as usize == joined {
            next += 1;
        }
        joined += 1;
    }
    frames
};

/// A corner shows only if both sides next to it are joined.
const fn without_loose_corners(joined: u8) -> u8 {
    const SIDES: u8 = 0b0101_0101;
    let sides = joined & SIDES;
    let between_sides = sides.rotate_left(1) & sides.rotate_right(1);
    sides | (joined & between_sides)
}

/// A tile in its place in a grid. It borrows nothing.
///
/// For auto-tiling, a look picks its picture by [`edge_frame`](Self::edge_frame) or
/// [`blob_frame`](Self::blob_frame), so a designer paints one tile and the borders follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    layer: &'static TileLayer,
    tile: &'static Tile,
    position: IVec2,
    joined: u8,
}

impl Cell {
    /// A tile with no neighbours, in the first cell of a layer: a sample for a palette.
    pub fn alone(layer: &'static TileLayer, tile: &'static Tile) -> Self {
        Self { layer, tile, position: IVec2::ZERO, joined: 0 }
    }

    pub(super) fn new(grid: &TileGrid, position: IVec2, tile: &'static Tile) -> Self {
        let mut joined = 0;
        for (bit, offset) in NEIGHBORS.into_iter().enumerate() {
            let neighbor = position + offset;
            let joins = match grid.get(neighbor) {
                Some(other) => other.goes_on_from(tile, bit),
                // A terrain seems to go on beyond the field.
                None => neighbor.min_element() < 0 || neighbor.cmpge(grid.size()).any(),
            };
            joined |= u8::from(joins) << bit;
        }
        Self { layer: grid.layer(), tile, position, joined: without_loose_corners(joined) }
    }

    /// The layer that it is on.
    pub fn layer(&self) -> &'static TileLayer {
        self.layer
    }

    /// Its tile.
    pub fn tile(&self) -> &'static Tile {
        self.tile
    }

    /// Whether it has this tile.
    pub fn is(&self, tile: &Tile) -> bool {
        self.tile == tile
    }

    /// Its column and row.
    pub fn position(&self) -> IVec2 {
        self.position
    }

    /// All of the cell, in the level.
    pub fn area(&self) -> Rect {
        self.layer.area_of(self.position)
    }

    /// The part of that which its tile fills.
    pub fn shape(&self) -> Shape {
        self.tile.shape(self.area())
    }

    /// Whether its terrain goes on into one of the eight cells around it, such as `IVec2::NEG_Y`
    /// for the one above. A diagonal one counts only if both cells between them do.
    pub fn joins(&self, offset: IVec2) -> bool {
        let bit = NEIGHBORS.iter().position(|&neighbor| neighbor == offset);
        bit.is_some_and(|bit| self.joined & (1 << bit) != 0)
    }

    /// Its frame in a sheet of 4×4 that is drawn as it looks: a patch of 3×3 at the top left, a
    /// pillar to its right, a ledge below it, and a lone tile in the last corner.
    pub fn edge_frame(&self) -> u32 {
        let place = |forward: IVec2| match (self.joins(-forward), self.joins(forward)) {
            (false, true) => 0,
            (true, true) => 1,
            (true, false) => 2,
            (false, false) => 3,
        };
        place(IVec2::Y) * 4 + place(IVec2::X)
    }

    /// Its frame in a "blob" sheet of 47, which has inner corners too. Give the neighbours the
    /// values 1, 2, 4 … 128, clockwise from the top: the frames are in the order of the sum of
    /// those that it [joins](Self::joins).
    pub fn blob_frame(&self) -> u32 {
        BLOB_FRAMES[usize::from(self.joined)].into()
    }

    /// A number below `count` that looks random and stays with its position, to vary a picture.
    pub fn variant(&self, count: u32) -> u32 {
        let [x, y] = self.position.as_uvec2().to_array();
        let mut mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
        mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
        (mixed ^ (mixed >> 13)) % count.max(1)
    }
}
