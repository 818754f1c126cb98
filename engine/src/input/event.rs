use std::path::PathBuf;

use glam::Vec2;

use super::Key;

/// Something that the user did. Positions are in pixels of the [`Canvas`](crate::gfx::Canvas).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down or up.
    Key {
        /// Its position.
        key: Key,
        /// What is printed on it, in lower case. Shortcuts go by this.
        letter: Option<char>,
        /// Whether it went down.
        down: bool,
        /// Whether the system repeats it because it is held.
        repeat: bool,
    },
    /// Shift, Ctrl or Alt went down or up.
    Modifiers(Modifiers),
    /// Text was typed, while [`Host::type_at`](crate::Host::type_at) asked for it.
    Text(String),
    /// An input method shows this unfinished text.
    Composing(String),
    /// The clipboard's text, after [`Host::request_paste`](crate::Host::request_paste).
    Paste(String),
    /// The mouse moved here.
    PointerMoved(Vec2),
    /// The mouse left the window.
    PointerLeft,
    /// A mouse button went down or up, at the place of the last [`PointerMoved`](Self::PointerMoved).
    Mouse {
        /// Which one.
        button: MouseButton,
        /// Whether it went down.
        down: bool,
    },
    /// The wheel turned by this many notches, rightwards and upwards.
    Wheel(Vec2),
    /// A finger touched the screen, moved on it or left it. It works the mouse too, unless the app
    /// [takes the fingers](crate::Host::take_fingers).
    Touch {
        /// The same number from its [`Down`](TouchPhase::Down) to its end.
        finger: u32,
        /// What it did.
        phase: TouchPhase,
        /// Where it is.
        at: Vec2,
    },
    /// A gamepad's button, trigger or stick changed.
    Pad {
        /// Which gamepad.
        pad: u32,
        /// Which of its parts.
        input: PadInput,
        /// From 0, at rest, to 1.
        strength: f32,
    },
    /// This gamepad was unplugged.
    PadRemoved(u32),
    /// The window gained or lost the keyboard.
    Focus(bool),
    /// The page entered or left the full screen. A browser has ways of its own to do that.
    Fullscreen(bool),
    /// A file or folder was dropped on the window.
    Dropped(PathBuf),
}

impl Event {
    /// A plain press or release of a key.
    pub fn key(key: Key, down: bool) -> Self {
        Self::Key { key, letter: None, down, repeat: false }
    }

    /// Whether this is the key going down, repeats aside.
    pub fn is_press(&self, wanted: Key) -> bool {
        matches!(self, Self::Key { key, down: true, repeat: false, .. } if *key == wanted)
    }
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TouchPhase {
    /// It touched the screen.
    Down,
    /// It moved.
    Moved,
    /// It was lifted.
    Up,
    /// The system took it over, as for a gesture of its own.
    Cancelled,
}

/// Which of the modifying keys are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Either Shift.
    pub shift: bool,
    /// Either Ctrl.
    pub ctrl: bool,
    /// Either Alt or Option.
    pub alt: bool,
    /// The Windows or Command key.
    pub logo: bool,
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

impl MouseButton {
    pub(super) const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];
}

crate::choices! {
    /// A part of a gamepad. The face buttons go by compass point: south is A on an Xbox pad.
    /// `Stick` alone means the left stick.
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum PadInput {
        South = "A", East = "B", West = "X", North = "Y", Back = "Back", Start = "Start",
        LeftShoulder = "LB", RightShoulder = "RB", LeftTrigger = "LT", RightTrigger = "RT",
        Up = "D-pad up", Down = "D-pad down", Left = "D-pad left", Right = "D-pad right",
        StickUp = "Stick up", StickDown = "Stick down", StickLeft = "Stick left", StickRight = "Stick right",
        RightStickUp = "Right stick up", RightStickDown = "Right stick down",
        RightStickLeft = "Right stick left", RightStickRight = "Right stick right",
        StickPress = "Stick press", RightStickPress = "Right stick press",
    }
}
