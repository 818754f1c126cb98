//! Noise that repeats each time that a coordinate grows by 1, so that a picture of it has no seam.

use tama_engine::{IVec2, Vec2, ivec2, vec2};

/// Two numbers from 0 to 1 for a cell of a grid.
pub fn random(cell: IVec2, seed: u32) -> Vec2 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b)
        ^ seed.wrapping_mul(0xc2b2_ae35);
    for _ in 0..3 {
        bits = (bits ^ (bits >> 15)).wrapping_add(1).wrapping_mul(0x2c1b_3c6d);
    }
    bits ^= bits >> 16;
    vec2((bits >> 16) as f32, (bits & 0xffff) as f32) / 65536.0
}

/// Goes smoothly from 0 to 1 as `value` goes from `from` to `to`.
pub fn step(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// 1 at 0, and next to nothing beyond twice `width`.
pub fn bell(value: f32, width: f32) -> f32 {
    libm::expf(-(value * value) / (width * width))
}

fn gradient_noise(at: Vec2, cells: IVec2, seed: u32) -> f32 {
    let point = at * cells.as_vec2();
    let within = point - point.floor();
    let corner = |x, y| {
        let cell = (point.floor().as_ivec2() + ivec2(x, y)).rem_euclid(cells);
        (random(cell, seed) * 2.0 - 1.0).dot(within - ivec2(x, y).as_vec2())
    };
    let across = step(0.0, 1.0, within.x);
    let top = mix(corner(0, 0), corner(1, 0), across);
    let bottom = mix(corner(0, 1), corner(1, 1), across);
    mix(top, bottom, step(0.0, 1.0, within.y))
}

/// Mostly between -0.5 and 0.5. Its largest features are so many across and down.
pub fn fractal(at: Vec2, cells: [i32; 2], octaves: u32, seed: u32) -> f32 {
    let mut sum = 0.0;
    let mut weight = 1.0;
    for octave in 0..octaves {
        // The shift keeps the octaves' grids from lining up.
        let shifted = at + 0.137 * octave as f32;
        sum += weight * gradient_noise(shifted, IVec2::from(cells) << octave, seed * 16 + octave);
        weight *= 0.54;
    }
    sum
}

/// A place pushed aside by noise, which turns blobs into swirls.
pub fn swirled(at: Vec2, strength: f32, seed: u32) -> Vec2 {
    at + strength * vec2(fractal(at, [3, 3], 3, seed + 100), fractal(at, [3, 3], 3, seed + 200))
}

/// How much a surface faces the light, which comes from above and a little left.
pub fn slope(at: Vec2, reach: f32, height: impl Fn(Vec2) -> f32) -> f32 {
    height(at) - height(at + vec2(-0.6, -0.8) * reach)
}

/// Where a place is in a honeycomb.
pub struct Cell {
    /// In widths of a cell.
    pub from_center: Vec2,
    pub to_wall: f32,
    /// From 0 to 1, and the same all over the cell.
    pub character: f32,
}

/// With no `disorder`, the cells are hexagons.
pub fn honeycomb(at: Vec2, disorder: f32, seed: u32) -> Cell {
    // So many rows of so many hexagons fill a square.
    const CELLS: IVec2 = ivec2(7, 8);
    const ROW_HEIGHT: f32 = 0.875;
    let point = at * CELLS.as_vec2();
    let mut near = Vec::new();
    for y in -2..=2 {
        for x in -2..=2 {
            let cell = point.floor().as_ivec2() + ivec2(x, y);
            let chance = random(cell.rem_euclid(CELLS), seed);
            let stagger = vec2(0.5 * cell.y.rem_euclid(2) as f32, 0.5);
            let center = cell.as_vec2() + stagger + (chance - 0.5) * disorder;
            near.push(((point - center) * vec2(1.0, ROW_HEIGHT), chance.x));
        }
    }
    near.sort_by(|a, b| a.0.length_squared().total_cmp(&b.0.length_squared()));
    let (from_center, character) = near[0];
    // A soft minimum of the distances to the walls rounds the corners.
    let mut closeness = 0.0;
    for (from_other, _) in &near[1..8] {
        let to_wall = from_center.midpoint(*from_other).dot((from_other - from_center).normalize());
        closeness += libm::expf(-24.0 * to_wall);
    }
    Cell { from_center, to_wall: -libm::logf(closeness) / 24.0, character }
}
