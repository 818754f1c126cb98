//! The characters that no other font has, drawn by the browser. That saves a megabyte of download.

use glam::{Vec2, uvec2, vec2};

use super::Image;
use crate::system::browser::glyphs;

#[derive(Clone, Copy)]
pub(super) struct FallbackGlyph {
    character: char,
    is_bold: bool,
}

impl FallbackGlyph {
    /// Its size beside other text.
    pub(super) const SCALE: f32 = 1.0;

    pub(super) fn find(character: char, is_bold: bool) -> Option<Self> {
        (!character.is_control()).then_some(Self { character, is_bold })
    }

    /// As a share of its size.
    pub(super) fn advance(self) -> f32 {
        glyphs::advance(self.character)
    }

    pub(super) fn rasterize(self, size: f32, shift: f32) -> (Image, Vec2) {
        let drawn = glyphs::draw(self.character, size, shift, self.is_bold);
        let pixels = drawn.opacities().into_iter().map(|opacity| [255, 255, 255, opacity]);
        let image = Image::from_pixels(uvec2(drawn.width(), drawn.height()), pixels.collect());
        (image, vec2(drawn.left(), drawn.top()))
    }
}
