//! Keeps what has been loaded from levels' files, for as long as it is in use or there is room.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::level::{LevelFile, Location};
use crate::system::files;

/// What has not been asked for in this time belongs to a level that is no longer shown.
const IDLE_AFTER: Duration = Duration::from_secs(5);

/// So many bytes of that are kept, in case the level comes back, and for no longer than this.
const IDLE_BUDGET: usize = 64 << 20;
const MAX_IDLE_TIME: Duration = Duration::from_secs(120);

const LONGEST_STEP: Duration = Duration::from_secs(1);

pub(super) struct FileCache<T> {
    entries: BTreeMap<Location, Entry<T>>,
}

struct Entry<T> {
    file: LevelFile,
    stamp: Option<files::Stamp>,
    value: T,
    bytes: usize,
    used_at: Duration,
}

impl<T: Clone> FileCache<T> {
    pub(super) fn new() -> Self {
        Self { entries: BTreeMap::new() }
    }

    /// `load` is told how many bytes the cache holds. It returns the value, and the bytes of that.
    pub(super) fn get(
        &mut self,
        file: &LevelFile,
        now: Duration,
        load: impl FnOnce(usize) -> (T, usize),
    ) -> T {
        if let Some(entry) = self.entries.get_mut(&file.location()) {
            entry.used_at = now;
            return entry.value.clone();
        }
        self.forget_idle(now);
        // Stamped before it is read, so that a change in between is noticed.
        let stamp = stamp(file);
        let (value, bytes) = load(self.entries.values().map(|entry| entry.bytes).sum());
        let entry = Entry { file: file.clone(), stamp, value: value.clone(), bytes, used_at: now };
        self.entries.insert(file.location(), entry);
        value
    }

    /// Returns how many had changed.
    pub(super) fn forget_changed(&mut self) -> usize {
        let count_before = self.entries.len();
        self.entries.retain(|_, entry| stamp(&entry.file) == entry.stamp);
        count_before - self.entries.len()
    }

    /// What was used last is kept first.
    pub(super) fn forget_idle(&mut self, now: Duration) {
        let idle_time = |entry: &Entry<T>| now.saturating_sub(entry.used_at);
        let mut idle: Vec<_> =
            self.entries.values().filter(|it| idle_time(it) >= IDLE_AFTER).collect();
        idle.sort_by_key(|entry| idle_time(entry));
        let mut idle_bytes = 0;
        let mut forgotten = Vec::new();
        for entry in idle {
            if idle_time(entry) < MAX_IDLE_TIME && idle_bytes + entry.bytes <= IDLE_BUDGET {
                idle_bytes += entry.bytes;
            } else {
                forgotten.push(entry.file.location());
            }
        }
        for location in forgotten {
            self.entries.remove(&location);
        }
    }
}

/// The time by which files go idle. It leaves out loading and stalls. Otherwise a slow frame would
/// make what it shows look idle, and the next would load that again and be as slow.
#[derive(Clone, Copy, Default)]
pub(super) struct UseClock {
    pub now: Duration,
    /// Whether a file was loaded since it was last advanced.
    pub has_loaded: bool,
}

impl UseClock {
    pub(super) fn advanced(self, real_time: Duration) -> Self {
        let step = if self.has_loaded { Duration::ZERO } else { real_time.min(LONGEST_STEP) };
        Self { now: self.now + step, has_loaded: false }
    }
}

fn stamp(file: &LevelFile) -> Option<files::Stamp> {
    files::stamp(&file.folder()?.join(file.path()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_frames_do_not_make_what_they_show_idle() {
        let mut cache = FileCache::new();
        let mut clock = UseClock::default();
        let mut loads = 0;
        for name in (0..12).cycle().take(24) {
            if name == 0 || clock.has_loaded {
                clock = clock.advanced(Duration::from_secs(30));
                cache.forget_idle(clock.now);
            }
            cache.get(&LevelFile::new(&format!("{name}.png")).unwrap(), clock.now, |_| {
                loads += 1;
                clock.has_loaded = true;
                ((), IDLE_BUDGET)
            });
        }
        assert_eq!(loads, 12);
    }

    #[test]
    fn a_long_pack_does_not_pile_up_and_what_is_in_use_stays() {
        const BACKDROP_BYTES: usize = 20 << 20;
        let mut cache = FileCache::new();
        let brick = LevelFile::new("brick.png").unwrap();
        cache.get(&brick, Duration::ZERO, |_| (0, 2 * IDLE_BUDGET));
        for level in 1..100 {
            let now = Duration::from_secs(60 * level);
            assert_eq!(cache.get(&brick, now, |_| panic!("it is in use")), 0);
            let backdrop = LevelFile::new(&format!("{level}.png")).unwrap();
            cache.get(&backdrop, now, |held| {
                assert!(held <= 3 * IDLE_BUDGET);
                (level, BACKDROP_BYTES)
            });
        }
        cache.forget_idle(Duration::from_secs(60 * 99) + MAX_IDLE_TIME);
        assert!(cache.entries.is_empty());
    }
}
