//! How the launcher opens the editor, which is not always a part of it.

use std::error::Error;
use std::path::Path;

use tama_engine::App;
use tama_engine::play::LevelLink;
use tama_engine::system::page;

/// `scripts/play` then builds the editor and opens it.
pub(crate) const WANTS_EDITOR: u8 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    InThisProgram,
    /// In a browser it is another page, and so no part of this download.
    OnItsOwnPage,
    NotBuilt,
}

pub(crate) fn whereabouts() -> Whereabouts {
    if page::is_present() {
        Whereabouts::OnItsOwnPage
    } else if cfg!(feature = "editor") {
        Whereabouts::InThisProgram
    } else {
        Whereabouts::NotBuilt
    }
}

#[cfg(feature = "editor")]
pub(crate) fn open(data: &Path, link: Option<LevelLink>) -> Result<Box<dyn App>, Box<dyn Error>> {
    let mut editor = tama_editor::Editor::new(crate::choice::GAMES, data)?;
    if let Some(link) = link {
        editor.open_link(link);
    }
    Ok(Box::new(editor))
}

#[cfg(not(feature = "editor"))]
pub(crate) fn open(_: &Path, _: Option<LevelLink>) -> Result<Box<dyn App>, Box<dyn Error>> {
    Err("this program was built without its `editor` feature".into())
}
