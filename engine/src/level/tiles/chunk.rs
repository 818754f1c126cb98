//! A square of cells, which grids share until one of them changes it.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

use glam::IVec2;

use super::merge::Block;

/// In cells.
pub(crate) const CHUNK_SIDE: i32 = 32;

const CELL_COUNT: usize = (CHUNK_SIDE * CHUNK_SIDE) as usize;

/// What a cell holds: [`EMPTY`], or one more than the index of its tile in the layer.
pub(super) type Code = u8;

pub(super) const EMPTY: Code = 0;

pub(super) struct Chunk {
    /// Row by row.
    codes: [Code; CELL_COUNT],
    filled: usize,
    /// Its colliding tiles, merged when they are first needed.
    pub blocks: OnceLock<Vec<Block>>,
    /// Its picture from far away, whose type belongs to a module that this one cannot know.
    pub overview: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl Chunk {
    pub(super) fn new() -> Self {
        let codes = [EMPTY; CELL_COUNT];
        Self { codes, filled: 0, blocks: OnceLock::new(), overview: OnceLock::new() }
    }

    pub(super) fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// About how much memory it takes. An overview has a pixel of four bytes for each cell.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.overview.get().map_or(0, |_| 4 * CELL_COUNT)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled == 0
    }

    /// The position is in the whole grid, or in the chunk: only its remainder counts.
    #[inline]
    pub(super) fn get(&self, position: IVec2) -> Code {
        self.codes[index(position)]
    }

    pub(super) fn set(&mut self, position: IVec2, code: Code) {
        self.fill(position, position, code);
    }

    /// The cells of a row, which is counted in the whole grid or in the chunk.
    #[inline]
    pub(super) fn row(&self, y: i32) -> &[Code] {
        &self.codes[index(IVec2::new(0, y))..][..CHUNK_SIDE as usize]
    }

    /// Replaces the first cells of a row.
    pub(super) fn set_row(&mut self, y: i32, codes: &[Code]) {
        let row = &mut self.codes[index(IVec2::new(0, y))..][..codes.len()];
        self.filled = self.filled - count_filled(row) + count_filled(codes);
        row.copy_from_slice(codes);
        self.forget_derived();
    }

    /// Both corners are in this chunk.
    #[inline]
    pub(super) fn fill(&mut self, first: IVec2, last: IVec2, code: Code) {
        for y in first.y..=last.y {
            let row = &mut self.codes[index(first.with_y(y))..=index(last.with_y(y))];
            self.filled -= count_filled(row);
            if code != EMPTY {
                self.filled += row.len();
            }
            row.fill(code);
        }
        self.forget_derived();
    }

    fn forget_derived(&mut self) {
        self.blocks.take();
        self.overview.take();
    }
}

/// Of a row, or a part of one.
#[inline]
fn count_filled(codes: &[Code]) -> usize {
    codes.iter().map(|&code| u8::from(code != EMPTY)).sum::<u8>().into()
}

/// A copy is made only to be changed, so what was computed from the cells is left behind.
impl Clone for Chunk {
    fn clone(&self) -> Self {
        Self { codes: self.codes, filled: self.filled, ..Self::new() }
    }
}

// A `Level` is released with these, and a panic leaves a `OnceLock` either empty or whole.
impl UnwindSafe for Chunk {}
impl RefUnwindSafe for Chunk {}

#[inline]
fn index(position: IVec2) -> usize {
    let inside = position & (CHUNK_SIDE - 1);
    (inside.y * CHUNK_SIDE + inside.x) as usize
}

/// Every position from `first` to `last`, row by row.
pub(super) fn positions(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}
