//! Skies, and what shines in them. A sun or a moon is large and dim, or thin, so that it is never
//! taken for a ball.

use tama_engine::Rng;

use super::*;
use crate::art::backdrops::{blurred, clouds, everywhere};

/// Four colours, from the top down to the horizon.
pub fn sky(horizon: f32, colors: [u32; 4]) -> String {
    let end = (horizon - TOP) / HEIGHT;
    let [top, high, low, lowest] = colors.map(Color::hex);
    fade(&everywhere(), &[(0.0, top), (0.45 * end, high), (0.78 * end, low), (end, lowest)])
}

/// An oval of light.
pub fn haze(x: f32, y: f32, [rx, ry]: [f32; 2], color: Color) -> String {
    let stops = [
        (0.0, color),
        (0.3, color.faded(0.55)),
        (0.65, color.faded(0.15)),
        (1.0, color.faded(0.0)),
    ];
    radial(&oval(x, y, rx, ry), &stops)
}

/// They fade out towards the height `lowest`.
pub fn stars(count: u32, lowest: f32, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut stars = String::new();
    for _ in 0..count {
        let x = rng.range(LEFT..RIGHT);
        let y = rng.range(TOP..lowest);
        let clearness = ((lowest - y) / 160.0).min(1.0);
        let color = translucent(0xdde6ff, rng.range(0.1..0.5) * clearness);
        stars += &flat(&circle(x, y, rng.range(0.5..1.0)), color);
    }
    stars
}

fn fading_band(top: f32, bottom: f32) -> String {
    let clear = WHITE.faded(0.0);
    fade(&band(top, bottom), &[(0.0, clear), (0.35, WHITE), (0.65, WHITE), (1.0, clear)])
}

/// Long, flat clouds between two heights, which are lit from below.
pub fn streaks([top, bottom]: [f32; 2], body: Color, light: Color, seed: u32) -> String {
    let layer = |color| clouds(&band(top, bottom), color, [0.0028, 0.024], 0.5, seed);
    let lit = moved(0.0, 5.0, &layer(light)) + &layer(body);
    masked(&fading_band(top, bottom), &lit)
}

/// Heaped clouds between two heights.
pub fn billows([top, bottom]: [f32; 2], body: Color, light: Color, seed: u32) -> String {
    let layer = |color| clouds(&band(top, bottom), color, [0.005, 0.011], 0.42, seed);
    let lit = moved(0.0, 9.0, &layer(light)) + &layer(body);
    masked(&fading_band(top, bottom), &lit)
}

/// A level bank of fog.
pub fn mist(y: f32, thickness: f32, color: Color) -> String {
    let stops = [(0.0, color.faded(0.0)), (0.6, color), (1.0, color.faded(0.0))];
    fade(&rect(0.0, y, WIDTH, thickness, 0.0), &stops)
}

pub fn milky_way(degrees: f32, color: Color, seed: u32) -> String {
    let length = rect(0.0, 0.0, 1400.0, 300.0, 0.0);
    let mut river = haze(0.0, 0.0, [760.0, 130.0], color.faded(0.6));
    let glowing = clouds(&length, color, [0.012, 0.018], 0.36, seed);
    river += &masked(&haze(0.0, 0.0, [900.0, 130.0], WHITE), &glowing);
    let dust = clouds(&length, INK, [0.009, 0.024], 0.38, seed + 1);
    river += &masked(&haze(0.0, 8.0, [900.0, 44.0], WHITE), &dust);
    let mut rng = Rng::new(seed.into());
    for _ in 0..420 {
        let speck = circle(rng.range(-620.0..620.0), rng.scatter(44.0), 0.7);
        river += &flat(&speck, WHITE.faded(rng.range(0.1..0.4)));
    }
    transformed(&format!("translate(0 -50) rotate({degrees})"), &river)
}

pub fn sun(x: f32, y: f32, radius: f32, top: u32, foot: u32) -> String {
    haze(x, y, [radius * 4.5, radius * 2.8], translucent(foot, 0.5))
        + &blurred(1.6, &shaded(&circle(x, y, radius), top, foot))
}

pub fn moon(x: f32, y: f32, radius: f32, rgb: u32) -> String {
    let disc = circle(x, y, radius);
    let color = Color::hex(rgb);
    let seas = clouds(&disc, darker(color, 0.5).faded(0.6), [2.2 / radius; 2], 0.42, 6);
    let face = fade(&disc, &[(0.0, color), (1.0, darker(color, 0.3))]) + &seas;
    haze(x, y, [radius * 2.8; 2], color.faded(0.55)) + &blurred(1.0, &face)
}

pub fn crescent(x: f32, y: f32, radius: f32, color: Color) -> String {
    let inner = radius * 0.62;
    let sickle = format!(
        "M0 {}a{radius} {radius} 0 0 1 0 {}a{inner} {radius} 0 0 0 0 {}z",
        -radius,
        2.0 * radius,
        -2.0 * radius
    );
    haze(x, y, [radius * 4.0; 2], color.faded(0.22))
        + &transformed(&format!("translate({x} {y}) rotate(32)"), &flat(&sickle, color))
}

/// Shafts of light all round a point.
pub fn shafts(x: f32, y: f32, count: u32, color: Color, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut fan = String::new();
    for _ in 0..count {
        let spread = rng.range(8.0..46.0);
        let shaft = polygon([[0.0, 0.0], [-spread, -700.0], [spread, -700.0]]);
        let shaft = flat(&shaft, color.faded(rng.range(0.3..1.0)));
        fan += &around(1, rng.range(0.0..360.0), &shaft);
    }
    masked(&haze(x, y, [760.0; 2], WHITE), &blurred(4.0, &moved(x, y, &fan)))
}

/// An aurora: a folded band of upright rays, of one colour at its hem and another above.
pub fn curtain(level: f32, slope: f32, [hem, crown]: [Color; 2], seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let phase = seed as f32;
    let mut rays = String::new();
    for index in 0..420 {
        let along = index as f32 * 3.0 - 630.0;
        // Rays crowd together in the folds, and each is dimmer there so that no fold glares.
        let spacing = 1.0 + 74.0 / 62.0 * libm::cosf(along / 62.0 + phase);
        let x = along + 74.0 * libm::sinf(along / 62.0 + phase);
        let swell = 40.0 * libm::sinf(along / 170.0 + phase);
        let foot = level + slope * along + swell + 20.0 * libm::cosf(along / 62.0 + phase);
        let height = rng.range(120.0..250.0);
        let opacity = rng.range(0.06..0.17) * (0.1 + 0.75 * spacing.abs());
        let stops = [
            (0.0, crown.faded(0.0)),
            (0.5, crown.faded(opacity * 0.5)),
            (0.92, hem.faded(opacity)),
            (1.0, hem.faded(0.0)),
        ];
        rays += &fade(&rect(x, foot - height / 2.0, 7.0, height, 0.0), &stops);
    }
    blurred(2.4, &rays)
}

/// The arcs that stars leave round the pole in a long exposure.
pub fn star_trails(x: f32, y: f32, seed: u64) -> String {
    const SWEEP_RADIANS: f32 = 0.42;
    let mut rng = Rng::new(seed);
    let mut trails = String::new();
    for _ in 0..210 {
        let radius = rng.range(24.0..700.0);
        let end_x = radius * libm::cosf(SWEEP_RADIANS);
        let end_y = radius * libm::sinf(SWEEP_RADIANS);
        let arc = format!("M{radius} 0A{radius} {radius} 0 0 1 {end_x} {end_y}");
        let color = CYAN.mix(PINK, rng.range(0.0..1.0)).faded(rng.range(0.05..0.2));
        trails += &around(1, rng.range(0.0..360.0), &line(&arc, lighter(color, 0.1), 1.2));
    }
    blurred(0.8, &moved(x, y, &trails))
}
