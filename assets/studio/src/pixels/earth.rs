//! Earth with grass on top: the 47 frames of a blob sheet, in four variants, and the slopes.

use tama_engine::gfx::Image;

use super::{Pixel, TILE, grid, noise};

const VARIANTS: i32 = 4;

const GRASS_OUTLINE: u32 = 0x2f6b40;
const GRASS: [u32; 3] = [0xc4e85e, 0x7cc648, 0x4a9e46];
const SOIL_OUTLINE: u32 = 0x55303a;
const SOIL_SHADOW: u32 = 0x7d4638;
const SOIL_CRACK: u32 = 0xa2603f;
const SOIL: u32 = 0xb47145;
const SOIL_LIGHT: u32 = 0xc5834e;
const SOIL_RIM: u32 = 0xdba061;

/// How far down the grass hangs in each column.
const FRINGE: [i32; TILE as usize] = [5, 6, 6, 5, 4, 5, 7, 7, 6, 4, 4, 5, 6, 6, 5, 4];

/// The middles of the clods, which repeat from tile to tile.
const CLODS: [(i32, i32); 5] = [(3, 2), (11, 4), (6, 9), (14, 12), (5, 14)];

/// The neighbours that a tile joins, as bits, clockwise from the top.
#[derive(Clone, Copy)]
struct Joins(u8);

impl Joins {
    const UP: u8 = 1;
    const UP_RIGHT: u8 = 2;
    const RIGHT: u8 = 4;
    const DOWN: u8 = 16;
    const LEFT: u8 = 64;
    const UP_LEFT: u8 = 128;

    fn has(self, neighbors: u8) -> bool {
        self.0 & neighbors == neighbors
    }

    /// A corner is joined only between two sides that are.
    fn can_occur(self) -> bool {
        let corners = [1, 3, 5, 7].map(|bit| 1_u8 << bit);
        let sides = |corner: u8| corner.rotate_left(1) | corner.rotate_right(1);
        corners.into_iter().all(|corner| !self.has(corner) || self.has(sides(corner)))
    }
}

pub fn sheet() -> Image {
    let all: Vec<_> = (0..=u8::MAX).map(Joins).filter(|joins| joins.can_occur()).collect();
    grid((TILE, TILE), (all.len() as i32, VARIANTS), |frame, variant, x, y| {
        block(all[frame as usize], variant, x, y)
    })
}

/// `top` is the first row of this column that is filled.
pub fn slope(x: i32, y: i32, top: i32) -> Pixel {
    (y >= top).then(|| turf(x, y - top).unwrap_or_else(|| soil(x, y)))
}

fn block(joins: Joins, variant: i32, x: i32, y: i32) -> Pixel {
    let distance = |side: u8, distance: i32| if joins.has(side) { TILE } else { distance };
    let top = distance(Joins::UP, y);
    let left = distance(Joins::LEFT, x);
    let right = distance(Joins::RIGHT, TILE - 1 - x);
    let bottom = distance(Joins::DOWN, TILE - 1 - y - i32::from(FRINGE[x as usize] < 6));
    let side = left.min(right);

    // In an inner corner, the grass of a slope goes on.
    let corner = |corner: u8, sides: u8, across: i32| {
        if joins.has(sides) { distance(corner, across + y + 1) } else { TILE }
    };
    let left_corner = corner(Joins::UP_LEFT, Joins::UP | Joins::LEFT, x);
    let right_corner = corner(Joins::UP_RIGHT, Joins::UP | Joins::RIGHT, TILE - 1 - x);
    let grass = turf(x, top.min(left_corner).min(right_corner));

    // The grass overhangs the soil, and outer corners are round.
    let is_grassy = top < FRINGE[x as usize];
    let inset = i32::from(!is_grassy && (y + 2) % 8 < 3);
    let edge = (side - inset).min(bottom).min(side + top - 2).min(side + bottom - 3);
    Some(match edge {
        ..0 => return None,
        0 if is_grassy => GRASS_OUTLINE,
        0 => SOIL_OUTLINE,
        _ if grass.is_some() => return grass,
        1 if left < right.min(bottom) => SOIL_RIM,
        1 => SOIL_SHADOW,
        2 if right.min(bottom) < left => SOIL_CRACK,
        _ => pebble(variant, x, y).unwrap_or_else(|| soil(x, y)),
    })
}

/// The grass and its shadow, so far below the surface.
fn turf(x: i32, depth: i32) -> Pixel {
    let fringe = FRINGE[x as usize];
    Some(match depth {
        0 => GRASS_OUTLINE,
        1 => GRASS[0],
        2 if noise(x, 3, 3) == 0 => GRASS[0],
        _ if depth < fringe - 1 => GRASS[1],
        _ if depth < fringe => GRASS[2],
        _ if depth == fringe => GRASS_OUTLINE,
        _ if depth == fringe + 1 => SOIL_SHADOW,
        _ if depth == fringe + 2 => SOIL_CRACK,
        _ => return None,
    })
}

fn soil(x: i32, y: i32) -> u32 {
    let own = clod_at(x, y);
    if own != clod_at(x, y + 1) || own != clod_at(x + 1, y) {
        SOIL_CRACK
    } else if own != clod_at(x, y - 1) {
        SOIL_LIGHT
    } else {
        SOIL
    }
}

fn clod_at(x: i32, y: i32) -> Option<(i32, i32)> {
    let around = |offset: i32| (offset + TILE / 2).rem_euclid(TILE) - TILE / 2;
    CLODS.into_iter().min_by_key(|&(a, b)| 2 * around(x - a).pow(2) + 3 * around(y - b).pow(2))
}

fn pebble(variant: i32, x: i32, y: i32) -> Pixel {
    let (across, down) = match variant {
        1 => (x - 4, y - 9),
        2 => (x - 10, y - 11),
        _ => return None,
    };
    match (variant, across, down) {
        (1, 1..=2, 0) | (1, 0, 1) | (2, 0, 0) => Some(0xedc793),
        (1, 1..=3, 1) | (2, 1, 0) => Some(SOIL_RIM),
        (1, 0..=3, 2) | (2, 0..=1, 1) => Some(SOIL_SHADOW),
        _ => None,
    }
}
