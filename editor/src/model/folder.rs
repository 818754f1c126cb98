//! A pack: a folder of levels, whose order is that of their file names.
//!
//! One of its levels is shown, and the caller holds that one's document. The others that have been
//! edited stay open here, each with its history.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::language::tr;
use tama_engine::level::{Level, Report, Source, Value};
use tama_engine::play::{Pack, PackDescription};
use tama_engine::system::files;

use super::disk;
use super::file::{fingerprint, write_level_file};
use super::naming::{following, name_at, names_after, numbered};
use super::{Document, DocumentId};

/// The levels that are taken out of a pack go into this folder of it.
pub(super) const REMOVED_FOLDER: &str = "removed";

pub(crate) struct Entry {
    pub path: PathBuf,
    content: Content,
}

/// A file is read when its preview is first needed.
enum Content {
    Unread,
    HasErrors,
    Valid(Box<Preview>),
}

#[derive(Clone)]
pub(crate) struct Preview {
    pub game: Cartridge,
    pub level: Arc<Level>,
}

/// The preview of an open level, which is valid until that gets another revision.
struct CachedPreview {
    revision: u64,
    preview: Preview,
}

/// One of the levels that can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Card {
    /// The entry with this index.
    File(usize),
    /// An open level. Those whose files are not in the pack, or not yet, are listed this way.
    Open(DocumentId),
}

pub(crate) struct Folder {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    description: PackDescription,
    hidden: Vec<Document>,
    previews_of_open: BTreeMap<DocumentId, CachedPreview>,
    /// The fingerprints of the empty levels that have been added, by their files.
    added: BTreeMap<PathBuf, u64>,
    /// The folder's own, as of the last listing.
    stamp: Option<files::Stamp>,
    /// [`Pack::open`] needs a game, though the list of files is the same for any.
    lister: Cartridge,
}

impl Folder {
    pub(crate) fn open(path: &Path, lister: Cartridge) -> Self {
        let mut folder = Self {
            path: files::absolute(path),
            entries: Vec::new(),
            description: PackDescription::default(),
            hidden: Vec::new(),
            previews_of_open: BTreeMap::new(),
            added: BTreeMap::new(),
            stamp: None,
            lister,
        };
        folder.refresh();
        folder
    }

    /// With these of its levels open.
    pub(crate) fn with_hidden(self, hidden: Vec<Document>) -> Self {
        Self { hidden, ..self }
    }

    /// Its name for players.
    pub(crate) fn title(&self) -> String {
        if self.description.title.is_empty() {
            self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        } else {
            self.description.title.clone()
        }
    }

    pub(crate) fn author(&self) -> &str {
        &self.description.author
    }

    /// Lists the folder again if files have come or gone.
    pub(crate) fn poll(&mut self) {
        if files::stamp(&self.path) != self.stamp {
            self.refresh();
        }
    }

    pub(crate) fn refresh(&mut self) {
        self.stamp = files::stamp(&self.path);
        self.description = PackDescription::read(&self.path).unwrap_or_default();
        // A folder that has no level of its own does not take over those of a folder inside it.
        let pack = Pack::open(self.lister, &self.path).ok();
        let pack = pack.filter(|pack| pack.folder() == Some(&self.path));
        let paths = pack.iter().flat_map(Pack::levels).filter_map(|level| level.path());
        self.entries =
            paths.map(|path| Entry { path: path.to_owned(), content: Content::Unread }).collect();
    }

    /// The open levels that are not shown.
    pub(crate) fn hidden(&self) -> &[Document] {
        &self.hidden
    }

    pub(crate) fn index_of(&self, document: &Document) -> Option<usize> {
        self.entries.iter().position(|entry| Some(&*entry.path) == document.path())
    }

    /// The entry for a file, by whatever path that is given.
    pub(crate) fn card_at(&self, path: &Path) -> Option<Card> {
        if !disk::is_same_folder(path.parent()?, &self.path) {
            return None;
        }
        let index =
            self.entries.iter().position(|entry| entry.path.file_name() == path.file_name())?;
        Some(Card::File(index))
    }

    /// The pack's files, and then the open levels that are not among them.
    pub(crate) fn cards(&self, shown: &Document) -> Vec<Card> {
        let open = self.hidden.iter().filter(|document| document.is_unsaved()).chain([shown]);
        let outside = open.filter(|document| self.index_of(document).is_none());
        let mut outside: Vec<_> = outside.map(Document::id).collect();
        outside.sort();
        let files = (0..self.entries.len()).map(Card::File);
        files.chain(outside.into_iter().map(Card::Open)).collect()
    }

    fn is_card_of(&self, card: Card, document: &Document) -> bool {
        match card {
            Card::File(index) => document.path() == Some(&self.entries[index].path),
            Card::Open(id) => document.id() == id,
        }
    }

    /// A level's document, if it is open.
    pub(crate) fn document_of<'a>(
        &'a self,
        card: Card,
        shown: &'a Document,
    ) -> Option<&'a Document> {
        std::iter::once(shown).chain(&self.hidden).find(|document| self.is_card_of(card, document))
    }

    /// A level with its edits, unless its file has errors.
    pub(crate) fn preview(
        &mut self,
        card: Card,
        shown: &Document,
        games: &[Cartridge],
    ) -> Option<Preview> {
        let Some(document) = self.document_of(card, shown) else {
            let Card::File(index) = card else { return None };
            return self.entries[index].preview(games).cloned();
        };
        let id = document.id();
        let revision = document.revision();
        if let Some(cached) = self.previews_of_open.get(&id)
            && cached.revision == revision
        {
            return Some(cached.preview.clone());
        }
        let preview =
            Preview { game: document.game(), level: Arc::clone(document.draft().shared_level()) };
        self.previews_of_open.insert(id, CachedPreview { revision, preview: preview.clone() });
        Some(preview)
    }

    /// The first level that has no errors.
    pub(crate) fn first_valid(&mut self, games: &[Cartridge]) -> Option<Card> {
        self.entries.iter_mut().position(|entry| entry.preview(games).is_some()).map(Card::File)
    }

    /// The document of a level that is to be shown.
    pub(crate) fn take(&mut self, card: Card, games: &[Cartridge]) -> Result<Document, Report> {
        if let Some(index) = self.hidden.iter().position(|document| self.is_card_of(card, document))
        {
            return Ok(self.hidden.remove(index));
        }
        match card {
            Card::File(index) => Document::open(games, &self.entries[index].path),
            Card::Open(_) => Err(Report::error(
                tr("the pack"),
                tr("that level is no longer open"),
                tr("choose another"),
            )),
        }
    }

    /// Keeps a level that is no longer shown, if it has anything that its file lacks.
    pub(crate) fn put_away(&mut self, document: Document) {
        let has_history = document.can_undo() || document.can_redo();
        let has_selection = document.draft().has_selected_at_least(1);
        let is_in_pack = self.index_of(&document).is_some();
        if document.is_unsaved() || (is_in_pack && (has_history || has_selection)) {
            self.hidden.push(document);
        } else {
            self.previews_of_open.remove(&document.id());
        }
    }

    /// The level that is shown has been saved, perhaps over another.
    pub(crate) fn note_save(&mut self, saved: &Document) {
        self.hidden.retain(|other| other.path() != saved.path() || other.is_unsaved());
        for other in self.hidden.iter_mut().filter(|other| other.path() == saved.path()) {
            other.lose_file();
        }
        self.added.retain(|path, _| Some(path.as_path()) != saved.path());
        self.refresh();
    }

    /// Closes the pack. If the edits of a level that was added empty are given up, its file is removed.
    pub(crate) fn close(self, shown: &Document) {
        for document in self.hidden.iter().chain([shown]).filter(|own| own.is_unsaved()) {
            let Some(path) = document.path() else { continue };
            let Some(&when_added) = self.added.get(path) else { continue };
            if Source::read_file(path).is_ok_and(|source| fingerprint(&source) == when_added) {
                // If it stays, it is only an empty level.
                let _ = files::remove(path);
            }
        }
    }

    /// A file for a level with this title, after all that the pack has.
    pub(crate) fn next_name(&self, title: &str) -> PathBuf {
        self.name_after(self.last_file(), title)
    }

    fn last_file(&self) -> Option<&Path> {
        self.entries.last().map(|entry| entry.path.as_path())
    }

    fn name_after(&self, last: Option<&Path>, title: &str) -> PathBuf {
        disk::first_free(names_after(last, title).map(|name| self.path.join(name)))
    }

    /// Gives a level that joins the pack what it lacks of the pack's author, and of the backdrop and
    /// the music of the level that is shown.
    pub(crate) fn fill_in_defaults(&self, level: &mut Level, shown: &Document) {
        if level.author().is_empty() {
            level.set_author(self.author());
        }
        // The files of a level that was saved elsewhere are not in the pack.
        if self.index_of(shown).is_none() {
            return;
        }
        for setting in level.schema().settings() {
            if let Some(Value::File(own)) = level.value(setting.name)
                && let Some(Value::File(file)) = shown.level().value(setting.name)
                && own.path().is_empty()
                && !file.path().is_empty()
            {
                level.set(setting.name, Value::File(file));
            }
        }
    }

    pub(crate) fn add_empty(&mut self, level: &Level, shown: &Document) -> Result<Card, Report> {
        let source = Source::new("", level.to_string());
        let card = self.add(level.name(), &source.to_bytes(), shown)?;
        if let Card::File(index) = card {
            self.added.insert(self.entries[index].path.clone(), fingerprint(&source));
        }
        Ok(card)
    }

    /// Writes a level as the last of the pack.
    pub(crate) fn add(
        &mut self,
        title: &str,
        bytes: &[u8],
        shown: &Document,
    ) -> Result<Card, Report> {
        self.refresh();
        // The first level of a new pack has a name before it has a file.
        let unsaved = self.hidden.iter().chain([shown]).filter(|document| document.is_unsaved());
        let reserved =
            unsaved.filter_map(Document::path).find(|path| path.parent() == Some(&self.path));
        let path = self.name_after(self.last_file().or(reserved), title);
        write_level_file(&path, bytes)?;
        self.refresh();
        self.card_at(&path).ok_or_else(|| {
            let name = self.path.display().to_string();
            Report::error(&name, tr("cannot list the folder"), tr("check its permissions"))
        })
    }

    /// Takes a level out of the pack, into the folder `removed` inside it, and returns its new file.
    pub(crate) fn remove(&mut self, index: usize, shown: &mut Document) -> Result<PathBuf, Report> {
        let old = self.entries[index].path.clone();
        let folder = self.path.join(REMOVED_FOLDER);
        let first = folder.join(old.file_name().unwrap_or_default());
        let later = (2..).map(|number| first.with_extension(format!("{number}.toml")));
        let new = disk::first_free(std::iter::once(first.clone()).chain(later));
        files::create_folder(&folder).map_err(|error| Report::unwritable(&folder, &error))?;
        self.rename(&old, &new, shown)?;
        self.refresh();
        Ok(new)
    }

    /// Moves a level to another place by numbering the files anew. Even a temporary name ends in
    /// `.toml`, so a failure halfway hides no level.
    pub(crate) fn reorder(
        &mut self,
        from: usize,
        to: usize,
        shown: &mut Document,
    ) -> Result<(), Report> {
        let mut paths: Vec<_> = self.entries.iter().map(|entry| entry.path.clone()).collect();
        let taken = paths.remove(from);
        paths.insert(to.min(paths.len()), taken);
        let result = self.rename_all(&paths, &numbered(&paths), shown);
        self.refresh();
        result
    }

    /// The name that a level has in its file, if that is one of the pack's.
    pub(crate) fn saved_name(&self, document: &Document) -> Option<String> {
        let entry = &self.entries[self.index_of(document)?];
        let preview = read_preview(&entry.path, &[document.game()])?;
        Some(preview.level.name().to_owned())
    }

    /// Renames the file of the level that is shown, which has just been saved under another name than
    /// `old_name`. It stays if the designer has named it, or if the new name would change the order.
    pub(crate) fn follow_name(
        &mut self,
        old_name: &str,
        shown: &mut Document,
    ) -> Result<(), Report> {
        let Some(index) = self.index_of(shown) else { return Ok(()) };
        let old = self.entries[index].path.clone();
        let Some(new) = following(&old, old_name, shown.level().name()) else { return Ok(()) };
        let is_reserved = self.hidden.iter().any(|other| other.path() == Some(&new));
        if is_reserved || files::is_taken(&new) {
            return Ok(());
        }
        self.rename(&old, &new, shown)?;
        self.refresh();
        if self.index_of(shown) != Some(index) {
            self.rename(&new, &old, shown)?;
            self.refresh();
        }
        Ok(())
    }

    /// Gives every file its number and its level's name, and returns how many that has renamed. From
    /// then on they follow their levels.
    pub(crate) fn name_files_after_levels(
        &mut self,
        shown: &mut Document,
        games: &[Cartridge],
    ) -> Result<usize, Report> {
        self.refresh();
        let old: Vec<_> = self.entries.iter().map(|entry| entry.path.clone()).collect();
        let mut new = numbered(&old);
        for (index, entry) in self.entries.iter_mut().enumerate() {
            // One that has errors is only numbered.
            if let Some(preview) = entry.preview(games) {
                new[index].set_file_name(name_at(index, old.len(), preview.level.name()));
            }
        }
        let result = self.rename_all(&old, &new, shown);
        self.refresh();
        result.map(|()| old.iter().zip(&new).filter(|(old, new)| old != new).count())
    }

    /// The files first get temporary names, since one's new name may be another's old one.
    fn rename_all(
        &mut self,
        old: &[PathBuf],
        new: &[PathBuf],
        shown: &mut Document,
    ) -> Result<(), Report> {
        let renames: Vec<_> = old.iter().zip(new).filter(|(old, new)| old != new).collect();
        let temporary = |new: &Path| new.with_extension("moving.toml");
        for (old, new) in &renames {
            self.rename(old, &temporary(new), shown)?;
        }
        for (_, new) in &renames {
            self.rename(&temporary(new), new, shown)?;
        }
        Ok(())
    }

    /// It never replaces a file. An open level with the old path gets the new one.
    fn rename(&mut self, old: &Path, new: &Path, shown: &mut Document) -> Result<(), Report> {
        if files::is_taken(new) {
            let name = new.display().to_string();
            return Err(Report::error(
                &name,
                tr("this file is in the way"),
                tr("rename it or move it"),
            ));
        }
        files::rename(old, new).map_err(|error| Report::unwritable(old, &error))?;
        for document in self.hidden.iter_mut().chain([shown]) {
            if document.path() == Some(old) {
                document.moved_to(new);
            } else if document.path() == Some(new) {
                // It was to be saved under that name, but had no file yet.
                document.lose_file();
            }
        }
        if let Some(held) = self.added.remove(old) {
            self.added.insert(new.to_owned(), held);
        }
        Ok(())
    }
}

impl Entry {
    fn preview(&mut self, games: &[Cartridge]) -> Option<&Preview> {
        if let Content::Unread = self.content {
            self.content = read_preview(&self.path, games)
                .map(Box::new)
                .map_or(Content::HasErrors, Content::Valid);
        }
        match &self.content {
            Content::Valid(preview) => Some(preview),
            Content::Unread | Content::HasErrors => None,
        }
    }
}

fn read_preview(path: &Path, games: &[Cartridge]) -> Option<Preview> {
    let schemas: Vec<_> = games.iter().map(|game| game.schema()).collect();
    let source = Source::read_file(path).ok()?;
    let level = source.parse_any(&schemas).ok()?.into_level();
    let game = *games.iter().find(|game| game.schema() == level.schema())?;
    Some(Preview { game, level: Arc::new(level) })
}
