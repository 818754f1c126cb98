//! The timers of the bonuses that last for a while.

use tama_engine::game::*;

use crate::bonuses::{Bonus, Mechanism};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timer {
    ticks_left: u32,
    /// What was left when time was last added.
    full_ticks: u32,
}

impl Timer {
    pub(crate) fn seconds_left(self) -> f32 {
        self.ticks_left as f32 * TICK_SECONDS
    }

    /// From 1 down to 0.
    pub(crate) fn share_left(self) -> f32 {
        self.ticks_left as f32 / self.full_ticks as f32
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ActiveBonuses {
    /// By bonus.
    timers: [Timer; Bonus::ALL.len()],
}

impl Default for ActiveBonuses {
    fn default() -> Self {
        Self { timers: [Timer::default(); Bonus::ALL.len()] }
    }
}

impl ActiveBonuses {
    pub(crate) fn has(&self, bonus: Bonus) -> bool {
        self.timers[bonus as usize].ticks_left > 0
    }

    /// `None` unless the bonus is active.
    pub(crate) fn timer(&self, bonus: Bonus) -> Option<Timer> {
        self.has(bonus).then_some(self.timers[bonus as usize])
    }

    /// Starts a bonus or adds to its time, and ends the others of its group.
    pub(crate) fn add(&mut self, bonus: Bonus, seconds: f32) {
        if let Some(group) = bonus.group() {
            for &other in Bonus::ALL {
                if other != bonus && other.group() == Some(group) {
                    self.end(other);
                }
            }
        }
        let timer = &mut self.timers[bonus as usize];
        timer.ticks_left = timer.ticks_left.saturating_add(ticks(seconds));
        timer.full_ticks = timer.ticks_left;
    }

    /// Adds time to every active bonus whose time adds up.
    pub(crate) fn prolong_all(&mut self, seconds: f32) {
        for &bonus in Bonus::ALL {
            if self.has(bonus) && matches!(bonus.info().mechanism, Mechanism::Timed(..)) {
                self.add(bonus, seconds);
            }
        }
    }

    pub(crate) fn end(&mut self, bonus: Bonus) {
        self.timers[bonus as usize] = Timer::default();
    }

    pub(crate) fn end_all(&mut self) {
        *self = Self::default();
    }

    /// Lets one tick pass.
    pub(crate) fn count_down(&mut self) {
        for timer in &mut self.timers {
            timer.ticks_left = timer.ticks_left.saturating_sub(1);
        }
    }
}
