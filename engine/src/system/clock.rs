//! The time of day. A game's rules count ticks instead, so that play repeats exactly.

use std::time::{Duration, SystemTime};

/// A moment, such as when a file [last changed](super::files::modified). It is for comparing with
/// another; the present comes from [`since_epoch`].
pub type Timestamp = SystemTime;

/// The time since the start of 1970 in UTC, or zero if the clock is set to before that.
#[expect(clippy::disallowed_methods, reason = "this is where the engine reads the time of day")]
pub fn since_epoch() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}
