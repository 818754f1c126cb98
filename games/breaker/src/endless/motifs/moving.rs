//! Motifs that turn or glide.

use std::f32::consts::TAU;

use tama_engine::game::*;

use crate::endless::sketch::{Sketch, cells};
use crate::endless::tile::{Role, Tile, polar};

const WHEEL_DEGREES_PER_SECOND: f32 = 16.0;
const PINWHEEL_DEGREES_PER_SECOND: f32 = 22.0;

/// Rings with gaps, which turn against each other.
pub(super) fn wheel(sketch: &mut Sketch) {
    let spokes = sketch.dice.between(3, 5);
    let hub = sketch.dice.choose(&[Role::Bumper, Role::Explosive, Role::Steel]);
    let mut spin = sketch.dice.sign() * WHEEL_DEGREES_PER_SECOND;
    let brick = sketch.brick();
    let mut outer = sketch.radius();
    let mut ring = 0;
    while outer > 2.2 * brick.y {
        let per_spoke = (TAU * outer / (0.85 * brick.x) / spokes as f32).round().max(2.0) as i32;
        let degrees = 360.0 / (spokes * per_spoke) as f32;
        // The first of each stretch is the gap.
        for index in 1..per_spoke {
            let is_middle = (2 * index - per_spoke).abs() <= 1;
            let role = if ring == 0 { Role::Jewel } else { Role::Armored };
            let stone = Tile::sector(outer - brick.y, outer, degrees).spinning(spin).tone(ring);
            let angle = degrees * index as f32 + 180.0 * (ring % 2) as f32;
            sketch.add_around(&stone.role(role.when(is_middle)).turned(angle), spokes);
        }
        outer -= brick.y + 3.0;
        spin *= -1.2;
        ring += 1;
    }
    sketch.add(Tile::round(Vec2::ZERO, (1.4 * outer).min(40.0)).role(hub));
}

/// Spiral arms that turn as one.
pub(super) fn pinwheel(sketch: &mut Sketch) {
    let arms = sketch.dice.choose(&[4, 6]);
    let direction = sketch.dice.sign();
    let twist = direction * sketch.dice.choose(&[55.0, 80.0]);
    let root = 0.24 * sketch.radius();
    let steps = (1.15 * (sketch.radius() - root) / sketch.unit).round().max(3.0) as i32;
    let arm_degrees = 0.68 * 360.0 / arms as f32;
    let lanes = (0.65 * sketch.radius() * arm_degrees.to_radians() / sketch.unit).round() as i32;
    let lanes = lanes.max(1);
    let length = sketch.radius() - root;
    let corner = |step: i32, lane: i32| {
        let share = step as f32 / steps as f32;
        polar(root + length * share, twist * share + arm_degrees * lane as f32 / lanes as f32)
    };
    for step in 0..steps {
        for lane in 0..lanes {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
            let corners = corners.map(|(out, across)| corner(step + out, lane + across));
            let is_charge = step == steps / 2 && lane == 0 && arms == 4;
            let role = Role::Explosive.when(is_charge).or(Role::Armored.when(step == 0));
            let tile = Tile::polygon(Vec2::ZERO, corners).role(role);
            let tile =
                tile.tone(2 * step + lane).spinning(-direction * PINWHEEL_DEGREES_PER_SECOND);
            sketch.add_around(&tile, arms);
        }
    }
    sketch.add(Tile::round(Vec2::ZERO, 1.4 * root).role(Role::Explosive));
}

/// Pointed rows that glide past each other.
pub(super) fn shuttles(sketch: &mut Sketch) {
    let is_waisted = sketch.dice.toss();
    let heart = sketch.dice.choose(&[Role::Explosive, Role::Jewel]);
    let brick = sketch.brick();
    let pitch = brick + Vec2::Y * sketch.dice.choose(&[6.0, 12.0]);
    let most = sketch.last_cell(pitch);
    let longest = (most.x - 1).max(2);
    // A smooth path swings a little past its points.
    let glide = 0.8 * (sketch.room.x - (longest as f32 + 0.5) * brick.x).max(0.0);
    for cell in cells(ivec2(longest, most.y)) {
        let shortening = if is_waisted { most.y - cell.y.abs() } else { cell.y.abs() };
        let tip = (longest - shortening).max(2);
        let at = cell.as_vec2() * pitch;
        let tile = if cell.x.abs() < tip {
            let middle = heart.when(cell.y % 2 == 0).or(Role::Armored);
            Tile::rect(at, brick).role(middle.when(cell.x == 0))
        } else if cell.x.abs() == tip {
            Tile::triangle(at, vec2(brick.y, brick.x) - 1.0).slanted(90.0 * cell.x.signum() as f32)
        } else {
            continue;
        };
        let direction = if cell.y % 2 == 0 { 1.0 } else { -1.0 };
        sketch.add(tile.tone(cell.y).gliding(direction * glide));
    }
}
