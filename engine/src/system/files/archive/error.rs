//! The limits of an archive, and the reasons for which one is refused.

use crate::language::{tr, tr_args};

/// The most that an archive may hold, unpacked.
const MAX_MEBIBYTES: u64 = 256;
const MAX_FILES: usize = 20_000;

/// Why an archive cannot be read or written.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum ArchiveError {
    #[error("{}", tr_args!("cannot read it: {cause}", cause = .0))]
    Unreadable(String),
    #[error("{}", tr("this is not a zip archive"))]
    NotZip,
    #[error("{}", tr("the archive is cut short or damaged"))]
    Damaged,
    #[error("{}", tr_args!("the archive is too large: it holds more than {most} MiB unpacked", most = MAX_MEBIBYTES))]
    TooLarge,
    #[error(
        "{}",
        tr("the archive is damaged or too large: a file unpacks to more than its header says")
    )]
    Understated,
    #[error("{}", tr("the archive has too many files: more than 20,000"))]
    TooManyFiles,
    #[error("{}", tr("the archive is encrypted"))]
    Encrypted,
    #[error("{}", tr("the archive is compressed in a way that cannot be read"))]
    Compression,
}

impl ArchiveError {
    pub(crate) fn cure(&self) -> String {
        let cure = match self {
            Self::Unreadable(_) => tr("check that it is a file that you may read"),
            Self::NotZip => {
                tr("choose a pack that the editor has exported, or a zip of its folder")
            }
            Self::Damaged => tr("download or copy it again"),
            Self::TooLarge => tr("use smaller pictures and music, or split the pack"),
            Self::Understated => {
                return tr!(
                    "zip its folder again, with at most {most} MiB in it",
                    most = MAX_MEBIBYTES
                );
            }
            Self::TooManyFiles => tr("leave out what the levels do not use, or split the pack"),
            Self::Encrypted => tr("unpack it with its password, and use the folder"),
            Self::Compression => tr("unpack it and use the folder, or zip that again with Deflate"),
        };
        cure.to_owned()
    }
}

/// Counts the files of an archive against its limits.
#[derive(Default)]
pub(super) struct Budget {
    files: usize,
    bytes: u64,
}

impl Budget {
    /// Folders have entries too, so an archive within the limits may have more entries than files.
    pub(super) const MAX_ENTRIES: usize = 4 * MAX_FILES;

    pub(super) fn spend(&mut self, file_bytes: u64) -> Result<(), ArchiveError> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(file_bytes);
        if self.files > MAX_FILES {
            Err(ArchiveError::TooManyFiles)
        } else if self.bytes > MAX_MEBIBYTES << 20 {
            Err(ArchiveError::TooLarge)
        } else {
            Ok(())
        }
    }
}
