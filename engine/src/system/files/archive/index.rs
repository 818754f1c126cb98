//! Checking a zip archive, and finding and reading its files. The bytes may come from anywhere.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

use zip::read::{Config, ZipArchiveMetadata, ZipFileEntry};
use zip::unstable::read::ZipIterable;
use zip::{CompressionMethod, SUPPORTED_COMPRESSION_METHODS, ZipArchive, ZipReadOptions};

use super::error::{ArchiveError, Budget};
use super::names::{self, Readings};
use super::tree::Tree;
use crate::language::tr;

/// What an archive holds, without the files' bytes.
pub(super) struct Index {
    entries: Arc<ZipArchiveMetadata>,
    pub tree: Tree,
}

impl Index {
    /// Whatever the headers can tell is checked before anything is unpacked.
    pub(super) fn read(zip: &mut (impl Read + Seek)) -> Result<Self, ArchiveError> {
        let entries = read_entries(zip)?;
        let mut budget = Budget::default();
        let mut unclaimed_bytes = zip.seek(SeekFrom::End(0)).map_err(|_| ArchiveError::Damaged)?;
        let mut files = Vec::new();
        for number in 0..entries.len() {
            let entry = entries.entry(number).map_err(|_| ArchiveError::Damaged)?;
            if entry.is_dir() {
                continue;
            }
            budget.spend(entry.size())?;
            if entry.encrypted() {
                return Err(ArchiveError::Encrypted);
            }
            if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
                return Err(ArchiveError::Compression);
            }
            // Entries that share their bytes could take any time to unpack.
            unclaimed_bytes = unclaimed_bytes
                .checked_sub(entry.compressed_size())
                .ok_or(ArchiveError::Damaged)?;
            if !entry.is_symlink() {
                let name = entry.name().map_err(|_| ArchiveError::Damaged)?;
                files.push((number, Readings::new(entry.name_raw(), &name)));
            }
        }
        for (number, _) in &files {
            if entries.entry(*number).is_ok_and(|entry| is_understated(entry, zip)) {
                return Err(ArchiveError::Understated);
            }
        }
        Ok(Self { tree: tree_of(&files), entries })
    }

    /// No more than `limit` bytes of the entry with this number.
    pub(super) fn unpack(
        &self,
        number: usize,
        zip: &mut (impl Read + Seek),
        limit: u64,
    ) -> io::Result<Vec<u8>> {
        let damaged = |_| io::Error::other(tr("its archive is damaged"));
        let file = self.entries.entry(number)?.with_reader(zip, ZipReadOptions::new())?;
        let mut bytes = Vec::new();
        file.take(limit).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}

fn read_entries(zip: &mut (impl Read + Seek)) -> Result<Arc<ZipArchiveMetadata>, ArchiveError> {
    // The count alone is read first, since a list of millions would fill the memory.
    let count = ZipIterable::try_new(&mut *zip, Config::default()).map_or(0, |list| list.len());
    if count > Budget::MAX_ENTRIES {
        return Err(ArchiveError::TooManyFiles);
    }
    if let Ok(archive) = ZipArchive::new(&mut *zip) {
        return Ok(archive.metadata());
    }
    let mut signature = [0; 2];
    let has_start = zip.rewind().and_then(|()| zip.read_exact(&mut signature)).is_ok();
    Err(if has_start && signature == *b"PK" { ArchiveError::Damaged } else { ArchiveError::NotZip })
}

/// Whether a file goes on past the size in its header. Other damage spoils only that file, and is
/// found when it is read.
fn is_understated(entry: ZipFileEntry, zip: &mut (impl Read + Seek)) -> bool {
    let size = entry.size();
    if entry.compression() == CompressionMethod::Stored {
        return entry.compressed_size() > size;
    }
    let options = ZipReadOptions::new().ignore_crc32(true);
    let Ok(mut file) = entry.with_reader(zip, options) else { return false };
    let unpacked = io::copy(&mut file.by_ref().take(size), &mut io::sink());
    unpacked.is_ok() && !matches!(file.read(&mut [0]), Ok(0))
}

/// From the number and the path of each file.
fn tree_of(files: &[(usize, Readings)]) -> Tree {
    let is_japanese = names::are_japanese(files.iter().map(|(_, path)| path));
    let mut tree = Tree::new();
    for (number, readings) in files {
        if let Some(path) = names::split(readings.likeliest(is_japanese)) {
            let aliases: Vec<_> =
                readings.aliases().iter().filter_map(|alias| names::split(alias)).collect();
            tree.insert(&path, &aliases, *number);
        }
    }
    tree
}
