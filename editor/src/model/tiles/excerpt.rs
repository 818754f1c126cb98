//! Tiles on the clipboard: tables as a level has them, each with the cell that it was copied `at`.

use tama_engine::level::{Level, MAX_TILES_ACROSS, Tile};
use tama_engine::{IVec2, ivec2};
use toml::de::DeTable;

use super::block::{Block, Run, runs};
use super::selection::{Patch, TileSelection};

pub(crate) fn write_excerpt(selection: &TileSelection) -> String {
    let mut text = String::new();
    for part in selection.parts() {
        let Block { first, last } = part.bounds;
        let name = part.layer().name();
        text += &format!("[tiles.{name}]\nat = [{}, {}]\nrows = [\n", first.x, first.y);
        for y in first.y..=last.y {
            let symbol = |x| part.tiles.get(ivec2(x, y)).map_or('.', Tile::symbol);
            text += &format!("  '{}',\n", String::from_iter((first.x..=last.x).map(symbol)));
        }
        text += "]\n";
    }
    text
}

/// The tiles of a level, whose text this is. The patches have no empty margins.
pub(crate) fn read_excerpt(text: &str, level: &Level) -> Vec<Patch> {
    let mut patches = Vec::new();
    let mut root = None;
    for grid in level.tile_grids() {
        let all = Block::sized(grid.extent());
        let Some(bounds) = runs(grid, all).map(|run| run.block).reduce(Block::union) else {
            continue;
        };
        let mut tiles = grid.cleared();
        for run in runs(grid, bounds) {
            Run { block: run.block.moved(-bounds.first), ..run }.write(&mut tiles);
        }
        let root = root.get_or_insert_with(|| {
            DeTable::parse(text).map(toml::Spanned::into_inner).unwrap_or_default()
        });
        let at = copied_at(root, grid.layer().name()).unwrap_or_default();
        patches.push(Patch { tiles, origin: at + bounds.first });
    }
    patches
}

fn copied_at(root: &DeTable, layer: &str) -> Option<IVec2> {
    let at = root.get("tiles")?.get_ref().get(layer)?.get_ref().get("at")?.get_ref();
    let coordinate = |index: usize| {
        let number: i32 = at.get(index)?.get_ref().as_integer()?.as_str().parse().ok()?;
        Some(number.clamp(0, MAX_TILES_ACROSS))
    };
    Some(ivec2(coordinate(0)?, coordinate(1)?))
}
