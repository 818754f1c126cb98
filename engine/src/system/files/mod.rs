//! Files and folders. A function follows symbolic links unless it says otherwise.
//!
//! Whatever only reads also follows a path into a zip [archive](is_archive), as in
//! `my.tama/art/sky.png`. There, letter case makes no difference, and links do not exist.
//!
//! In a browser the files are the page's own. Those in the [data folder](crate::storage::data_folder)
//! are kept in the browser's storage, and the others last until the page closes.

mod archive;
#[cfg(not(target_family = "wasm"))]
mod atomic;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod stamp;
#[cfg(not(target_family = "wasm"))]
mod stubborn;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use self::archive::Member;
pub(crate) use self::archive::{ArchiveError, ArchiveWriter, check_archive};
pub use self::archive::{has_archive_name, is_archive};
#[cfg(not(target_family = "wasm"))]
pub use self::atomic::{write_atomically, write_new};
#[cfg(target_family = "wasm")]
pub use self::disk::{write_atomically, write_new};
pub use self::stamp::Stamp;
#[cfg(target_family = "wasm")]
use super::browser::disk;
use super::clock::Timestamp;
use crate::language::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    File,
    Folder,
    /// A pipe or a device.
    #[cfg(not(target_family = "wasm"))]
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Metadata {
    pub kind: Kind,
    pub stamp: Option<Stamp>,
}

/// Whether there is anything at the path: a file, a folder, a pipe or a device.
pub fn exists(path: &Path) -> bool {
    metadata(path).is_some()
}

/// Whether there is a plain file at the path. Reading anything else may wait for ever.
pub fn is_file(path: &Path) -> bool {
    metadata(path).is_some_and(|found| found.kind == Kind::File)
}

/// Whether there is a folder at the path.
pub fn is_folder(path: &Path) -> bool {
    metadata(path).is_some_and(|found| found.kind == Kind::Folder)
}

/// Whether a new file of this name would replace something, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    disk::metadata(path).is_some() || disk::is_link(path)
}

/// When a file, or the list of a folder's entries, last changed.
#[doc(hidden)]
pub fn modified(path: &Path) -> Option<Timestamp> {
    Some(stamp(path)?.modified)
}

/// The present [`Stamp`] of a file, if there is one at the path.
pub fn stamp(path: &Path) -> Option<Stamp> {
    metadata(path)?.stamp
}

fn metadata(path: &Path) -> Option<Metadata> {
    disk::metadata(path).or_else(|| Member::at(path).map(|member| member.metadata()))
}

/// All the bytes of a plain file.
///
/// # Errors
/// If it cannot be read, or is a folder, a pipe or a device.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_start(path, u64::MAX)
}

/// As [`read`], but no more than `limit` bytes.
pub(crate) fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if disk::metadata(path).is_some_and(|found| found.kind != Kind::File) {
        return Err(io::Error::other(tr("it is not a plain file")));
    }
    read_stream(path, limit)
}

/// As [`read_start`], but it also reads a pipe or a device, and waits for as long as that takes.
pub(crate) fn read_stream(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if let Some(member) = Member::at(path) {
        return member.read(limit);
    }
    let mut bytes = Vec::new();
    disk::File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The path of each entry of a folder, or at the top of an archive, sorted.
///
/// # Errors
/// If it is not a folder, or cannot be read.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if let Some(member) = Member::folder_at(folder) {
        return Ok(member.names().map(|name| folder.join(name)).collect());
    }
    let mut paths = disk::list(folder)?;
    paths.sort();
    Ok(paths)
}

/// The path of everything but folders in a folder and in those below it, sorted. Folders that cannot
/// be read are skipped. A link to a folder is listed and not followed, since it may form a loop.
pub fn list_recursively(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for path in list(folder).unwrap_or_default() {
        if is_folder(&path) && !disk::is_link(&path) {
            paths.extend(list_recursively(&path));
        } else {
            paths.push(path);
        }
    }
    paths
}

/// Makes a folder and those above it, where they are missing.
///
/// # Errors
/// If one cannot be made, or a file is in its place.
pub fn create_folder(path: &Path) -> io::Result<()> {
    disk::create_folder(path)
}

/// Gives a file or a link another path, and replaces any file that is there.
///
/// # Errors
/// If it is missing, or the system refuses.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    disk::rename(from, to)
}

/// Deletes a file or a link.
///
/// # Errors
/// If it is missing, or the system refuses.
pub fn remove(path: &Path) -> io::Result<()> {
    disk::remove(path)
}

/// The path from the root, with its links as they are. It need not exist. One that has no such
/// form, as an empty one has not, is returned unchanged.
pub fn absolute(path: &Path) -> PathBuf {
    disk::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The one path that all the paths to a file or a folder lead to, if it exists.
#[doc(hidden)]
pub fn canonical(path: &Path) -> Option<PathBuf> {
    disk::canonical(path).ok().or_else(|| Member::at(path).map(|member| member.canonical_path()))
}

/// The system's folder for temporary files.
#[doc(hidden)]
pub fn temporary_folder() -> PathBuf {
    disk::temporary_folder()
}

/// The user's own folder, if the system has one.
pub fn home_folder() -> Option<PathBuf> {
    disk::home_folder()
}

/// The folder in which the user's programs keep their data, if the system has one.
pub(crate) fn user_data_folder() -> Option<PathBuf> {
    disk::user_data_folder()
}

/// The folder in which the user keeps pictures, if there is one.
pub(crate) fn user_pictures_folder() -> Option<PathBuf> {
    disk::user_pictures_folder()
}

/// A lock on a file, which lasts until it is dropped or the program ends, even by a crash.
#[derive(Debug)]
#[doc(hidden)]
pub struct Lock {
    _held: disk::Lock,
}

/// Locks a file, which is made if need be. It never waits: the result is `None` if the file is
/// locked already. On a file system without locks, everyone who asks gets one.
///
/// # Errors
/// If the file can be neither opened nor made.
#[doc(hidden)]
pub fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    Ok(disk::try_lock(path)?.map(|held| Lock { _held: held }))
}

/// Whether someone holds a [`Lock`] on a file. It makes no file.
#[doc(hidden)]
pub fn is_locked(path: &Path) -> bool {
    disk::metadata(path).is_some() && matches!(try_lock(path), Ok(None))
}

/// Whether another program reads stdout. Where that cannot be told, one may unless it is a terminal.
#[cfg(all(feature = "platform", feature = "shell"))]
pub(crate) fn is_stdout_piped() -> bool {
    #[cfg(unix)]
    if let Ok(stdout) = std::fs::metadata("/dev/stdout") {
        return std::os::unix::fs::FileTypeExt::is_fifo(&stdout.file_type());
    }
    !io::IsTerminal::is_terminal(&io::stdout())
}
