//! Kana and kanji, from the system's font or else from bitmaps.
//!
//! Each has a cell whose width does not depend on where its shape comes from, so text is laid out
//! the same on every system.

use glam::{Vec2, vec2};

use super::glyphs::{OutlineGlyph, mono_advance};
use super::{FallbackGlyph, Font, Image};

/// Kanji fill more of a line than capitals do. Beside the built-in capitals they are drawn at this
/// share of the font's size, which also makes their bold strokes as thick.
const DISPLAY_SCALE: f32 = 0.88;

/// The width of a cell there, as a share of the font's size.
const DISPLAY_CELL: f32 = 0.92;

/// How far above the baseline the middle of a kanji is, and that of a capital, in font sizes.
const KANJI_MIDDLE: f32 = 0.38;
const CAPITAL_MIDDLE: f32 = 0.35;

pub(super) struct JapaneseGlyph {
    shape: Shape,
    /// The shape's size. Like the next two, it is a share of the font's size.
    scale: f32,
    /// From the pen to the shape's own origin.
    offset: Vec2,
    pub advance: f32,
}

enum Shape {
    Outline(OutlineGlyph<'static>),
    Fallback(FallbackGlyph),
}

impl JapaneseGlyph {
    /// `None` for a character of another script, for which no font is looked for.
    pub(super) fn find(font: Font, character: char) -> Option<Self> {
        let cells = cells_of(character)?;
        let shape = match outline(font, character) {
            Some(outline) => Shape::Outline(outline),
            None => Shape::Fallback(FallbackGlyph::find(character, font == Font::Display)?),
        };
        let (scale, cell) = match font {
            Font::Body => (1.0, 1.0),
            Font::Display => (DISPLAY_SCALE, DISPLAY_CELL),
            // Two columns, as in a terminal, so that the carets under an excerpt line up.
            Font::Mono => (1.0, 2.0 * mono_advance()),
        };
        let offset = vec2(cells * (cell - scale) / 2.0, KANJI_MIDDLE * scale - CAPITAL_MIDDLE);
        Some(Self { shape, scale, offset, advance: cells * cell })
    }

    pub(super) fn rasterize(&self, size: f32, shift: f32) -> (Image, Vec2) {
        let offset = self.offset * size;
        let size = size * self.scale;
        let (image, bearing) = match self.shape {
            Shape::Outline(outline) => outline.rasterize(size, shift + offset.x.fract()),
            Shape::Fallback(glyph) => glyph.rasterize(size, shift + offset.x.fract()),
        };
        (image, bearing + vec2(offset.x.floor(), offset.y.round()))
    }
}

/// How many cells wide a character is, if it is one of Japanese.
fn cells_of(character: char) -> Option<f32> {
    match character {
        // Half-width katakana.
        '\u{ff61}'..='\u{ff9f}' => Some(0.5),
        // Punctuation and kana, then kanji, then the full-width forms of ASCII.
        '\u{3000}'..='\u{30ff}'
        | '\u{31f0}'..='\u{4dbf}'
        | '\u{4e00}'..='\u{9fff}'
        | '\u{f900}'..='\u{faff}'
        | '\u{20000}'..='\u{323af}'
        | '\u{ff01}'..='\u{ff60}'
        | '\u{ffe0}'..='\u{ffe6}' => Some(1.0),
        _ => None,
    }
}

/// A browser draws its fonts, and does not hand them over.
#[cfg(target_family = "wasm")]
fn outline(_: Font, _: char) -> Option<OutlineGlyph<'static>> {
    None
}

#[cfg(not(target_family = "wasm"))]
fn outline(font: Font, character: char) -> Option<OutlineGlyph<'static>> {
    use super::SystemFont;
    use super::typeface::usable_glyph;

    /// A family that has no bold face is thickened by this share of its size.
    const BOLD_THICKENING: f32 = 0.035;

    let regular = SystemFont::japanese()?;
    let (face, thickening) = match (font, SystemFont::japanese_bold()) {
        (Font::Display, Some(bold)) => (bold, 0.0),
        (Font::Display, None) => (regular, BOLD_THICKENING),
        (Font::Body | Font::Mono, _) => (regular, 0.0),
    };
    let id = usable_glyph(&face.outlines, character)?;
    Some(OutlineGlyph { face: &face.outlines, id, thickening })
}
