//! Times when nothing can be drawn, as while Windows is locked or a graphics driver is replaced.

use std::time::Duration;

/// Between tries, each of which makes all the textures again.
pub(super) const RETRY_PERIOD: Duration = Duration::from_millis(250);

/// A user who has faced a frozen window for this long is better off with the error.
const MAX_SECONDS_IN_FOCUS: f32 = 15.0;

/// One frame counts for no more than this, since the machine may have slept through it.
const MAX_FRAME_SECONDS: f32 = 1.0;

/// Decides whether a failure to draw is waited out.
#[derive(Default)]
pub(super) struct Outage {
    has_ever_drawn: bool,
    /// `None` while drawing works.
    seconds_in_focus: Option<f32>,
}

impl Outage {
    pub(super) fn is_on(&self) -> bool {
        self.seconds_in_focus.is_some()
    }

    pub(super) fn note_success(&mut self) {
        self.has_ever_drawn = true;
        self.seconds_in_focus = None;
    }

    /// Returns whether to try again.
    pub(super) fn note_failure(&mut self, seconds: f32, has_focus: bool) -> bool {
        let seconds_in_focus = self.seconds_in_focus.get_or_insert(0.0);
        if has_focus {
            *seconds_in_focus += seconds.min(MAX_FRAME_SECONDS);
        }
        self.has_ever_drawn && *seconds_in_focus < MAX_SECONDS_IN_FOCUS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_renderer_that_has_never_worked_is_not_waited_for() {
        assert!(!Outage::default().note_failure(0.0, true));
    }

    #[test]
    fn a_locked_screen_is_waited_out_and_a_window_in_use_only_for_a_while() {
        let mut outage = Outage::default();
        for _ in 0..2 {
            outage.note_success();
            assert!(!outage.is_on());
            assert!((0..10_000).all(|_| outage.note_failure(1.0, false)));
            assert!(outage.is_on());
            let tries = (0..100).take_while(|_| outage.note_failure(3600.0, true)).count();
            assert_eq!(tries, 14);
        }
    }
}
