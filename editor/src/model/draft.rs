//! A level as it stands at one step of its history, with its selection.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use tama_engine::language::tr;
use tama_engine::level::{Declaration, Level, Link, MAX_PIECES, Piece, TileGrid, TileLayer, Value};
use tama_engine::{Rect, Vec2};

use super::brush::Repainted;
use super::footprint;
use super::level_files::Moved;
use super::links::{self, CutLink, LinkSource, with_parts};
use super::notes::{Noted, Notes};
use super::tiles::TileSelection;

/// What the editor keeps beside each piece.
#[derive(Clone, Debug, PartialEq)]
struct Tag {
    /// See [`Entry::origin`].
    origin: Option<usize>,
    notes: Option<Arc<Notes>>,
    /// Its links to pieces that have been cut.
    cut_links: Vec<CutLink>,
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
    /// A limit of levels that it went past, in words.
    pub exceeded_limit: Option<&'static str>,
    /// The labels of the properties that painting replaced, though the designer had not set them in the brush.
    pub painted_over: BTreeSet<String>,
}

/// Its clones share its level and its tags, until one of them changes those.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    level: Arc<Level>,
    /// One for each piece.
    tags: Arc<Vec<Tag>>,
    /// The indices of the selected pieces.
    selected: BTreeSet<usize>,
    selected_tiles: TileSelection,
    remarks: Remarks,
    /// The links of its settings to pieces that have been cut.
    cut_links: Vec<CutLink>,
    /// Of whatever has phases, the field shows the one with this index.
    pub(super) shown_phase: usize,
}

impl Draft {
    pub(crate) fn new(level: Level) -> Self {
        let tags = (0..level.pieces().len())
            .map(|index| Tag { origin: Some(index), notes: None, cut_links: Vec::new() })
            .collect();
        Self {
            level: Arc::new(level),
            tags: Arc::new(tags),
            selected: BTreeSet::new(),
            selected_tiles: TileSelection::default(),
            remarks: Remarks::default(),
            cut_links: Vec::new(),
            shown_phase: 0,
        }
    }

    pub(super) fn with_notes(mut self, notes: Vec<Option<Arc<Notes>>>) -> Self {
        for (tag, notes) in Arc::make_mut(&mut self.tags).iter_mut().zip(notes) {
            tag.notes = notes;
        }
        self
    }

    pub(super) fn take_remarks(&mut self) -> Remarks {
        std::mem::take(&mut self.remarks)
    }

    /// The gesture will be taken back, with these words for the limit.
    pub(super) fn exceed_limit(&mut self, notice: &'static str) {
        self.remarks.exceeded_limit = Some(notice);
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// Its level, to keep as it is now.
    pub(crate) fn shared_level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Whether two have equal levels, which is quick to see if they share theirs.
    pub(super) fn has_the_level_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.level, &other.level) || self.level == other.level
    }

    fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.level)
    }

    /// Changes the name, the size or a setting. The pieces stay.
    pub(crate) fn edit_level(&mut self, change: impl FnOnce(&mut Level)) {
        let level = self.level_mut();
        let pieces = std::mem::take(level.pieces_mut());
        change(level);
        *level.pieces_mut() = pieces;
        self.deselect_tiles();
    }

    /// To paint or to erase, after which no tile is selected.
    pub(super) fn tiles_mut(&mut self, layer: &TileLayer) -> &mut TileGrid {
        self.deselect_tiles();
        self.level_mut().tiles_mut(layer)
    }

    pub(crate) fn selected_tiles(&self) -> &TileSelection {
        &self.selected_tiles
    }

    pub(super) fn edit_selected_tiles<T>(
        &mut self,
        change: impl FnOnce(&mut TileSelection, &mut Level) -> T,
    ) -> T {
        change(&mut self.selected_tiles, Arc::make_mut(&mut self.level))
    }

    pub(crate) fn deselect_tiles(&mut self) {
        self.selected_tiles = TileSelection::default();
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
        self.level.pieces().iter().zip(&*self.tags).map(|(piece, tag)| Entry {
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
            self.exceed_limit(tr(
                "That was not done: a level can have 100,000 pieces, and no more.",
            ));
            return None;
        }
        let index = self.tags.len();
        self.level_mut().pieces_mut().push(piece);
        Arc::make_mut(&mut self.tags).push(Tag { origin: None, notes, cut_links: Vec::new() });
        self.set_selected(index, is_selected);
        Some(index)
    }

    pub(super) fn piece_mut(&mut self, index: usize) -> &mut Piece {
        &mut self.level_mut().pieces_mut()[index]
    }

    pub(super) fn repaint(&mut self, index: usize, Repainted { mut piece, lost }: Repainted) {
        // The reader would ignore an id that no link can lead to.
        if !self.level.schema().gives_id_to(piece.kind()) {
            piece.set_id("");
        }
        self.level_mut().pieces_mut()[index] = piece;
        self.remarks.painted_over.extend(lost);
    }

    /// `should_go` is given each piece, and whether it is selected. Parts go with their owners.
    pub(crate) fn remove(&mut self, mut should_go: impl FnMut(&Piece, bool) -> bool) {
        let judged = self.level.pieces().iter().zip(self.selection());
        let going: Vec<_> =
            judged.map(|(piece, is_selected)| should_go(piece, is_selected)).collect();
        if !going.contains(&true) {
            return;
        }
        let going = with_parts(&self.level, going);
        let mut selection = self.selection();
        remove_marked(&mut selection, &going);
        remove_marked(self.level_mut().pieces_mut(), &going);
        remove_marked(Arc::make_mut(&mut self.tags), &going);
        self.selected = (0..selection.len()).filter(|&index| selection[index]).collect();
    }

    pub(crate) fn remove_selected(&mut self) {
        self.remove(|_, is_selected| is_selected);
        if !self.selected_tiles.is_empty() {
            self.edit_selected_tiles(|tiles, level| tiles.remove(level));
        }
    }

    /// Removes the selection, and remembers the links that led to it.
    pub(crate) fn cut(&mut self) {
        let targets = self.selected().filter_map(|it| Some((it.id()?.to_owned(), it.position())));
        let targets: BTreeMap<_, _> = targets.collect();
        self.remove_selected();
        let settings = links::links_of_settings(&self.level);
        CutLink::remember(&mut self.cut_links, settings, &targets);
        for (piece, tag) in self.level.pieces().iter().zip(Arc::make_mut(&mut self.tags)) {
            CutLink::remember(&mut tag.cut_links, links::links_of(piece), &targets);
        }
    }

    /// Restores the links that a cut has cleared, if they are still clear. `pasted` has the index
    /// of each new piece that had an id, by that id. They must still be where they were cut from.
    pub(super) fn restore_cut_links(&mut self, pasted: &BTreeMap<String, usize>) {
        let level = Arc::make_mut(&mut self.level);
        self.cut_links.retain(|link| !link.restore(level, None, pasted));
        for (index, tag) in Arc::make_mut(&mut self.tags).iter_mut().enumerate() {
            tag.cut_links.retain(|link| !link.restore(level, Some(index), pasted));
        }
    }

    pub(crate) fn is_selected(&self, index: usize) -> bool {
        self.selected.contains(&index)
    }

    /// `wanted` is given each piece's index, the piece, and whether it is selected now.
    pub(crate) fn select(&mut self, mut wanted: impl FnMut(usize, &Piece, bool) -> bool) {
        let pieces = self.level.pieces().iter().zip(self.selection()).enumerate();
        let chosen =
            pieces.filter(|&(index, (piece, is_selected))| wanted(index, piece, is_selected));
        self.selected = chosen.map(|(index, _)| index).collect();
    }

    pub(crate) fn set_selected(&mut self, index: usize, is_selected: bool) {
        if is_selected {
            self.selected.insert(index);
        } else {
            self.selected.remove(&index);
        }
    }

    /// Selects the piece with this index, and nothing else.
    pub(crate) fn select_only(&mut self, index: usize) {
        self.select_none();
        self.set_selected(index, true);
    }

    pub(crate) fn select_none(&mut self) {
        self.selected.clear();
        self.deselect_tiles();
    }

    /// Whether any piece or any tile is selected.
    pub(crate) fn has_selection(&self) -> bool {
        self.has_selected_at_least(1) || !self.selected_tiles.is_empty()
    }

    pub(crate) fn has_selected_at_least(&self, count: usize) -> bool {
        self.selected.len() >= count
    }

    /// From the lowest up.
    pub(crate) fn selected_indices(&self) -> impl ExactSizeIterator<Item = usize> {
        self.selected.iter().copied()
    }

    /// The selected pieces, but only the first of each run that is alike in all but their places.
    pub(crate) fn selected_samples(&self) -> Vec<Piece> {
        let mut samples: Vec<Piece> = Vec::new();
        for piece in self.selected() {
            if !samples.last().is_some_and(|last| last.is_like(piece)) {
                samples.push(piece.clone());
            }
        }
        samples
    }

    pub(crate) fn selected(&self) -> impl DoubleEndedIterator<Item = &Piece> + Clone {
        self.selected.iter().map(|&index| &self.level.pieces()[index])
    }

    /// For each piece, whether it is selected.
    pub(super) fn selection(&self) -> Vec<bool> {
        let mut selection = vec![false; self.tags.len()];
        for &index in &self.selected {
            selection[index] = true;
        }
        selection
    }

    /// What a copy of the selection takes, which includes its parts.
    pub(super) fn selected_with_notes(&self) -> impl Iterator<Item = Noted> {
        let tagged = self.level.pieces().iter().zip(&*self.tags);
        let taken = tagged.zip(with_parts(&self.level, self.selection()));
        let selected = taken.filter_map(|(tagged, is_taken)| is_taken.then_some(tagged));
        selected.map(|(piece, tag)| Noted { piece: piece.clone(), notes: tag.notes.clone() })
    }

    pub(crate) fn selected_mut(&mut self) -> impl Iterator<Item = &mut Piece> {
        let selection = self.selection();
        let pieces = self.level_mut().pieces_mut().iter_mut().zip(selection);
        pieces.filter_map(|(piece, is_selected)| is_selected.then_some(piece))
    }

    pub(crate) fn selection_bounds(&self) -> Option<Rect> {
        self.selected().map(Piece::bounds).reduce(Rect::union)
    }

    /// The indices of the shown pieces at a point, from front to back.
    pub(super) fn pieces_at(&self, point: Vec2, is_shown: impl Fn(&Piece) -> bool) -> Vec<usize> {
        let mut indices = Vec::new();
        for (index, piece) in self.level.pieces().iter().enumerate().rev() {
            if footprint::contains(piece, point) && is_shown(piece) {
                indices.push(index);
            }
        }
        indices
    }

    /// The shown piece in front at a point. A selected one goes before all but its own parts.
    pub(crate) fn piece_at(&self, point: Vec2, is_shown: impl Fn(&Piece) -> bool) -> Option<usize> {
        let there = self.pieces_at(point, is_shown);
        let selected = there.iter().find(|&&index| self.is_selected(index));
        let is_its_part =
            |index: &&usize| self.level.owners(**index).any(|it| Some(&it) == selected);
        there.iter().find(is_its_part).or(selected).or(there.first()).copied()
    }

    /// If one piece is selected, selects the next one behind it at a point instead. After the last
    /// comes the first.
    pub(super) fn select_behind(&mut self, point: Vec2, is_shown: impl Fn(&Piece) -> bool) {
        let there = self.pieces_at(point, is_shown);
        if there.len() < 2 || self.selected().count() != 1 || !self.selected_tiles.is_empty() {
            return;
        }
        let depth = there.iter().position(|&index| self.is_selected(index)).unwrap_or(0);
        let next = there[(depth + 1) % there.len()];
        self.select(|index, _, _| index == next);
    }

    pub(crate) fn link_property(&self, source: LinkSource) -> Option<Declaration> {
        match source {
            LinkSource::Selection(name) => self.selected().find_map(|it| it.kind().property(name)),
            LinkSource::Setting(name) => {
                self.level.schema().settings().iter().copied().find(|own| own.name == name)
            }
        }
    }

    /// Links the selected pieces, or a setting, to the piece with this index.
    pub(super) fn link(&mut self, source: LinkSource, target: usize) {
        let kind = self.level.pieces()[target].kind();
        let link = Value::Link(links::link_to(self.level_mut(), target));
        match source {
            LinkSource::Setting(name) => {
                self.level_mut().set(name, link);
            }
            LinkSource::Selection(name) => {
                for piece in self.selected_mut() {
                    if piece.kind().property(name).is_some_and(|own| own.can_link_to(kind)) {
                        piece.set(name, link.clone());
                    }
                }
            }
        }
    }

    /// Links one piece to another, by their indices.
    pub(super) fn link_piece(&mut self, owner: usize, name: &str, target: usize) {
        let link = links::link_to(self.level_mut(), target);
        self.level_mut().pieces_mut()[owner].set(name, Value::Link(link));
    }

    /// See [`links::links_to`].
    pub(super) fn links_to(&mut self, indices: &[usize]) -> Vec<Link> {
        links::links_to(self.level_mut(), indices)
    }

    /// See [`links::clear_broken`].
    pub(super) fn clear_broken_links(&mut self) -> Option<String> {
        links::clear_broken(&mut self.level)
    }

    /// Says where the level's pictures and sounds are.
    pub(super) fn set_folder(&mut self, folder: &Path) {
        if self.level.files().iter().any(|used| used.file.folder() != Some(folder)) {
            self.level_mut().set_folder(Some(folder));
        }
    }

    pub(super) fn use_copies(&mut self, moved: &Moved) {
        moved.apply_to(&mut self.level);
    }
}

fn remove_marked<T>(items: &mut Vec<T>, marked: &[bool]) {
    let mut marked = marked.iter();
    items.retain(|_| marked.next() != Some(&true));
}

/// Edits round their results, so that sums of tenths are written as tenths.
pub(super) fn to_thousandths(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}
