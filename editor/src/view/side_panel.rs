//! The panel on the right: three tabs, and the level's warnings under them.

use egui::{RichText, Ui};
use tama_engine::language::tr;

use super::wording::sentence;
use super::{inspector, layer_list, path_page, report, stamps, structure, theme, tile_inspector};
use crate::model::Tool;
use crate::workspace::{Command, Session, Tab};

const MAX_WARNINGS_LISTED: usize = 100;

/// The heights of the list of warnings, in points.
const CAPTION_HEIGHT: f32 = 44.0;
const WARNING_HEIGHT: f32 = 42.0;
const CURE_HEIGHT: f32 = 54.0;
const MAX_WARNINGS_HEIGHT: f32 = 190.0;

/// The share of the panel that the warnings may take.
const MAX_WARNINGS_SHARE: f32 = 0.4;

pub(super) fn show(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let first_tab = if is_about_tiles(session) { tr("Tiles") } else { tr("Piece") };
        ui.selectable_value(&mut session.tab, Tab::Piece, first_tab);
        ui.selectable_value(&mut session.tab, Tab::Level, tr("Level"));
        ui.selectable_value(&mut session.tab, Tab::Bot, tr("Bot report"));
    });
    ui.separator();
    layer_list::show(ui, session, commands);
    if !session.warnings.is_empty() {
        let wanted = CAPTION_HEIGHT + CURE_HEIGHT + WARNING_HEIGHT * session.warnings.len() as f32;
        let height =
            wanted.min(MAX_WARNINGS_HEIGHT).min(ui.available_height() * MAX_WARNINGS_SHARE);
        let panel = egui::Panel::bottom("warnings").frame(egui::Frame::NONE).exact_size(height);
        panel.show(ui, |ui| show_warnings(ui, session));
    }
    if session.tab == Tab::Piece && !session.tools.tool.paints() {
        structure::show(ui, session);
    }
    egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| match session.tab {
        Tab::Piece if session.tools.tool == Tool::Stamp => {
            stamps::show_page(ui, &mut session.tools, commands);
        }
        Tab::Piece if session.tools.tool == Tool::PaintProperty => {
            inspector::show_property_brush(ui, session);
        }
        Tab::Piece if is_about_a_path(session) => path_page::show(ui, session),
        Tab::Piece if is_about_tiles(session) => tile_inspector::show(ui, session, commands),
        Tab::Piece => inspector::show_selection_or_brush(ui, session, commands),
        Tab::Level => inspector::show_level(ui, session),
        Tab::Bot => report::show(ui, session, commands),
    });
}

fn is_about_a_path(session: &Session) -> bool {
    session.tools.tool == Tool::Path && session.document.draft().edited_path().is_some()
}

/// The first tab shows the selection while there is one and no painting tool, and else the brush.
fn is_about_tiles(session: &Session) -> bool {
    let draft = session.document.draft();
    if session.tools.tool.paints() || !draft.has_selection() {
        session.tools.pattern().is_some()
    } else {
        !draft.selected_tiles().is_empty()
    }
}

fn show_warnings(ui: &mut Ui, session: &mut Session) {
    theme::caption(ui, &tr!("Warnings: {count}", count = session.warnings.len()));
    let mut clicked_piece = None;
    egui::ScrollArea::vertical().id_salt("warnings").auto_shrink(false).show(ui, |ui| {
        for (index, warning) in session.warnings.iter().enumerate().take(MAX_WARNINGS_LISTED) {
            let text = RichText::new(sentence(&warning.message)).color(theme::GOLD);
            let entry = egui::Button::new(text).wrap().frame_when_inactive(false);
            let cure = sentence(&warning.cure);
            if ui.add(entry).on_hover_text(&cure).clicked() {
                clicked_piece = warning.piece;
                session.chosen_warning = index;
            }
            if index == session.chosen_warning {
                ui.indent("cure", |ui| ui.add(egui::Label::new(cure).wrap()));
            }
        }
    });
    if let Some(index) = clicked_piece {
        session.reveal_piece(index);
    }
}
