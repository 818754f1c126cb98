//! The system's own dialog for choosing a file or a folder.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use tama_engine::language::tr;
use tama_engine::level::Allowed;
use tama_engine::system::{clock, files, threads};

use super::dialog::{PathPurpose, SystemAnswer};
use crate::model::extensions_for;

/// A system without a file dialog answers "no file" at once. The same answer after this long means
/// that the designer has cancelled.
const TIME_TO_CANCEL: Duration = Duration::from_millis(700);

/// Opens the dialog in a folder. With a `suggested_name`, it is one for saving.
pub(super) fn open(
    purpose: &PathPurpose,
    folder: &Path,
    suggested_name: Option<String>,
) -> Receiver<SystemAnswer> {
    let mut dialog = rfd::FileDialog::new().set_title(purpose.title()).set_directory(folder);
    // zenity starts among the recent files, unless it is given a full path that ends in a slash.
    if cfg!(target_os = "linux") {
        dialog = dialog.set_file_name(files::absolute(folder).join("").to_string_lossy());
    }
    if let PathPurpose::LevelFile(_, allowed) = purpose {
        let name = if *allowed == Allowed::Picture { tr("Pictures") } else { tr("Sounds") };
        let both_cases = |extension: &&str| [extension.to_lowercase(), extension.to_uppercase()];
        let extensions: Vec<_> = extensions_for(*allowed).iter().flat_map(both_cases).collect();
        dialog = dialog.add_filter(name, &extensions);
    }
    let wants_folder = matches!(purpose, PathPurpose::OpenFolder);
    let (sender, receiver) = channel();
    #[expect(clippy::disallowed_methods, reason = "only the time tells Cancel from a failure")]
    let show = move || {
        let opened_at = clock::since_epoch();
        let path = match suggested_name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None if wants_folder => dialog.pick_folder(),
            None => dialog.pick_file(),
        };
        let time_open = clock::since_epoch().saturating_sub(opened_at);
        let answer = match path {
            Some(path) => SystemAnswer::Chosen(path),
            None if time_open > TIME_TO_CANCEL => SystemAnswer::Cancelled,
            None => {
                log::info!("the system has no file dialog");
                SystemAnswer::NoDialog
            }
        };
        // Nobody listens any more if the designer has typed a path meanwhile.
        let _ = sender.send(answer);
    };
    // macOS shows a dialog only from the main thread. Elsewhere the window stays alive behind it.
    if cfg!(target_os = "macos") {
        show();
    } else if let Err(error) = threads::spawn("file dialog", show) {
        log::warn!("cannot open the file dialog: {error}");
    }
    receiver
}
