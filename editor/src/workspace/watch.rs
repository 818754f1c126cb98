//! What goes on by itself: noticing outside changes, copying unsaved work, and recovering it.

use std::io;
use std::path::Path;

use tama_engine::Flow;
use tama_engine::language::tr;

use super::dialog::{Dialog, Next};
use super::{Workspace, unsaved_documents};
use crate::model::{Folder, Recovered};

/// How often the file is checked for outside changes.
const WATCH_PERIOD_SECONDS: f64 = 0.5;

impl Workspace {
    /// Reloads a level whose file has changed, or asks if that would lose edits.
    pub(crate) fn watch_files(&mut self, now: f64) {
        let Some(session) = &mut self.session else { return };
        let is_busy = session.tools.is_dragging() || self.dialog.is_some();
        if is_busy || now - self.watched_at < WATCH_PERIOD_SECONDS {
            return;
        }
        self.watched_at = now;
        if let Some(folder) = &mut self.folder {
            folder.poll();
        }
        session.watch_level_files();
        if session.document.poll_file() {
            session.end_typing();
            if session.document.is_unsaved() {
                self.dialog = Some(Dialog::ChangedOutside { then: None });
            } else {
                self.reload();
            }
        }
    }

    pub(crate) fn update_recovery(&mut self, now: f64) {
        let Some(session) = &self.session else { return };
        if session.tools.is_dragging() {
            return;
        }
        let unsaved = unsaved_documents(Some(session), self.folder.as_ref());
        let pack = self.folder.as_ref().map(|folder| folder.path.as_path());
        let cannot_copy = tr("Cannot keep a recovery copy, so save often");
        if let Err(error) = self.recovery.update(&unsaved, pack, now) {
            self.status = format!("{cannot_copy}: {error}");
        } else if self.status.starts_with(cannot_copy) && self.recovery.is_all_written() {
            self.status.clear();
        }
    }

    /// The window is being closed. Returns whether it may close now.
    pub(crate) fn may_close(&mut self) -> bool {
        // A browser asks the question itself, and the page may stay whatever this answers.
        if self.is_in_browser() {
            if let Some(session) = &mut self.session {
                session.end_edits();
            }
        } else if !self.is_system_dialog_open() {
            self.request(Next::Exit(Flow::Quit));
        }
        // The process may be ended whatever the answer.
        self.copy_unsaved_now();
        if self.is_in_browser() { self.unsaved().is_empty() } else { self.exit.is_some() }
    }

    /// The window has lost the keyboard. A hidden tab gets no frames, and may be closed unasked.
    pub(crate) fn lose_focus(&mut self) {
        if self.is_in_browser() {
            self.copy_unsaved_now();
        }
    }

    /// Another tab may have saved or deleted a level meanwhile.
    pub(crate) fn gain_focus(&mut self) {
        self.forget_own_items();
    }

    fn copy_unsaved_now(&mut self) {
        let pack = self.folder.as_ref().map(|folder| folder.path.clone());
        if let Err(error) = self.write_recovery_now(pack.as_deref()) {
            log::warn!("cannot keep a recovery copy: {error}");
        }
    }

    fn write_recovery_now(&mut self, pack: Option<&Path>) -> io::Result<()> {
        let unsaved = unsaved_documents(self.session.as_ref(), self.folder.as_ref());
        self.recovery.write_now(&unsaved, pack)
    }

    /// The work that the designer is to be asked about, if any.
    pub(crate) fn offered_recovery(&self) -> Option<&Recovered> {
        if self.postpones_recovery { None } else { self.recovered.last() }
    }

    pub(crate) fn recover(&mut self, mut work: Recovered) {
        let mut documents = std::mem::take(&mut work.documents);
        let Some(shown) = documents.pop() else { return };
        let folder =
            work.pack.as_ref().map(|path| Folder::open(path, shown.game()).with_hidden(documents));
        self.open_instead(shown, folder);
        // The old copies go only once this editor has made its own.
        if self.write_recovery_now(work.pack.as_deref()).is_ok() {
            work.discard();
        }
        if work.has_lost_layout {
            let text = tr(
                "The work is whole, but its copy lacks the comments and unknown keys of its file. \
                        To keep those, save it under another name.",
            );
            self.dialog = Some(Dialog::error(tr("Comments were not recovered"), text));
        }
        self.postpones_recovery = true;
    }
}
