//! What goes on by itself: noticing outside changes, copying unsaved work, and offering it again.

use egui::Ui;
use tama_engine::gfx::one_line;

use super::Workspace;
use super::dialogs::{Dialog, ask, words};
use crate::model::{Document, Folder, Recovered};

/// In seconds: how often the file is looked at.
const WATCH_PERIOD: f64 = 0.5;

const CANNOT_COPY: &str = "Cannot keep a recovery copy, so save often";

impl Workspace {
    pub(super) fn keep_watch(&mut self, now: f64) {
        let Some(desk) = self.desk.as_mut().filter(|desk| !desk.tools.is_dragging()) else {
            return;
        };
        if now - self.watched_at < WATCH_PERIOD || self.dialog.is_some() {
            return;
        }
        self.watched_at = now;
        if let Some(folder) = &mut self.folder {
            folder.poll();
        }
        if desk.document.poll_file() {
            desk.end_typing();
            if desk.document.is_unsaved() {
                self.dialog = Some(Dialog::ChangedOutside { then: None });
            } else {
                self.reload();
            }
        }
    }

    pub(super) fn update_recovery(&mut self, now: f64) {
        let Some(desk) = self.desk.as_ref().filter(|desk| !desk.tools.is_dragging()) else {
            return;
        };
        let unsaved = unsaved_of(&desk.document, self.folder.as_ref());
        let pack = self.folder.as_ref().map(|folder| &*folder.path);
        if let Err(error) = self.recovery.update(&unsaved, pack, now) {
            self.status = format!("{CANNOT_COPY}: {error}");
        } else if self.status.starts_with(CANNOT_COPY) && self.recovery.is_sound() {
            self.status.clear();
        }
    }

    /// For when the process may be about to end.
    pub(super) fn keep_recovery_now(&mut self) {
        let Some(desk) = &self.desk else { return };
        let unsaved = unsaved_of(&desk.document, self.folder.as_ref());
        if let Err(error) = self.recovery.keep(&unsaved, self.folder.as_ref().map(|own| &*own.path))
        {
            log::warn!("cannot keep a recovery copy: {error}");
        }
    }

    /// The open levels that have changes, the one that is shown first.
    pub(super) fn unsaved(&self) -> Vec<&Document> {
        let desk = self.desk.as_ref();
        desk.map_or(Vec::new(), |desk| unsaved_of(&desk.document, self.folder.as_ref()))
    }

    pub(super) fn is_offering_recovery(&self) -> bool {
        !self.recovered.is_empty() && !self.postpones_recovery
    }

    pub(super) fn offer_recovery(&mut self, ui: &Ui) {
        let Some(work) = self.recovered.last().filter(|_| self.is_offering_recovery()) else {
            return;
        };
        let answers = ["Recover", "Delete it", "Later"];
        let Some(answer) = ask(ui, "Recover unsaved work?", &answers, words(description(work)))
        else {
            return;
        };
        match (answer, self.recovered.pop()) {
            (0, Some(work)) => self.recover(work),
            (1, Some(work)) => work.discard(),
            _ => {}
        }
        ui.ctx().request_repaint();
    }

    fn recover(&mut self, mut work: Recovered) {
        let mut documents = std::mem::take(&mut work.documents);
        let Some(shown) = documents.pop() else { return };
        let folder =
            work.pack.as_ref().map(|path| Folder::open(path, shown.game()).with(documents));
        self.open_instead(shown, folder);
        // The old copies go only once this editor has made its own.
        let unsaved =
            self.desk.as_ref().map(|desk| unsaved_of(&desk.document, self.folder.as_ref()));
        if self.recovery.keep(&unsaved.unwrap_or_default(), work.pack.as_deref()).is_ok() {
            work.discard();
        }
        if work.has_lost_layout {
            let text = "The work is whole, but its copy lacks the comments and unknown keys of its file.\n\
                        To keep those, save it under another name.";
            self.dialog = Some(Dialog::error("Comments were not recovered", text));
        }
        self.postpones_recovery = true;
    }
}

fn unsaved_of<'a>(shown: &'a Document, folder: Option<&'a Folder>) -> Vec<&'a Document> {
    let all = std::iter::once(shown).chain(folder.into_iter().flat_map(Folder::hidden));
    all.filter(|document| document.is_unsaved()).collect()
}

fn description(work: &Recovered) -> String {
    let shown = |path: &std::path::Path| one_line(&path.to_string_lossy(), 200).to_string();
    let what = match (&work.documents[..], &work.pack) {
        ([only], _) => format!(
            "\"{}\" ({} piece{}, {})",
            one_line(only.level().name(), 60),
            only.level().pieces().len(),
            if only.level().pieces().len() == 1 { "" } else { "s" },
            only.path().map_or("never saved".to_owned(), shown)
        ),
        (several, pack) => {
            format!(
                "{} levels of {}",
                several.len(),
                pack.as_deref().map(shown).unwrap_or_default()
            )
        }
    };
    format!("The editor ended before it could save {what}.")
}
