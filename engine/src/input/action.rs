use super::{Binding, Key, MouseButton, PadInput};

/// How many actions a game can have.
pub(super) const SLOTS: usize = 16;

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

    /// Its place among a game's actions, from 0 to 15.
    pub(crate) const fn slot(self) -> usize {
        self.slot as usize
    }

    /// Whether it is one of the four standard directions.
    pub fn steers(self) -> bool {
        [Self::LEFT, Self::RIGHT, Self::UP, Self::DOWN].contains(&self)
    }
}

const fn steering(arrow: Key, letter: Key, d_pad: PadInput, stick: PadInput) -> [Binding; 4] {
    [Binding::Key(arrow), Binding::Key(letter), Binding::Pad(d_pad), Binding::Pad(stick)]
}
