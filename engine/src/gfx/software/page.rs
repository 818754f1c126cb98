//! A page of the atlas, in memory.

use glam::UVec2;

use super::blend::{LANES, Rows};
use super::premultiplied;
use crate::gfx::{Color, Image};

/// A page grows by so many rows at a time. Most shared pages stay nearly empty.
const GROWTH: u32 = 64;

pub(super) struct Page {
    full_height: u32,
    /// Down to the last row that has been written, at least.
    size: UVec2,
    /// [Premultiplied](premultiplied), row by row, with [`LANES`] to spare.
    texels: Vec<u32>,
}

impl Page {
    pub(super) fn new(size: UVec2) -> Self {
        let mut page = Self { full_height: size.y, size: size.with_y(0), texels: Vec::new() };
        page.grow_to(1);
        page
    }

    fn grow_to(&mut self, rows: u32) {
        if rows > self.size.y {
            self.size.y = rows.next_multiple_of(GROWTH).min(self.full_height);
            let count = self.size.x as usize * self.size.y as usize + LANES;
            self.texels.reserve_exact(count - self.texels.len());
            self.texels.resize(count, 0);
        }
    }

    pub(super) fn write(&mut self, at: UVec2, image: &Image) {
        self.grow_to(at.y + image.size().y);
        for y in 0..image.size().y {
            let first = self.index(at + UVec2::Y * y);
            for (texel, &[r, g, b, a]) in self.texels[first..].iter_mut().zip(image.row(y)) {
                *texel = premultiplied(Color { r, g, b, a });
            }
        }
    }

    /// Fills it from its start with white of these opacities.
    pub(super) fn write_opacities(&mut self, opacities: &[u8]) {
        self.grow_to((opacities.len() as u32).div_ceil(self.size.x));
        for (texel, &opacity) in self.texels.iter_mut().zip(opacities) {
            *texel = u32::from_ne_bytes([opacity; 4]);
        }
    }

    /// From a texel on, to the right and down.
    #[inline]
    pub(super) fn rows_from(&self, at: UVec2) -> Rows<'_> {
        Rows { texels: &self.texels[self.index(at)..], stride: self.size.x as usize }
    }

    /// The texel at a place, or the nearest one to a place outside.
    #[inline]
    pub(super) fn texel(&self, at: UVec2) -> u32 {
        self.texels[self.index(at.min(self.size - 1))]
    }

    #[inline]
    fn index(&self, at: UVec2) -> usize {
        at.y as usize * self.size.x as usize + at.x as usize
    }
}
