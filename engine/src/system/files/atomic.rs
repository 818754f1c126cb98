//! Replacing a file's bytes in one step, and nothing else about it.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::archive;
use super::stubborn::{rename, sync};
use crate::language::tr;

const PREFIX: &str = ".tama-";
const SUFFIX: &str = ".tmp";

/// Replaces a file so that, whenever it is interrupted, the file is either all old or all new.
///
/// It follows a symbolic link, and keeps the file's permissions. On Unix it also keeps its owner,
/// extended attributes and hard links, where the system allows. What an interrupted write has left
/// in the folder is cleared away.
///
/// # Errors
/// If the file is read-only, or any step fails. The old bytes are then intact.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, tr("it is not a plain file")));
        }
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, tr("it is read-only")));
        }
        _ => {}
    }
    let folder = path.parent().unwrap_or(&path);
    clear_strays(folder);

    let mut new = locked_temporary_file(folder)?;
    let mut original = None;
    if let Some(old) = &old {
        if !copy_identity(new.as_file(), &path, old) {
            original = Original::hold(&path, folder).ok();
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    sync(new.as_file())?;
    replace_with(new, &path)?;
    archive::forget(&path);
    if let Some(original) = original
        && let Err(error) = original.put_back(&path, bytes)
    {
        log::warn!("{} is saved, but without its owner or its links: {error}", path.display());
    }
    // Makes the rename last through a power cut, where a folder can be synced at all.
    let _ = File::open(folder).and_then(|folder| sync(&folder));
    Ok(())
}

/// Makes a file that, whenever this is interrupted, is either whole or not there.
///
/// # Errors
/// [`AlreadyExists`](io::ErrorKind::AlreadyExists) if the name is taken, or if any step fails.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    clear_strays(folder);
    let mut new = locked_temporary_file(folder)?;
    new.as_file_mut().write_all(bytes)?;
    sync(new.as_file())?;
    let Err(refusal) = new.persist_noclobber(&path) else { return Ok(()) };
    if path.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    // Some file systems have only the rename that replaces.
    replace_with(refusal.file, &path)
}

fn replace_with(new: NamedTempFile, path: &Path) -> io::Result<()> {
    rename(new.path(), path)?;
    // Its old name is gone, and there is nothing left to delete.
    new.into_temp_path().disable_cleanup(true);
    Ok(())
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    builder
}

/// Its lock tells other programs that it is in use, and was not left by an interrupted write.
fn locked_temporary_file(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        // Made as any file is, so that it gets the usual permissions and not a temporary file's.
        let file = temporary().make_in(folder, |path| File::create_new(path))?;
        let is_taken = matches!(file.as_file().try_lock(), Err(fs::TryLockError::WouldBlock));
        // Before it was locked, another program may have cleared it away.
        if !is_taken && file.path().exists() {
            return Ok(file);
        }
    }
}

/// Deletes the temporary files that no running program has locked.
fn clear_strays(folder: &Path) {
    let Ok(entries) = folder.read_dir() else { return };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(stray) = File::open(entry.path())
            && stray.try_lock().is_ok()
        {
            // If it stays, the next save tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Gives a new file the owner and the attributes of an old one. Returns whether it can then take
/// that one's place with nothing lost.
#[cfg(unix)]
fn copy_identity(new: &File, path: &Path, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    let mut is_alike = fchown(new, Some(old.uid()), Some(old.gid())).is_ok();
    for name in xattr::list(path).into_iter().flatten() {
        let value = xattr::get(path, &name).ok().flatten();
        let is_copied = value.is_some_and(|value| new.set_xattr(&name, &value).is_ok());
        if !is_copied {
            is_alike = false;
        }
    }
    is_alike && old.nlink() == 1
}

#[cfg(not(unix))]
fn copy_identity(_: &File, _: &Path, _: &Metadata) -> bool {
    true
}

/// A file that must itself get the new bytes, as one with hard links must. That takes more than one
/// step, so it is done under a second name, while a whole new file stands in for it.
struct Original(NamedTempFile);

impl Original {
    fn hold(path: &Path, folder: &Path) -> io::Result<Self> {
        let link = |second_name: &Path| {
            let file = File::options().write(true).open(path)?;
            // If it is locked already, others leave it alone too.
            let _ = file.try_lock();
            fs::hard_link(path, second_name)?;
            Ok(file)
        };
        temporary().make_in(folder, link).map(Self)
    }

    fn put_back(mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)?;
        self.0.as_file().set_len(bytes.len() as u64)?;
        sync(self.0.as_file())?;
        replace_with(self.0, path)
    }
}
