//! What a file that is dropped on the window does.

use std::path::Path;

use tama_engine::import::Import;
use tama_engine::language::tr;

use super::Workspace;
use super::dialog::{Dialog, Next};
use crate::model::media_type;

impl Workspace {
    pub(crate) fn open_dropped(&mut self, path: &Path) {
        if self.is_system_dialog_open() {
            return;
        }
        let is_media = media_type(path).is_some();
        if is_media && self.session.is_some() {
            self.dropped_media.push_back(path.to_owned());
        } else if is_media && !Import::is_meant_for(path) {
            let reason = tr("A sound goes into a level. Open or start one, and drop it again.");
            self.dialog = Some(Dialog::error(tr("No level is open"), reason));
        } else {
            // A level, a pack, or something to import.
            self.request(Next::Open(path.to_owned()));
        }
    }
}
