//! The web page that the program runs in. On a desktop there is none, and these do nothing.

use std::path::PathBuf;

#[cfg(target_family = "wasm")]
use super::browser::site;

/// Whether the program runs in a browser.
pub const fn is_present() -> bool {
    cfg!(target_family = "wasm")
}

/// The page's whole address, with what follows its `#`.
pub fn address() -> Option<String> {
    is_present().then(site::address)
}

/// Changes what follows the `#`, and stays on the page. That is what a reload comes back to.
pub fn set_fragment(fragment: &str) {
    site::set_fragment(fragment);
}

/// A page of the site that the program is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Page {
    /// The game, or the launcher.
    Game,
    /// The level editor.
    Editor,
}

impl Page {
    /// Whether the site has it.
    pub fn is_on_site(self) -> bool {
        is_present() && (self == Self::Game || site::has_editor())
    }

    /// Goes there, once all files are stored, with this after the `#`.
    pub fn open(self, fragment: &str) {
        site::open_page(self == Self::Editor, fragment);
    }
}

/// Every file that is written to this folder is handed to the user as a download.
#[doc(hidden)]
pub fn downloads_folder() -> Option<PathBuf> {
    is_present().then(|| "/downloads".into())
}

/// What the browser's picker offers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Pick<'a> {
    /// A file with one of these extensions, or with any if there are none.
    File(&'a [&'a str]),
    /// A folder, with all that is in it.
    Folder,
}

/// Shows the browser's picker, and later calls `answer` with a copy of what was chosen, or with
/// `None`. Like a dropped file, the copy lasts only until the page closes.
pub fn pick(what: Pick, answer: impl FnOnce(Option<PathBuf>) + 'static) {
    let answer = |path: Option<String>| answer(path.map(PathBuf::from));
    match what {
        Pick::File(extensions) => site::pick(extensions, false, answer),
        Pick::Folder => site::pick(&[], true, answer),
    }
}

/// A path as the user knows it. In a browser that leaves out the data folder, or the folder that a
/// picked or dropped file was copied to.
pub(crate) fn users_path(path: &str) -> &str {
    let below_root = path.strip_prefix("/tmp/").or_else(|| path.strip_prefix("/data/"));
    match below_root.and_then(|rest| rest.split_once('/')) {
        Some((_folder, within)) if is_present() => within,
        _ => path,
    }
}

#[cfg(not(target_family = "wasm"))]
mod site {
    pub(super) fn address() -> String {
        String::new()
    }

    pub(super) fn set_fragment(_: &str) {}

    pub(super) fn has_editor() -> bool {
        false
    }

    pub(super) fn open_page(_: bool, _: &str) {}

    pub(super) fn pick(_: &[&str], _: bool, answer: impl FnOnce(Option<String>)) {
        answer(None);
    }
}
