//! Levels from pictures, Tiled maps and LDtk projects.
//!
//! The maps and tilesets in `tests/data/import` were saved by Tiled 1.8.2.

mod damage;
mod ldtk;
mod pictures;
mod tiled;

use std::fs;
use std::path::PathBuf;

use tama_engine::game::*;
use tama_engine::import::{Conversion, Import, Target};
use tama_engine::level::Report;
use tama_tests::in_repository;

/// A game of tiles alone.
const HILLS: Cartridge =
    About::<tama_tests::vault::Vault>::new("tiled").tiles(tama_tests::tiled::LAYERS).cartridge();

fn data(file: &str) -> PathBuf {
    in_repository("tests/data/import").join(file)
}

#[track_caller]
fn read(game: Cartridge, file: &str) -> Import {
    Import::read(game, &data(file)).unwrap_or_else(|report| panic!("{report}"))
}

/// As if these bytes were in a file beside the tilesets and templates.
fn read_bytes(game: Cartridge, bytes: impl AsRef<[u8]>) -> Result<Import, Report> {
    let folder = tempfile::tempdir().unwrap();
    for part in ["tiles", "templates", "worlds"] {
        fs::create_dir(folder.path().join(part)).unwrap();
        for entry in data(part).read_dir().unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.path().join(part).join(entry.file_name())).unwrap();
        }
    }
    let path = folder.path().join("map");
    fs::write(&path, bytes).unwrap();
    Import::read(game, &path)
}

/// A file of the data, with one part changed.
#[track_caller]
fn changed(file: &str, old: &str, new: &str) -> String {
    let text = fs::read_to_string(data(file)).unwrap();
    assert!(text.contains(old), "{old}");
    text.replace(old, new)
}

#[track_caller]
fn choose(import: &mut Import, name: &str, target: &str) {
    let target = Target::named(import.game().schema(), target).unwrap();
    import.sorts_mut().iter_mut().find(|sort| sort.name() == name).unwrap().choose(target);
}

fn lines(level: &Level) -> Vec<String> {
    let line = |piece: &Piece| piece.to_string().trim_matches(['{', '}', ' ']).replace('"', "'");
    level.pieces().iter().map(line).collect()
}

fn rows(level: &Level, layer: &TileLayer) -> Vec<String> {
    let grid = level.tiles(layer);
    let symbol = |x, y| grid.get(ivec2(x, y)).map_or('.', Tile::symbol);
    let row = |y| (0..grid.extent().x).map(|x| symbol(x, y)).collect();
    (0..grid.extent().y).map(row).collect()
}

fn omissions(conversion: &Conversion) -> Vec<String> {
    conversion.omissions().iter().map(ToString::to_string).collect()
}

/// The name and the count of each sort that has no target.
fn unnamed(import: &Import) -> Vec<(&str, usize)> {
    let sorts = import.sorts().iter().filter(|sort| sort.target().is_none());
    sorts.map(|sort| (sort.name(), sort.count())).collect()
}
