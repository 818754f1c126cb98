//! Whether first-time hints are shown, and which actions the player has learned.

use super::Settings;
use crate::input::Action;

impl Settings {
    /// Whether the game shows first-time hints. It does until they are turned off.
    pub fn shows_hints(&self) -> bool {
        self.game_file().is_some_and(|file| file.hints != Some(false))
    }

    /// Saves that choice for this game.
    pub fn set_shows_hints(&mut self, are_shown: bool) {
        self.change(move |file| file.hints = Some(are_shown));
    }

    /// Forgets what the player has learned in this game, so that each hint is shown again.
    pub fn reset_hints(&mut self) {
        self.change(|file| file.learned.clear());
    }

    pub(in crate::shell) fn has_learned(&self, action: Action) -> bool {
        self.game_file().is_some_and(|file| file.learned.contains(action.name()))
    }

    pub(in crate::shell) fn learn(&mut self, action: Action) {
        self.change(move |file| {
            file.learned.insert(action.name().to_owned());
        });
    }
}
