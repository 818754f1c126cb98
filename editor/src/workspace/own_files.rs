//! Files in a browser. Only the data folder lasts there, so levels are saved in it by name, and
//! what comes from the computer is copied into it. What is for the computer is downloaded.

use std::path::{Path, PathBuf};

use tama_engine::language::tr;
use tama_engine::level::Report;
use tama_engine::system::files;

use super::Workspace;
use super::browser::shown_path;
use super::dialog::Dialog;
use crate::model::{Document, OwnItem, file_for_copy, own_items};

impl Workspace {
    pub(crate) fn is_in_browser(&self) -> bool {
        self.browser.is_some()
    }

    /// A path as the designer is told it.
    pub(crate) fn shown(&self, path: &Path) -> String {
        shown_path(path, self.is_in_browser())
    }

    /// Whether a file will be gone when the page closes.
    pub(super) fn is_temporary(&self, path: &Path) -> bool {
        self.is_in_browser() && !path.starts_with(&self.data_folder)
    }

    /// The designer's levels and packs. On a desktop they are not listed.
    pub(crate) fn own_items(&mut self) -> Vec<OwnItem> {
        let Some(browser) = &self.browser else { return Vec::new() };
        if let Some(items) = &browser.own_items {
            return items.clone();
        }
        let of_game = |&game| own_items(game, &self.own_levels(game));
        let items: Vec<_> = self.games.iter().flat_map(of_game).collect();
        if let Some(browser) = &mut self.browser {
            browser.own_items = Some(items.clone());
        }
        items
    }

    /// Has them read again when they are next shown.
    pub(super) fn forget_own_items(&mut self) {
        if let Some(browser) = &mut self.browser {
            browser.own_items = None;
        }
    }

    /// Whether it is, has or is in what is being edited.
    pub(crate) fn is_open(&self, item: &OwnItem) -> bool {
        let pack = self.folder.as_ref().map(|folder| folder.path.as_path());
        let level = self.document().and_then(Document::path);
        [pack, level].into_iter().flatten().any(|open| open.starts_with(&item.path))
    }

    pub(crate) fn delete_own_item(&mut self, item: &OwnItem) {
        if let Err(report) = item.delete(&self.own_items()) {
            self.dialog = Some(Dialog::error(tr("That could not be deleted"), report));
        }
        self.forget_own_items();
    }

    /// Copies a level among the designer's own, with its pictures and sounds, and opens the copy.
    pub(super) fn copy_in(&self, path: &Path) -> Result<Document, Report> {
        let mut document = Document::open(&self.games, path)?;
        let copy = file_for_copy(&document, &self.own_levels(document.game()));
        if !files::exists(&copy) {
            document.save_as(copy.clone()).map_err(|error| error.into_report(&copy))?;
        }
        Document::open(&self.games, &copy)
    }

    /// A browser gives no access to the files beside one that is picked. So a map that has tilesets
    /// comes in its folder, and this finds it there.
    pub(super) fn maps_in_folder(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        if !self.is_temporary(folder) || !files::is_folder(folder) {
            return None;
        }
        let paths = files::list_recursively(folder);
        let with = |extensions: &[&str]| {
            let is_listed = |path: &&PathBuf| {
                let extension = path.extension().unwrap_or_default();
                extensions.iter().any(|listed| extension.eq_ignore_ascii_case(listed))
            };
            let found: Vec<_> = paths.iter().filter(is_listed).cloned().collect();
            (!found.is_empty()).then_some(found)
        };
        if with(&["toml"]).is_some() {
            return None;
        }
        // A tileset may be a `.json` too.
        with(&["ldtk", "tmx", "tmj"]).or_else(|| with(&["json"]))
    }
}
