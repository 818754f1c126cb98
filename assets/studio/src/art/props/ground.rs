//! Surfaces that are flown over. Each repeats with no seam.

use tama_engine::{IVec2, Vec2, ivec2, uvec2, vec2};

use super::noise::*;
use super::{Prop, Shade};

/// Sea is darker than 0.3, land is from 0.5 to 0.75, and the lights of towns are lighter still.
fn land(at: Vec2) -> Shade {
    let height = |at| fractal(swirled(at, 0.07, 2), [3, 3], 7, 12) - 0.03;
    let level = height(at);
    let sea = 0.16 * step(-0.4, 0.0, level) + 0.13 * step(-0.07, 0.0, level);
    let relief = slope(at, 0.004, height) * (2.0 + 9.0 * level);
    let ground = (0.55 + 0.3 * level + relief).clamp(0.48, 0.76);
    let town = step(0.1, 0.35, fractal(at, [14, 14], 2, 5)) * bell(level - 0.05, 0.05);
    let lights = town * step(0.5, 1.0, random((at * 512.0).as_ivec2(), 1).x);
    Shade::solid(mix(sea, mix(ground, 1.0, lights), step(-0.004, 0.01, level)))
}

/// The height of a surface with craters of many sizes.
pub fn cratered(at: Vec2) -> f32 {
    let mut height = 0.012 * fractal(at, [5, 5], 6, 3);
    for cells in [3, 6, 13, 29] {
        let point = at * cells as f32;
        for neighbour in 0..9 {
            let cell = point.floor().as_ivec2() + ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
            let wrapped = cell.rem_euclid(IVec2::splat(cells));
            let chance = random(wrapped, cells as u32);
            if chance.y > 0.6 {
                continue;
            }
            let radius = mix(0.12, 0.4, chance.x * chance.x);
            let center = cell.as_vec2() + random(wrapped, 50 + cells as u32);
            let out = point.distance(center) / radius;
            let profile = 0.3 * bell(out - 1.0, 0.25) - step(1.05, 0.35, out);
            height += 0.22 * profile * radius / cells as f32;
        }
    }
    height
}

pub fn moon_dust(at: Vec2) -> f32 {
    0.48 + 0.3 * fractal(at, [3, 3], 5, 8) + 150.0 * slope(at, 0.003, cratered)
}

fn tissue(at: Vec2) -> Shade {
    let cell = honeycomb(swirled(at, 0.08, 4), 0.75, 6);
    let bulge = step(0.0, 0.2, cell.to_wall);
    let light = 0.26 + 0.2 * cell.character - 0.22 * cell.from_center.dot(vec2(0.6, 0.8));
    let membrane = 0.3 * bell(cell.to_wall - 0.035, 0.022);
    let grain = 0.14 * fractal(at, [30, 30], 2, 7);
    let health = 0.85 + 0.9 * fractal(at, [2, 2], 2, 9);
    Shade::solid((bulge * (light + grain) + membrane) * health)
}

/// Its walls are darker than 0.6. Some of its cells glow, and are lighter.
fn comb(at: Vec2) -> Shade {
    let bent = |at| swirled(at, 0.025, 5);
    let wall_height = |at| step(0.13, 0.0, honeycomb(bent(at), 0.1, 2).to_wall);
    let cell = honeycomb(bent(at), 0.1, 2);
    let wall = 0.34 + 0.7 * slope(at, 0.003, wall_height) + 0.14 * fractal(at, [20, 20], 3, 4);
    let depth = step(0.05, 0.5, cell.to_wall + 0.2 * cell.from_center.y);
    let pit = depth * (0.14 + 0.8 * step(0.6, 1.0, cell.character));
    Shade::solid(mix(pit, wall.min(0.6), step(0.12, 0.08, cell.to_wall)))
}

/// A stretch of a planet's rings, which repeats downwards.
fn rings(at: Vec2) -> Shade {
    let bands = fractal(vec2(at.x, 0.3), [9, 1], 6, 21);
    let grooves = fractal(vec2(at.x, 0.3), [70, 1], 2, 22);
    let clumps = fractal(at, [40, 5], 4, 23);
    let ice = step(0.3, 0.6, fractal(at, [170, 44], 1, 24));
    let gaps = step(0.012, 0.03, (at.x - 0.36).abs()) * step(0.004, 0.014, (at.x - 0.77).abs());
    let edges = step(0.0, 0.1, at.x) * step(1.0, 0.97, at.x);
    let lightness = 0.42 + 0.5 * bands + 0.3 * grooves + 0.36 * clumps + 0.4 * ice;
    Shade::new(lightness, gaps * edges * step(-0.5, 0.15, bands + 0.4 * grooves))
}

pub fn all() -> Vec<Prop> {
    vec![
        Prop::shaded("land", uvec2(512, 512), land),
        Prop::shaded("craters", uvec2(512, 512), |at| Shade::solid(moon_dust(at))),
        Prop::shaded("tissue", uvec2(384, 384), tissue),
        Prop::shaded("comb", uvec2(384, 384), comb),
        Prop::shaded("rings", uvec2(512, 256), rings),
    ]
}
