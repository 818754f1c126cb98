//! The screens of a level that scrolls: where it starts, and which way it goes.

use tama_engine::gfx::{Canvas, Color, Sprite, Text, palette};
use tama_engine::language::tr;
use tama_engine::level::{Level, Scroll};
use tama_engine::{Rect, vec2};

const COLOR: Color = palette::MINT;

/// In points.
const LABEL_HEIGHT: f32 = 12.0;
const LABEL_MARGIN: f32 = 6.0;

/// Screens that are shorter than this many points have no room for their marks.
const SHORTEST_MARKED: f32 = 70.0;

/// With more screens than this in sight, they share one backdrop.
const MAX_BACKDROPS: usize = 12;

/// The screens that an area touches, from the first on. The last may reach past the level's end.
fn screens_of(scroll: Scroll, area: Rect) -> impl Iterator<Item = (u32, Rect)> {
    let length = scroll.screen_length();
    let first = scroll.field_at(0.0);
    let number_at = |distance: f32| (distance.clamp(0.0, scroll.length()) / length).ceil() as u32;
    let numbers = number_at(scroll.distance_to(area))..=number_at(scroll.distance_past(area));
    numbers.map(move |number| {
        let offset = scroll.heading() * length * number as f32;
        (number, Rect { min: first.min + offset, max: first.max + offset })
    })
}

/// The parts of a level that each get a backdrop, as far as they are seen.
pub(super) fn screens_in(level: &Level, seen: Rect) -> Vec<Rect> {
    let Some(scroll) = Scroll::of(level) else { return vec![level.field()] };
    let screens = screens_of(scroll, seen).map(|(_, screen)| screen);
    let screens: Vec<Rect> = screens.take(MAX_BACKDROPS + 1).collect();
    if screens.len() > MAX_BACKDROPS { vec![level.field()] } else { screens }
}

/// `point` is the length of one of the window's points in pixels of the level.
pub(super) fn draw_screens(level: &Level, point: f32, canvas: &mut Canvas) {
    let Some(scroll) = Scroll::of(level) else { return };
    let first = scroll.field_at(0.0);
    canvas.draw(Sprite::rect(first).outline(1.5 * point).tint(COLOR.faded(0.8)));
    if scroll.screen_length() / point < SHORTEST_MARKED {
        return;
    }
    let way = if scroll.is_upwards() {
        tr("Starts here, and scrolls up")
    } else {
        tr("Starts here, and scrolls right")
    };
    draw_label(way, first, point, canvas);

    for (number, screen) in screens_of(scroll, canvas.visible()).filter(|(number, _)| *number > 0) {
        let screen = screen.intersection(level.field());
        canvas.draw(Sprite::rect(screen).outline(point).tint(COLOR.faded(0.3)));
        draw_label(&tr!("Screen {number}", number = number + 1), screen, point, canvas);
    }
}

fn draw_label(words: &str, screen: Rect, point: f32, canvas: &mut Canvas) {
    let at = screen.min + vec2(LABEL_MARGIN, LABEL_MARGIN + LABEL_HEIGHT / 2.0) * point;
    canvas.text(Text::new(words, at, LABEL_HEIGHT * point).color(COLOR));
}
