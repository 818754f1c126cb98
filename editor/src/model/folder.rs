//! A pack: a folder of levels, whose order is that of their file names.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::level::{Level, Report};
use tama_engine::play::Pack;
use tama_engine::storage::write_atomically;

use super::Document;

pub(crate) struct Entry {
    pub path: PathBuf,
    /// Once it has been read: its game and level, unless it has errors.
    preview: Option<Option<(Cartridge, Arc<Level>)>>,
}

impl Entry {
    pub(crate) fn preview(&mut self, games: &[Cartridge]) -> Option<&(Cartridge, Arc<Level>)> {
        let read = || {
            let source = tama_engine::level::Source::read(&self.path).ok()?;
            Document::from_source(games, source)
                .ok()
                .map(|document| (document.game(), Arc::new(document.level().clone())))
        };
        self.preview.get_or_insert_with(read).as_ref()
    }
}

pub(crate) struct Folder {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    /// Listing takes a game, though any lists a folder alike.
    lister: Cartridge,
}

impl Folder {
    pub(crate) fn open(path: &Path, lister: Cartridge) -> Self {
        let mut folder = Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            entries: Vec::new(),
            lister,
        };
        folder.refresh();
        folder
    }

    /// Converts another program's set into a new folder inside `parent`.
    pub(crate) fn import(game: Cartridge, set: &Pack, parent: &Path) -> Result<Self, Report> {
        let names = (1..).map(|number| {
            parent.join(if number == 1 {
                set.title().to_owned()
            } else {
                format!("{} {number}", set.title())
            })
        });
        let path =
            names.into_iter().find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        for level in set.levels() {
            let (source, file) = (level.source(game)?, path.join(format!("{}.toml", level.key())));
            let cannot = |error| {
                Report::error(
                    &file.display().to_string(),
                    format_args!("cannot write it: {error}"),
                    "free some space, or check the folder",
                )
            };
            fs::create_dir_all(&path)
                .and_then(|()| write_atomically(&file, &source.to_bytes()))
                .map_err(cannot)?;
        }
        Ok(Self::open(&path, game))
    }

    pub(crate) fn refresh(&mut self) {
        let pack = Pack::open(self.lister, &self.path);
        let paths = pack.iter().flat_map(Pack::levels).filter_map(|level| level.path());
        self.entries = paths.map(|path| Entry { path: path.to_owned(), preview: None }).collect();
    }

    /// Writes a level as the last of the pack, and returns its file.
    pub(crate) fn add(&mut self, title: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let slug = slug(title);
        let last = self
            .entries
            .iter()
            .filter_map(|entry| split(&entry.path).0.parse::<u32>().ok())
            .max()
            .unwrap_or(0);
        let mut names = (u64::from(last).max(self.entries.len() as u64) + 1..)
            .map(|number| self.path.join(format!("{number:02}-{slug}.toml")));
        let path = names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        fs::create_dir_all(&self.path)?;
        write_atomically(&path, bytes)?;
        self.refresh();
        Ok(path)
    }

    /// Takes a level out of the pack, into the folder `removed` inside it, and returns its new file.
    pub(crate) fn remove(&mut self, index: usize) -> io::Result<PathBuf> {
        let (old, folder) = (&self.entries[index].path, self.path.join("removed"));
        let first = folder.join(old.file_name().unwrap_or_default());
        let later = (2..).map(|number| first.with_extension(format!("{number}.toml")));
        let new = [first.clone()]
            .into_iter()
            .chain(later)
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default();
        fs::create_dir_all(folder).and_then(|()| fs::rename(old, &new))?;
        self.refresh();
        Ok(new)
    }

    /// Moves a level to another place by numbering the files anew. `moved` is told of each rename as it
    /// is done. No rename replaces a file, and each leaves a level under a level's name.
    pub(crate) fn reorder(
        &mut self,
        from: usize,
        to: usize,
        mut moved: impl FnMut(&Path, &Path),
    ) -> io::Result<()> {
        let mut paths: Vec<_> = self.entries.iter().map(|entry| entry.path.clone()).collect();
        let taken = paths.remove(from);
        paths.insert(to.min(paths.len()), taken);
        let width = paths
            .iter()
            .map(|path| split(path).0.len())
            .chain([2, paths.len().to_string().len()])
            .max()
            .unwrap_or(2)
            .min(6);
        let wanted: Vec<_> = (1..)
            .zip(&paths)
            .map(|(number, path)| self.path.join(format!("{number:0width$}{}", split(path).1)))
            .collect();

        let mut rename = |old: &mut PathBuf, new: PathBuf| {
            if new.symlink_metadata().is_ok() {
                return Err(io::Error::new(
                    io::ErrorKind::AlreadyExists,
                    format!("{} is in the way", new.display()),
                ));
            }
            fs::rename(&*old, &new)?;
            moved(old, &new);
            *old = new;
            Ok(())
        };
        // First out of each other's way, and then into place.
        let aside = paths
            .iter_mut()
            .zip(&wanted)
            .filter(|(path, wanted)| path != wanted)
            .try_for_each(|(path, wanted)| rename(path, wanted.with_extension("moving.toml")));
        let result = aside.and_then(|()| {
            paths
                .iter_mut()
                .zip(wanted)
                .filter(|(path, wanted)| *path != wanted)
                .try_for_each(|(path, wanted)| rename(path, wanted))
        });
        self.refresh();
        result
    }
}

/// Only letters and digits of a title reach a file name, so that it cannot steer where the file goes.
pub(crate) fn slug(title: &str) -> String {
    let words: Vec<_> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        "level".to_owned()
    } else {
        words.join("-").to_lowercase().chars().take(40).collect()
    }
}

/// A file's leading number, and the rest of its name, which then starts with `-` or the like.
fn split(path: &Path) -> (String, String) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (number, rest) =
        name.split_at(name.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
    (
        number.to_owned(),
        if rest.starts_with(char::is_alphanumeric) { format!("-{rest}") } else { rest.to_owned() },
    )
}
