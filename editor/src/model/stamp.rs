//! Placing pieces: the grid, and the cells that a stroke, a rectangle or a fill covers.

use std::collections::BTreeSet;

use tama_engine::collision::{Body, Layers, Shape, Space};
use tama_engine::level::{MAX_PIECES, Piece};
use tama_engine::{DVec2, Vec2};

use super::arrange::mirror;
use super::draft::tidy;
use super::notes::Noted;
use super::{Axis, Brush, Draft};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub cell: DVec2,
    pub snaps: bool,
}

impl Grid {
    /// To the nearest of so many steps in a cell, or else to a whole pixel.
    pub(crate) fn snapped(self, point: DVec2, steps: f64) -> DVec2 {
        let step = if self.snaps { self.cell / steps } else { DVec2::ONE };
        tidy((point / step).round() * step)
    }

    /// Where a piece goes for a click: in the middle of a cell, or of as many as it is wide and high.
    pub(crate) fn place(self, point: DVec2, size: Vec2) -> DVec2 {
        let middle = if self.snaps { self.pitch(size) / 2.0 } else { DVec2::ZERO };
        self.snapped(point - middle, 1.0) + middle
    }

    /// How far apart pieces of a size are in a row.
    pub(super) fn pitch(self, size: Vec2) -> DVec2 {
        if self.snaps {
            (size.as_dvec2() / self.cell - 1e-6).ceil().max(DVec2::ONE) * self.cell
        } else {
            size.as_dvec2()
        }
    }
}

/// Places on a lattice that starts at one piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub origin: DVec2,
    pub pitch: DVec2,
}

impl Lattice {
    fn cell(self, point: DVec2) -> DVec2 {
        ((point - self.origin) / self.pitch).round()
    }

    fn center(self, cell: DVec2) -> DVec2 {
        tidy(self.origin + cell * self.pitch)
    }

    /// Every place from one point to another, with no gap however far apart they are.
    pub(super) fn line(self, from: DVec2, to: DVec2) -> impl Iterator<Item = DVec2> {
        let (from, to) = (self.cell(from), self.cell(to));
        let steps = ((to - from).abs().max_element() as usize).min(MAX_PIECES);
        (0..=steps)
            .map(move |step| self.center(from.lerp(to, step as f64 / steps.max(1) as f64).round()))
    }

    pub(super) fn rectangle(self, corner: DVec2) -> impl Iterator<Item = DVec2> {
        let (min, max) = (self.cell(corner).min(DVec2::ZERO), self.cell(corner).max(DVec2::ZERO));
        let row = move |y: i64| {
            (min.x as i64..=max.x as i64).map(move |x| self.center(DVec2::new(x as f64, y as f64)))
        };
        (min.y as i64..=max.y as i64).flat_map(row).take(MAX_PIECES + 1)
    }
}

/// Puts copies of one piece into a draft, never on top of another that is shown.
pub(super) struct Stamper<'a> {
    draft: &'a mut Draft,
    brush: &'a Brush,
    /// What the brush places.
    piece: &'a Piece,
    mirrors: bool,
    taken: Space,
    /// The index of each body's piece.
    pieces: Vec<usize>,
    found: Vec<tama_engine::collision::BodyId>,
}

/// A little smaller than the piece, since neighbours may touch.
fn footprint(center: DVec2, size: Vec2) -> Shape {
    Shape::rect(center.as_vec2(), size - 0.2)
}

impl<'a> Stamper<'a> {
    pub(super) fn new(
        draft: &'a mut Draft,
        brush: &'a Brush,
        piece: &'a Piece,
        mirrors: bool,
        is_shown: impl Fn(&Piece) -> bool,
    ) -> Self {
        let (mut taken, mut pieces) = (Space::new(), Vec::new());
        for (index, piece) in
            draft.level().pieces().iter().enumerate().filter(|(_, piece)| is_shown(piece))
        {
            taken.insert(Body::new(footprint(piece.position(), piece.size())));
            pieces.push(index);
        }
        Self { draft, brush, piece, mirrors, taken, pieces, found: Vec::new() }
    }

    /// The indices of the pieces that a copy here would overlap.
    fn in_the_way(&mut self, at: DVec2) -> impl Iterator<Item = usize> {
        self.taken.query(&footprint(at, self.piece.size()), Layers::ALL, &mut self.found);
        self.found.iter().map(|body| self.pieces[body.index()])
    }

    pub(super) fn stamp(&mut self, at: DVec2) {
        let mut piece = self.piece.clone();
        piece.set_position(at);
        let mut twin = piece.clone();
        mirror(&mut twin, Axis::Across, self.draft.level().size().x / 2.0);
        let has_twin =
            self.mirrors && (twin.position().x - at.x).abs() >= f64::from(piece.size().x) - 0.2;
        self.put(piece);
        if has_twin {
            self.put(twin);
        }
    }

    /// It repaints a piece that has just its place.
    fn put(&mut self, piece: Piece) {
        let mut others = self.in_the_way(piece.position());
        let (first, has_more) = (others.next(), others.next().is_some());
        drop(others);
        match first {
            None => {
                let body = Body::new(footprint(piece.position(), piece.size()));
                if let Some(index) = self.draft.add(Noted { piece, notes: None }, false) {
                    self.taken.insert(body);
                    self.pieces.push(index);
                }
            }
            Some(old)
                if !has_more && self.draft.level().pieces()[old].position() == piece.position() =>
            {
                let repainted = self.brush.repaint(&self.draft.level().pieces()[old], piece);
                self.draft.repaint(old, repainted);
            }
            _ => {}
        }
    }

    /// Fills the empty places that join the lattice's origin, or else repaints the like pieces that do.
    pub(super) fn fill(&mut self, lattice: Lattice) {
        let field = self.draft.level().field().grown(0.01);
        let content = |stamper: &mut Self, at: DVec2| {
            let index = stamper.in_the_way(at).next()?;
            let mut piece = stamper.draft.level().pieces()[index].clone();
            piece.set_position(piece.position() - at);
            Some(piece)
        };
        let wanted = content(self, lattice.origin);
        let (mut seen, mut next, mut places) =
            (BTreeSet::from([[0, 0]]), vec![[0_i32, 0]], Vec::new());
        while let Some([x, y]) = next.pop().filter(|_| places.len() <= MAX_PIECES) {
            let at = lattice.center(DVec2::new(x.into(), y.into()));
            let area = Shape::rect(at.as_vec2(), self.piece.size()).bounds();
            if field.contains(area.min) && field.contains(area.max) && content(self, at) == wanted {
                places.push(at);
                next.extend(
                    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
                        .into_iter()
                        .filter(|cell| seen.insert(*cell)),
                );
            }
        }
        places.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        places.into_iter().for_each(|at| self.stamp(at));
    }
}
