//! What the editor's timeline needs to know of a game.

/// Which of a game's properties say when a piece appears, by their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// See [`About::delays`](super::About::delays).
    pub delay: Option<&'static str>,
    /// See [`About::without_player`](super::About::without_player).
    pub without_player: &'static str,
}

impl Timing {
    pub(super) const DEFAULT: Self = Self { delay: None, without_player: "No life is lost." };
}
