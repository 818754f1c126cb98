//! The fonts: which glyph stands for each character, how wide it is, and its pixels.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, OutlinedGlyph, PxScaleFactor, point};
use glam::{UVec2, Vec2, uvec2, vec2};
use rustc_hash::FxHashMap;

use super::japanese::JapaneseGlyph;
use super::lettering::Letter;
use super::typeface::{MISSING_GLYPH, units_per_em};
use super::{Color, FallbackGlyph, Image, Typeface};

/// The largest font size that is drawn, in pixels.
pub(super) const MAX_FONT_SIZE: f32 = 2048.0;

/// Outlines are drawn this many times too large, so that they can be thickened by part of a pixel.
const OVERSAMPLING: u32 = 4;

/// The built-in body font is a light one. It is thickened by this share of its size, to read well on
/// a dark background.
const THICKENING: f32 = 0.03;

/// With more widths than this in the cache, most are of typefaces that are gone, and it is emptied.
const MAX_CACHED_ADVANCES: usize = 50_000;

/// What a text is for, which decides its typeface. A [`Theme`](super::Theme) can replace the
/// built-in typefaces of the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Font {
    /// For sentences.
    #[default]
    Body,
    /// For titles and scores. The built-in one has capitals and digits, and takes other characters
    /// from the built-in body font.
    Display,
    /// Every character equally wide, for excerpts of files.
    Mono,
}

static BODY: LazyLock<FontRef> = LazyLock::new(|| embedded(epaint_default_fonts::UBUNTU_LIGHT));
static MONO: LazyLock<FontRef> = LazyLock::new(|| embedded(epaint_default_fonts::HACK_REGULAR));

fn embedded(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("the embedded fonts are valid")
}

/// The width of a column of [`Font::Mono`], as a share of the font's size.
pub(super) fn mono_advance() -> f32 {
    MONO.h_advance_unscaled(MONO.glyph_id('m')) / units_per_em(&*MONO)
}

impl Font {
    /// One character of the built-in typeface at a size in pixels, for a UI library that lays its own
    /// text out. Every font has every script of Unicode's first plane, though the rarer ones only as
    /// coarse pixels. Kana and kanji come from the system's font.
    pub fn glyph(self, character: char, size: f32) -> GlyphImage {
        let size = if size >= 1.0 { size.min(MAX_FONT_SIZE) } else { 1.0 };
        let glyph = Glyph::built_in(self, character);
        let (image, bearing) = glyph.rasterize(size, 0.0);
        GlyphImage { image, bearing, advance: glyph.advance() * size }
    }
}

/// A character's pixels, which are white.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GlyphImage {
    /// The pixels.
    pub image: Image,
    /// From the pen, on the baseline, to their top left corner.
    pub bearing: Vec2,
    /// How far the pen moves on.
    pub advance: f32,
}

/// Identifies a glyph in a cache. It includes the typeface, so caches stay valid when the theme changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    font: Font,
    face_id: Option<NonZeroU32>,
    character: char,
}

impl GlyphKey {
    pub(super) fn new(font: Font, face: Option<&Typeface>, character: char) -> Self {
        Self { font, face_id: face.map(|face| face.id), character }
    }
}

/// A cache of how far each glyph moves the pen.
#[derive(Default)]
pub(super) struct Advances {
    of_glyphs: FxHashMap<GlyphKey, f32>,
    /// By typeface, and the two characters.
    between_pairs: FxHashMap<(NonZeroU32, [char; 2]), f32>,
}

impl Advances {
    /// As a share of the font's size.
    pub(super) fn get(&mut self, font: Font, face: Option<&Typeface>, character: char) -> f32 {
        if self.of_glyphs.len() > MAX_CACHED_ADVANCES {
            self.of_glyphs.clear();
        }
        let key = GlyphKey::new(font, face, character);
        *self.of_glyphs.entry(key).or_insert_with(|| Glyph::find(font, face, character).advance())
    }

    /// [`Typeface::kerning`].
    pub(super) fn kerning(&mut self, face: &Typeface, first: char, second: char) -> f32 {
        if self.between_pairs.len() > MAX_CACHED_ADVANCES {
            self.between_pairs.clear();
        }
        let entry = self.between_pairs.entry((face.id, [first, second]));
        *entry.or_insert_with(|| face.kerning(first, second))
    }
}

pub(super) enum Glyph<'a> {
    Strokes(Letter),
    Fallback(FallbackGlyph),
    Outline(OutlineGlyph<'a>),
    Japanese(JapaneseGlyph),
}

impl<'a> Glyph<'a> {
    /// The glyph from a game's own typeface if that has it, and otherwise the built-in one.
    pub(super) fn find(font: Font, face: Option<&'a Typeface>, character: char) -> Self {
        let Some(face) = face else { return Self::built_in(font, character) };
        let mut id = face.glyph_id(character);
        if id.is_none() && font == Font::Display {
            // Many typefaces for titles have only capitals.
            id = face.glyph_id(capital(character));
        }
        match id {
            Some(id) => Self::Outline(OutlineGlyph { face: &*face.outlines, id, thickening: 0.0 }),
            None => Self::built_in(font, character),
        }
    }

    fn built_in(font: Font, mut character: char) -> Self {
        if let Some(glyph) = JapaneseGlyph::find(font, character) {
            return Self::Japanese(glyph);
        }
        let mut thickening = THICKENING;
        if font == Font::Display {
            if let Some(letter) = Letter::of(character) {
                return Self::Strokes(letter);
            }
            // A bold capital of the body font is the nearest match.
            character = capital(character);
            thickening *= 2.0;
        }
        let body = OutlineGlyph { face: &*BODY, id: BODY.glyph_id(character), thickening };
        let mono = OutlineGlyph { face: &*MONO, id: MONO.glyph_id(character), thickening: 0.0 };
        let best_first = if font == Font::Mono { [mono, body] } else { [body, mono] };
        for outline in best_first {
            if outline.id != MISSING_GLYPH {
                return Self::Outline(outline);
            }
        }
        match FallbackGlyph::find(character, font == Font::Display) {
            Some(glyph) => Self::Fallback(glyph),
            // This is the box that stands for a missing character.
            None => Self::Outline(mono),
        }
    }

    /// How far it moves the pen, as a share of the font's size.
    fn advance(&self) -> f32 {
        match self {
            Self::Strokes(letter) => letter.advance(),
            Self::Fallback(glyph) => glyph.advance() * FallbackGlyph::SCALE,
            Self::Outline(outline) => outline.advance(),
            Self::Japanese(glyph) => glyph.advance,
        }
    }

    /// Its image at a font size in pixels, shifted right by part of a pixel, and the offset from the
    /// pen to the image's top left corner.
    pub(super) fn rasterize(&self, size: f32, shift: f32) -> (Image, Vec2) {
        match self {
            Self::Strokes(letter) => letter.rasterize(size, shift),
            Self::Fallback(glyph) => glyph.rasterize(size * FallbackGlyph::SCALE, shift),
            Self::Outline(outline) => outline.rasterize(size, shift),
            Self::Japanese(glyph) => glyph.rasterize(size, shift),
        }
    }
}

fn capital(character: char) -> char {
    character.to_uppercase().next().unwrap_or(character)
}

#[derive(Clone, Copy)]
pub(super) struct OutlineGlyph<'a> {
    pub face: &'a dyn ab_glyph::Font,
    pub id: GlyphId,
    /// As a share of the font's size.
    pub thickening: f32,
}

impl OutlineGlyph<'_> {
    fn advance(&self) -> f32 {
        self.face.h_advance_unscaled(self.id) / units_per_em(self.face) + self.thickening / 2.0
    }

    pub(super) fn rasterize(&self, size: f32, shift: f32) -> (Image, Vec2) {
        let samples_per_pixel = OVERSAMPLING as f32;
        // How many samples thicker it is made.
        let spread = (size * self.thickening * samples_per_pixel).round();
        let pen = vec2(shift * samples_per_pixel, -spread);
        let Some(outline) = self.scaled(size * samples_per_pixel, pen) else {
            return (Image::from_fn(UVec2::ONE, |_| Color::CLEAR), Vec2::ZERO);
        };

        // The image is the outline's bounds with room to thicken it, widened to whole pixels.
        let bounds = outline.px_bounds();
        let min = vec2(bounds.min.x, bounds.min.y);
        let max = vec2(bounds.max.x, bounds.max.y) + spread;
        let bearing = (min / samples_per_pixel).floor();
        let pixels = ((max / samples_per_pixel).ceil() - bearing).as_uvec2().max(UVec2::ONE);
        let inset = (min - bearing * samples_per_pixel).as_uvec2();

        let mut samples = Samples::new(pixels);
        outline.draw(|x, y, coverage| samples.set(inset + uvec2(x, y), coverage.min(1.0)));
        samples.thicken(spread as usize);
        let image = Image::from_fn(pixels, |pixel| Color::WHITE.faded(samples.average(pixel)));
        (image, bearing)
    }

    /// The outline at a font size, with the pen at a position. A space has none.
    fn scaled(&self, size: f32, pen: Vec2) -> Option<OutlinedGlyph> {
        let outline = self.face.outline(self.id)?;
        // ab_glyph measures a font by the height of its lines.
        let line_height = size * self.face.height_unscaled() / units_per_em(self.face);
        let factor = line_height / self.face.height_unscaled();
        let glyph = self.id.with_scale_and_position(line_height, point(pen.x, pen.y));
        let scale = PxScaleFactor { horizontal: factor, vertical: factor };
        Some(OutlinedGlyph::new(glyph, outline, scale))
    }
}

/// A glyph's coverage, with [`OVERSAMPLING`] samples along each side of a pixel.
struct Samples {
    width: usize,
    coverage: Vec<f32>,
}

impl Samples {
    fn new(pixels: UVec2) -> Self {
        let width = (pixels.x * OVERSAMPLING) as usize;
        let height = (pixels.y * OVERSAMPLING) as usize;
        Self { width, coverage: vec![0.0; width * height] }
    }

    fn index(&self, at: UVec2) -> usize {
        at.y as usize * self.width + at.x as usize
    }

    fn set(&mut self, at: UVec2, coverage: f32) {
        let index = self.index(at);
        self.coverage[index] = coverage;
    }

    /// Extends the glyph by so many samples to the right, and then downwards.
    fn thicken(&mut self, spread: usize) {
        for stride in [1, self.width] {
            for _ in 0..spread {
                for index in (stride..self.coverage.len()).rev() {
                    self.coverage[index] = self.coverage[index].max(self.coverage[index - stride]);
                }
            }
        }
    }

    fn average(&self, pixel: UVec2) -> f32 {
        let mut sum = 0.0;
        for y in 0..OVERSAMPLING {
            for x in 0..OVERSAMPLING {
                sum += self.coverage[self.index(pixel * OVERSAMPLING + uvec2(x, y))];
            }
        }
        sum / (OVERSAMPLING * OVERSAMPLING) as f32
    }
}
