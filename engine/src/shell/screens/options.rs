//! The options. Each is saved as soon as it changes.

use super::{Go, Rebind, Screen, back, first_of, heading};
use crate::menu::{Column, Ui};
use crate::shell::Context;
use crate::shell::settings::{Options, SENSITIVITY, SPEED, VOLUME};

pub(super) fn show(ui: &mut Ui, context: &mut Context) -> Option<Go> {
    heading(ui, "Options");
    let mut rows = Column::centered(132.0, 640.0);
    // Only the option itself is written, so that another running game's changes stay.
    macro_rules! option {
        ($widget:ident, $label:literal, $field:ident $(, $range:expr)?) => {
            let mut value = context.settings.options().$field;
            if ui.$widget(rows.row(), $label, &mut value $(, $range)?) {
                context.settings.change(move |options: &mut Options| options.$field = value);
            }
        };
    }
    option!(slider, "Music", music_volume, VOLUME);
    option!(slider, "Effects", effects_volume, VOLUME);
    option!(toggle, "Full screen", fullscreen);
    option!(toggle, "Vsync", vsync);
    option!(slider, "Mouse sensitivity", mouse_sensitivity, SENSITIVITY);
    option!(slider, "Game speed", game_speed, SPEED);
    option!(toggle, "Screen shake", shake);
    option!(toggle, "Flashes", flashes);
    first_of([
        ui.button(rows.row(), "Keys and buttons")
            .then(|| Go::To(Screen::Rebind(Rebind::default()))),
        back(ui),
    ])
}
