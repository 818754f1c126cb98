//! What the shell draws over a level: the pause button, hints, and the level's name.

use super::roster::LONGEST_NAME;
use crate::game::Layout;
use crate::gfx::{Camera, Canvas, Sprite, Text, Theme, one_line};
use crate::language::tr;
use crate::language::tr_args;
use crate::menu::PAGE;
use crate::play::LevelNumber;
use crate::{Rect, Vec2, vec2};

/// On the page, above the left panel.
const LABELLED_BUTTON: Rect = Rect { min: vec2(24.0, 22.0), max: vec2(168.0, 52.0) };

/// In units of the page. This button is in the window's own corner, whatever the window's shape.
const SMALL_BUTTON_SIZE: f32 = 28.0;
const SMALL_BUTTON_MARGIN: f32 = 6.0;

/// A hidden pointer shows within this distance of the button, in units of the page.
const POINTER_SHOWS_WITHIN: f32 = 56.0;

const BANNER_SECONDS: f32 = 1.8;
const BANNER_FADES_PER_SECOND: f32 = 2.5;

/// On the page. The plate lies between 330 and 420 of a field that is 480 high: under what a game
/// shows in the middle, and above its players.
const BANNER_Y: f32 = 552.0;
const BANNER_HEIGHT: f32 = 68.0;
const BANNER_NAME_WIDTH: f32 = 700.0;

/// The room to each side of the name, and the length of the plate's pointed ends.
const BANNER_PADDING: f32 = 36.0;
const BANNER_POINT: f32 = 24.0;

/// The level's number is on a tab that straddles the plate's upper edge.
const TAB_Y: f32 = BANNER_Y - BANNER_HEIGHT / 2.0 - 4.0;
const TAB_HEIGHT: f32 = 26.0;

/// Enough for text to be read over white.
const PLATE_OPACITY: f32 = 0.93;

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
            canvas.text(
                Text::new(tr("Esc · Pause"), center, 15.0)
                    .display()
                    .centered()
                    .fit(132.0)
                    .color(color),
            );
        }
    }
}

/// Says what sort of game it is, above the right panel.
pub(super) fn draw_mode_label(canvas: &mut Canvas, words: &str) {
    let at = LABELLED_BUTTON.center().with_x(PAGE.max.x - 168.0);
    let highlight = canvas.theme().highlight;
    canvas.text(Text::new(words, at, 17.0).display().fit(120.0).color(highlight));
}

/// It is under the field, or on a screen that has no room there, along the field's lower edge.
pub(super) fn draw_warp_hint(canvas: &mut Canvas, has_room_below: bool) {
    let Theme { background, good, .. } = *canvas.theme();
    let (y, size) = if has_room_below { (709.0, 13.0) } else { (684.0, 20.0) };
    let at = vec2(PAGE.center().x, y);
    let hint = Text::new(tr("Stuck? Pause to warp"), at, size).display().centered();
    let size = canvas.measure(hint) + vec2(24.0, 2.0);
    let plate = Sprite::rect(Rect::centered(at, size)).rounded(6.0);
    canvas.draw(plate.tint(background.faded(PLATE_OPACITY)));
    canvas.text(hint.color(good));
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
    let opacity = (BANNER_SECONDS - seconds) * BANNER_FADES_PER_SECOND;
    if layout == Layout::Window {
        match number {
            Some(number) => draw_name_plate(canvas, &format!("{number} · {name}"), opacity),
            None => draw_name_plate(canvas, name, opacity),
        }
        return;
    }
    canvas.faded(opacity.min(1.0), |canvas| {
        draw_large_name(canvas, name);
        if let Some(number) = number {
            draw_number_tab(canvas, number);
        }
    });
}

fn draw_large_name(canvas: &mut Canvas, name: &str) {
    let Theme { background, text, accent, .. } = *canvas.theme();
    let at = vec2(PAGE.center().x, BANNER_Y);
    let name = || {
        Text::new(one_line(name, LONGEST_NAME), at, 36.0)
            .display()
            .centered()
            .fit(BANNER_NAME_WIDTH)
    };
    let size = vec2(canvas.measure(name()).x + 2.0 * BANNER_PADDING, BANNER_HEIGHT);
    let area = Rect::centered(at, size);
    let plate = pointed(area, BANNER_POINT);
    canvas.draw(Sprite::polygon(&plate).tint(background.faded(PLATE_OPACITY)));
    let rim = pointed(area.grown(-4.0), BANNER_POINT - 2.8);
    canvas.draw(Sprite::polygon(&rim).outline(1.5).tint(accent));
    canvas.text(name().color(text));
}

fn draw_number_tab(canvas: &mut Canvas, number: LevelNumber) {
    let Theme { background, accent, .. } = *canvas.theme();
    let at = vec2(PAGE.center().x, TAB_Y);
    let words = tr_args!("Level {number}", number);
    let words = Text::new(words, at, 17.0).display().centered();
    let area = Rect::centered(at, vec2(canvas.measure(words).x + 16.0, TAB_HEIGHT));
    let point = BANNER_POINT * TAB_HEIGHT / BANNER_HEIGHT;
    canvas.draw(Sprite::polygon(&pointed(area.grown(2.0), point + 1.4)).tint(background));
    canvas.draw(Sprite::polygon(&pointed(area, point)).tint(accent));
    canvas.text(words.color(background));
}

/// The corners of an area with a point of this length added at each end.
fn pointed(area: Rect, point: f32) -> [Vec2; 6] {
    let Rect { min, max } = area;
    let middle = area.center().y;
    [
        min,
        vec2(max.x, min.y),
        vec2(max.x + point, middle),
        max,
        vec2(min.x, max.y),
        vec2(min.x - point, middle),
    ]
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
