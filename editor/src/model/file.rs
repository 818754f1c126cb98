//! A document's file, and whether anything else has touched it.

use std::path::{Path, PathBuf};

use tama_engine::level::{Report, Schema, Source};
use tama_engine::storage;
use tama_engine::system::files;

use super::disk;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("the level has no file yet")]
    NoPath,
    #[error("another program has changed the file")]
    ChangedOutside,
    #[error("{0}\n\nThe old file is as it was.")]
    Write(Report),
    #[error("it was not saved, because it could not be opened again:\n{0}")]
    Unreadable(Report),
}

impl SaveError {
    pub(crate) fn into_report(self, path: &Path) -> Report {
        match self {
            Self::Write(report) | Self::Unreadable(report) => report,
            other => Report::unwritable(path, &std::io::Error::other(other)),
        }
    }
}

pub(super) struct OnDisk {
    path: PathBuf,
    /// Of what the editor last read or wrote there, unless there was no file.
    fingerprint: Option<u64>,
    /// As of the last time that the file was checked.
    stamp: Option<files::Stamp>,
}

impl OnDisk {
    pub(super) fn absent(path: &Path) -> Self {
        Self::remembered(path, None)
    }

    pub(super) fn remembered(path: &Path, fingerprint: Option<u64>) -> Self {
        Self { path: files::absolute(path), fingerprint, stamp: files::stamp(path) }
    }

    pub(super) fn read(path: &Path) -> Result<(Self, Source), Report> {
        // Stamped before it is read, so that a change in between is noticed.
        let file = Self::absent(path);
        let source = Source::read_file(path)?;
        Ok((Self { fingerprint: Some(fingerprint(&source)), ..file }, source))
    }

    pub(super) fn write(path: PathBuf, source: &Source, schema: Schema) -> Result<Self, SaveError> {
        let bytes = source.to_bytes();
        // Nothing is written that could not be read back.
        Source::decode(path.display().to_string(), &bytes)
            .and_then(|written| written.parse(schema))
            .map_err(SaveError::Unreadable)?;
        write_level_file(&path, &bytes).map_err(SaveError::Write)?;
        Ok(Self::remembered(&path, Some(fingerprint(source))))
    }

    /// A rename leaves a file's time and length as they were.
    pub(super) fn move_to(&mut self, path: &Path) {
        self.path = path.to_owned();
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn fingerprint(&self) -> Option<u64> {
        self.fingerprint
    }

    /// Whether there is a file that holds something else than the editor last saw.
    pub(super) fn would_lose_changes(&self) -> bool {
        if !files::exists(&self.path) {
            return false;
        }
        match Source::read_file(&self.path) {
            Ok(source) => Some(fingerprint(&source)) != self.fingerprint,
            Err(_) => true,
        }
    }

    /// Whether something else has changed the file since this was last asked.
    pub(super) fn poll(&mut self) -> bool {
        let stamp = files::stamp(&self.path);
        if stamp == self.stamp {
            return false;
        }
        self.stamp = stamp;
        self.would_lose_changes()
    }
}

pub(super) fn fingerprint(source: &Source) -> u64 {
    storage::fingerprint(source.text().as_bytes())
}

/// It makes the folder if need be.
pub(super) fn write_level_file(path: &Path, bytes: &[u8]) -> Result<(), Report> {
    disk::write(path, bytes).map_err(|error| Report::unwritable(path, &error))
}

/// Writes a text beside a level's file, under a name that no pack lists, and returns that name.
pub(super) fn keep_beside(path: &Path, source: &Source) -> Result<PathBuf, SaveError> {
    let names = (1..).map(|number| path.with_added_extension(format!("old-{number}")));
    let kept = disk::first_free(names);
    write_level_file(&kept, &source.to_bytes()).map_err(SaveError::Write)?;
    Ok(kept)
}

/// `v1.2` becomes `v1.2.toml`, and `a.TOML` stays.
pub(crate) fn with_extension(path: &Path, extension: &str) -> PathBuf {
    if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        path.to_owned()
    } else {
        path.with_added_extension(extension)
    }
}
