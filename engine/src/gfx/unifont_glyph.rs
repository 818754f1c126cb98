//! The characters that no other font has, as GNU Unifont's bitmaps.

use glam::{UVec2, Vec2, uvec2, vec2};

use super::resample::{Filter, resample};
use super::{Color, Image, Picture};

const ROWS: f32 = 16.0;
const ROWS_ABOVE_BASELINE: f32 = 14.0;

#[derive(Clone, Copy)]
pub(super) struct FallbackGlyph(&'static unifont::Glyph);

impl FallbackGlyph {
    /// Its size beside other text. At the usual small sizes, this makes it about its own 16 pixels
    /// high, and so crisp.
    pub(super) const SCALE: f32 = ROWS / ROWS_ABOVE_BASELINE;

    pub(super) fn find(character: char, _is_bold: bool) -> Option<Self> {
        unifont::get_glyph(character).map(Self)
    }

    /// As a share of its size.
    pub(super) fn advance(self) -> f32 {
        self.0.get_width() as f32 / ROWS
    }

    pub(super) fn rasterize(self, size: f32, _shift: f32) -> (Image, Vec2) {
        let cells = uvec2(self.0.get_width() as u32, ROWS as u32);
        let unscaled = Image::from_fn(cells, |at| {
            let is_set = self.0.get_pixel(at.x as usize, at.y as usize);
            if is_set { Color::WHITE } else { Color::CLEAR }
        });
        let pixels = (cells.as_vec2() * size / ROWS).round().as_uvec2().max(UVec2::ONE);
        let image = resample(&Picture::new(unscaled), 0, pixels, 0, Filter::Linear);
        let ascent = (pixels.y as f32 * ROWS_ABOVE_BASELINE / ROWS).round();
        (image, vec2(0.0, -ascent))
    }
}
