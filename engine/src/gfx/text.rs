//! Lines of text.

use std::fmt::{Display, Write};

use glam::{UVec2, Vec2, vec2};

use super::canvas::{Blend, Quad, nearest_pixel};
use super::glyphs::{Glyph, GlyphKey, MAX_FONT_SIZE};
use super::placement::nearest_axis;
use super::ruler::{Line, Ruler, paragraphs};
use super::stamp::{Motif, SUBPIXELS, Stamp};
use super::turned_glyph::{MAX_TURNED_SIZE, Turn};
use super::{Canvas, Color, DrawnText, Font, Typeface};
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

impl Align {
    /// Where a line of this width starts, from its position.
    fn start_of(self, width: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => -width / 2.0,
            Self::Right => -width,
        }
    }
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
    /// Where its lines run.
    heading: Vec2,
    scale: Vec2,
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
            heading: Vec2::X,
            scale: Vec2::ONE,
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

    /// Broken into lines no wider than this, where Unicode allows a break.
    pub fn wrap(mut self, width: f32) -> Self {
        self.style.width = Width::Wrap(width);
        self
    }

    /// No wider than this: made up to a third smaller, and then cut short.
    pub fn fit(mut self, width: f32) -> Self {
        self.style.width = Width::Fit(width);
        self
    }

    /// Turned clockwise about its position.
    pub fn rotate(mut self, radians: f32) -> Self {
        let heading = Vec2::from_angle(radians);
        self.style.heading = nearest_axis(heading).unwrap_or(heading);
        self
    }

    /// Stretched about its position, by factors that may change every frame. It is broken into
    /// lines and measured as if it were not.
    pub fn squash(mut self, factors: Vec2) -> Self {
        self.style.scale *= factors.abs();
        self
    }

    /// On a [layer](super::Sprite::layer).
    pub fn layer(mut self, layer: i8) -> Self {
        self.style.layer = layer;
        self
    }
}

impl Canvas {
    /// Draws text, and returns its width and the height of its lines.
    pub fn text(&mut self, text: Text<impl Display>) -> Vec2 {
        let face = self.theme.face(text.style.font).cloned();
        self.draw_text(face.as_ref(), text)
    }

    /// The same, in a typeface that is not the [theme](Self::theme)'s.
    pub fn text_in(&mut self, face: &Typeface, text: Text<impl Display>) -> Vec2 {
        self.draw_text(Some(face), text)
    }

    /// The size that [`text`](Self::text) would return.
    pub fn measure(&mut self, text: Text<impl Display>) -> Vec2 {
        self.text(text.color(Color::CLEAR))
    }

    /// The size that [`text_in`](Self::text_in) would return.
    pub fn measure_in(&mut self, face: &Typeface, text: Text<impl Display>) -> Vec2 {
        self.text_in(face, text.color(Color::CLEAR))
    }

    fn draw_text(&mut self, face: Option<&Typeface>, text: Text<impl Display>) -> Vec2 {
        let mut style = text.style;
        let mut content = std::mem::take(&mut self.scratch_text);
        content.clear();
        // A `Display` that fails has still written what there is to show.
        let _ = write!(content, "{}", text.content);
        let whole = self.text_log.is_some().then(|| content.clone());
        if let Width::Fit(width) = style.width {
            style.size =
                shrink_to_fit(&mut self.ruler(style, face), &mut content, style.size, width);
        }

        let mut extent = Vec2::ZERO;
        for mut rest in paragraphs(&content) {
            loop {
                let line = match style.width {
                    Width::Wrap(width) => {
                        self.ruler(style, face).first_line(rest, width / style.size)
                    }
                    Width::Any | Width::Fit(_) => Line::new(rest),
                };
                extent.x = extent.x.max(self.draw_line(line, extent.y, style, face));
                extent.y += style.size * LINE_HEIGHT;
                rest = rest[line.text.len()..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        if let Some(whole) = whole {
            self.log_text(whole, &content, extent, style);
        }
        self.scratch_text = content;
        extent
    }

    fn log_text(&mut self, text: String, shown: &str, extent: Vec2, style: Style) {
        let is_seen = style.color.is_none_or(|color| color.a > 0) && !text.trim().is_empty();
        let Some(texts) = self.text_log.as_mut().filter(|_| is_seen) else { return };
        let corner = vec2(style.align.start_of(extent.x), -style.size * CAPITAL_HEIGHT / 2.0);
        let height = extent.y - style.size * (LINE_HEIGHT - CAPITAL_HEIGHT);
        let area = Rect::new(style.position + corner, extent.with_y(height));
        texts.push(DrawnText {
            is_cut: text != shown,
            text,
            area: self.camera.area_to_canvas(area),
            size: style.size * self.camera.zoom(),
        });
    }

    fn ruler<'a>(&'a mut self, style: Style, face: Option<&'a Typeface>) -> Ruler<'a> {
        Ruler { advances: &mut self.advances, font: style.font, face }
    }

    /// Draws a line that is so far below the first, and returns its width.
    fn draw_line(&mut self, line: Line, down: f32, style: Style, face: Option<&Typeface>) -> f32 {
        let width = self.ruler(style, face).width(line) * style.size;
        let size = style.size * self.camera.zoom();
        let color = style.color.unwrap_or(self.theme.text);
        let has_area = style.scale.min_element() > 0.0 && style.scale.is_finite();
        if color.a == 0 || !has_area || !(1.0..=MAX_FONT_SIZE).contains(&size) {
            return width;
        }
        let left = style.align.start_of(width);
        let baseline = down + style.size * CAPITAL_HEIGHT / 2.0;
        let start = style.position + style.heading.rotate(vec2(left, baseline) * style.scale);
        let heading = self.camera.turn(style.heading);
        let at = nearest_pixel(self.camera.to_canvas(start));
        let mut pen = Pen { at, heading, size, color, face };

        let step = heading * (size * style.scale.x);
        let reach = Vec2::splat(3.0 * size * style.scale.max_element());
        let mut previous = None;
        for character in line.characters() {
            pen.at += step * self.ruler(style, face).kerning(previous, character);
            if !character.is_whitespace() && Rect::centered(pen.at, reach).touches(self.clip) {
                self.draw_glyph(character, &pen, style);
            }
            pen.at += step * self.ruler(style, face).advance(character);
            previous = Some(character);
        }
        width
    }

    fn draw_glyph(&mut self, character: char, pen: &Pen, style: Style) {
        let size_steps = (pen.size * SIZES_PER_PIXEL + 0.5) as u32;
        let size = size_steps as f32 / SIZES_PER_PIXEL;
        let key = GlyphKey::new(style.font, pen.face, character);
        let stamp = |motif| Stamp { motif, size: UVec2::splat(size_steps) };
        let glyph = || Glyph::find(style.font, pen.face, character);

        let is_stretched = style.scale != Vec2::ONE;
        let is_turned = pen.heading != Vec2::X;
        let is_turned_here = is_turned && !self.scales_smoothly && size <= MAX_TURNED_SIZE;
        let is_copied = !is_stretched && (!is_turned || is_turned_here);
        let origin = if is_copied { pen.at.floor() } else { pen.at };
        let heading = if is_copied { Vec2::X } else { pen.heading };
        let slot = if is_copied && is_turned {
            let turn = Turn::new(pen.at, pen.heading);
            self.atlas
                .slot(stamp(Motif::TurnedGlyph { key, turn }), || turn.rasterize(&glyph(), size))
        } else {
            let shift = if pen.size < SUBPIXEL_BELOW { pen.at.x - origin.x } else { 0.0 };
            let phase = (shift * SUBPIXELS) as u8;
            let make = || glyph().rasterize(size, f32::from(phase) / SUBPIXELS);
            self.atlas.slot(stamp(Motif::Glyph { key, phase }), make)
        };
        let half = slot.size.as_vec2() / 2.0 * style.scale;
        self.quads.push(Quad {
            center: origin + heading.rotate(slot.bearing * style.scale + half),
            half,
            heading,
            corners: None,
            slot,
            color: pen.color,
            blend: Blend::Alpha,
            is_solid: false,
            is_mirrored: false,
            layer: style.layer,
        });
    }
}

/// Where and how the next glyph is drawn, in pixels.
struct Pen<'a> {
    /// On the baseline.
    at: Vec2,
    heading: Vec2,
    size: f32,
    color: Color,
    face: Option<&'a Typeface>,
}

/// Returns a font size that is up to a third smaller, and cuts the text short if that is not enough.
fn shrink_to_fit(ruler: &mut Ruler, content: &mut String, size: f32, width: f32) -> f32 {
    let full_width = ruler.width(Line::new(content)) * size;
    let size = size * (width / full_width).clamp(2.0 / 3.0, 1.0);
    if full_width * 2.0 / 3.0 > width {
        let room = width / size - ruler.advance('…');
        content.truncate(ruler.bytes_that_fit(content, room));
        content.push('…');
    }
    size
}
