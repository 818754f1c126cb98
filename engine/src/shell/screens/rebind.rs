//! Changing each player's keys and buttons.

use super::navigation::Go;
use super::widgets::{back_button, cycled, footer, footnote, heading, key_cap};
use crate::gfx::{Text, Theme};
use crate::input::{Action, Binding, Controls, Device, Event, Key, MouseButton, PadInput};
use crate::language::tr;
use crate::menu::{PAGE, Ui};
use crate::shell::context::Context;
use crate::shell::seats::device_name;
use crate::shell::settings::Scheme;
use crate::{Rect, vec2};

/// With a gamepad or a mouse alone there is no Esc, so listening ends by itself.
const LISTENING_SECONDS: f32 = 5.0;

/// A stick or a trigger counts as pressed beyond this strength.
const PRESSED_STRENGTH: f32 = 0.6;

const LABEL_WIDTH: f32 = 182.0;
const COLUMN_PITCH: f32 = 200.0;

/// These do something else everywhere.
const RESERVED: [Binding; 7] = [
    Binding::Key(Key::ESCAPE),
    Binding::Key(Key::F3),
    Binding::Key(Key::F10),
    Binding::Key(Key::F11),
    Binding::Key(Key::F12),
    Binding::Mouse(MouseButton::Middle),
    Binding::Pad(PadInput::Start),
];

/// A column of the table. Each action has two for keys and mouse buttons, and two for the gamepad.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Slot {
    is_pad: bool,
    /// Which of the action's bindings of that sort it shows.
    index: usize,
}

impl Slot {
    fn all_of(device: Device) -> Vec<Self> {
        let sorts: &[bool] = match device {
            Device::All => &[false, true],
            Device::Pad(_) => &[true],
            _ => &[false],
        };
        let mut slots = Vec::new();
        for &is_pad in sorts {
            slots.push(Self { is_pad, index: 0 });
            slots.push(Self { is_pad, index: 1 });
        }
        slots
    }

    fn caption(self, device: Device) -> &'static str {
        match self {
            Self { index: 1.., .. } => tr("Or"),
            Self { is_pad: true, .. } => tr("Gamepad"),
            _ if device == Device::Mouse => tr("Button"),
            _ => tr("Key"),
        }
    }

    fn suits(self, binding: Binding) -> bool {
        matches!(binding, Binding::Pad(_)) == self.is_pad
    }

    fn binding(self, controls: &Controls, action: Action) -> Option<Binding> {
        controls.bindings(action).iter().copied().filter(|own| self.suits(*own)).nth(self.index)
    }
}

#[derive(Clone, Copy)]
struct Listening {
    action: Action,
    slot: Slot,
    seconds_left: f32,
}

pub(in crate::shell) struct Rebind {
    /// One for each person who plays.
    schemes: Vec<Scheme>,
    shown: usize,
    /// Those of the scheme that is shown.
    controls: Controls,
    listening: Option<Listening>,
}

impl Rebind {
    pub(super) fn new(context: &Context) -> Self {
        let schemes = context.seats.schemes();
        let controls = context.settings.scheme_controls(context.game, schemes[0]);
        Self { schemes, shown: 0, controls, listening: None }
    }

    fn scheme(&self) -> Scheme {
        self.schemes[self.shown]
    }

    pub(super) fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    /// Binds the first key or button that goes down, if it can be. Any other ends the listening too.
    pub(super) fn listen(&mut self, context: &mut Context, events: &[Event], seconds: f32) {
        let Some(listening) = self.listening.take() else { return };
        let Some(new) = events.iter().find_map(pressed_binding) else {
            let seconds_left = listening.seconds_left - seconds;
            if seconds_left > 0.0 {
                self.listening = Some(Listening { seconds_left, ..listening });
            }
            return;
        };
        let Listening { action, slot, .. } = listening;
        // A tap comes as a click.
        if !context.uses_touch()
            && !RESERVED.contains(&new)
            && slot.suits(new)
            && self.scheme().device.accepts(new)
        {
            self.bind(context, action, slot.binding(&self.controls, action), new);
        }
    }

    /// Whatever had the new key gets the old one, so that no action is left with none.
    fn bind(&mut self, context: &mut Context, action: Action, old: Option<Binding>, new: Binding) {
        let mut bindings = self.controls.bindings(action).to_vec();
        let place_of = |wanted| bindings.iter().position(|own| Some(*own) == wanted);
        match (place_of(old), place_of(Some(new))) {
            (Some(old_place), Some(new_place)) => bindings.swap(old_place, new_place),
            (Some(old_place), None) => bindings[old_place] = new,
            (None, None) => bindings.push(new),
            (None, Some(_)) => {}
        }
        self.controls.rebind(action, &bindings);
        for &other in context.game.actions() {
            if other != action && replace(&mut self.controls, other, new, old) {
                context.notices.add(taken_notice(new, tr(other.name()), old));
            }
        }
        context.settings.save_controls(context.game, self.scheme(), &self.controls);
        self.take_from_other_half(context, new, old);
    }

    /// The halves of a keyboard never share a key.
    fn take_from_other_half(
        &self,
        context: &mut Context,
        taken: Binding,
        instead: Option<Binding>,
    ) {
        let Some(half) = self.scheme().other_half() else { return };
        let mut controls = context.settings.scheme_controls(context.game, half);
        for &action in context.game.actions() {
            if replace(&mut controls, action, taken, instead) {
                let owner = tr!("{action} (the other player's)", action = tr(action.name()));
                context.notices.add(taken_notice(taken, &owner, instead));
            }
        }
        context.settings.save_controls(context.game, half, &controls);
    }

    /// Each default is bound as if by hand, so that the other half of a keyboard gives up any that it has.
    fn restore_defaults(&mut self, context: &mut Context) {
        let defaults = Controls::for_device(context.game.actions(), self.scheme().device);
        if self.scheme().other_half().is_some() {
            for &action in context.game.actions() {
                if let Some(&key) = defaults.bindings(action).first() {
                    self.bind(
                        context,
                        action,
                        self.controls.bindings(action).first().copied(),
                        key,
                    );
                }
            }
        }
        self.controls = defaults;
        context.settings.save_controls(context.game, self.scheme(), &self.controls);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        heading(ui, tr("Keys and buttons"));
        if self.schemes.len() > 1 {
            self.player_stepper(ui, context);
        }
        self.show_table(ui, context.game.actions());
        if self.scheme().device.accepts(Binding::Key(Key::A)) {
            footnote(
                ui,
                tr("Keys go by their place on the keyboard, and are named as on a US one."),
            );
        }
        let goes_back = back_button(ui);
        if ui.button(footer(4), tr("Defaults")) {
            self.restore_defaults(context);
        }
        goes_back.then_some(Go::Back)
    }

    fn player_stepper(&mut self, ui: &mut Ui, context: &Context) {
        let Scheme { device, player } = self.scheme();
        let area = Rect::centered(vec2(PAGE.center().x, 126.0), vec2(640.0, 42.0));
        let step =
            ui.stepper(area, tr!("Player {number}", number = player + 1), device_name(device))
                + ui.pages_turned();
        if step != 0 {
            self.shown = cycled(self.shown, step, self.schemes.len());
            self.controls = context.settings.scheme_controls(context.game, self.scheme());
        }
    }

    fn show_table(&mut self, ui: &mut Ui, actions: &[Action]) {
        let dim = ui.canvas.theme().dim;
        let device = self.scheme().device;
        let slots = Slot::all_of(device);
        let top = if self.schemes.len() > 1 { 196.0 } else { 170.0 };
        let left = PAGE.center().x - (LABEL_WIDTH + COLUMN_PITCH * slots.len() as f32 - 10.0) / 2.0;
        let row_pitch = ((610.0 - top) / actions.len() as f32).min(56.0);
        let cell = |row: usize, column: usize| {
            let x = left + LABEL_WIDTH + COLUMN_PITCH * column as f32;
            let y = top + row_pitch * row as f32;
            Rect::new(vec2(x, y), vec2(COLUMN_PITCH - 10.0, row_pitch - 8.0))
        };

        for (column, slot) in slots.iter().enumerate() {
            let at = cell(0, column).center().with_y(top - 22.0);
            ui.canvas
                .text(Text::new(slot.caption(device), at, 14.0).display().centered().color(dim));
        }
        for (row, &action) in actions.iter().enumerate() {
            let name = Text::new(tr(action.name()), cell(row, 0).center().with_x(left), 22.0);
            ui.canvas.text(name.display().fit(LABEL_WIDTH - 12.0));
            for (column, &slot) in slots.iter().enumerate() {
                self.show_cell(ui, cell(row, column), action, slot);
            }
        }
    }

    fn show_cell(&mut self, ui: &mut Ui, area: Rect, action: Action, slot: Slot) {
        let Theme { dim, highlight, .. } = *ui.canvas.theme();
        if ui.item(area).is_chosen {
            self.listening = Some(Listening { action, slot, seconds_left: LISTENING_SECONDS });
        }
        let label = |words: String| Text::new(words, area.center(), 18.0).centered().fit(176.0);
        let listening = self.listening.filter(|own| own.action == action && own.slot == slot);
        if let Some(listening) = listening {
            let words = tr!("Press one… {seconds}", seconds = listening.seconds_left.ceil());
            ui.canvas.text(label(words).color(highlight));
        } else if let Some(binding) = slot.binding(&self.controls, action) {
            key_cap(ui, binding, area.center(), (area.size().y - 12.0).min(34.0));
        } else {
            ui.canvas.text(label("—".to_owned()).color(dim));
        }
    }
}

fn pressed_binding(event: &Event) -> Option<Binding> {
    match *event {
        Event::Key { key, down: true, repeat: false, .. } => Some(Binding::Key(key)),
        Event::Mouse { button, down: true } => Some(Binding::Mouse(button)),
        Event::Pad { input, strength, .. } if strength > PRESSED_STRENGTH => {
            Some(Binding::Pad(input))
        }
        _ => None,
    }
}

/// Takes a binding from an action, and puts another in its place. Returns whether the action had it.
fn replace(
    controls: &mut Controls,
    action: Action,
    taken: Binding,
    instead: Option<Binding>,
) -> bool {
    let mut bindings = controls.bindings(action).to_vec();
    let Some(place) = bindings.iter().position(|own| *own == taken) else { return false };
    match instead {
        Some(instead) => bindings[place] = instead,
        None => {
            bindings.remove(place);
        }
    }
    controls.rebind(action, &bindings);
    true
}

fn taken_notice(taken: Binding, owner: &str, instead: Option<Binding>) -> String {
    match instead {
        Some(instead) => {
            tr!(
                "\"{owner}\" had {taken}, and now has {instead} in its place.",
                owner,
                taken,
                instead
            )
        }
        None => tr!("\"{owner}\" no longer has {taken}.", owner, taken),
    }
}
