//! Paths that lead into a zip archive, as `my.tama/art/sky.png` does. Nothing is unpacked to disk.

mod code_pages;
mod error;
mod index;
mod names;
mod tree;
mod writer;

use std::collections::VecDeque;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use self::error::ArchiveError;
use self::index::Index;
use self::tree::Found;
pub(crate) use self::writer::ArchiveWriter;
use super::disk::{self, File};
use super::{Kind, Metadata, Stamp};
use crate::language::tr;

const EXTENSIONS: [&str; 2] = ["tama", "zip"];

/// So many archives are remembered, since checking one means unpacking it.
const MAX_REMEMBERED: usize = 256;

struct Remembered {
    file: PathBuf,
    stamp: Option<Stamp>,
    index: Result<Arc<Index>, ArchiveError>,
}

/// The oldest first.
fn remembered() -> MutexGuard<'static, VecDeque<Remembered>> {
    static REMEMBERED: Mutex<VecDeque<Remembered>> = Mutex::new(VecDeque::new());
    REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a path ends in `.tama` or `.zip`, in any letter case.
#[doc(hidden)]
pub fn has_archive_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|own| extension.eq_ignore_ascii_case(own))
}

/// Whether there is a plain file at the path that is [named](has_archive_name) as an archive. One
/// inside another archive does not count.
pub fn is_archive(path: &Path) -> bool {
    has_archive_name(path) && disk::metadata(path).is_some_and(|found| found.kind == Kind::File)
}

/// Says why nothing can be found in an archive, if that is so.
pub(crate) fn check_archive(path: &Path) -> Result<(), ArchiveError> {
    Archive::open(path).map(drop)
}

/// For a file that has just been written, whose stamp may be too coarse to show that.
pub(super) fn forget(canonical_path: &Path) {
    remembered().retain(|known| known.file != canonical_path);
}

struct Archive {
    /// Its canonical path. The file is open only while it is read, so that it can be replaced.
    file: PathBuf,
    stamp: Option<Stamp>,
    index: Arc<Index>,
}

impl Archive {
    fn open(path: &Path) -> Result<Self, ArchiveError> {
        let unreadable = |error: io::Error| ArchiveError::Unreadable(error.to_string());
        let file = disk::canonical(path).map_err(unreadable)?;
        let stamp = disk::metadata(&file).and_then(|found| found.stamp);
        let is_current = |known: &&Remembered| known.file == file && known.stamp == stamp;
        let known = remembered().iter().find(is_current).map(|known| known.index.clone());
        if let Some(index) = known {
            return Ok(Self { file, stamp, index: index? });
        }

        let mut zip = BufReader::new(File::open(&file).map_err(unreadable)?);
        let index = Index::read(&mut zip).map(Arc::new);
        forget(&file);
        let mut all = remembered();
        if all.len() >= MAX_REMEMBERED {
            all.pop_front();
        }
        all.push_back(Remembered { file: file.clone(), stamp, index: index.clone() });
        Ok(Self { file, stamp, index: index? })
    }
}

/// A file or a folder in an archive.
pub(super) struct Member {
    archive: Archive,
    found: Found,
}

impl Member {
    /// What a path leads to, if it goes through an archive that has it.
    pub(super) fn at(path: &Path) -> Option<Self> {
        let file = path.ancestors().skip(1).find(|above| is_archive(above))?;
        Self::in_archive(file, path.strip_prefix(file).ok()?)
    }

    /// As [`at`](Self::at), but an archive itself is the folder at its top.
    pub(super) fn folder_at(path: &Path) -> Option<Self> {
        let member =
            if is_archive(path) { Self::in_archive(path, Path::new("")) } else { Self::at(path) };
        member.filter(|member| !member.is_file())
    }

    fn in_archive(file: &Path, inner_path: &Path) -> Option<Self> {
        let archive = Archive::open(file).ok()?;
        let found = archive.index.tree.find(inner_path)?;
        Some(Self { archive, found })
    }

    pub(super) fn is_file(&self) -> bool {
        self.found.entry.is_some()
    }

    /// The stamp is that of the whole archive, since nothing in it changes alone.
    pub(super) fn metadata(&self) -> Metadata {
        let kind = if self.is_file() { Kind::File } else { Kind::Folder };
        Metadata { kind, stamp: self.archive.stamp }
    }

    pub(super) fn canonical_path(&self) -> PathBuf {
        self.archive.file.join(&self.found.path)
    }

    /// The names of what is in a folder, sorted.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.archive.index.tree.names_in(&self.found)
    }

    /// No more than `limit` bytes of a file.
    pub(super) fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        let entry =
            self.found.entry.ok_or_else(|| io::Error::other(tr("it is not a plain file")))?;
        let mut zip = BufReader::new(File::open(&self.archive.file)?);
        self.archive.index.unpack(entry, &mut zip, limit)
    }
}
