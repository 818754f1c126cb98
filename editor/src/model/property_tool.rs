//! Painting one property onto pieces that are there already.

use tama_engine::Vec2;
use tama_engine::language::tr;
use tama_engine::level::Piece;

use super::wording::{display_name, property_label};
use super::{Document, Draft, Layer, Pointer, PropertyBrush, Tool, Toolbox};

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
        let kind = display_name(piece.kind().name());
        let label = property_label(brush.declaration()?);
        Some(tr!("{kind} has no \"{label}\" to paint.", kind, label))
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
