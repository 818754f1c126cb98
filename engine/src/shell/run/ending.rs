//! What the end of a level puts in the records: progress, a best score, a place in a top ten.

use super::{Exit, HighScore, Run, Verdict};
use crate::shell::checkpoint::{Checkpoint, Sort};
use crate::shell::context::Context;
use crate::shell::records::{Entry, FULL_SPEED, Win};
use crate::sim::Outcome;

impl Run {
    /// Whether the player has skipped the level or warped out of it.
    pub(in crate::shell) fn was_left(&self) -> bool {
        self.verdict.is_some() && self.outcome().is_none()
    }

    pub(in crate::shell) fn is_game_over(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_final)
    }

    /// That of the level. Whoever wins a match, a game that has got so far is won.
    pub(in crate::shell) fn outcome_for_the_game(&self) -> Option<Outcome> {
        if self.is_match() { Some(Outcome::Won) } else { self.outcome() }
    }

    /// Whether a win has anything to show before the ending.
    pub(in crate::shell) fn has_results(&self) -> bool {
        self.has_levels || !self.stage.simulation().summary().is_empty()
    }

    /// Where the game can go on after its ending.
    pub(in crate::shell) fn next_loop(&self) -> Option<&Checkpoint> {
        self.verdict.as_ref()?.next_loop.as_ref()
    }

    pub(in crate::shell) fn high_score(&self) -> Option<&HighScore> {
        self.verdict.as_ref()?.high_score.as_ref()
    }

    /// Goes on without winning the level. Returns the next, if there is one.
    pub(in crate::shell) fn leave_level(&mut self, context: &mut Context) -> Option<Checkpoint> {
        if self.is_match() {
            return self.leave_match(context);
        }
        if self.exit() == Some(Exit::Skip) {
            self.checkpoint.practice.count_skip();
        }
        self.verdict = Some(self.record(None, context));
        self.next()
    }

    /// Puts a name on the game's high score, unless it is empty. Returns the rank, if it still has one.
    pub(in crate::shell) fn sign(&mut self, name: String, context: &mut Context) -> Option<usize> {
        let verdict = self.verdict.as_mut()?;
        let unsigned = verdict.high_score.take()?.entry;
        let mut entry = unsigned.clone();
        if !name.is_empty() {
            entry.name = name;
        }
        let name = entry.name.clone();
        context.settings.change_shared(move |file| file.player_name.clone_from(&name));
        let rank = context.records.enter(&self.checkpoint.ranking(), &entry, Some(&unsigned))?;
        verdict.high_score = Some(HighScore { entry, rank, is_signed: true });
        verdict.save_next_loop(context);
        Some(rank)
    }

    /// Everything is saved at once, under the last name used, so that closing the window loses nothing.
    /// A level that is left has no outcome.
    pub(super) fn record(&mut self, outcome: Option<Outcome>, context: &mut Context) -> Verdict {
        if self.is_match() {
            return self.record_match(context);
        }
        let has_won = outcome == Some(Outcome::Won);
        if has_won && !self.checkpoint.is_rewinding() {
            self.record_pace(context);
        }
        if !matches!(self.checkpoint.sort, Sort::Usual) {
            self.record_daily(outcome, context);
            let is_final = outcome == Some(Outcome::Lost) || self.checkpoint.next().is_none();
            return Verdict { is_final, ..Verdict::default() };
        }

        let mut verdict = Verdict::default();
        self.checkpoint.practice.speed = self.checkpoint.practice.speed.min(self.slowest);
        if self.score() > 0 || has_won {
            context.records.update_pack(&self.checkpoint.identity);
        }
        if has_won {
            let win = Win {
                points: self.points_earned(),
                players: self.checkpoint.setup.players,
                loop_number: self.checkpoint.setup.loop_number,
                is_slowed: self.slowest < FULL_SPEED,
            };
            verdict.beat_best =
                context.records.note_win(&self.checkpoint.identity, self.checkpoint.index, win);
            self.record_medals(context);
        }

        if outcome == Some(Outcome::Lost) {
            // With no lives to run out of and no score to rank, the level is simply tried again.
            if !context.config.has_lives && !context.config.has_score {
                return verdict;
            }
            self.checkpoint.as_new_game().save(context);
        } else if self.checkpoint.next().is_some() {
            self.checkpoint.start_saving(context);
            if let Some(next) = self.next() {
                next.save(context);
            }
            return verdict;
        } else if has_won {
            verdict.next_loop = self.hand_over_or_stop_saving(context);
        } else {
            self.checkpoint.stop_saving(context);
        }
        self.end_game(verdict, context)
    }

    /// Ends a game whose last level is a match.
    pub(super) fn record_game_after_match(&mut self, context: &mut Context) -> Verdict {
        if !matches!(self.checkpoint.sort, Sort::Usual) {
            return Verdict { is_final: true, ..Verdict::default() };
        }
        if self.score() > 0 {
            context.records.update_pack(&self.checkpoint.identity);
        }
        let next_loop = self.hand_over_or_stop_saving(context);
        self.end_game(Verdict { next_loop, ..Verdict::default() }, context)
    }

    /// Returns the start of the next loop, if the game has one.
    fn hand_over_or_stop_saving(&mut self, context: &mut Context) -> Option<Checkpoint> {
        let Some(next) = self.checkpoint.hand_over_to_next_loop(context) else {
            self.checkpoint.stop_saving(context);
            return None;
        };
        Some(self.carried_to(next))
    }

    fn end_game(&self, mut verdict: Verdict, context: &mut Context) -> Verdict {
        verdict.is_final = true;
        if context.config.has_score {
            verdict.high_score = self.enter_score(self.score(), context);
        }
        verdict.save_next_loop(context);
        verdict
    }

    fn enter_score(&self, score: u64, context: &mut Context) -> Option<HighScore> {
        let entry = Entry {
            name: context.settings.player_name(),
            score,
            level: self.checkpoint.index as u32 + 1,
            loop_number: self.checkpoint.setup.loop_number,
            practice: self.checkpoint.practice,
            date: Some(context.today()),
        };
        let earlier = self.checkpoint.entered.as_ref();
        let rank = context.records.enter(&self.checkpoint.ranking(), &entry, earlier)?;
        Some(HighScore { entry, rank, is_signed: false })
    }
}

impl Verdict {
    /// Saves the start of the next loop, with the high score that the end of that will replace.
    fn save_next_loop(&mut self, context: &mut Context) {
        if let Some(next) = &mut self.next_loop {
            next.entered = self.high_score.as_ref().map(|high_score| high_score.entry.clone());
            next.save(context);
        }
    }
}
