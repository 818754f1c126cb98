//! Motifs of upright blocks.

use tama_engine::game::*;

use crate::endless::sketch::{Sketch, cells, from_middle, zigzag};
use crate::endless::tile::{Role, Tile};

/// Diamonds inside each other, in staggered rows.
pub(super) fn diamond(sketch: &mut Sketch) {
    let heart = sketch.dice.choose(&[Role::Explosive, Role::Jewel]);
    let armored_ring = sketch.dice.between(1, 2);
    let is_cut = sketch.dice.toss();
    let brick = sketch.brick();
    let most_across = (2.0 * sketch.room.x / brick.x) as i32;
    let last_row = sketch.last_cell(brick).y;
    // A cut stone is widest above its middle.
    let widest_row = if is_cut { -last_row / 2 } else { 0 };
    let slope = if most_across > 2 * (last_row - widest_row) { 2 } else { 1 };
    let widest = most_across.min(slope * (last_row - widest_row) + 2);
    for row in -last_row..=last_row {
        let count = widest - slope * (row - widest_row).abs();
        for index in 0..count {
            let from_end = index.min(count - 1 - index);
            let ring = from_end.min(row + last_row);
            let is_heart = from_end >= (widest - 1) / 2 - slope / 2;
            let role = heart.when(is_heart).or(Role::Armored.when(ring == armored_ring));
            let at = vec2(from_middle(index, count), row as f32) * brick;
            sketch.add(Tile::rect(at, brick).tone(ring).role(role));
        }
    }
}

/// Roofed towers and a wall with battlements. The door, between posts of steel, leads to the powder.
pub(super) fn fortress(sketch: &mut Sketch) {
    let has_high_keep = sketch.dice.toss();
    let roof = sketch.dice.choose(&[Role::Jewel, Role::Plain]);
    let stone = (vec2(1.0, 0.8) * sketch.unit).min(sketch.room / 4.6).floor();
    let last = sketch.last_cell(stone).min(ivec2(9, 6));
    let keep_top = if has_high_keep { 2 - last.y } else { 3 - last.y };
    let tower_top = if has_high_keep { 4 - last.y } else { 2 - last.y };
    let wall_top = (last.y - 2).min(2);
    let tower_width = if last.x >= 6 { 2 } else { 1 };
    let lintel = last.y - 2;
    for cell in cells(last) {
        let across = cell.x.abs();
        let is_tower = across > last.x - tower_width;
        let top = match across {
            0 | 1 => keep_top,
            _ if is_tower => tower_top,
            _ => wall_top - across % 2,
        };
        let role = match (across, cell.y) {
            (_, row) if row < top => continue,
            (0, row) if row > lintel => continue,
            (0, row) if row >= lintel - 1 => Role::Explosive,
            (1, row) if row == last.y => Role::Steel,
            (0, row) if row == top + 1 => Role::Jewel,
            (_, row) => Role::Armored.when(row == top),
        };
        sketch.add(Tile::rect(cell.as_vec2() * stone, stone).tone(-cell.y).role(role));
    }
    let roof_over = |column: f32, top: i32, columns: i32| {
        let at = vec2(column, top as f32 - 1.5) * stone;
        Tile::triangle(at, vec2(columns as f32, 2.0) * stone).tone(last.y).role(roof)
    };
    sketch.add(roof_over(0.0, keep_top, 3));
    let tower_middle = last.x as f32 + from_middle(0, tower_width);
    sketch.add_pair(roof_over(tower_middle, tower_top, tower_width));
}

/// A line of explosives that winds through a ribbon of blocks.
pub(super) fn fuse(sketch: &mut Sketch) {
    let direction = sketch.dice.choose(&[-1, 1]);
    let swing = sketch.dice.between(2, 4);
    let cell_size = (vec2(1.1, 0.7) * sketch.unit).min(sketch.room / 4.6).floor();
    let last = sketch.last_cell(cell_size);
    let thickness = last.y - (swing + 1) / 2;
    for cell in cells(last) {
        let fuse_row = direction * (zigzag(cell.x, swing) - swing / 2);
        let distance = (cell.y - fuse_row).abs();
        // Its ends are pointed.
        if distance <= thickness.min(last.x - cell.x.abs() + 1) {
            let role = Role::Explosive.when(distance == 0).or(Role::Armored.when(distance == 1));
            sketch.add(Tile::rect(cell.as_vec2() * cell_size, cell_size).tone(distance).role(role));
        }
    }
}

// The left half of a creature, up to its middle column: `o` is an eye, `=` armour and `*` explosive.
const HEADS: [[&str; 3]; 6] = [
    ["..#...", "...#..", "..####"],
    ["#.....", "##..##", ".#####"],
    ["....##", "..####", ".#####"],
    [".#.#.#", ".#####", ".====="],
    [".##...", ".###..", "..####"],
    [".....o", ".....#", "..####"],
];
const FACES: [[&str; 3]; 5] = [
    [".#oo##", "##o.##", "######"],
    [".##o##", "######", "#.#==="],
    ["##..oo", "###.oo", ".#####"],
    ["#.#o.#", "######", "..#*=*"],
    [".#o.##", ".#..#*", "######"],
];
const LEGS: [[&str; 3]; 6] = [
    ["#.####", "#.#...", "...##."],
    ["..##.#", ".#..#.", "#..#.."],
    [".#####", ".#.#.#", ".#.#.#"],
    ["...###", "..#.#.", ".==..."],
    [".##...", ".#####", "..#..#"],
    ["..#=.=", "..#...", "###..."],
];

pub(super) fn creature(sketch: &mut Sketch) {
    let parts = [sketch.dice.choose(&HEADS), sketch.dice.choose(&FACES), sketch.dice.choose(&LEGS)];
    let rows = parts.as_flattened();
    let last = ivec2(rows[0].len() as i32 - 1, rows.len() as i32 / 2);
    let largest = sketch.room / (last.as_vec2() + 0.5);
    let pixel = largest.min(vec2(largest.y, largest.x) * 1.25).floor();
    for cell in cells(last) {
        let row = rows[(cell.y + last.y) as usize].as_bytes();
        let role = match row[(last.x - cell.x.abs()) as usize] {
            b'#' => Role::Plain,
            b'=' => Role::Armored,
            b'o' => Role::Jewel,
            b'*' => Role::Explosive,
            _ => continue,
        };
        sketch.add(Tile::rect(cell.as_vec2() * pixel, pixel).tone(cell.y).role(role));
    }
}

/// Pointed columns, whose heights rise and fall.
pub(super) fn pipes(sketch: &mut Sketch) {
    let period = sketch.dice.between(2, 5);
    let is_shaded_across = sketch.dice.toss();
    let size = (vec2(0.8, 0.95) * sketch.unit).round();
    let pitch = size + Vec2::X * sketch.dice.choose(&[3.0, 9.0]);
    let last = sketch.last_cell(pitch).min(ivec2(9, 9));
    for cell in cells(last) {
        let dip = zigzag(cell.x, period);
        let tip = last.y - dip * (last.y - 1) / period.max(last.y - 1);
        let height = cell.y.abs();
        let at = cell.as_vec2() * pitch;
        let tone = if is_shaded_across { cell.x.abs() } else { tip - height };
        if height == tip {
            let pointing = vec2(1.0, -cell.y.signum() as f32);
            sketch.add(Tile::triangle(at, size * pointing).tone(tone));
        } else if height < tip {
            let spine = Role::Explosive.when(dip == 0).or(Role::Armored);
            sketch.add(Tile::rect(at, size).tone(tone).role(spine.when(height == 0)));
        }
    }
}
