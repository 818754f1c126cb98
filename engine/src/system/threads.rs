//! Threads, for work that no frame should wait for, such as writing a file.
//!
//! While a window is open, a [`Job`] has a thread of its own. With no window no frame can be
//! late, so it is done at once: a test or a tool sees the result as soon as its call returns.

use std::cell::{Cell, RefCell};
use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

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

/// Starts work beside the caller, whether or not a window is open, and does not wait for it. This is
/// for work that hands over its own results; a [`Job`] returns one. The name shows in a panic.
///
/// # Errors
/// If the system has no thread to give. The work is then dropped.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    std::thread::Builder::new().name(name.to_owned()).spawn(language::passing_on(work))?;
    Ok(())
}

/// How many threads can run at the same time; at least 1.
pub fn parallelism() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Makes the calling thread wait.
pub(crate) fn sleep(duration: Duration) {
    std::thread::sleep(duration);
}

/// Whether the calling thread is unwinding from a panic.
pub(crate) fn is_panicking() -> bool {
    std::thread::panicking()
}

/// Some work, and later its result. If this is dropped, the work still goes on to its end.
#[derive(Debug)]
pub struct Job<T>(State<T>);

#[derive(Debug)]
enum State<T> {
    Done(T),
    Running(JoinHandle<T>),
}

impl<T: Send + 'static> Job<T> {
    /// Starts the work.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        if !is_real_time() {
            return Self(State::Done(work()));
        }
        // Shared, so that it is still here if the system has no thread to give.
        let work = Arc::new(Mutex::new(Some(language::passing_on(work))));
        let run = move || {
            let work = work.lock().unwrap_or_else(PoisonError::into_inner).take();
            let work = work.expect("either the thread runs the work or the caller does");
            work()
        };
        match std::thread::Builder::new().name("job".into()).spawn(run.clone()) {
            Ok(thread) => Self(State::Running(thread)),
            Err(_) => Self(State::Done(run())),
        }
    }

    /// Whether [`finish`](Self::finish) would return at once.
    pub fn is_done(&self) -> bool {
        match &self.0 {
            State::Done(_) => true,
            State::Running(thread) => thread.is_finished(),
        }
    }

    /// Waits for the result.
    ///
    /// # Panics
    /// If the work did.
    pub fn finish(self) -> T {
        match self.0 {
            State::Done(result) => result,
            State::Running(thread) => match thread.join() {
                Ok(result) => result,
                Err(panic) => std::panic::resume_unwind(panic),
            },
        }
    }
}

impl Job<()> {
    /// Lets the work go on by itself. If the window closes first, `run` waits for it.
    pub fn finish_before_exit(self) {
        if let State::Running(thread) = self.0 {
            AWAITED_AT_EXIT.with_borrow_mut(|threads| {
                threads.retain(|thread| !thread.is_finished());
                threads.push(thread);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_must_finish_before_exit_outlasts_the_frames() {
        let (go, wait) = std::sync::mpsc::channel();
        let (finish, finished) = std::sync::mpsc::channel();
        in_real_time(|| {
            let job = Job::start(move || {
                wait.recv().unwrap();
                sleep(Duration::from_millis(50));
                finish.send(()).unwrap();
            });
            job.finish_before_exit();
            go.send(()).unwrap();
        });
        assert_eq!(finished.try_recv(), Ok(()));
    }

    #[test]
    fn a_job_on_its_own_thread_has_the_language_of_its_starter() {
        language::set("ja");
        let job =
            in_real_time(|| Job::start(|| (std::thread::current().id(), language::current())));
        let (thread, tag) = job.finish();
        assert_ne!(thread, std::thread::current().id());
        assert_eq!(tag, "ja");
    }
}
