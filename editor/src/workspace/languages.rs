//! The words that are made again when the language changes.

use tama_engine::language::{self, tr};

use super::Workspace;
use super::dialog::Dialog;

impl Workspace {
    /// What the command line names is opened before the system's language is known, so that is a
    /// change too.
    pub(crate) fn follow_language(&mut self) {
        if self.worded_in == language::current() {
            return;
        }
        self.worded_in = language::current();
        self.status = self.opening_status();
        if let Some(session) = &mut self.session {
            session.options = None;
        }
        if let Some(Dialog::Import(form)) = &self.dialog {
            let path = form.import().path().to_owned();
            if let Err(report) = self.start_import(&path, Some(form.import().game())) {
                self.dialog = Some(Dialog::error(tr("That cannot be imported"), report));
            }
        }
    }

    /// The status before anything has been done.
    pub(super) fn opening_status(&self) -> String {
        if self.folder.is_some() && self.is_in_browser() {
            tr("The pack is among your levels").to_owned()
        } else if let Some(folder) = &self.folder {
            tr!("The pack is in {folder}", folder = self.shown(&folder.path))
        } else if let Some(file) = &self.unrecoverable {
            tr!(
                "Some unsaved work cannot be recovered. Its text is in {file}",
                file = self.shown(file)
            )
        } else {
            String::new()
        }
    }
}
