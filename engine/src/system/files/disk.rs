//! The operating system's own files.

pub(super) use std::env::{home_dir as home_folder, temp_dir as temporary_folder};
use std::fs::TryLockError;
pub(super) use std::fs::{
    File, canonicalize as canonical, create_dir_all as create_folder, remove_file as remove,
};
use std::io;
pub(super) use std::path::absolute;
use std::path::{Path, PathBuf};

pub(super) use super::stubborn::rename;
use super::{Kind, Metadata, Stamp};

pub(super) fn metadata(path: &Path) -> Option<Metadata> {
    let found = path.metadata().ok()?;
    let kind = match found.file_type() {
        kind if kind.is_file() => Kind::File,
        kind if kind.is_dir() => Kind::Folder,
        _ => Kind::Other,
    };
    let stamp = found.modified().ok().map(|modified| Stamp { modified, length: found.len() });
    Some(Metadata { kind, stamp })
}

pub(super) fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

pub(super) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
}

pub(super) fn user_data_folder() -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    Some(folders.data_dir().to_owned())
}

pub(super) fn user_pictures_folder() -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    folders.picture_dir().filter(|folder| folder.is_dir()).map(Path::to_owned)
}

#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
}

pub(super) fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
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
