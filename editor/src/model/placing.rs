//! Placing copies of the brush's piece: one by one, or as a flood fill.

use std::collections::BTreeSet;

use tama_engine::DVec2;
use tama_engine::collision::{Body, BodyId, Layers, Space};
use tama_engine::level::{Level, MAX_PIECES, Piece};

use super::arrange::mirror_image;
use super::footprint::{collide, contains, inner_shapes};
use super::grid::Lattice;
use super::notes::Noted;
use super::{Brush, Draft, links_of};

/// A filled piece may reach so many pixels out of the field, which allows for rounding.
const FIELD_TOLERANCE: f32 = 0.01;

/// Puts copies of one piece into a draft, never across another that is in the way.
pub(super) struct Placer<'a> {
    draft: &'a mut Draft,
    brush: &'a Brush,
    /// What the brush places.
    piece: Piece,
    mirrors: bool,
    /// Whether a new part may join this piece.
    can_join: Box<dyn Fn(&Piece) -> bool + 'a>,
    /// The links in which a mirror image differs from the piece.
    mirrored_links: Vec<MirroredLink>,
    /// The bodies of each piece that can be in the way.
    obstacles: Space,
    /// The index of each body's piece.
    piece_of_body: Vec<usize>,
    /// The result of the last query.
    found: Vec<BodyId>,
}

impl<'a> Placer<'a> {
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
                for shape in inner_shapes(other) {
                    obstacles.insert(Body::new(shape));
                    piece_of_body.push(index);
                }
            }
        }
        let mirrored_links = mirrored_links(&piece, draft.level());
        Self {
            draft,
            brush,
            piece,
            mirrors,
            can_join: Box::new(|_| true),
            mirrored_links,
            obstacles,
            piece_of_body,
            found: Vec::new(),
        }
    }

    /// New parts join only the pieces that this picks.
    pub(super) fn joining(self, can_join: impl Fn(&Piece) -> bool + 'a) -> Self {
        Self { can_join: Box::new(can_join), ..self }
    }

    fn copy_at(&self, at: DVec2) -> Piece {
        let mut piece = self.piece.clone();
        piece.set_position(at);
        piece
    }

    /// The indices of the pieces that this one would overlap.
    fn in_the_way(&mut self, piece: &Piece) -> Vec<usize> {
        let mut indices = Vec::new();
        for shape in inner_shapes(piece) {
            self.obstacles.query(&shape, Layers::ALL, &mut self.found);
            indices.extend(self.found.iter().map(|body| self.piece_of_body[body.index()]));
        }
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    pub(super) fn place_all(&mut self, places: impl IntoIterator<Item = DVec2>) {
        let first_new = self.draft.level().pieces().len();
        for at in places {
            self.place(at);
        }
        self.draft.find_owners(first_new, &self.can_join);
        self.draft.give_first_parts(first_new);
    }

    fn place(&mut self, at: DVec2) {
        let piece = self.copy_at(at);
        let mirrored = self.mirrors.then(|| mirror_image(&piece, self.draft.level()));
        let mirrored = mirrored.filter(|mirrored| !collide(mirrored, &piece));
        self.put(piece);
        if let Some(mirrored) = mirrored
            && let Some(index) = self.put(mirrored)
        {
            for link in &self.mirrored_links {
                self.draft.link_piece(index, link.property, link.target);
            }
        }
    }

    /// Adds a piece where there is room, or repaints one that is at exactly its position. Returns
    /// its index, if it did either.
    fn put(&mut self, piece: Piece) -> Option<usize> {
        match self.in_the_way(&piece)[..] {
            [] => {
                let shapes = inner_shapes(&piece);
                let index = self.draft.add(Noted { piece, notes: None }, false)?;
                for shape in shapes {
                    self.obstacles.insert(Body::new(shape));
                    self.piece_of_body.push(index);
                }
                Some(index)
            }
            [only] => {
                let old = &self.draft.level().pieces()[only];
                if old.position() != piece.position() {
                    return None;
                }
                let repainted = self.brush.repaint(old, piece);
                self.draft.repaint(only, repainted);
                Some(only)
            }
            _ => None,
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
            let area = self.copy_at(at).bounds();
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
        self.place_all(places);
    }

    /// The piece at a place, with a relative position and no id, so that like pieces compare equal.
    fn content_at(&mut self, at: DVec2) -> Option<Piece> {
        let index = *self.in_the_way(&self.copy_at(at)).first()?;
        let mut piece = self.draft.level().pieces()[index].clone();
        piece.set_position(piece.position() - at);
        piece.set_id("");
        Some(piece)
    }
}

struct MirroredLink {
    property: &'static str,
    /// The index of the piece that it leads to.
    target: usize,
}

/// For each link of a piece: another of its target's kind that stands opposite the target, if one does.
fn mirrored_links(piece: &Piece, level: &Level) -> Vec<MirroredLink> {
    let mirrored = links_of(piece).filter_map(|(property, link)| {
        let original = level.target(&link)?;
        let opposite = mirror_image(original, level).center();
        let is_there = |other: &Piece| other.is(original.kind()) && contains(other, opposite);
        if is_there(original) {
            return None;
        }
        let target = level.pieces().iter().position(is_there)?;
        Some(MirroredLink { property: property.name, target })
    });
    mirrored.collect()
}
