//! Waiting for the browser's picker. The editor goes on meanwhile, since some browsers never say
//! that it was cancelled.

use std::path::PathBuf;

use super::Workspace;
use super::dialog::SystemAnswer;

impl Workspace {
    /// Acts on the picker's answer, if that has come. Returns whether it is still open.
    pub(crate) fn poll_picker(&mut self) -> bool {
        let picking = self.browser.as_ref().and_then(|browser| browser.picking.as_ref());
        let Some(answer) = picking.and_then(|picking| picking.answer.as_ref()) else {
            return false;
        };
        match answer.try_recv() {
            Ok(SystemAnswer::Chosen(path)) => self.use_picked(Some(path)),
            Ok(_) => self.use_picked(None),
            Err(_) => return true,
        }
        false
    }

    pub(crate) fn use_picked(&mut self, path: Option<PathBuf>) {
        let picking = self.browser.as_mut().and_then(|browser| browser.picking.take());
        if let (Some(picking), Some(path)) = (picking, path) {
            self.use_path(picking.purpose, path, true);
        }
    }
}
