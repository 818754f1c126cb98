//! All of the data folder as one zip, for a browser's user to keep or to carry elsewhere.
//!
//! The zip has `tama-backup.toml`, with the number of its format, and the folder `files`.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use zip::ZipArchive;

use crate::language::tr;
use crate::report::{Report, Source, printable};
use crate::system::files::{self, ArchiveError, ArchiveWriter};
use crate::system::page;

const FORMAT: u32 = 1;
const MANIFEST: &str = "tama-backup.toml";
const FILES_PREFIX: &str = "files/";

/// In the data folder. It has a backup of what each restore has replaced.
const REPLACED_FOLDER: &str = "replaced";

#[derive(Deserialize)]
struct Manifest {
    format: u32,
}

/// A file of the data folder.
struct Item {
    /// From that folder, with `/` between folders.
    name: String,
    bytes: Vec<u8>,
}

/// What a restore has done.
#[derive(Debug)]
pub(crate) struct Restored {
    pub added: usize,
    pub replaced: usize,
    /// A backup of the replaced files, as they were. In a browser it is also downloaded.
    pub old_files: Option<PathBuf>,
}

impl Restored {
    /// Tells the user.
    pub(crate) fn sentence(&self) -> String {
        let count = self.added + self.replaced;
        match self.old_files.as_deref().and_then(Path::file_name) {
            Some(name) => tr!(
                "Files restored: {count}. Those that they replaced are in {file}, which is a backup too.",
                count,
                file = name.display()
            ),
            None if count == 0 => tr("Everything in this backup is here already.").to_owned(),
            None => tr!("Files restored: {count}.", count),
        }
    }
}

/// The bytes of a backup. It fails rather than leave out a file.
pub(crate) fn make(data_folder: &Path) -> io::Result<Vec<u8>> {
    let mut items = Vec::new();
    for path in files::list_recursively(data_folder) {
        let Ok(inner) = path.strip_prefix(data_folder) else { continue };
        if files::is_file(&path) && !is_transient(&path) {
            let names: Vec<_> = inner.iter().map(|name| name.to_string_lossy()).collect();
            items.push(Item { name: names.join("/"), bytes: files::read(&path)? });
        }
    }
    zipped(items)
}

/// Whether a file is a zip that says it is a backup, of any format.
pub(crate) fn is_backup(path: &Path) -> bool {
    let Ok(bytes) = files::read(path) else { return false };
    files::check_archive(path).is_ok()
        && ZipArchive::new(Cursor::new(bytes)).is_ok_and(|mut zip| zip.by_name(MANIFEST).is_ok())
}

/// Writes a backup's files in the data folder, and leaves the others there as they are. Nothing is
/// written until all of the backup has been read, and all that it replaces has been kept.
pub(crate) fn restore(data_folder: &Path, archive: &Path) -> Result<Restored, Report> {
    let mut items = read(archive)?;
    avoid_files_in_use(&mut items, data_folder);
    let mut changes = Vec::new();
    let mut replaced = Vec::new();
    for item in items {
        let path = data_folder.join(&item.name);
        if files::is_taken(&path) {
            let bytes = files::read(&path)
                .map_err(|error| Report::unreadable(&path.display().to_string(), &error))?;
            if bytes == item.bytes {
                continue;
            }
            replaced.push(Item { name: item.name.clone(), bytes });
        }
        changes.push(item);
    }

    let mut restored = Restored {
        added: changes.len() - replaced.len(),
        replaced: replaced.len(),
        old_files: None,
    };
    if !replaced.is_empty() {
        restored.old_files = Some(keep(replaced, data_folder, &changes)?);
    }
    for item in &changes {
        write(&data_folder.join(&item.name), &item.bytes)?;
    }
    Ok(restored)
}

/// Gives a free name to each item whose file has a `.lock` of its own that is held. Its holder, such
/// as an editor with unsaved work, would write over it.
fn avoid_files_in_use(items: &mut [Item], data_folder: &Path) {
    let is_in_use = |name: &str| files::is_locked(&data_folder.join(name).with_extension("lock"));
    for index in 0..items.len() {
        let Some((stem, extension)) = items[index].name.rsplit_once('.') else { continue };
        if !is_in_use(&items[index].name) {
            continue;
        }
        let is_free = |name: &String| {
            !files::is_taken(&data_folder.join(name)) && items.iter().all(|item| item.name != *name)
        };
        let mut names = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        items[index].name = names.find(is_free).unwrap_or_default();
    }
}

/// Writes a backup of some files, under a name that is free and that none of `incoming` has.
fn keep(items: Vec<Item>, data_folder: &Path, incoming: &[Item]) -> Result<PathBuf, Report> {
    let folder = data_folder.join(REPLACED_FOLDER);
    let is_free = |name: &String| {
        let path = folder.join(name);
        !files::is_taken(&path) && incoming.iter().all(|item| data_folder.join(&item.name) != path)
    };
    let mut names = (1..).map(|number| format!("tama-replaced-{number}.zip"));
    let name = names.find(is_free).unwrap_or_default();
    let path = folder.join(&name);
    let bytes = zipped(items).map_err(|error| Report::unwritable(&path, &error))?;
    write(&path, &bytes)?;
    if let Some(downloads) = page::downloads_folder() {
        write(&downloads.join(&name), &bytes)?;
    }
    Ok(path)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Report> {
    files::create_folder(path.parent().unwrap_or(path))
        .and_then(|()| files::write_atomically(path, bytes))
        .map_err(|error| Report::unwritable(path, &error))
}

fn zipped(items: Vec<Item>) -> io::Result<Vec<u8>> {
    let mut zip = ArchiveWriter::default();
    zip.add(MANIFEST, format!("format = {FORMAT}\n").into_bytes()).map_err(io::Error::other)?;
    for item in items {
        zip.add(&format!("{FILES_PREFIX}{}", item.name), item.bytes).map_err(io::Error::other)?;
    }
    zip.to_bytes()
}

/// It reads the zip's own entries. A path into an archive would take `Roses` and `roses` for one folder.
fn read(archive: &Path) -> Result<Vec<Item>, Report> {
    let file = archive.display().to_string();
    let refusal = |error: ArchiveError| Report::error(&file, &error, error.cure());
    let damaged = || refusal(ArchiveError::Damaged);
    let foreign = || {
        let cure = tr("choose a backup that was downloaded from the game's page");
        Report::error(&file, tr("this is not a backup"), cure)
    };
    match files::check_archive(archive) {
        Ok(()) => {}
        Err(ArchiveError::NotZip) => return Err(foreign()),
        Err(error) => return Err(refusal(error)),
    }
    let bytes = files::read(archive).map_err(|error| Report::unreadable(&file, &error))?;
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;

    let manifest = contents(zip.by_name(MANIFEST).map_err(|_| foreign())?).ok_or_else(damaged)?;
    let manifest = Source::decode(MANIFEST, &manifest).and_then(|source| source.deserialize());
    let Manifest { format } = manifest.map_err(|_| damaged())?;
    if format > FORMAT {
        let message = tr("this backup is from a newer version");
        return Err(Report::error(&file, message, tr("restore it in that version")));
    }

    let mut items = Vec::new();
    for number in 0..zip.len() {
        let entry = zip.by_index(number).map_err(|_| damaged())?;
        let path = entry.name().map_err(|_| damaged())?.into_owned();
        let Some(name) = path.strip_prefix(FILES_PREFIX) else { continue };
        if path.ends_with('/') || is_transient(Path::new(name)) {
            continue;
        }
        if !stays_inside(name) {
            let message = tr!("{path} leads out of the backup", path = printable(name));
            return Err(Report::error(
                &file,
                message,
                tr("use a backup that has not been altered"),
            ));
        }
        items.push(Item { name: name.to_owned(), bytes: contents(entry).ok_or_else(damaged)? });
    }
    Ok(items)
}

fn contents(mut entry: impl Read) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    entry.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Windows also has `\` between folders and drives with a `:`, and takes `.. ` for `..`.
fn stays_inside(name: &str) -> bool {
    let is_plain = |part: &str| !part.trim_end_matches(['.', ' ']).is_empty();
    name.split(['/', '\\']).all(is_plain) && !(cfg!(windows) && name.contains(':'))
}

/// A lock, or a write that is under way.
fn is_transient(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".lock") || (name.starts_with(".tama-") && name.ends_with(".tmp"))
}

#[cfg(test)]
mod tests;
