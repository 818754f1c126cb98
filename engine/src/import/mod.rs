//! Levels from a picture, a Tiled map or an LDtk project, for any game.
//!
//! Each format has a reader that makes a `Drawing`, which knows no game. What it holds comes in
//! [`Sort`]s, and each sort gets a [`Target`] among the game's kinds and tiles: by its class, or by
//! the designer's choice. [`Import::convert`] then makes the levels, and counts what it leaves out.
//!
//! ```no_run
//! use std::path::Path;
//! use tama_engine::import::Import;
//!
//! # fn example(game: tama_engine::Cartridge) -> Result<(), tama_engine::level::Report> {
//! let conversion = Import::read(game, Path::new("cave.tmx"))?.convert()?;
//! println!("{}", conversion.levels()[0]);
//! # Ok(())
//! # }
//! ```

mod art;
mod conversion;
mod drawing;
mod frame;
mod ldtk;
mod notes;
mod picture;
mod placing;
mod properties;
mod reading;
mod shaping;
mod sort;
mod target;
mod tiled_map;

use std::path::{Path, PathBuf};

pub use self::conversion::Conversion;
use self::drawing::Drawing;
pub use self::notes::Omission;
use self::picture::Pixels;
use self::reading::Format;
#[cfg(all(feature = "platform", feature = "shell"))]
pub(crate) use self::reading::{is_importable, read_named_file};
pub use self::sort::Sort;
pub use self::target::Target;
use crate::assets::{Files, LevelFiles};
use crate::game::Cartridge;
use crate::report::Report;

/// Those of the files that are imported, and of the parts that are mistaken for them.
const EXTENSIONS: [&str; 12] =
    ["png", "jpg", "jpeg", "tmx", "tmj", "json", "ldtk", "ldtkl", "tsx", "tsj", "tx", "tj"];

/// Another program's file, and what each sort of thing in it is to become.
pub struct Import {
    game: Cartridge,
    path: PathBuf,
    drawing: Drawing,
    /// Of a picture, so that it can be sampled at another width.
    pixels: Option<Pixels>,
    /// Remembers which of the pictures and sounds that the file names can be used.
    files: LevelFiles,
}

impl Import {
    /// Whether a file's name says that it is meant for [`read`](Self::read).
    pub fn is_meant_for(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// Reads a file, with the tilesets, templates and levels that it names. Its content tells its
    /// format.
    ///
    /// # Errors
    /// If any of those is missing, damaged or too large.
    pub fn read(game: Cartridge, path: &Path) -> Result<Self, Report> {
        Self::decode(game, path, &reading::read_file(path)?)
    }

    pub(crate) fn decode(game: Cartridge, path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let mut pixels = None;
        let mut drawing = match Format::of(path, bytes)? {
            Format::Picture => pixels.insert(Pixels::decode(path, bytes)?).drawing(),
            Format::Tiled => tiled_map::read(path, bytes)?,
            Format::Ldtk => ldtk::read(path, bytes)?,
        };
        art::load_pictures(&mut drawing.sorts);
        let files = LevelFiles::new(Files::NONE);
        let mut import = Self { game, path: path.to_owned(), drawing, pixels, files };
        import.set_game(game);
        Ok(import)
    }

    /// The file that it was read from.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game that the levels are for.
    pub fn game(&self) -> Cartridge {
        self.game
    }

    /// Makes it one for another game, and forgets all that was chosen.
    pub fn set_game(&mut self, game: Cartridge) {
        self.game = game;
        for sort in &mut self.drawing.sorts {
            sort.match_with(game.schema());
        }
    }

    /// The sorts of tile, object and pixel that it has.
    pub fn sorts(&self) -> &[Sort] {
        &self.drawing.sorts
    }

    /// The same, to [choose](Sort::choose) what they become.
    pub fn sorts_mut(&mut self) -> &mut [Sort] {
        &mut self.drawing.sorts
    }

    /// Gives a target to each sort that has none.
    pub fn choose_for_the_rest(&mut self, target: Target) {
        for sort in self.drawing.sorts.iter_mut().filter(|sort| sort.target().is_none()) {
            sort.choose(target);
        }
    }

    /// Gives one target to every sort.
    pub fn choose_for_all(&mut self, target: Target) {
        for sort in &mut self.drawing.sorts {
            sort.choose(target);
        }
    }

    /// If it is a picture, how many pieces wide it is made.
    pub fn width(&self) -> Option<Width> {
        self.pixels.as_ref().map(Pixels::width)
    }

    /// Makes a picture so many pieces wide, or as near to that as it can be.
    pub fn set_width(&mut self, columns: u32) {
        let Some(pixels) = &mut self.pixels else { return };
        pixels.set_columns(columns);
        let old = std::mem::replace(&mut self.drawing, pixels.drawing());
        art::load_pictures(&mut self.drawing.sorts);
        self.set_game(self.game);
        for sort in &mut self.drawing.sorts {
            let same = old.sorts.iter().find(|old| old.name() == sort.name());
            sort.chosen = same.and_then(|old| old.chosen);
        }
    }

    /// Makes the levels. A sort that has no target is left out.
    ///
    /// # Errors
    /// If a level would be past the limits of the format.
    pub fn convert(&self) -> Result<Conversion, Report> {
        Conversion::of(&self.drawing, self.game, &self.path, &self.files)
    }
}

/// The width of a picture, in pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Width {
    /// What it is now.
    pub chosen: u32,
    /// The most that it can be.
    pub most: u32,
    /// One that makes a level of a playable size. For enlarged pixel art, it is the art's own.
    pub suggested: u32,
    /// Whether a piece for each pixel would be more than a level holds. It then starts at the
    /// suggested width.
    pub is_too_large: bool,
}
