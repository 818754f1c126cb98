//! What a screen asks for when it is done. Screens name each other only through these.

use crate::level::Report;
use crate::play::LinkError;
use crate::shell::checkpoint::{Checkpoint, Missing};
use crate::shell::context::Context;
use crate::shell::records::{Bookmark, Ranking};
use crate::shell::run::{Interruption, Run};
use crate::sim::Outcome;

/// A screen to open, with what it must be told.
pub(in crate::shell) enum Destination {
    NewGame(Box<Checkpoint>),
    /// The same for the arenas.
    Versus(Box<Checkpoint>),
    Daily,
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
    /// Watching the level again.
    Replay,
    MatchEnd,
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
    Link(LinkError),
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
    /// To an editor, with the level of a link.
    Edit,
    Leave,
}

impl Go {
    pub(in crate::shell) fn start(checkpoint: Checkpoint) -> Self {
        Self::Start(Box::new(checkpoint))
    }

    /// Where play gives way to.
    pub(in crate::shell) fn after(interruption: Interruption, run: &Run) -> Self {
        match interruption {
            Interruption::Pause => Self::To(Destination::Pause),
            Interruption::Ended(_) if run.is_match() => Self::To(Destination::MatchEnd),
            Interruption::Ended(Outcome::Won) if run.has_results() => {
                Self::To(Destination::Results)
            }
            Interruption::Ended(_) => Self::To(Destination::End),
            Interruption::InterludeOver => match run.next() {
                Some(next) => Self::Onward(Box::new(next)),
                None => Self::To(Destination::End),
            },
        }
    }

    /// Leaves a level by its exit, for the next or for the ending.
    pub(super) fn out_of_level(run: &mut Run, context: &mut Context) -> Self {
        match run.leave_level(context) {
            Some(next) => Self::start(next),
            None => Self::Replace(Destination::End),
        }
    }
}
