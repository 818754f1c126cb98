//! Writing the open pack, or a lone level, as one file. What is written is what the designer sees,
//! saved or not.

use std::path::{Path, PathBuf};

use tama_engine::Cartridge;
use tama_engine::assets::LevelFiles;
use tama_engine::gfx::one_line;
use tama_engine::level::{Level, Report, Source};
use tama_engine::play::{PackDescription, PackWriter};

use super::document::Document;
use super::folder::{Card, Folder};
use super::naming::name_at;

const LONGEST_NAME: usize = 40;

/// What went into the file.
#[derive(Default)]
pub(crate) struct Exported {
    pub path: PathBuf,
    pub bytes: usize,
    pub levels: usize,
    /// How many of those have edits that are in the file, but not saved in the pack's folder.
    pub unsaved: usize,
    /// The pictures and sounds that could not be read.
    pub missing: Vec<String>,
    /// The first other warning of each level that has one.
    pub warnings: Vec<String>,
}

/// Nothing is written if a level has errors. `loader` is for the game of the level that is shown.
pub(crate) fn export_pack(
    shown: &Document,
    folder: Option<&Folder>,
    games: &[Cartridge],
    loader: &LevelFiles,
    path: &Path,
) -> Result<Exported, Report> {
    let mut export = Export {
        writer: PackWriter::new(shown.game(), path)?,
        loader,
        result: Exported { path: path.to_owned(), ..Exported::default() },
    };
    let mut description = PackDescription::default();
    if let Some(folder) = folder {
        for card in folder.cards(shown) {
            export.add_card(folder, card, shown, games)?;
        }
        export.writer.add_notices(&folder.path)?;
        description.title = folder.title();
    } else {
        export.add_document(&name_at(0, 1, shown.level().name()), shown)?;
        description.title = shown.level().name().to_owned();
        description.author = shown.level().author().to_owned();
    }
    let Export { mut writer, mut result, .. } = export;
    writer.describe(&description)?;
    result.bytes = writer.write()?;
    result.missing = writer.missing().map(str::to_owned).collect();
    Ok(result)
}

struct Export<'a> {
    writer: PackWriter,
    loader: &'a LevelFiles,
    result: Exported,
}

impl Export<'_> {
    fn add_card(
        &mut self,
        folder: &Folder,
        card: Card,
        shown: &Document,
        games: &[Cartridge],
    ) -> Result<(), Report> {
        let document = folder.document_of(card, shown);
        let path = match card {
            Card::File(index) => Some(folder.entries[index].path.as_path()),
            Card::Open(_) => document.and_then(Document::path),
        };
        // One that has been removed, or saved elsewhere, is still listed while it is open.
        let Some(path) = path.filter(|path| path.parent() == Some(&folder.path)) else {
            return Ok(());
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match document {
            Some(open) if open.is_unsaved() || matches!(card, Card::Open(_)) => {
                self.add_document(&name, open)
            }
            _ => {
                let saved = Document::open(games, path)?;
                self.add(&name, &Source::read_file(path)?, saved.level(), saved.game())
            }
        }
    }

    fn add_document(&mut self, file_name: &str, document: &Document) -> Result<(), Report> {
        if document.is_unsaved() {
            self.result.unsaved += 1;
        }
        self.add(file_name, &document.source(), document.level(), document.game())
    }

    fn add(
        &mut self,
        file_name: &str,
        text: &Source,
        level: &Level,
        game: Cartridge,
    ) -> Result<(), Report> {
        self.writer.add_level(file_name, text, level)?;
        self.result.levels += 1;

        let mut warnings = game.warnings(level);
        for used in level.files() {
            if self.writer.missing().all(|missing| missing != used.file.path()) {
                warnings.extend(self.loader.warning(used.property.allowed, &used.file));
            }
        }
        if let Some(first) = warnings.first() {
            let number = self.result.levels;
            let name = one_line(level.name(), LONGEST_NAME);
            self.result.warnings.push(format!("{number} {name}: {}", first.message));
        }
        Ok(())
    }
}
