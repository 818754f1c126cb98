//! Practice in which a level can be wound back.

use super::Run;
use crate::audio::Audio;
use crate::shell::context::Context;
use crate::sim::Outcome;

impl Run {
    /// A level that is lost can be wound back too.
    pub(super) fn may_rewind(&self) -> bool {
        self.checkpoint.is_rewinding() && self.outcome() != Some(Outcome::Won)
    }

    /// Returns whether time goes backwards in this frame.
    pub(super) fn wind_back(
        &mut self,
        context: &mut Context,
        audio: &mut Audio,
        seconds: f32,
    ) -> bool {
        if !self.may_rewind() {
            self.rewind.stop();
            return false;
        }
        self.take.recording.keep(self.stage.simulation());
        let Some(ticks) = self.rewind.update(seconds, audio) else {
            return false;
        };
        let now = self.stage.simulation().clock().ticks();
        let goal = now.saturating_sub(ticks);
        if goal < now {
            self.take.recording.seek(self.stage.simulation_mut(), goal, u32::MAX);
            self.take.losses.retain(|tick| *tick <= goal);
            self.verdict = None;
            // What a bot remembers has not happened yet.
            self.bots.fill_with(|| None);
            self.seat_bots(context);
        }
        context.controls.skip_tick();
        true
    }
}
