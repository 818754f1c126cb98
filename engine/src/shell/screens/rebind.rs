//! Changing the keys and buttons.

use super::{Go, back, footer, heading};
use crate::gfx::{Text, palette};
use crate::input::{Action, Binding, Controls, Event, Key, MouseButton, PadInput};
use crate::menu::{PAGE, Ui};
use crate::shell::Context;
use crate::{Rect, vec2};

/// With a gamepad or a mouse alone there is no Esc, so listening ends by itself.
const LISTENING_SECONDS: f32 = 5.0;

/// Each action has two places for keys and mouse buttons, and two for the gamepad.
const PLACES: [(&str, bool, usize); 4] =
    [("Key", false, 0), ("Or", false, 1), ("Gamepad", true, 0), ("Or", true, 1)];

/// These do something else everywhere.
const RESERVED: [Binding; 5] = [
    Binding::Key(Key::ESCAPE),
    Binding::Key(Key::F3),
    Binding::Key(Key::F11),
    Binding::Mouse(MouseButton::Middle),
    Binding::Pad(PadInput::Start),
];

#[derive(Default)]
pub(in crate::shell) struct Rebind {
    listening: Option<Listening>,
}

#[derive(Clone, Copy)]
struct Listening {
    action: Action,
    place: usize,
    seconds: f32,
}

impl Rebind {
    pub(in crate::shell) fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    pub(in crate::shell) fn listen(
        &mut self,
        context: &mut Context,
        events: &[Event],
        seconds: f32,
    ) {
        let Some(Listening { action, place, seconds: left }) = self.listening.take() else {
            return;
        };
        let pressed = events.iter().find_map(|event| match *event {
            Event::Key { key, down: true, repeat: false, .. } => Some(Binding::Key(key)),
            Event::Mouse { button, down: true } => Some(Binding::Mouse(button)),
            Event::Pad { input, strength, .. } if strength > 0.6 => Some(Binding::Pad(input)),
            _ => None,
        });
        match pressed {
            None if left > seconds => {
                self.listening = Some(Listening { action, place, seconds: left - seconds })
            }
            Some(new) if !RESERVED.contains(&new) && is_pad(&new) == PLACES[place].1 => {
                let old = bound_at(&context.controls, action, place);
                // Whatever had the new key gets the old one, so that no action is left with none.
                for &other in context.game.actions() {
                    if other != action && context.controls.bindings(other).contains(&new) {
                        let instead = old
                            .map(|old| format!(", which has {old} in its place"))
                            .unwrap_or_default();
                        context
                            .notices
                            .add(format!("{new} was taken from \"{}\"{instead}.", other.name()));
                    }
                    let swapped = |&binding: &Binding| match binding {
                        _ if binding == new => old.or((other == action).then_some(new)),
                        _ if other == action && Some(binding) == old => Some(new),
                        _ => Some(binding),
                    };
                    let mut bindings: Vec<_> =
                        context.controls.bindings(other).iter().filter_map(swapped).collect();
                    bindings.extend((other == action && !bindings.contains(&new)).then_some(new));
                    context.controls.rebind(other, &bindings);
                }
                context.settings.keep_controls(context.game, &context.controls);
            }
            _ => {}
        }
    }

    pub(in crate::shell) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        heading(ui, "Keys and buttons");
        let height = (440.0 / context.game.actions().len() as f32).min(56.0);
        let cell = |row: usize, place: usize| {
            Rect::new(
                vec2(336.0 + 200.0 * place as f32, 170.0 + height * row as f32),
                vec2(190.0, height - 8.0),
            )
        };
        for (place, (caption, ..)) in PLACES.into_iter().enumerate() {
            ui.canvas.text(
                Text::new(caption, cell(0, place).center().with_y(148.0), 14.0)
                    .display()
                    .centered()
                    .color(palette::DIM),
            );
        }
        for (row, &action) in context.game.actions().iter().enumerate() {
            ui.canvas.text(
                Text::new(action.name(), cell(row, 0).center().with_x(154.0), 22.0)
                    .display()
                    .fit(170.0),
            );
            for place in 0..PLACES.len() {
                let area = cell(row, place);
                if ui.item(area).is_chosen {
                    self.listening = Some(Listening { action, place, seconds: LISTENING_SECONDS });
                }
                let mut label = |text: &dyn std::fmt::Display, color| {
                    ui.canvas.text(
                        Text::new(text, area.center(), 18.0).centered().fit(176.0).color(color),
                    )
                };
                match (self.listening, bound_at(&context.controls, action, place)) {
                    (Some(own), _) if (own.action, own.place) == (action, place) => {
                        label(&format_args!("Press one… {}", own.seconds.ceil()), palette::GOLD)
                    }
                    (_, Some(binding)) => label(&binding, palette::TEXT),
                    (_, None) => label(&"none", palette::DIM),
                };
            }
        }
        let note = "Keys go by their place on the keyboard, and are named as on a US one.";
        ui.canvas.text(
            Text::new(note, vec2(PAGE.center().x, 628.0), 16.0).centered().color(palette::DIM),
        );
        let go = back(ui);
        if ui.button(footer(4), "Defaults") {
            context.controls = Controls::new(context.game.actions());
            context.settings.keep_controls(context.game, &context.controls);
        }
        go
    }
}

fn is_pad(binding: &Binding) -> bool {
    matches!(binding, Binding::Pad(_))
}

fn bound_at(controls: &Controls, action: Action, place: usize) -> Option<Binding> {
    let (_, wants_pad, index) = PLACES[place];
    controls
        .bindings(action)
        .iter()
        .copied()
        .filter(|binding| is_pad(binding) == wants_pad)
        .nth(index)
}
