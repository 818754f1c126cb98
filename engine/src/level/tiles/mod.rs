//! Tile layers: grids of cells that a level file holds one row a line.

mod cell;
mod chunk;
mod grid;
mod layer;
mod merge;
mod read;
mod search;
mod slips;
mod tile;
mod write;

pub use cell::Cell;
pub(crate) use chunk::CHUNK_SIDE;
pub use grid::TileGrid;
pub use layer::TileLayer;
pub use search::Moves;
pub(crate) use search::shortest_path;
pub(super) use slips::slip_in_layers;
pub use tile::Tile;

/// The most columns, and the most rows, that a tile layer may have.
pub const MAX_TILES_ACROSS: i32 = 4096;

/// What stands for an empty cell in a level file.
pub(crate) const EMPTY_SYMBOL: char = '.';
