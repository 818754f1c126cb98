//! The length of a tick.

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 120;

/// How long a tick lasts.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks to so many seconds.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
