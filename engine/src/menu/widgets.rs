//! The items that a screen is made of.

use std::fmt::Display;
use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::commands::Command;
use super::{Item, Menu, PAGE};
use crate::Rect;
use crate::audio::Audio;
use crate::gfx::{Align, Canvas, Color, Sprite, Text, Theme};
use crate::language::tr;

const ROW_HEIGHT: f32 = 46.0;
const ROW_GAP: f32 = 6.0;

/// A title that is wider than this is made smaller.
const MAX_TITLE_WIDTH: f32 = 1120.0;

/// An item is brighter for this long after it gets the focus.
const FOCUS_FLASH_SECONDS: f32 = 0.15;

/// A slider moves by this many percent at a time.
const SLIDER_STEP: i32 = 5;

/// The room at the right of a slider's track, for its number.
const SLIDER_NUMBER_WIDTH: f32 = 72.0;

/// A click this near to a slider's track takes hold of it.
const SLIDER_REACH: f32 = 16.0;

/// On a small screen, the text of a high item is up to so many times its usual size.
const MAX_ENLARGEMENT: f32 = 1.3;

/// Rows of one size, from the top down.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    next: Rect,
}

impl Column {
    /// Rows that start with this one.
    pub fn new(first: Rect) -> Self {
        Self { next: first }
    }

    /// Rows of the usual height and this width, in the middle of the page from `top` down.
    pub fn centered(top: f32, width: f32) -> Self {
        Self::new(Rect::new(vec2(PAGE.center().x - width / 2.0, top), vec2(width, ROW_HEIGHT)))
    }

    /// The next row.
    pub fn row(&mut self) -> Rect {
        let row = self.next;
        self.next = Rect::new(vec2(row.min.x, row.max.y + ROW_GAP), row.size());
        row
    }
}

/// The state of an item in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// Whether it has the focus.
    pub is_focused: bool,
    /// Whether it was clicked or accepted.
    pub is_chosen: bool,
}

/// One frame of a screen. Its items are drawn in the [theme](Canvas::theme) of its canvas.
pub struct Ui<'a> {
    /// Its camera shows the [`PAGE`].
    pub canvas: &'a mut Canvas,
    /// For sounds of the screen's own.
    pub audio: &'a mut Audio,
    pub(super) menu: &'a mut Menu,
    pub(super) is_new: bool,
    pub(super) command: Option<Command>,
    pub(super) pointer: Option<Vec2>,
    pub(super) typing_at: &'a mut Option<Rect>,
}

impl Ui<'_> {
    /// The seconds since the screen opened.
    pub fn age(&self) -> f32 {
        self.menu.age
    }

    /// Whether this is the screen's first frame.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// Whether the screen is as small as a phone's, where rows of the usual height are hard to hit.
    pub fn is_small(&self) -> bool {
        self.menu.is_small
    }

    /// The factor for the text of an item.
    fn enlargement(&self, area: Rect) -> f32 {
        if self.is_small() { (area.size().y / 38.0).clamp(1.0, MAX_ENLARGEMENT) } else { 1.0 }
    }

    /// Gives the focus to the item with this number.
    pub fn set_focus(&mut self, item: usize) {
        self.menu.focus = item;
    }

    /// Fades all that is behind the screen into the theme's background, by a share from 0 to 1.
    pub fn shade(&mut self, share: f32) {
        let everything = self.canvas.visible().grown(2.0);
        let color = self.canvas.theme().background.faded(share);
        self.canvas.draw(Sprite::rect(everything).tint(color));
    }

    /// A large line of capitals, which glows if the theme is dark.
    pub fn title(&mut self, title: impl Display, center: Vec2, size: f32, color: Color) {
        let text = |at: Vec2| Text::new(&title, at, size).display().centered().fit(MAX_TITLE_WIDTH);
        let theme = self.canvas.theme();
        let shadow_color = color.mix(theme.background, 0.35);
        let letter_color = color.mix(theme.strong_text(), 0.85);
        if theme.is_dark() {
            let width = self.canvas.measure(text(center)).x;
            let glow = Sprite::glow(center, 1.0).size(vec2(width + size * 3.0, size * 2.6));
            self.canvas.draw(glow.tint(color.faded(0.3)));
        }
        self.canvas.text(text(center + vec2(0.0, size / 16.0)).color(shadow_color));
        self.canvas.text(text(center).color(letter_color));
    }

    /// An item with only a background, for the screen to draw on.
    pub fn item(&mut self, area: Rect) -> Response {
        let response = self.place(area, false);
        if response.is_chosen {
            self.audio.play(&self.menu.sounds.accept);
        }
        response
    }

    fn place(&mut self, area: Rect, adjusts: bool) -> Response {
        let index = self.menu.items.len();
        self.menu.items.push(Item { area, adjusts });
        let is_clicked = matches!(self.command, Some(Command::Click(at)) if area.contains(at));
        if is_clicked {
            self.menu.focus = index;
        }
        let is_focused = self.menu.focus == index;
        self.draw_plate(area, is_focused);
        let is_accepted = is_focused && self.command == Some(Command::Accept);
        Response { is_focused, is_chosen: is_clicked || is_accepted }
    }

    /// Draws the background of an item.
    fn draw_plate(&mut self, area: Rect, is_focused: bool) {
        let Theme { panel, line, accent, .. } = *self.canvas.theme();
        let plate = Sprite::rect(area).rounded(8.0);
        if is_focused {
            let flash = (1.0 - self.menu.focus_age / FOCUS_FLASH_SECONDS).max(0.0);
            self.canvas.draw(plate.tint(panel.mix(accent, 0.2 + 0.2 * flash)));
            self.canvas.draw(plate.outline(2.0).tint(accent));
        } else {
            self.canvas.draw(plate.tint(panel.faded(0.85)));
            self.canvas.draw(plate.outline(1.0).tint(line));
        }
    }

    fn text_color(&self, response: Response) -> Color {
        let theme = self.canvas.theme();
        if response.is_focused { theme.strong_text() } else { theme.text.mix(theme.dim, 0.45) }
    }

    /// Whether the button was chosen.
    pub fn button(&mut self, area: Rect, label: impl Display) -> bool {
        let response = self.item(area);
        if self.is_new {
            log::debug!("button: {label} at {:.0}", area.center());
        }
        let usual_size = (area.size().y * 0.44).min(22.0);
        let size = (usual_size * self.enlargement(area)).round();
        let text = Text::new(label, area.center(), size).display().centered();
        self.canvas.text(text.fit(area.size().x - 16.0).color(self.text_color(response)));
        response.is_chosen
    }

    /// A label, and at the right a value between arrows. Returns -1 or 1 for a step, or else 0.
    pub fn stepper(&mut self, area: Rect, label: impl Display, value: impl Display) -> i32 {
        let response = self.place(area, true);
        let control = self.draw_label(area, label, response);
        self.draw_stepper(control, value, response);

        let left_arrow = if self.menu.commands.uses_touch {
            control.min.x - 50.0..control.min.x + control.size().x / 3.0
        } else {
            control.min.x - 20.0..control.min.x + 40.0
        };
        let step = match self.command {
            Some(Command::Move(direction)) if response.is_focused => direction.x as i32,
            Some(Command::Click(at)) if response.is_chosen && left_arrow.contains(&at.x) => -1,
            _ if response.is_chosen => 1,
            _ => 0,
        };
        if step != 0 {
            self.audio.play(self.menu.sounds.step.cue().pitch(2.0 * step as f32));
        }
        step
    }

    fn draw_stepper(&mut self, control: Rect, value: impl Display, response: Response) {
        let size = 18.0 * self.enlargement(control);
        let theme = self.canvas.theme();
        let arrow_color = if response.is_focused { theme.accent } else { theme.dim };
        let middle = control.center();
        let arrow = |sign: char, x: f32| {
            Text::new(sign, vec2(x, middle.y), size).display().color(arrow_color)
        };
        self.canvas.text(arrow('<', control.min.x));
        self.canvas.text(arrow('>', control.max.x).align(Align::Right));

        let value = Text::new(value, middle, size).display().centered();
        self.canvas.text(value.fit(control.size().x - 40.0).color(self.text_color(response)));
    }

    /// A stepper for yes or no. Returns whether it changed.
    pub fn toggle(&mut self, area: Rect, label: impl Display, value: &mut bool) -> bool {
        let is_changed = self.stepper(area, label, if *value { tr("On") } else { tr("Off") }) != 0;
        if is_changed {
            *value = !*value;
        }
        is_changed
    }

    /// A percentage on a track, in steps of 5. Returns whether it changed.
    pub fn slider(
        &mut self,
        area: Rect,
        label: impl Display,
        percent: &mut u32,
        range: RangeInclusive<u32>,
    ) -> bool {
        let index = self.menu.items.len();
        let response = self.place(area, true);
        let control = self.draw_label(area, label, response);
        let track = Rect::centered(
            control.center() - vec2(SLIDER_NUMBER_WIDTH / 2.0, 0.0),
            vec2(control.size().x - SLIDER_NUMBER_WIDTH, 6.0),
        );
        let least = *range.start() as f32;
        let span = range.end().saturating_sub(*range.start()).max(1) as f32;
        let before = *percent;

        let mut held_at = if self.menu.dragged == Some(index) { self.pointer } else { None };
        match self.command {
            Some(Command::Move(direction)) if response.is_focused => {
                *percent = percent.saturating_add_signed(SLIDER_STEP * direction.x as i32);
            }
            Some(Command::Click(at)) if track.grown(SLIDER_REACH).contains(at) => {
                self.menu.dragged = Some(index);
                held_at = Some(at);
            }
            Some(Command::Grab(at)) if area.contains(at) && at.x >= track.min.x - SLIDER_REACH => {
                self.grab(index);
                held_at = Some(at);
            }
            _ => {}
        }
        if let Some(at) = held_at {
            let exact = least + span * (at.x - track.min.x) / track.size().x;
            let step = SLIDER_STEP as f32;
            *percent = ((exact / step).round() * step) as u32;
        }
        // `clamp` would panic on an empty range.
        *percent = (*percent).min(*range.end()).max(*range.start());

        let knob_x = track.min.x + track.size().x * (*percent as f32 - least) / span;
        let color = self.text_color(response);
        self.draw_track(track, knob_x, color);
        let right_end = control.center().with_x(control.max.x);
        let number = format_args!("{percent}%");
        let size = 16.0 * self.enlargement(area);
        self.canvas
            .text(Text::new(number, right_end, size).display().align(Align::Right).color(color));

        let is_changed = *percent != before;
        if is_changed {
            self.audio.play(&self.menu.sounds.step);
        }
        is_changed
    }

    /// A bare track for a value from 0 to 1, such as the time in a film. The mouse drags it, and
    /// left and right move it by `step`. It is chosen only by Enter and the like.
    pub fn scrubber(&mut self, area: Rect, share: &mut f32, step: f32) -> Response {
        let index = self.menu.items.len();
        let mut response = self.place(area, true);
        let track = Self::scrubber_track(area);
        let mut held_at = if self.menu.dragged == Some(index) { self.pointer } else { None };
        match self.command {
            Some(Command::Move(direction)) if response.is_focused => *share += step * direction.x,
            Some(Command::Click(at)) if response.is_chosen => {
                self.menu.dragged = Some(index);
                held_at = Some(at);
                response.is_chosen = false;
            }
            Some(Command::Grab(at)) if area.contains(at) => {
                self.grab(index);
                held_at = Some(at);
            }
            _ => {}
        }
        if let Some(at) = held_at {
            *share = (at.x - track.min.x) / track.size().x;
        }
        *share = share.clamp(0.0, 1.0);
        self.draw_track(track, track.min.x + track.size().x * *share, self.text_color(response));
        response
    }

    fn grab(&mut self, index: usize) {
        self.menu.focus = index;
        self.menu.dragged = Some(index);
        self.menu.grabbed = Some(index);
    }

    /// Where a [scrubber](Self::scrubber) in an area has its track, for marks along it.
    pub fn scrubber_track(area: Rect) -> Rect {
        Rect::centered(area.center(), vec2(area.size().x - 2.0 * SLIDER_REACH, 6.0))
    }

    /// Whether the mouse holds a slider or a scrubber.
    pub fn is_dragging(&self) -> bool {
        self.menu.dragged.is_some()
    }

    fn draw_track(&mut self, track: Rect, knob_x: f32, knob_color: Color) {
        let theme = self.canvas.theme();
        // A light background is too close to a light panel to be seen on it.
        let empty_color = if theme.is_dark() { theme.background } else { theme.line };
        let filled_color = theme.accent;
        let filled = Rect { min: track.min, max: track.max.with_x(knob_x) };
        self.canvas.draw(Sprite::rect(track).tint(empty_color));
        self.canvas.draw(Sprite::rect(filled).tint(filled_color));
        self.canvas.draw(Sprite::circle(track.center().with_x(knob_x), 8.0).tint(knob_color));
    }

    /// Draws the label, and returns the area that is left for the control.
    fn draw_label(&mut self, area: Rect, label: impl Display, response: Response) -> Rect {
        let inside = Rect::centered(area.center(), area.size() - vec2(40.0, 0.0));
        let control = Rect { min: inside.min.with_x(inside.center().x), ..inside };
        let size = 20.0 * self.enlargement(area);
        let text = Text::new(label, inside.center().with_x(inside.min.x), size);
        self.canvas.text(text.fit(control.size().x - 8.0).color(self.text_color(response)));
        control
    }

    /// Whether Esc, the right mouse button or the pad's east button was pressed.
    pub fn wants_back(&mut self) -> bool {
        let wants_back = self.command.take_if(|command| *command == Command::Back).is_some();
        if wants_back {
            self.audio.play(&self.menu.sounds.back);
        }
        wants_back
    }

    /// The pages to turn, by the wheel, a swipe, Page Up and Down, or the pad's shoulders.
    pub fn pages_turned(&self) -> i32 {
        if let Some(Command::TurnPages(pages)) = self.command { pages } else { 0 }
    }

    /// Lets the keyboard edit a text of up to so many characters, which the screen shows in an area.
    /// Returns whether it changed.
    pub fn type_into(&mut self, text: &mut String, longest: usize, area: Rect) -> bool {
        *self.typing_at = Some(area);
        self.menu.commands.is_typing = true;
        match self.command {
            Some(Command::Type(typed)) => {
                let is_full = text.chars().count() >= longest;
                let is_leading_space = typed == ' ' && text.is_empty();
                if is_full || is_leading_space {
                    return false;
                }
                text.push(typed);
                true
            }
            Some(Command::Erase) => text.pop().is_some(),
            _ => false,
        }
    }
}
