//! The bottom of the window: the tool's help, the file, the counts, the zoom and the last message.

use egui::{Label, RichText, Ui};
use tama_engine::language::tr;

use super::theme;
use super::tool_bar::tool_help;

use crate::model::{Block, Stroke};
use crate::workspace::{Session, Workspace};

/// In a lower window the tool's help has no row of its own, and gives way to a message. In points.
const TWO_ROWS_HEIGHT: f32 = 640.0;

/// In a browser the page has a button over this corner.
const PAGE_MENU_WIDTH: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, workspace: &Workspace) {
    let Some(session) = &workspace.session else { return };
    let document = &session.document;
    ui.add_space(2.0);
    let help = tool_help(session.tools.tool, &session.tools);
    let help = Label::new(RichText::new(help).color(theme::DIM)).truncate();
    let mut help = Some(help);
    if let Some(help) = help.take_if(|_| ui.ctx().content_rect().height() >= TWO_ROWS_HEIGHT) {
        ui.add(help);
    }
    ui.horizontal(|ui| {
        ui.label(document.file_name());
        if document.is_unsaved() {
            ui.label(RichText::new(tr("unsaved")).color(theme::GOLD));
        }
        let others = workspace.unsaved().iter().filter(|other| other.id() != document.id()).count();
        if others > 0 {
            let text = tr!("{count} other levels unsaved", count = others);
            ui.label(RichText::new(text).color(theme::GOLD));
        }
        ui.separator();
        let count = document.level().pieces().len();
        let selected = document.draft().selected_indices().len();
        ui.label(tr!("{count} pieces, {selected} selected", count, selected));
        ui.separator();
        show_zoom_and_position(ui, session);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if workspace.is_in_browser() {
                ui.add_space(PAGE_MENU_WIDTH);
            }
            let status = Label::new(RichText::new(&workspace.status).color(theme::CYAN)).truncate();
            ui.add(help.filter(|_| workspace.status.is_empty()).unwrap_or(status));
        });
    });
}

fn show_zoom_and_position(ui: &mut Ui, session: &Session) {
    let percent = session.viewpoint.zoom * 100.0;
    let decimals = if percent < 1.0 { 2 } else { 0 };
    ui.label(format!("{percent:.decimals$}%"));
    let Some(pointer) = session.pointer else { return };
    ui.separator();
    if let Some(layer) = session.tools.layers.active_tiles() {
        let position = layer.position_of(pointer.at.as_vec2());
        ui.label(tr!("column {column}, row {row}", column = position.x, row = position.y));
        let selection_box = session.tools.selection_box.map(|area| Block::under(area, layer));
        if let Some(span) = session.tools.stroke().and_then(Stroke::span).or(selection_box) {
            ui.label(format!("({} × {})", span.size().x, span.size().y));
        }
    } else {
        let at = match session.tools.ghost(pointer) {
            Some(ghost) => ghost.position(),
            None => pointer.at.round(),
        };
        // Adding zero turns -0 into 0.
        ui.label(format!("{}, {}", at.x + 0.0, at.y + 0.0));
    }
}
