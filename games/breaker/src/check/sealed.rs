//! Blocks and balls that are walled in.

use tama_engine::collision::Space;
use tama_engine::game::*;
use tama_engine::language::tr;

use super::placed::PlacedBlock;
use super::reach::Reach;
use crate::block::BlockType;
use crate::blocks::BLAST_REACH;
use crate::bonuses::Bonus;
use crate::boss_kinds::BOSS;
use crate::kinds::BALL;
use crate::properties::BONUS;

pub(super) fn warnings(level: &Level, blocks: &[PlacedBlock]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let among_steel = reach_among(level, blocks, |block_type| !block_type.yields_to_energy());
    if let Some(reach) = &among_steel {
        for index in sealed_blocks(reach, blocks) {
            // One outside the field has its warning already.
            if level.field().touches(level.pieces()[index].bounds()) {
                let help = tr("leave a gap of over 12 pixels in the steel around it");
                warnings.push(Warning::new(tr("the ball cannot reach this block"), help).at(index));
            }
        }
    }
    if let Some(reach) = &among_steel {
        for index in sealed_bosses(level, reach) {
            let help = tr("leave a gap of over 12 pixels in the steel around it");
            warnings.push(Warning::new(tr("the ball cannot reach this boss"), help).at(index));
        }
    }
    for index in sealed_balls(level, blocks, among_steel) {
        let message = tr("this ball is sealed in, and cannot come to the paddle");
        let help = tr("move it out, or leave a gap of over 12 pixels in the walls around it");
        warnings.push(Warning::new(message, help).at(index));
    }
    warnings
}

/// `None` if there are no such walls, or if the field is too large to tell.
fn reach_among(
    level: &Level,
    blocks: &[PlacedBlock],
    is_wall: fn(BlockType) -> bool,
) -> Option<Reach> {
    let walls = blocks.iter().filter(|block| is_wall(block.block_type));
    let walls: Vec<Shape> = walls.flat_map(PlacedBlock::cores).collect();
    if walls.is_empty() {
        return None;
    }
    Reach::of(level, &walls)
}

/// The indices of the bosses that are out of reach at their own places.
fn sealed_bosses(level: &Level, reach: &Reach) -> impl Iterator<Item = usize> {
    let is_sealed = |piece: &Piece| {
        piece.is(&BOSS) && level.field().touches(piece.bounds()) && !reach.touches(piece.bounds())
    };
    level
        .pieces()
        .iter()
        .enumerate()
        .filter(move |(_, piece)| is_sealed(piece))
        .map(|(index, _)| index)
}

/// The indices of the placed balls that have no way to the paddle.
fn sealed_balls(level: &Level, blocks: &[PlacedBlock], among_steel: Option<Reach>) -> Vec<usize> {
    let pieces = level.pieces();
    if !pieces.iter().any(|piece| piece.is(&BALL)) {
        return Vec::new();
    }
    // Stone is a wall too, unless the level has the means to break it.
    let has_energy = pieces.iter().any(|piece| piece.get_or_default(BONUS) == Bonus::Energy);
    let reach = if has_energy {
        among_steel
    } else {
        reach_among(level, blocks, |block_type| !block_type.is_breakable())
    };
    reach.map(|reach| reach.sealed_balls).unwrap_or_default()
}

/// The indices of the breakable blocks that neither a ball nor a chain of explosions can get to.
fn sealed_blocks(reach: &Reach, blocks: &[PlacedBlock]) -> Vec<usize> {
    let breakable = blocks.iter().filter(|block| block.block_type.is_breakable());
    let (mut to_visit, out_of_reach): (Vec<_>, Vec<_>) =
        breakable.partition(|block| block.is_ever_in(reach));

    // The space holds the blocks that nothing has got to so far.
    let mut space = Space::new();
    let mut ids = Vec::new();
    for block in &out_of_reach {
        ids.push(space.insert(Body::new(block.swept_shape())));
    }
    let mut found = Vec::new();
    while let Some(block) = to_visit.pop() {
        if block.block_type == BlockType::Explosive {
            let blast_size = block.swept_area().grown(BLAST_REACH).size();
            space.query(&Shape::rect(block.range.center(), blast_size), Layers::ALL, &mut found);
            for &id in &found {
                space.remove(id);
                to_visit.push(out_of_reach[id.index()]);
            }
        }
    }

    let sealed = ids.into_iter().filter(|&id| space.get(id).is_some());
    sealed.map(|id| out_of_reach[id.index()].index).collect()
}
