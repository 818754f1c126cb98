//! How to play: the rules in brief beside each player's controls as they are bound, then the legend.

use super::navigation::Go;
use super::widgets::{back_button, heading, pager, panel};
use crate::game::TouchScheme;
use crate::gfx::{Align, Canvas, Sprite, Text, Theme};
use crate::input::{Action, Binding, Controls, Device, DeviceKind, Key, MouseButton, PadInput};
use crate::language::{tr, tr_args};
use crate::menu::Ui;
use crate::play::{KeyCap, KeyRow};
use crate::shell::context::Context;
use crate::shell::seats::device_name;
use crate::shell::settings::Scheme;
use crate::shell::{medals, rewinding};
use crate::{Legend, Rect, Vec2, vec2};

const COLUMNS: usize = 3;
const PER_PAGE: usize = COLUMNS * 6;

const RULES_AREA: Rect = Rect { min: vec2(72.0, 116.0), max: vec2(592.0, 636.0) };
const CONTROLS_AREA: Rect = Rect { min: vec2(604.0, 116.0), max: vec2(1208.0, 636.0) };

/// The parts of that: the devices, the game's actions, and the shell's own keys.
const HEADER_AREA: Rect = Rect { min: vec2(628.0, 130.0), max: vec2(1184.0, 166.0) };
const ACTIONS_AREA: Rect = Rect { min: vec2(628.0, 176.0), max: vec2(1184.0, 388.0) };
const SHELL_KEYS_AREA: Rect = Rect { min: vec2(628.0, 404.0), max: vec2(1184.0, 624.0) };
const ROW_GAPS: Vec2 = vec2(8.0, 4.0);
const ROW_PADDING: f32 = 12.0;
const MOST_ACTIONS_IN_ONE_COLUMN: usize = 4;

const ACTION_CAP_HEIGHT: f32 = 34.0;
const SHELL_CAP_HEIGHT: f32 = 27.0;

/// Text that is too long for its place is made smaller, down to this size.
const SMALLEST_TEXT: f32 = 11.0;

/// Each has a page.
struct Person {
    scheme: Scheme,
    controls: Controls,
}

pub(in crate::shell) struct Help {
    people: Vec<Person>,
    legend: Vec<Legend>,
    page: usize,
}

impl Help {
    pub(super) fn new(context: &Context) -> Self {
        let person = |scheme| {
            let controls = context.settings.scheme_controls(context.game, scheme);
            Person { scheme, controls }
        };
        let people = context.seats.schemes().into_iter().map(person).collect();
        let mut legend = context.view.legend();
        if !medals::has_met_a_boss(context) {
            legend.retain(|entry| !entry.is_of_boss());
        }
        Self { people, legend, page: 0 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Go> {
        heading(ui, tr("How to play"));
        if let Some(person) = self.people.get(self.page) {
            panel(ui, RULES_AREA);
            draw_paragraphs(ui.canvas, tr(context.game.help()), RULES_AREA.grown(-26.0), 22.0);
            panel(ui, CONTROLS_AREA);
            person.draw(ui.canvas, context);
        } else {
            self.draw_legend(ui, context, self.page - self.people.len());
        }
        pager(ui, &mut self.page, self.people.len() + self.legend.len().div_ceil(PER_PAGE));
        back_button(ui).then_some(Go::Back)
    }

    fn draw_legend(&self, ui: &mut Ui, context: &Context, page: usize) {
        let accent = ui.canvas.theme().accent;
        for (index, entry) in self.legend.iter().skip(page * PER_PAGE).take(PER_PAGE).enumerate() {
            let column = (index % COLUMNS) as f32;
            let row = (index / COLUMNS) as f32;
            let corner = vec2(72.0 + 382.0 * column, 116.0 + 88.0 * row);
            panel(ui, Rect::new(corner, vec2(372.0, 80.0)));
            entry.draw(&context.view, Rect::new(corner + 10.0, vec2(64.0, 60.0)), ui.canvas);
            let name = Text::new(tr(&entry.name), corner + vec2(86.0, 17.0), 17.0);
            ui.canvas.text(name.display().fit(278.0).color(accent));
            let area = Rect::new(corner + vec2(86.0, 30.0), vec2(280.0, 49.0));
            draw_paragraphs(ui.canvas, tr(&entry.text), area, 16.0);
        }
    }
}

impl Person {
    fn device(&self, context: &Context) -> DeviceKind {
        match self.scheme.device {
            Device::All => context.device,
            Device::Pad(_) => DeviceKind::Pad,
            Device::Mouse | Device::KeyboardAndMouse if context.uses_touch() => DeviceKind::Touch,
            Device::Mouse | Device::KeyboardAndMouse => DeviceKind::Mouse,
            _ => DeviceKind::Keyboard,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let device = self.device(context);
        if self.scheme.device == Device::All {
            draw_devices(canvas, device);
        } else {
            self.draw_name(canvas);
        }

        let actions = context.game.actions();
        let columns = if actions.len() > MOST_ACTIONS_IN_ONE_COLUMN { 2 } else { 1 };
        let rows = actions.len().div_ceil(columns).max(MOST_ACTIONS_IN_ONE_COLUMN);
        let pitch = (ACTIONS_AREA.size() + ROW_GAPS) / vec2(columns as f32, rows as f32);
        let bound = actions.iter().map(|&action| (action, self.keys(action, device, context)));
        for (index, (action, keys)) in bound.filter(|(_, keys)| !keys.is_empty()).enumerate() {
            let cell = vec2((index % columns) as f32, (index / columns) as f32);
            let area = Rect::new(ACTIONS_AREA.min + cell * pitch, pitch - ROW_GAPS);
            draw_row(canvas, tr(action.name()), &keys, area, ACTION_CAP_HEIGHT);
        }
        if device == DeviceKind::Touch {
            let area = if actions.is_empty() {
                SHELL_KEYS_AREA.union(ACTIONS_AREA)
            } else {
                SHELL_KEYS_AREA
            };
            draw_paragraphs(canvas, &touch_advice(context.game.touch_scheme()), area, 24.0);
        } else {
            self.draw_shell_keys(canvas, device, context);
        }
    }

    fn draw_shell_keys(&self, canvas: &mut Canvas, device: DeviceKind, context: &Context) {
        let is_free = |button: &Binding| {
            let mut actions = context.game.actions().iter();
            !actions.any(|action| self.controls.bindings(*action).contains(button))
        };
        let rewind: Vec<_> = rewinding::BUTTONS.into_iter().filter(is_free).collect();
        let key = Binding::Key;
        let pause =
            [key(Key::ESCAPE), Binding::Mouse(MouseButton::Middle), Binding::Pad(PadInput::Start)];
        let rows: [(&str, &[Binding]); 6] = [
            (tr("Pause"), &pause),
            (tr("Rewind in practice (hold)"), &rewind),
            (tr("Screenshot"), &[key(Key::F12)]),
            (tr("Save a clip"), &[key(Key::F10)]),
            (tr("Full screen"), &[key(Key::F11)]),
            (tr("Hitboxes"), &[key(Key::F3)]),
        ];
        let has_actions = !context.game.actions().is_empty();
        let area = if has_actions { SHELL_KEYS_AREA } else { SHELL_KEYS_AREA.union(ACTIONS_AREA) };
        let pitch = (area.size() + ROW_GAPS) / vec2(1.0, rows.len() as f32);
        for (index, (name, bindings)) in rows.into_iter().enumerate() {
            let corner = area.min + Vec2::Y * pitch.y * index as f32;
            let keys = caps_on(device, bindings).collect();
            draw_row(canvas, name, &keys, Rect::new(corner, pitch - ROW_GAPS), SHELL_CAP_HEIGHT);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas) {
        let color = canvas.theme().seat_color(self.scheme.player);
        let at = |x| HEADER_AREA.center().with_x(x);
        let name = tr_args!("Player {number}", number = self.scheme.player + 1);
        canvas.text(Text::new(name, at(HEADER_AREA.min.x), 22.0).display().color(color));
        let device = Text::new(tr(device_name(self.scheme.device)), at(HEADER_AREA.max.x), 19.0);
        canvas.text(device.align(Align::Right));
    }

    fn keys(&self, action: Action, device: DeviceKind, context: &Context) -> KeyRow {
        if device == DeviceKind::Touch {
            return KeyRow::from_iter([Binding::Touch(
                context.game.touch_scheme().gesture(action),
            )]);
        }
        let is_steered =
            device == DeviceKind::Mouse && action.steers() && context.steers_by_mouse();
        let motion = is_steered.then(KeyCap::moving_mouse);
        motion.into_iter().chain(caps_on(device, self.controls.bindings(action))).collect()
    }
}

fn touch_advice(scheme: TouchScheme) -> String {
    let steering = match scheme {
        TouchScheme::Mouse => tr("A tap is a click, and a tap with two fingers is a right click."),
        TouchScheme::Stick => tr("The stick comes to your thumb, anywhere on the left."),
        _ => tr("Drag anywhere to steer. Your finger need not be on what it moves."),
    };
    let acting = match scheme {
        TouchScheme::DragAndHold(action) => {
            tr!("{action} goes on until you lift that finger.", action = capitalised(action))
        }
        TouchScheme::DragAndTap(action) => tr!(
            "{action}: tap anywhere. While you drag, tap or hold with a second finger.",
            action = capitalised(action)
        ),
        _ => String::new(),
    };
    let menus = tr("In the menus, swipe to turn a page.");
    let paragraphs = [steering, &acting, menus].into_iter().filter(|words| !words.is_empty());
    paragraphs.collect::<Vec<_>>().join("\n")
}

fn capitalised(action: Action) -> String {
    let mut letters = tr(action.name()).chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The keyboard's go with the mouse's, and stand in for those of a device that has none.
fn caps_on(device: DeviceKind, bindings: &[Binding]) -> impl Iterator<Item = KeyCap> {
    let on = |device| bindings.iter().filter(move |binding| binding.device() == device);
    let adds_keys = device == DeviceKind::Mouse || on(device).next().is_none();
    let keys = on(DeviceKind::Keyboard).filter(move |_| adds_keys);
    on(device).chain(keys).copied().map(KeyCap::new)
}

/// A tab for each device, with the one in use lit.
fn draw_devices(canvas: &mut Canvas, in_use: DeviceKind) {
    let Theme { accent, dim, line, .. } = *canvas.theme();
    let tabs = [
        (DeviceKind::Keyboard, tr("Keyboard")),
        match in_use {
            DeviceKind::Touch => (in_use, tr("Touch")),
            _ => (DeviceKind::Mouse, tr("Mouse")),
        },
        (DeviceKind::Pad, tr("Gamepad")),
    ];
    let size = HEADER_AREA.size() / vec2(tabs.len() as f32, 1.0);
    for (index, (device, name)) in tabs.into_iter().enumerate() {
        let tab = Rect::new(HEADER_AREA.min + Vec2::X * size.x * index as f32, size);
        let (color, underline) = if device == in_use { (accent, accent) } else { (dim, line) };
        let name = Text::new(name, tab.center() - vec2(0.0, 3.0), 18.0).display().centered();
        canvas.text(name.fit(size.x - 12.0).color(color));
        let edge = Rect { min: tab.min.with_y(tab.max.y - 2.0), ..tab };
        canvas.draw(Sprite::rect(edge).tint(underline));
    }
}

/// A plate with a name on the left, and its caps on the right.
fn draw_row(canvas: &mut Canvas, name: &str, keys: &KeyRow, plate: Rect, cap_height: f32) {
    canvas.draw(Sprite::rect(plate).rounded(6.0).tint(canvas.theme().line.faded(0.3)));
    let area = Rect::centered(plate.center(), plate.size() - vec2(2.0 * ROW_PADDING, 0.0));
    let left = area.center().with_x(area.min.x);
    let name = Text::new(name, left, (area.size().y * 0.7).min(18.0)).display();
    let name_width = canvas.text(name.fit(area.size().x * 0.55)).x;
    let room = area.size().x - name_width - 12.0;
    let height = keys.height_within(room, cap_height.min(area.size().y - 4.0), canvas);
    let width = keys.width(height, canvas);
    keys.draw(left.with_x(area.max.x - width), height, canvas);
}

/// In the largest size, up to this one, at which they fit.
fn draw_paragraphs(canvas: &mut Canvas, words: &str, area: Rect, mut size: f32) {
    let text =
        |size: f32| Text::new(words, area.min + Vec2::Y * size * 0.7, size).wrap(area.size().x);
    while size > SMALLEST_TEXT && canvas.measure(text(size)).y > area.size().y {
        size -= 1.0;
    }
    canvas.text(text(size));
}
