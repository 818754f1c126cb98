//! The browser's picker. It only opens files: what is saved there goes by name, or is downloaded.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use tama_engine::system::page::{self, Pick};

use super::Request;
use crate::workspace::dialog::{PathPurpose, SystemAnswer};

pub(in crate::workspace) fn open(request: Request) -> Receiver<SystemAnswer> {
    let extensions = request.filter().map(|filter| filter.extensions).unwrap_or_default();
    let what = match request.purpose {
        PathPurpose::OpenFolder => Pick::Folder,
        _ => Pick::File(&extensions),
    };
    let (sender, receiver) = channel();
    page::pick(what, move |path: Option<PathBuf>| {
        // Nobody listens any more if another picker has been opened meanwhile.
        let _ = sender.send(path.map_or(SystemAnswer::Cancelled, SystemAnswer::Chosen));
    });
    receiver
}
