//! The fonts: how wide each character is, and its pixels.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, point};
use glam::{UVec2, Vec2, uvec2, vec2};
use rustc_hash::FxHashMap;

use super::lettering::Letter;
use super::resample::resample;
use super::{Color, Image, Picture};

/// Outlines are drawn this many times too large, so that they can be thickened by part of a pixel.
const OVERSAMPLING: u32 = 4;

/// The body font is a light one. It is thickened by this share of its size, to read well on a dark ground.
const THICKENING: f32 = 0.03;

/// At the usual small sizes, this makes a bitmap glyph about its own 16 pixels high, and so crisp.
const BITMAP_SCALE: f32 = 16.0 / 14.0;

/// A typeface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Font {
    /// For sentences.
    #[default]
    Body,
    /// Capitals and digits, for titles and scores. Other characters come from the body font.
    Display,
    /// Every character equally wide, for excerpts of files.
    Mono,
}

static BODY: LazyLock<FontRef> = LazyLock::new(|| embedded(epaint_default_fonts::UBUNTU_LIGHT));
static MONO: LazyLock<FontRef> = LazyLock::new(|| embedded(epaint_default_fonts::HACK_REGULAR));

fn embedded(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("the embedded fonts are valid")
}

impl Font {
    /// One character at a size in pixels, for a UI library that lays its own text out. Every font has
    /// every script of Unicode's first plane, though the rarer ones only as coarse pixels.
    pub fn glyph(self, character: char, size: f32) -> GlyphImage {
        let size = if size >= 1.0 { size.min(2048.0) } else { 1.0 };
        let (image, bearing) = rasterize(self, character, size, 0.0);
        GlyphImage { image, bearing, advance: Glyphs::default().advance(self, character) * size }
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

enum Glyph {
    Drawn(Letter),
    /// Of 16 rows, of which 14 are above the baseline.
    Bitmap(&'static unifont::Glyph),
    Outline {
        face: &'static FontRef<'static>,
        id: GlyphId,
        thickening: f32,
    },
}

impl Glyph {
    fn of(font: Font, character: char) -> Self {
        if let Some(letter) = Letter::of(character).filter(|_| font == Font::Display) {
            return Self::Drawn(letter);
        }
        let (body, mono) = (
            (&*BODY, if font == Font::Display { 2.0 * THICKENING } else { THICKENING }),
            (&*MONO, 0.0),
        );
        let faces = if font == Font::Mono { [mono, body] } else { [body, mono] };
        let character = if font == Font::Display {
            character.to_uppercase().next().unwrap_or(character)
        } else {
            character
        };
        let found = faces.into_iter().find(|(face, _)| face.glyph_id(character).0 != 0);
        if let Some(bitmap) = unifont::get_glyph(character).filter(|_| found.is_none()) {
            return Self::Bitmap(bitmap);
        }
        let (face, thickening) = found.unwrap_or(mono);
        Self::Outline { face, id: face.glyph_id(character), thickening }
    }
}

#[derive(Default)]
pub(super) struct Glyphs {
    advances: FxHashMap<(Font, char), f32>,
}

impl Glyphs {
    /// As a share of the font's size.
    pub(super) fn advance(&mut self, font: Font, character: char) -> f32 {
        *self.advances.entry((font, character)).or_insert_with(|| {
            match Glyph::of(font, character) {
                Glyph::Drawn(letter) => letter.advance(),
                Glyph::Bitmap(bitmap) => bitmap.get_width() as f32 / 16.0 * BITMAP_SCALE,
                Glyph::Outline { face, id, thickening } => {
                    face.h_advance_unscaled(id) / units_per_em(face) + thickening / 2.0
                }
            }
        })
    }
}

fn scaled_bitmap(bitmap: &unifont::Glyph, size: f32) -> (Image, Vec2) {
    let cells = uvec2(bitmap.get_width() as u32, 16);
    let image = Image::from_fn(cells, |at| {
        Color::WHITE.faded(bitmap.get_pixel(at.x as usize, at.y as usize).into())
    });
    let pixels = (cells.as_vec2() * size / 16.0 * BITMAP_SCALE).round().as_uvec2().max(UVec2::ONE);
    (
        resample(&Picture::new(image), 0, pixels, 0),
        vec2(0.0, -(pixels.y as f32 * 14.0 / 16.0).round()),
    )
}

fn units_per_em(face: &FontRef) -> f32 {
    face.units_per_em().unwrap_or(1000.0)
}

/// A character at a font size in pixels, and the way from the pen to its top left corner.
pub(super) fn rasterize(font: Font, character: char, size: f32, shift: f32) -> (Image, Vec2) {
    let (face, id, thickening) = match Glyph::of(font, character) {
        Glyph::Drawn(letter) => return letter.rasterize(size, shift),
        Glyph::Bitmap(bitmap) => return scaled_bitmap(bitmap, size),
        Glyph::Outline { face, id, thickening } => (face, id, thickening),
    };
    let fine = OVERSAMPLING as f32;
    let spread = (size * thickening * fine).round() as usize;
    let scale = size * fine * face.height_unscaled() / units_per_em(face);
    let Some(outline) = face
        .outline_glyph(id.with_scale_and_position(scale, point(shift * fine, -(spread as f32))))
    else {
        return (Image::from_fn(UVec2::ONE, |_| Color::WHITE.faded(0.0)), Vec2::ZERO);
    };
    let bounds = outline.px_bounds();
    let (min, max) =
        (vec2(bounds.min.x, bounds.min.y), vec2(bounds.max.x, bounds.max.y) + spread as f32);
    let bearing = (min / fine).floor();
    let pixels = ((max / fine).ceil() - bearing).as_uvec2().max(UVec2::ONE);
    let (inset, width) = ((min - bearing * fine).as_uvec2(), (pixels.x * OVERSAMPLING) as usize);
    let index = |at: UVec2| at.y as usize * width + at.x as usize;

    let mut samples = vec![0.0_f32; width * (pixels.y * OVERSAMPLING) as usize];
    outline.draw(|x, y, coverage| samples[index(inset + uvec2(x, y))] = coverage.min(1.0));
    // Smears it rightwards and downwards, into the room that was left for that.
    for stride in [1, width].into_iter().flat_map(|stride| std::iter::repeat_n(stride, spread)) {
        (stride..samples.len())
            .rev()
            .for_each(|at| samples[at] = samples[at].max(samples[at - stride]));
    }
    let image = Image::from_fn(pixels, |at| {
        let cell = (0..OVERSAMPLING * OVERSAMPLING)
            .map(|n| at * OVERSAMPLING + uvec2(n % OVERSAMPLING, n / OVERSAMPLING));
        Color::WHITE.faded(cell.map(|sample| samples[index(sample)]).sum::<f32>() / (fine * fine))
    });
    (image, bearing)
}
