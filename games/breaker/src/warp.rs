//! When the player may go on to the next level without winning this one.

use tama_engine::prelude::*;

use crate::blocks::Progress;

/// As in LBreakout: so many percent of the breakable blocks that the level starts with.
const PERCENT_TO_BREAK: u32 = 80;

/// A level is hopeless when help is needed again after so many helps that broke nothing.
const HELPS_IN_VAIN: u32 = 3;

/// Helps that come closer together than this, as when many balls are rescued, count as one.
const HELP_SPACING_SECONDS: f32 = 5.0;

#[derive(Debug, Default)]
pub(crate) struct Warp {
    /// Once open, it stays open.
    pub is_open: bool,
    /// Since a block last broke.
    helps: u32,
    helped_at: u32,
}

impl Warp {
    /// Notes that bonuses were sent to help, or that a ball was trapped.
    pub(crate) fn note_help(&mut self, now: u32) {
        if now - self.helped_at >= ticks(HELP_SPACING_SECONDS) {
            self.helps += 1;
            self.helped_at = now;
        }
    }
}

pub(crate) fn start(world: &mut World) {
    world.keep(Warp::default());
}

pub(crate) struct Offer;

impl<'a> System<'a> for Offer {
    type SystemData = (WriteExpect<'a, Warp>, ReadExpect<'a, Progress>);

    fn run(&mut self, (mut warp, progress): Self::SystemData) {
        let is_mostly_done = progress.placed_broken * 100 >= progress.placed * PERCENT_TO_BREAK;
        if is_mostly_done || warp.helps > HELPS_IN_VAIN {
            warp.is_open = true;
        }
        if progress.last_broken_at > warp.helped_at {
            warp.helps = 0;
        }
    }
}
