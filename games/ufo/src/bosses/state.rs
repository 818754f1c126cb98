//! How far a boss has got through its phases and its attacks.

use tama_engine::game::*;

use super::designs::Attack;

/// Before its first attack, and before the first of each later phase.
const ARRIVAL_REST_SECONDS: f32 = 2.2;
const NEW_PHASE_REST_SECONDS: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Activity {
    Resting,
    /// It warns of this attack.
    Signalling(Attack),
    /// It is between two volleys of this attack.
    Attacking {
        attack: Attack,
        volleys_fired: u32,
    },
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Boss {
    /// From 0.
    pub phase: usize,
    /// In this phase.
    pub(super) attacks_begun: usize,
    pub(super) activity: Activity,
    /// The tick at which it takes its next step.
    pub(super) acts_at: u32,
}

impl Boss {
    pub(crate) fn new(clock: Clock) -> Self {
        let acts_at = clock.after(ARRIVAL_REST_SECONDS);
        Self { phase: 0, attacks_begun: 0, activity: Activity::Resting, acts_at }
    }

    /// Breaks off whatever it was doing.
    pub(super) fn enter_phase(&mut self, phase: usize, clock: Clock) {
        self.phase = phase;
        self.attacks_begun = 0;
        self.activity = Activity::Resting;
        self.acts_at = clock.after(NEW_PHASE_REST_SECONDS);
    }

    /// The tick at which the attack that it is signalling comes.
    pub(crate) fn strikes_at(&self) -> Option<u32> {
        match self.activity {
            Activity::Signalling(_) => Some(self.acts_at),
            _ => None,
        }
    }
}
