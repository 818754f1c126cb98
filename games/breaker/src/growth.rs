//! The new blocks that a growing block breaks into.

use tama_engine::game::*;

use crate::block::{Block, BlockType};
use crate::event::Event;
use crate::layers::{BALLS, BLOCKS};
use crate::properties::Hue;
use crate::settings;

/// Nothing grows this near to a paddle's end of the field.
const PADDLE_ROOM: f32 = 100.0;
/// A new block may stick out of the field by this many pixels, which allows for rounding.
const EDGE_TOLERANCE: f32 = 0.01;
/// A cell is tested at this share of its size, since neighbours may touch it.
const TESTED_SHARE: f32 = 0.98;

const HUES: [Hue; 3] = [Hue::Green, Hue::Yellow, Hue::Cyan];

/// In cells, row by row.
const NEIGHBOURS: [Vec2; 8] = [
    vec2(-1.0, -1.0),
    vec2(0.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 1.0),
];

/// Fills the free cells around a shape with plain blocks of that shape. Returns how many grew.
pub(crate) fn grow_around(tick: &mut Tick<Event>, seed: Shape) -> u32 {
    let mut grown = 0;
    for neighbour in NEIGHBOURS {
        let shape = seed.at(seed.center() + seed.direction().rotate(neighbour * seed.size()));
        grown += u32::from(grow_if_free(tick, shape).is_some());
    }
    grown
}

/// Makes a plain block of a shape, if there is room for it.
pub(crate) fn grow_if_free(tick: &mut Tick<Event>, shape: Shape) -> Option<Id> {
    is_free(tick, shape).then(|| grow(tick, shape))
}

fn is_free(state: &State, shape: Shape) -> bool {
    let cell = Shape::rect(shape.center(), shape.size() * TESTED_SHARE).rotated(shape.angle());
    if state.overlapping(&cell, BLOCKS | BALLS).len() > 0 {
        return false;
    }
    let field = state.field();
    let mut room = field.grown(EDGE_TOLERANCE);
    room.max.y -= PADDLE_ROOM;
    if settings::is_match(state.level()) {
        room.min.y += PADDLE_ROOM;
    }
    room.contains(shape.bounds().min) && room.contains(shape.bounds().max)
}

fn grow(tick: &mut Tick<Event>, shape: Shape) -> Id {
    let hue = tick.rng().pick(&HUES).copied().unwrap_or(Hue::Green);
    let mut block = Block::new(BlockType::Plain, hue, 1);
    // It flashes as it appears.
    block.struck_at = Some(tick.clock().ticks());
    let at = shape.center();
    tick.emit(Event::BlockGrown { x: at.x, y: at.y });
    tick.spawn(Block::body(shape)).with(block).id()
}
