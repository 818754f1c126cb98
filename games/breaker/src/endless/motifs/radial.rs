//! Motifs that repeat around a centre.

use std::f32::consts::{PI, TAU};

use tama_engine::game::*;

use crate::endless::sketch::Sketch;
use crate::endless::tile::{Role, Tile, polar};

/// Rings of slanted blocks, or of those and beads by turns.
pub(super) fn rings(sketch: &mut Sketch) {
    let has_beads = sketch.dice.toss();
    let hub = sketch.dice.choose(&[Role::Explosive, Role::Bumper, Role::Jewel]);
    let brick = sketch.brick() * 0.9;
    let pitch = brick.y + 5.0;
    let mut radius = sketch.radius() - pitch / 2.0;
    let mut ring = 0;
    while radius > 1.6 * pitch {
        let is_beads = has_beads && ring % 2 == 1;
        let length = if is_beads { 1.2 * brick.y } else { brick.x };
        let quarter = (TAU * (radius - brick.y / 2.0) / length / 4.0).round().max(2.0) as i32;
        let count = 4 * quarter;
        // Neighbours meet at their inner corners.
        let fitted = 2.0 * (radius - brick.y / 2.0) * libm::tanf(PI / count as f32);
        for index in 0..count {
            let at = Vec2::NEG_Y * radius;
            let tile = if is_beads {
                Tile::round(at, brick.y.min(fitted))
            } else {
                Tile::rect(at, vec2(fitted, brick.y))
            };
            let is_cardinal = index % quarter == 0;
            let role = match ring {
                0 => Role::Jewel.when(is_cardinal),
                1 => Role::Explosive.when(is_cardinal),
                _ => Role::Armored.when(ring == 2),
            };
            sketch.add(tile.turned(360.0 * index as f32 / count as f32).tone(ring).role(role));
        }
        radius -= pitch;
        ring += 1;
    }
    sketch.add(Tile::round(Vec2::ZERO, 1.5 * pitch).tone(ring).role(hub));
}

/// Rings of rhombic petals, each in the notches of the one before.
pub(super) fn rosette(sketch: &mut Sketch) {
    let is_open = sketch.dice.toss();
    let heart = sketch.dice.choose(&[Role::Jewel, Role::Armored]);
    let petals = 2 * (1.45 * sketch.radius() / sketch.unit).round().max(4.0) as i32;
    let step = 180.0 / petals as f32;
    // The rings beyond these would be slivers.
    let rings = petals * 3 / 8;
    let sine = |ring: i32| libm::sinf((ring as f32 * step).to_radians());
    let scale = sketch.radius() / sine(rings + 1);
    for ring in 1..=rings {
        let [inner, middle, outer] = [ring - 1, ring, ring + 1].map(|it| scale * sine(it));
        if ring == 1 && is_open {
            sketch.add(Tile::round(Vec2::ZERO, 2.0 * middle - 2.0).tone(1).role(Role::Explosive));
            continue;
        }
        let corners = [(inner, 0.0), (middle, -step), (outer, 0.0), (middle, step)];
        let petal = Tile::polygon(Vec2::ZERO, corners.map(|(radius, angle)| polar(radius, angle)));
        let role = heart.when(ring == 1).or(Role::Armored.when(ring == rings - 1));
        sketch.add_around(&petal.turned(ring as f32 * step).tone(ring).role(role), petals);
    }
}

/// Each point is a rhombus of rhombi.
pub(super) fn star(sketch: &mut Sketch) {
    let points = sketch.dice.choose(&[5, 6, 8]);
    let heart = sketch.dice.choose(&[Role::Jewel, Role::Explosive]);
    let across = (0.7 * sketch.radius() / sketch.unit).round().max(2.0) as i32;
    let half_angle = 180.0 / points as f32;
    let side = sketch.radius() / (2.0 * across as f32 * libm::cosf(half_angle.to_radians()));
    let left = polar(side, -half_angle);
    let right = polar(side, half_angle);
    let size = vec2(right.x - left.x, -2.0 * right.y);
    for leftwards in 0..across {
        for rightwards in 0..across {
            let at = left * (leftwards as f32 + 0.5) + right * (rightwards as f32 + 0.5);
            let ring = leftwards + rightwards;
            let role = heart.when(ring == 0).or(Role::Armored.when(ring == across - 1));
            sketch.add_around(&Tile::rhombus(at, size).tone(ring).role(role), points);
        }
    }
    let diameter = 0.17 * sketch.radius();
    let bead = Tile::round(polar(sketch.radius() - diameter, half_angle), diameter);
    sketch.add_around(&bead.role(Role::Jewel), points);
}
