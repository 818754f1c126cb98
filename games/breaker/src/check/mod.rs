//! What is probably a mistake in a level.

mod bosses;
mod overlaps;
mod placed;
mod reach;
mod sealed;

use tama_engine::game::*;
use tama_engine::language::tr;

use self::placed::{PlacedBlock, TOLERANCE};
use crate::block::Block;
use crate::boss_kinds::BOSS;
use crate::paddle;
use crate::settings::{self, OFFER, PADDLE_WIDTH};

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let blocks = PlacedBlock::all(level);
    let mut warnings = Vec::from_iter(Scroll::warning(level));
    let has_goal = blocks.iter().any(|block| block.block_type.is_breakable())
        || level.pieces().iter().any(|piece| piece.is(&BOSS));
    if settings::is_match(level) {
        warnings.extend(left_out_of_a_match(level, &blocks));
    } else if !has_goal {
        let message = tr("there is nothing to break, so the level is won at once");
        warnings.push(Warning::new(message, tr("add a block")));
    }
    warnings.extend(outside_the_field(level));
    warnings.extend(overlaps::warnings(level, &blocks));
    warnings.extend(bosses::warnings(level));
    warnings.extend(blocks.iter().filter_map(|block| too_low(level, block)));
    warnings.extend(blocks.iter().filter_map(|block| rests_out_of_play(level, block)));
    warnings.extend(sealed::warnings(level, &blocks));
    warnings
}

/// Warns of what a match does not have, and of blocks in the way of the top paddle.
fn left_out_of_a_match(level: &Level, blocks: &[PlacedBlock]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if Scroll::of(level).is_some() {
        warnings.push(Warning::new(
            tr("a match does not scroll"),
            tr("set `scroll` or `match_points` to 0"),
        ));
    }
    if level.get(OFFER) > 0 {
        warnings.push(Warning::new(
            tr("a match has no upgrades"),
            tr("set `offer` or `match_points` to 0"),
        ));
    }
    let top_row = level.field().min.y + paddle::ELEVATION + paddle::HEIGHT / 2.0;
    for block in blocks.iter().filter(|block| block.shape.bounds().min.y < top_row - TOLERANCE) {
        let name = tr(level.pieces()[block.index].kind().name());
        let message = tr!("this {name} is on the top paddle's row, or behind it", name);
        warnings.push(Warning::new(message, tr("move it down")).at(block.index));
    }
    warnings
}

fn outside_the_field(level: &Level) -> Vec<Warning> {
    let field = level.field().grown(TOLERANCE);
    let mut warnings = Vec::new();
    for (index, piece) in level.pieces().iter().enumerate() {
        // A round block that is turned takes less room than its rectangle.
        let is_turned = piece.angle() != 0.0 && !piece.has_outline();
        let bounds = if is_turned { Block::shape_of(piece).bounds() } else { piece.bounds() };
        if !field.contains(bounds.min) || !field.contains(bounds.max) {
            let message = tr!("this {name} is outside the field", name = tr(piece.kind().name()));
            warnings.push(Warning::new(message, tr("move it in, or make `size` larger")).at(index));
        }
    }
    warnings
}

/// The warning for a block that never rises clear of the paddle's row.
fn too_low(level: &Level, block: &PlacedBlock) -> Option<Warning> {
    let field = level.field();
    let paddle_center = vec2(field.center().x, field.max.y - paddle::ELEVATION);
    let paddle = Rect::centered(paddle_center, vec2(level.get(PADDLE_WIDTH), paddle::HEIGHT));
    let swept = block.swept_area();
    let highest = Rect::new(swept.min, block.shape.bounds().size());
    let is_outside = !field.grown(TOLERANCE).contains(block.shape.bounds().max);
    if is_outside || highest.max.y <= paddle.min.y + TOLERANCE {
        return None;
    }

    let name = tr(level.pieces()[block.index].kind().name());
    let is_breakable = block.block_type.is_breakable();
    let message = if is_breakable && highest.min.y >= paddle.min.y {
        tr!("the paddle cannot send the ball to this {name}, which is below it", name)
    } else if is_breakable {
        tr!("this {name} is on the paddle's row, where the ball is hard to send", name)
    } else if block.cores().iter().any(|core| core.bounds().touches(paddle)) {
        tr!("this {name} is on the paddle's row, in the way of the serve", name)
    } else {
        // Further to the side, it is a wall like any other.
        return None;
    };
    Some(Warning::new(message, tr("move it up")).at(block.index))
}

/// The warning for a block that must be broken, and whose path ends outside the field or under the
/// paddle.
fn rests_out_of_play(level: &Level, block: &PlacedBlock) -> Option<Warning> {
    let area = block.resting_area()?;
    let mut in_play = level.field();
    in_play.max.y -= paddle::ELEVATION;
    if !block.block_type.is_breakable() || in_play.touches(area) {
        return None;
    }
    let name = tr(level.pieces()[block.index].kind().name());
    let message = tr!("this {name} stays where the ball cannot reach it", name);
    Some(Warning::new(message, tr("end its path in the field, above the paddle")).at(block.index))
}
