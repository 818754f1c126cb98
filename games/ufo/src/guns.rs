//! When an enemy shoots.

use std::ops::Range;

use tama_engine::game::*;

use crate::enemies::Enemy;
use crate::event::Event;
use crate::fleet::Targets;
use crate::flight::Flight;
use crate::pellets::{EnemyFire, Volley};
use crate::properties::{FIRE, Pattern, RATE, SHOT_SPEED, SHOTS};

/// No gun fires in its first second, nor at a ship that is nearer than this many pixels.
const HOLD_FIRE_SECONDS: f32 = 1.0;
const POINT_BLANK: f32 = 56.0;

/// Below so many volleys a second, a gun fires at random rather than in time.
const STEADY_RATE: f32 = 0.25;

/// Cooldowns, in periods of the gun's rate.
const FIRST_STEADY_COOLDOWN: Range<f32> = 0.0..1.0;
const FIRST_RANDOM_COOLDOWN: Range<f32> = 0.0..1.5;
const RANDOM_COOLDOWN: Range<f32> = 0.3..1.7;

/// A volley that comes late shortens the next cooldown by up to so many periods, to keep the rate.
const MAX_CATCH_UP: f32 = 0.1;

/// A gun glows for the last 1/3 of a second before it fires. A faster gun would always glow, so it
/// never does.
const GLOWS_PER_SECOND: f32 = 3.0;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Gun {
    volley: Volley,
    /// In volleys a second.
    rate: f32,
    /// The tick until which it holds its fire.
    active_from: u32,
    /// The wait for the next volley, in periods of the rate. `None` until the gun may first shoot.
    cooldown: Option<f32>,
    volleys_fired: u32,
}

impl Gun {
    /// `None` if the enemy does not shoot.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let pattern = piece.get_or_default(FIRE);
        let rate = piece.get_or_default(RATE);
        if pattern == Pattern::None || rate <= 0.0 {
            return None;
        }
        let volley = Volley { pattern, shots: piece.get(SHOTS), speed: piece.get(SHOT_SPEED) };
        Some(Self { volley, rate, active_from: 0, cooldown: None, volleys_fired: 0 })
    }

    /// The same gun, on an enemy that appears now.
    pub(crate) fn mounted(self, clock: Clock) -> Self {
        Self { active_from: clock.after(HOLD_FIRE_SECONDS), ..self }
    }

    /// How near it is to firing, from 0 to 1.
    pub(crate) fn glow(&self) -> f32 {
        let Some(cooldown) = self.cooldown else { return 0.0 };
        if self.rate >= GLOWS_PER_SECOND {
            return 0.0;
        }
        let seconds_left = cooldown / self.rate;
        (1.0 - seconds_left * GLOWS_PER_SECOND).clamp(0.0, 1.0)
    }

    fn is_steady(&self) -> bool {
        self.rate >= STEADY_RATE
    }

    /// Lets a tick pass, and returns the cooldown that is left.
    fn cool_down(&mut self, rate_factor: f32, rng: &mut Rng) -> f32 {
        let before = match self.cooldown {
            Some(cooldown) => cooldown,
            None if self.is_steady() => rng.range(FIRST_STEADY_COOLDOWN),
            None => rng.range(FIRST_RANDOM_COOLDOWN),
        };
        let left = (before - self.rate * rate_factor * TICK_SECONDS).max(-MAX_CATCH_UP);
        self.cooldown = Some(left);
        left
    }
}

/// Fires each gun that is in the field and ready.
pub(crate) fn shoot(tick: &mut Tick<Event>, enemy_fire: &mut EnemyFire, targets: Targets) {
    let clock = tick.clock();
    let field = tick.field();
    tick.each(|tick, id, gun: &mut Gun| {
        let Some(center) = tick.center(id) else { return };
        let is_active = clock.ticks() >= gun.active_from
            && field.contains(center)
            && tick.get::<Flight>(id).is_some_and(Flight::may_shoot);
        if !is_active {
            return;
        }

        let cooldown = gun.cool_down(enemy_fire.rate_factor, tick.rng());
        if cooldown > 0.0 {
            return;
        }
        let is_shielded = tick.get::<Enemy>(id).is_some_and(|enemy| enemy.is_shielded(clock));
        let ship = targets.nearest(center);
        if is_shielded || ship.distance(center) <= POINT_BLANK {
            return;
        }

        let wait = if gun.is_steady() { 1.0 } else { tick.rng().range(RANDOM_COOLDOWN) };
        gun.cooldown = Some(cooldown + wait);
        enemy_fire.fire(tick, gun.volley.aim(center, ship, gun.volleys_fired));
        gun.volleys_fired += 1;
    });
}
