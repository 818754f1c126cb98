//! A game's own objection to a level.

/// Something in a valid level that is probably a mistake, found by [`Game::check`](crate::Game::check).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The index of the piece that it is about, unless it is about the whole level.
    pub piece: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub cure: String,
}

impl Warning {
    /// A warning about the whole level.
    pub fn new(message: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { piece: None, message: message.into(), cure: cure.into() }
    }

    /// The same warning, about the piece with this index.
    #[must_use]
    pub fn at(self, piece: usize) -> Self {
        Self { piece: Some(piece), ..self }
    }
}
