//! What a motif or a piece of trim is drawn on. Its origin is in the middle.

use tama_engine::game::*;

use super::dice::Dice;
use super::tile::Tile;

pub(super) type Drawing = fn(&mut Sketch);

pub(super) struct Sketch {
    pub dice: Dice,
    /// How far tiles may reach from the origin.
    pub room: Vec2,
    /// A tile should have about the area of a square with this side.
    pub unit: f32,
    tiles: Vec<Tile>,
}

impl Sketch {
    /// The same dice give the same variant of a drawing, whatever the room and the unit.
    pub(super) fn draw(drawing: Drawing, dice: Dice, room: Vec2, unit: f32) -> Vec<Tile> {
        let mut sketch = Self { dice, room, unit, tiles: Vec::new() };
        drawing(&mut sketch);
        let mut tiles = sketch.tiles;
        let first = tiles.iter().map(|tile| tile.shade).fold(f32::MAX, f32::min);
        let last = tiles.iter().map(|tile| tile.shade).fold(f32::MIN, f32::max);
        for tile in &mut tiles {
            tile.shade = (tile.shade - first) / (last - first).max(1.0);
        }
        tiles
    }

    pub(super) fn add(&mut self, tile: Tile) {
        self.tiles.push(tile);
    }

    /// Adds a tile and its mirror image.
    pub(super) fn add_pair(&mut self, tile: Tile) {
        self.add(tile.mirrored());
        self.add(tile);
    }

    /// Adds so many copies, evenly around the origin.
    pub(super) fn add_around(&mut self, tile: &Tile, count: i32) {
        for index in 0..count {
            self.add(tile.clone().turned(360.0 * index as f32 / count as f32));
        }
    }

    /// The size of a tile that is twice as wide as it is high.
    pub(super) fn brick(&self) -> Vec2 {
        (vec2(1.4, 0.7) * self.unit).round()
    }

    /// That of the largest circle in the room.
    pub(super) fn radius(&self) -> f32 {
        self.room.min_element()
    }

    /// How many cells of this size fit to each side of one in the middle.
    pub(super) fn last_cell(&self, size: Vec2) -> IVec2 {
        (self.room / size - 0.5).as_ivec2()
    }
}

/// Every cell from `-last` to `last`, row by row.
pub(super) fn cells(last: IVec2) -> impl Iterator<Item = IVec2> {
    (-last.y..=last.y).flat_map(move |y| (-last.x..=last.x).map(move |x| ivec2(x, y)))
}

/// The place of one of a row of so many, in steps from the row's middle.
pub(super) fn from_middle(index: i32, count: i32) -> f32 {
    index as f32 - (count - 1) as f32 / 2.0
}

/// Counts from 0 up to `peak` and down again, over and over, to both sides of 0.
pub(super) fn zigzag(index: i32, peak: i32) -> i32 {
    peak - (index.abs() % (2 * peak) - peak).abs()
}
