//! The area that a flood fill reaches.

use tama_engine::level::TileGrid;
use tama_engine::{IVec2, ivec2};

use super::block::{Block, is_same};

/// The cells of the field that are like the one at `start` and join it by their sides, as parts of
/// rows.
pub(super) fn flood(grid: &TileGrid, start: IVec2) -> Vec<Block> {
    let field = Block::sized(grid.size());
    let wanted = grid.get(start);
    let index = |position: IVec2| (position.y * grid.size().x + position.x) as usize;
    let mut is_taken = vec![false; field.cell_count()];
    let mut found = Vec::new();
    let mut to_visit = vec![Block::between(start, start)];
    while let Some(row) = to_visit.pop() {
        let Some(row) = row.intersection(field) else { continue };
        let is_alike = |position| field.contains(position) && is_same(grid.get(position), wanted);
        for x in row.first.x..=row.last.x {
            let seed = ivec2(x, row.first.y);
            if is_taken[index(seed)] || !is_alike(seed) {
                continue;
            }
            let mut span = Block::between(seed, seed);
            while is_alike(span.first - IVec2::X) {
                span.first.x -= 1;
            }
            while is_alike(span.last + IVec2::X) {
                span.last.x += 1;
            }
            is_taken[index(span.first)..=index(span.last)].fill(true);
            to_visit.extend([span.moved(IVec2::NEG_Y), span.moved(IVec2::Y)]);
            found.push(span);
        }
    }
    found
}
