//! Lines of text.

use std::fmt::{self, Display, Write};

use glam::{UVec2, Vec2, vec2};

use super::canvas::{Blend, Quad, nearest_pixel};
use super::stamp::{Motif, SUBPIXELS, Stamp};
use super::{Canvas, Color, Font, glyphs, palette};
use crate::Rect;

/// These two are shares of the font's size.
const CAPITAL_HEIGHT: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.35;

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
    color: Color,
    align: Align,
    width: Width,
    layer: i8,
}

impl<T: Display> Text<T> {
    /// Text of a size, whose first line starts at `position` and has its middle at that height.
    pub fn new(content: T, position: Vec2, size: f32) -> Self {
        let (font, color, align) = (Font::Body, palette::TEXT, Align::Left);
        Self {
            content,
            style: Style { position, size, font, color, align, width: Width::Any, layer: 0 },
        }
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

    /// In another colour.
    pub fn color(mut self, color: Color) -> Self {
        self.style.color = color;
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
        let extent = self.paragraphs(&mut content, text.style);
        self.scratch_text = content;
        extent
    }

    /// The size that [`text`](Self::text) would return.
    pub fn measure(&mut self, text: Text<impl Display>) -> Vec2 {
        self.text(text.color(Color::WHITE.faded(0.0)))
    }

    fn paragraphs(&mut self, content: &mut String, mut style: Style) -> Vec2 {
        if let Width::Fit(width) = style.width {
            let needed = self.width(content, style.font) * style.size;
            style.size *= (width / needed).clamp(2.0 / 3.0, 1.0);
            if needed * 2.0 / 3.0 > width {
                let room = width / style.size - self.width("…", style.font);
                content.truncate(self.fitting(content, style.font, room));
                content.push('…');
            }
        }
        let mut extent = Vec2::ZERO;
        for mut rest in content.lines() {
            loop {
                let end = match style.width {
                    Width::Wrap(width) => self.line_end(rest, style.font, width / style.size),
                    Width::Any | Width::Fit(_) => rest.len(),
                };
                let width = self.line(
                    &rest[..end],
                    Style { position: style.position + extent.with_x(0.0), ..style },
                );
                extent = vec2(extent.x.max(width), extent.y + style.size * LINE_HEIGHT);
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        extent
    }

    /// In font sizes, as are the two `room`s below.
    fn width(&mut self, text: &str, font: Font) -> f32 {
        text.chars().map(|character| self.glyphs.advance(font, character)).sum()
    }

    /// How many bytes fit, and at least one character.
    fn fitting(&mut self, text: &str, font: Font, mut room: f32) -> usize {
        let first_outside = text.char_indices().find(|&(at, character)| {
            room -= self.glyphs.advance(font, character);
            room < 0.0 && at > 0
        });
        first_outside.map_or(text.len(), |(at, _)| at)
    }

    fn line_end(&mut self, text: &str, font: Font, room: f32) -> usize {
        let end = self.fitting(text, font, room);
        let splits_a_word = text[end..].starts_with(|next| next != ' ');
        text[..end].rfind(' ').filter(|&space| splits_a_word && space > 0).unwrap_or(end)
    }

    fn line(&mut self, text: &str, style: Style) -> f32 {
        let Style { font, color, layer, .. } = style;
        let width = self.width(text, font) * style.size;
        let size = style.size * self.camera.zoom();
        if color.a == 0 || !(1.0..=2048.0).contains(&size) {
            return width;
        }
        let lead = match style.align {
            Align::Left => 0.0,
            Align::Center => width / 2.0,
            Align::Right => width,
        };
        let mut pen = nearest_pixel(
            self.camera.to_canvas(style.position + vec2(-lead, style.size * CAPITAL_HEIGHT / 2.0)),
        );
        for character in text.chars() {
            if !character.is_whitespace()
                && Rect::centered(pen, Vec2::splat(size * 3.0)).touches(self.clip)
            {
                // Small text is spaced evenly only if a glyph can start inside a pixel.
                let (whole, steps) = (pen.floor(), if size < 32.0 { SUBPIXELS } else { 0.0 });
                let phase = ((pen.x - whole.x) * steps) as u8;
                let stamp = Stamp {
                    motif: Motif::Glyph { font, character, phase },
                    size: UVec2::splat((size * 2.0 + 0.5) as u32),
                };
                let (size, shift) = (stamp.size.x as f32 / 2.0, f32::from(phase) / SUBPIXELS);
                let slot =
                    self.atlas.slot(stamp, || glyphs::rasterize(font, character, size, shift));
                let half = slot.size.as_vec2() / 2.0;
                let (center, heading, blend) = (whole + slot.bearing + half, Vec2::X, Blend::Alpha);
                self.quads.push(Quad {
                    center,
                    half,
                    heading,
                    slot,
                    color,
                    blend,
                    is_solid: false,
                    is_mirrored: false,
                    layer,
                });
            }
            pen.x += self.glyphs.advance(font, character) * size;
        }
        width
    }
}
