//! A typeface from a game's own font file.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ab_glyph::{Font as _, FontVec, GlyphId};

use super::kerning::kerning;

/// A glyph that is wider or taller than this many font sizes counts as missing. Only a damaged file
/// has one, and drawing it could take gigabytes.
const MAX_GLYPH_SIZE: f32 = 4.0;

/// Why some bytes are not a typeface that can be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TypefaceError(&'static str);

/// A TrueType or OpenType font, for a [`Theme`](super::Theme) or for
/// [`Canvas::text_in`](super::Canvas::text_in). Clones share the data, and are equal.
///
/// Characters that it lacks are drawn in the built-in fonts.
#[derive(Clone)]
pub struct Typeface {
    /// Tells typefaces apart in the caches of glyphs.
    pub(super) id: NonZeroU32,
    pub(super) outlines: Arc<FontVec>,
}

impl Typeface {
    /// Reads the contents of a TTF or OTF file. [`Assets::font`](crate::assets::Assets::font) does
    /// that for a game's files.
    ///
    /// # Errors
    /// If it is in another format, is damaged, or has no outlines.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, TypefaceError> {
        if bytes.starts_with(b"wOFF") || bytes.starts_with(b"wOF2") {
            return Err(TypefaceError("it is a WOFF web font, not a TTF or OTF font"));
        }
        let Ok(outlines) = FontVec::try_from_vec(bytes.to_vec()) else {
            return Err(TypefaceError("it is not a TTF or OTF font, or is cut short"));
        };
        if outlines.height_unscaled() <= 0.0 {
            return Err(TypefaceError("its lines have no height"));
        }
        let face = Self { id: next_id(), outlines: Arc::new(outlines) };
        if !('!'..=char::MAX).any(|character| face.can_draw(character)) {
            return Err(TypefaceError(
                "it has no outlines: it is cut short, or has only bitmaps or colour glyphs",
            ));
        }
        Ok(face)
    }

    /// The glyph for a character, if the typeface has a usable one.
    pub(super) fn glyph_id(&self, character: char) -> Option<GlyphId> {
        usable_glyph(&*self.outlines, character)
    }

    /// How much further apart it sets two characters, as a share of the font's size.
    pub(super) fn kerning(&self, first: char, second: char) -> f32 {
        let Some((first, second)) = self.glyph_id(first).zip(self.glyph_id(second)) else {
            return 0.0;
        };
        kerning(&self.outlines, first, second) / units_per_em(&*self.outlines)
    }

    fn can_draw(&self, character: char) -> bool {
        !character.is_whitespace() && self.glyph_id(character).is_some()
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Typeface {}

impl fmt::Debug for Typeface {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Typeface({} glyphs)", self.outlines.glyph_count())
    }
}

/// The glyph that a font gives for a character that it lacks.
pub(super) const MISSING_GLYPH: GlyphId = GlyphId(0);

/// The glyph for a character, unless the font lacks it or it is damaged.
pub(super) fn usable_glyph(outlines: &dyn ab_glyph::Font, character: char) -> Option<GlyphId> {
    let id = outlines.glyph_id(character);
    if id == MISSING_GLYPH {
        return None;
    }
    let Some(outline) = outlines.outline(id) else {
        // Fonts often map the characters that they lack to an empty glyph.
        return if character.is_whitespace() { Some(id) } else { None };
    };
    let longest_side = outline.bounds.width().abs().max(outline.bounds.height().abs());
    if longest_side > MAX_GLYPH_SIZE * units_per_em(outlines) {
        return None;
    }
    Some(id)
}

/// How many of a font's own units make up its size.
pub(super) fn units_per_em(outlines: &dyn ab_glyph::Font) -> f32 {
    outlines.units_per_em().unwrap_or(1000.0)
}

fn next_id() -> NonZeroU32 {
    static LOADED: AtomicU32 = AtomicU32::new(0);
    NonZeroU32::MIN.saturating_add(LOADED.fetch_add(1, Ordering::Relaxed))
}
