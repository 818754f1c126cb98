//! The page's own menu and messages: their words, and the copy of a user's files.

use std::path::Path;

use wasm_bindgen::prelude::*;

use super::Session;
use crate::language::{self, tr};
use crate::storage::{self, backup};

#[wasm_bindgen(raw_module = "./texts.js")]
extern "C" {
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
    #[wasm_bindgen(js_name = setText)]
    fn set_text(name: &str, text: &str);
}

/// Gives the page its words, in the language that is in use.
pub(super) fn translate() {
    set_language(language::current());
    set_text("menu", tr("Files and full screen"));
    set_text("open", tr("Open a level or a pack…"));
    set_text("backUp", tr("Download my saves and levels"));
    set_text("restore", tr("Bring back saves and levels…"));
    set_text("fullscreen", tr("Full screen"));
    set_text("notices", tr("Licences"));
    set_text("close", tr("Close"));
    set_text("again", tr("Play again"));
    set_text("copy", tr("The browser did not let this be copied. Copy it from here."));
    set_text("restarts", tr("The page now starts again."));
    set_text("noFiles", tr("That folder is empty. Choose one with levels."));
    set_text(
        "tooLarge",
        tr("That is too large to open here. Choose at most 256 MiB, in 20,000 files."),
    );
    set_text(
        "unreadable",
        tr("That could not be read. Check that it is still there, and try again."),
    );
    set_text(
        "lostGraphics",
        tr("The browser has taken the graphics away. If they do not return, reload the page."),
    );
    set_text(
        "full",
        tr(
            "The browser's storage is full, so new saves last only until this page closes. Download them, or free some space.",
        ),
    );
    set_text(
        "noStorage",
        tr(
            "This browser lets nothing be stored here, so saves last only until this page closes. Download them to keep them.",
        ),
    );
}

#[wasm_bindgen]
impl Session {
    /// All that the user has stored, as one file.
    #[wasm_bindgen(js_name = backUp)]
    pub fn back_up(&self) -> Result<Vec<u8>, String> {
        backup::make(&storage::data_folder()).map_err(|error| error.to_string())
    }

    #[wasm_bindgen(js_name = isBackup)]
    pub fn is_backup(&self, path: &str) -> bool {
        backup::is_backup(Path::new(path))
    }

    /// Either way, the text is for the user.
    pub fn restore(&self, path: &str) -> Result<String, String> {
        match backup::restore(&storage::data_folder(), Path::new(path)) {
            Ok(restored) => Ok(restored.sentence()),
            Err(report) => Err(report.summary()),
        }
    }
}
