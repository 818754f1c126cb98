//! Making one file of a pack, to hand to somebody.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::contents::{archive_report, file_name, no_level};
use super::description::{self, PackDescription};
use crate::assets::LevelFiles;
use crate::game::cartridge::Cartridge;
use crate::language::tr;
use crate::level::{Level, LevelFile};
use crate::report::{Report, Source};
use crate::system::files::{self, ArchiveWriter};

/// Files with these names go along with the levels, as the licence of a picture may demand.
const NOTICES: [&str; 5] = ["readme", "license", "licence", "copying", "credits"];
const NOTICE_EXTENSIONS: [&str; 3] = ["", "txt", "md"];

/// Gathers levels, and the pictures and sounds that they name, for a `.tama` file. The same files
/// always give the same bytes.
#[doc(hidden)]
pub struct PackWriter {
    path: PathBuf,
    archive: ArchiveWriter,
    loader: LevelFiles,
    levels: usize,
    missing: BTreeSet<String>,
}

impl PackWriter {
    /// For a pack that will be written at a path.
    ///
    /// # Errors
    /// If the path does not end in `.tama` or `.zip`.
    pub fn new(game: Cartridge, path: &Path) -> Result<Self, Report> {
        if !files::has_archive_name(path) {
            let message = tr("a game would not know a file of this name for a pack");
            return Err(Report::error(&path.display().to_string(), message, tr("end it in .tama")));
        }
        Ok(Self {
            path: path.to_owned(),
            archive: ArchiveWriter::default(),
            loader: LevelFiles::new(game.files()),
            levels: 0,
            missing: BTreeSet::new(),
        })
    }

    /// Adds a level's text under a file name, and the files that the level names.
    ///
    /// # Errors
    /// If the pack would be past the limits of an archive.
    pub fn add_level(&mut self, name: &str, text: &Source, level: &Level) -> Result<(), Report> {
        // In an archive, these would make a folder or a drive of a part of the name.
        self.add(&name.replace(['\\', ':'], "_"), text.to_bytes())?;
        self.levels += 1;
        for used in level.files() {
            let path = used.file.path();
            if !path.is_empty() && !self.add_file(&used.file)? {
                self.missing.insert(path.to_owned());
            }
        }
        Ok(())
    }

    /// Adds a folder's `pack.toml`, and its README, licence and credits.
    ///
    /// # Errors
    /// If the pack would be past the limits of an archive.
    pub fn add_notices(&mut self, folder: &Path) -> Result<(), Report> {
        for path in files::list(folder).unwrap_or_default() {
            if (PackDescription::may_be_at(&path) || is_notice(&path))
                && let Ok(file) = LevelFile::new(&file_name(&path))
            {
                self.add_file(&file.in_folder(Some(folder)))?;
            }
        }
        Ok(())
    }

    /// Adds a `pack.toml`, unless it has a file of that name.
    ///
    /// # Errors
    /// If the pack would be past the limits of an archive.
    pub fn describe(&mut self, description: &PackDescription) -> Result<(), Report> {
        self.add(description::FILE_NAME, description.applied_to("").into_bytes())
    }

    /// Returns whether it could be read.
    fn add_file(&mut self, file: &LevelFile) -> Result<bool, Report> {
        if !self.archive.has(file.path()) {
            let Ok(bytes) = self.loader.bytes(file) else { return Ok(false) };
            self.add(file.path(), bytes.into_owned())?;
        }
        Ok(true)
    }

    fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), Report> {
        self.archive.add(name, bytes).map_err(|error| archive_report(&self.path, &error))
    }

    /// The paths that the levels name, but that could not be read and are left out.
    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.missing.iter().map(String::as_str)
    }

    /// Writes the file atomically, and makes its folder if need be. Returns its size in bytes.
    ///
    /// # Errors
    /// If it has no level, or cannot be written. A file that was there is then as it was.
    pub fn write(&self) -> Result<usize, Report> {
        if self.levels == 0 {
            return Err(no_level(&self.path));
        }
        let write = || {
            let bytes = self.archive.to_bytes()?;
            if let Some(folder) = self.path.parent() {
                files::create_folder(folder)?;
            }
            files::write_atomically(&self.path, &bytes)?;
            Ok(bytes.len())
        };
        write().map_err(|error| Report::unwritable(&self.path, &error))
    }
}

fn is_notice(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    let extension = path.extension().unwrap_or_default();
    NOTICES.iter().any(|name| stem.eq_ignore_ascii_case(name))
        && NOTICE_EXTENSIONS.iter().any(|own| extension.eq_ignore_ascii_case(own))
}
