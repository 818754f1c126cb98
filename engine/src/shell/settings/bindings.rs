//! Bindings as they are stored: by name, in one set for each way to play.

use super::files::BindingNames;
use crate::input::{Action, Binding, Controls, Device};

/// A set of bindings: that of one device, in the hands of one player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::shell) struct Scheme {
    pub device: Device,
    /// From 0.
    pub player: usize,
}

impl Scheme {
    pub(in crate::shell) const ALONE: Self = Self { device: Device::All, player: 0 };

    /// Its key in a game's file. A gamepad has another number each time that it is plugged in, so its
    /// bindings go with the player's number.
    pub(super) fn name(self) -> String {
        match self.device {
            Device::Keyboard => "keyboard".to_owned(),
            Device::KeyboardLeft => "keyboard-left".to_owned(),
            Device::KeyboardRight => "keyboard-right".to_owned(),
            Device::Mouse => "mouse".to_owned(),
            Device::KeyboardAndMouse => "keyboard-and-mouse".to_owned(),
            Device::Pad(_) => format!("pad-{}", self.player + 1),
            _ => "alone".to_owned(),
        }
    }

    /// That of the other half, if this is half of a keyboard.
    pub(in crate::shell) fn other_half(self) -> Option<Self> {
        match self.device {
            Device::KeyboardLeft => Some(Self { device: Device::KeyboardRight, ..self }),
            Device::KeyboardRight => Some(Self { device: Device::KeyboardLeft, ..self }),
            _ => None,
        }
    }
}

/// Rebinds the actions that have names stored.
pub(super) fn rebind(controls: &mut Controls, actions: &[Action], stored: &BindingNames) {
    for &action in actions {
        if let Some(names) = stored.get(action.name()) {
            controls.rebind(action, &bindings_named(names));
        }
    }
}

fn bindings_named(names: &[String]) -> Vec<Binding> {
    let mut bindings = Vec::new();
    for name in names {
        match Binding::from_name(name) {
            Some(binding) => bindings.push(binding),
            None => log::warn!(
                "settings.toml: there is no key or button {name:?}; bind it again in the options"
            ),
        }
    }
    bindings
}
