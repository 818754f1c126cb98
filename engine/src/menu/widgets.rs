//! The items that a screen is made of.

use std::fmt::Display;
use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::orders::Order;
use super::{Item, Menu, PAGE};
use crate::Rect;
use crate::audio::Audio;
use crate::gfx::{Align, Canvas, Color, Sprite, Text, palette};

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
        Self::new(Rect::new(vec2(PAGE.center().x - width / 2.0, top), vec2(width, 46.0)))
    }

    /// The next row.
    pub fn row(&mut self) -> Rect {
        let below = Rect::new(self.next.min.with_y(self.next.max.y + 6.0), self.next.size());
        std::mem::replace(&mut self.next, below)
    }
}

/// How an item stands in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// Whether it has the focus.
    pub is_focused: bool,
    /// Whether it was clicked or accepted.
    pub is_chosen: bool,
}

/// One frame of a screen.
pub struct Ui<'a> {
    /// Its camera shows the [`PAGE`].
    pub canvas: &'a mut Canvas,
    /// For sounds of the screen's own.
    pub audio: &'a mut Audio,
    pub(super) menu: &'a mut Menu,
    pub(super) is_new: bool,
    pub(super) order: Option<Order>,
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

    /// Gives the focus to the item with this number.
    pub fn set_focus(&mut self, item: usize) {
        self.menu.focus = item;
    }

    /// Darkens all that is behind the screen, by a share from 0 to 1.
    pub fn shade(&mut self, share: f32) {
        self.canvas
            .draw(Sprite::rect(self.canvas.visible().grown(2.0)).tint(palette::INK.faded(share)));
    }

    /// A large, glowing line of capitals.
    pub fn title(&mut self, title: impl Display, center: Vec2, size: f32, color: Color) {
        let text = |at: Vec2, color| {
            Text::new(&title, at, size).display().centered().fit(1120.0).color(color)
        };
        let width = self.canvas.measure(text(center, color)).x;
        self.canvas.draw(
            Sprite::glow(center, 1.0)
                .size(vec2(width + size * 3.0, size * 2.6))
                .tint(color.faded(0.3)),
        );
        self.canvas.text(text(center + vec2(0.0, size / 16.0), color.mix(palette::INK, 0.35)));
        self.canvas.text(text(center, color.mix(Color::WHITE, 0.85)));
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
        let is_clicked = matches!(self.order, Some(Order::Click(at)) if area.contains(at));
        if is_clicked {
            self.menu.focus = index;
        }
        let is_focused = self.menu.focus == index;
        let plate = Sprite::rect(area).rounded(8.0);
        if is_focused {
            let arrival = (1.0 - self.menu.focus_age / 0.15).max(0.0);
            self.canvas.draw(plate.tint(palette::PANEL.mix(palette::CYAN, 0.2 + 0.2 * arrival)));
            self.canvas.draw(plate.outline(2.0).tint(palette::CYAN));
        } else {
            self.canvas.draw(plate.tint(palette::PANEL.faded(0.85)));
            self.canvas.draw(plate.outline(1.0).tint(palette::LINE));
        }
        Response {
            is_focused,
            is_chosen: is_clicked || (is_focused && self.order == Some(Order::Accept)),
        }
    }

    /// Whether the button was chosen.
    pub fn button(&mut self, area: Rect, label: impl Display) -> bool {
        let response = self.item(area);
        let size = (area.size().y * 0.44).min(22.0).round();
        self.canvas.text(
            Text::new(label, area.center(), size)
                .display()
                .centered()
                .fit(area.size().x - 16.0)
                .color(ink(response)),
        );
        response.is_chosen
    }

    /// A label, and at the right a value between arrows. Returns -1 or 1 for a step, or else 0.
    pub fn stepper(&mut self, area: Rect, label: impl Display, value: impl Display) -> i32 {
        let response = self.place(area, true);
        let control = self.label(area, label, response);
        let arrows = if response.is_focused { palette::CYAN } else { palette::DIM };
        self.canvas.text(
            Text::new('<', control.center().with_x(control.min.x), 18.0).display().color(arrows),
        );
        self.canvas.text(
            Text::new('>', control.center().with_x(control.max.x), 18.0)
                .display()
                .align(Align::Right)
                .color(arrows),
        );
        self.canvas.text(
            Text::new(value, control.center(), 18.0)
                .display()
                .centered()
                .fit(control.size().x - 40.0)
                .color(ink(response)),
        );
        let step = match self.order {
            Some(Order::Move(way)) if response.is_focused => way.x as i32,
            Some(Order::Click(at))
                if response.is_chosen
                    && (control.min.x - 20.0..control.min.x + 40.0).contains(&at.x) =>
            {
                -1
            }
            _ => response.is_chosen.into(),
        };
        if step != 0 {
            self.audio.play(self.menu.sounds.step.cue().pitch(2.0 * step as f32));
        }
        step
    }

    /// A stepper for yes or no. Returns whether it changed.
    pub fn toggle(&mut self, area: Rect, label: impl Display, value: &mut bool) -> bool {
        let is_changed = self.stepper(area, label, if *value { "On" } else { "Off" }) != 0;
        *value ^= is_changed;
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
        let control = self.label(area, label, response);
        let track =
            Rect::centered(control.center() - vec2(36.0, 0.0), vec2(control.size().x - 72.0, 6.0));
        let (least, span, before) = (
            *range.start() as f32,
            range.end().saturating_sub(*range.start()).max(1) as f32,
            *percent,
        );

        let mut held_at = self.pointer.filter(|_| self.menu.dragged == Some(index));
        match self.order {
            Some(Order::Move(way)) if response.is_focused => {
                *percent = percent.saturating_add_signed(5 * way.x as i32)
            }
            Some(Order::Click(at)) if track.grown(16.0).contains(at) => {
                (self.menu.dragged, held_at) = (Some(index), Some(at))
            }
            _ => {}
        }
        if let Some(at) = held_at {
            *percent = (((least + span * (at.x - track.min.x) / track.size().x) / 5.0).round()
                * 5.0) as u32;
        }
        *percent = (*percent).min(*range.end()).max(*range.start());

        let knob =
            track.center().with_x(track.min.x + track.size().x * (*percent as f32 - least) / span);
        self.canvas.draw(Sprite::rect(track).tint(palette::INK));
        self.canvas.draw(
            Sprite::rect(Rect { max: track.max.with_x(knob.x), ..track }).tint(palette::CYAN),
        );
        self.canvas.draw(Sprite::circle(knob, 8.0).tint(ink(response)));
        let end = control.center().with_x(control.max.x);
        self.canvas.text(
            Text::new(format_args!("{percent}%"), end, 16.0)
                .display()
                .align(Align::Right)
                .color(ink(response)),
        );
        if *percent != before {
            self.audio.play(&self.menu.sounds.step);
        }
        *percent != before
    }

    /// Draws the label, and returns the area that is left for the control.
    fn label(&mut self, area: Rect, label: impl Display, response: Response) -> Rect {
        let inside = Rect::centered(area.center(), area.size() - vec2(40.0, 0.0));
        let control = Rect { min: inside.min.with_x(inside.center().x), ..inside };
        self.canvas.text(
            Text::new(label, inside.center().with_x(inside.min.x), 20.0)
                .fit(control.size().x - 8.0)
                .color(ink(response)),
        );
        control
    }

    /// Whether Esc, the right mouse button or the pad's east button was pressed.
    pub fn wants_back(&mut self) -> bool {
        let wants_back = self.order.take_if(|order| *order == Order::Back).is_some();
        if wants_back {
            self.audio.play(&self.menu.sounds.back);
        }
        wants_back
    }

    /// The pages to turn, by the wheel, Page Up and Down, or the pad's shoulders.
    pub fn pages_turned(&self) -> i32 {
        if let Some(Order::Turn(pages)) = self.order { pages } else { 0 }
    }

    /// Lets the keyboard edit a text of up to so many characters, which the screen shows in an area.
    /// Returns whether it changed.
    pub fn type_into(&mut self, text: &mut String, longest: usize, area: Rect) -> bool {
        (*self.typing_at, self.menu.orders.is_typing) = (Some(area), true);
        let length = text.len();
        match self.order {
            Some(Order::Type(typed))
                if text.chars().count() < longest && (typed != ' ' || !text.is_empty()) =>
            {
                text.push(typed)
            }
            Some(Order::Erase) => drop(text.pop()),
            _ => {}
        }
        text.len() != length
    }
}

fn ink(response: Response) -> Color {
    if response.is_focused { Color::WHITE } else { palette::TEXT.mix(palette::DIM, 0.45) }
}
