//! The system's own dialog for choosing a file or a folder.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use super::dialog::PathPurpose;
use tama_engine::system::threads;

/// Opens the dialog in a folder. With a `suggested_name`, it is one for saving. It answers `None` if
/// it is cancelled, and also if the system has no such dialog.
pub(super) fn open(
    purpose: &PathPurpose,
    folder: &Path,
    suggested_name: Option<String>,
) -> Receiver<Option<PathBuf>> {
    let dialog = rfd::FileDialog::new().set_title(purpose.title()).set_directory(folder);
    let wants_folder = matches!(purpose, PathPurpose::OpenFolder);
    let (sender, answer) = channel();
    let show = move || {
        let path = match suggested_name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None if wants_folder => dialog.pick_folder(),
            None => dialog.pick_file(),
        };
        // Nobody listens any more if the designer has typed a path meanwhile.
        let _ = sender.send(path);
    };
    // macOS shows a dialog only from the main thread. Elsewhere the window stays alive behind it.
    if cfg!(target_os = "macos") {
        show();
    } else if let Err(error) = threads::spawn("file dialog", show) {
        log::warn!("cannot open the file dialog: {error}");
    }
    answer
}
