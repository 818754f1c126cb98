//! Motifs of arcs.

use std::f32::consts::PI;

use tama_engine::game::*;

use crate::endless::sketch::{Sketch, from_middle};
use crate::endless::tile::{Role, Tile, polar};

/// Arches inside each other, on piers, around a bell.
pub(super) fn arch(sketch: &mut Sketch) {
    let keystone = sketch.dice.choose(&[Role::Explosive, Role::Jewel]);
    let bell = sketch.dice.choose(&[Role::Bumper, Role::Jewel]);
    let span = sketch.room.x.min(sketch.room.y * sketch.dice.choose(&[1.2, 1.5, 1.75]));
    let brick = sketch.brick();
    let spring = Vec2::Y * (span - sketch.room.y);
    let courses = ((sketch.room.y - spring.y) / brick.x).round().max(1.0) as i32;
    let pier_stone = vec2(brick.y, (sketch.room.y - spring.y) / courses as f32);
    let pitch = brick.y + 2.0;
    let rings = (0.58 * span / pitch) as i32;
    for ring in 0..rings {
        let outer = span - ring as f32 * pitch;
        // An odd count has a keystone.
        let stones = (PI * outer / brick.x) as i32 / 2 * 2 + 1;
        let degrees = 180.0 / stones as f32;
        let role = Role::Armored.when(ring == rings - 1);
        for index in 0..stones {
            let stone = Tile::sector(outer - brick.y, outer, degrees).tone(ring);
            let stone = stone.role(keystone.when(index == stones / 2).or(role));
            sketch.add(stone.turned(degrees * from_middle(index, stones)).moved(spring));
        }
        for course in 0..courses {
            let at = spring + vec2(outer - brick.y / 2.0, (course as f32 + 0.5) * pier_stone.y);
            sketch.add_pair(Tile::rect(at, pier_stone).tone(ring).role(role));
        }
    }
    sketch.add(Tile::round(spring, 0.24 * span).role(bell));
}

/// Rays from a low sun, each with a bead at its tip.
pub(super) fn fan(sketch: &mut Sketch) {
    let spread = sketch.dice.choose(&[130.0_f32, 160.0, 180.0]);
    let has_short_rays = sketch.dice.toss();
    let sun_radius = 0.2 * sketch.radius();
    let length = sketch.room.x.min(2.0 * sketch.room.y - sun_radius);
    let sun = Vec2::Y * (length - sun_radius) / 2.0;
    let rays = (0.55 * spread.to_radians() * length / sketch.unit) as i32 / 4 * 4 + 1;
    let degrees = spread / rays as f32;
    let first_radius = 0.3 * length;
    let steps = ((length - first_radius) / sketch.unit).round().max(3.0) as i32;
    let step = (length - first_radius) / steps as f32;
    for ray in 0..rays {
        let tip = steps - 1 - i32::from(has_short_rays) * (ray % 2);
        for ring in 0..=tip {
            let inner = first_radius + ring as f32 * step;
            let tile = if ring == tip {
                let diameter = step.min(inner * degrees.to_radians()) - 2.0;
                Tile::round(polar(inner + step / 2.0, 0.0), diameter)
                    .role(Role::Jewel.when(ray % 2 == 0))
            } else {
                let is_eye = ring == tip - 1 && ray % 4 == 2;
                let role = Role::Explosive.when(is_eye).or(Role::Armored.when(ring == 0));
                Tile::sector(inner, inner + step - 1.0, 0.86 * degrees).role(role)
            };
            sketch.add(tile.tone(ring).turned(degrees * from_middle(ray, rays)).moved(sun));
        }
    }
    sketch.add(Tile::round(sun, 2.0 * sun_radius).role(Role::Explosive));
}

/// How far the veins of a wing reach, from the top down, as shares of the longest.
const WINGS: [[f32; 7]; 3] = [
    [0.85, 1.0, 0.9, 0.5, 0.7, 0.8, 0.6],
    [0.7, 1.0, 1.0, 0.75, 0.45, 0.7, 0.85],
    [0.9, 1.0, 0.75, 0.4, 0.75, 0.9, 0.7],
];

pub(super) fn butterfly(sketch: &mut Sketch) {
    const FIRST_VEIN_DEGREES: f32 = 40.0;
    const VEIN_DEGREES: f32 = 17.0;
    let wing = sketch.dice.choose(&WINGS);
    let span = sketch.room.x.min(1.3 * sketch.room.y);
    let root = 0.2 * span;
    let steps = (1.15 * (span - root) / sketch.unit).round().max(4.0);
    let step = (span - root) / steps;
    for (vein, share) in wing.into_iter().enumerate() {
        let cells = (share * steps).round() as i32;
        for ring in 0..cells {
            let inner = root + ring as f32 * step;
            let spot = if vein == 1 { Role::Explosive } else { Role::Jewel };
            let is_spot = ring == cells - 2 && (vein == 1 || vein == 5);
            let role = spot.when(is_spot).or(Role::Armored.when(ring == 0));
            let cell =
                Tile::sector(inner, inner + step, VEIN_DEGREES).tone(cells - ring).role(role);
            sketch.add_pair(cell.turned(FIRST_VEIN_DEGREES + VEIN_DEGREES * vein as f32));
        }
    }
    let bead = 0.16 * span;
    for index in -2..=2 {
        let role = Role::Explosive.when(index == 0).or(Role::Jewel);
        sketch.add(Tile::round(Vec2::Y * index as f32 * bead, bead).tone(1).role(role));
    }
    let feeler = Tile::rect(Vec2::NEG_Y * 0.58 * span, vec2(9.0, 0.26 * span));
    sketch.add_pair(feeler.turned(12.0).role(Role::Jewel).tone(1));
}

/// Strings of beads that hang in swags.
pub(super) fn garlands(sketch: &mut Sketch) {
    let swags = sketch.dice.between(1, 3);
    let pendant = sketch.dice.choose(&[Role::Explosive, Role::Jewel]);
    let bead = (0.85 * sketch.unit).round();
    let most_beads = (2.0 * sketch.room.x / bead) as i32 - 1;
    let swags = swags.min(most_beads / 6).max(1);
    let per_swag = most_beads / swags / 2 * 2;
    let sag = (0.22 * bead * per_swag as f32).min(sketch.room.y);
    let pitch = 1.45 * bead;
    let strings = 1 + ((2.0 * sketch.room.y - sag - bead) / pitch) as i32;
    let count = swags * per_swag + 1;
    for string in 0..strings {
        for index in 0..count {
            let place = index % per_swag;
            let from_lowest = 2.0 * place as f32 / per_swag as f32 - 1.0;
            let drop = sag * (0.5 - from_lowest * from_lowest);
            let at = vec2(from_middle(index, count) * bead, from_middle(string, strings) * pitch);
            let role = pendant.when(2 * place == per_swag && string % 2 == 1);
            let role = role.or(Role::Armored.when(place == 0));
            sketch.add(Tile::round(at + Vec2::Y * drop, bead).tone(string).role(role));
        }
    }
}
