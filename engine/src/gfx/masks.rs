//! A page of the atlas that lasts one frame, for the edges of smooth figures.

use glam::{U16Vec2, UVec2, Vec2, uvec2};

use super::atlas::{PAGE_SIDE, Slot};

/// The side of a [`Cell`], in pixels.
pub(super) const CELL: usize = 8;

/// How much of each pixel of a small square is covered, row by row, from 0 to 255.
pub(super) type Cell = [[u8; CELL]; CELL];

const WIDTH: usize = PAGE_SIDE as usize;
const CELLS_ACROSS: usize = WIDTH / CELL;

pub(crate) struct MaskPage {
    pub page: u16,
    /// The opacity of each pixel, in as many whole rows of cells as are in use.
    pub opacities: Vec<u8>,
    cells: usize,
}

impl MaskPage {
    pub(super) fn new(page: u16) -> Self {
        Self { page, opacities: Vec::new(), cells: 0 }
    }

    /// The size of the part that is in use.
    #[cfg_attr(not(feature = "platform"), expect(dead_code, reason = "only the platform reads it"))]
    pub(crate) fn size(&self) -> UVec2 {
        uvec2(PAGE_SIDE, (self.opacities.len() / WIDTH) as u32)
    }

    pub(super) fn is_full(&self) -> bool {
        self.cells == CELLS_ACROSS * CELLS_ACROSS
    }

    pub(super) fn clear(&mut self) {
        self.opacities.clear();
        self.cells = 0;
    }

    /// Plain white. Having it on this page keeps a figure in one batch.
    pub(super) fn solid(&mut self) -> Slot {
        if self.cells == 0 {
            self.write(&[[u8::MAX; CELL]; CELL]);
        }
        let half = U16Vec2::splat(CELL as u16 / 2);
        Slot { page: self.page, at: half / 2, size: half, is_opaque: true, bearing: Vec2::ZERO }
    }

    /// Puts a cell to the right of the last, or at the start of the next row.
    pub(super) fn add(&mut self, cell: &Cell) -> Slot {
        let solid = self.solid();
        Slot { at: self.write(cell), size: U16Vec2::splat(CELL as u16), is_opaque: false, ..solid }
    }

    fn write(&mut self, cell: &Cell) -> U16Vec2 {
        let left = self.cells % CELLS_ACROSS * CELL;
        let top = self.cells / CELLS_ACROSS * CELL;
        self.opacities.resize((top + CELL) * WIDTH, 0);
        for (y, row) in cell.iter().enumerate() {
            self.opacities[(top + y) * WIDTH + left..][..CELL].copy_from_slice(row);
        }
        self.cells += 1;
        U16Vec2::new(left as u16, top as u16)
    }
}
