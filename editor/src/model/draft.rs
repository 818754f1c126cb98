//! A level as it stands at one step of its history, with its selection.

use std::collections::BTreeSet;
use std::sync::Arc;

use tama_engine::collision::{Shape, overlaps};
use tama_engine::level::{Allowed, Level, MAX_PIECES, Piece, Value};
use tama_engine::{DVec2, Rect, Vec2};

use super::brush::Repainted;
use super::notes::{Noted, Notes};

#[derive(Clone, Debug, PartialEq)]
struct Tag {
    origin: Option<usize>,
    notes: Option<Arc<Notes>>,
    is_selected: bool,
}

/// A piece, and what its text is made from.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub piece: &'a Piece,
    /// Its index in the file as that was read, unless it is new.
    pub origin: Option<usize>,
    pub notes: Option<&'a Notes>,
}

/// What the gesture that is under way has run into.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Remarks {
    /// The limit, in words.
    pub passed_limit: Option<&'static str>,
    /// The properties that lost their values unasked.
    pub painted_over: BTreeSet<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    level: Level,
    /// One for each piece.
    tags: Vec<Tag>,
    remarks: Remarks,
}

impl Draft {
    pub(crate) fn new(level: Level) -> Self {
        let tags = (0..level.pieces().len())
            .map(|index| Tag { origin: Some(index), notes: None, is_selected: false })
            .collect();
        Self { level, tags, remarks: Remarks::default() }
    }

    pub(super) fn with_notes(mut self, notes: Vec<Option<Arc<Notes>>>) -> Self {
        for (tag, notes) in self.tags.iter_mut().zip(notes) {
            tag.notes = notes;
        }
        self
    }

    pub(super) fn take_remarks(&mut self) -> Remarks {
        std::mem::take(&mut self.remarks)
    }

    /// The gesture will be taken back, with these words for the limit.
    pub(super) fn pass_limit(&mut self, limit: &'static str) {
        self.remarks.passed_limit = Some(limit);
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

    pub(super) fn level_without_pieces(&self) -> Level {
        let mut level = Level::new(self.level.schema(), self.level.name());
        level.set_author(self.level.author());
        level.set_size(self.level.size());
        for setting in self.level.schema().settings() {
            if let Some(value) = self.level.value(setting.name) {
                level.set(setting.name, value);
            }
        }
        level
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.level.pieces().iter().zip(&self.tags).map(|(piece, tag)| Entry {
            piece,
            origin: tag.origin,
            notes: tag.notes.as_deref(),
        })
    }

    /// Returns its index, unless the level is full.
    pub(super) fn add(
        &mut self,
        Noted { piece, notes }: Noted,
        is_selected: bool,
    ) -> Option<usize> {
        if self.tags.len() >= MAX_PIECES {
            self.pass_limit("a level can have 100,000 pieces");
            return None;
        }
        self.level.pieces_mut().push(piece);
        self.tags.push(Tag { origin: None, notes, is_selected });
        Some(self.tags.len() - 1)
    }

    pub(super) fn repaint(&mut self, index: usize, Repainted { piece, lost }: Repainted) {
        self.level.pieces_mut()[index] = piece;
        self.remarks.painted_over.extend(lost);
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

    pub(super) fn selected_with_notes(&self) -> impl Iterator<Item = Noted> {
        let selected =
            self.level.pieces().iter().zip(&self.tags).filter(|(_, tag)| tag.is_selected);
        selected.map(|(piece, tag)| Noted { piece: piece.clone(), notes: tag.notes.clone() })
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
