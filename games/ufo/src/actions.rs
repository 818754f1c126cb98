//! What a player can do.

use tama_engine::game::*;

use crate::bombs::BOMB;
use crate::ship::FOCUS;

pub(crate) const ALL: &[Action] =
    &[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::FIRE, FOCUS, BOMB];
