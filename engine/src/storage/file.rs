//! A stored value's file: reading it in whatever state it is in, and writing changes into it.

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::{Table, Value};

use super::change::Change;
use super::layout::{Contents, Layout};
use super::salvage::sound_lines;
use crate::report::{MAX_BYTES, Report, Source};
use crate::system::files::{self, is_taken, write_atomically};

#[derive(Deserialize)]
struct Header {
    format: u32,
}

/// Why a file cannot be saved for now.
#[derive(Debug, thiserror::Error)]
pub(super) enum Obstacle {
    #[error("another program holds the lock on its folder")]
    Locked,
    #[error("it cannot be read ({0}), so it is left as it is")]
    Unreadable(io::Error),
    #[error("{0}")]
    Unwritable(#[from] io::Error),
}

/// What is wrong with a file that must be put aside before another takes its name.
enum Defect {
    Damaged(Report),
    Newer,
}

/// Holds a folder against other running programs, unless its file system has no locks.
pub(super) struct Lock {
    _lock: Option<files::Lock>,
}

#[derive(Clone, Debug)]
pub(super) struct SaveFile {
    pub path: PathBuf,
    pub format: u32,
    pub present: Layout,
    /// That of the formats before.
    pub earlier: Layout,
    /// As last read or written. It stands in for a file that has gone.
    pub contents: Contents,
    /// Whether another program has changed that.
    pub has_news: bool,
    /// What the user has yet to be told.
    pub notices: Vec<String>,
}

impl SaveFile {
    pub(super) fn lock(&self) -> Result<Lock, Obstacle> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        files::create_folder(folder)?;
        match files::try_lock(&folder.join(".lock")) {
            Ok(Some(lock)) => Ok(Lock { _lock: Some(lock) }),
            Ok(None) => Err(Obstacle::Locked),
            // Saving without a lock is better than not saving.
            Err(_) => Ok(Lock { _lock: None }),
        }
    }

    /// Reads the file, and returns whether it is sound. This needs no lock, and changes nothing on disk.
    pub(super) fn read(&mut self) -> Result<bool, Obstacle> {
        Ok(self.take_in()?.is_none())
    }

    /// Makes the changes to what the file holds now, and writes it if need be.
    pub(super) fn save(&mut self, changes: &[Change], _lock: &Lock) -> Result<(), Obstacle> {
        let defect = self.take_in()?;
        if defect.is_none() && changes.is_empty() {
            return Ok(());
        }
        let mut known = self.contents.known_table();
        for change in changes {
            change.apply(&mut known, self.present.is_valid);
        }
        let mut whole = known.clone();
        whole.extend(self.contents.unknown.clone());
        let text = format!("format = {}\n{whole}", self.format);
        match defect {
            Some(defect) => self.replace_keeping_the_old(&text, &defect)?,
            None => write_atomically(&self.path, text.as_bytes())?,
        }
        self.contents.known = known.to_string();
        Ok(())
    }

    fn names_aside(&self, word: &str) -> impl Iterator<Item = PathBuf> {
        (1..).map(move |number| self.path.with_extension(format!("{word}-{number}.toml")))
    }

    /// An older release puts a file of this one aside as too new for it.
    pub(super) fn take_back_from_an_older_release(&mut self) {
        let format_of = |path: &Path| {
            Source::read_file(path)
                .and_then(|source| source.deserialize())
                .map(|Header { format }| format)
                .ok()
        };
        let latest = self.names_aside("newer").take_while(|name| is_taken(name)).last();
        let Some(aside) = latest.filter(|aside| format_of(aside) == Some(self.format)) else {
            return;
        };
        let is_back = !is_taken(&self.path) && files::rename(&aside, &self.path).is_ok();
        if !is_back && format_of(&self.path).is_none_or(|format| format < self.format) {
            self.notices.push(format!(
                "An older release has been run, and has put saves of this one aside as {}. \
                 To have those instead, give that file its old name.",
                aside.display()
            ));
        }
    }

    fn replace_keeping_the_old(&mut self, text: &str, defect: &Defect) -> io::Result<()> {
        let word = if matches!(defect, Defect::Newer) { "newer" } else { "damaged" };
        let aside = self.names_aside(word).find(|name| !is_taken(name)).unwrap_or_default();
        files::rename(&self.path, &aside)?;
        if let Err(error) = write_atomically(&self.path, text.as_bytes()) {
            // Back where it is looked for, since what is sound in it is nowhere else yet.
            files::rename(&aside, &self.path)?;
            return Err(error);
        }
        let aside = aside.display();
        self.notices.push(match defect {
            Defect::Newer => format!("A saved file is from a newer release. It is kept as {aside}"),
            Defect::Damaged(report) => format!(
                "A saved file is damaged ({}). What was sound is in use, and the whole is kept as {aside}",
                report.gist()
            ),
        });
        Ok(())
    }

    fn take_in(&mut self) -> Result<Option<Defect>, Obstacle> {
        let Some(bytes) = bytes_of(&self.path).map_err(Obstacle::Unreadable)? else {
            return Ok(None);
        };
        match self.read_sound(&bytes) {
            Ok(defect) => Ok(defect),
            Err(report) => {
                log::info!("{report}");
                Ok(Some(self.read_damaged(&bytes).unwrap_or(Defect::Damaged(report))))
            }
        }
    }

    fn set_contents(&mut self, contents: Contents) {
        self.has_news |= contents.known != self.contents.known;
        self.contents = contents;
    }

    fn read_sound(&mut self, bytes: &[u8]) -> Result<Option<Defect>, Report> {
        let source = Source::decode(self.path.display().to_string(), bytes)?;
        let Header { format } = source.deserialize()?;
        if format > self.format {
            return Ok(Some(Defect::Newer));
        }
        let layout = if format == self.format { self.present } else { self.earlier };
        let contents = (layout.read)(&source)?;
        let has_new_keys = !contents.unknown.keys().eq(self.contents.unknown.keys());
        if has_new_keys && !contents.unknown.is_empty() && format == self.format {
            let table = contents.known_table();
            let known = table.keys().map(String::as_str).chain(["format"]);
            log::warn!("{}", source.unknown_keys(&known.collect::<Vec<_>>())?);
        }
        self.set_contents(contents);
        Ok(None)
    }

    /// Takes in what is sound, unless the file turns out to be newer.
    fn read_damaged(&mut self, bytes: &[u8]) -> Option<Defect> {
        let table = sound_lines(&Source::lossy_text(bytes));
        let layouts = match table.get("format").and_then(Value::as_integer) {
            Some(format) if format > i64::from(self.format) => return Some(Defect::Newer),
            Some(format) if format == i64::from(self.format) => vec![self.present],
            Some(1..) => vec![self.earlier],
            _ => vec![self.present, self.earlier],
        };
        // With no number to go by, the format is the one that makes sense of the most.
        let salvaged = layouts.iter().filter_map(|layout| (layout.salvage)(table.clone()));
        let best = salvaged.min_by_key(|contents| contents.unknown.len());
        if let Some(contents) = best.filter(|_| has_values(&table)) {
            self.set_contents(contents);
        }
        None
    }
}

fn has_values(table: &Table) -> bool {
    table.keys().any(|key| key != "format")
}

/// `None` if there is no file. One byte past the limit is enough to tell that it is too large.
fn bytes_of(path: &Path) -> io::Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match files::read_start(path, MAX_BYTES + 1) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(error),
    }
}
