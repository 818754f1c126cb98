//! The operating system's errors in the player's language.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use crate::language::{self, tr};

/// Why a file could not be read or written.
pub(crate) fn cause_of(error: &io::Error) -> String {
    match error.raw_os_error() {
        Some(_) => translated_or(error.kind(), error),
        // The engine has made it, and has translated it then.
        None => error.to_string(),
    }
}

/// The same without the system's own words, which may name a file.
pub(crate) fn cause_of_kind(kind: ErrorKind) -> String {
    translated_or(kind, kind)
}

/// Only the usual kinds have translations.
fn translated_or(kind: ErrorKind, english: impl Display) -> String {
    let translated = match kind {
        _ if language::current() == language::ENGLISH => return english.to_string(),
        ErrorKind::NotFound => tr("there is no such file or folder"),
        ErrorKind::PermissionDenied => tr("permission is denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr("the disk is full"),
        ErrorKind::ReadOnlyFilesystem => tr("the disk is read-only"),
        ErrorKind::NotADirectory => tr("a file is in the place of a folder"),
        ErrorKind::IsADirectory => tr("a folder is in the place of the file"),
        _ => return english.to_string(),
    };
    translated.to_owned()
}
