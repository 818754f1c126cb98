//! What practice draws over a level: its button, and the look of time going backwards.

use crate::gfx::{Canvas, Sprite, Text, Theme};
use crate::input::{Binding, DeviceKind, Key, PadInput};
use crate::language::tr;
use crate::menu::PAGE;
use crate::play::KeyCap;
use crate::sim::Simulation;
use crate::{Rect, Vec2, vec2};

/// Any of them winds back, unless a player has it for an action.
pub(super) const BUTTONS: [Binding; 3] =
    [Binding::Key(Key::R), Binding::Key(Key::BACKSPACE), Binding::Pad(PadInput::North)];

/// On the page: at the foot of the left panel, and over the field once the level is lost.
pub(super) const PROMPT: Rect = Rect { min: vec2(24.0, 652.0), max: vec2(168.0, 696.0) };
const LARGE_PROMPT: Rect = Rect { min: vec2(440.0, 316.0), max: vec2(840.0, 404.0) };
const SIGN_Y: f32 = 120.0;

const STREAKS: u32 = 5;
const STREAK_RISE_PER_SECOND: f32 = 0.35;

/// The canvas must show the page. `strength` goes from 0 to 1 as winding back begins.
pub(super) fn draw(
    canvas: &mut Canvas,
    strength: f32,
    simulation: &Simulation,
    button: Option<Binding>,
) {
    if strength > 0.0 {
        canvas.faded(strength, |canvas| draw_tape_look(canvas, simulation.clock().seconds()));
    }
    let Some(button) = button else { return };
    if simulation.tally().outcome().is_some() {
        draw_prompt(canvas, LARGE_PROMPT, button, tr("Hold to rewind"));
        let below = LARGE_PROMPT.center().with_y(LARGE_PROMPT.max.y + 24.0);
        canvas.text(Text::new(tr("Or pause to start again"), below, 20.0).centered());
    } else if button.device() != DeviceKind::Touch {
        draw_prompt(canvas, PROMPT, button, tr("Rewind"));
    }
}

fn draw_prompt(canvas: &mut Canvas, area: Rect, button: Binding, words: &str) {
    let Theme { background, accent, .. } = *canvas.theme();
    let plate = Sprite::rect(area).rounded(8.0);
    canvas.draw(plate.tint(background.faded(0.9)));
    canvas.draw(plate.outline(1.0).tint(accent.faded(0.6)));

    let height = area.size().y * 0.6;
    let gap = height * 0.35;
    let cap = KeyCap::new(button);
    let cap_width = cap.width(height, canvas);
    let room = area.size().x - cap_width - 3.0 * gap;
    let words = |at: Vec2| Text::new(words, at, height * 0.62).fit(room);
    let width = cap_width + gap + canvas.measure(words(Vec2::ZERO)).x;
    let left = area.center() - vec2(width / 2.0, 0.0);
    cap.draw(left, height, canvas);
    canvas.text(words(left + vec2(cap_width + gap, 0.0)));
}

/// A tint, streaks that follow the level's clock, and a sign with that clock.
fn draw_tape_look(canvas: &mut Canvas, seconds: f32) {
    let Theme { background, accent, text, .. } = *canvas.theme();
    let window = canvas.visible();
    canvas.draw(Sprite::rect(window).tint(accent.faded(0.08)));
    for streak in 0..STREAKS {
        let share = (streak as f32 / STREAKS as f32 + seconds * STREAK_RISE_PER_SECOND).fract();
        let corner = window.min + vec2(0.0, window.size().y * share);
        let size = window.size().with_y(if streak % 2 == 0 { 2.0 } else { 9.0 });
        canvas.draw(Sprite::rect(Rect::new(corner, size)).tint(text.faded(0.07)));
    }

    let middle = PAGE.center().with_y(SIGN_Y);
    let plate = Sprite::rect(Rect::centered(middle, vec2(200.0, 56.0))).rounded(10.0);
    canvas.draw(plate.tint(background.faded(0.85)));
    const ARROW: [Vec2; 3] = [vec2(-11.0, 0.0), vec2(11.0, -13.0), vec2(11.0, 13.0)];
    for x in [-70.0, -48.0] {
        canvas.draw(Sprite::polygon(&ARROW).relative_to(middle + vec2(x, 0.0)).tint(accent));
    }
    canvas.text(Text::new(clock(seconds), middle - vec2(20.0, 0.0), 26.0).display().fit(110.0));
}

/// As minutes, seconds and tenths: `1:05.3`.
pub(super) fn clock(seconds: f32) -> impl std::fmt::Display {
    let tenths = (seconds * 10.0) as u32;
    std::fmt::from_fn(move |out| {
        write!(out, "{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
    })
}
