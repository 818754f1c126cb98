//! A game's declaration of a tile layer.

use glam::{BVec2, IVec2, Vec2, vec2};

use super::Tile;
use crate::math::Rect;

/// A layer that a designer can paint with tiles. Layers are equal if their names are.
///
/// ```
/// use tama_engine::game::*;
///
/// const HILL: Tile = Tile::new('#', "hill", "Far away.");
/// const HILLS: TileLayer = TileLayer::new("hills", 16.0, &[HILL]).parallax(vec2(0.5, 1.0));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileLayer {
    name: &'static str,
    cell_size: Vec2,
    tiles: &'static [Tile],
    parallax: Vec2,
    is_in_front: bool,
}

impl TileLayer {
    /// A layer with this name in level files, square cells of this size in pixels, and up to 255
    /// tiles.
    pub const fn new(name: &'static str, cell_size: f32, tiles: &'static [Tile]) -> Self {
        let cell_size = vec2(cell_size, cell_size);
        Self { name, cell_size, tiles, parallax: Vec2::ONE, is_in_front: false }
    }

    /// Gives its cells another height than their width.
    #[must_use]
    pub const fn cell_height(self, height: f32) -> Self {
        Self { cell_size: vec2(self.cell_size.x, height), ..self }
    }

    /// Makes it scroll at this share of the camera's speed, across and down. It lines up with the
    /// other layers when the camera is at the middle of the field. Its tiles cannot collide.
    #[must_use]
    pub const fn parallax(self, speed: Vec2) -> Self {
        Self { parallax: speed, ..self }
    }

    /// Draws it over the entities, where it is otherwise behind them.
    #[must_use]
    pub const fn in_front(self) -> Self {
        Self { is_in_front: true, ..self }
    }

    /// Its name in level files.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The width and height of a cell.
    pub const fn cell_size(&self) -> Vec2 {
        self.cell_size
    }

    /// What can be painted on it.
    pub const fn tiles(&self) -> &'static [Tile] {
        self.tiles
    }

    /// The share of the camera's speed that it scrolls at.
    pub const fn scroll_speed(&self) -> Vec2 {
        self.parallax
    }

    /// Whether it is drawn over the entities.
    pub const fn is_in_front(&self) -> bool {
        self.is_in_front
    }

    /// The column and row of the cell that a point is in. The first cell starts at the origin.
    pub fn position_of(&self, point: Vec2) -> IVec2 {
        (point / self.cell_size).floor().as_ivec2()
    }

    /// The area of the cell at a column and row.
    pub fn area_of(&self, position: IVec2) -> Rect {
        // Each edge is computed as its neighbour computes it, so that the two are equal.
        let first = position.as_vec2();
        Rect { min: first * self.cell_size, max: (first + 1.0) * self.cell_size }
    }

    /// The tile that is this one with left and right swapped: the one of its terrain with that
    /// outline. If the layer has none, it is the tile itself.
    pub fn mirrored(&self, tile: &'static Tile) -> &'static Tile {
        self.counterpart(tile, BVec2::new(true, false)).unwrap_or(tile)
    }

    /// The same with top and bottom swapped.
    #[doc(hidden)]
    pub fn flipped(&self, tile: &'static Tile) -> &'static Tile {
        self.counterpart(tile, BVec2::new(false, true)).unwrap_or(tile)
    }

    /// Whether [`mirrored`](Self::mirrored) finds the outline that it looks for.
    #[doc(hidden)]
    pub fn can_mirror(&self, tile: &'static Tile) -> bool {
        self.counterpart(tile, BVec2::new(true, false)).is_some()
    }

    /// Whether [`flipped`](Self::flipped) does.
    #[doc(hidden)]
    pub fn can_flip(&self, tile: &'static Tile) -> bool {
        self.counterpart(tile, BVec2::new(false, true)).is_some()
    }

    fn counterpart(&self, tile: &'static Tile, axes: BVec2) -> Option<&'static Tile> {
        self.transformed(tile, |corner| Vec2::select(axes, 1.0 - corner, corner))
    }

    /// The tile of its terrain whose outline is this one's, with each corner moved by `map`.
    pub(crate) fn transformed(
        &self,
        tile: &'static Tile,
        map: impl Fn(Vec2) -> Vec2 + Copy,
    ) -> Option<&'static Tile> {
        let fits = |other: &&Tile| other.is_same_terrain(tile) && other.has_outline_of(tile, map);
        std::iter::once(tile).chain(self.tiles).find(fits)
    }
}

impl PartialEq for TileLayer {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for TileLayer {}
