//! The ship's weapons and their levels.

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

/// The weapon that a ship has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loadout {
    pub weapon: Weapon,
    /// From 1 to [`MAX_LEVEL`].
    pub level: u32,
    pub volleys_fired: u32,
    /// The tick from which it can fire again.
    loaded_at: u32,
}

impl Loadout {
    pub(crate) const STARTING: Self =
        Self { weapon: Weapon::Blaster, level: 1, volleys_fired: 0, loaded_at: 0 };

    /// The same weapon again raises the level. Another weapon keeps it.
    pub(crate) fn equip(&mut self, weapon: Weapon) {
        if self.weapon == weapon && self.level < MAX_LEVEL {
            self.level += 1;
        }
        self.weapon = weapon;
    }

    pub(crate) fn downgrade(&mut self) {
        if self.level > 1 {
            self.level -= 1;
        } else {
            self.weapon = Weapon::Blaster;
        }
    }

    pub(crate) fn is_loaded(&self, clock: Clock) -> bool {
        clock.ticks() >= self.loaded_at
    }

    /// Counts a volley, and starts the wait for the next.
    pub(crate) fn reload(&mut self, clock: Clock) {
        self.volleys_fired += 1;
        self.loaded_at = clock.after(self.reload_seconds());
    }

    fn reload_seconds(&self) -> f32 {
        match self.weapon {
            Weapon::Blaster | Weapon::Homing => BLASTER_RELOAD_SECONDS,
            Weapon::Spread => SPREAD_RELOAD_SECONDS,
            Weapon::Laser => {
                LASER_RELOAD_SECONDS - LASER_SECONDS_SAVED_PER_LEVEL * self.level as f32
            }
        }
    }
}
