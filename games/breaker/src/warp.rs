//! When the player may go on to the next level without winning this one.

use tama_engine::game::*;

use crate::blocks::Blocks;

/// As in LBreakout: so many percent of the breakable blocks that the level starts with.
const PERCENT_TO_BREAK: u32 = 80;

/// A level is hopeless when help is needed again after so many helps that broke nothing.
const HELPS_IN_VAIN: u32 = 3;

/// Helps that come closer together than this, as when many balls are rescued, count as one.
const HELP_SPACING_SECONDS: f32 = 5.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Warp {
    is_open: bool,
    /// Since a block last broke.
    helps: u32,
    /// The tick of the latest of those.
    helped_at: u32,
}

impl Warp {
    /// Once open, it stays open.
    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    /// Notes that bonuses were sent to help, or that a ball was trapped.
    pub(crate) fn note_help(&mut self, now: u32) {
        if now - self.helped_at >= ticks(HELP_SPACING_SECONDS) {
            self.helps += 1;
            self.helped_at = now;
        }
    }

    pub(crate) fn update(&mut self, blocks: &Blocks, has_boss: bool) {
        let is_mostly_done =
            !has_boss && blocks.placed_broken * 100 >= blocks.placed * PERCENT_TO_BREAK;
        if is_mostly_done || self.helps > HELPS_IN_VAIN {
            self.is_open = true;
        }
        if blocks.last_broken_at > self.helped_at {
            self.helps = 0;
        }
    }
}
