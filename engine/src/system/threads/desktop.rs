//! Work on the system's threads.

use std::cell::{Cell, RefCell};
use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::block_on;
use crate::language;

thread_local! {
    static IS_REAL_TIME: Cell<bool> = const { Cell::new(false) };
    static AWAITED_AT_EXIT: RefCell<Vec<JoinHandle<()>>> = const { RefCell::new(Vec::new()) };
}

/// Calls a function during which this thread's jobs get threads of their own.
#[cfg(any(feature = "platform", test))]
pub(crate) fn in_real_time<T>(frames: impl FnOnce() -> T) -> T {
    let before = IS_REAL_TIME.replace(true);
    let result = frames();
    IS_REAL_TIME.set(before);
    for thread in AWAITED_AT_EXIT.take() {
        // A panic has been printed already, and nobody waits for a result.
        let _ = thread.join();
    }
    result
}

/// Whether this thread draws the frames of a window.
pub(crate) fn is_real_time() -> bool {
    IS_REAL_TIME.get()
}

pub(super) fn spawn(name: &str, work: impl AsyncFnOnce() + Send + 'static) -> io::Result<()> {
    let work = language::passing_on(move || block_on(work()));
    std::thread::Builder::new().name(name.to_owned()).spawn(work)?;
    Ok(())
}

pub(super) fn is_turn_over() -> bool {
    false
}

/// Makes the calling thread wait.
pub(crate) fn sleep(duration: Duration) {
    std::thread::sleep(duration);
}

#[derive(Debug)]
pub(super) enum Job<T> {
    Done(T),
    Running(JoinHandle<T>),
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let work = move || block_on(work());
        if !is_real_time() {
            return Self::Done(work());
        }
        // Shared, so that it is still here if the system has no thread to give.
        let work = Arc::new(Mutex::new(Some(language::passing_on(work))));
        let run = move || {
            let work = work.lock().unwrap_or_else(PoisonError::into_inner).take();
            let work = work.expect("either the thread runs the work or the caller does");
            work()
        };
        match std::thread::Builder::new().name("job".into()).spawn(run.clone()) {
            Ok(thread) => Self::Running(thread),
            Err(_) => Self::Done(run()),
        }
    }

    pub(super) fn is_done(&self) -> bool {
        match self {
            Self::Done(_) => true,
            Self::Running(thread) => thread.is_finished(),
        }
    }

    pub(super) fn finish(self) -> T {
        match self {
            Self::Done(result) => result,
            Self::Running(thread) => match thread.join() {
                Ok(result) => result,
                Err(panic) => std::panic::resume_unwind(panic),
            },
        }
    }
}

impl Job<()> {
    pub(super) fn finish_before_exit(self) {
        if let Self::Running(thread) = self {
            AWAITED_AT_EXIT.with_borrow_mut(|threads| {
                threads.retain(|thread| !thread.is_finished());
                threads.push(thread);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Job;
    use super::*;

    #[test]
    fn a_job_on_its_own_thread_has_the_language_of_its_starter() {
        language::set("ja");
        let job = in_real_time(|| {
            Job::start(async || (std::thread::current().id(), language::current()))
        });
        let (thread, tag) = job.finish();
        assert_ne!(thread, std::thread::current().id());
        assert_eq!(tag, "ja");
    }

    #[test]
    fn a_job_that_must_finish_before_exit_outlasts_the_frames() {
        let (go, wait) = std::sync::mpsc::channel();
        let (finish, finished) = std::sync::mpsc::channel();
        in_real_time(|| {
            let job = Job::start(async move || {
                wait.recv().unwrap();
                sleep(Duration::from_millis(50));
                finish.send(()).unwrap();
            });
            job.finish_before_exit();
            go.send(()).unwrap();
        });
        assert_eq!(finished.try_recv(), Ok(()));
    }
}
