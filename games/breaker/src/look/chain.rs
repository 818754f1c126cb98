//! The points of a chain, as one number that follows its latest block.

use tama_engine::game::*;
use tama_engine::play::Grouped;

use super::layers;
use crate::score::Combo;

/// It stays for so long after each block, and then fades for so long.
const STAY_SECONDS: f32 = 0.9;
const FADE_SECONDS: f32 = 0.3;

/// It swells by this share with each block, and settles in so many seconds.
const SWELL: f32 = 0.3;
const SWELL_SECONDS: f32 = 0.15;

/// The height of its letters without a multiplier, and what each step of that adds.
const FIRST_SIZE: f32 = 12.0;
const SIZE_PER_STEP: f32 = 1.5;

/// It is so many pixels above the block, and rises so many more a second.
const HEIGHT: f32 = 18.0;
const RISE_SPEED: f32 = 10.0;

/// It keeps so many pixels from the top, where a boss has its bar.
const TOP_MARGIN: f32 = 26.0;

pub(super) fn draw(combo: &Combo, frame: &Frame, canvas: &mut Canvas) {
    let Some(shown) = combo.latest else { return };
    let age = frame.since(shown.at_tick).max(0.0);
    let opacity = ((STAY_SECONDS + FADE_SECONDS - age) / FADE_SECONDS).min(1.0);
    if opacity <= 0.0 || shown.points == 0 {
        return;
    }
    let size = FIRST_SIZE + SIZE_PER_STEP * (shown.multiplier - 1) as f32;
    let swell = 1.0 + SWELL * (1.0 - age / SWELL_SECONDS).max(0.0);
    let text = |at| Text::new(Grouped(shown.points), at, size).display().centered();
    let plate_size = (canvas.measure(text(Vec2::ZERO)) + vec2(12.0, 2.0)) * swell;
    let above = shown.at - Vec2::Y * (HEIGHT + RISE_SPEED * age);
    let mut room = frame.field();
    room.min.y += TOP_MARGIN;
    let plate = Rect::centered(above, plate_size).moved_into(room);

    let color = if shown.multiplier > 1 { palette::GOLD } else { palette::TEXT };
    let dark = palette::INK.faded(0.75 * opacity);
    canvas.draw(Sprite::rect(plate).rounded(size / 2.0).tint(dark).layer(layers::CHAIN));
    let number = text(plate.center()).squash(Vec2::splat(swell));
    canvas.text(number.color(color.faded(opacity)).layer(layers::CHAIN));
}
