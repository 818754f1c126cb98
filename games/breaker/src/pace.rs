//! How fast balls leave the paddle.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::bonuses::Bonus;
use crate::settings::{self, BALL_SPEED};
use crate::upgrades::{Upgrade, Upgrades};

// These are factors on the speed of a serve.
const GAIN_PER_RETURN: f32 = 0.012;
const TOP_FACTOR: f32 = 1.5;
/// A rally of a match must end, however well it is played.
const MATCH_GAIN_PER_RETURN: f32 = 0.07;
const MATCH_TOP_FACTOR: f32 = 2.6;
/// For each rank of the upgrades that change it.
const UPGRADE_STEP: f32 = 0.1;
const SLOW_BONUS_FACTOR: f32 = 0.72;
const FAST_BONUS_FACTOR: f32 = 1.65;

#[derive(Clone, Debug)]
pub(crate) struct Pace {
    /// In pixels a second.
    serve_speed: f32,
    /// It grows with each return from the paddle.
    rally_factor: f32,
    is_match: bool,
    /// That of an active bonus, which takes the place of the other.
    bonus_factor: Option<f32>,
}

impl Pace {
    pub(crate) fn new(state: &State) -> Self {
        let scale = state.difficulty().pick(0.82, 1.0, 1.2);
        let serve_speed = state.level().get(BALL_SPEED) * scale;
        let is_match = settings::is_match(state.level());
        Self { serve_speed, rally_factor: 1.0, is_match, bonus_factor: None }
    }

    pub(crate) fn apply_upgrades(&mut self, upgrades: Upgrades) {
        let faster = upgrades.times(Upgrade::Overdrive, UPGRADE_STEP);
        let slower = upgrades.times(Upgrade::Brake, UPGRADE_STEP);
        self.serve_speed *= 1.0 + faster - slower;
    }

    /// In pixels a second.
    pub(crate) fn speed(&self) -> f32 {
        self.serve_speed * self.factor()
    }

    /// How many times as fast as a serve it is.
    pub(crate) fn factor(&self) -> f32 {
        self.bonus_factor.unwrap_or(self.rally_factor)
    }

    /// The top speed is that of the fast bonus.
    pub(crate) fn share_of_top_speed(&self) -> f32 {
        self.factor() / FAST_BONUS_FACTOR
    }

    pub(crate) fn quicken(&mut self) {
        self.rally_factor = if self.is_match {
            (self.rally_factor + MATCH_GAIN_PER_RETURN).min(MATCH_TOP_FACTOR)
        } else {
            (self.rally_factor + GAIN_PER_RETURN).min(TOP_FACTOR)
        };
    }

    pub(crate) fn reset(&mut self) {
        self.rally_factor = 1.0;
    }

    /// Takes up the slow or the fast bonus. Returns whether one has just started or ended.
    pub(crate) fn follow(&mut self, bonuses: &ActiveBonuses) -> bool {
        let before = self.bonus_factor;
        self.bonus_factor = if bonuses.has(Bonus::Slow) {
            Some(SLOW_BONUS_FACTOR)
        } else if bonuses.has(Bonus::Fast) {
            Some(FAST_BONUS_FACTOR)
        } else {
            None
        };
        self.bonus_factor != before
    }
}
