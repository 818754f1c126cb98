//! The levels of the open folder.

use std::sync::Arc;

use egui::{Button, Response, RichText, Sense, Ui, vec2};
use tama_engine::Cartridge;
use tama_engine::gfx::one_line;
use tama_engine::language::{tr, tr_in};
use tama_engine::level::{Level, Report};

use super::paint::Paint;
use super::theme;
use super::wording::{is_in_browser, level_title, path_text, shortcut_text};
use crate::model::{Card, Document, Folder};
use crate::workspace::{Command, Dialog, PackCommand, Workspace};

const CARDS_PER_ROW: usize = 2;

/// A card's picture is so many times as high as it is wide, and its name takes so many points more.
const PICTURE_SHAPE: f32 = 0.75;
const NAME_HEIGHT: f32 = 20.0;

/// In less room the buttons are in a menu, or they would leave none for the cards. In points.
const LEAST_HEIGHT_FOR_BUTTONS: f32 = 260.0;

/// A card that is dragged within so many points of the list's edge scrolls it, at points a second.
const SCROLL_MARGIN: f32 = 24.0;
const SCROLL_SPEED: f32 = 400.0;

/// The index of the level whose card is being dragged.
struct Dragged(usize);

enum Action {
    Add,
    Duplicate,
    Remove(usize),
    Move { from: usize, to: usize },
    Show(Card),
}

pub(super) fn show(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Vec<Command>) {
    let unsaved = workspace.unsaved().len();
    let Some(folder) = &mut workspace.folder else { return };
    let Some(session) = &workspace.session else { return };
    let shown = &session.document;
    let shown_index = folder.index_of(shown);
    let mut action = None;
    let mut show_commands = |ui: &mut Ui| {
        show_heading(ui, folder, unsaved, commands);
        action = show_buttons(ui, shown_index, folder.entries.len());
    };
    if ui.available_height() < LEAST_HEIGHT_FOR_BUTTONS {
        ui.menu_button(tr("Change the pack…"), show_commands);
    } else {
        show_commands(ui);
    }

    let gaps = ui.spacing().item_spacing.x * (CARDS_PER_ROW - 1) as f32;
    let width = ((ui.available_width() - gaps) / CARDS_PER_ROW as f32).floor();
    let size = vec2(width, (width * PICTURE_SHAPE).round() + NAME_HEIGHT);
    let mut list = egui::ScrollArea::vertical().id_salt("pack").auto_shrink(false);
    if shown_index != workspace.scrolled_to
        && let Some(index) = shown_index
    {
        // Half of the row above stays in sight.
        let rows_above = ((index / CARDS_PER_ROW) as f32 - 0.5).max(0.0);
        let row_height = size.y + ui.spacing().item_spacing.y;
        list = list.vertical_scroll_offset(rows_above * row_height);
    }
    workspace.scrolled_to = shown_index;

    // Only the rows in sight are read and drawn.
    let cards = folder.cards(shown);
    list.show_rows(ui, size.y, cards.len().div_ceil(CARDS_PER_ROW), |ui, rows| {
        for row in cards.chunks(CARDS_PER_ROW).skip(rows.start).take(rows.len()) {
            ui.horizontal(|ui| {
                for &card in row {
                    let response = show_card(ui, size, folder, card, shown, &workspace.games);
                    if response.clicked() {
                        action = Some(Action::Show(card));
                    } else if let Card::File(index) = card
                        && let Some(from) = drag_and_drop(ui, &response, index)
                        && from < folder.entries.len()
                    {
                        action = Some(Action::Move { from, to: index });
                    }
                }
            });
        }
        scroll_while_dragging(ui);
    });

    let Some(action) = action else { return };
    if let Action::Show(Card::File(index)) = action {
        // It is in sight, so the list stays where it is.
        workspace.scrolled_to = Some(index);
    }
    if let Err(report) = perform(workspace, action) {
        workspace.dialog = Some(Dialog::error(tr("The pack could not be changed"), report));
    }
    ui.ctx().request_repaint();
}

/// The pack's title, and the commands for all of it. So many of its levels are unsaved.
fn show_heading(ui: &mut Ui, folder: &Folder, unsaved: usize, commands: &mut Vec<Command>) {
    let mut title = one_line(&folder.title(), 80).to_string();
    if !folder.author().is_empty() {
        title = tr!("{title}, by {author}", title, author = one_line(folder.author(), 80));
    }
    let title = Button::new(RichText::new(title).color(theme::CYAN)).truncate();
    let help =
        format!("{}\n{}", tr("Change the title and the author."), path_text(ui, &folder.path));
    if ui.add(title.frame_when_inactive(false)).on_hover_text(help).clicked() {
        commands.push(Command::Pack(PackCommand::Describe));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        let label = match unsaved {
            0 => RichText::new(tr("All saved")),
            count => RichText::new(tr!("Save all ({count})", count)).color(theme::GOLD),
        };
        let help = tr!(
            "Save every level that has edits. {keys}",
            keys = shortcut_text(ui, Command::SaveAll)
        );
        if ui.add_enabled(unsaved > 0, Button::new(label)).on_hover_text(help).clicked() {
            commands.push(Command::SaveAll);
        }
        let export = Command::Pack(PackCommand::Export);
        let help =
            tr!("Make one file to hand to a friend. {keys}", keys = shortcut_text(ui, export));
        let label = if is_in_browser(ui) { tr("Download") } else { tr("Export…") };
        if ui.button(label).on_hover_text(help).clicked() {
            commands.push(export);
        }
    });
}

/// Lets the card with this index be dragged. Returns the index of another that was dropped on it.
fn drag_and_drop(ui: &Ui, card: &Response, index: usize) -> Option<usize> {
    if card.drag_started_by(egui::PointerButton::Primary) {
        egui::DragAndDrop::set_payload(ui.ctx(), Dragged(index));
    }
    let from = egui::DragAndDrop::payload::<Dragged>(ui.ctx())?.0;
    if from == index {
        ui.painter().rect_filled(card.rect, 0.0, egui::Color32::from_black_alpha(140));
        return None;
    }
    if card.contains_pointer() {
        // It takes this card's place, and so lands on the side that it does not come from.
        let edge = if from < index { card.rect.right() - 1.0 } else { card.rect.left() + 1.0 };
        ui.painter().vline(edge, card.rect.y_range(), egui::Stroke::new(4.0, theme::GOLD));
    }
    card.dnd_release_payload::<Dragged>().map(|dragged| dragged.0)
}

fn scroll_while_dragging(ui: &Ui) {
    if !egui::DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx()) {
        return;
    }
    let Some(pointer) = ui.ctx().pointer_latest_pos() else { return };
    let direction = if pointer.y < ui.clip_rect().top() + SCROLL_MARGIN {
        1.0
    } else if pointer.y > ui.clip_rect().bottom() - SCROLL_MARGIN {
        -1.0
    } else {
        return;
    };
    let seconds = ui.input(|input| input.stable_dt).min(0.05);
    ui.scroll_with_delta(vec2(0.0, direction * SCROLL_SPEED * seconds));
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
            let mut level = Level::new(shown.level().schema(), "New Level");
            folder.fill_in_defaults(&mut level, shown);
            let card = folder.add_empty(&level, shown)?;
            workspace.show_in_pack(card);
        }
        Action::Duplicate => {
            let card = folder.add(shown.level().name(), &shown.source().to_bytes(), shown)?;
            workspace.show_in_pack(card);
        }
        Action::Remove(index) => {
            let kept = folder.remove(index, shown)?;
            workspace.status =
                tr!("Out of the pack, and kept as {file}", file = workspace.shown(&kept));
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
        (tr("Add"), tr("Add an empty level at the end."), Some(Action::Add)),
        (tr("Duplicate"), tr("Add a copy of the open level at the end."), Some(Action::Duplicate)),
        (
            tr("Earlier"),
            tr("Move the open level one place up. A card can be dragged too."),
            earlier,
        ),
        (tr("Later"), tr("Move the open level one place down. A card can be dragged too."), later),
        (
            tr_in("pack", "Remove"),
            tr("Move the open level's file into the pack's folder `removed`."),
            remove,
        ),
    ];
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        for (label, help, action) in buttons {
            if ui.add_enabled(action.is_some(), Button::new(label)).on_hover_text(help).clicked() {
                chosen = action;
            }
        }
    });
    chosen
}

fn show_card(
    ui: &mut Ui,
    size: egui::Vec2,
    folder: &mut Folder,
    card: Card,
    shown: &Document,
    games: &[Cartridge],
) -> Response {
    let preview = folder.preview(card, shown, games);
    let document = folder.document_of(card, shown);
    let name = preview
        .as_ref()
        .map_or(tr_in("card", "(has errors)"), |preview| level_title(&preview.level));
    let name = one_line(name, 40);
    let label = match card {
        Card::File(index) => format!("{} {name}", index + 1),
        Card::Open(_) => format!("({name})"),
    };
    let is_shown = document.is_some_and(|document| document.id() == shown.id());
    let (response, picture) = theme::card(ui, size, &label, is_shown);
    if let Some(preview) = &preview {
        Paint::Thumbnail(Box::new(preview.game), Arc::clone(&preview.level)).at(ui, picture);
    }

    let path = match card {
        Card::File(index) => Some(folder.entries[index].path.as_path()),
        Card::Open(_) => document.and_then(Document::path),
    };
    let mut help = path.map_or(tr("It has no file").to_owned(), |path| path_text(ui, path));
    if matches!(card, Card::Open(_)) {
        help.extend(["\n", tr("It is not one of the pack's files.")]);
    }
    if document.is_some_and(Document::is_unsaved) {
        help.extend(["\n", tr("It has changes that are not saved.")]);
        let dot = picture.right_top() + vec2(-7.0, 7.0);
        ui.painter().circle(dot, 5.0, theme::GOLD, egui::Stroke::new(1.5, egui::Color32::BLACK));
    }
    response.interact(Sense::drag()).on_hover_text(help)
}
