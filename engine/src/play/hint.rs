//! A line of text on a plate, with a key cap for each action that it names.

use std::fmt;

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::Rect;
use crate::assets::Skin;
use crate::game::Frame;
use crate::gfx::{Canvas, Color, Sprite, Text, palette};
use crate::input::{Action, Binding};
use crate::sim::MAX_PLAYERS;

/// The letters take this share of the plate's height.
const LETTER_SHARE: f32 = 0.56;

/// These are in heights of a letter: to each side of the text and of a key's name, and a cap's height.
const PADDING: f32 = 0.9;
const CAP_PADDING: f32 = 0.45;
const CAP_HEIGHT: f32 = 1.35;

/// A key's name is this much smaller than the text.
const CAP_LETTER_SHARE: f32 = 0.82;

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
        let keys = |action| Keys::new(frame.bindings(action));
        self.draw_with(&keys, area, canvas);
    }

    /// The same with each action's first default key, where there is no frame, as in the editor.
    pub fn draw_with_default_keys(self, area: Rect, canvas: &mut Canvas) {
        let keys = |action: Action| Keys::new(action.bindings().iter().take(1).copied());
        self.draw_with(&keys, area, canvas);
    }

    fn draw_with(self, keys: &dyn Fn(Action) -> Keys, area: Rect, canvas: &mut Canvas) {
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

        let mut left = plate.min.x + PADDING * size;
        for span in self.spans() {
            let width = span.width(size, keys, canvas);
            let center = area.center().with_x(left + width / 2.0);
            match span {
                Span::Words(words) | Span::Unknown(words) => {
                    let color = self.color.unwrap_or(palette::TEXT);
                    let words = Text::new(words, center, size).centered();
                    canvas.text(words.color(color.faded(self.opacity)).layer(self.text_layer()));
                }
                Span::Key(action) => self.draw_cap(keys(action), center, width, size, canvas),
            }
            left += width;
        }
    }

    fn draw_plate(self, area: Rect, canvas: &mut Canvas) {
        let plate = Sprite::rect(area).rounded(area.size().y / 4.0);
        canvas.draw(self.placed(plate.tint(palette::INK.faded(PLATE_OPACITY))));
        let edge = plate.outline(1.0).tint(self.color.unwrap_or(palette::CYAN).faded(0.45));
        canvas.draw(self.placed(edge));
    }

    fn draw_cap(self, keys: Keys, center: Vec2, width: f32, size: f32, canvas: &mut Canvas) {
        let cap = Sprite::rect(Rect::centered(center, Vec2::new(width, size * CAP_HEIGHT)));
        canvas.draw(self.placed(cap.rounded(size / 4.0).tint(palette::GOLD)));
        let name = Text::new(keys, center, size * CAP_LETTER_SHARE).centered();
        canvas.text(name.color(palette::INK.faded(self.opacity)).layer(self.text_layer()));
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

    fn width(self, size: f32, keys: &dyn Fn(Action) -> Keys, canvas: &mut Canvas) -> f32 {
        match self {
            Self::Words(words) | Self::Unknown(words) => {
                canvas.measure(Text::new(words, Vec2::ZERO, size)).x
            }
            Self::Key(action) => {
                let name = Text::new(keys(action), Vec2::ZERO, size * CAP_LETTER_SHARE);
                canvas.measure(name).x + 2.0 * CAP_PADDING * size
            }
        }
    }
}

/// The players' keys for one action, each named once.
struct Keys(ArrayVec<Binding, MAX_PLAYERS>);

impl Keys {
    fn new(bindings: impl Iterator<Item = Binding>) -> Self {
        let mut distinct = ArrayVec::new();
        for binding in bindings.take(MAX_PLAYERS) {
            if !distinct.contains(&binding) {
                distinct.push(binding);
            }
        }
        Self(distinct)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, others)) = self.0.split_first() else {
            return formatter.write_str("no key");
        };
        write!(formatter, "{first}")?;
        for other in others {
            write!(formatter, " / {other}")?;
        }
        Ok(())
    }
}
