//! The dialogs about links: one that was copied, the site that they lead to, and one to open.

use egui::{RichText, TextEdit, Ui};
use tama_engine::gfx::one_line;
use tama_engine::language::tr;
use tama_engine::play::LevelLink;

use super::question::{ask, text_field};
use super::theme;
use super::wording::listed;
use crate::workspace::{CopiedLink, Dialog, SiteForm, Workspace};

/// In characters: a message of Discord's, which is the shortest among the usual chat programs.
const LONGEST_FOR_CHAT: usize = 2000;

const LONGEST_SITE: usize = 1000;
const MAX_FILES_NAMED: usize = 4;

pub(super) fn show_copied(ui: &Ui, workspace: &mut Workspace, link: CopiedLink) {
    let mut changes_site = false;
    let answer = ask(ui, tr("The link is copied"), &[(tr("OK"), ())], |ui| {
        let label = ui.label(tr(
            "Whoever opens it plays the level as it is now, and can edit a copy. The level is in the link itself, and is not uploaded.",
        ));
        let mut address = link.address.as_str();
        ui.add(TextEdit::singleline(&mut address).desired_width(f32::INFINITY))
            .labelled_by(label.id);
        let count = link.address.chars().count();
        ui.horizontal_wrapped(|ui| {
            if ui.button(tr("Copy it again")).clicked() {
                ui.ctx().copy_text(link.address.clone());
            }
            changes_site = ui.button(tr("Change the site…")).clicked();
            ui.label(RichText::new(tr!("{count} characters", count)).color(theme::DIM));
        });
        if count > LONGEST_FOR_CHAT {
            let warning = tr(
                "Some chat programs refuse a link of over 2,000 characters, or cut it short. Send it by mail, or export the level as a pack.",
            );
            ui.label(RichText::new(warning).color(theme::GOLD));
        }
        if !link.left_out.is_empty() {
            let names = link.left_out.iter().take(MAX_FILES_NAMED);
            let warning = tr!(
                "Your own pictures and sounds, such as {files}, are not in the link, so the game uses its own. An exported pack has them.",
                files = listed(names.map(|name| one_line(name, 40).to_string()))
            );
            ui.label(RichText::new(warning).color(theme::GOLD));
        }
    });
    if changes_site {
        workspace.ask_for_site();
    } else if answer.is_none() {
        workspace.dialog = Some(Dialog::LinkCopied(link));
    }
}

pub(super) fn ask_for_site(ui: &Ui, workspace: &mut Workspace, mut form: SiteForm) {
    let answers = [(tr("Copy the link"), true), (tr("Cancel"), false)];
    let is_confirmed = ask(ui, tr("Where is the game on the web?"), &answers, |ui| {
        let prompt = tr("The address of the site that links lead to");
        let edit = TextEdit::singleline(&mut form.typed).hint_text("https://example.org/tama/");
        if text_field(ui, prompt, edit.char_limit(LONGEST_SITE)).changed() {
            form.is_refused = false;
        }
        let note = if form.is_refused {
            RichText::new(tr("That is not a web address.")).color(theme::GOLD)
        } else if workspace.is_in_browser() {
            RichText::new(tr("Leave it empty for this site.")).color(theme::DIM)
        } else {
            let note = tr("It is remembered. The desktop's programs open a link to any site.");
            RichText::new(note).color(theme::DIM)
        };
        ui.label(note);
    });
    match is_confirmed {
        Some(true) => workspace.submit_site(form, ui.ctx()),
        Some(false) => {}
        None => workspace.dialog = Some(Dialog::Site(form)),
    }
}

pub(super) fn ask_for_link(ui: &Ui, workspace: &mut Workspace, mut typed: String) {
    let answers = [(tr("OK"), true), (tr("Cancel"), false)];
    let is_confirmed = ask(ui, tr("Open a level from a link"), &answers, |ui| {
        text_field(ui, tr("Paste the link to a level"), TextEdit::singleline(&mut typed));
        if !typed.trim().is_empty() && LevelLink::find(&typed).is_none() {
            let note = tr("That is not a level's link, which has #level= in it.");
            ui.label(RichText::new(note).color(theme::GOLD));
        }
    });
    match (is_confirmed, LevelLink::find(&typed)) {
        (Some(true), Some(link)) => workspace.open_link(&link),
        (Some(false), _) => {}
        _ => workspace.dialog = Some(Dialog::OpenLink(typed)),
    }
}
