//! What the editor has only in a browser, and how it names files there.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use tama_engine::system::page;

use super::dialog::{PathPurpose, SystemAnswer};
use crate::model::{OwnItem, site_of_editor};

pub(crate) struct Browser {
    /// What is written here is downloaded.
    pub(super) downloads: PathBuf,
    /// The address of the game's page.
    pub(super) site: String,
    /// What the browser's picker is open for.
    pub(super) picking: Option<Picking>,
    /// The designer's levels and packs, read when they are first shown.
    pub(super) own_items: Option<Vec<OwnItem>>,
}

pub(super) struct Picking {
    pub purpose: PathPurpose,
    /// Tests have no picker.
    pub answer: Option<Receiver<SystemAnswer>>,
}

impl Browser {
    /// For the editor's page at this address.
    pub(crate) fn new(address: &str, downloads: PathBuf) -> Self {
        Self { downloads, site: site_of_editor(address), picking: None, own_items: None }
    }

    /// `None` on a desktop.
    pub(super) fn of_page() -> Option<Self> {
        Some(Self::new(&page::address()?, page::downloads_folder()?))
    }
}

/// A path as the designer is told it. In a browser it would mean nothing, so there it is only a name.
pub(crate) fn shown_path(path: &Path, is_in_browser: bool) -> String {
    let name = path.file_name().filter(|_| is_in_browser);
    name.unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
