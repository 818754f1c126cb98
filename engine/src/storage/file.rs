//! A stored value's file: reading it in whatever state it is in, and writing changes into it.

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::{Table, Value};

use super::change::Change;
use super::layout::{Contents, Layout};
use super::notice::Notice;
use super::salvage::valid_lines;
use crate::language::{tr, tr_args};
use crate::report::{MAX_BYTES, Report, Source, cause_of};
use crate::system::files::{self, is_taken, write_atomically};

#[derive(Deserialize)]
struct Header {
    format: u32,
}

/// Why a file cannot be saved for now.
#[derive(Debug, thiserror::Error)]
pub(super) enum Obstacle {
    #[error("{}", tr("another program holds the lock on its folder"))]
    Locked,
    #[error("{}", tr_args!("it cannot be read ({cause}), so it is left as it is", cause = cause_of(.0)))]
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
    /// The layout of the formats before the present one.
    pub earlier: Layout,
    /// As last read or written. It stands in for a file that has gone.
    pub contents: Contents,
    /// Whether another program has changed that.
    pub changed_elsewhere: bool,
    /// What the user has yet to be told.
    pub notices: Vec<Notice>,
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

    /// Reads the file, and returns whether it is valid. This needs no lock, and changes nothing on disk.
    pub(super) fn read(&mut self) -> Result<bool, Obstacle> {
        Ok(self.load()?.is_none())
    }

    /// Makes the changes to what the file holds now, and writes it if need be.
    pub(super) fn save(&mut self, changes: &[Change], _lock: &Lock) -> Result<(), Obstacle> {
        let defect = self.load()?;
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

    /// The names under which a file is kept when another takes its place: `NAME.WORD-1.toml` and so on.
    fn names_aside(&self, word: &str) -> impl Iterator<Item = PathBuf> {
        (1..).map(move |number| self.path.with_extension(format!("{word}-{number}.toml")))
    }

    /// An older release puts a file of this one aside as too new for it. This gives such a file its
    /// name back, or tells the user of it if the older release has saved since.
    pub(super) fn take_back_from_an_older_release(&mut self) {
        let Some(aside) = self.names_aside("newer").take_while(|name| is_taken(name)).last() else {
            return;
        };
        if format_of(&aside) != Some(self.format) {
            return;
        }
        if !is_taken(&self.path) && files::rename(&aside, &self.path).is_ok() {
            return;
        }
        if format_of(&self.path).is_none_or(|format| format < self.format) {
            self.notices.push(Notice::PutAsideByOlderRelease { aside });
        }
    }

    fn replace_keeping_the_old(&mut self, text: &str, defect: &Defect) -> io::Result<()> {
        let word = match defect {
            Defect::Newer => "newer",
            Defect::Damaged(_) => "damaged",
        };
        let aside = self.names_aside(word).find(|name| !is_taken(name)).unwrap_or_default();
        files::rename(&self.path, &aside)?;
        if let Err(error) = write_atomically(&self.path, text.as_bytes()) {
            // Back where it is looked for, since what is valid in it is nowhere else yet.
            files::rename(&aside, &self.path)?;
            return Err(error);
        }
        self.notices.push(match defect {
            Defect::Newer => Notice::Newer { aside },
            Defect::Damaged(report) => Notice::Damaged { aside, fault: report.gist() },
        });
        Ok(())
    }

    /// Reads whatever is valid in the file, and returns what is wrong with it.
    fn load(&mut self) -> Result<Option<Defect>, Obstacle> {
        let Some(bytes) = bytes_of(&self.path).map_err(Obstacle::Unreadable)? else {
            return Ok(None);
        };
        match self.load_valid(&bytes) {
            Ok(defect) => Ok(defect),
            Err(report) => {
                log::info!("{report}");
                Ok(Some(self.load_damaged(&bytes, report)))
            }
        }
    }

    fn set_contents(&mut self, contents: Contents) {
        if contents.known != self.contents.known {
            self.changed_elsewhere = true;
        }
        self.contents = contents;
    }

    fn load_valid(&mut self, bytes: &[u8]) -> Result<Option<Defect>, Report> {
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
            let mut known: Vec<_> = table.keys().map(String::as_str).collect();
            known.push("format");
            log::warn!("{}", source.unknown_keys(&known)?);
        }
        self.set_contents(contents);
        Ok(None)
    }

    /// Reads what is valid in a damaged file, unless the file turns out to be newer.
    fn load_damaged(&mut self, bytes: &[u8], report: Report) -> Defect {
        let table = valid_lines(&Source::lossy_text(bytes));
        let layouts = match table.get("format").and_then(Value::as_integer) {
            Some(format) if format > i64::from(self.format) => return Defect::Newer,
            Some(format) if format == i64::from(self.format) => vec![self.present],
            Some(1..) => vec![self.earlier],
            _ => vec![self.present, self.earlier],
        };
        // With no number to go by, the format is the one that makes sense of the most.
        let salvaged = layouts.iter().filter_map(|layout| (layout.salvage)(table.clone()));
        let best = salvaged.min_by_key(|contents| contents.unknown.len());
        if let Some(contents) = best
            && has_values(&table)
        {
            self.set_contents(contents);
        }
        Defect::Damaged(report)
    }
}

fn format_of(path: &Path) -> Option<u32> {
    let header: Header = Source::read_file(path).ok()?.deserialize().ok()?;
    Some(header.format)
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
