//! Menus that work by keyboard alone, mouse alone or gamepad alone.
//!
//! A screen is a function that lays its items out anew each frame, on a page of 1280×720 units. The
//! arrows move to the nearest item in their direction, so lists and grids need no code of their own.
//!
//! ```
//! use tama_engine::menu::{Column, Menu};
//! use tama_engine::input::{Event, Key};
//! use tama_engine::{Flow, Host, audio::Audio, uvec2};
//!
//! let mut menu = Menu::new();
//! let mut app = |host: &mut Host, events: &[Event], seconds| {
//!     menu.show(host, events, seconds, |ui| {
//!         let mut rows = Column::centered(300.0, 400.0);
//!         if ui.button(rows.row(), "Quit") { Flow::Quit } else { Flow::Continue }
//!     })
//! };
//! let mut host = Host::new(uvec2(1280, 720), Audio::silent());
//! assert_eq!(host.step(&mut app, &[], 0.0), Flow::Continue);
//! assert_eq!(host.step(&mut app, &[Event::key(Key::ENTER, true)], 0.0), Flow::Quit);
//! ```

mod orders;
mod widgets;

use glam::{Vec2, vec2};

use self::orders::{Order, Orders};
pub use self::widgets::{Column, Response, Ui};
use crate::audio::{Sound, Tone, Wave};
use crate::gfx::Camera;
use crate::input::Event;
use crate::{Host, Rect};

/// The area that a menu is laid out in. It is scaled to fit the window.
pub const PAGE: Rect = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };

/// How long a screen takes to slide in.
const ENTRANCE_SECONDS: f32 = 0.22;

#[derive(Clone, Copy)]
struct Item {
    area: Rect,
    /// Whether left and right change its value, rather than leave it.
    adjusts: bool,
}

struct Sounds {
    step: Sound,
    accept: Sound,
    back: Sound,
}

/// What a menu remembers between frames.
pub struct Menu {
    orders: Orders,
    /// As the latest frame laid them out.
    items: Vec<Item>,
    focus: usize,
    /// The slider that the mouse holds.
    dragged: Option<usize>,
    /// Since the screen opened, and since the focus moved.
    age: f32,
    focus_age: f32,
    sounds: Sounds,
}

impl Default for Menu {
    fn default() -> Self {
        Self::new()
    }
}

impl Menu {
    /// A menu whose first item has the focus.
    pub fn new() -> Self {
        let chime = |hertz, delay| Tone::new(Wave::Triangle, hertz, 0.14).volume(0.22).delay(delay);
        let sounds = Sounds {
            step: Sound::synth(&[Tone::new(Wave::Sine, 1175.0, 0.05).volume(0.16)]),
            accept: Sound::synth(&[chime(784.0, 0.0), chime(1175.0, 0.06)]),
            back: Sound::synth(&[chime(587.0, 0.0), chime(392.0, 0.06)]),
        };
        Self {
            orders: Orders::default(),
            items: Vec::new(),
            focus: 0,
            dragged: None,
            age: 0.0,
            focus_age: 0.0,
            sounds,
        }
    }

    /// Slides a new screen in. Items are numbered in the order that they are laid out.
    pub fn open(&mut self, focus: usize) {
        self.items.clear();
        self.orders.is_typing = false;
        (self.focus, self.dragged, self.age) = (focus, None, 0.0);
    }

    /// The number of the item that has the focus.
    pub fn focus(&self) -> usize {
        self.focus
    }

    /// Follows the mouse and the gamepad in a frame where the menu is not shown, and obeys nothing.
    pub fn idle(&mut self, events: &[Event]) {
        self.orders.take_in(events, 0.0);
        self.orders.forget();
    }

    /// Runs one frame of a screen.
    pub fn show<T>(
        &mut self,
        host: &mut Host,
        events: &[Event],
        seconds: f32,
        screen: impl FnOnce(&mut Ui) -> T,
    ) -> T {
        let (viewport, page) = (host.canvas.bounds(), Camera::fit(PAGE, host.canvas.bounds()));
        self.orders.take_in(events, seconds);
        (self.age, self.focus_age) = (self.age + seconds, self.focus_age + seconds);
        self.dragged = self.dragged.filter(|_| self.orders.is_button_down);
        let pointer = self.orders.pointer.map(|pixel| page.to_world(pixel));

        let before = self.focus;
        if let Some(pointer) =
            pointer.filter(|_| self.orders.has_pointer_moved && self.dragged.is_none())
        {
            self.focus = self
                .items
                .iter()
                .position(|item| item.area.contains(pointer))
                .unwrap_or(self.focus);
        }
        // One a frame, and none before the screen is laid out, so that each meets what the last led to.
        let order = match if self.items.is_empty() { None } else { self.orders.next() } {
            Some(Order::Click(pixel)) => Some(Order::Click(page.to_world(pixel))),
            Some(Order::Move(way))
                if way.x == 0.0 || self.items.get(self.focus).is_none_or(|item| !item.adjusts) =>
            {
                self.focus = self.neighbour(way).unwrap_or(self.focus);
                None
            }
            other => other,
        };
        if self.focus != before {
            self.focus_age = 0.0;
            host.audio.play(&self.sounds.step);
        }

        let is_new = self.items.is_empty();
        self.items.clear();
        self.orders.is_typing = false;
        let away = (1.0 - self.age / ENTRANCE_SECONDS).max(0.0);
        let camera = page.moved(vec2(-48.0 * away * away * away, 0.0));
        let (audio, mut typing_at) = (&mut host.audio, None);
        let result = host.canvas.view(camera, viewport, |canvas| {
            screen(&mut Ui {
                canvas,
                audio,
                menu: self,
                is_new,
                order,
                pointer,
                typing_at: &mut typing_at,
            })
        });
        if let Some(area) = typing_at {
            host.type_at(page.area_to_canvas(area));
        }
        self.focus = self.focus.min(self.items.len().saturating_sub(1));
        result
    }

    /// The nearest item in a direction. Past the last comes the furthest on the other side.
    fn neighbour(&self, way: Vec2) -> Option<usize> {
        let from = self.items.get(self.focus)?.area;
        let cost = |to: Rect| {
            let (offset, room) = (to.center() - from.center(), (to.size() + from.size()) / 2.0);
            let (ahead, aside) = (offset.dot(way), offset.dot(way.perp()).abs());
            let out_of_line = (aside - room.dot(way.perp().abs()) + 1.0).max(0.0);
            let is_level = ahead.abs() < room.dot(way.abs()) / 2.0;
            let may_be_reached = !is_level && (way.x == 0.0 || out_of_line == 0.0);
            may_be_reached.then_some(
                ahead + if ahead < 0.0 { 1e5 } else { 0.0 } + 3.0 * out_of_line + 0.01 * aside,
            )
        };
        let costs = self
            .items
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((index, cost(item.area)?)));
        // In a single row of steppers, left and right are taken, so up and down go through it.
        let in_turn = || {
            (self.focus + self.items.len())
                .checked_add_signed(way.y as isize)
                .map(|index| index % self.items.len())
        };
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index).or_else(in_turn)
    }
}
