//! A line of text on a plate, with a key cap for each action that it names.

use glam::Vec2;

use super::KeyRow;
use crate::Rect;
use crate::assets::Skin;
use crate::game::Frame;
use crate::gfx::{Canvas, Color, Sprite, Text, palette};
use crate::input::Action;
use crate::language::tr;

/// The letters take this share of the plate's height.
const LETTER_SHARE: f32 = 0.56;

/// These are in heights of a letter: to each side of the text and of a cap, and a cap's height.
const PADDING: f32 = 0.9;
const CAP_MARGIN: f32 = 0.1;
const CAP_HEIGHT: f32 = 1.4;

/// Enough for the text to be read over white.
const PLATE_OPACITY: f32 = 0.86;

/// A line of text on a dark plate. An action's name in braces becomes a key cap, with the key or
/// button that each player has for it.
///
/// ```
/// # use tama_engine::game::*;
/// # use tama_engine::play::Hint;
/// fn draw_advice(frame: &Frame, canvas: &mut Canvas) {
///     let area = Rect::centered(frame.field().center(), vec2(440.0, 28.0));
///     Hint::new("Press {fire} to serve", Action::STANDARD).draw(area, frame, canvas);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Hint<'a> {
    text: &'a str,
    actions: &'a [Action],
    color: Option<Color>,
    picture: Option<&'a Skin>,
    layer: i8,
    opacity: f32,
}

impl<'a> Hint<'a> {
    /// The text may name any of these actions, in any letter case.
    pub fn new(text: &'a str, actions: &'a [Action]) -> Self {
        Self { text, actions, color: None, picture: None, layer: 0, opacity: 1.0 }
    }

    /// With its words and its rim in a colour.
    pub fn colored(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// In a piece's own colour, and with its picture in place of the plate, if it has those.
    pub fn skinned(self, skin: &'a Skin) -> Self {
        let picture = skin.has_picture().then_some(skin);
        Self { color: skin.color().or(self.color), picture, ..self }
    }

    /// With its plate on a [layer](Sprite::layer), and its words on the next.
    pub fn layer(self, layer: i8) -> Self {
        Self { layer, ..self }
    }

    /// With its opacity multiplied by a share from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// The first name in braces that is no action's, with its braces. It is shown as it is written.
    pub fn unknown_name(self) -> Option<&'a str> {
        self.spans().find_map(|span| match span {
            Span::Unknown(braced) => Some(braced),
            Span::Words(_) | Span::Key(_) => None,
        })
    }

    /// Draws it in the middle of an area. The text grows with the area's height, and shrinks to fit
    /// its width.
    pub fn draw(self, area: Rect, frame: &Frame, canvas: &mut Canvas) {
        let keys = |action| frame.bindings(action).collect();
        self.draw_with(&keys, area, canvas);
    }

    /// The same with each action's first default key, where there is no frame, as in the editor.
    pub fn draw_with_default_keys(self, area: Rect, canvas: &mut Canvas) {
        let keys = |action: Action| action.bindings().iter().take(1).copied().collect();
        self.draw_with(&keys, area, canvas);
    }

    fn draw_with(self, keys: &dyn Fn(Action) -> KeyRow, area: Rect, canvas: &mut Canvas) {
        let full_size = area.size().y * LETTER_SHARE;
        let widths = self.spans().map(|span| span.width(full_size, keys, canvas));
        let full_width = widths.sum::<f32>() + 2.0 * PADDING * full_size;
        let scale = (area.size().x / full_width).min(1.0);
        let size = full_size * scale;

        let plate = Rect::centered(area.center(), area.size().with_x(full_width * scale));
        match self.picture {
            Some(skin) => canvas.draw(self.placed(skin.apply(Sprite::rect(area)))),
            None => self.draw_plate(plate, canvas),
        }

        let mut left = area.center().with_x(plate.min.x + PADDING * size);
        for span in self.spans() {
            match span.or_unbound(keys) {
                Span::Words(words) | Span::Unknown(words) => {
                    let color = self.color.unwrap_or(palette::TEXT).faded(self.opacity);
                    canvas.text(Text::new(words, left, size).color(color).layer(self.text_layer()));
                }
                Span::Key(action) => {
                    let caps = keys(action).faded(self.opacity).layer(self.text_layer());
                    caps.draw(left + Vec2::X * CAP_MARGIN * size, CAP_HEIGHT * size, canvas);
                }
            }
            left.x += span.width(size, keys, canvas);
        }
    }

    fn draw_plate(self, area: Rect, canvas: &mut Canvas) {
        let plate = Sprite::rect(area).rounded(area.size().y / 4.0);
        canvas.draw(self.placed(plate.tint(palette::INK.faded(PLATE_OPACITY))));
        let edge = plate.outline(1.0).tint(self.color.unwrap_or(palette::CYAN).faded(0.45));
        canvas.draw(self.placed(edge));
    }

    /// Each sprite is faded by itself, since `Canvas::faded` would cover what is on higher layers.
    fn placed(self, sprite: Sprite) -> Sprite {
        sprite.faded(self.opacity).layer(self.layer)
    }

    fn text_layer(self) -> i8 {
        self.layer.saturating_add(1)
    }

    fn spans(self) -> impl Iterator<Item = Span<'a>> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let (span, after) = Span::first(rest, self.actions)?;
            rest = after;
            Some(span)
        })
    }
}

/// A stretch of a hint's text.
#[derive(Clone, Copy)]
enum Span<'a> {
    Words(&'a str),
    Key(Action),
    /// A name that is no action's, with its braces.
    Unknown(&'a str),
}

impl<'a> Span<'a> {
    /// With the text that follows it.
    fn first(text: &'a str, actions: &[Action]) -> Option<(Self, &'a str)> {
        if text.is_empty() {
            return None;
        }
        let braces = text.find('{').and_then(|open| Some(open..open + text[open..].find('}')? + 1));
        let Some(braces) = braces else { return Some((Self::Words(text), "")) };
        if braces.start > 0 {
            let (words, after) = text.split_at(braces.start);
            return Some((Self::Words(words), after));
        }
        let (braced, after) = text.split_at(braces.end);
        let name = braced[1..braced.len() - 1].trim();
        let action = actions.iter().find(|action| action.name().eq_ignore_ascii_case(name));
        Some((action.map_or(Self::Unknown(braced), |action| Self::Key(*action)), after))
    }

    /// An action that has no key becomes words that say so.
    fn or_unbound(self, keys: &dyn Fn(Action) -> KeyRow) -> Self {
        match self {
            Self::Key(action) if keys(action).is_empty() => Self::Words(tr("(no key)")),
            _ => self,
        }
    }

    fn width(self, size: f32, keys: &dyn Fn(Action) -> KeyRow, canvas: &mut Canvas) -> f32 {
        match self.or_unbound(keys) {
            Self::Words(words) | Self::Unknown(words) => {
                canvas.measure(Text::new(words, Vec2::ZERO, size)).x
            }
            Self::Key(action) => {
                keys(action).width(CAP_HEIGHT * size, canvas) + 2.0 * CAP_MARGIN * size
            }
        }
    }
}
