//! The time of day. A game's rules count ticks instead, so that play repeats exactly.

use std::time::{Duration, SystemTime};

use time::{OffsetDateTime, UtcOffset};

/// A moment, such as when a file [last changed](super::files::modified). It is for comparing with
/// another; the present comes from [`since_epoch`].
pub type Timestamp = SystemTime;

/// The time since the start of 1970 in UTC, or zero if the clock is set to before that.
#[cfg(not(target_family = "wasm"))]
#[expect(clippy::disallowed_methods, reason = "this is where the engine reads the time of day")]
pub fn since_epoch() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

/// The time since the start of 1970 in UTC, or zero if the clock is set to before that.
#[cfg(target_family = "wasm")]
pub fn since_epoch() -> Duration {
    Duration::from_millis(super::browser::site::milliseconds_since_epoch() as u64)
}

/// The local date and time as a part of a file's name, such as `2026-03-14_15-09-26`. It is in UTC
/// if the system does not tell its time zone.
#[expect(clippy::disallowed_methods, reason = "this is where the engine reads the time of day")]
pub fn now_for_file_name() -> String {
    let seconds = i64::try_from(since_epoch().as_secs()).unwrap_or_default();
    let utc = OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let local = local_offset(utc).and_then(|offset| utc.checked_to_offset(offset)).unwrap_or(utc);
    let (hour, minute, second) = local.to_hms();
    format!("{}_{hour:02}-{minute:02}-{second:02}", local.date())
}

#[cfg(not(target_family = "wasm"))]
fn local_offset(now: OffsetDateTime) -> Option<UtcOffset> {
    UtcOffset::local_offset_at(now).ok()
}

#[cfg(target_family = "wasm")]
fn local_offset(_: OffsetDateTime) -> Option<UtcOffset> {
    UtcOffset::from_whole_seconds(super::browser::site::seconds_ahead_of_utc()).ok()
}
