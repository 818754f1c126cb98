//! One sort of tile.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::collision::{Layer, Shape};
use crate::math::{Color, Rect};

const MAX_CORNERS: usize = 8;

/// Corners that are nearer than this, in shares of a cell, are the same.
const TOLERANCE: f32 = 1e-4;

/// The cells around one, clockwise from the top. In a set of them, each has the bit of its index.
pub(super) const NEIGHBORS: [IVec2; 8] = [
    ivec2(0, -1),
    ivec2(1, -1),
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
];

/// A sort of tile that a designer can paint. Tiles are equal if their names are.
///
/// ```
/// use tama_engine::game::*;
///
/// const SOLID: Layer = Layer::new(0);
/// const EARTH: Tile = Tile::new('#', "earth", "Solid from every side.").on(SOLID);
/// const RISE: Tile = Tile::new('/', "rise", "A slope.").like(&EARTH).slope(0.0, 1.0);
/// const FERN: Tile = Tile::new('f', "fern", "Only for show.").color(Color::hex(0x4caf50));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    symbol: char,
    name: &'static str,
    help: &'static str,
    terrain: &'static str,
    color: Color,
    layer: Option<Layer>,
    corners: [Vec2; MAX_CORNERS],
    corner_count: usize,
    /// The set of neighbours that its outline borders on.
    reach: u8,
}

impl Tile {
    /// A tile with this character in level files, and a name and a sentence for designers. So far
    /// it is grey, fills its cell, and collides with nothing.
    pub const fn new(symbol: char, name: &'static str, help: &'static str) -> Self {
        let tile = Self {
            symbol,
            name,
            help,
            terrain: name,
            color: Color::hex(0x8892a6),
            layer: None,
            corners: [Vec2::ZERO; MAX_CORNERS],
            corner_count: 0,
            reach: 0,
        };
        tile.slope(1.0, 1.0)
    }

    /// Makes it collide, on this layer.
    #[must_use]
    pub const fn on(self, layer: Layer) -> Self {
        Self { layer: Some(layer), ..self }
    }

    /// Its colour from far away, and in a game that has no art for it.
    #[must_use]
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Makes it a part of another tile's terrain. It takes that tile's layer and colour, and the
    /// two [join](super::Cell::joins) where they meet.
    #[must_use]
    pub const fn like(self, other: &Self) -> Self {
        Self { terrain: other.terrain, color: other.color, layer: other.layer, ..self }
    }

    /// Makes it a floor that is so high at its left and its right side, from 0 to 1.
    #[must_use]
    pub const fn slope(self, left: f32, right: f32) -> Self {
        let top_left = vec2(0.0, 1.0 - left);
        let top_right = vec2(1.0, 1.0 - right);
        let bottom_right = vec2(1.0, 1.0);
        let bottom_left = vec2(0.0, 1.0);
        if left == 0.0 {
            self.polygon(&[top_right, bottom_right, bottom_left])
        } else if right == 0.0 {
            self.polygon(&[top_left, bottom_right, bottom_left])
        } else {
            self.polygon(&[top_left, top_right, bottom_right, bottom_left])
        }
    }

    /// Makes it a rectangle inside its cell, whose top left corner is (0, 0) and whose bottom right
    /// corner is (1, 1).
    #[must_use]
    pub const fn rect(self, min: Vec2, max: Vec2) -> Self {
        self.polygon(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)])
    }

    /// Makes it a convex polygon inside its cell, in the same units.
    ///
    /// # Panics
    /// Unless there are 3 to 8 corners. In a `const`, that is a compile error.
    #[must_use]
    pub const fn polygon(mut self, corners: &[Vec2]) -> Self {
        assert!(3 <= corners.len() && corners.len() <= MAX_CORNERS, "a tile has 3 to 8 corners");
        self.corners.split_at_mut(corners.len()).0.copy_from_slice(corners);
        self.corner_count = corners.len();
        self.reach = reach_of(corners);
        self
    }

    /// Its character in level files.
    pub const fn symbol(&self) -> char {
        self.symbol
    }

    /// Its name for designers.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// A sentence for designers.
    pub const fn help(&self) -> &'static str {
        self.help
    }

    /// The colour that [`color`](Self::color) gave it.
    pub const fn tint(&self) -> Color {
        self.color
    }

    /// The layer that it collides on, if it does.
    pub const fn layer(&self) -> Option<Layer> {
        self.layer
    }

    /// Its shape in a cell that has this area.
    pub fn shape(&self, cell: Rect) -> Shape {
        let place = |share: Vec2| cell.min + share * cell.size();
        let bounds = self.bounds();
        let size = bounds.size() * cell.size();
        let rect = Shape::rect(place(bounds.center()), size);
        if self.is_rect() {
            return rect;
        }
        let corners = self.corners.map(place);
        // `About` refuses corners that are not convex.
        Shape::polygon(&corners[..self.corner_count]).unwrap_or(rect)
    }

    pub(super) const fn corners(&self) -> &[Vec2] {
        self.corners.split_at(self.corner_count).0
    }

    pub(super) fn is_same_terrain(&self, other: &Self) -> bool {
        self.terrain == other.terrain
    }

    /// In shares of a cell.
    pub(super) fn bounds(&self) -> Rect {
        let points = self.corners().iter().map(|&corner| Rect::new(corner, Vec2::ZERO));
        points.reduce(Rect::union).unwrap_or_default()
    }

    pub(crate) fn is_rect(&self) -> bool {
        let Rect { min, max } = self.bounds();
        let is_in_a_corner = |point: &Vec2| (point.cmpeq(min) | point.cmpeq(max)).all();
        self.corner_count == 4 && self.corners().iter().all(is_in_a_corner)
    }

    /// Whether its outline is the other's, with each of that one's corners moved by `map`.
    pub(super) fn has_outline_of(&self, other: &Self, map: impl Fn(Vec2) -> Vec2) -> bool {
        let has = |point: Vec2| self.corners().iter().any(|own| own.abs_diff_eq(point, TOLERANCE));
        self.corner_count == other.corner_count
            && other.corners().iter().all(|&corner| has(map(corner)))
    }

    /// Whether it carries on the terrain of a tile, whose neighbour with this index it is.
    #[inline]
    pub(super) fn goes_on_from(&self, tile: &Self, neighbor: usize) -> bool {
        let way_back = (neighbor + NEIGHBORS.len() / 2) % NEIGHBORS.len();
        self.reach & (1 << way_back) != 0
            && (std::ptr::eq(self, tile) || self.is_same_terrain(tile))
    }
}

/// An outline borders on a side if it has two corners there, and on a diagonal if it has one.
const fn reach_of(corners: &[Vec2]) -> u8 {
    const fn lies_towards(share: f32, direction: i32) -> bool {
        direction == 0 || share == (direction + 1) as f32 / 2.0
    }
    let mut reach = 0;
    let mut bit = 0;
    while bit < NEIGHBORS.len() {
        let offset = NEIGHBORS[bit];
        let mut found = 0;
        let mut rest = corners;
        while let [corner, later @ ..] = rest {
            if lies_towards(corner.x, offset.x) && lies_towards(corner.y, offset.y) {
                found += 1;
            }
            rest = later;
        }
        let needed = if offset.x == 0 || offset.y == 0 { 2 } else { 1 };
        if found >= needed {
            reach |= 1 << bit;
        }
        bit += 1;
    }
    reach
}

impl PartialEq for Tile {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Tile {}
