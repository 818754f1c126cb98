//! The screens of a level that scrolls: where it starts, and which way it goes.

use tama_engine::gfx::{Canvas, Color, Sprite, Text, palette};
use tama_engine::level::{Level, Scroll};
use tama_engine::{Rect, vec2};

const COLOR: Color = palette::MINT;

/// In points.
const LABEL_HEIGHT: f32 = 12.0;
const LABEL_MARGIN: f32 = 6.0;

/// Screens that are shorter than this many points have no room for their marks.
const SHORTEST_MARKED: f32 = 70.0;

/// `point` is the length of one of the window's points in pixels of the level.
pub(super) fn draw_screens(level: &Level, point: f32, canvas: &mut Canvas) {
    let Some(scroll) = Scroll::of(level) else { return };
    let first = scroll.field_at(0.0);
    canvas.draw(Sprite::rect(first).outline(1.5 * point).tint(COLOR.faded(0.8)));
    if scroll.screen_length() / point < SHORTEST_MARKED {
        return;
    }
    let way = if scroll.is_upwards() { "Starts here, and scrolls up" } else { "Starts here, and scrolls right" };
    draw_label(way, first, point, canvas);

    let whole_screens = (scroll.length() / scroll.screen_length()) as u32;
    for count in 1..=whole_screens {
        let screen = scroll.field_at(count as f32 * scroll.screen_length());
        if screen.touches(canvas.visible()) {
            canvas.draw(Sprite::rect(screen).outline(point).tint(COLOR.faded(0.3)));
            draw_label(&format!("Screen {}", count + 1), screen, point, canvas);
        }
    }
}

fn draw_label(words: &str, screen: Rect, point: f32, canvas: &mut Canvas) {
    let at = screen.min + vec2(LABEL_MARGIN, LABEL_MARGIN + LABEL_HEIGHT / 2.0) * point;
    canvas.text(Text::new(words, at, LABEL_HEIGHT * point).color(COLOR));
}
