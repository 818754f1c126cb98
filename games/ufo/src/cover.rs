//! Bunkers, which wear away cell by cell, and solid blocks.

use tama_engine::UVec2;
use tama_engine::game::*;

use crate::event::Event;
use crate::kinds::{BLOCK, BUNKER};
use crate::layers::{BLOCKS, BUNKERS, ENEMIES, PELLETS, SHOTS};
use crate::properties::SHAPE;

const CELL_SIZE: f32 = 6.0;

/// A bunker that would have more cells than this, across or down, has larger cells.
const MAX_CELLS_ACROSS: f32 = 40.0;

/// A stage's cells beyond so many are left out.
const MAX_CELLS: usize = 10_000;

/// The shape of the arch, in cells. A bunker that is smaller than the first is a plain rectangle.
const SMALLEST_ARCH: f32 = 4.0;
const CORNER_CUT: f32 = 2.0;
const DOORWAY_HEIGHT: f32 = 2.0;
const PILLAR_WIDTH: f32 = 3.0;

/// A hit takes its own cell, and each of up to so many within a radius by this chance.
const CRATER_MAX_CELLS: usize = 8;
const CRATER_RADIUS: f32 = 5.0;
const CRATER_CHANCE: f32 = 0.55;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) enum Cover {
    /// Its column and row in its bunker, and how many of those that has.
    Cell {
        place: UVec2,
        grid: UVec2,
    },
    Block,
}

pub(crate) fn spawn_all(tick: &mut Tick<Event>) {
    let level = tick.level();
    let bunkers = level.solid_pieces(|piece| piece.is(&BUNKER));
    let mut cells_left = MAX_CELLS;
    for (_, bunker) in bunkers {
        for (cell, shape) in bunker_cells(bunker.bounds()).take(cells_left) {
            let body = Body::new(shape).on(BUNKERS).hitting(SHOTS | PELLETS | ENEMIES);
            tick.spawn(body).with(cell).from(bunker);
            cells_left -= 1;
        }
    }
    for (_, block) in level.solid_pieces(|piece| piece.is(&BLOCK)) {
        let body = Body::new(block_shape(block)).on(BLOCKS).hitting(SHOTS | PELLETS);
        tick.spawn(body).with(Cover::Block).from(block);
    }
}

/// The cells of a bunker, row by row.
pub(crate) fn bunker_cells(bunker: Rect) -> impl Iterator<Item = (Cover, Shape)> {
    let grid = (bunker.size() / CELL_SIZE).round().clamp(Vec2::ONE, Vec2::splat(MAX_CELLS_ACROSS));
    let cell_size = bunker.size() / grid;
    let columns = grid.x as u32;
    let rows = grid.y as u32;
    let places = (0..rows)
        .flat_map(move |row| (0..columns).map(move |column| vec2(column as f32, row as f32)));
    places.filter(move |place| is_in_arch(*place, grid)).map(move |place| {
        let center = bunker.min + (place + 0.5) * cell_size;
        let cell = Cover::Cell { place: place.as_uvec2(), grid: grid.as_uvec2() };
        (cell, Shape::rect(center, cell_size))
    })
}

/// An arch has its top corners cut off, and a doorway below. Both arguments are in cells.
fn is_in_arch(place: Vec2, grid: Vec2) -> bool {
    if grid.min_element() < SMALLEST_ARCH {
        return true;
    }
    let from_side = place.x.min(grid.x - 1.0 - place.x);
    let from_bottom = grid.y - 1.0 - place.y;
    let is_corner = from_side + place.y < CORNER_CUT;
    let is_doorway = from_bottom < DOORWAY_HEIGHT && from_side >= PILLAR_WIDTH + from_bottom;
    !is_corner && !is_doorway
}

pub(crate) fn block_shape(block: &Piece) -> Shape {
    block.get(SHAPE).at(block.center(), block.size()).rotated(block.angle())
}

pub(crate) fn block_shapes(level: &Level) -> impl Iterator<Item = Shape> {
    let blocks = level.solid_pieces(|piece| piece.is(&BLOCK));
    blocks.into_iter().map(|(_, piece)| block_shape(piece))
}

/// `point` is where the cell was struck.
pub(crate) fn make_crater(tick: &mut Tick<Event>, cell: Id, point: Vec2) {
    tick.despawn(cell);
    let neighbours = tick.overlapping(&Shape::circle(point, CRATER_RADIUS), BUNKERS);
    for neighbour in neighbours.take(CRATER_MAX_CELLS) {
        if tick.rng().chance(CRATER_CHANCE) {
            tick.despawn(neighbour);
        }
    }
    tick.emit(Event::BunkerHit { x: point.x, y: point.y });
}
