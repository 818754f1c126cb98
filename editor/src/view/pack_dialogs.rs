//! The dialogs about a whole pack: its title and author, and what an export has written.

use egui::{RichText, TextEdit, Ui};
use tama_engine::gfx::one_line;
use tama_engine::language::{tr, tr_in};

use super::question::{ask, body_height};
use super::theme;

use crate::model::Exported;
use crate::workspace::{Dialog, NewPack, PackForm, Workspace};

/// In characters. A game shows no more of a title.
const LONGEST_TEXT: usize = 80;
const LONGEST_PATH: usize = 4096;

/// Of a longer list, the rest is only counted.
const MAX_LISTED: usize = 5;

pub(super) fn show_form(ui: &Ui, workspace: &mut Workspace, mut form: Box<PackForm>) {
    let (heading, verb) = match form.new_pack {
        Some(_) => (tr("New pack"), tr("Create")),
        None => (tr("The pack's title and author"), tr("OK")),
    };
    let is_confirmed = ask(ui, heading, &[(verb, true), (tr("Cancel"), false)], |ui| {
        egui::Grid::new("pack form").num_columns(2).spacing([12.0, 8.0]).show(ui, |ui| {
            let title = show_text(
                ui,
                tr_in("pack", "Title"),
                &mut form.title,
                PackForm::DEFAULT_TITLE,
                LONGEST_TEXT,
            );
            if std::mem::take(&mut form.is_fresh) {
                title.request_focus();
            }
            show_text(ui, tr("Author"), &mut form.author, tr_in("pack", "Your name"), LONGEST_TEXT);
            if let Some(new_pack) = &mut form.new_pack {
                show_new_pack_rows(ui, workspace, new_pack);
            }
        });
        ui.add_space(4.0);
        ui.label(RichText::new(form_note(workspace, &form)).color(theme::DIM));
    });
    match is_confirmed {
        Some(true) => workspace.submit_pack_form(&form),
        Some(false) => {}
        None => workspace.dialog = Some(Dialog::Pack(form)),
    }
}

fn show_text(
    ui: &mut Ui,
    label: &str,
    text: &mut String,
    hint: &str,
    limit: usize,
) -> egui::Response {
    let label = ui.label(label);
    let edit = TextEdit::singleline(text).hint_text(hint).char_limit(limit);
    let field = ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id);
    ui.end_row();
    field
}

fn show_new_pack_rows(ui: &mut Ui, workspace: &Workspace, new_pack: &mut NewPack) {
    let open_level = workspace.document();
    if workspace.games.len() > 1 {
        ui.label(tr("Game"));
        ui.horizontal_wrapped(|ui| {
            for &game in &workspace.games {
                if ui.radio(new_pack.game.name() == game.name(), tr(game.title())).clicked() {
                    new_pack.game = game;
                    let fits = open_level.is_some_and(|level| level.game().name() == game.name());
                    if let Some(takes_it) = &mut new_pack.takes_open_level {
                        *takes_it &= fits;
                    }
                }
            }
        });
        ui.end_row();
    }
    if !workspace.is_in_browser() {
        let hint = tr("Among your own levels, where the game lists it");
        show_text(ui, tr("Location"), &mut new_pack.location, hint, LONGEST_PATH);
    }
    if let Some(takes_it) = &mut new_pack.takes_open_level
        && let Some(level) = open_level
    {
        ui.label("");
        if ui.checkbox(takes_it, tr("Start it with the level that is open")).changed() && *takes_it
        {
            new_pack.game = level.game();
        }
        ui.end_row();
    }
}

fn form_note(workspace: &Workspace, form: &PackForm) -> String {
    match &form.new_pack {
        Some(_) if workspace.is_in_browser() => {
            tr("It will be kept in this browser, where the game lists it.").to_owned()
        }
        Some(new_pack) => {
            let folder = workspace.folder_for(new_pack, form.title_or_default());
            tr!("It will be the folder {folder}", folder = folder.display())
        }
        None => tr("Players see both in the game's list of levels.").to_owned(),
    }
}

pub(super) fn show_exported(ui: &Ui, workspace: &mut Workspace, exported: Exported) {
    let path = workspace.shown(&exported.path);
    let is_in_browser = workspace.is_in_browser();
    let title =
        if is_in_browser { tr("The pack is downloaded") } else { tr("The pack is exported") };
    let answer = ask(ui, title, &[(tr("OK"), ())], |ui| {
        egui::ScrollArea::vertical().max_height(body_height(ui)).show(ui, |ui| {
            ui.label(tr!(
                "{count} levels, {size}, in",
                count = exported.levels,
                size = size(exported.bytes)
            ));
            ui.label(RichText::new(&path).color(theme::CYAN));
            if !is_in_browser && ui.button(tr("Copy the path")).clicked() {
                ui.ctx().copy_text(path.clone());
            }
            ui.label(tr("Send that one file. Whoever gets it drops it on the game's window."));
            if exported.unsaved > 0 {
                let count = exported.unsaved;
                ui.label(tr!(
                    "It has your edits to {count} levels, which are not yet saved here.",
                    count
                ));
            }
            show_list(ui, tr("Missing, so the game uses its own"), &exported.missing);
            show_list(ui, tr("Warnings"), &exported.warnings);
        });
    });
    if answer.is_none() {
        workspace.dialog = Some(Dialog::Exported(exported));
    }
}

fn show_list(ui: &mut Ui, caption: &str, lines: &[String]) {
    if lines.is_empty() {
        return;
    }
    theme::caption(ui, caption);
    for line in lines.iter().take(MAX_LISTED) {
        ui.label(RichText::new(one_line(line, 2 * LONGEST_TEXT).to_string()).color(theme::GOLD));
    }
    if lines.len() > MAX_LISTED {
        ui.label(tr!("and {count} more", count = lines.len() - MAX_LISTED));
    }
}

fn size(bytes: usize) -> String {
    const KIBIBYTE: usize = 1 << 10;
    const MEBIBYTE: usize = 1 << 20;
    if bytes < MEBIBYTE {
        format!("{} KiB", bytes.div_ceil(KIBIBYTE))
    } else {
        format!("{:.1} MiB", bytes as f64 / MEBIBYTE as f64)
    }
}
