//! The picture of the controls on the screen.

use super::fingers::{Fingers, direction_of};
use super::layout::{Button, STICK_RADIUS, Stick, TouchLayout};
use crate::gfx::{Canvas, Color, Sprite, Text, Theme};
use crate::language::tr;
use crate::{Rect, Vec2, vec2};

/// A control may lie over the field, which must show through it.
const PLATE_OPACITY: f32 = 0.6;

/// These are in points.
const RIM: f32 = 2.0;
const TEXT_SIZE: f32 = 14.0;
const KNOB_RADIUS: f32 = 21.0;

/// `label` says what sort of game it is. The button to rewind takes its place.
pub(in crate::shell) fn draw(
    layout: &TouchLayout,
    fingers: &Fingers,
    may_rewind: bool,
    label: Option<&str>,
    canvas: &mut Canvas,
) {
    canvas.view(layout.camera, canvas.bounds(), |canvas| {
        draw_pause(layout.pause, canvas);
        let area = layout.beside_pause;
        let words = |words| {
            Text::new(words, area.center(), TEXT_SIZE).display().centered().fit(area.size().x - 6.0)
        };
        if may_rewind {
            let color =
                draw_plate(Sprite::rect(area).rounded(10.0), fingers.is_rewinding(), canvas);
            canvas.text(words(tr("Rewind")).color(color));
        } else if let Some(label) = label {
            canvas.text(words(label).color(canvas.theme().highlight));
        }
        if let Some(stick) = layout.stick {
            draw_stick(stick, fingers, canvas);
        }
        for button in &layout.buttons {
            draw_button(*button, fingers.strength(button.action) > 0.0, canvas);
        }
    });
}

/// Returns the colour for what is on it.
fn draw_plate(plate: Sprite, is_pressed: bool, canvas: &mut Canvas) -> Color {
    let Theme { panel, accent, text, .. } = *canvas.theme();
    let fill = if is_pressed { panel.mix(accent, 0.6) } else { panel };
    canvas.draw(plate.tint(fill.faded(PLATE_OPACITY)));
    canvas.draw(plate.outline(RIM).tint(accent.faded(if is_pressed { 1.0 } else { 0.6 })));
    if is_pressed { canvas.theme().strong_text() } else { text }
}

fn draw_pause(area: Rect, canvas: &mut Canvas) {
    let color = draw_plate(Sprite::rect(area).rounded(10.0), false, canvas);
    for x in [-4.5, 4.5] {
        let bar = Rect::centered(area.center() + vec2(x, 0.0), vec2(5.0, 16.0));
        canvas.draw(Sprite::rect(bar).tint(color));
    }
}

fn draw_button(button: Button, is_pressed: bool, canvas: &mut Canvas) {
    let color = draw_plate(Sprite::circle(button.center, button.radius), is_pressed, canvas);
    let name = Text::new(tr(button.action.name()), button.center, TEXT_SIZE).display().centered();
    canvas.text(name.fit(2.0 * button.radius - 8.0).color(color));
}

fn draw_stick(stick: Stick, fingers: &Fingers, canvas: &mut Canvas) {
    const ARROW: [Vec2; 3] = [vec2(43.0, 0.0), vec2(33.0, 8.0), vec2(33.0, -8.0)];
    let Theme { accent, dim, .. } = *canvas.theme();
    let (middle, knob) = fingers.stick().unwrap_or((stick.home, stick.home));
    draw_plate(Sprite::circle(middle, STICK_RADIUS), false, canvas);
    for &action in fingers.actions() {
        if let Some(direction) = direction_of(action) {
            let corners = ARROW.map(|corner| direction.rotate(corner));
            let color = if fingers.strength(action) > 0.0 { accent } else { dim };
            canvas.draw(Sprite::polygon(&corners).relative_to(middle).tint(color));
        }
    }
    draw_plate(Sprite::circle(knob, KNOB_RADIUS), fingers.stick().is_some(), canvas);
}
