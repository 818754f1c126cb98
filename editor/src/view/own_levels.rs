//! What a browser has in place of file dialogs: the designer's levels as cards, and a name to save under.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, RichText, TextEdit, Ui, vec2};
use tama_engine::gfx::one_line;
use tama_engine::language::tr;
use tama_engine::system::files;

use super::paint::Paint;
use super::question::{ask, ask_with_text, body_height, set_width_within_window, text_field};
use super::theme;
use crate::model::{OwnItem, OwnKind};
use crate::workspace::{Dialog, NameForm, Next, PathPurpose, Workspace};

/// In points.
const CARD_SIZE: egui::Vec2 = vec2(120.0, 108.0);
const LIST_WIDTH: f32 = 660.0;

/// In characters. A game shows no more of a name.
const LONGEST_NAME: usize = 80;

/// Returns whether one was chosen, to be opened or deleted.
pub(super) fn show_cards(ui: &mut Ui, workspace: &mut Workspace) -> bool {
    let items = workspace.own_items();
    let mut is_chosen = false;
    for game in workspace.games.clone() {
        let of_game: Vec<_> = items.iter().filter(|it| it.game.name() == game.name()).collect();
        if of_game.is_empty() {
            continue;
        }
        theme::caption(ui, tr(game.title()));
        let pitch = CARD_SIZE.x + ui.spacing().item_spacing.x;
        let per_row = (ui.available_width() / pitch).max(1.0) as usize;
        for row in of_game.chunks(per_row) {
            ui.horizontal_top(|ui| {
                for item in row {
                    is_chosen |= ui.vertical(|ui| show_card(ui, workspace, item)).inner;
                }
            });
        }
    }
    is_chosen
}

fn show_card(ui: &mut Ui, workspace: &mut Workspace, item: &OwnItem) -> bool {
    ui.set_width(CARD_SIZE.x);
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    let title = one_line(&item.title, LONGEST_NAME).to_string();
    let is_open = workspace.is_open(item);
    let (card, picture) = theme::card(ui, CARD_SIZE, &title, is_open);
    if ui.is_rect_visible(picture)
        && let Some(level) = &item.preview
    {
        Paint::Thumbnail(Box::new(item.game), Arc::clone(level)).at(ui, picture);
    }
    let opens = card.on_hover_text(workspace.shown(&item.path)).clicked();

    let kind = match item.kind {
        _ if item.preview.is_none() => tr("Has errors").to_owned(),
        OwnKind::Level => String::new(),
        // Editing it makes a folder with the same title.
        OwnKind::Pack(count) if files::is_archive(&item.path) => tr!("Archive of {count}", count),
        OwnKind::Pack(count) => tr!("Pack of {count}", count),
        OwnKind::Removed => tr("Out of its pack").to_owned(),
    };
    let row = egui::Sides::new().shrink_left().truncate();
    let ((), deletes) = row.show(
        ui,
        |ui| _ = ui.label(RichText::new(kind).small().color(theme::DIM)),
        |ui| {
            let cross =
                Button::new(RichText::new("×").color(theme::DIM)).frame_when_inactive(false);
            let cross = ui.add_enabled(!is_open, cross);
            let name = tr!("Delete \"{title}\"", title);
            cross.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, !is_open, &name));
            cross.on_hover_text(name).clicked()
        },
    );
    if opens {
        workspace.request(Next::Open(item.path.clone()));
    } else if deletes {
        workspace.dialog = Some(Dialog::Delete(Box::new(item.clone())));
    }
    opens || deletes
}

pub(super) fn show_list(ui: &Ui, workspace: &mut Workspace) {
    #[derive(Clone, Copy)]
    enum Answer {
        File,
        Folder,
        Cancel,
    }
    let answers = [
        (tr("A file from this computer…"), Answer::File),
        (tr("A folder from this computer…"), Answer::Folder),
        (tr("Cancel"), Answer::Cancel),
    ];
    let mut is_chosen = false;
    let answer = ask(ui, tr("Your levels"), &answers, |ui| {
        set_width_within_window(ui, LIST_WIDTH);
        if workspace.own_items().is_empty() {
            ui.label(tr("Nothing is saved in this browser yet."));
        }
        let area = egui::ScrollArea::vertical().auto_shrink([false, true]);
        area.max_height(body_height(ui)).show(ui, |ui| is_chosen = show_cards(ui, workspace));
    });
    match answer {
        _ if is_chosen => ui.ctx().request_repaint(),
        Some(Answer::File) => workspace.ask_for_path(PathPurpose::Open),
        Some(Answer::Folder) => workspace.ask_for_path(PathPurpose::OpenFolder),
        Some(Answer::Cancel) => {}
        None => workspace.dialog = Some(Dialog::OwnLevels),
    }
}

pub(super) fn ask_to_delete(ui: &Ui, workspace: &mut Workspace, item: Box<OwnItem>) {
    // It cannot be undone, so Enter is not enough.
    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
    let answers = [(tr("Delete"), true), (tr("Cancel"), false)];
    let title = one_line(&item.title, LONGEST_NAME).to_string();
    let text = match item.kind {
        OwnKind::Pack(_) => {
            tr!("The pack \"{title}\" and all its levels will be gone from this browser.", title)
        }
        _ => tr!("\"{title}\" will be gone from this browser.", title),
    };
    let Some(deletes) = ask_with_text(ui, tr("Delete it for good?"), &answers, &text) else {
        workspace.dialog = Some(Dialog::Delete(item));
        return;
    };
    if workspace.session.is_some() {
        workspace.dialog = Some(Dialog::OwnLevels);
    }
    if deletes {
        workspace.delete_own_item(&item);
    }
}

pub(super) fn ask_for_name(ui: &Ui, workspace: &mut Workspace, mut form: NameForm) {
    let answers = [(tr("Save"), true), (tr("Cancel"), false)];
    let is_confirmed = ask(ui, tr("Save the level as"), &answers, |ui| {
        let edit = TextEdit::singleline(&mut form.typed).hint_text(form.suggestion.as_str());
        text_field(ui, tr("Name of the level"), edit.char_limit(LONGEST_NAME));
        let note = tr(
            "It is kept in this browser, where the game lists it. Download it to have a copy elsewhere.",
        );
        ui.label(RichText::new(note).color(theme::DIM));
    });
    match is_confirmed {
        Some(true) => workspace.save_by_name(form),
        Some(false) => {}
        None => workspace.dialog = Some(Dialog::SaveName(form)),
    }
}

pub(super) fn ask_which_map(ui: &Ui, workspace: &mut Workspace, maps: Vec<PathBuf>) {
    let mut chosen = None;
    let cancelled = ask(ui, tr("Which map is to be imported?"), &[(tr("Cancel"), ())], |ui| {
        let area = egui::ScrollArea::vertical().auto_shrink([false, true]);
        area.max_height(body_height(ui)).show(ui, |ui| {
            for map in &maps {
                if ui.button(workspace.shown(map)).clicked() {
                    chosen = Some(map);
                }
            }
        });
    });
    if let Some(map) = chosen {
        workspace.ask_to_import(map);
        ui.ctx().request_repaint();
    } else if cancelled.is_none() {
        workspace.dialog = Some(Dialog::WhichMap(maps));
    }
}
