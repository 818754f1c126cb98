//! The ship's weapons, and how fast they fire.

use tama_engine::game::*;

pub(crate) const MAX_LEVEL: u32 = 3;

const BLASTER_RELOAD_SECONDS: f32 = 0.22;
const SPREAD_RELOAD_SECONDS: f32 = 0.3;
const LASER_RELOAD_SECONDS: f32 = 0.36;
const LASER_SECONDS_SAVED_PER_LEVEL: f32 = 0.04;

choices! {
    pub(crate) enum Weapon {
        Blaster = "blaster",
        Spread = "spread",
        Laser = "laser",
        Homing = "homing",
    }
}

impl Weapon {
    fn reload_seconds(self, level: u32) -> f32 {
        match self {
            Self::Blaster | Self::Homing => BLASTER_RELOAD_SECONDS,
            Self::Spread => SPREAD_RELOAD_SECONDS,
            Self::Laser => LASER_RELOAD_SECONDS - LASER_SECONDS_SAVED_PER_LEVEL * level as f32,
        }
    }
}

/// When a ship may fire.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trigger {
    pub volleys_fired: u32,
    /// The tick from which it can fire again.
    ready_at: u32,
}

impl Trigger {
    pub(crate) fn is_ready(&self, clock: Clock) -> bool {
        clock.ticks() >= self.ready_at
    }

    /// Counts a volley, and starts the wait for the next.
    pub(crate) fn pull(&mut self, weapon: Weapon, level: u32, clock: Clock) {
        self.volleys_fired += 1;
        self.ready_at = clock.after(weapon.reload_seconds(level));
    }
}
