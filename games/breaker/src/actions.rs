//! What a player can do.

use tama_engine::game::*;

/// While it is held, the player's balls fly faster.
pub(crate) const HURRY: Action = Action::new(
    5,
    "hurry",
    &[
        Binding::Key(Key::LEFT_SHIFT),
        Binding::Mouse(MouseButton::Right),
        Binding::Key(Key::RIGHT_SHIFT),
        Binding::Pad(PadInput::East),
        Binding::Pad(PadInput::LeftTrigger),
    ],
);

pub(crate) const ALL: &[Action] = &[Action::LEFT, Action::RIGHT, Action::FIRE, HURRY];
