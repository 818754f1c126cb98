//! The kinds to place, in their real pictures.

use egui::{RichText, Ui, vec2};

use super::desk::{Desk, Tab};
use super::{Paint, theme};
use crate::model::{Brush, Tool};

impl Desk {
    pub(super) fn show_palette(&mut self, ui: &mut Ui) {
        theme::caption(ui, "Palette");
        let tools = &mut self.tools;
        egui::ScrollArea::vertical()
            .id_salt("palette")
            .max_height(ui.available_height() * 0.6)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                ui.horizontal_wrapped(|ui| {
                    for (index, brush) in tools.brushes.iter().map(Brush::piece).enumerate() {
                        let (response, picture) = theme::card(
                            ui,
                            vec2(76.0, 56.0),
                            &theme::spoken(brush.kind().name()),
                            index == tools.kind,
                        );
                        Paint::Sample(brush.clone()).at(ui, picture);
                        if response.on_hover_text(brush.kind().help()).clicked() {
                            (tools.kind, self.tab) = (index, Tab::Piece);
                            tools.tool =
                                if tools.tool.paints() { tools.tool } else { Tool::Pencil };
                        }
                    }
                });
            });
        if let Some(brush) = tools.brushes.get(tools.kind) {
            ui.label(RichText::new(brush.piece().kind().help()).color(theme::DIM));
        }
    }
}
