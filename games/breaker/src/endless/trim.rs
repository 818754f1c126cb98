//! What stands around a motif: flanks beside it, a band over it, and guards under it.

use tama_engine::game::*;

use super::sketch::{Drawing, Sketch, cells, from_middle, zigzag};
use super::tile::{Role, Tile, polar};

/// These fill a high, narrow room, and are their own mirror images.
pub(super) const FLANKS: &[Drawing] = &[pillar, lozenges, fern, windmills, hexagons, baubles];
/// These fill a low, wide one.
pub(super) const BANDS: &[Drawing] = &[bunting, beads, dentils];
/// These cannot be broken.
pub(super) const GUARDS: &[Drawing] = &[bumpers, propellers, sliders];

const WINDMILL_DEGREES_PER_SECOND: f32 = 35.0;
const PROPELLER_DEGREES_PER_SECOND: f32 = 50.0;

fn pillar(sketch: &mut Sketch) {
    let brick = sketch.brick().min(Vec2::splat(sketch.room.x * 1.4));
    let last = sketch.last_cell(brick);
    let is_double = sketch.room.x >= 1.5 * brick.x;
    for row in -last.y..=last.y {
        let is_capital = row.abs() == last.y;
        let count = if is_double { 2 + i32::from(is_capital) } else { 1 };
        let size = if is_capital && !is_double { brick * vec2(1.4, 1.0) } else { brick };
        for index in 0..count {
            let at = vec2(from_middle(index, count), row as f32) * brick;
            let role = Role::Armored.when(is_capital).or(Role::Jewel.when(row == 0));
            sketch.add(Tile::rect(at, size).tone(row.abs()).role(role));
        }
    }
}

fn lozenges(sketch: &mut Sketch) {
    let pitch = (vec2(0.6, 0.8) * sketch.unit).min(Vec2::splat(sketch.room.x));
    let most = (sketch.room / pitch).as_ivec2() - 1;
    let last = ivec2(most.x.min(2), most.y / 2 * 2);
    for cell in cells(last).filter(|cell| (cell.x + cell.y) % 2 == 0) {
        if cell.x.abs() + cell.y.abs() <= last.y {
            let tile = Tile::rhombus(cell.as_vec2() * pitch, 2.0 * pitch - 2.0);
            sketch.add(tile.tone(cell.y.abs()).role(Role::Jewel.when(cell == IVec2::ZERO)));
        }
    }
}

fn fern(sketch: &mut Sketch) {
    let direction = sketch.dice.sign();
    let width = sketch.room.x.min(1.4 * sketch.unit);
    let thickness = 0.7 * sketch.unit;
    let rise = 0.6 * width;
    let pitch = thickness + 7.0;
    let rows = ((2.0 * sketch.room.y - rise) / pitch) as i32;
    for row in 0..rows {
        let along = vec2(width - 1.0, direction * rise) / 2.0;
        let down = Vec2::Y * thickness / 2.0;
        let at = vec2(width / 2.0, from_middle(row, rows) * pitch);
        let corners = [-along - down, along - down, along + down, -along + down];
        sketch.add_pair(Tile::polygon(at, corners).tone(row));
    }
}

fn windmills(sketch: &mut Sketch) {
    let sails = sketch.dice.choose(&[4, 6]);
    let radius = sketch.room.x.min(1.8 * sketch.unit);
    let count = ((sketch.room.y / (radius + 3.0)) as i32).min(4);
    let half_angle = 130.0 / sails as f32;
    let shoulder = 0.75 * radius;
    let corners = [
        polar(3.0, 0.0),
        polar(shoulder, -half_angle),
        polar(radius, 0.0),
        polar(shoulder, half_angle),
    ];
    for index in 0..count {
        let hub = Vec2::Y * from_middle(index, count) * 2.0 * (radius + 3.0);
        let direction = if index % 2 == 0 { 1.0 } else { -1.0 };
        for sail in 0..sails {
            let tile = Tile::polygon(hub, corners).slanted(360.0 * sail as f32 / sails as f32);
            sketch
                .add(tile.tone(index + sail % 2).spinning(direction * WINDMILL_DEGREES_PER_SECOND));
        }
    }
}

fn hexagons(sketch: &mut Sketch) {
    let radius = (0.6 * sketch.unit).min(sketch.room.x / 1.8);
    let pitch = vec2(0.88, 1.52) * radius;
    let most = ((sketch.room - radius) / pitch).as_ivec2();
    let last = ivec2(most.x.clamp(1, 2), most.y);
    for cell in cells(last).filter(|cell| (cell.x + cell.y) % 2 == 0) {
        if cell.x.abs() <= zigzag(cell.y, 2) || cell.x.abs() == 1 {
            let role = Role::Jewel.when(cell == IVec2::ZERO);
            sketch.add(Tile::hexagon(cell.as_vec2() * pitch, radius).tone(cell.y.abs()).role(role));
        }
    }
}

/// Strings of beads, the longest in the middle.
fn baubles(sketch: &mut Sketch) {
    let size = Vec2::splat((0.9 * sketch.unit).min(sketch.room.x * 1.5));
    let most = sketch.last_cell(size);
    for cell in cells(ivec2(most.x.min(1), most.y)) {
        let from_end = most.y - cell.y.abs() - 2 * cell.x.abs();
        if from_end >= 0 {
            let role = Role::Explosive.when(cell == IVec2::ZERO);
            sketch.add(Tile::round(cell.as_vec2() * size, size.x).tone(from_end).role(role));
        }
    }
}

/// Adds a row of tiles of this size, shaded from the middle outwards.
fn add_band(sketch: &mut Sketch, width: f32, make: impl Fn(Vec2, Vec2, i32) -> Tile) {
    let size = vec2(width, 2.0 * sketch.room.y);
    let last = sketch.last_cell(size).x;
    for column in -last..=last {
        sketch.add(make(Vec2::X * column as f32 * width, size, column).tone(column.abs()));
    }
}

fn bunting(sketch: &mut Sketch) {
    add_band(sketch, 1.4 * sketch.unit, |at, size, _| Tile::triangle(at, size * vec2(1.0, -1.0)));
}

fn beads(sketch: &mut Sketch) {
    add_band(sketch, 1.5 * sketch.unit, |at, size, column| {
        if column % 2 == 0 { Tile::rhombus(at, size) } else { Tile::round(at, size.y) }
    });
}

fn dentils(sketch: &mut Sketch) {
    add_band(sketch, 1.4 * sketch.unit, |at, size, column| {
        let height = if column % 2 == 0 { size.y } else { 0.6 * size.y };
        Tile::rect(at, size.with_y(height))
    });
}

fn bumpers(sketch: &mut Sketch) {
    let at = Vec2::X * sketch.room.x * sketch.dice.choose(&[0.45, 0.75]);
    sketch.add_pair(Tile::round(at, 1.4 * sketch.room.y).role(Role::Bumper));
}

fn propellers(sketch: &mut Sketch) {
    let at = Vec2::X * sketch.room.x * sketch.dice.choose(&[0.45, 0.75]);
    let blade = Tile::rhombus(at, vec2(2.0 * sketch.room.y, 16.0)).slanted(30.0);
    sketch.add_pair(blade.role(Role::Steel).spinning(PROPELLER_DEGREES_PER_SECOND));
}

fn sliders(sketch: &mut Sketch) {
    let bar = Tile::rhombus(Vec2::X * 0.55 * sketch.room.x, vec2(44.0, 18.0));
    sketch.add_pair(bar.role(Role::Steel).gliding(0.3 * sketch.room.x));
}
