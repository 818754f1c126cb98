//! What is probably a mistake in a level.

mod placed;
mod reach;
mod sealed;

use tama_engine::collision::{ShapeKind, Space};
use tama_engine::game::*;

use self::placed::PlacedBlock;
use crate::block::{Block, BlockType};
use crate::kinds::PADDLE_WIDTH;
use crate::paddle;

/// Pieces may touch, or cut into each other by this many pixels.
const TOLERANCE: f32 = 0.05;

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let blocks = PlacedBlock::all(level);
    let mut warnings = Vec::from_iter(Scroll::warning(level));
    if !blocks.iter().any(|block| block.block_type.is_breakable()) {
        let message = "there is nothing to break, so the level is won at once";
        warnings.push(Warning::new(message, "add a block"));
    }
    warnings.extend(outside_the_field(level));
    warnings.extend(overlapping(level, &blocks));
    warnings.extend(blocks.iter().filter_map(|block| too_low(level, block)));
    warnings.extend(blocks.iter().filter_map(|block| rests_out_of_play(level, block)));
    warnings.extend(sealed::warnings(level, &blocks));
    warnings
}

fn outside_the_field(level: &Level) -> Vec<Warning> {
    let field = level.field().grown(TOLERANCE);
    let mut warnings = Vec::new();
    for (index, piece) in level.pieces().iter().enumerate() {
        // A round block that is turned takes less room than its rectangle.
        let is_turned = piece.angle() != 0.0;
        let bounds = if is_turned { Block::shape_of(piece).bounds() } else { piece.bounds() };
        if !field.contains(bounds.min) || !field.contains(bounds.max) {
            let message = format!("this {} is outside the field", piece.kind().name());
            warnings.push(Warning::new(message, "move it in, or make `size` larger").at(index));
        }
    }
    warnings
}

/// The warning for a block that never rises clear of the paddle's row.
fn too_low(level: &Level, block: &PlacedBlock) -> Option<Warning> {
    let field = level.field();
    let paddle_center = vec2(field.center().x, field.max.y - paddle::ELEVATION);
    let paddle = Rect::centered(paddle_center, vec2(level.get(PADDLE_WIDTH), paddle::HEIGHT));
    let highest = block.shape.at(block.shape.center().with_y(block.range.min.y)).bounds();
    let is_outside = !field.grown(TOLERANCE).contains(block.shape.bounds().max);
    if is_outside || highest.max.y <= paddle.min.y + TOLERANCE {
        return None;
    }

    let name = level.pieces()[block.index].kind().name();
    let is_breakable = block.block_type.is_breakable();
    let message = if is_breakable && highest.min.y >= paddle.min.y {
        format!("the paddle cannot send the ball to this {name}, which is below it")
    } else if is_breakable {
        format!("this {name} is on the paddle's row, where the ball is hard to send")
    } else if block.core().is_some_and(|core| core.bounds().touches(paddle)) {
        format!("this {name} is on the paddle's row, in the way of the serve")
    } else {
        // Further to the side, it is a wall like any other.
        return None;
    };
    Some(Warning::new(message, "move it up").at(block.index))
}

/// The warning for a block that must be broken, and whose path ends outside the field or under the
/// paddle.
fn rests_out_of_play(level: &Level, block: &PlacedBlock) -> Option<Warning> {
    let place = block.resting_place()?;
    let mut in_play = level.field();
    in_play.max.y -= paddle::ELEVATION;
    if !block.block_type.is_breakable() || in_play.touches(block.shape.at(place).bounds()) {
        return None;
    }
    let name = level.pieces()[block.index].kind().name();
    let message = format!("this {name} stays where the ball cannot reach it");
    Some(Warning::new(message, "end its path in the field, above the paddle").at(block.index))
}

/// A warning for each piece that lies on a block. That piece is then left out of the search, so a
/// pile costs no more than a row.
fn overlapping(level: &Level, blocks: &[PlacedBlock]) -> Vec<Warning> {
    let pieces = level.pieces();
    let mut space = Space::new();
    let mut block_bodies = Vec::new();
    // For each body, by its index, the index of its piece.
    let mut piece_indices = Vec::new();
    for block in blocks {
        block_bodies.push(space.insert(Body::new(shrunk(block.shape))));
        piece_indices.push(block.index);
    }
    for (index, piece) in pieces.iter().enumerate() {
        if BlockType::of(piece).is_none() {
            space.insert(Body::new(shrunk(Shape::ellipse(piece.center(), piece.size()))));
            piece_indices.push(index);
        }
    }

    let mut warnings = Vec::new();
    let mut found = Vec::new();
    for (block, id) in blocks.iter().zip(block_bodies) {
        let Some(body) = space.remove(id) else { continue };
        space.query(&body.shape, Layers::ALL, &mut found);
        for &other in &found {
            space.remove(other);
            let index = piece_indices[other.index()];
            warnings.push(overlap_warning(&pieces[index], &pieces[block.index]).at(index));
        }
    }
    warnings
}

fn overlap_warning(piece: &Piece, block: &Piece) -> Warning {
    let kind = piece.kind().name();
    let block_kind = block.kind().name();
    let at = block.position();
    let message = format!("this {kind} overlaps the {block_kind} at {}, {}", at.x, at.y);
    Warning::new(message, "move or delete one of them")
}

fn shrunk(shape: Shape) -> Shape {
    let size = (shape.size() - 2.0 * TOLERANCE).max(Vec2::ZERO);
    let outline = if shape.kind() == ShapeKind::Rect { Outline::Rect } else { Outline::Ellipse };
    outline.at(shape.center(), size).rotated(shape.angle())
}
