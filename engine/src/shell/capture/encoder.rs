//! Turns images into a small GIF that loops.
//!
//! A frame has only what has changed, and a pixel may be a little off if that saves room. Nothing is
//! dithered: that would crawl, and would not compress.

use std::borrow::Cow;
use std::io;
use std::ops::Range;

use gif::{DisposalMethod, Frame, Repeat};

use super::lzw::Dictionary;
use super::palette::{ONE_LEVEL, Palette, Rgb, UNCHANGED, difference};
use super::replay::FRAME_CENTISECONDS;
use crate::gfx::Image;
use crate::{UVec2, uvec2};

/// How far a pixel may be off, in levels of 255. It rises while frames are over their budget.
const TOLERANCES: Range<f32> = 3.0..10.0;
const TOLERANCE_STEP: f32 = 1.1;

/// How large the file should be when it has all its frames.
pub(super) struct Budget {
    pub bytes: usize,
    pub frames: usize,
}

#[derive(Clone, Copy, Default)]
struct Pixel {
    wanted: Rgb,
    /// The index of the colour that is nearest to that.
    nearest: u8,
    /// The index of what the frames so far leave here, or `UNCHANGED` before the first.
    shown: u8,
    /// The largest [`difference`] from `wanted` that this frame may leave.
    allowed: u32,
}

pub(super) struct Encoder {
    gif: gif::Encoder<Vec<u8>>,
    size: UVec2,
    palette: Palette,
    pixels: Vec<Pixel>,
    budget: Budget,
    frames: usize,
    tolerance: f32,
}

impl Encoder {
    pub(super) fn new(size: UVec2, palette: Palette, budget: Budget) -> io::Result<Self> {
        let gif = gif::Encoder::new(Vec::new(), size.x as u16, size.y as u16, palette.bytes());
        let mut gif = gif.map_err(io::Error::other)?;
        gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let blank = Pixel { shown: UNCHANGED, ..Pixel::default() };
        let pixels = vec![blank; size.element_product() as usize];
        Ok(Self { gif, size, palette, pixels, budget, frames: 0, tolerance: TOLERANCES.start })
    }

    /// The size of the file so far.
    pub(super) fn bytes(&self) -> usize {
        self.gif.get_ref().len()
    }

    pub(super) fn add(&mut self, image: &Image) -> io::Result<()> {
        self.compare(image);
        let (corner, size) = self.changed_area();
        let frame = Frame {
            delay: FRAME_CENTISECONDS,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: corner.x as u16,
            top: corner.y as u16,
            width: size.x as u16,
            height: size.y as u16,
            buffer: Cow::Owned(self.choose_indices(corner, size)),
            ..Frame::default()
        };
        let bytes_before = self.bytes();
        self.gif.write_frame(&frame).map_err(io::Error::other)?;
        self.frames += 1;
        self.adjust_tolerance(self.bytes() - bytes_before);
        Ok(())
    }

    pub(super) fn finish(self) -> io::Result<Vec<u8>> {
        self.gif.into_inner().map_err(io::Error::other)
    }

    fn compare(&mut self, image: &Image) {
        let slack = (self.tolerance * self.tolerance * ONE_LEVEL) as u32;
        let (colors, _) = image.bytes().as_chunks();
        for (pixel, &[r, g, b, _]) in self.pixels.iter_mut().zip(colors) {
            pixel.wanted = [r, g, b];
            pixel.nearest = self.palette.nearest(pixel.wanted);
            pixel.allowed = difference(pixel.wanted, self.palette.color(pixel.nearest)) + slack;
        }
    }

    /// The corner and the size of what must change. A frame has at least one pixel.
    fn changed_area(&self) -> (UVec2, UVec2) {
        let must_change = |pixel: &Pixel| pixel.error(UNCHANGED, &self.palette) > pixel.allowed;
        let mut min = self.size;
        let mut max = UVec2::ZERO;
        for (y, row) in self.pixels.chunks(self.size.x as usize).enumerate() {
            if let Some(first) = row.iter().position(must_change)
                && let Some(last) = row.iter().rposition(must_change)
            {
                min = min.min(uvec2(first as u32, y as u32));
                max = max.max(uvec2(last as u32, y as u32));
            }
        }
        let min = min.min(max);
        (min, max - min + 1)
    }

    fn choose_indices(&mut self, corner: UVec2, size: UVec2) -> Vec<u8> {
        let mut dictionary = Dictionary::new();
        let mut indices = Vec::with_capacity(size.element_product() as usize);
        let rows = self.pixels.chunks_mut(self.size.x as usize);
        for row in rows.skip(corner.y as usize).take(size.y as usize) {
            for pixel in &mut row[corner.x as usize..][..size.x as usize] {
                let error_of = |index| pixel.error(index, &self.palette);
                let may_stay = error_of(UNCHANGED) <= pixel.allowed;
                let fallback = if may_stay { UNCHANGED } else { pixel.nearest };
                let index = dictionary.choose(error_of, pixel.allowed, fallback);
                if index != UNCHANGED {
                    pixel.shown = index;
                }
                indices.push(index);
            }
        }
        indices
    }

    fn adjust_tolerance(&mut self, frame_bytes: usize) {
        let bytes_left = self.budget.bytes.saturating_sub(self.bytes());
        let frames_left = self.budget.frames.saturating_sub(self.frames);
        let is_over = frame_bytes * frames_left > bytes_left;
        let factor = if is_over { TOLERANCE_STEP } else { 1.0 / TOLERANCE_STEP };
        self.tolerance = (self.tolerance * factor).clamp(TOLERANCES.start, TOLERANCES.end);
    }
}

impl Pixel {
    /// How far off it would be if this frame gave it an index.
    #[inline]
    fn error(&self, index: u8, palette: &Palette) -> u32 {
        let shown = if index == UNCHANGED { self.shown } else { index };
        if shown == UNCHANGED { u32::MAX } else { difference(self.wanted, palette.color(shown)) }
    }
}
