//! Painting one property onto pieces that are there already.

use tama_engine::level::{Allowed, Declaration, Kind, Piece, Schema, Value, in_words};
use tama_engine::{DVec2, Vec2};

use super::{Document, Draft, Layer, Pointer, Tool, Toolbox};

/// One property of a sample piece.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PropertyBrush {
    piece: Piece,
    name: &'static str,
}

impl PropertyBrush {
    /// One for each property that is set in the inspector alone, at its default. Sizes come last.
    pub(crate) fn all(schema: Schema) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for kind in schema.kinds() {
            for property in kind.properties().filter(is_set_in_the_inspector) {
                if !all.iter().any(|brush| brush.name == property.name) {
                    all.push(Self::plain(kind, property.name));
                }
            }
        }
        all.sort_by_key(|brush| matches!(brush.name, "w" | "h"));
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

impl Toolbox {
    /// Takes up the tool that paints one property, with the value that a piece has.
    pub(crate) fn paint_property_of(&mut self, piece: Piece, name: &'static str) {
        self.property_brush = Some(PropertyBrush { piece, name });
        self.tool = Tool::PaintProperty;
    }

    /// Gives the brush the value of the piece under the pointer.
    pub(super) fn take_property(&mut self, draft: &Draft, pointer: Pointer) {
        let Some(index) = self.piece_under(draft, pointer) else { return };
        let piece = &draft.level().pieces()[index];
        if let Some(brush) = &mut self.property_brush
            && piece.kind().property(brush.name).is_some()
        {
            brush.piece = piece.clone();
        }
    }

    /// Why a click here would paint nothing, if it is on a piece.
    pub(super) fn property_hint(&self, document: &Document, pointer: Pointer) -> Option<String> {
        let brush = self.property_brush.as_ref()?;
        let piece = &document.level().pieces()[self.piece_under(document.draft(), pointer)?];
        if brush.can_paint(piece) {
            return self.layers.refusal(Layer::Pieces);
        }
        let kind = in_words(piece.kind().name());
        Some(format!("{kind} has no \"{}\" to paint.", brush.declaration()?.label()))
    }

    /// Paints the pieces that a line crosses.
    pub(super) fn paint_property(&self, draft: &mut Draft, from: Vec2, to: Vec2) {
        let Some(brush) = &self.property_brush else { return };
        let Some(value) = brush.piece.value(brush.name) else { return };
        let is_hit = self.crossing(draft.level(), from, to);
        draft.select(|_, piece, _| {
            is_hit(piece) && self.is_editable(piece) && brush.can_paint(piece)
        });
        for piece in draft.selected_mut() {
            piece.set(brush.name, value.clone());
        }
        draft.select_none();
    }
}
