//! What the painting tools place, and what that does to a piece that is already there.

use std::collections::BTreeSet;

use tama_engine::DVec2;
use tama_engine::level::{Kind, Piece, Value};

use super::wording::property_label;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Brush {
    piece: Piece,
    /// The properties that the designer has set, even if to their defaults.
    chosen: BTreeSet<&'static str>,
}

pub(super) struct Repainted {
    pub piece: Piece,
    /// The labels of the properties that lost their values though the designer had not set them in the brush.
    pub lost: Vec<String>,
}

impl Brush {
    pub(crate) fn plain(kind: &'static Kind) -> Self {
        Self::like(Piece::new(kind, DVec2::ZERO))
    }

    /// What it places has the piece's links, but not its id.
    pub(super) fn like(mut piece: Piece) -> Self {
        piece.set_id("");
        Self { piece, chosen: BTreeSet::new() }
    }

    pub(crate) fn piece(&self) -> &Piece {
        &self.piece
    }

    pub(crate) fn is_chosen(&self, name: &str) -> bool {
        self.chosen.contains(name)
    }

    pub(super) fn set(&mut self, name: &'static str, value: Value) {
        self.piece.set(name, value);
        self.chosen.insert(name);
    }

    /// What an old piece becomes when `new`, which this brush has made, is painted over it.
    ///
    /// It gets what is set in the brush, and keeps the rest. If nothing is set, it is made to look
    /// like the brush, but still keeps what the brush merely lacks, such as a path or a bonus.
    pub(super) fn repaint(&self, old: &Piece, mut new: Piece) -> Repainted {
        let mut lost = Vec::new();
        let has_only_defaults = self.piece == Piece::new(self.piece.kind(), self.piece.position());
        let is_untouched = self.chosen.is_empty() && has_only_defaults;
        for property in old.kind().properties() {
            let name = property.name;
            let Some(old_value) = old.value(name) else { continue };
            let new_default = new.kind().property(name).map(|property| property.default_value());
            let is_set_in_brush = self.chosen.contains(name) || new.value(name) != new_default;
            if old_value == property.default_value() || is_set_in_brush {
                continue;
            }
            let is_lacking_in_brush = new_default.as_ref().is_some_and(is_empty);
            if new_default.is_some() && (!is_untouched || is_lacking_in_brush) {
                new.set(name, old_value.clone());
            }
            if new.value(name) != Some(old_value) {
                lost.push(property_label(property));
            }
        }
        if let Some(id) = old.id()
            && new.kind().property("id").is_none()
        {
            new.set_id(id);
        }
        Repainted { piece: new, lost }
    }
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Path(points) => points.is_empty(),
        Value::Text(text) => text.is_empty(),
        Value::Link(link) => link.id().is_none(),
        Value::File(file) => file.path().is_empty(),
        Value::Choice(name) => *name == "none",
        _ => false,
    }
}
