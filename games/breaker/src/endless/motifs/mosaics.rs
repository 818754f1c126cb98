//! Motifs of polygons and slanted blocks that tile the plane.

use tama_engine::game::*;

use crate::endless::sketch::{Sketch, cells, from_middle, zigzag};
use crate::endless::tile::{Role, Tile};

/// That of an equilateral triangle, for a side of 1.
const TRIANGLE_HEIGHT: f32 = 0.866;

pub(super) fn chevrons(sketch: &mut Sketch) {
    let legs = sketch.dice.between(1, 3);
    let direction = sketch.dice.sign();
    let spacing = sketch.dice.choose(&[1.25, 1.7]);
    let size = vec2(1.25, 0.75) * sketch.unit;
    let most_columns = (sketch.room.x / size.x) as i32;
    let leg = (most_columns / legs).max(2);
    let columns = most_columns / leg * leg;
    let rise = (0.6 * size.x).min(0.9 * sketch.room.y / leg as f32);
    let free_height = 2.0 * sketch.room.y - rise * leg as f32 - size.y;
    let rows = 1 + (free_height / (size.y * spacing)) as i32;
    let height_at = |edge| direction * rise * from_middle(zigzag(edge, leg), leg + 1);
    for row in 0..rows {
        for column in 0..columns {
            let left = vec2(column as f32 * size.x, height_at(column));
            let right = vec2(left.x + size.x, height_at(column + 1));
            let along = (right - left) / 2.0;
            let down = Vec2::Y * size.y / 2.0;
            let at = left + along + Vec2::Y * from_middle(row, rows) * size.y * spacing;
            let corners = [-along - down, along - down, along + down, -along + down];
            let spine = Role::Explosive.when(column == 0).or(Role::Armored);
            sketch.add_pair(Tile::polygon(at, corners).tone(row).role(spine.when(row == rows / 2)));
        }
    }
}

pub(super) fn honeycomb(sketch: &mut Sketch) {
    #[derive(Clone, Copy, PartialEq)]
    enum Pattern {
        Lace,
        Flowers,
        Moat,
    }
    let pattern = sketch.dice.choose(&[Pattern::Lace, Pattern::Flowers, Pattern::Moat]);
    let longest_stretch = sketch.dice.choose(&[2, 4, 8]);
    let radius = 0.6 * sketch.unit;
    // Columns are half a cell apart, and each row has every other one.
    let pitch = vec2(TRIANGLE_HEIGHT, 1.5) * radius;
    let most = ((sketch.room - radius) / pitch).as_ivec2();
    let rings = most.y.min(most.x / 2);
    let stretch = (most.x / 2 * 2 - 2 * rings).min(longest_stretch);
    for cell in cells(most).filter(|cell| (cell.x + cell.y) % 2 == 0) {
        let ring = cell.y.abs() + (cell.x.abs() - stretch - cell.y.abs()).max(0) / 2;
        let is_eye = cell.x % 3 == 0;
        let role = match pattern {
            _ if ring > rings => continue,
            Pattern::Lace if is_eye => continue,
            Pattern::Moat if ring == rings - 1 && cell.y != 0 => continue,
            Pattern::Flowers if is_eye && ring < rings => {
                Role::Explosive.when(ring == 0).or(Role::Jewel)
            }
            Pattern::Moat if cell == IVec2::ZERO => Role::Explosive,
            _ => Role::Armored.when(ring == 0),
        };
        sketch.add(Tile::hexagon(cell.as_vec2() * pitch, radius - 0.5).tone(ring).role(role));
    }
}

/// A mountain, or one that hangs, with a lesser one to each side if there is room.
pub(super) fn triangles(sketch: &mut Sketch) {
    let direction = sketch.dice.sign();
    let is_hollow = sketch.dice.toss();
    let size = vec2(1.0, TRIANGLE_HEIGHT) * 1.45 * sketch.unit;
    let last_column = (2.0 * sketch.room.x / size.x) as i32 - 1;
    let rows = ((2.0 * sketch.room.y / size.y) as i32).min(last_column + 1);
    let side_rows = (rows - 2).min((last_column - rows) / 2 + 2);
    // The lesser peak must be on a triangle that points the same way as the main one.
    let side_column = last_column - (last_column + rows - 1) % 2 - (side_rows - 1);
    for row in 0..rows {
        for column in -last_column..=last_column {
            let across = column.abs();
            let main_depth = row - across;
            let side_depth = row - (rows - side_rows) - (across - side_column).abs();
            let is_in_main = main_depth >= 0;
            let is_cave = is_hollow && row >= (rows + 1) / 2 && across < rows - row;
            if is_cave || !(is_in_main || (side_rows >= 2 && side_depth >= 0)) {
                continue;
            }
            let is_upright = main_depth % 2 == 0;
            let pointing = if is_upright { direction } else { -direction };
            let at = vec2(column as f32 / 2.0, direction * from_middle(row, rows)) * size;
            let tone = if is_in_main { row } else { side_depth / 2 };
            let role = match (across, row) {
                (0, 0) => Role::Jewel,
                (0, 2) => Role::Explosive,
                _ => Role::Armored.when(main_depth == 1),
            };
            let tile = Tile::triangle(at, size * vec2(1.0, pointing));
            sketch.add(tile.tone(tone + 2 * i32::from(is_upright)).role(role));
        }
    }
}

/// A chain of large diamonds, each of small ones.
pub(super) fn argyle(sketch: &mut Sketch) {
    let heart = sketch.dice.choose(&[Role::Explosive, Role::Jewel]);
    let pitch = sketch.dice.choose(&[vec2(0.6, 0.8), vec2(0.7, 0.7)]) * sketch.unit;
    let overlap = sketch.dice.between(0, 1);
    let most = (sketch.room / pitch).as_ivec2() - 1;
    let size = most.min_element() / 2 * 2;
    let side_size = (size - 2).max(2);
    let side_column = (most.x / 2 * 2 - side_size).min(size + side_size - 2 * overlap);
    for cell in cells(most).filter(|cell| (cell.x + cell.y) % 2 == 0) {
        let from_main = cell.x.abs() + cell.y.abs();
        let from_side = (cell.x.abs() - side_column).abs() + cell.y.abs();
        let distance = if from_main <= size {
            from_main
        } else if from_side <= side_size && side_column > size {
            from_side
        } else {
            continue;
        };
        let role = heart.when(distance == 0).or(Role::Armored.when(distance == 2));
        let tile = Tile::rhombus(cell.as_vec2() * pitch, 2.0 * pitch - 1.0);
        sketch.add(tile.tone(distance).role(role));
    }
}

/// Slanted stripes in an oval, with lanes between them.
pub(super) fn cascade(sketch: &mut Sketch) {
    let slant = sketch.dice.sign() * sketch.dice.choose(&[25.0, 35.0, 50.0]);
    let lane = sketch.dice.choose(&[0.8, 1.2]);
    let brick = sketch.brick();
    let oval = sketch.room - brick.length() / 2.0;
    let most = (oval.max_element() / brick).as_ivec2();
    for cell in cells(most) {
        // A stripe is three rows, and the middle ones are counted from 0.
        let stripe = (cell.y + 1).div_euclid(3);
        let is_spine = cell.y % 3 == 0;
        let at = vec2(cell.x as f32, cell.y as f32 + lane * stripe as f32) * brick;
        let tile = Tile::rect(at, brick).turned(slant);
        if (tile.at / oval).length() <= 1.0 {
            let spine = Role::Explosive.when(cell.x == 0).or(Role::Armored);
            sketch.add(tile.tone(cell.y.abs()).role(spine.when(is_spine)));
        }
    }
}
