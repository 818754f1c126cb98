//! The changes that a file does not have yet, and the attempts to save them.

use std::collections::VecDeque;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use toml::Table;

use super::change::Change;
use super::file::{Lock, Obstacle, SaveFile};
use super::notice::Notice;
use crate::report::cause_of_kind;
use crate::system::threads::{self, Job};

/// In real time, changes that come within this of a save wait to be written together.
const SECONDS_BETWEEN_SAVES: f32 = 0.4;
const SECONDS_BETWEEN_RETRIES: f32 = 1.0;

/// Another program's save is over in a moment, so a lock is tried this often before it is reported.
const LOCK_TRIES: u32 = 20;
const SECONDS_BETWEEN_LOCK_TRIES: f32 = 0.05;

/// One try at reading and saving, made on a copy of the file's state.
struct Attempt {
    file: SaveFile,
    /// How many of the pending changes it had.
    changes: usize,
    result: Result<(), Obstacle>,
}

impl Attempt {
    fn make(mut file: SaveFile, changes: &[Change]) -> Self {
        // Only writing needs the lock, or a folder to put that in.
        let is_done = changes.is_empty() && file.read().is_ok_and(|is_valid| is_valid);
        let result =
            if is_done { Ok(()) } else { file.lock().and_then(|lock| file.save(changes, &lock)) };
        Self { file, changes: changes.len(), result }
    }
}

pub(super) struct Journal {
    file: SaveFile,
    pending: Vec<Change>,
    attempt: Option<Job<Attempt>>,
    seconds_to_wait: f32,
    times_locked_out: u32,
    /// What the user was last told is in the way, for as long as it is.
    obstacle: Option<String>,
    /// Whether the file is to be tried again even if nothing is pending.
    needs_reading: bool,
    notices: VecDeque<Notice>,
}

// A change is only ever made to a copy of the value, so a panic in one leaves nothing half done.
impl UnwindSafe for Journal {}
impl RefUnwindSafe for Journal {}

impl Journal {
    pub(super) fn open(mut file: SaveFile) -> Self {
        file.take_back_from_an_older_release();
        let is_valid = file.read();
        let mut journal = Self {
            file,
            pending: Vec::new(),
            attempt: None,
            seconds_to_wait: 0.0,
            times_locked_out: 0,
            obstacle: None,
            needs_reading: false,
            notices: VecDeque::new(),
        };
        journal.pass_notices_on();
        match is_valid {
            Ok(true) => {}
            Ok(false) => {
                journal.needs_reading = true;
                journal.flush();
            }
            Err(obstacle) => journal.note_failure(&obstacle),
        }
        journal
    }

    pub(super) fn add(&mut self, change: Change) {
        // A program that goes on changing a value that cannot be saved must not pile these up.
        if let Change::Difference { before, after } = &change
            && let Some(Change::Difference { after: last, .. }) = self.pending.last_mut()
            && last == before
        {
            last.clone_from(after);
            return;
        }
        self.pending.push(change);
    }

    /// The file's value with the pending changes made to it, if another program has changed
    /// that since this was last asked.
    pub(super) fn take_outside_changes(&mut self) -> Option<Table> {
        if !std::mem::take(&mut self.file.changed_elsewhere) {
            return None;
        }
        let mut table = self.file.contents.known_table();
        for change in &self.pending {
            change.apply(&mut table, self.file.present.is_valid);
        }
        Some(table)
    }

    pub(super) fn is_saved(&self) -> bool {
        self.pending.is_empty()
    }

    /// Has the file read again, even if there is nothing to save.
    pub(super) fn refresh(&mut self) {
        self.needs_reading = true;
    }

    pub(super) fn take_notice(&mut self) -> Option<String> {
        Some(self.notices.pop_front()?.to_string())
    }

    /// Queues a notice for the user, unless the same one is waiting.
    pub(super) fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            log::warn!("{notice}");
            self.notices.push_back(notice);
        }
    }

    /// Lets time pass, and starts an attempt if one is due. It never waits.
    pub(super) fn poll(&mut self, seconds: f32) {
        self.seconds_to_wait -= seconds;
        self.take_finished_attempt();
        if self.attempt.is_some() || self.seconds_to_wait > 0.0 || !self.has_work() {
            return;
        }
        let file = self.file.clone();
        let changes = self.pending.clone();
        self.attempt = Some(Job::start(async move || Attempt::make(file, &changes)));
        self.take_finished_attempt();
    }

    /// Saves what is pending before it returns, if that can be done.
    fn flush(&mut self) {
        self.wait_for_attempt();
        if self.has_work()
            && let Some(lock) = self.lock_within(LOCK_TRIES)
        {
            self.save(&lock);
        }
    }

    /// Waits for up to a second, unless the user already knows that the file cannot be saved.
    pub(super) fn lock(&mut self) -> Option<Lock> {
        self.wait_for_attempt();
        self.lock_within(if self.obstacle.is_some() { 1 } else { LOCK_TRIES })
    }

    fn lock_within(&mut self, tries: u32) -> Option<Lock> {
        let mut result = self.file.lock();
        for _ in 1..tries {
            if !matches!(result, Err(Obstacle::Locked)) {
                break;
            }
            threads::sleep(Duration::from_secs_f32(SECONDS_BETWEEN_LOCK_TRIES));
            result = self.file.lock();
        }
        if let Err(obstacle) = &result {
            self.report(obstacle);
        }
        result.ok()
    }

    /// Reads the file, and writes what is pending into it.
    pub(super) fn save(&mut self, lock: &Lock) {
        let mut file = self.file.clone();
        let result = file.save(&self.pending, lock);
        self.conclude(Attempt { file, changes: self.pending.len(), result });
    }

    fn has_work(&self) -> bool {
        self.needs_reading || !self.pending.is_empty()
    }

    fn take_finished_attempt(&mut self) {
        if self.attempt.as_ref().is_some_and(Job::is_done) {
            self.wait_for_attempt();
        }
    }

    fn wait_for_attempt(&mut self) {
        if let Some(attempt) = self.attempt.take() {
            self.conclude(attempt.finish());
        }
    }

    fn conclude(&mut self, Attempt { file, changes, result }: Attempt) {
        if let Err(obstacle) = result {
            self.note_failure(&obstacle);
            return;
        }
        self.file = file;
        self.pending.drain(..changes);
        self.needs_reading = false;
        self.times_locked_out = 0;
        let must_wait = changes > 0 && threads::is_real_time();
        self.seconds_to_wait = if must_wait { SECONDS_BETWEEN_SAVES } else { 0.0 };
        self.pass_notices_on();
        let was_blocked = self.obstacle.take().is_some();
        if was_blocked && changes > 0 {
            self.tell(Notice::SavedNow { path: self.file.path.clone() });
        }
    }

    fn pass_notices_on(&mut self) {
        for notice in std::mem::take(&mut self.file.notices) {
            self.tell(notice);
        }
    }

    fn note_failure(&mut self, obstacle: &Obstacle) {
        if matches!(obstacle, Obstacle::Locked) && self.times_locked_out < LOCK_TRIES {
            self.times_locked_out += 1;
            self.seconds_to_wait = SECONDS_BETWEEN_LOCK_TRIES;
        } else {
            self.report(obstacle);
        }
    }

    fn report(&mut self, obstacle: &Obstacle) {
        self.needs_reading = true;
        self.seconds_to_wait = SECONDS_BETWEEN_RETRIES;
        // By its kind alone, since the system's words may name a temporary file that differs each time.
        let cause = match obstacle {
            Obstacle::Unwritable(error) => cause_of_kind(error.kind()),
            _ => obstacle.to_string(),
        };
        if self.obstacle.as_ref() != Some(&cause) {
            let path = self.file.path.clone();
            self.tell(Notice::CannotSave { path, cause: cause.clone() });
            self.obstacle = Some(cause);
        }
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if !threads::is_panicking() {
            self.flush();
        }
    }
}

impl std::fmt::Debug for Journal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:?} with {} unsaved changes", self.file.path, self.pending.len())
    }
}
