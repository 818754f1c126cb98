//! A grid as TOML text: one row a line, so that a small change is a small diff.

use std::fmt::{self, Display, Formatter};

use glam::IVec2;

use super::{EMPTY_SYMBOL, Tile, TileGrid};

/// A field with more cells than this is not filled up with empty ones.
const MAX_PADDED_CELLS: i32 = 2_000_000;

impl TileGrid {
    /// How many columns and rows a level file gives it: enough for every tile and, unless that is
    /// vast, for the field. So painting at the edge does not lengthen every line.
    #[doc(hidden)]
    pub fn size_in_file(&self) -> IVec2 {
        let padded = self.extent().max(self.size());
        if padded.element_product() <= MAX_PADDED_CELLS { padded } else { self.extent() }
    }

    /// So many cells of one row as a level file has them, with the quotes.
    #[doc(hidden)]
    pub fn row_in_file(&self, row: i32, columns: i32) -> String {
        let mut text = String::with_capacity(columns.max(0) as usize + 2);
        // Between single quotes, a backslash is one character like any other.
        text.push('\'');
        let symbol = |code| self.tile_of(code).map_or(EMPTY_SYMBOL, Tile::symbol);
        text.extend(self.row(row, columns).into_iter().map(symbol));
        text.push('\'');
        text
    }
}

impl Display for TileGrid {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "[tiles.{}]\nrows = [", self.layer().name())?;
        let size = self.size_in_file();
        for row in 0..size.y {
            writeln!(out, "  {},", self.row_in_file(row, size.x))?;
        }
        writeln!(out, "]")
    }
}
