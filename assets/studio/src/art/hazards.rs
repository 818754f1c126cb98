//! What hurts without shooting: asteroids, lancers and the posts of fences.

use std::f32::consts::TAU;

use tama_engine::Rng;
use tama_engine::gfx::Color;

use super::Drawing;
use super::invaders::eyes;
use super::svg::*;

const STONE: Color = Color::hex(0xb08468);
const MAGMA: Color = Color::hex(0xff5a2a);

fn towards(angle: f32, distance: f32) -> [f32; 2] {
    [distance * libm::cosf(angle), distance * libm::sinf(angle)]
}

fn crater([x, y]: [f32; 2], radius: f32) -> String {
    let floor = [(0.0, darker(STONE, 0.72)), (1.0, darker(STONE, 0.2))];
    flat(&circle(x + 0.3, y + 0.7, radius + 0.6), lighter(STONE, 0.35).faded(0.8))
        + &fade(&circle(x, y, radius), &floor)
}

/// A glowing crack from the rim inwards.
fn crack(angle: f32, rng: &mut Rng) -> String {
    let mut path = String::from("M");
    for distance in [33.0, 27.0, 22.0, 16.0, 11.0] {
        let [x, y] = towards(angle + rng.range(-4.0..4.0) / distance, distance);
        path += &format!("{x} {y} ");
    }
    line(&path, MAGMA.faded(0.3), 4.4)
        + &line(&path, darker(MAGMA, 0.6), 2.4)
        + &line(&path, MAGMA, 1.5)
        + &line(&path, GOLD, 0.6)
}

/// Bright, sharp and cracked with fire, as no scenery is.
fn asteroid(seed: u64) -> String {
    const CORNERS: usize = 15;
    let mut rng = Rng::new(seed);
    let mut rim = Vec::new();
    let mut plateau = Vec::new();
    for index in 0..CORNERS {
        let angle = (index as f32 + rng.range(-0.3..0.3)) * TAU / CORNERS as f32;
        rim.push(towards(angle, rng.range(28.8..31.4)));
        plateau.push(towards(angle + 0.15, rng.range(18.0..24.5)));
    }
    let mut surface = String::new();
    for index in 0..CORNERS {
        let next = (index + 1) % CORNERS;
        let [x, y] = rim[index];
        let light = (-0.4 * x - y) / 110.0 + rng.range(-0.12..0.12);
        let shade = if light > 0.0 { WHITE.faded(light) } else { INK.faded(-1.3 * light) };
        surface += &flat(&polygon([rim[index], rim[next], plateau[next], plateau[index]]), shade);
    }
    let turn = rng.range(0.0..TAU);
    for third in 0..3 {
        let angle = turn + third as f32 * TAU / 3.0;
        surface += &crater(towards(angle, rng.range(8.0..15.0)), 6.4 - 1.4 * third as f32);
        surface += &crater(towards(angle + 0.3, 23.0), rng.range(1.4..2.4));
        surface += &crack(angle + 1.1, &mut rng);
    }
    let outline = polygon(rim);
    dome(&outline, STONE) + &clipped(&outline, &surface)
}

fn lancer(swing: f32) -> String {
    let flame = fade(&hull(&[[0.0, -15.6 - swing], [2.6, -10.0]]), &[(0.0, ORANGE), (1.0, WHITE)]);
    let fin = plate(
        &polygon([[3.0, -9.0], [11.6, -15.0 + swing], [12.2, -5.0], [7.0, 4.0], [3.0, 1.0]]),
        PINK.mix(VIOLET, 0.35),
    ) + &line("M6.4 -4.6L10 -9.6", lighter(PINK, 0.6), 0.9);
    let spear = hull(&[[2.4, -1.0], [2.2, 4.0], [5.6, 3.4], [0.0, 16.4]]);
    let helm = hull(&[[2.6, -11.4], [5.4, -7.0], [4.6, 0.0], [0.0, 4.0]]);
    flame
        + &pair(&fin)
        + &plate(&spear, lighter(SILVER, 0.5))
        + &flat("M0 3V16.4L5.6 3.4 2.2 4z", INK.faded(0.25))
        + &glow(0.0, 13.0, 3.0 + 0.8 * swing, WHITE)
        + &plate(&helm, darker(PINK, 0.45))
        + &eyes(2.4, -3.6, 1.8, GOLD)
}

fn pylon(swing: f32) -> String {
    let electrode = plate(&hull(&[[1.4, -12.4], [3.0, -7.0]]), SILVER);
    let ring = circle(0.0, 0.0, 10.2);
    let stripes = around(8, 0.0, &flat("M-2.6 -11h3.8l1.2 5h-2.6z", INK.faded(0.85)));
    let spark = line("M0 -2l1.2 -1.6 -1.8 -0.8 1 -1.8", WHITE, 0.5);
    around(4, 0.0, &electrode)
        + &plate(&ring, GOLD)
        + &clipped(&ring, &stripes)
        + &plate(&circle(0.0, 0.0, 6.8), darker(GUNMETAL, 0.3))
        + &lamp(0.0, 0.0, 3.4 + 0.5 * swing, ROSE)
        + &around(3, 50.0 * swing, &spark)
}

pub fn all() -> Vec<Drawing> {
    vec![
        // Its frames are three different rocks.
        Drawing::animated("asteroid", 64.0, 64.0, [3, 8, 21].map(asteroid).into()),
        Drawing::swinging("lancer", 26.0, 34.0, lancer),
        Drawing::swinging("pylon", 26.0, 26.0, pylon),
    ]
}
