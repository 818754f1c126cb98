//! A level in which sides play against each other. It leaves the game around it as it was.

use super::{Exit, Run, Verdict};
use crate::shell::checkpoint::Checkpoint;
use crate::shell::context::Context;

impl Run {
    pub(in crate::shell) fn is_match(&self) -> bool {
        self.stage.simulation().standings().is_some()
    }

    /// Whether it is a match in a pack of nothing else, which is no game with a start and an end.
    pub(in crate::shell) fn is_arena(&self) -> bool {
        self.is_match() && self.checkpoint.pack.has_only_matches()
    }

    /// The way on from a match, decided or not, if there is anywhere to go.
    pub(in crate::shell) fn exit_of_match(&self) -> Option<Exit> {
        if self.is_arena() {
            (self.checkpoint.pack.levels().len() > 1).then_some(Exit::NextArena)
        } else if self.checkpoint.next().is_some() {
            Some(Exit::NextLevel)
        } else {
            (!self.checkpoint.is_at_its_start()).then_some(Exit::Finish)
        }
    }

    /// Returns the next level. With none, the game that led up to the match has ended.
    pub(super) fn leave_match(&mut self, context: &mut Context) -> Option<Checkpoint> {
        let next = if self.is_arena() { Some(self.checkpoint.next_arena()) } else { self.next() };
        self.verdict = Some(match next {
            Some(_) => self.record_match(context),
            None => self.record_game_after_match(context),
        });
        next
    }

    /// Whoever has won, a saved game goes on from the next level.
    pub(super) fn record_match(&self, context: &mut Context) -> Verdict {
        if let Some(next) = self.next() {
            next.save(context);
        }
        Verdict::default()
    }
}
