//! Menus that work by keyboard alone, mouse alone, touch alone or gamepad alone.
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

mod commands;
mod fingers;
mod widgets;

use glam::{Vec2, vec2};

use self::commands::{Command, Commands};
pub use self::widgets::{Column, Response, Ui};
use crate::audio::{Sound, Tone, Wave};
use crate::gfx::Camera;
use crate::input::Event;
use crate::{Host, Rect};

/// The area that a menu is laid out in. It is scaled to fit the window.
pub const PAGE: Rect = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };

/// How long a screen takes to slide in.
const ENTRANCE_SECONDS: f32 = 0.22;

/// How far it slides, in units of the page.
const ENTRANCE_DISTANCE: f32 = 48.0;

/// When the focus moves, an item behind it costs this much more than its distance, so that it is
/// chosen only if none is ahead.
const WRAP_AROUND_COST: f32 = 1e5;

/// The cost of each unit by which an item misses the row or column of the focus.
const OUT_OF_LINE_COST: f32 = 3.0;

/// The cost of each unit by which an item's centre is to one side. It only breaks ties.
const SIDEWAYS_COST: f32 = 0.01;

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
    commands: Commands,
    /// As the latest frame laid them out.
    items: Vec<Item>,
    focus: usize,
    /// The slider that the mouse holds.
    dragged: Option<usize>,
    /// The one that the latest finger took hold of.
    grabbed: Option<usize>,
    points_per_unit: f32,
    is_small: bool,
    /// The seconds since the screen opened.
    age: f32,
    /// The seconds since the focus moved.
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
            commands: Commands::default(),
            items: Vec::new(),
            focus: 0,
            dragged: None,
            grabbed: None,
            points_per_unit: 1.0,
            is_small: false,
            age: 0.0,
            focus_age: 0.0,
            sounds,
        }
    }

    /// Slides a new screen in. Items are numbered in the order that they are laid out.
    pub fn open(&mut self, focus: usize) {
        self.items.clear();
        self.commands.is_typing = false;
        self.focus = focus;
        self.dragged = None;
        self.grabbed = None;
        self.age = 0.0;
    }

    /// The number of the item that has the focus.
    pub fn focus(&self) -> usize {
        self.focus
    }

    /// Follows the mouse and the gamepad in a frame where the menu is not shown, and acts on nothing.
    pub fn idle(&mut self, events: &[Event]) {
        self.commands.read_events(events, 0.0);
        self.commands.clear();
    }

    /// Runs one frame of a screen.
    pub fn show<T>(
        &mut self,
        host: &mut Host,
        events: &[Event],
        seconds: f32,
        screen: impl FnOnce(&mut Ui) -> T,
    ) -> T {
        let viewport = host.canvas.bounds();
        let page = Camera::fit(PAGE, viewport);
        self.points_per_unit = fingers::points_per_unit(page, host);
        self.is_small = fingers::may_be_a_phone(page, host);
        self.commands.uses_touch = host.uses_touch();
        self.commands.read_events(events, seconds);
        self.age += seconds;
        self.focus_age += seconds;
        if !self.commands.is_button_down {
            self.dragged = None;
        }
        let pointer = self.commands.pointer.map(|pixel| page.to_world(pixel));

        let old_focus = self.focus;
        if let Some(pointer) = pointer {
            self.follow_pointer(pointer);
        }
        let command = self.next_command(page);
        if self.focus != old_focus {
            self.focus_age = 0.0;
            host.audio.play(&self.sounds.step);
        }

        let is_new = self.items.is_empty();
        self.items.clear();
        self.commands.is_typing = false;
        let camera = page.moved(self.entrance_offset());
        let mut typing_at = None;
        let result = host.canvas.view(camera, viewport, |canvas| {
            screen(&mut Ui {
                canvas,
                audio: &mut host.audio,
                menu: self,
                is_new,
                command,
                pointer,
                typing_at: &mut typing_at,
            })
        });
        if is_new {
            log::debug!("menu: {} items", self.items.len());
        }
        fingers::draw_hint_to_turn(page, host);
        // A phone's own keyboard would cover the screen.
        if let Some(area) = typing_at.filter(|_| !host.uses_touch()) {
            host.type_at(page.area_to_canvas(area));
        }
        self.focus = self.focus.min(self.items.len().saturating_sub(1));
        result
    }

    /// Gives the focus to the item that the pointer has moved onto.
    fn follow_pointer(&mut self, pointer: Vec2) {
        let is_swiping = self.commands.uses_touch && self.commands.is_button_down;
        if self.commands.has_pointer_moved
            && !is_swiping
            && self.dragged.is_none()
            && let Some(index) = self.items.iter().position(|item| item.area.contains(pointer))
        {
            self.focus = index;
        }
    }

    /// Takes one command. It is carried out here if it moves the focus, and otherwise returned for the
    /// screen's items.
    ///
    /// A frame takes only one, and none before the screen is laid out, so that each command applies to
    /// the screen that the one before led to.
    fn next_command(&mut self, page: Camera) -> Option<Command> {
        if self.items.is_empty() {
            return None;
        }
        let focus_adjusts = self.items.get(self.focus).is_some_and(|item| item.adjusts);
        match self.commands.next()? {
            Command::Click(pixel) => Some(Command::Click(page.to_world(pixel))),
            Command::Grab(pixel) => {
                self.grabbed = None;
                Some(Command::Grab(page.to_world(pixel)))
            }
            Command::Lift { .. } if self.grabbed.is_some() => {
                // The slider follows to where the finger left it.
                self.dragged = self.grabbed.take();
                None
            }
            Command::Lift { from, to } => {
                let [from, to] = [from, to].map(|pixel| page.to_world(pixel));
                fingers::meaning(from, to, &self.items, self.points_per_unit)
            }
            Command::Move(direction) if direction.x == 0.0 || !focus_adjusts => {
                if let Some(neighbour) = self.neighbour(direction) {
                    self.focus = neighbour;
                }
                None
            }
            other => Some(other),
        }
    }

    /// How far the camera is from its place while the screen slides in, ever more slowly.
    fn entrance_offset(&self) -> Vec2 {
        let time_left = (1.0 - self.age / ENTRANCE_SECONDS).max(0.0);
        vec2(-ENTRANCE_DISTANCE * time_left * time_left * time_left, 0.0)
    }

    /// The nearest item in a direction. Past the last comes the furthest on the other side.
    fn neighbour(&self, direction: Vec2) -> Option<usize> {
        let from = self.items.get(self.focus)?.area;
        let mut nearest = None;
        let mut least_cost = f32::INFINITY;
        for (index, item) in self.items.iter().enumerate() {
            if let Some(cost) = move_cost(from, item.area, direction)
                && cost < least_cost
            {
                nearest = Some(index);
                least_cost = cost;
            }
        }
        if nearest.is_some() {
            return nearest;
        }
        // In a single row of steppers, left and right are taken, so up and down go through it.
        let next = self.focus as isize + direction.y as isize;
        Some(next.rem_euclid(self.items.len() as isize) as usize)
    }
}

/// How poor a target an item is for a move of the focus, or `None` if the move cannot lead there.
fn move_cost(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let offset = to.center() - from.center();
    let ahead = offset.dot(direction);
    let sideways = offset.dot(direction.perp()).abs();
    // With their centres this far apart, the two would touch.
    let touching = (to.size() + from.size()) / 2.0;
    let out_of_line = (sideways - touching.dot(direction.perp().abs()) + 1.0).max(0.0);

    let is_alongside = ahead.abs() < touching.dot(direction.abs()) / 2.0;
    let leaves_its_row = direction.x != 0.0 && out_of_line != 0.0;
    if is_alongside || leaves_its_row {
        return None;
    }
    let distance = if ahead < 0.0 { ahead + WRAP_AROUND_COST } else { ahead };
    Some(distance + OUT_OF_LINE_COST * out_of_line + SIDEWAYS_COST * sideways)
}
