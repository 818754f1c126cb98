//! How to play: the rules in brief beside each player's controls as they are bound, then the legend.

use super::navigation::Go;
use super::widgets::{back_button, heading, pager, panel};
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

/// The parts of that: the devices, the game's actions in two columns, and the shell's own keys.
const HEADER_AREA: Rect = Rect { min: vec2(628.0, 130.0), max: vec2(1184.0, 166.0) };
const ACTIONS_AREA: Rect = Rect { min: vec2(628.0, 176.0), max: vec2(1184.0, 388.0) };
const SHELL_KEYS_AREA: Rect = Rect { min: vec2(628.0, 404.0), max: vec2(1184.0, 626.0) };
const COLUMN_GAP: f32 = 28.0;

const ACTION_CAP_HEIGHT: f32 = 34.0;
const SHELL_CAP_HEIGHT: f32 = 28.0;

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
            draw_paragraphs(ui.canvas, tr(context.game.help()), RULES_AREA.grown(-26.0), 20.0);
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
        let rows = actions.len().div_ceil(2).max(3);
        let size = (ACTIONS_AREA.size() - vec2(COLUMN_GAP, 0.0)) / vec2(2.0, rows as f32);
        let bound = actions.iter().map(|&action| (action, self.keys(action, device, context)));
        for (index, (action, keys)) in bound.filter(|(_, keys)| !keys.is_empty()).enumerate() {
            let cell = vec2((index % 2) as f32, (index / 2) as f32);
            let area = Rect::new(ACTIONS_AREA.min + cell * (size + vec2(COLUMN_GAP, 0.0)), size);
            let name = tr(action.name());
            draw_row(canvas, name, &keys, area, ACTION_CAP_HEIGHT);
        }

        let rule = Rect::new(SHELL_KEYS_AREA.min - vec2(0.0, 8.0), ACTIONS_AREA.size().with_y(1.0));
        canvas.draw(Sprite::rect(rule).tint(canvas.theme().line));
        draw_shell_keys(canvas, device);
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
        let is_steered =
            device == DeviceKind::Mouse && action.steers() && context.steers_by_mouse();
        let motion = is_steered.then(KeyCap::moving_mouse);
        motion.into_iter().chain(caps_on(device, self.controls.bindings(action))).collect()
    }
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
        (DeviceKind::Mouse, tr("Mouse")),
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

fn draw_shell_keys(canvas: &mut Canvas, device: DeviceKind) {
    use Binding::{Mouse, Pad};
    let key = Binding::Key;
    let rows: [(&str, &[Binding]); 6] = [
        (tr("Pause"), &[key(Key::ESCAPE), Mouse(MouseButton::Middle), Pad(PadInput::Start)]),
        (tr("Rewind in practice (hold)"), &rewinding::BUTTONS),
        (tr("Screenshot"), &[key(Key::F12)]),
        (tr("Save a clip"), &[key(Key::F10)]),
        (tr("Full screen"), &[key(Key::F11)]),
        (tr("Hitboxes"), &[key(Key::F3)]),
    ];
    let size = SHELL_KEYS_AREA.size() / vec2(1.0, rows.len() as f32);
    for (index, (name, bindings)) in rows.into_iter().enumerate() {
        let area = Rect::new(SHELL_KEYS_AREA.min + Vec2::Y * size.y * index as f32, size);
        draw_row(canvas, name, &caps_on(device, bindings).collect(), area, SHELL_CAP_HEIGHT);
    }
}

/// A name on the left, and its caps on the right.
fn draw_row(canvas: &mut Canvas, name: &str, keys: &KeyRow, area: Rect, cap_height: f32) {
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
