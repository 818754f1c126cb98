//! The page's files, with the rules of a file system. `disk.js` holds them, and stores those that last.

use std::io::{self, Cursor, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::system::clock::Timestamp;
use crate::system::files::{Kind, Metadata, Stamp};

#[wasm_bindgen(raw_module = "./disk.js")]
extern "C" {
    type Entry;
    #[wasm_bindgen(method, getter)]
    fn bytes(entry: &Entry) -> Option<Vec<u8>>;
    /// A folder has none.
    #[wasm_bindgen(method, getter)]
    fn length(entry: &Entry) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn modified(entry: &Entry) -> f64;

    fn find(path: &str) -> Option<Entry>;
    fn children(folder: &str) -> Vec<String>;
    fn write(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = makeFolder)]
    fn make_folder(path: &str);
    #[wasm_bindgen(js_name = moveTo)]
    fn move_to(from: &str, to: &str);
    fn erase(path: &str);
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    fn lock(path: &str) -> bool;
    fn unlock(path: &str);
}

/// The one form of a path that the scripts know it by.
fn key_of(path: &Path) -> String {
    let mut plain = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => _ = plain.pop(),
            _ => {}
        }
    }
    plain.to_string_lossy().into_owned()
}

fn kind_of(path: &Path) -> Option<Kind> {
    Some(metadata(path)?.kind)
}

fn expect(path: &Path, wanted: Kind) -> io::Result<()> {
    match kind_of(path) {
        Some(kind) if kind == wanted => Ok(()),
        Some(Kind::File) => Err(ErrorKind::NotADirectory.into()),
        Some(Kind::Folder) => Err(ErrorKind::IsADirectory.into()),
        None => Err(ErrorKind::NotFound.into()),
    }
}

/// Fails unless a file can be put at the path.
fn expect_room(path: &Path) -> io::Result<()> {
    expect(&path.join(".."), Kind::Folder)?;
    if kind_of(path).is_some() { expect(path, Kind::File) } else { Ok(()) }
}

pub(in crate::system) fn metadata(path: &Path) -> Option<Metadata> {
    if path.as_os_str().is_empty() {
        return None;
    }
    let entry = find(&key_of(path))?;
    let length = entry.length();
    let modified = Timestamp::UNIX_EPOCH + Duration::from_millis(entry.modified() as u64);
    let kind = if length.is_some() { Kind::File } else { Kind::Folder };
    Some(Metadata { kind, stamp: Some(Stamp { modified, length: length.unwrap_or(0).into() }) })
}

pub(crate) fn is_link(_: &Path) -> bool {
    false
}

pub(crate) struct File;

impl File {
    pub(crate) fn open(path: &Path) -> io::Result<Cursor<Vec<u8>>> {
        expect(path, Kind::File)?;
        Ok(Cursor::new(find(&key_of(path)).and_then(|entry| entry.bytes()).unwrap_or_default()))
    }
}

pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    expect(folder, Kind::Folder)?;
    Ok(children(&key_of(folder)).iter().map(|name| folder.join(name)).collect())
}

/// Replaces a file in one step.
///
/// # Errors
/// If its folder is missing, or a folder is in its place. Full storage is none: the page keeps
/// the file, tells the user, and stores it when it can.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    expect_room(path)?;
    write(&key_of(path), bytes);
    Ok(())
}

/// Makes a file in one step.
///
/// # Errors
/// [`AlreadyExists`](ErrorKind::AlreadyExists) if the name is taken, or if its folder is missing.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if kind_of(path).is_some() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    write_atomically(path, bytes)
}

pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let key = key_of(path);
    if Path::new(&key).ancestors().any(|folder| kind_of(folder) == Some(Kind::File)) {
        return Err(ErrorKind::NotADirectory.into());
    }
    make_folder(&key);
    Ok(())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    expect(from, Kind::File)?;
    expect_room(to)?;
    move_to(&key_of(from), &key_of(to));
    Ok(())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    expect(path, Kind::File)?;
    erase(&key_of(path));
    Ok(())
}

pub(crate) fn absolute(path: &Path) -> io::Result<PathBuf> {
    if path.as_os_str().is_empty() {
        return Err(ErrorKind::InvalidInput.into());
    }
    Ok(key_of(path).into())
}

pub(crate) fn canonical(path: &Path) -> io::Result<PathBuf> {
    kind_of(path).ok_or(ErrorKind::NotFound)?;
    absolute(path)
}

pub(crate) fn temporary_folder() -> PathBuf {
    "/tmp".into()
}

pub(crate) fn home_folder() -> Option<PathBuf> {
    None
}

pub(crate) fn user_data_folder() -> Option<PathBuf> {
    Some("/data".into())
}

pub(crate) fn user_pictures_folder() -> Option<PathBuf> {
    None
}

#[derive(Debug)]
pub(crate) struct Lock(String);

impl Drop for Lock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

pub(crate) fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    if kind_of(path).is_none() {
        write_atomically(path, &[])?;
    }
    let key = key_of(path);
    Ok(lock(&key).then(|| Lock(key)))
}
