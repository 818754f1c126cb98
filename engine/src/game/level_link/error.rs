//! The limits of a link, and the reasons for which one is refused.

use crate::language::{tr, tr_args};
use crate::report::Report;

/// Of the code. A link must fit in a command line, which on Windows has 32,767.
pub(super) const MAX_CHARACTERS: usize = 30_000;
pub(super) const MAX_TEXT_BYTES: usize = 1 << 20;

/// Why a [`LevelLink`](super::LevelLink) cannot be made or opened. `Display` gives the cause and
/// the cure, as sentences in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// Its end is missing.
    #[error(
        "{}",
        tr("The end of this link is missing. Copy all of it, or ask for the level as a file.")
    )]
    CutShort,
    /// Some of it has changed.
    #[error("{}", tr("This link is damaged. Copy it again, or ask for a new one."))]
    Damaged,
    /// It would have over 30,000 characters, or its level has over 1 MiB of text.
    #[error("{}", tr("This level is too large for a link. It can be shared as a file instead."))]
    TooLarge,
    /// It is in a later format.
    #[error("{}", tr("This link was made by a newer version. Update this one to open it."))]
    Newer,
    /// Its level is for a game of this name.
    #[error(
        "{}",
        tr_args!("This link is for the game \"{game}\", which is not here. Open it in that game.", game = .0)
    )]
    OtherGame(String),
    /// The link is whole, but its level has errors.
    #[error("{}", tr_args!("The level in this link cannot be read. {reason}", reason = .0.summary()))]
    Invalid(Report),
}
