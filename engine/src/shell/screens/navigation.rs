//! What a screen asks for when it is done. Screens name each other only through these.

use crate::level::Report;
use crate::shell::checkpoint::{Checkpoint, Missing};
use crate::shell::records::{Bookmark, Ranking};

/// A screen to open, with what it must be told.
pub(in crate::shell) enum Destination {
    NewGame(Box<Checkpoint>),
    SavedGames,
    Picker,
    Search,
    Help,
    Options,
    Controls,
    Players,
    /// The same screen, to ask for the players that a game is waiting for.
    MissingPlayers(Box<Checkpoint>),
    /// The list of the game's own pages.
    Pages,
    /// One of them, by its index.
    Page(usize),
    /// The high scores, with a place that was just earned.
    Scores(Option<Placing>),
    /// Entering a name, with a suggestion.
    Name(String),
    Pause,
    Results,
    /// Game over, or the ending.
    End,
    Problem(Trouble),
}

/// A place in a top ten.
pub(in crate::shell) struct Placing {
    pub ranking: Ranking,
    /// From 0.
    pub rank: usize,
}

/// Something that cannot be played.
pub(in crate::shell) enum Trouble {
    File(Report),
    Level(Report, Box<Checkpoint>),
    SavedGame(Box<Bookmark>, Missing),
}

pub(in crate::shell) enum Go {
    To(Destination),
    Replace(Destination),
    Back,
    /// Back to the picker, with a text to search for.
    Search(String),
    Title,
    Start(Box<Checkpoint>),
    /// The same straight from an interlude, so that what is held stays held.
    Onward(Box<Checkpoint>),
    Leave,
}

impl Go {
    pub(in crate::shell) fn start(checkpoint: Checkpoint) -> Self {
        Self::Start(Box::new(checkpoint))
    }
}
