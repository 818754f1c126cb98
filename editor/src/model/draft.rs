//! A level as it stands at one step of its history, with its selection.

use tama_engine::collision::{Shape, overlaps};
use tama_engine::level::{Allowed, Level, MAX_PIECES, Piece, Value};
use tama_engine::{DVec2, Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tag {
    /// Its index in the file as that was read, unless it is new.
    origin: Option<usize>,
    is_selected: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    level: Level,
    /// One for each piece.
    tags: Vec<Tag>,
}

impl Draft {
    pub(crate) fn new(level: Level) -> Self {
        let tags = (0..level.pieces().len())
            .map(|index| Tag { origin: Some(index), is_selected: false })
            .collect();
        Self { level, tags }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// Changes the name, the size or a setting. The pieces stay.
    pub(crate) fn edit_level(&mut self, change: impl FnOnce(&mut Level)) {
        let pieces = std::mem::take(self.level.pieces_mut());
        change(&mut self.level);
        *self.level.pieces_mut() = pieces;
    }

    /// Each piece, with its index in the file as that was read.
    pub(super) fn origins(&self) -> impl Iterator<Item = (Option<usize>, &Piece)> {
        self.tags.iter().map(|tag| tag.origin).zip(self.level.pieces())
    }

    /// Does nothing to a level that is full.
    pub(crate) fn add(&mut self, piece: Piece, is_selected: bool) {
        if self.tags.len() < MAX_PIECES {
            self.level.pieces_mut().push(piece);
            self.tags.push(Tag { origin: None, is_selected });
        }
    }

    pub(super) fn replace(&mut self, index: usize, piece: Piece) {
        if self.level.pieces()[index].kind() != piece.kind() {
            self.tags[index].origin = None;
        }
        self.level.pieces_mut()[index] = piece;
    }

    pub(crate) fn remove(&mut self, mut is_doomed: impl FnMut(&Piece, bool) -> bool) {
        let keeps: Vec<_> = self
            .level
            .pieces()
            .iter()
            .zip(&self.tags)
            .map(|(piece, tag)| !is_doomed(piece, tag.is_selected))
            .collect();
        let (mut of_pieces, mut of_tags) = (keeps.iter(), keeps.iter());
        self.level.pieces_mut().retain(|_| of_pieces.next() == Some(&true));
        self.tags.retain(|_| of_tags.next() == Some(&true));
    }

    pub(crate) fn is_selected(&self, index: usize) -> bool {
        self.tags[index].is_selected
    }

    /// `wanted` is given each piece's index, the piece, and whether it is selected now.
    pub(crate) fn select(&mut self, mut wanted: impl FnMut(usize, &Piece, bool) -> bool) {
        for (index, (piece, tag)) in self.level.pieces().iter().zip(&mut self.tags).enumerate() {
            tag.is_selected = wanted(index, piece, tag.is_selected);
        }
    }

    pub(crate) fn selected(&self) -> impl DoubleEndedIterator<Item = &Piece> + Clone {
        self.level
            .pieces()
            .iter()
            .zip(&self.tags)
            .filter(|(_, tag)| tag.is_selected)
            .map(|(piece, _)| piece)
    }

    pub(crate) fn selected_mut(&mut self) -> impl Iterator<Item = &mut Piece> {
        self.level
            .pieces_mut()
            .iter_mut()
            .zip(&self.tags)
            .filter(|(_, tag)| tag.is_selected)
            .map(|(piece, _)| piece)
    }

    pub(crate) fn selection_bounds(&self) -> Option<Rect> {
        self.selected().map(Piece::bounds).reduce(Rect::union)
    }

    /// The piece in front at a point, of those that are shown. A selected one goes before others.
    pub(crate) fn piece_at(&self, point: Vec2, is_shown: impl Fn(&Piece) -> bool) -> Option<usize> {
        let there = self
            .level
            .pieces()
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.bounds().contains(point) && is_shown(piece));
        there.max_by_key(|(index, _)| (self.is_selected(*index), *index)).map(|(index, _)| index)
    }

    /// If one piece is selected, selects the next one behind it at a point instead, and after the last the first.
    pub(super) fn select_behind(&mut self, point: Vec2, is_shown: impl Fn(&Piece) -> bool) {
        let pieces = self.level.pieces();
        let there = (0..pieces.len())
            .rev()
            .filter(|&index| pieces[index].bounds().contains(point) && is_shown(&pieces[index]));
        let next = there.clone().skip_while(|&index| !self.is_selected(index)).chain(there).nth(1);
        if next.is_some() && self.selected().count() == 1 {
            self.select(|index, _, _| Some(index) == next);
        }
    }

    /// The places that several of the shown pieces share, and how many do.
    pub(crate) fn stacks(&self, is_shown: impl Fn(&Piece) -> bool) -> Vec<(Vec2, usize)> {
        let mut places: Vec<_> =
            self.level.pieces().iter().filter(|piece| is_shown(piece)).map(Piece::center).collect();
        places.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        places
            .chunk_by(|a, b| a == b)
            .filter(|stack| stack.len() > 1)
            .map(|stack| (stack[0], stack.len()))
            .collect()
    }
}

/// The name and the points of a piece's first path, if its kind has one.
pub(crate) fn path_of(piece: &Piece) -> Option<(&'static str, Vec<DVec2>)> {
    let name = piece.kind().properties().find(|property| property.allowed == Allowed::Path)?.name;
    if let Value::Path(points) = piece.value(name)? { Some((name, points)) } else { None }
}

pub(super) fn is_crossed(piece: &Piece, from: Vec2, to: Vec2) -> bool {
    let (point, area) = (Shape::circle(from, 0.0), Shape::rect(piece.center(), piece.size()));
    overlaps(&point, &area) || tama_engine::collision::sweep(&point, to - from, &area).is_some()
}

/// Rounded to a thousandth, so that sums of tenths are written as tenths.
pub(super) fn tidy(point: DVec2) -> DVec2 {
    (point * 1000.0).round() / 1000.0
}
