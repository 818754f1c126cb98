//! What a player plays with, and the default bindings that suit it.

use super::{Action, Binding, DeviceKind, Key, MouseButton, PadInput};

/// The keys for actions that have no default on the left half, the nearest to WASD first.
#[rustfmt::skip]
const SPARE_LEFT_KEYS: [Key; 17] = [
    Key::SPACE, Key::E, Key::Q, Key::LEFT_SHIFT, Key::F, Key::R, Key::C, Key::X, Key::Z, Key::V,
    Key::G, Key::T, Key::TAB, Key::DIGIT_1, Key::DIGIT_2, Key::DIGIT_3, Key::DIGIT_4,
];

/// The rest of the left half. Every key that is in neither list is on the right half.
#[rustfmt::skip]
const OTHER_LEFT_KEYS: [Key; 12] = [
    Key::W, Key::A, Key::S, Key::D, Key::B, Key::DIGIT_5, Key::LEFT_CTRL, Key::LEFT_ALT,
    Key::F1, Key::F2, Key::F4, Key::F5,
];

/// The same for the right half, the nearest to the arrows first. A laptop has them all.
#[rustfmt::skip]
const SPARE_RIGHT_KEYS: [Key; 16] = [
    Key::ENTER, Key::RIGHT_SHIFT, Key::SLASH, Key::PERIOD, Key::COMMA, Key::L, Key::K, Key::M,
    Key::P, Key::O, Key::I, Key::J, Key::N, Key::U, Key::DIGIT_0, Key::DIGIT_9,
];

/// The middle button is left out, because it pauses.
const SPARE_MOUSE_BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];

/// Start is left out, because it pauses.
#[rustfmt::skip]
const SPARE_PAD_INPUTS: [PadInput; 15] = [
    PadInput::South, PadInput::East, PadInput::West, PadInput::North,
    PadInput::RightShoulder, PadInput::LeftShoulder, PadInput::RightTrigger, PadInput::LeftTrigger,
    PadInput::RightStickPress, PadInput::StickPress, PadInput::Back,
    PadInput::RightStickUp, PadInput::RightStickDown, PadInput::RightStickLeft, PadInput::RightStickRight,
];

/// What one player plays with. See [`Controls::for_device`](super::Controls::for_device).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard, the mouse and every gamepad, for a player who is alone.
    All,
    /// The whole keyboard.
    Keyboard,
    /// WASD, Space and the keys around them. It shares no default key with the right half.
    KeyboardLeft,
    /// The arrows, Enter and the keys around them.
    KeyboardRight,
    /// The mouse, which steers by [`Input::pointer`](super::Input::pointer) and has buttons for two actions.
    Mouse,
    /// The whole keyboard and the mouse.
    KeyboardAndMouse,
    /// The gamepad with this number in [`Event::Pad`](super::Event::Pad).
    Pad(u32),
}

impl Device {
    /// Whether a binding can work on this device. Half of a keyboard can be rebound to any key.
    pub fn accepts(self, binding: Binding) -> bool {
        self.has(binding.device())
    }

    pub(super) fn has(self, kind: DeviceKind) -> bool {
        match kind {
            DeviceKind::Keyboard => self.has_keys(),
            DeviceKind::Mouse | DeviceKind::Touch => self.has_mouse(),
            DeviceKind::Pad => matches!(self, Self::All | Self::Pad(_)),
        }
    }

    pub(super) fn has_keys(self) -> bool {
        !matches!(self, Self::Mouse | Self::Pad(_))
    }

    pub(super) fn has_mouse(self) -> bool {
        matches!(self, Self::All | Self::Mouse | Self::KeyboardAndMouse)
    }

    pub(super) fn has_pad(self, pad: u32) -> bool {
        self == Self::All || self == Self::Pad(pad)
    }

    /// The bindings of each of the actions, in their order.
    pub(super) fn default_bindings(self, actions: &[Action]) -> Vec<Vec<Binding>> {
        let mut bindings: Vec<_> =
            actions.iter().map(|action| self.own_defaults(*action)).collect();
        let mut spare = self.spare_bindings();
        spare.retain(|binding| !bindings.iter().any(|taken| taken.contains(binding)));
        let mut spare = spare.into_iter();
        for (action, own) in actions.iter().zip(&mut bindings) {
            let is_done_by_moving = self == Self::Mouse && action.steers();
            if own.is_empty()
                && !is_done_by_moving
                && let Some(binding) = spare.next()
            {
                own.push(binding);
            }
        }
        bindings
    }

    /// Those of an action's default bindings that are on this device.
    fn own_defaults(self, action: Action) -> Vec<Binding> {
        let mut defaults =
            action.bindings().iter().copied().filter(|binding| self.accepts(*binding));
        // Half of a keyboard has one key for each action, so that there are enough for sixteen.
        match self {
            Self::KeyboardLeft => Vec::from_iter(defaults.find(|key| is_on_left_half(*key))),
            Self::KeyboardRight => Vec::from_iter(defaults.find(|key| !is_on_left_half(*key))),
            _ => defaults.collect(),
        }
    }

    fn spare_bindings(self) -> Vec<Binding> {
        match self {
            Self::All => Vec::new(),
            Self::KeyboardLeft => SPARE_LEFT_KEYS.map(Binding::Key).to_vec(),
            Self::KeyboardRight => SPARE_RIGHT_KEYS.map(Binding::Key).to_vec(),
            Self::Keyboard | Self::KeyboardAndMouse => {
                SPARE_LEFT_KEYS.into_iter().chain(SPARE_RIGHT_KEYS).map(Binding::Key).collect()
            }
            Self::Mouse => SPARE_MOUSE_BUTTONS.map(Binding::Mouse).to_vec(),
            Self::Pad(_) => SPARE_PAD_INPUTS.map(Binding::Pad).to_vec(),
        }
    }
}

fn is_on_left_half(binding: Binding) -> bool {
    let Binding::Key(key) = binding else { return false };
    SPARE_LEFT_KEYS.contains(&key) || OTHER_LEFT_KEYS.contains(&key)
}
