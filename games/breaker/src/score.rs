//! Points, and the combo that multiplies them.

use tama_engine::game::*;

use crate::event::Event;

/// Every so many blocks of a combo add one to the multiplier.
pub(crate) const COMBO_STEP: u32 = 3;
const MAX_MULTIPLIER: u32 = 5;

/// Adds points to the score, scaled by the difficulty. Returns how many that made.
pub(crate) fn earn(tick: &mut Tick<Event>, points: u32) -> u32 {
    let scaled = tick.difficulty().worth(points);
    tick.earn(scaled);
    scaled
}

/// Counts the blocks that are destroyed between two touches of the paddle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Combo {
    pub length: u32,
    /// The longest in this level.
    pub best: u32,
}

impl Combo {
    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.length / COMBO_STEP).min(MAX_MULTIPLIER)
    }

    pub(crate) fn add_block(&mut self) {
        self.length += 1;
        self.best = self.best.max(self.length);
    }

    pub(crate) fn end(&mut self) {
        self.length = 0;
    }
}
