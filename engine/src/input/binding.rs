use std::fmt;

use super::{Gesture, Key, MouseButton, PadInput};
use crate::names::{Choice, same_name};

/// A key or button that sets off an [`Action`](super::Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binding {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(MouseButton),
    /// A part of any gamepad.
    Pad(PadInput),
    /// What a finger does. It only tells the player of that, and is never stored.
    Touch(Gesture),
}

impl Binding {
    /// The binding that `Display` shows as this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let mouse = MouseButton::ALL.into_iter().map(Self::Mouse);
        let pad = PadInput::ALL.iter().copied().map(Self::Pad);
        let keys = Key::all().map(Self::Key);
        let mut all = mouse.chain(pad).chain(keys);
        let named = all.find(|binding| same_name(&binding.to_string(), name));
        named.or_else(|| Key::from_number(name).map(Self::Key))
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(formatter),
            Self::Mouse(button) => write!(formatter, "{button:?} click"),
            Self::Pad(input) => write!(formatter, "Pad {}", input.name()),
            Self::Touch(_) => formatter.write_str("Touch"),
        }
    }
}
