//! The levels that an import has made, and what it has to say about them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::drawing::Drawing;
use super::notes::Omission;
use super::placing::Placer;
use super::reading::error;
use super::target::Target;
use crate::assets::LevelFiles;
use crate::game::Cartridge;
use crate::language::{tr, tr_args};
use crate::level::{Level, LevelFile, MAX_PIECES, Value};
use crate::names::shortened;
use crate::report::{Report, Source};
use crate::system::files;

/// Of all the levels of one file.
const MAX_PIECES_IN_ALL: usize = 10 * MAX_PIECES;

/// The levels of an [`Import`](super::Import). Their pictures and sounds are still where the other
/// program has them.
pub struct Conversion {
    path: PathBuf,
    levels: Vec<Level>,
    omissions: Vec<Omission>,
    changes: Vec<String>,
}

impl Conversion {
    pub(super) fn of(
        drawing: &Drawing,
        game: Cartridge,
        path: &Path,
        files: &LevelFiles,
    ) -> Result<Self, Report> {
        let mut notes = drawing.notes.clone();
        for sort in drawing.sorts.iter().filter(|sort| sort.target() == Some(Target::Nothing)) {
            let name = shortened(sort.name());
            notes.leave_out(sort.count(), tr_args!("\"{name}\", as you chose", name));
        }
        let mut levels = Vec::new();
        let mut pieces = 0;
        for sheet in &drawing.sheets {
            let level = Placer::level_of(sheet, drawing, game, path, files, &mut notes)?;
            pieces += level.pieces().len();
            if pieces > MAX_PIECES_IN_ALL {
                let message = tr("its levels have more than 1,000,000 pieces in all");
                return Err(error(path, message, tr("split it into several files")));
            }
            levels.push(level);
        }
        let omissions = notes.omissions();
        Ok(Self { path: path.to_owned(), levels, omissions, changes: notes.changes })
    }

    /// In the order of the file.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Whether no level has a piece or a tile.
    pub fn is_empty(&self) -> bool {
        self.levels.iter().all(|level| {
            level.pieces().is_empty() && level.tile_grids().iter().all(|grid| grid.is_empty())
        })
    }

    /// What was left out, the most frequent first, besides the sorts that have no target.
    pub fn omissions(&self) -> &[Omission] {
        &self.omissions
    }

    /// What was done to make it fit, each in a few words that start with a verb.
    pub fn changes(&self) -> &[String] {
        &self.changes
    }

    /// The text of each level, to be written in a folder. The pictures and sounds that they name are
    /// copied there now, under names that are free.
    ///
    /// # Errors
    /// If a level is past the limits of a file, and then nothing is copied; or if a copy fails.
    pub fn sources_in(&self, folder: &Path) -> Result<Vec<Source>, Report> {
        let name = self.path.display().to_string();
        for level in &self.levels {
            Source::decode(&name, level.to_string().as_bytes())?.parse(level.schema())?;
        }
        let mut copier = Copier { folder, copies: BTreeMap::new() };
        let mut sources = Vec::new();
        for level in &self.levels {
            let mut level = level.clone();
            copier.copy_files_of(&mut level)?;
            sources.push(Source::new(&name, level.to_string()));
        }
        Ok(sources)
    }
}

struct Copier<'a> {
    folder: &'a Path,
    /// By the paths of their originals.
    copies: BTreeMap<PathBuf, LevelFile>,
}

impl Copier<'_> {
    fn copy_files_of(&mut self, level: &mut Level) -> Result<(), Report> {
        for setting in level.schema().settings() {
            if let Some(Value::File(file)) = level.value(setting.name) {
                level.set(setting.name, Value::File(self.copy(file)?));
            }
        }
        for piece in level.pieces_mut() {
            for property in piece.kind().properties() {
                if let Some(Value::File(file)) = piece.value(property.name) {
                    piece.set(property.name, Value::File(self.copy(file)?));
                }
            }
        }
        Ok(())
    }

    fn copy(&mut self, file: LevelFile) -> Result<LevelFile, Report> {
        let Some(original) = file.folder().map(|folder| folder.join(file.path())) else {
            return Ok(file);
        };
        if let Some(copy) = self.copies.get(&original) {
            return Ok(copy.clone());
        }
        let copy = files::read(&original)
            .and_then(|bytes| LevelFiles::copy_into(self.folder, file.path(), &bytes, &[]))
            .map_err(|cause| Report::unwritable(self.folder, &cause))?;
        self.copies.insert(original, copy.clone());
        Ok(copy)
    }
}
