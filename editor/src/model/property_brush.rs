//! The property that is painted onto pieces, and its value.

use tama_engine::DVec2;
use tama_engine::level::{Allowed, Declaration, Kind, Piece, Schema, Value};

/// One property of a sample piece.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PropertyBrush {
    pub(super) piece: Piece,
    pub(super) name: &'static str,
}

impl PropertyBrush {
    /// One for each property that is set in the inspector alone, at its default. Sizes and
    /// the angle come last.
    pub(crate) fn all(schema: Schema) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for kind in schema.kinds() {
            for property in kind.properties().filter(is_set_in_the_inspector) {
                if !all.iter().any(|brush| brush.name == property.name) {
                    all.push(Self::plain(kind, property.name));
                }
            }
        }
        all.sort_by_key(|brush| matches!(brush.name, "w" | "h" | "angle"));
        all
    }

    fn plain(kind: &'static Kind, name: &'static str) -> Self {
        Self { piece: Piece::new(kind, DVec2::ZERO), name }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn piece(&self) -> &Piece {
        &self.piece
    }

    pub(crate) fn declaration(&self) -> Option<Declaration> {
        self.piece.kind().property(self.name)
    }

    pub(super) fn set(&mut self, value: Value) {
        self.piece.set(self.name, value);
    }

    pub(crate) fn can_paint(&self, piece: &Piece) -> bool {
        self.piece.value(self.name).is_some_and(|value| accepts(piece.kind(), self.name, &value))
    }
}

fn is_set_in_the_inspector(property: &Declaration) -> bool {
    !matches!(property.allowed, Allowed::Path | Allowed::Outline | Allowed::Link { .. })
}

/// Whether a kind has a property of this name, and of this value's type.
pub(crate) fn accepts(kind: &Kind, name: &str, value: &Value) -> bool {
    kind.property(name).is_some_and(|property| property.nearest(value.clone()).is_some())
}
