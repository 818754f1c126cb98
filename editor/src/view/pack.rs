//! The levels of the open folder.

use std::sync::Arc;

use egui::{Button, Ui, vec2};
use tama_engine::Cartridge;
use tama_engine::gfx::one_line;
use tama_engine::level::{Level, Report};

use super::paint::Paint;
use super::theme;
use crate::model::{Card, Document, Folder};
use crate::workspace::{Dialog, Workspace};

const CARD_SIZE: egui::Vec2 = vec2(114.0, 104.0);
const CARDS_PER_ROW: usize = 2;

enum Action {
    Add,
    Duplicate,
    Remove(usize),
    Move { from: usize, to: usize },
    Show(Card),
}

pub(super) fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let Some(folder) = &mut workspace.folder else { return };
    let Some(session) = &workspace.session else { return };
    let shown = &session.document;
    ui.separator();
    let name = folder.path.file_name().unwrap_or_default().to_string_lossy();
    theme::caption(ui, &format!("Pack: {}", one_line(&name, 40)));
    let shown_index = folder.index_of(shown);
    let mut action = show_buttons(ui, shown_index, folder.entries.len());

    let mut list = egui::ScrollArea::vertical().id_salt("pack").auto_shrink(false);
    if shown_index != workspace.scrolled_to
        && let Some(index) = shown_index
    {
        // Half of the row above stays in sight.
        let rows_above = ((index / CARDS_PER_ROW) as f32 - 0.5).max(0.0);
        let row_height = CARD_SIZE.y + ui.spacing().item_spacing.y;
        list = list.vertical_scroll_offset(rows_above * row_height);
    }
    workspace.scrolled_to = shown_index;

    // Only the rows in sight are read and drawn.
    let cards = folder.cards(shown);
    list.show_rows(ui, CARD_SIZE.y, cards.len().div_ceil(CARDS_PER_ROW), |ui, rows| {
        for row in cards.chunks(CARDS_PER_ROW).skip(rows.start).take(rows.len()) {
            ui.horizontal(|ui| {
                for &card in row {
                    if show_card(ui, folder, card, shown, &workspace.games) {
                        action = Some(Action::Show(card));
                    }
                }
            });
        }
    });

    let Some(action) = action else { return };
    if let Action::Show(Card::File(index)) = action {
        // It is in sight, so the list stays where it is.
        workspace.scrolled_to = Some(index);
    }
    if let Err(report) = perform(workspace, action) {
        workspace.dialog = Some(Dialog::error("The pack could not be changed", report));
    }
    ui.ctx().request_repaint();
}

fn perform(workspace: &mut Workspace, action: Action) -> Result<(), Report> {
    let Some(folder) = &mut workspace.folder else { return Ok(()) };
    let Some(session) = &mut workspace.session else { return Ok(()) };
    session.end_edits();
    let shown = &mut session.document;
    match action {
        Action::Show(card) => workspace.show_in_pack(card),
        Action::Add => {
            let level = Level::new(shown.level().schema(), "New Level");
            let card = folder.add_empty(&level, shown)?;
            workspace.show_in_pack(card);
        }
        Action::Duplicate => {
            let card = folder.add(shown.level().name(), &shown.source().to_bytes(), shown)?;
            workspace.show_in_pack(card);
        }
        Action::Remove(index) => {
            let kept = folder.remove(index, shown)?;
            workspace.status = format!("Out of the pack, and kept as {}", kept.display());
        }
        Action::Move { from, to } => folder.reorder(from, to, shown)?,
    }
    Ok(())
}

/// `shown_index` is that of the level that is shown, if it is one of the pack's `count` files.
fn show_buttons(ui: &mut Ui, shown_index: Option<usize>, count: usize) -> Option<Action> {
    let earlier = match shown_index {
        Some(from) if from > 0 => Some(Action::Move { from, to: from - 1 }),
        _ => None,
    };
    let later = match shown_index {
        Some(from) if from + 1 < count => Some(Action::Move { from, to: from + 1 }),
        _ => None,
    };
    let remove = shown_index.map(Action::Remove);
    // A button without an action is disabled.
    let buttons = [
        ("Add", "Add an empty level at the end.", Some(Action::Add)),
        ("Duplicate", "Add a copy of the open level at the end.", Some(Action::Duplicate)),
        ("Earlier", "Move the open level one place up. The files are numbered anew.", earlier),
        ("Later", "Move the open level one place down. The files are numbered anew.", later),
        ("Remove", "Move the open level's file into the pack's folder `removed`.", remove),
    ];
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        for (label, help, action) in buttons {
            if ui.add_enabled(action.is_some(), Button::new(label)).on_hover_text(help).clicked() {
                chosen = action;
            }
        }
    });
    chosen
}

/// Returns whether it was clicked.
fn show_card(
    ui: &mut Ui,
    folder: &mut Folder,
    card: Card,
    shown: &Document,
    games: &[Cartridge],
) -> bool {
    let preview = folder.preview(card, shown, games);
    let document = folder.document_of(card, shown);
    let name = preview.as_ref().map_or("(has errors)", |preview| preview.level.name());
    let name = one_line(name, 40);
    let label = match card {
        Card::File(index) => format!("{} {name}", index + 1),
        Card::Open(_) => format!("({name})"),
    };
    let is_shown = document.is_some_and(|document| document.id() == shown.id());
    let (response, picture) = theme::card(ui, CARD_SIZE, &label, is_shown);
    if let Some(preview) = &preview {
        Paint::Thumbnail(Box::new(preview.game), Arc::clone(&preview.level)).at(ui, picture);
    }

    let path = match card {
        Card::File(index) => Some(folder.entries[index].path.as_path()),
        Card::Open(_) => document.and_then(Document::path),
    };
    let mut help = path.map_or("It has no file".to_owned(), |path| path.display().to_string());
    if matches!(card, Card::Open(_)) {
        help += "\nIt is not one of the pack's files.";
    }
    if document.is_some_and(Document::is_unsaved) {
        help += "\nIt has changes that are not saved.";
        let dot = picture.right_top() + vec2(-7.0, 7.0);
        ui.painter().circle(dot, 5.0, theme::GOLD, egui::Stroke::new(1.5, egui::Color32::BLACK));
    }
    response.on_hover_text(help).clicked()
}
