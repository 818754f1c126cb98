//! What a game tells the shell about its first-time hints.

use crate::input::Action;
use crate::language::tr;

/// Whether this is a moment to tell a new player of an action. See
/// [`Look::hint_cue`](super::Look::hint_cue).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintCue {
    /// It would help now. These words, in the player's language, go beside its keys.
    Show(&'static str),
    /// It can wait, though a hint that is already showing stays to be read.
    Wait,
    /// It must not be shown, as while the game says the same itself.
    Hide,
}

impl HintCue {
    /// Shows the action's name, or "Move" for a direction.
    pub fn plain(action: Action) -> Self {
        Self::Show(if action.steers() { tr("Move") } else { tr(action.name()) })
    }
}
