//! The file dialog of Linux, Windows and macOS.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use tama_engine::language::tr;
use tama_engine::system::{clock, files, threads};

use super::{Filter, Request};
use crate::workspace::dialog::{PathPurpose, SystemAnswer};

/// Windows and macOS always have a file dialog. Other systems have one if a portal or zenity is installed.
const MAY_LACK_A_DIALOG: bool = !cfg!(any(windows, target_os = "macos"));

/// A system without a file dialog answers "no file" at once. The same answer after this long means
/// that the designer has cancelled.
const TIME_TO_CANCEL: Duration = Duration::from_millis(700);

pub(in crate::workspace) fn open(request: Request) -> Receiver<SystemAnswer> {
    let filter = request.filter();
    let Request { purpose, folder, suggested_name, parent } = request;
    let mut dialog = rfd::FileDialog::new().set_title(purpose.title()).set_directory(folder);
    if let Some(parent) = parent {
        dialog = dialog.set_parent(parent);
    }
    // zenity starts among the recent files, unless it is given a full path that ends in a slash.
    if cfg!(target_os = "linux") {
        dialog = dialog.set_file_name(files::absolute(folder).join("").to_string_lossy());
    }
    if let Some(filter) = filter {
        dialog = with_filter(dialog, &filter);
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
            None if MAY_LACK_A_DIALOG && time_open < TIME_TO_CANCEL => {
                log::info!("the system has no file dialog");
                SystemAnswer::NoDialog
            }
            None => SystemAnswer::Cancelled,
        };
        // Nobody listens any more if the editor has been ended meanwhile.
        let _ = sender.send(answer);
    };
    // macOS shows a dialog only from the main thread. Elsewhere the window stays alive behind it.
    if cfg!(target_os = "macos") {
        show();
    } else if let Err(error) = threads::spawn("file dialog", async || show()) {
        log::warn!("cannot open the file dialog: {error}");
    }
    receiver
}

fn with_filter(dialog: rfd::FileDialog, filter: &Filter) -> rfd::FileDialog {
    // macOS has no choice of filters for opening, and greys out whatever none of them names.
    if cfg!(target_os = "macos") && filter.allows_others {
        return dialog;
    }
    let mut extensions: Vec<_> = filter.extensions.iter().map(ToString::to_string).collect();
    if cfg!(target_os = "linux") {
        extensions.extend(filter.extensions.iter().map(|extension| extension.to_uppercase()));
    }
    let dialog = dialog.add_filter(filter.name, &extensions);
    if filter.allows_others { dialog.add_filter(tr("All files"), &["*"]) } else { dialog }
}
