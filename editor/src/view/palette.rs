//! The kinds to place, in their real pictures.

use egui::{RichText, Ui, vec2};

use super::paint::Paint;
use super::theme;
use super::wording::display_name;
use crate::model::Tool;
use crate::workspace::{Session, Tab};

const CARD_SIZE: egui::Vec2 = vec2(76.0, 56.0);

/// The share of the panel that the palette may take. The rest is for the pack.
const MAX_HEIGHT_SHARE: f32 = 0.6;

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    theme::caption(ui, "Palette");
    let max_height = ui.available_height() * MAX_HEIGHT_SHARE;
    egui::ScrollArea::vertical().id_salt("palette").max_height(max_height).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.horizontal_wrapped(|ui| show_cards(ui, session));
    });
    if let Some(brush) = session.tools.brushes.get(session.tools.kind) {
        ui.label(RichText::new(brush.piece().kind().help()).color(theme::DIM));
    }
}

fn show_cards(ui: &mut Ui, session: &mut Session) {
    let tools = &mut session.tools;
    for (index, brush) in tools.brushes.iter().enumerate() {
        let kind = brush.piece().kind();
        let name = display_name(kind.name());
        let (response, picture) = theme::card(ui, CARD_SIZE, &name, index == tools.kind);
        Paint::Sample(brush.piece().clone()).at(ui, picture);
        if response.on_hover_text(kind.help()).clicked() {
            tools.kind = index;
            session.tab = Tab::Piece;
            if !tools.tool.paints() {
                tools.tool = Tool::Pencil;
            }
        }
    }
}
