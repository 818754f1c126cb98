//! Brings the level, or one of its pieces, into view.

use tama_engine::Rect;
use tama_engine::level::Scroll;

use super::{Session, Tab};
use crate::model::{Layer, Tool};
use crate::workspace::Viewpoint;

/// A piece that is jumped to is zoomed in on until it is at least this many points across.
const SMALLEST_REVEALED: f32 = 12.0;

impl Session {
    pub(crate) fn area_to_fit(&self) -> Rect {
        let level = self.document.level();
        match Scroll::of(level) {
            Some(scroll) if !self.fits_whole_level => scroll.field_at(0.0),
            _ => level.field(),
        }
    }

    /// In a level that scrolls, it shows the whole and the first screen in turn.
    pub(in crate::workspace) fn fit(&mut self) {
        let was_fitted = self.chosen_viewpoint.take().is_none();
        self.fits_whole_level = !(was_fitted && self.fits_whole_level);
    }

    /// Selects only the piece with this index, and brings it into view.
    pub(crate) fn reveal_piece(&mut self, index: usize) {
        let Some(piece) = self.document.level().pieces().get(index).cloned() else { return };
        if let Some(refusal) = self.tools.layers.refusal(Layer::Pieces) {
            self.notify(refusal);
            return;
        }
        self.document.edit(|draft| draft.select_only(index));
        self.tools.tool = Tool::Select;
        self.tab = Tab::Piece;
        if self.tools.wave.is_some()
            && let Some(wave) = self.tools.wave_of(&piece)
        {
            self.tools.wave = Some(wave);
        }
        let is_in_field = self.area_to_fit().contains(piece.center());
        let least_zoom = (SMALLEST_REVEALED / piece.size().max_element()).min(1.0);
        if self.chosen_viewpoint.is_some() || !is_in_field || self.viewpoint.zoom < least_zoom / 2.0
        {
            let zoom = self.viewpoint.zoom.max(least_zoom);
            self.chosen_viewpoint = Some(Viewpoint { center: piece.center(), zoom });
        }
    }
}
