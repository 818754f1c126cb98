//! A limit on how deep pieces can be heaped, so that no level can slow its game to a halt.

use super::{Level, Piece};
use crate::collision::{Body, Layers, Shape, Space};

const MAX_DEPTH: usize = 16;

impl Level {
    /// The pieces that `is_solid` picks, with their indices. Where more than 16 of them cover the
    /// centre of one, all but the first 16 are left out: whatever met that heap would meet each.
    pub fn solid_pieces(&self, is_solid: impl Fn(&Piece) -> bool) -> Vec<(usize, &Piece)> {
        let (mut space, mut heap) = (Space::new(), Vec::new());
        // A little smaller, since neighbours may touch.
        let body = |piece: &Piece| Body::new(Shape::rect(piece.center(), piece.size() * 0.99));
        let picked = self.pieces.iter().enumerate().filter(|(_, piece)| is_solid(piece));
        let picked: Vec<_> = picked.map(|entry| (space.insert(body(entry.1)), entry)).collect();
        for (id, (_, piece)) in &picked {
            if space.get(*id).is_some() {
                space.query_point(piece.center(), Layers::ALL, &mut heap);
                heap.iter().skip(MAX_DEPTH).for_each(|&buried| _ = space.remove(buried));
            }
        }
        picked.into_iter().filter_map(|(id, entry)| space.get(id).and(Some(entry))).collect()
    }
}
