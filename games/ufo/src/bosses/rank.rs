//! How much of an occasion a boss is.

use tama_engine::game::*;

choices! {
    /// Whether a boss is the climax of its stage, or is met on the way.
    pub(crate) enum Rank { Main = "main", Mid = "mid" }
}

impl Rank {
    pub(crate) fn points(self) -> u32 {
        match self {
            Self::Main => 10_000,
            Self::Mid => 4000,
        }
    }

    pub(crate) fn warning_seconds(self) -> f32 {
        match self {
            Self::Main => 2.75,
            Self::Mid => 1.5,
        }
    }

    /// From the last hit to the blast.
    pub(crate) fn burning_seconds(self) -> f32 {
        match self {
            Self::Main => 2.0,
            Self::Mid => 0.9,
        }
    }

    /// From the blast until the stage goes on.
    pub(crate) fn aftermath_seconds(self) -> f32 {
        match self {
            Self::Main => 1.0,
            Self::Mid => 0.5,
        }
    }
}
