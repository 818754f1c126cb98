//! Practice in which a level can be wound back.

use super::Run;
use crate::Rect;
use crate::audio::Audio;
use crate::gfx::Camera;
use crate::menu::PAGE;
use crate::shell::context::Context;
use crate::shell::rewinding::PROMPT;
use crate::sim::Outcome;

impl Run {
    /// A level that is lost can be wound back too.
    pub(super) fn may_rewind(&self) -> bool {
        self.checkpoint.is_rewinding() && self.outcome() != Some(Outcome::Won)
    }

    /// Whether holding the mouse's button would wind back: on the prompt, or anywhere after a loss.
    pub(super) fn is_mouse_on_rewind(&self, context: &Context, viewport: Rect) -> bool {
        if context.touch_layout.is_some() {
            return false;
        }
        let prompt = Camera::fit(PAGE, viewport).area_to_canvas(PROMPT);
        let is_on_prompt = context.controls.mouse().is_some_and(|mouse| prompt.contains(mouse));
        self.may_rewind() && (is_on_prompt || self.outcome().is_some())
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
        context.controls.forget_drag();
        true
    }
}
