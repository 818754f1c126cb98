//! Selecting pieces that are alike, and changing their kind.

use std::collections::BTreeSet;

use tama_engine::DVec2;
use tama_engine::language::tr;
use tama_engine::level::{Kind, Piece};

use super::property_brush::accepts;
use super::wording::{display_name, listed, property_label};
use super::{Document, Draft, Toolbox};

/// What a piece must share with a selected one to count as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    Kind,
    KindAndProperties,
    /// The value of this property, whatever its kind.
    Property(&'static str),
}

impl Likeness {
    /// A text that is equal for pieces that are alike. `None` if the piece lacks the property.
    fn key(self, piece: &Piece) -> Option<String> {
        match self {
            Self::Kind => Some(piece.kind().name().to_owned()),
            Self::KindAndProperties => {
                let mut anywhere = piece.clone();
                anywhere.set_position(DVec2::ZERO);
                anywhere.set_id("");
                Some(anywhere.to_string())
            }
            Self::Property(name) => Some(piece.value(name)?.to_string()),
        }
    }
}

impl Toolbox {
    /// Selects every piece that can be edited and is like a selected one.
    pub(crate) fn select_same(&self, draft: &mut Draft, likeness: Likeness) {
        let wanted: BTreeSet<_> = draft.selected().filter_map(|it| likeness.key(it)).collect();
        draft.deselect_tiles();
        draft.select(|_, piece, _| {
            self.is_editable(piece) && likeness.key(piece).is_some_and(|key| wanted.contains(&key))
        });
    }
}

impl Draft {
    /// The kinds of the selected pieces, in the order of the level, and how many there are of each.
    pub(crate) fn selected_kinds(&self) -> Vec<(&'static Kind, usize)> {
        let mut kinds: Vec<(&'static Kind, usize)> = Vec::new();
        for piece in self.selected() {
            match kinds.iter_mut().find(|(kind, _)| piece.is(kind)) {
                Some((_, count)) => *count += 1,
                None => kinds.push((piece.kind(), 1)),
            }
        }
        kinds
    }
}

impl Document {
    /// Makes the selected pieces another kind, as one step, and tells what they lost by that.
    pub(crate) fn change_kind(&mut self, kind: &'static Kind) {
        let mut lost = BTreeSet::new();
        self.edit(|draft| {
            let keeps_id = draft.level().schema().gives_id_to(kind);
            for piece in draft.selected_mut().filter(|piece| !piece.is(kind)) {
                let mut new = converted(piece, kind, &mut lost);
                if keeps_id && let Some(id) = piece.id() {
                    new.set_id(id);
                }
                *piece = new;
            }
        });
        if lost.is_empty() {
            return;
        }
        let mut notice = tr!(
            "{kind} cannot keep: {properties}. Undo brings that back.",
            kind = display_name(kind.name()),
            properties = listed(lost)
        );
        if let Some(about_links) = self.take_notice() {
            notice = format!("{notice}\n{about_links}");
        }
        self.notify(notice);
    }
}

/// What was at its default takes the new kind's default. `lost` gets the labels of what was set
/// and does not fit the new kind.
fn converted(old: &Piece, kind: &'static Kind, lost: &mut BTreeSet<String>) -> Piece {
    let mut new = Piece::new(kind, old.position());
    for property in old.kind().properties() {
        let Some(value) = old.value(property.name) else { continue };
        if value == property.default_value() {
            continue;
        }
        if accepts(kind, property.name, &value) {
            new.set(property.name, value.clone());
        }
        if new.value(property.name) != Some(value) {
            lost.insert(property_label(property));
        }
    }
    new
}
