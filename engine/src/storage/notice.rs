//! What a user is told about a saved file.

use std::fmt::{self, Display};
use std::path::PathBuf;

use crate::language::tr_args;

/// It is put into words only when it is shown, since files are opened before the language is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Notice {
    PutAsideByOlderRelease { aside: PathBuf },
    Newer { aside: PathBuf },
    Damaged { aside: PathBuf, fault: String },
    CannotSave { path: PathBuf, cause: String },
    SavedNow { path: PathBuf },
    NotToml { cause: String },
}

impl Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PutAsideByOlderRelease { aside } => tr_args!(
                "An older release has been run, and has put saves of this one aside as {aside}. \
                 To have those instead, give that file its old name.",
                aside = aside.display()
            )
            .fmt(out),
            Self::Newer { aside } => tr_args!(
                "A saved file is from a newer release. It is kept as {aside}",
                aside = aside.display()
            )
            .fmt(out),
            Self::Damaged { aside, fault } => tr_args!(
                "A saved file is damaged ({fault}). The rest of it is in use, and the whole is \
                 kept as {aside}",
                fault,
                aside = aside.display()
            )
            .fmt(out),
            Self::CannotSave { path, cause } => tr_args!(
                "Cannot save {path}: {cause}. It is tried again while this runs.",
                path = path.display(),
                cause
            )
            .fmt(out),
            Self::SavedNow { path } => {
                tr_args!("{path} is saved now.", path = path.display()).fmt(out)
            }
            Self::NotToml { cause } => {
                tr_args!("Cannot save a value as TOML: {cause}", cause).fmt(out)
            }
        }
    }
}
