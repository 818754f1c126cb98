//! Placing copies of the brush's piece: one by one, or as a flood fill.

use std::collections::BTreeSet;

use tama_engine::collision::{Body, BodyId, Layers, Shape, Space};
use tama_engine::level::{MAX_PIECES, Piece};
use tama_engine::{DVec2, Vec2};

use super::arrange::mirror;
use super::grid::Lattice;
use super::notes::Noted;
use super::{Axis, Brush, Draft};

/// Pieces that overlap by no more than this many pixels count as neighbours.
pub(super) const ALLOWED_OVERLAP: f64 = 0.2;

/// A filled piece may reach so many pixels out of the field, which allows for rounding.
const FIELD_TOLERANCE: f32 = 0.01;

/// Puts copies of one piece into a draft, never across another that is in the way.
pub(super) struct Stamper<'a> {
    draft: &'a mut Draft,
    brush: &'a Brush,
    /// What the brush places.
    piece: Piece,
    mirrors: bool,
    /// A body for each piece that can be in the way.
    obstacles: Space,
    /// The index of each body's piece.
    piece_of_body: Vec<usize>,
    /// The result of the last query.
    found: Vec<BodyId>,
}

/// A little smaller than the piece, since neighbours may touch.
fn footprint(center: DVec2, size: Vec2) -> Shape {
    Shape::rect(center.as_vec2(), size - ALLOWED_OVERLAP as f32)
}

impl<'a> Stamper<'a> {
    pub(super) fn new(
        draft: &'a mut Draft,
        brush: &'a Brush,
        piece: Piece,
        mirrors: bool,
        is_obstacle: impl Fn(&Piece) -> bool,
    ) -> Self {
        let mut obstacles = Space::new();
        let mut piece_of_body = Vec::new();
        for (index, other) in draft.level().pieces().iter().enumerate() {
            if is_obstacle(other) {
                obstacles.insert(Body::new(footprint(other.position(), other.size())));
                piece_of_body.push(index);
            }
        }
        Self { draft, brush, piece, mirrors, obstacles, piece_of_body, found: Vec::new() }
    }

    /// The indices of the pieces that a copy here would overlap.
    fn in_the_way(&mut self, at: DVec2) -> Vec<usize> {
        self.obstacles.query(&footprint(at, self.piece.size()), Layers::ALL, &mut self.found);
        self.found.iter().map(|body| self.piece_of_body[body.index()]).collect()
    }

    pub(super) fn stamp_all(&mut self, places: impl IntoIterator<Item = DVec2>) {
        for at in places {
            self.stamp(at);
        }
    }

    fn stamp(&mut self, at: DVec2) {
        let mut piece = self.piece.clone();
        piece.set_position(at);
        let mut mirrored = piece.clone();
        mirror(&mut mirrored, Axis::X, self.draft.level().size().x / 2.0);
        let distance = (mirrored.position().x - at.x).abs();
        let are_apart = distance >= f64::from(piece.size().x) - ALLOWED_OVERLAP;
        self.put(piece);
        if self.mirrors && are_apart {
            self.put(mirrored);
        }
    }

    /// Adds a piece where there is room, or repaints one that is at exactly its position.
    fn put(&mut self, piece: Piece) {
        match self.in_the_way(piece.position())[..] {
            [] => {
                let body = Body::new(footprint(piece.position(), piece.size()));
                if let Some(index) = self.draft.add(Noted { piece, notes: None }, false) {
                    self.obstacles.insert(body);
                    self.piece_of_body.push(index);
                }
            }
            [only] => {
                let old = &self.draft.level().pieces()[only];
                if old.position() == piece.position() {
                    let repainted = self.brush.repaint(old, piece);
                    self.draft.repaint(only, repainted);
                }
            }
            _ => {}
        }
    }

    /// Fills the empty places that join the lattice's origin, or else repaints the like pieces that do.
    pub(super) fn fill(&mut self, lattice: Lattice) {
        let field = self.draft.level().field().grown(FIELD_TOLERANCE);
        let wanted = self.content_at(lattice.origin);
        let mut seen = BTreeSet::from([[0, 0]]);
        let mut to_visit = vec![[0_i32, 0]];
        let mut places = Vec::new();
        while places.len() <= MAX_PIECES
            && let Some([x, y]) = to_visit.pop()
        {
            let at = lattice.center(DVec2::new(x.into(), y.into()));
            let area = Shape::rect(at.as_vec2(), self.piece.size()).bounds();
            let is_in_field = field.contains(area.min) && field.contains(area.max);
            if !is_in_field || self.content_at(at) != wanted {
                continue;
            }
            places.push(at);
            for neighbor in [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]] {
                if seen.insert(neighbor) {
                    to_visit.push(neighbor);
                }
            }
        }
        places.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        self.stamp_all(places);
    }

    /// The piece at a place, with its position made relative, so that like pieces compare equal.
    fn content_at(&mut self, at: DVec2) -> Option<Piece> {
        let index = *self.in_the_way(at).first()?;
        let mut piece = self.draft.level().pieces()[index].clone();
        piece.set_position(piece.position() - at);
        Some(piece)
    }
}
