use std::fmt;

use glam::{IVec2, Vec2};

use super::{Key, MouseButton, PadInput};
use crate::level::{Choice, same_name};

const SLOTS: usize = 16;

/// The pointer is rounded to this part of a pixel, so that an [`Input`] is whole numbers only.
const POINTER_STEPS: f32 = 16.0;

/// A key or button that sets off an [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binding {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(MouseButton),
    /// A part of any gamepad.
    Pad(PadInput),
}

impl Binding {
    /// The binding that `Display` shows as this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let mouse = [MouseButton::Left, MouseButton::Middle, MouseButton::Right].map(Self::Mouse);
        let mut all = mouse
            .into_iter()
            .chain(PadInput::ALL.iter().copied().map(Self::Pad))
            .chain(Key::all().map(Self::Key));
        all.find(|binding| same_name(&binding.to_string(), name))
            .or_else(|| Key::from_number(name).map(Self::Key))
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(formatter),
            Self::Mouse(button) => write!(formatter, "{button:?} click"),
            Self::Pad(input) => write!(formatter, "Pad {}", input.name()),
        }
    }
}

/// Something that a player can do, and the keys and buttons that do it by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    slot: u8,
    name: &'static str,
    bindings: &'static [Binding],
}

impl Action {
    /// Left arrow, A, d-pad or stick.
    pub const LEFT: Self =
        Self::new(0, "left", &steering(Key::LEFT, Key::A, PadInput::Left, PadInput::StickLeft));
    /// Right arrow, D, d-pad or stick.
    pub const RIGHT: Self =
        Self::new(1, "right", &steering(Key::RIGHT, Key::D, PadInput::Right, PadInput::StickRight));
    /// Up arrow, W, d-pad or stick.
    pub const UP: Self =
        Self::new(2, "up", &steering(Key::UP, Key::W, PadInput::Up, PadInput::StickUp));
    /// Down arrow, S, d-pad or stick.
    pub const DOWN: Self =
        Self::new(3, "down", &steering(Key::DOWN, Key::S, PadInput::Down, PadInput::StickDown));
    /// Space, the left mouse button, or a pad's south button or right trigger.
    pub const FIRE: Self = Self::new(
        4,
        "fire",
        &[
            Binding::Key(Key::SPACE),
            Binding::Mouse(MouseButton::Left),
            Binding::Pad(PadInput::South),
            Binding::Pad(PadInput::RightTrigger),
        ],
    );
    /// The five above, which have the slots 0 to 4.
    pub const STANDARD: &[Self] = &[Self::LEFT, Self::RIGHT, Self::UP, Self::DOWN, Self::FIRE];

    /// An action of a game's own, in a slot that none of the game's other actions has.
    ///
    /// # Panics
    /// If the slot is 16 or more; in a `const`, that is a compile error.
    pub const fn new(slot: u8, name: &'static str, bindings: &'static [Binding]) -> Self {
        assert!((slot as usize) < SLOTS, "actions have the slots 0 to 15");
        Self { slot, name, bindings }
    }

    /// Its name in menus and settings.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The keys and buttons that do it by default.
    pub const fn bindings(self) -> &'static [Binding] {
        self.bindings
    }
}

const fn steering(arrow: Key, letter: Key, d_pad: PadInput, stick: PadInput) -> [Binding; 4] {
    [Binding::Key(arrow), Binding::Key(letter), Binding::Pad(d_pad), Binding::Pad(stick)]
}

/// What the player does in one tick. The default does nothing. It is a resource of the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    strengths: [u8; SLOTS],
    presses: u16,
    pointer: Option<IVec2>,
}

impl Input {
    /// The same, with an action fully held.
    #[must_use]
    pub fn holding(self, action: Action) -> Self {
        self.pushing(action, 1.0)
    }

    /// The same, with an action at a strength from 0 to 1.
    #[must_use]
    pub fn pushing(mut self, action: Action, strength: f32) -> Self {
        self.strengths[usize::from(action.slot)] = (strength * 255.0).round() as u8;
        self
    }

    /// The same, with an [`axis`](Self::axis) at a value from -1 to 1.
    #[must_use]
    pub fn steering(self, negative: Action, positive: Action, value: f32) -> Self {
        self.pushing(negative, -value).pushing(positive, value)
    }

    /// The same, with the mouse at a place on the field.
    #[must_use]
    pub fn pointing(self, at: Vec2) -> Self {
        Self { pointer: Some((at * POINTER_STEPS).round().as_ivec2()), ..self }
    }

    /// The same, with an action pressed anew even if it was held in the tick before.
    pub(super) fn pressing(self, action: Action) -> Self {
        let held = if self.held(action) { self } else { self.holding(action) };
        Self { presses: self.presses | 1 << action.slot, ..held }
    }

    /// The same, with whatever was not held in the tick before marked as pressed.
    pub(crate) fn following(mut self, before: &Self) -> Self {
        for slot in 0..SLOTS {
            self.presses |=
                u16::from(self.strengths[slot] > 0 && before.strengths[slot] == 0) << slot;
        }
        self
    }

    /// Whether the action is down.
    pub fn held(&self, action: Action) -> bool {
        self.strengths[usize::from(action.slot)] > 0
    }

    /// Whether the action went down for this tick.
    pub fn pressed(&self, action: Action) -> bool {
        self.presses >> action.slot & 1 != 0
    }

    /// From 0 to 1. Only sticks and triggers give anything between.
    pub fn strength(&self, action: Action) -> f32 {
        f32::from(self.strengths[usize::from(action.slot)]) / 255.0
    }

    /// Two opposite actions as one number from -1 to 1.
    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Where the mouse is on the field, if the player last steered with the mouse.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.map(|steps| steps.as_vec2() / POINTER_STEPS)
    }
}
