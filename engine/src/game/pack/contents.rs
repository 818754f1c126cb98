//! Finding the levels in a folder or an archive.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::description::PackDescription;
use crate::language::{tr, tr_args};
use crate::report::cause_of;
use crate::report::{Report, Source};
use crate::system::files::{self, ArchiveError};

/// The editor moves the levels that are taken out of a pack into this folder of it.
const REMOVED: &str = "removed";

/// A pack's game is told from so many of its levels.
const SAMPLED_LEVELS: usize = 8;

/// The files of a pack.
pub(super) struct Contents {
    /// The one that has the levels.
    pub folder: PathBuf,
    /// In no particular order. There is at least one.
    pub levels: Vec<PathBuf>,
    pub description: Option<PackDescription>,
}

impl Contents {
    /// The levels are at the top of the folder or the archive, or else in one folder of it.
    pub(super) fn find(path: &Path) -> Result<Self, Report> {
        if files::is_archive(path) {
            files::check_archive(path).map_err(|error| archive_report(path, &error))?;
        }
        let entries = files::list(path).map_err(|error| {
            let message = tr!("cannot list the folder: {cause}", cause = cause_of(&error));
            Report::error(&path.display().to_string(), message, tr("check its permissions"))
        })?;
        let top = Self::among(path, &entries);
        if !top.levels.is_empty() {
            return Ok(top);
        }

        let may_have_levels = |folder: &&PathBuf| {
            files::is_folder(folder) && !is_hidden(folder) && !folder.ends_with(REMOVED)
        };
        let mut inner = entries
            .iter()
            .filter(may_have_levels)
            .map(|folder| Self::among(folder, &files::list(folder).unwrap_or_default()))
            .filter(|contents| !contents.levels.is_empty());
        match (inner.next(), inner.next()) {
            (Some(only), None) => {
                Ok(Self { description: only.description.or(top.description), ..only })
            }
            (Some(first), Some(second)) => {
                let message = tr_args!(
                    "there is no level in it, but several of its folders have some, such as \"{first}\" \
                     and \"{second}\"",
                    first = file_name(&first.folder),
                    second = file_name(&second.folder)
                );
                let cure = tr("choose one of those, or make a zip of each");
                Err(Report::error(&path.display().to_string(), message, cure))
            }
            (None, _) => Err(no_level(path)),
        }
    }

    fn among(folder: &Path, entries: &[PathBuf]) -> Self {
        let mut contents =
            Self { folder: folder.to_owned(), levels: Vec::new(), description: None };
        for path in entries.iter().filter(|path| is_level(path) && !files::is_folder(path)) {
            if contents.description.is_none()
                && PackDescription::may_be_at(path)
                && let Ok(source) = Source::read_file(path)
                && let Some(description) = PackDescription::of(&source)
            {
                contents.description = Some(description);
            } else {
                contents.levels.push(path.clone());
            }
        }
        contents
    }

    /// The games that its first levels are for.
    pub(super) fn games(&self) -> impl Iterator<Item = String> {
        let headings =
            self.levels.iter().take(SAMPLED_LEVELS).filter_map(|path| Heading::read(path));
        headings.map(|heading| heading.game)
    }
}

/// What a level says of itself, which can be read without its game.
#[derive(Deserialize)]
pub(super) struct Heading {
    pub game: String,
}

impl Heading {
    pub(super) fn read(path: &Path) -> Option<Self> {
        Source::read_file(path).ok()?.deserialize().ok()
    }
}

pub(super) fn archive_report(path: &Path, error: &ArchiveError) -> Report {
    Report::error(&path.display().to_string(), error, error.cure())
}

pub(super) fn no_level(path: &Path) -> Report {
    let cure = if files::is_archive(path) {
        tr("a pack has its .toml files at the top, or inside one folder")
    } else {
        tr("choose a level, or a folder with .toml files in it")
    };
    Report::error(&path.display().to_string(), tr("there is no level in it"), cure)
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        && !is_hidden(path)
}

/// Hidden files are editors' locks and backups, and what macOS leaves on other systems' disks.
fn is_hidden(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.') || name == "__MACOSX"
}
