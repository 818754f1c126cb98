//! Shows each of the editor's questions, and acts on its answer.
//!
//! The dialog is taken out of the workspace for each pass. One that has no answer yet is put back.

use std::path::{Path, PathBuf};
use std::sync::mpsc::TryRecvError;

use egui::{RichText, Ui};
use tama_engine::gfx::one_line;
use tama_engine::language::{tr, tr_in};

use super::notice::show_trouble;
use super::question::{ask, ask_with_text, body_height};
use super::wording::{listed, piece_count};
use super::{drop_question, help, import_dialog, link_dialogs, own_levels, pack_dialogs, theme};
use crate::model::{Document, Recovered};
use crate::workspace::{Dialog, Next, PathPurpose, PathQuestion, SystemAnswer, Trouble, Workspace};

/// In points.
const MAX_DETAILS_HEIGHT: f32 = 260.0;

#[derive(Clone, Copy)]
enum Confirmation {
    Confirm,
    Cancel,
}

pub(super) fn show(ui: &Ui, workspace: &mut Workspace) {
    match workspace.dialog.take() {
        Some(Dialog::Unsaved(next)) => ask_to_save(ui, workspace, next),
        Some(Dialog::ChangedOutside { then }) => ask_whose_to_keep(ui, workspace, then),
        Some(Dialog::Path(question)) => ask_for_path(ui, workspace, question),
        Some(Dialog::Replace(purpose, path)) => ask_to_replace(ui, workspace, purpose, path),
        Some(Dialog::Error { title, trouble }) => show_error(ui, workspace, title, trouble),
        Some(Dialog::Pack(form)) => pack_dialogs::show_form(ui, workspace, form),
        Some(Dialog::Import(form)) => import_dialog::show(ui, workspace, form),
        Some(Dialog::Exported(exported)) => pack_dialogs::show_exported(ui, workspace, exported),
        Some(Dialog::Dropped(dropped)) => drop_question::ask_what_for(ui, workspace, dropped),
        Some(Dialog::LinkCopied(link)) => link_dialogs::show_copied(ui, workspace, link),
        Some(Dialog::Site(form)) => link_dialogs::ask_for_site(ui, workspace, form),
        Some(Dialog::OpenLink(typed)) => link_dialogs::ask_for_link(ui, workspace, typed),
        Some(Dialog::WhichMap(maps)) => own_levels::ask_which_map(ui, workspace, maps),
        Some(Dialog::OwnLevels) => own_levels::show_list(ui, workspace),
        Some(Dialog::SaveName(form)) => own_levels::ask_for_name(ui, workspace, form),
        Some(Dialog::Delete(item)) => own_levels::ask_to_delete(ui, workspace, item),
        Some(Dialog::Help) => {
            if !help::show(ui, workspace.session.as_ref()) {
                workspace.dialog = Some(Dialog::Help);
            }
        }
        None => offer_recovery(ui, workspace),
    }
}

fn ask_to_save(ui: &Ui, workspace: &mut Workspace, next: Next) {
    #[derive(Clone, Copy)]
    enum Answer {
        Save,
        Discard,
        Cancel,
    }
    let answers = [
        (tr("Save"), Answer::Save),
        (tr("Don't save"), Answer::Discard),
        (tr("Cancel"), Answer::Cancel),
    ];
    let text = describe_unsaved(&workspace.unsaved());
    match ask_with_text(ui, tr("Save your changes?"), &answers, &text) {
        Some(Answer::Save) => workspace.save_the_rest(next),
        Some(Answer::Discard) => workspace.proceed(next),
        Some(Answer::Cancel) => {}
        None => workspace.dialog = Some(Dialog::Unsaved(next)),
    }
}

fn describe_unsaved(unsaved: &[&Document]) -> String {
    const MAX_NAMED: usize = 5;
    let names = listed(unsaved.iter().take(MAX_NAMED).map(|level| level.file_name()));
    match unsaved.len() {
        1 => tr!("{names} has changes that are not saved.", names),
        count if count <= MAX_NAMED => {
            tr!("{count} levels have changes that are not saved: {names}.", count, names)
        }
        count => {
            tr!("{count} levels have changes that are not saved, among them {names}.", count, names)
        }
    }
}

fn ask_whose_to_keep(ui: &Ui, workspace: &mut Workspace, then: Option<Next>) {
    #[derive(Clone, Copy)]
    enum Answer {
        SaveAs,
        Overwrite,
        Reload,
        Cancel,
    }
    let answers = [
        (tr("Save mine as…"), Answer::SaveAs),
        (tr("Overwrite theirs"), Answer::Overwrite),
        (tr("Reload theirs"), Answer::Reload),
        (tr("Cancel"), Answer::Cancel),
    ];
    let name = workspace.document().map(Document::file_name).unwrap_or_default();
    let text = tr!("{name} now differs from the level here.", name);
    match ask_with_text(ui, tr("Another program has changed the file"), &answers, &text) {
        Some(Answer::SaveAs) => workspace.ask_for_path(PathPurpose::SaveAs { then }),
        Some(Answer::Overwrite) => workspace.overwrite(then),
        Some(Answer::Reload) => {
            workspace.reload();
            // "Save all" goes on. Closing does not, so that the reload can be seen and undone.
            if let Some(stay @ Next::Stay(_)) = then
                && workspace.dialog.is_none()
            {
                workspace.save_the_rest(stay);
            }
        }
        Some(Answer::Cancel) => {}
        None => workspace.dialog = Some(Dialog::ChangedOutside { then }),
    }
}

fn ask_to_replace(ui: &Ui, workspace: &mut Workspace, purpose: PathPurpose, path: PathBuf) {
    let answers = [(tr("Replace"), Confirmation::Confirm), (tr("Cancel"), Confirmation::Cancel)];
    let text = tr!("{file} exists already.", file = one_line(&path.to_string_lossy(), 300));
    match ask_with_text(ui, tr("Replace the file?"), &answers, &text) {
        Some(Confirmation::Confirm) => workspace.use_path(purpose, path, true),
        Some(Confirmation::Cancel) => {}
        None => workspace.dialog = Some(Dialog::Replace(purpose, path)),
    }
}

fn show_error(ui: &Ui, workspace: &mut Workspace, title: &'static str, trouble: Trouble) {
    let answer = ask(ui, title, &[(tr("OK"), Confirmation::Confirm)], |ui| {
        let details_height = (body_height(ui) / 2.0).min(MAX_DETAILS_HEIGHT);
        show_trouble(ui, &trouble, ui.visuals().text_color(), details_height);
    });
    if answer.is_none() {
        workspace.dialog = Some(Dialog::Error { title, trouble });
    }
}

fn ask_for_path(ui: &Ui, workspace: &mut Workspace, mut question: PathQuestion) {
    if let Some(system_answer) = &question.system_answer {
        match system_answer.try_recv() {
            Ok(SystemAnswer::Chosen(path)) => {
                // The system's dialog has already asked before replacing this file.
                workspace.use_path(question.purpose, path, true);
                ui.ctx().request_repaint();
                return;
            }
            Ok(SystemAnswer::Cancelled) => {
                ui.ctx().request_repaint();
                return;
            }
            Ok(SystemAnswer::NoDialog) | Err(TryRecvError::Disconnected) => {
                question.system_answer = None;
            }
            Err(TryRecvError::Empty) => {
                wait_for_system_dialog(ui);
                workspace.dialog = Some(Dialog::Path(question));
                return;
            }
        }
    }
    let is_new = std::mem::take(&mut question.is_new);
    let answers = [(tr("OK"), Confirmation::Confirm), (tr("Cancel"), Confirmation::Cancel)];
    let title = question.purpose.title();
    let answer = ask(ui, title, &answers, |ui| show_path_field(ui, &mut question, is_new));
    match (answer, question.typed_path()) {
        (Some(Confirmation::Confirm), Some(path)) => {
            workspace.use_path(question.purpose, path, false);
        }
        (Some(Confirmation::Cancel), _) => {}
        _ => workspace.dialog = Some(Dialog::Path(question)),
    }
}

/// Dims the editor and keeps clicks from it. It has no buttons, since it could not close that dialog.
fn wait_for_system_dialog(ui: &Ui) {
    let frame = egui::Frame::popup(ui.style()).inner_margin(18);
    let modal = egui::Modal::new(egui::Id::unique("system dialog")).frame(frame);
    modal.show(ui.ctx(), |ui| ui.label(tr("Waiting for the file dialog")));
    ui.ctx().request_repaint_after_secs(0.1);
}

fn show_path_field(ui: &mut Ui, question: &mut PathQuestion, is_new: bool) {
    let label = ui.label(tr("Type a path"));
    let suggestion = question.suggestion.as_deref().unwrap_or_default();
    let edit = egui::TextEdit::singleline(&mut question.typed).hint_text(suggestion);
    let field = ui.add(edit.char_limit(4096).desired_width(f32::INFINITY)).labelled_by(label.id);
    let is_clicking = ui.input(|input| input.pointer.any_down());
    if is_new || (!field.has_focus() && !is_clicking) {
        field.request_focus();
    }
    let hint = tr!("A bare name is in {folder}", folder = question.folder.display());
    ui.label(RichText::new(hint).color(theme::DIM));
}

fn offer_recovery(ui: &Ui, workspace: &mut Workspace) {
    #[derive(Clone, Copy)]
    enum Answer {
        Recover,
        Delete,
        Later,
    }
    let answers = [
        (tr("Recover"), Answer::Recover),
        (tr_in("recovery", "Delete it"), Answer::Delete),
        (tr_in("recovery", "Later"), Answer::Later),
    ];
    let Some(work) = workspace.offered_recovery() else { return };
    let text = describe_recovered(work, workspace);
    let Some(answer) = ask_with_text(ui, tr("Recover unsaved work?"), &answers, &text) else {
        return;
    };
    let Some(work) = workspace.recovered.pop() else { return };
    match answer {
        Answer::Recover => workspace.recover(work),
        Answer::Delete => work.discard(),
        Answer::Later => {}
    }
}

fn describe_recovered(work: &Recovered, workspace: &Workspace) -> String {
    let shortened = |path: &Path| one_line(&workspace.shown(path), 200).to_string();
    if let [only] = &work.documents[..] {
        let name = one_line(only.level().name(), 60);
        let pieces = piece_count(only.level().pieces().len());
        let file = only.path().map_or(tr("never saved").to_owned(), shortened);
        return tr!(
            "The editor ended before it could save \"{name}\" ({pieces}, {file}).",
            name,
            pieces,
            file
        );
    }
    let pack = work.pack.as_deref().map(shortened).unwrap_or_default();
    let count = work.documents.len();
    tr!("The editor ended before it could save {count} levels of {pack}.", count, pack)
}
