//! The designer's own levels and packs, which in a browser no file manager can show.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::level::{Level, Report, Source};
use tama_engine::play::{Pack, PackDescription};
use tama_engine::system::files;

use super::document::Document;
use super::folder::REMOVED_FOLDER;
use super::naming::slug;
use super::{disk, level_title};

/// Something in a game's folder of the player's own levels.
#[derive(Clone)]
pub(crate) struct OwnItem {
    pub game: Cartridge,
    pub path: PathBuf,
    pub title: String,
    pub kind: OwnKind,
    /// The level, or a pack's first, unless it has errors.
    pub preview: Option<Arc<Level>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OwnKind {
    Level,
    /// A folder, an archive or a set, with so many levels.
    Pack(usize),
    /// A level that was taken out of a pack.
    Removed,
}

impl OwnItem {
    fn level(game: Cartridge, path: PathBuf, kind: OwnKind) -> Self {
        let parsed = Source::read_file(&path).and_then(|source| source.parse(game.schema()));
        let preview = parsed.ok().map(|parsed| Arc::new(parsed.into_level()));
        let title = match &preview {
            Some(level) if !level.name().is_empty() => level_title(level).to_owned(),
            _ => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        Self { game, path, title, kind, preview }
    }

    fn pack(game: Cartridge, path: PathBuf) -> Option<Self> {
        let may_be_pack =
            files::is_folder(&path) || files::is_archive(&path) || game.imports(&path);
        let pack = may_be_pack.then(|| Pack::open(game, &path))?.ok()?;
        let preview = pack.levels().first().and_then(|level| level.load(game).ok()).map(Arc::new);
        let kind = OwnKind::Pack(pack.levels().len());
        Some(Self { game, path, title: pack.title().to_owned(), kind, preview })
    }

    fn media(&self) -> impl Iterator<Item = PathBuf> {
        let uses = self.preview.iter().flat_map(|level| level.files());
        uses.filter_map(|used| Some(used.file.folder()?.join(used.file.path())))
    }

    /// Deletes it with its pictures and sounds, but for those that the levels among `others` use.
    pub(crate) fn delete(&self, others: &[Self]) -> Result<(), Report> {
        let mut paths = match self.kind {
            _ if files::is_folder(&self.path) => files::list_recursively(&self.path),
            OwnKind::Level => self.media().chain([self.path.clone()]).collect(),
            // The other levels of its pack may use what it does.
            OwnKind::Pack(_) | OwnKind::Removed => vec![self.path.clone()],
        };
        let outside = || others.iter().filter(|other| !other.path.starts_with(&self.path));
        let in_use: Vec<_> = outside().flat_map(Self::media).collect();
        paths.retain(|path| !in_use.contains(path) && files::exists(path));
        // Nobody can tell what a level with errors uses.
        if self.kind == OwnKind::Level && outside().any(|other| other.preview.is_none()) {
            paths = vec![self.path.clone()];
        }
        for path in paths {
            files::remove(&path).map_err(|error| Report::unwritable(&path, &error))?;
        }
        Ok(())
    }
}

/// What a game's folder of own levels has, the latest first, and then what was taken out of packs.
pub(crate) fn own_items(game: Cartridge, folder: &Path) -> Vec<OwnItem> {
    let mut items = Vec::new();
    let mut removed = Vec::new();
    for path in disk::toml_files(folder).into_iter().filter(|path| !is_description(path)) {
        items.push(OwnItem::level(game, path, OwnKind::Level));
    }
    for path in files::list(folder).unwrap_or_default() {
        removed.extend(disk::toml_files(&path.join(REMOVED_FOLDER)));
        items.extend(OwnItem::pack(game, path));
    }
    items.sort_by_cached_key(|item| std::cmp::Reverse(files::modified(&item.path)));
    items.extend(removed.into_iter().map(|path| OwnItem::level(game, path, OwnKind::Removed)));
    items
}

fn is_description(path: &Path) -> bool {
    let described = || PackDescription::read(path.parent()?);
    path.ends_with("pack.toml") && described().is_some()
}

/// The files that a level with this name may get in a folder, the best first.
fn files_for(name: &str, folder: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = slug(name);
    let first = folder.join(format!("{stem}.toml"));
    std::iter::once(first)
        .chain((2..).map(move |number| folder.join(format!("{stem}-{number}.toml"))))
}

/// The file in a folder for a level with this name. It is no other level's.
pub(crate) fn file_to_save_as(document: &Document, name: &str, folder: &Path) -> PathBuf {
    let is_free = |path: &PathBuf| !files::is_taken(path) || document.path() == Some(path);
    files_for(name, folder).find(is_free).unwrap_or_default()
}

/// The file in a folder for a copy of a level from elsewhere: a free one, or one that has its text.
pub(crate) fn file_for_copy(document: &Document, folder: &Path) -> PathBuf {
    let bytes = document.source().to_bytes();
    let is_copy = |path: &PathBuf| files::read(path).is_ok_and(|there| there == bytes);
    let stem = document.path().and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
    let copy = disk::toml_files(folder).into_iter().find(is_copy);
    copy.unwrap_or_else(|| disk::first_free(files_for(&stem, folder)))
}
