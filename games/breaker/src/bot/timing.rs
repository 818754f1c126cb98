//! When the bot presses fire to smash a ball or to bat a shot back.

use tama_engine::game::*;

use super::ability::Ability;
use super::view::View;
use crate::ball::RADIUS;
use crate::swing::{self, EARLY_SECONDS, Incoming, LATE_SECONDS};

/// It means to press so long before the contact, which is the middle of the time that counts.
const LEAD_SECONDS: f32 = (EARLY_SECONDS - LATE_SECONDS) / 2.0;

/// What it has decided about the next thing to come.
#[derive(Clone, Copy, Debug)]
struct Plan {
    target: Id,
    is_ball: bool,
    /// How long before the contact it will press. It is `None` if it will not, or already has.
    lead_seconds: Option<f32>,
    means_to_swing: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Timing {
    plan: Option<Plan>,
    press_at: Option<u32>,
}

impl Timing {
    pub(super) fn means_to_parry(&self) -> bool {
        self.plan.is_some_and(|plan| plan.means_to_swing && !plan.is_ball)
    }

    /// Whether to press in this tick. `own_ball` is the one that it is going for.
    pub(super) fn is_time(
        &mut self,
        state: &State,
        view: &View,
        own_ball: Option<Id>,
        ability: Ability,
        rng: &mut Rng,
    ) -> bool {
        let is_own = |it: &Incoming| {
            let is_in_reach = (it.x - view.paddle_center.x).abs() < view.half_width + RADIUS;
            if it.is_ball { Some(it.id) == own_ball } else { is_in_reach }
        };
        let incoming = swing::incoming(state, &view.player.paddle).filter(is_own);
        match incoming.min_by(|a, b| a.seconds.total_cmp(&b.seconds)) {
            Some(next) => self.watch(state, next, ability, rng),
            None => self.plan = None,
        }
        self.press_at.take_if(|press_at| state.clock().ticks() >= *press_at).is_some()
    }

    fn watch(&mut self, state: &State, next: Incoming, ability: Ability, rng: &mut Rng) {
        self.plan.take_if(|plan| plan.target != next.id);
        let plan = self.plan.get_or_insert_with(|| {
            let means_to_swing = rng.chance(ability.nerve);
            let lead = LEAD_SECONDS + rng.scatter(ability.timing_error);
            let lead_seconds = means_to_swing.then_some(lead);
            Plan { target: next.id, is_ball: next.is_ball, lead_seconds, means_to_swing }
        });
        // A late press is set in the last tick in which the ball can be seen coming.
        let is_due = |lead: &mut f32| next.seconds <= lead.max(2.0 * TICK_SECONDS);
        if let Some(lead) = plan.lead_seconds.take_if(is_due) {
            self.press_at = Some(state.clock().after((next.seconds - lead).max(0.0)));
        }
    }
}
