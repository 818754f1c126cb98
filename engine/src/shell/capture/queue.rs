//! Work that is done one piece at a time, beside the frames, and is never abandoned.

use std::collections::VecDeque;
use std::pin::Pin;

use crate::system::threads::Job;

/// It returns the notice for the player.
type Work = Box<dyn FnOnce() -> Pin<Box<dyn Future<Output = String>>> + Send>;

#[derive(Default)]
pub(super) struct Queue {
    running: Option<Job<String>>,
    waiting: VecDeque<Work>,
}

impl Queue {
    /// It starts at the next [`poll`](Self::poll) at the earliest.
    pub(super) fn push(&mut self, work: impl AsyncFnOnce() -> String + Send + 'static) {
        self.waiting.push_back(Box::new(move || Box::pin(async move { work().await })));
    }

    /// How many pieces are unfinished.
    pub(super) fn len(&self) -> usize {
        usize::from(self.running.is_some()) + self.waiting.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Starts the next piece if none is running. Returns the notice of one that has finished.
    pub(super) fn poll(&mut self) -> Option<String> {
        if self.running.is_none() {
            self.running = self.waiting.pop_front().map(|work| Job::start(async || work().await));
        }
        self.running.take_if(|job| job.is_done()).map(Job::finish)
    }
}

impl Drop for Queue {
    /// A launcher's window stays open, and must not wait. Failures are still logged.
    fn drop(&mut self) {
        if self.is_empty() {
            return;
        }
        let running = self.running.take();
        let waiting = std::mem::take(&mut self.waiting);
        let rest = Job::start(async move || {
            if let Some(job) = running {
                job.finish();
            }
            for work in waiting {
                work().await;
            }
        });
        rest.finish_before_exit();
    }
}
