//! What the painting tools place, and what that does to a piece that is already there.

use std::collections::BTreeSet;

use tama_engine::DVec2;
use tama_engine::level::{Kind, Piece, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Brush {
    piece: Piece,
    /// The properties that the designer has set, even if to their defaults.
    chosen: BTreeSet<&'static str>,
}

pub(super) struct Repainted {
    pub piece: Piece,
    /// The properties that lost their values though the designer had not set them in the brush.
    pub lost: Vec<&'static str>,
}

impl Brush {
    pub(crate) fn plain(kind: &'static Kind) -> Self {
        Self::like(Piece::new(kind, DVec2::ZERO))
    }

    pub(super) fn like(piece: Piece) -> Self {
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
        let is_plain = self.piece == Piece::new(self.piece.kind(), self.piece.position());
        let is_whole_look = self.chosen.is_empty() && is_plain;
        for property in old.kind().properties() {
            let name = property.name;
            let Some(own) = old.value(name).filter(|own| *own != property.default_value()) else {
                continue;
            };
            let default = new.kind().property(name).map(|property| property.default_value());
            if self.chosen.contains(name) || new.value(name) != default {
                continue;
            }
            let is_kept = !is_whole_look || default.as_ref().is_some_and(is_nothing);
            if is_kept {
                new.set(name, own.clone());
            }
            if new.value(name) != Some(own) {
                lost.push(name);
            }
        }
        Repainted { piece: new, lost }
    }
}

fn is_nothing(value: &Value) -> bool {
    match value {
        Value::Path(points) => points.is_empty(),
        Value::Text(text) => text.is_empty(),
        Value::Choice(name) => *name == "none",
        _ => false,
    }
}
