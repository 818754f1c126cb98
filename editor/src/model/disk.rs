//! The editor's own calls to the file system. Levels are read and written through the engine.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// When a file or a folder last changed, and its length. Comparing two tells of a change cheaply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ChangeStamp {
    modified: SystemTime,
    length: u64,
}

impl ChangeStamp {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { modified: metadata.modified().ok()?, length: metadata.len() })
    }
}

/// A lock on a file, which ends when this is dropped or its process ends.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// Creates the file if need be. `None` if somebody else holds its lock.
    pub(super) fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = lock_options().create(true).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(_) => Ok(None),
        }
    }

    pub(super) fn is_held(path: &Path) -> bool {
        lock_options().open(path).is_ok_and(|file| file.try_lock().is_err())
    }
}

/// Opening a named pipe only for writing would block, so lock files are opened for reading too.
fn lock_options() -> fs::OpenOptions {
    let mut options = File::options();
    options.read(true).write(true);
    options
}

/// Whether anything has this name, even a broken link.
pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The first of some names that is not taken.
pub(super) fn first_free(mut names: impl Iterator<Item = PathBuf>) -> PathBuf {
    names.find(|path| !is_taken(path)).unwrap_or_default()
}

/// Whether two paths lead to one folder, which exists.
pub(super) fn is_same_folder(a: &Path, b: &Path) -> bool {
    match (a.canonicalize(), b.canonicalize()) {
        (Ok(a), Ok(b)) => a == b,
        _ => false,
    }
}

/// The `.toml` files directly in a folder, by name.
pub(super) fn toml_files(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        let is_toml = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        if is_toml && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    files
}

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    fs::read_to_string(path)
}

/// Writes atomically, and first creates the file's folder if need be.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        create_folder(folder)?;
    }
    tama_engine::storage::write_atomically(path, bytes)
}

pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub(super) fn rename(old: &Path, new: &Path) -> io::Result<()> {
    fs::rename(old, new)
}

pub(super) fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}
