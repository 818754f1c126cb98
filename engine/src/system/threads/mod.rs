//! Work that no frame should wait for, such as writing a file or having a bot play.
//!
//! While a window is open, a [`Job`] has a thread of its own. With no window no frame can be
//! late, so it is done at once: a test or a tool sees the result as soon as its call returns.
//!
//! A browser has no threads to give, so there the work takes turns with the frames. That is why it
//! is `async`: work that is long awaits [`pause`] now and then, and never anything else.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(all(feature = "platform", feature = "shell"))]
mod ordered;

use std::io;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

#[cfg(target_family = "wasm")]
use super::browser::turns as back_end;
#[cfg(not(target_family = "wasm"))]
use desktop as back_end;

#[cfg(all(not(target_family = "wasm"), any(feature = "platform", test)))]
pub(crate) use self::back_end::in_real_time;
pub(crate) use self::back_end::{is_real_time, sleep};
#[cfg(all(feature = "platform", feature = "shell"))]
pub(crate) use self::ordered::in_order;

/// Starts work beside the caller, whether or not a window is open, and does not wait for it. This is
/// for work that hands over its own results; a [`Job`] returns one. The name shows in a panic.
///
/// # Errors
/// If the system has no thread to give. The work is then dropped.
pub fn spawn(name: &str, work: impl AsyncFnOnce() + Send + 'static) -> io::Result<()> {
    back_end::spawn(name, work)
}

/// In a browser, lets a frame be drawn if the work has had its turn. Await it every millisecond or so.
pub async fn pause() {
    if back_end::is_turn_over() {
        give_way().await;
    }
}

/// Ends the work's turn.
pub(crate) async fn give_way() {
    let mut has_given_way = false;
    let next_turn = |_: &mut Context| match std::mem::replace(&mut has_given_way, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(next_turn).await;
}

/// Does such work here and now.
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// How many threads can run at the same time; at least 1.
pub fn parallelism() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Whether the calling thread is unwinding from a panic.
pub(crate) fn is_panicking() -> bool {
    std::thread::panicking()
}

/// Some work, and later its result. If this is dropped, the work still goes on to its end.
#[derive(Debug)]
pub struct Job<T>(back_end::Job<T>);

impl<T: Send + 'static> Job<T> {
    /// Starts the work.
    pub fn start(work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        Self(back_end::Job::start(work))
    }

    /// Whether [`finish`](Self::finish) would return at once.
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Waits for the result.
    ///
    /// # Panics
    /// If the work did.
    pub fn finish(self) -> T {
        self.0.finish()
    }
}

impl Job<()> {
    /// Lets the work go on by itself. If the window closes first, `run` waits for it.
    pub fn finish_before_exit(self) {
        self.0.finish_before_exit();
    }
}
