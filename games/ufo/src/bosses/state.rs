//! How far a boss has got through its phases and its attacks.

use std::sync::Arc;

use tama_engine::game::*;

use super::design::Design;
use crate::beams::Mount;

/// So long after it appears, it has all but come to rest.
const SETTLING_SECONDS: f32 = 1.0;

/// A gun whose turn it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Firing {
    /// Its index in the design.
    pub gun: usize,
    pub volleys_fired: u32,
    /// The tick of its next volley.
    pub due_at: u32,
}

#[derive(Clone, Component, Debug)]
pub(crate) struct Boss {
    pub design: Arc<Design>,
    /// From 0.
    pub phase: usize,
    /// A share of its health that lags behind the true one, so that its bar shows the latest loss.
    pub health_trail: f32,
    appeared_at: u32,
    pub(super) phase_began_at: u32,
    /// For each part of the design, its entity once it has appeared.
    pub(super) parts: Vec<Option<Id>>,
    /// It is empty while the boss rests.
    pub(super) firing: Vec<Firing>,
    /// The index of the gun at which the search for the next turn starts.
    pub(super) next_gun: usize,
    /// The length of the rest that follows this turn, and the tick at which the latest rest ends.
    pub(super) rest_seconds: f32,
    pub(super) rests_until: u32,
}

impl Boss {
    pub(super) fn new(design: Arc<Design>, phase: usize, clock: Clock, rest_seconds: f32) -> Self {
        Self {
            parts: vec![None; design.parts.len()],
            design,
            phase,
            health_trail: 1.0,
            appeared_at: clock.ticks(),
            phase_began_at: clock.ticks(),
            firing: Vec::new(),
            next_gun: 0,
            rest_seconds: 0.0,
            rests_until: clock.after(rest_seconds),
        }
    }

    pub(crate) fn settled_at(&self) -> u32 {
        self.appeared_at + ticks(SETTLING_SECONDS)
    }

    /// Of a gun of the boss `id`. `None` if it is on a part that has not appeared.
    pub(super) fn mount(&self, id: Id, gun: usize) -> Option<Mount> {
        let gun = &self.design.guns[gun];
        let base = match gun.mount {
            Some(part) => self.parts[part]?,
            None => id,
        };
        Some(Mount { base, offset: gun.offset })
    }

    /// The guns that warn of an attack.
    pub(crate) fn signals(&self, id: Id, state: &State) -> Vec<Signal> {
        let signalling = self.firing.iter().filter(|firing| firing.volleys_fired == 0);
        let signal = |firing: &Firing| {
            let offset = self.mount(id, firing.gun)?.muzzle(state)? - state.center(id)?;
            Some(Signal { offset, strikes_at: firing.due_at })
        };
        signalling.filter_map(signal).collect()
    }

    /// Whether its phase or a part keeps it from being hurt.
    pub(crate) fn is_shielded(&self, state: &State) -> bool {
        self.timed_shield_left(state.clock()) > 0.0 || !self.shields(state).is_empty()
    }

    /// The share that is left of the time for which its phase shields it.
    pub(crate) fn timed_shield_left(&self, clock: Clock) -> f32 {
        let length = ticks(self.design.phases[self.phase].shielded_seconds);
        let left = length.saturating_sub(clock.ticks() - self.phase_began_at);
        left as f32 / length.max(1) as f32
    }

    /// Its parts that are alive and shield it.
    pub(crate) fn shields(&self, state: &State) -> Vec<Id> {
        let parts = self.design.parts.iter().zip(&self.parts);
        let shields = parts.filter(|(part, _)| part.shields_boss()).filter_map(|(_, id)| *id);
        shields.filter(|id| state.body(*id).is_some()).collect()
    }
}

pub(crate) struct Signal {
    /// From the boss's centre.
    pub offset: Vec2,
    /// The tick at which the attack comes.
    pub strikes_at: u32,
}
