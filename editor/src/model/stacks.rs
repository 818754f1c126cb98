//! Pieces that hide each other, by being at the same position.

use tama_engine::Vec2;
use tama_engine::level::Piece;

/// Several pieces at one position.
#[derive(Debug, PartialEq)]
pub(crate) struct Stack {
    pub center: Vec2,
    pub count: usize,
}

/// The positions that several of the pieces share.
pub(crate) fn stacks<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Vec<Stack> {
    // A part may well sit on the centre of its owner.
    let wholes = pieces.into_iter().filter(|piece| piece.owner_id().is_none());
    // The blades of a wheel share their position, but not the centres of their shapes.
    let mut centers: Vec<_> = wholes.map(|piece| piece.shape().center()).collect();
    centers.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    centers
        .chunk_by(|a, b| a == b)
        .filter(|equal| equal.len() > 1)
        .map(|equal| Stack { center: equal[0], count: equal.len() })
        .collect()
}
