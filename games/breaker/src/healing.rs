//! Blocks that get their hits back when they are left alone.

use tama_engine::game::*;

use crate::block::Block;
use crate::event::Event;

const SECONDS_PER_HIT: f32 = 4.0;
/// A block heals up to this many hits, or up to those that it started with if that is more.
const HEALS_UP_TO: u32 = 3;

/// When a healing block gets its next hit back.
#[derive(Clone, Copy, Debug, Component)]
struct HealTimer {
    due_tick: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Healing {
    /// No timer is due before this tick, so until then the blocks need not be looked at.
    next_due_tick: u32,
}

impl Healing {
    pub(crate) fn restart_timer(&mut self, tick: &mut Tick<Event>, id: Id) {
        let due_tick = tick.clock().after(SECONDS_PER_HIT);
        tick.insert(id, HealTimer { due_tick });
        self.next_due_tick = self.next_due_tick.min(due_tick);
    }

    /// Gives a hit back to each block whose timer is due.
    pub(crate) fn heal(&mut self, tick: &mut Tick<Event>) {
        let now = tick.clock().ticks();
        if now < self.next_due_tick {
            return;
        }
        self.next_due_tick = u32::MAX;
        for id in tick.ids::<HealTimer>() {
            let Some(&HealTimer { due_tick }) = tick.get(id) else { continue };
            if now < due_tick {
                self.next_due_tick = self.next_due_tick.min(due_tick);
                continue;
            }
            if let Some(block) = tick.get_mut::<Block>(id)
                && block.hits < HEALS_UP_TO.max(block.full_hits)
            {
                block.hits += 1;
            }
            self.restart_timer(tick, id);
        }
    }
}
