//! Lines of text.

use std::fmt::{self, Display, Write};

use glam::{UVec2, Vec2, vec2};

use super::canvas::{Blend, Quad, nearest_pixel};
use super::glyphs::{Glyph, GlyphKey, MAX_FONT_SIZE};
use super::stamp::{Motif, SUBPIXELS, Stamp};
use super::{Canvas, Color, Font};
use crate::Rect;

/// These two are shares of the font's size.
const CAPITAL_HEIGHT: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.35;

/// Below this font size in pixels, text is spaced evenly only if a glyph can start inside a pixel.
const SUBPIXEL_BELOW: f32 = 32.0;

/// Glyphs are kept at this many font sizes for each pixel.
const SIZES_PER_PIXEL: f32 = 2.0;

/// Which part of a line its position means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug)]
enum Width {
    Any,
    Wrap(f32),
    Fit(f32),
}

/// Text, and how to [draw](Canvas::text) it. With `format_args!` it allocates nothing.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Text<T> {
    content: T,
    style: Style,
}

#[derive(Clone, Copy, Debug)]
struct Style {
    position: Vec2,
    size: f32,
    font: Font,
    /// With none, it is the theme's.
    color: Option<Color>,
    align: Align,
    width: Width,
    layer: i8,
}

impl<T: Display> Text<T> {
    /// Text of a size, whose first line starts at `position` and has its middle at that height.
    pub fn new(content: T, position: Vec2, size: f32) -> Self {
        let style = Style {
            position,
            size,
            font: Font::Body,
            color: None,
            align: Align::Left,
            width: Width::Any,
            layer: 0,
        };
        Self { content, style }
    }

    /// In another typeface.
    pub fn font(mut self, font: Font) -> Self {
        self.style.font = font;
        self
    }

    /// In [`Font::Display`].
    pub fn display(self) -> Self {
        self.font(Font::Display)
    }

    /// In another colour than the [theme](Canvas::theme)'s.
    pub fn color(mut self, color: Color) -> Self {
        self.style.color = Some(color);
        self
    }

    /// With its position at the middle or the right of each line.
    pub fn align(mut self, align: Align) -> Self {
        self.style.align = align;
        self
    }

    /// With its position at the middle of each line.
    pub fn centered(self) -> Self {
        self.align(Align::Center)
    }

    /// Broken into lines no wider than this.
    pub fn wrap(mut self, width: f32) -> Self {
        self.style.width = Width::Wrap(width);
        self
    }

    /// No wider than this: made up to a third smaller, and then cut short.
    pub fn fit(mut self, width: f32) -> Self {
        self.style.width = Width::Fit(width);
        self
    }

    /// On a [layer](super::Sprite::layer).
    pub fn layer(mut self, layer: i8) -> Self {
        self.style.layer = layer;
        self
    }
}

/// A name from a file as it may be shown: on one line, and cut short after so many characters.
pub fn one_line(text: &str, longest: usize) -> impl Display {
    fmt::from_fn(move |out| {
        let mut characters = text.chars();
        for character in characters.by_ref().take(longest) {
            let breaks_line =
                character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
            out.write_char(if breaks_line { ' ' } else { character })?;
        }
        match characters.next() {
            Some(_) => out.write_char('…'),
            None => Ok(()),
        }
    })
}

impl Canvas {
    /// Draws text, and returns its width and the height of its lines.
    pub fn text(&mut self, text: Text<impl Display>) -> Vec2 {
        let mut content = std::mem::take(&mut self.scratch_text);
        content.clear();
        // A `Display` that fails has still written what there is to show.
        let _ = write!(content, "{}", text.content);
        let extent = self.draw_paragraphs(&mut content, text.style);
        self.scratch_text = content;
        extent
    }

    /// The size that [`text`](Self::text) would return.
    pub fn measure(&mut self, text: Text<impl Display>) -> Vec2 {
        self.text(text.color(Color::CLEAR))
    }

    fn draw_paragraphs(&mut self, content: &mut String, mut style: Style) -> Vec2 {
        if let Width::Fit(width) = style.width {
            self.shrink_to_fit(content, &mut style, width);
        }
        let mut extent = Vec2::ZERO;
        for paragraph in content.lines() {
            let mut rest = paragraph;
            loop {
                let end = match style.width {
                    Width::Wrap(width) => self.line_end(rest, style.font, width / style.size),
                    Width::Any | Width::Fit(_) => rest.len(),
                };
                let position = style.position + vec2(0.0, extent.y);
                let width = self.draw_line(&rest[..end], Style { position, ..style });
                extent.x = extent.x.max(width);
                extent.y += style.size * LINE_HEIGHT;
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        extent
    }

    /// Makes text that is too wide up to a third smaller, and cuts it short if that is not enough.
    fn shrink_to_fit(&mut self, content: &mut String, style: &mut Style, width: f32) {
        let full_width = self.width(content, style.font) * style.size;
        style.size *= (width / full_width).clamp(2.0 / 3.0, 1.0);
        if full_width * 2.0 / 3.0 > width {
            let room = width / style.size - self.width("…", style.font);
            content.truncate(self.bytes_that_fit(content, style.font, room));
            content.push('…');
        }
    }

    /// How far a character moves the pen, in font sizes.
    fn advance(&mut self, character: char, font: Font) -> f32 {
        self.advances.get(font, self.theme.face(font), character)
    }

    /// In font sizes.
    fn width(&mut self, text: &str, font: Font) -> f32 {
        text.chars().map(|character| self.advance(character, font)).sum()
    }

    /// How much of the text fits in so many font sizes. The first character always does.
    fn bytes_that_fit(&mut self, text: &str, font: Font, mut room: f32) -> usize {
        for (at, character) in text.char_indices() {
            room -= self.advance(character, font);
            if room < 0.0 && at > 0 {
                return at;
            }
        }
        text.len()
    }

    /// Where to break a line of so many font sizes: at a space, unless one word fills the line.
    fn line_end(&mut self, text: &str, font: Font, room: f32) -> usize {
        let end = self.bytes_that_fit(text, font, room);
        let splits_a_word = text[end..].starts_with(|next| next != ' ');
        match text[..end].rfind(' ') {
            Some(space) if splits_a_word && space > 0 => space,
            _ => end,
        }
    }

    /// Returns the line's width.
    fn draw_line(&mut self, text: &str, style: Style) -> f32 {
        let width = self.width(text, style.font) * style.size;
        let pixel_size = style.size * self.camera.zoom();
        if self.color_of(style).a == 0 || !(1.0..=MAX_FONT_SIZE).contains(&pixel_size) {
            return width;
        }
        let left = match style.align {
            Align::Left => 0.0,
            Align::Center => -width / 2.0,
            Align::Right => -width,
        };
        let baseline = style.size * CAPITAL_HEIGHT / 2.0;
        let mut pen = nearest_pixel(self.camera.to_canvas(style.position + vec2(left, baseline)));
        for character in text.chars() {
            let around_pen = Rect::centered(pen, Vec2::splat(pixel_size * 3.0));
            if !character.is_whitespace() && around_pen.touches(self.clip) {
                self.draw_glyph(character, pen, pixel_size, style);
            }
            pen.x += self.advance(character, style.font) * pixel_size;
        }
        width
    }

    fn draw_glyph(&mut self, character: char, pen: Vec2, pixel_size: f32, style: Style) {
        let pen_pixel = pen.floor();
        let phase =
            if pixel_size < SUBPIXEL_BELOW { ((pen.x - pen_pixel.x) * SUBPIXELS) as u8 } else { 0 };
        let size_steps = (pixel_size * SIZES_PER_PIXEL + 0.5) as u32;
        let face = self.theme.face(style.font);
        let key = GlyphKey::new(style.font, face, character);
        let stamp = Stamp { motif: Motif::Glyph { key, phase }, size: UVec2::splat(size_steps) };
        let slot = self.atlas.slot(stamp, || {
            let glyph = Glyph::find(style.font, face, character);
            glyph.rasterize(size_steps as f32 / SIZES_PER_PIXEL, f32::from(phase) / SUBPIXELS)
        });
        let half = slot.size.as_vec2() / 2.0;
        self.quads.push(Quad {
            center: pen_pixel + slot.bearing + half,
            half,
            heading: Vec2::X,
            corners: None,
            slot,
            color: self.color_of(style),
            blend: Blend::Alpha,
            is_solid: false,
            is_mirrored: false,
            layer: style.layer,
        });
    }

    fn color_of(&self, style: Style) -> Color {
        style.color.unwrap_or(self.theme.text)
    }
}
