//! Making a zip archive in memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::error::{ArchiveError, Budget};

/// These are compressed already, and load faster as they are.
const STORED_EXTENSIONS: [&str; 4] = ["png", "ogg", "mp3", "flac"];

/// The files of an archive that is to be written. They stay within its limits.
#[derive(Default)]
pub(crate) struct ArchiveWriter {
    files: BTreeMap<String, Vec<u8>>,
    budget: Budget,
}

impl ArchiveWriter {
    pub(crate) fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// The path has `/` between folders. If it is taken, the first file stays.
    pub(crate) fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), ArchiveError> {
        if !self.has(path) {
            self.budget.spend(bytes.len() as u64)?;
            self.files.insert(path.to_owned(), bytes);
        }
        Ok(())
    }

    /// The same files give the same bytes, in any order, on any system and at any time.
    pub(crate) fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.files {
            let extension = Path::new(path).extension().unwrap_or_default();
            let is_stored = STORED_EXTENSIONS.iter().any(|own| extension.eq_ignore_ascii_case(own));
            let method =
                if is_stored { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            let options = SimpleFileOptions::default()
                .compression_method(method)
                .last_modified_time(DateTime::DEFAULT)
                .system(System::Unix)
                .unix_permissions(0o644);
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
