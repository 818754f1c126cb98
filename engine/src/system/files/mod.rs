//! Files and folders. A function follows symbolic links unless it says otherwise.
//!
//! Whatever only reads also follows a path into a zip [archive](is_archive), as in
//! `my.tama/art/sky.png`. There, letter case makes no difference, and links do not exist.

mod archive;
mod atomic;
mod stamp;

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use self::archive::Member;
pub(crate) use self::archive::{ArchiveError, ArchiveWriter, check_archive};
pub use self::archive::{has_archive_name, is_archive};
pub use self::atomic::{write_atomically, write_new};
pub use self::stamp::Stamp;
use super::clock::Timestamp;
use crate::language::tr;

/// Whether there is anything at the path: a file, a folder, a pipe or a device.
pub fn exists(path: &Path) -> bool {
    metadata(path).is_some()
}

/// Whether there is a plain file at the path. Reading anything else may wait for ever.
pub fn is_file(path: &Path) -> bool {
    path.is_file() || Member::at(path).is_some_and(|member| member.is_file())
}

/// Whether there is a folder at the path.
pub fn is_folder(path: &Path) -> bool {
    path.is_dir() || Member::at(path).is_some_and(|member| !member.is_file())
}

/// Whether a new file of this name would replace something, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// When a file, or the list of a folder's entries, last changed.
pub fn modified(path: &Path) -> Option<Timestamp> {
    metadata(path)?.modified().ok()
}

/// The present [`Stamp`] of a file, if there is one at the path.
pub fn stamp(path: &Path) -> Option<Stamp> {
    Stamp::of(&metadata(path)?)
}

fn metadata(path: &Path) -> Option<Metadata> {
    path.metadata().ok().or_else(|| Member::at(path).map(Member::into_metadata))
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
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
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
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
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
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

/// The path of everything but folders in a folder and in those below it, sorted. Folders that cannot
/// be read are skipped. A link to a folder is listed and not followed, since it may form a loop.
pub fn list_recursively(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for path in list(folder).unwrap_or_default() {
        if is_folder(&path) && !path.is_symlink() {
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
    fs::create_dir_all(path)
}

/// Gives a file or a link another path, and replaces any file that is there.
///
/// # Errors
/// If it is missing, or the system refuses.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Deletes a file or a link.
///
/// # Errors
/// If it is missing, or the system refuses.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// The path from the root, with its links as they are. It need not exist. One that has no such
/// form, as an empty one has not, is returned unchanged.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The one path that all the paths to a file or a folder lead to, if it exists.
pub fn canonical(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| Member::at(path).map(|member| member.canonical_path()))
}

/// The system's folder for temporary files.
pub fn temporary_folder() -> PathBuf {
    std::env::temp_dir()
}

/// The user's own folder, if the system has one.
pub fn home_folder() -> Option<PathBuf> {
    std::env::home_dir()
}

/// The folder in which the user's programs keep their data, if the system has one.
pub(crate) fn user_data_folder() -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    Some(folders.data_dir().to_owned())
}

/// The folder in which the user keeps pictures, if there is one.
pub(crate) fn user_pictures_folder() -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    folders.picture_dir().filter(|folder| folder.is_dir()).map(Path::to_owned)
}

/// A lock on a file, which lasts until it is dropped or the program ends, even by a crash.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

/// Locks a file, which is made if need be. It never waits: the result is `None` if the file is
/// locked already. On a file system without locks, everyone who asks gets one.
///
/// # Errors
/// If the file can be neither opened nor made.
pub fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    // Opening a pipe for both reading and writing never waits, should one be in the file's place.
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = match opened {
        Ok(file) => file,
        // A read-only file can still be locked.
        Err(_) if path.is_file() => File::open(path)?,
        Err(error) => return Err(error),
    };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock { _file: file })),
    }
}

/// Whether someone holds a [`Lock`] on a file. It makes no file.
pub fn is_locked(path: &Path) -> bool {
    path.exists() && matches!(try_lock(path), Ok(None))
}
