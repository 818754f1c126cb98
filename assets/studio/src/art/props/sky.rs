//! Gas, weather, and the bodies that go by in it.

use std::f32::consts::TAU;

use tama_engine::{Vec2, uvec2, vec2};

use super::ground::moon_dust;
use super::noise::*;
use super::{Prop, Shade};

/// The share of its picture that a planet fills. The rest is for its air.
const GLOBE: f32 = 0.92;

/// From -1 to 1.
fn centered(at: Vec2) -> Vec2 {
    at * 2.0 - 1.0
}

fn gas(at: Vec2) -> Shade {
    let swirl = swirled(at, 0.08, 1);
    let density = step(-0.6, 0.75, fractal(swirl, [3, 3], 7, 4));
    let dust = step(0.05, 0.4, fractal(swirl, [5, 5], 6, 14));
    Shade::solid(density * (1.0 - 0.6 * dust))
}

/// Wisps that are drawn out along the way of flight.
fn veil(at: Vec2) -> Shade {
    let swirl = swirled(at, 0.12, 7);
    let patches = step(-0.3, 0.4, fractal(at, [3, 2], 2, 6));
    let strands = step(-0.25, 0.5, fractal(swirl, [9, 2], 5, 17));
    Shade::new(strands, patches * strands)
}

/// Seen from above, with the shadows that they cast.
fn clouds(at: Vec2) -> Shade {
    let height = |at| {
        let swirl = swirled(at, 0.05, 3);
        fractal(swirl, [3, 3], 6, 9) + 0.3 * fractal(swirl, [14, 14], 3, 10).abs() - 0.08
    };
    let lit = 0.5 + 0.7 * height(at) + 1.7 * slope(at, 0.012, height);
    let cloud = Shade::new(lit.clamp(0.2, 1.0), step(-0.02, 0.2, height(at)));
    let shadow = Shade::new(0.0, 0.6 * step(-0.05, 0.25, height(at - vec2(0.025, 0.04))));
    cloud.over(shadow)
}

/// A ball that is lit from the upper left. `surface` is given a longitude and a latitude.
fn globe(at: Vec2, air: f32, surface: impl Fn(Vec2) -> f32) -> Shade {
    let point = centered(at) / GLOBE;
    let out = point.length();
    let sunward = point.dot(vec2(-0.75, -0.5));
    let daylight = step(-0.7, 0.9, sunward);
    let fade = step(1.0 / GLOBE, 0.96, out);
    let halo = Shade::new(1.0, air * daylight * (fade * fade));
    if out >= 1.0 {
        return halo;
    }
    let height = (1.0 - out * out).sqrt();
    let light = 0.07 + 0.93 * step(-0.25, 0.95, sunward + 0.42 * height);
    let on_map = point * libm::asinf(out) / out.max(1e-4);
    let limb = air * daylight * step(0.86, 1.0, out);
    let lightness = mix(surface(on_map) * light, 1.0, 0.7 * limb);
    Shade::new(lightness, step(1.0, 0.993, out)).over(halo)
}

fn moon(at: Vec2) -> Shade {
    globe(at, 0.3, |place| 1.35 * moon_dust(place * 0.36))
}

fn giant(at: Vec2) -> Shade {
    globe(at, 0.8, |place| {
        let tilted = Vec2::from_angle(0.35).rotate(place) * 0.3;
        let from_storm = (tilted - vec2(-0.1, 0.04)) * vec2(1.0, 1.7);
        let twist = Vec2::from_angle(5.0 * bell(from_storm.length(), 0.06));
        let stirred = tilted + (twist.rotate(from_storm) - from_storm) / vec2(1.0, 1.7);
        let latitude = stirred.y + 0.12 * stirred.x * stirred.x;
        let eddies = 0.02 * fractal(stirred, [12, 18], 4, 2);
        0.62 + 0.75 * fractal(vec2(0.1 * stirred.x, latitude + eddies), [2, 13], 4, 5)
    })
}

/// Its head is at the bottom.
fn comet(at: Vec2) -> Shade {
    let behind = 0.86 - at.y;
    let aside = at.x - 0.5;
    let width = 0.05 + 0.36 * behind.max(0.0).sqrt();
    let streamers = 0.75 + 0.9 * fractal(vec2(aside / width * 0.2, at.y), [14, 2], 4, 3);
    let tail = bell(aside, width) * step(-0.05, 0.04, behind) * step(1.3, -0.1, behind);
    let from_head = vec2(aside, behind * 2.4).length();
    let coma = 0.55 * bell(from_head, 0.16) + 0.5 * bell(from_head, 0.06);
    let light = (0.8 * tail * streamers + coma) * step(0.5, 0.25, aside.abs());
    Shade::new(light, (1.5 * light).min(1.0) * step(0.0, 0.3, at.y))
}

/// The sun's rays round the black disc that hides it.
fn corona(at: Vec2) -> Shade {
    const DISC: f32 = 0.42;
    let point = centered(at);
    let out = point.length();
    let around = vec2(libm::atan2f(point.y, point.x) / TAU, out * 0.3);
    let rays = fractal(around, [11, 2], 5, 4);
    let height = (out - DISC).max(0.0);
    let light = libm::expf(-height / (0.3 + 0.3 * rays).max(0.04)) * step(1.0, 0.6, out);
    let rim = 0.3 * bell(height, 0.02);
    let disc = Shade::new(0.12 * step(0.3, DISC, out), step(DISC, DISC - 0.006, out));
    disc.over(Shade::new(0.25 + 0.5 * light + rim, (1.2 * light).min(1.0)))
}

/// A cell that is dividing, and is clear but for its skin.
fn amoeba(at: Vec2) -> Shade {
    let point = centered(swirled(at, 0.05, 8));
    let lobes = [vec2(-0.24, -0.3), vec2(0.24, 0.3)];
    let field: f32 = lobes.iter().map(|lobe| bell(point.distance(*lobe), 0.42)).sum();
    let nuclei: f32 = lobes.iter().map(|lobe| bell(point.distance(*lobe * 1.15), 0.17)).sum();
    let skin = bell(field - 0.3, 0.06);
    let plasma = step(0.26, 0.32, field) * (0.3 + 0.3 * fractal(at, [12, 12], 3, 2));
    let opacity = (0.5 * skin + plasma + 0.3 * nuclei).min(1.0) * step(0.12, 0.2, field);
    Shade::new(0.4 + 0.5 * skin + 0.4 * nuclei, opacity)
}

/// It runs across, as the enemies' beams never do, and lights the cloud round it.
fn lightning(at: Vec2) -> Shade {
    let jags = |seed| fractal(vec2(at.x, 0.4), [4, 1], 6, seed);
    let trunk = 0.5 + 0.26 * jags(1);
    let mut bolt = bell(at.y - trunk, 0.005) + 0.35 * bell(at.y - trunk, 0.03);
    for (seed, fork, lean) in [(2, 0.3, 0.7), (3, 0.45, -0.8), (4, 0.62, 0.5)] {
        let along = (at.x - fork).max(0.0);
        let branch = trunk + along * (lean + 1.2 * jags(seed));
        bolt += 0.6 * bell(at.y - branch, 0.004) * step(0.0, 0.02, along) * step(0.35, 0.1, along);
    }
    let glare = step(1.0, 0.0, centered(at).length());
    let opacity = bolt * step(0.0, 0.35, glare) + 0.6 * glare;
    Shade::new(0.4 + 0.6 * bolt, opacity)
}

/// A star, or the streak of one when it is stretched.
fn spark(at: Vec2) -> Shade {
    let out = centered(at).length();
    if out < 1.0 { Shade::new(1.0, step(1.0, 0.1, out)) } else { Shade::CLEAR }
}

pub fn all() -> Vec<Prop> {
    vec![
        Prop::shaded("gas", uvec2(448, 448), gas),
        Prop::shaded("veil", uvec2(256, 256), veil),
        Prop::shaded("clouds", uvec2(384, 384), clouds),
        Prop::shaded("moon", uvec2(448, 448), moon),
        Prop::shaded("giant", uvec2(512, 512), giant),
        Prop::shaded("comet", uvec2(192, 448), comet),
        Prop::shaded("corona", uvec2(448, 448), corona),
        Prop::shaded("amoeba", uvec2(192, 192), amoeba),
        Prop::shaded("lightning", uvec2(384, 256), lightning),
        Prop::shaded("spark", uvec2(16, 16), spark),
    ]
}
