//! Bunkers, which wear away cell by cell, and solid blocks.

use tama_engine::prelude::*;

use crate::kinds::{BLOCK, BUNKER, SHAPE};
use crate::layers::{BLOCKS, BUNKERS, ENEMIES, PELLETS, SHOTS};

const CELL: f32 = 6.0;

/// A large bunker has larger cells, and beyond the second figure, further bunkers are left out.
const MAX_CELLS_ACROSS: f32 = 40.0;
const MAX_CELLS: usize = 10_000;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) enum Cover {
    /// With its height in its bunker, from 0 at the top to 1.
    Cell(f32),
    Block,
}

/// An arch: the top corners are cut off, and there is a doorway below.
pub(crate) fn cells(bunker: Rect) -> impl Iterator<Item = (Cover, Shape)> {
    let counts = (bunker.size() / CELL).round().clamp(Vec2::ONE, Vec2::splat(MAX_CELLS_ACROSS));
    let (size, columns) = (bunker.size() / counts, counts.x as u32);
    (0..columns * counts.y as u32).filter_map(move |index| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let (from_side, from_bottom) =
            (place.x.min(counts.x - 1.0 - place.x), counts.y - 1.0 - place.y);
        let is_cut =
            from_side + place.y < 2.0 || (from_bottom < 2.0 && from_side >= 3.0 + from_bottom);
        let cell = Shape::rect(bunker.min + (place + 0.5) * size, size);
        (!is_cut || counts.min_element() < 4.0).then_some((Cover::Cell(place.y / counts.y), cell))
    })
}

pub(crate) fn block(piece: &Piece) -> Option<Shape> {
    piece.is(&BLOCK).then(|| piece.get(SHAPE).at(piece.center(), piece.size()))
}

pub(crate) fn blocks(level: &Level) -> impl Iterator<Item = Shape> {
    level.solid_pieces(|piece| piece.is(&BLOCK)).into_iter().filter_map(|(_, piece)| block(piece))
}

pub(crate) fn start(level: &Level, world: &mut World) {
    world.track::<Cover>();
    let bunkers = level.solid_pieces(|piece| piece.is(&BUNKER));
    for (cell, shape) in bunkers.iter().flat_map(|(_, piece)| cells(piece.bounds())).take(MAX_CELLS)
    {
        world
            .create_entity()
            .with(cell)
            .with(Body::new(shape).on(BUNKERS).hitting(SHOTS | PELLETS | ENEMIES))
            .build();
    }
    for shape in blocks(level) {
        world
            .create_entity()
            .with(Cover::Block)
            .with(Body::new(shape).on(BLOCKS).hitting(SHOTS | PELLETS))
            .build();
    }
}
