//! A document's file, and whether anything else has touched it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tama_engine::level::{Report, Schema, Source};
use tama_engine::storage::write_atomically;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("the level has no file yet")]
    NoPath,
    #[error("another program has changed the file")]
    ChangedOutside,
    #[error(
        "cannot save {path}: {cause}\nThe old file is as it was. Free some space, or save it elsewhere."
    )]
    Write { path: PathBuf, cause: io::Error },
    #[error("it was not saved, because it could not be opened again:\n{0}")]
    Unreadable(Report),
}

pub(super) struct OnDisk {
    path: PathBuf,
    /// Of what the editor last read or wrote there, unless there was no file.
    fingerprint: Option<u64>,
    /// The file's time and length when it was last looked at.
    stamp: Option<(SystemTime, u64)>,
}

impl OnDisk {
    pub(super) fn absent(path: &Path) -> Self {
        Self::remembered(path, None)
    }

    pub(super) fn remembered(path: &Path, fingerprint: Option<u64>) -> Self {
        Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            fingerprint,
            stamp: stamp(path),
        }
    }

    pub(super) fn read(path: &Path) -> Result<(Self, Source), Report> {
        // Stamped before it is read, so that a change in between is noticed.
        let file = Self::absent(path);
        let source = Source::read(path)?;
        Ok((Self { fingerprint: Some(fingerprint(&source)), ..file }, source))
    }

    pub(super) fn write(path: PathBuf, source: &Source, schema: Schema) -> Result<Self, SaveError> {
        let bytes = source.to_bytes();
        Source::decode(path.display().to_string(), &bytes)
            .and_then(|written| written.parse(schema))
            .map_err(SaveError::Unreadable)?;
        let written = path
            .parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| write_atomically(&path, &bytes));
        match written {
            Ok(()) => Ok(Self::remembered(&path, Some(fingerprint(source)))),
            Err(cause) => Err(SaveError::Write { path, cause }),
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn fingerprint(&self) -> Option<u64> {
        self.fingerprint
    }

    /// Whether there is a file that holds something else than the editor last saw.
    pub(super) fn would_lose_changes(&self) -> bool {
        self.path.exists()
            && Source::read(&self.path)
                .map_or(true, |source| Some(fingerprint(&source)) != self.fingerprint)
    }

    pub(super) fn poll(&mut self) -> bool {
        let now = stamp(&self.path);
        std::mem::replace(&mut self.stamp, now) != now && self.would_lose_changes()
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// FNV-1a, cut to what a TOML integer holds. Recovery files keep it, so it must not change.
fn fingerprint(source: &Source) -> u64 {
    source.text().bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    }) >> 1
}

/// `v1.2` becomes `v1.2.toml`, and `a.TOML` stays.
pub(crate) fn with_extension(path: &Path, extension: &str) -> PathBuf {
    if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        path.to_owned()
    } else {
        path.with_added_extension(extension)
    }
}
