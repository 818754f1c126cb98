//! Painting, selecting, copying and saving the cells of tile layers.

mod block;
mod excerpt;
mod flood;
mod pattern;
mod selection;
mod splice;
mod stroke;

pub(crate) use block::{Block, runs};
pub(super) use excerpt::{read_excerpt, write_excerpt};
pub(crate) use pattern::Pattern;
pub(crate) use selection::{Patch, TileSelection, fitting_offset};
pub(super) use splice::{change_tiles, without_rows};
pub(crate) use stroke::{Figure, Stroke};
