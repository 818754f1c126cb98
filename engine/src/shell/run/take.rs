//! One play of a level, kept to be watched again.

use crate::play::{Hud, Recording};

#[derive(Clone)]
pub(in crate::shell) struct Take {
    pub recording: Recording,
    pub hud: Hud,
    /// The ticks at which lives were lost.
    pub losses: Vec<u32>,
}
