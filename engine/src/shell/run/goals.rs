//! What a level's play earns besides its points: medals, a pace, and a mark in a daily challenge.

use super::Run;
use crate::play::{Hud, Medal, Medals};
use crate::shell::checkpoint::Sort;
use crate::shell::context::Context;
use crate::shell::medals::Goals;
use crate::shell::records::{FULL_SPEED, LevelEnd};
use crate::sim::Outcome;

impl Run {
    /// The level's medals, as the records have them now.
    pub(in crate::shell) fn goals(&self, context: &Context) -> Goals {
        if self.is_match() {
            return Goals::default();
        }
        Goals::of(&self.checkpoint.identity, self.checkpoint.index, context)
    }

    /// Those that were earned before this try.
    pub(in crate::shell) fn earlier_medals(&self) -> Medals {
        self.goals_at_start.earned
    }

    /// Those that a win would earn now, if it had the points.
    fn medals_within_reach(&self) -> Medals {
        if self.checkpoint.is_rewinding() {
            return Medals::NONE;
        }
        let is_unaided = !self.has_had_bot;
        let is_usual = self.slowest == FULL_SPEED && self.checkpoint.setup.loop_number == 1;
        let has_lives = self.goals_at_start.offered.has(Medal::Flawless);
        Medals::NONE
            .with(Medal::Cleared, true)
            .with(Medal::Flawless, has_lives && is_unaided && self.take.losses.is_empty())
            .with(Medal::Par, is_unaided && is_usual)
    }

    /// The HUD with the medals, the par and the lead over the player's best.
    pub(super) fn hud_with_goals(&self) -> Hud {
        let Goals { offered, earned, par } = self.goals_at_start;
        let has_ended = self.outcome() == Some(Outcome::Won);
        let lead = self.best_pace.as_ref().and_then(|best| self.pace.lead_over(best, has_ended));
        let within_reach = self.medals_within_reach();
        let hud =
            self.take.hud.ahead_by(lead).with_par(par.filter(|_| within_reach.has(Medal::Par)));
        hud.with_medals(offered, earned, within_reach)
    }

    /// From then on, its boss is no secret.
    pub(super) fn note_reached(&self, context: &mut Context) {
        let identity = &self.checkpoint.identity;
        let index = self.checkpoint.index;
        let has_boss = identity.roster.levels.get(index).is_some_and(|mark| mark.has_boss);
        let is_noted = context.records.level(identity, index).is_some_and(|level| level.is_reached);
        if has_boss && !is_noted && !self.checkpoint.is_rewinding() {
            context.records.update_pack(identity);
            context.records.change_level(identity, index, |level| level.is_reached = true);
        }
    }

    /// This follows the saving of the win itself.
    pub(super) fn record_medals(&self, context: &mut Context) {
        let Goals { offered, par, .. } = self.goals(context);
        let within_reach = self.medals_within_reach();
        let has_made_par =
            within_reach.has(Medal::Par) && par.is_some_and(|par| self.points_earned() >= par);
        let identity = &self.checkpoint.identity;
        let index = self.checkpoint.index;
        context.records.change_level(identity, index, move |level| {
            level.is_flawless |= within_reach.has(Medal::Flawless);
            level.has_made_par |= has_made_par;
        });
        if offered.has(Medal::Par) && par.is_none() {
            context.par_search.start(context.game, identity, index, self.stage.level());
        }
    }

    pub(super) fn record_pace(&self, context: &mut Context) {
        if context.config.has_score && self.slowest == FULL_SPEED && !self.has_had_bot {
            context.records.note_pace(self.checkpoint.race(), self.pace.clone());
        }
    }

    /// It is saved after each level, so that a try that is given up keeps what it had.
    pub(super) fn record_daily(&mut self, outcome: Option<Outcome>, context: &mut Context) {
        let score = self.score();
        let Sort::Daily(date, attempt) = &mut self.checkpoint.sort else { return };
        attempt.levels.push(match outcome {
            Some(Outcome::Won) if self.take.losses.is_empty() => LevelEnd::Flawless,
            Some(Outcome::Won) => LevelEnd::Won,
            Some(Outcome::Lost) => LevelEnd::Lost,
            None => LevelEnd::Left,
        });
        attempt.score = score;
        attempt.players = attempt.players.max(self.checkpoint.setup.players);
        attempt.speed = attempt.speed.min(self.slowest);
        attempt.has_bot |= self.has_had_bot;
        if !attempt.has_bot {
            context.records.note_daily(*date, attempt.clone());
        }
    }
}
