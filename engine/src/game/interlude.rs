//! What a look is told of the seconds between two levels.

use crate::sim::Fx;

/// A moment of an [interlude](super::About::interludes).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum InterludeBeat {
    /// The summary is being counted up, and has got so far, from 0 to 1. It comes many times a second.
    Count(f32),
    /// The level's points are shown to be the best so far.
    NewBest,
    /// The count is over, and the next level is two seconds away.
    Departure,
}

impl InterludeBeat {
    /// What a look plays for it by default.
    pub(super) fn plain_sound(self) -> Option<Fx> {
        match self {
            Self::Count(_) => Some(Fx::tone(1175.0)),
            Self::NewBest => Some(Fx::tone(1568.0)),
            Self::Departure => None,
        }
    }
}
