//! Drawing signs, with a key cap for each action that they name.

use std::fmt;

use tama_engine::assets::Skin;
use tama_engine::game::*;

use super::depth;
use crate::properties::TEXT;
use crate::signs::{self, Sign, Span};

/// It fades in and out over so many seconds.
const FADE_SECONDS: f32 = 0.3;

/// The letters take this share of the sign's height.
const LETTER_SHARE: f32 = 0.56;

/// These are in heights of a letter: to each side of the text and of a key's name, and a cap's height.
const PADDING: f32 = 0.9;
const CAP_PADDING: f32 = 0.45;
const CAP_HEIGHT: f32 = 1.35;

/// A key's name is this much smaller than the text.
const CAP_LETTER_SHARE: f32 = 0.82;

pub(super) fn draw_all(files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
    for (id, sign) in frame.query::<(Id, &Sign)>() {
        let Some(piece) = frame.piece(id) else { continue };
        let seconds_left = sign.ends_at as f32 * TICK_SECONDS - frame.seconds();
        let opacity = (frame.since(sign.shown_at).min(seconds_left) / FADE_SECONDS).clamp(0.0, 1.0);
        let area = Rect::centered(frame.field().min + sign.place, piece.size());
        let keys = |action| Keys(frame.bindings(action).collect());
        let skin = files.skin(Some(piece));
        canvas.faded(opacity, |canvas| draw(&piece.get(TEXT), area, &skin, &keys, canvas));
    }
}

/// With the default keys.
pub(super) fn draw_piece(piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
    let text = piece.get(TEXT);
    let text = if text.trim().is_empty() { "Your text" } else { &text };
    let keys = |action: Action| Keys(action.bindings().iter().take(1).copied().collect());
    draw(text, piece.bounds(), skin, &keys, canvas);
}

/// One for each player.
struct Keys(Vec<Binding>);

impl fmt::Display for Keys {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, others)) = self.0.split_first() else {
            return formatter.write_str("no key");
        };
        write!(formatter, "{first}")?;
        for other in others.iter().filter(|other| *other != first) {
            write!(formatter, " / {other}")?;
        }
        Ok(())
    }
}

fn draw(text: &str, area: Rect, skin: &Skin, keys: &dyn Fn(Action) -> Keys, canvas: &mut Canvas) {
    let full_size = area.size().y * LETTER_SHARE;
    let widths = signs::spans(text).map(|span| width_of(span, full_size, keys, canvas));
    let full_width = widths.sum::<f32>() + 2.0 * PADDING * full_size;
    let scale = (area.size().x / full_width).min(1.0);
    let size = full_size * scale;
    let color = skin.color().unwrap_or(palette::TEXT);

    let plate = Rect::centered(area.center(), area.size().with_x(full_width * scale));
    if skin.has_picture() {
        canvas.draw(skin.apply(Sprite::rect(area)).layer(depth::SIGN));
    } else {
        let sprite = Sprite::rect(plate).rounded(area.size().y / 4.0).layer(depth::SIGN);
        canvas.draw(sprite.tint(palette::INK.faded(0.72)));
        canvas.draw(sprite.outline(1.0).tint(skin.color().unwrap_or(palette::CYAN).faded(0.45)));
    }

    let mut left = plate.min.x + PADDING * size;
    for span in signs::spans(text) {
        let width = width_of(span, size, keys, canvas);
        let center = area.center().with_x(left + width / 2.0);
        match span {
            Span::Words(words) | Span::Unknown(words) => {
                canvas.text(
                    Text::new(words, center, size).centered().color(color).layer(depth::SIGN_TEXT),
                );
            }
            Span::Key(action) => draw_cap(keys(action), center, width, size, canvas),
        }
        left += width;
    }
}

fn width_of(span: Span, size: f32, keys: &dyn Fn(Action) -> Keys, canvas: &mut Canvas) -> f32 {
    match span {
        Span::Words(words) | Span::Unknown(words) => {
            canvas.measure(Text::new(words, Vec2::ZERO, size)).x
        }
        Span::Key(action) => {
            let name = Text::new(keys(action), Vec2::ZERO, size * CAP_LETTER_SHARE);
            canvas.measure(name).x + 2.0 * CAP_PADDING * size
        }
    }
}

fn draw_cap(keys: Keys, center: Vec2, width: f32, size: f32, canvas: &mut Canvas) {
    let cap = Sprite::rect(Rect::centered(center, vec2(width, size * CAP_HEIGHT)));
    canvas.draw(cap.rounded(size / 4.0).tint(palette::GOLD).layer(depth::SIGN));
    let name = Text::new(keys, center, size * CAP_LETTER_SHARE).centered();
    canvas.text(name.color(palette::INK).layer(depth::SIGN_TEXT));
}
