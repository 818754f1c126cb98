//! A limit on how deep pieces can be heaped, so that no level can slow its game to a halt.

use super::{Level, Piece};
use crate::collision::{Body, Layers, Shape, Space};

const MAX_DEPTH: usize = 16;

/// Pieces count as this share of their size, since neighbours may touch.
const SHRINK: f32 = 0.99;

impl Level {
    /// The pieces that `is_solid` picks, with their indices. Where more than 16 of them cover the
    /// centre of one, all but the first 16 are left out: whatever met that heap would meet each.
    pub fn solid_pieces(&self, is_solid: impl Fn(&Piece) -> bool) -> Vec<(usize, &Piece)> {
        let mut space = Space::new();
        let mut solid = Vec::new();
        let mut bodies = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            if is_solid(piece) {
                let whole = piece.shape();
                let shape =
                    Shape::rect(whole.center(), whole.size() * SHRINK).rotated(piece.angle());
                solid.push((index, piece));
                bodies.push(space.insert(Body::new(shape)));
            }
        }

        let mut pile = Vec::new();
        for &body in &bodies {
            let Some(body) = space.get(body) else { continue };
            space.query_point(body.center(), Layers::ALL, &mut pile);
            for &buried in pile.iter().skip(MAX_DEPTH) {
                space.remove(buried);
            }
        }
        // Nothing was removed before all were inserted, so a body's index is its place in `solid`.
        space.iter().map(|(body, _)| solid[body.index()]).collect()
    }
}
