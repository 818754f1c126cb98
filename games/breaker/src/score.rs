//! Points, and the combo that multiplies them.

use tama_engine::game::*;

use crate::event::Event;

/// Every so many blocks of a combo add one to the multiplier.
pub(crate) const COMBO_STEP: u32 = 3;
pub(crate) const MAX_MULTIPLIER: u32 = 5;

/// Adds points to the score, scaled by the difficulty. Returns how many that made.
pub(crate) fn earn(tick: &mut Tick<Event>, points: u32) -> u32 {
    let scaled = tick.difficulty().worth(points);
    tick.earn(scaled);
    scaled
}

/// The chain of blocks that are hit between two plain returns. A smash keeps it going.
#[derive(Clone, Debug, Default)]
pub(crate) struct Combo {
    pub length: u32,
    /// The longest in this level.
    pub best: u32,
    /// What it has earned.
    points: u64,
    /// It stays when the chain has ended.
    pub latest: Option<ChainLink>,
}

/// A chain as it was after one of its blocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ChainLink {
    pub points: u64,
    pub multiplier: u32,
    pub at: Vec2,
    pub at_tick: u32,
}

impl Combo {
    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.length / COMBO_STEP).min(MAX_MULTIPLIER)
    }

    /// Adds a block of this worth. Returns the points that it earns.
    pub(crate) fn score(&mut self, tick: &mut Tick<Event>, worth: f32, at: Vec2) -> u32 {
        let multiplier = self.multiplier();
        let points = earn(tick, worth as u32 * multiplier);
        self.length += 1;
        self.best = self.best.max(self.length);
        self.points += u64::from(points);
        let at_tick = tick.clock().ticks();
        self.latest = Some(ChainLink { points: self.points, multiplier, at, at_tick });
        points
    }

    pub(crate) fn end(&mut self) {
        self.length = 0;
        self.points = 0;
    }
}
