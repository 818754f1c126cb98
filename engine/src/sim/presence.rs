//! Whether there is a player, and whether they can be hurt.

/// Whether there is a player, and whether they can be hurt. It is for a designer's tools: the shell
/// always plays as [`Mortal`](Self::Mortal), so nothing else is ever ranked.
///
/// The engine takes a life only from a mortal. Rules can do better than that by asking
/// [`State::presence`](super::State::presence), and letting no harm happen in the first place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Presence {
    /// An ordinary game.
    #[default]
    Mortal,
    /// Somebody plays, and cannot be hurt.
    Invulnerable,
    /// Nobody plays, and the level is only watched.
    Absent {
        /// Where the level cannot go on without a player, as when a wave has to be shot down, the
        /// rules wait for so many ticks, and then do it themselves.
        wait_ticks: u32,
    },
}

impl Presence {
    /// Whether lives can be lost.
    pub fn is_mortal(self) -> bool {
        self == Self::Mortal
    }

    /// Whether nobody plays.
    pub fn is_absent(self) -> bool {
        matches!(self, Self::Absent { .. })
    }
}
