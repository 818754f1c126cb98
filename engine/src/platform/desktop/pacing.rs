//! When the next frame starts.
#![expect(clippy::disallowed_methods, reason = "this is the engine's one clock")]

use std::time::{Duration, Instant};

use super::window::Window;
use crate::{Flow, Pace};

/// Between the frames of a window that cannot be seen.
const HIDDEN_PERIOD: Duration = Duration::from_millis(200);

pub(super) struct Pacer {
    frame_start: Instant,
    due: Instant,
}

impl Pacer {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        Self { frame_start: now, due: now.checked_sub(HIDDEN_PERIOD).unwrap_or(now) }
    }

    /// Sleeps until a frame is due, and returns how much longer to wait for an event.
    pub(super) fn wait(&mut self, flow: Flow, window: &Window, pace: Pace) -> Duration {
        let period = match pace {
            Pace::Unlimited if window.is_visible() => Duration::ZERO,
            // The timer only steps in if the driver does not wait as it promised.
            Pace::Vsync if window.has_vsync && window.is_visible() => window.refresh_period() / 2,
            _ => window.refresh_period(),
        };
        // The period counts from when the last frame was due, so that oversleeping does not add up.
        // Time that a slow frame has lost is not made up.
        let now = Instant::now();
        self.due = (self.due + period).max(now);
        std::thread::sleep(self.due - now);
        match flow {
            Flow::Sleep(longest) => longest.saturating_sub(period),
            _ if window.is_visible() => Duration::ZERO,
            _ => HIDDEN_PERIOD,
        }
    }

    /// The seconds since the last frame began.
    pub(super) fn begin_frame(&mut self) -> f32 {
        let before = std::mem::replace(&mut self.frame_start, Instant::now());
        (self.frame_start - before).as_secs_f32()
    }

    /// The seconds since this frame began.
    pub(super) fn frame_age(&self) -> f32 {
        self.frame_start.elapsed().as_secs_f32()
    }
}
