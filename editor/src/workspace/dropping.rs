//! What a file that is dropped on the window does.

use std::path::Path;

use super::Workspace;
use super::dialog::Next;

impl Workspace {
    pub(crate) fn open_dropped(&mut self, path: &Path) {
        match extension_of(path).as_str() {
            "toml" => self.request(Next::Open(path.to_owned())),
            // A folder, or another program's set, which may have any name.
            _ => self.request(Next::Open(path.to_owned())),
        }
    }
}

/// In lower case, and empty if it has none.
fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
