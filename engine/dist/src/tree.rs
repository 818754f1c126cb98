//! A folder of files in memory. A package is put together in one, so a failure leaves the last
//! package as it was.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Files by their paths, which have `/` between folders.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    files: BTreeMap<String, File>,
}

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub bytes: Vec<u8>,
    /// Its permissions on Unix.
    pub mode: u32,
}

impl Tree {
    /// Everything in a folder.
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let mut tree = Self::default();
        let cannot_list = || format!("cannot list {}", folder.display());
        for entry in fs::read_dir(folder).with_context(cannot_list)? {
            let entry = entry.with_context(cannot_list)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() {
                tree.merge(Self::read(&entry.path())?.inside(&name));
            } else {
                tree.copy(name, &entry.path())?;
            }
        }
        Ok(tree)
    }

    pub(crate) fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), File { bytes: bytes.into(), mode: 0o644 });
    }

    pub(crate) fn add_executable(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), File { bytes: bytes.into(), mode: 0o755 });
    }

    pub(crate) fn copy(&mut self, path: impl Into<String>, source: &Path) -> Result<()> {
        self.add(path, read(source)?);
        Ok(())
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.files.extend(other.files);
    }

    /// The same files, moved into a folder.
    pub(crate) fn inside(self, folder: &str) -> Self {
        let files = self.files.into_iter().map(|(path, file)| (format!("{folder}/{path}"), file));
        Self { files: files.collect() }
    }

    pub(crate) fn get(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(|file| file.bytes.as_slice())
    }

    pub(crate) fn take(&mut self, path: &str) -> Option<Vec<u8>> {
        self.files.remove(path).map(|file| file.bytes)
    }

    /// Sorted by path.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &File)> {
        self.files.iter().map(|(path, file)| (path.as_str(), file))
    }

    /// Makes `folder` hold these files and no others.
    pub(crate) fn write(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder).with_context(|| {
                format!("cannot replace {}: close what is using it", folder.display())
            })?;
        }
        for (path, file) in self.files() {
            let path = folder.join(path);
            write(&path, &file.bytes)?;
            #[cfg(unix)]
            fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(file.mode))?;
        }
        Ok(())
    }

    /// It has no dates, so the same files make the same zip.
    pub(crate) fn zip(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        for (path, file) in self.files() {
            zip.start_file(path, options.unix_permissions(file.mode))?;
            zip.write_all(&file.bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Makes the file's folder too.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_leaves_nothing_of_the_last_package() {
        let folder = tempfile::tempdir().unwrap();
        write(&folder.path().join("old/stale.js"), b"old").unwrap();
        let mut tree = Tree::default();
        tree.add("面 1/a.toml", "new");
        tree.write(folder.path()).unwrap();
        let found = Tree::read(folder.path()).unwrap();
        assert_eq!(found.files().map(|(path, _)| path).collect::<Vec<_>>(), ["面 1/a.toml"]);
        assert_eq!(found.get("面 1/a.toml").unwrap(), b"new");
    }

    #[test]
    fn a_zip_keeps_programs_executable() {
        let mut tree = Tree::default();
        tree.add_executable("play", "#!/bin/sh");
        let mut zip = zip::ZipArchive::new(Cursor::new(tree.inside("a").zip().unwrap())).unwrap();
        let file = zip.by_name("a/play").unwrap();
        assert_eq!(file.unix_mode().unwrap() & 0o777, 0o755);
        assert_eq!(std::io::read_to_string(file).unwrap(), "#!/bin/sh");
    }
}
