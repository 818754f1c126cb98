//! What the shell draws over a level: the pause button, hints, and the level's name.

use super::roster::LONGEST_NAME;
use crate::game::Layout;
use crate::gfx::{Camera, Canvas, Sprite, Text, Theme, one_line};
use crate::menu::PAGE;
use crate::play::LevelNumber;
use crate::{Rect, Vec2, vec2};

/// On the page, above the left panel.
const LABELLED_BUTTON: Rect = Rect { min: vec2(24.0, 22.0), max: vec2(124.0, 50.0) };

/// In units of the page. This button is in the window's own corner, whatever the window's shape.
const SMALL_BUTTON_SIZE: f32 = 28.0;
const SMALL_BUTTON_MARGIN: f32 = 6.0;

/// A hidden pointer shows within this distance of the button, in units of the page.
const POINTER_SHOWS_WITHIN: f32 = 56.0;

const BANNER_SECONDS: f32 = 1.8;
const BANNER_FADES_PER_SECOND: f32 = 2.5;
const BANNER_RISE_PER_SECOND: f32 = 8.0;

/// The button that pauses, in one window.
#[derive(Clone, Copy)]
pub(super) struct PauseButton {
    /// Its camera is `page`.
    area: Rect,
    page: Camera,
    is_small: bool,
}

impl PauseButton {
    pub(super) fn new(layout: Layout, viewport: Rect) -> Self {
        let page = Camera::fit(PAGE, viewport);
        let is_small = layout == Layout::Window;
        let area = if is_small {
            let window = page.area_to_world(viewport).grown(-SMALL_BUTTON_MARGIN);
            let corner = vec2(window.max.x - SMALL_BUTTON_SIZE, window.min.y);
            Rect::new(corner, Vec2::splat(SMALL_BUTTON_SIZE))
        } else {
            LABELLED_BUTTON
        };
        Self { area, page, is_small }
    }

    pub(super) fn is_under(self, pixel: Option<Vec2>) -> bool {
        pixel.is_some_and(|pixel| self.area.contains(self.page.to_world(pixel)))
    }

    pub(super) fn is_near(self, pixel: Option<Vec2>) -> bool {
        Self { area: self.area.grown(POINTER_SHOWS_WITHIN), ..self }.is_under(pixel)
    }

    /// The canvas must show the page.
    pub(super) fn draw(self, canvas: &mut Canvas, mouse: Option<Vec2>) {
        let Theme { accent, dim, panel, .. } = *canvas.theme();
        let is_hovered = self.is_under(mouse);
        let color = if is_hovered { accent } else { dim };
        let plate = Sprite::rect(self.area).rounded(6.0);
        let center = self.area.center();
        if self.is_small {
            let opacity = if is_hovered { 1.0 } else { 0.55 };
            canvas.draw(plate.tint(panel.faded(opacity)));
            for x in [-4.0, 4.0] {
                let bar = Rect::centered(center + vec2(x, 0.0), vec2(4.0, 14.0));
                canvas.draw(Sprite::rect(bar).tint(color.faded(opacity)));
            }
        } else {
            canvas.draw(plate.outline(1.0).tint(color.faded(0.5)));
            canvas.text(Text::new("Esc · Pause", center, 12.0).display().centered().color(color));
        }
    }
}

pub(super) fn draw_practice_label(canvas: &mut Canvas) {
    let at = LABELLED_BUTTON.center().with_x(PAGE.max.x - 168.0);
    let highlight = canvas.theme().highlight;
    canvas.text(Text::new("Practice", at, 14.0).display().color(highlight));
}

pub(super) fn draw_warp_hint(canvas: &mut Canvas) {
    let hint = Text::new("Stuck? Pause to warp", vec2(PAGE.center().x, 708.0), 13.0);
    let good = canvas.theme().good;
    canvas.text(hint.display().centered().color(good));
}

/// Draws the name of a level that has been played for so many seconds, until it has faded.
pub(super) fn draw_banner(
    canvas: &mut Canvas,
    layout: Layout,
    number: Option<LevelNumber>,
    name: &str,
    seconds: f32,
) {
    if seconds >= BANNER_SECONDS {
        return;
    }
    let Theme { background, text, accent, .. } = *canvas.theme();
    let opacity = (BANNER_SECONDS - seconds) * BANNER_FADES_PER_SECOND;
    if layout == Layout::Window {
        match number {
            Some(number) => draw_name_plate(canvas, &format!("{number} · {name}"), opacity),
            None => draw_name_plate(canvas, name, opacity),
        }
        return;
    }
    let at = PAGE.center() + vec2(0.0, 110.0 - BANNER_RISE_PER_SECOND * seconds);
    let name =
        |at| Text::new(one_line(name, LONGEST_NAME), at, 44.0).display().centered().fit(820.0);
    canvas.text(name(at + vec2(0.0, 3.0)).color(background.faded(opacity)));
    canvas.text(name(at).color(text.faded(opacity)));
    if let Some(number) = number {
        let words = format_args!("Level {number}");
        let above = Text::new(words, at - vec2(0.0, 44.0), 22.0).display().centered();
        canvas.text(above.color(accent.faded(opacity)));
    }
}

/// A game that fills the window may have anything under the name, so that is small and has a plate.
fn draw_name_plate(canvas: &mut Canvas, name: &str, opacity: f32) {
    let Theme { panel, line, text, .. } = *canvas.theme();
    let at = vec2(PAGE.center().x, 96.0);
    let name = || Text::new(one_line(name, LONGEST_NAME), at, 26.0).display().centered().fit(820.0);
    let size = canvas.measure(name()) + vec2(56.0, 16.0);
    let plate = Sprite::rect(Rect::centered(at, size)).rounded(8.0);
    canvas.draw(plate.tint(panel.faded(opacity)));
    canvas.draw(plate.outline(1.0).tint(line.faded(opacity)));
    canvas.text(name().color(text.faded(opacity)));
}
