//! Work on every core, whose results are taken in order.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::channel;
use std::sync::{Mutex, PoisonError};

use crate::language;

/// For each thread, work may be so many items ahead of what has been taken. That bounds the memory
/// of the results that wait, and is enough that one long item seldom leaves a core idle.
const ITEMS_AHEAD: usize = 32;

/// Does the work for each index below `count`, on up to so many threads, and hands the results to
/// `take` in order. It stops at the first error of that.
pub(crate) fn in_order<T: Send, E>(
    threads: usize,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let (orders, waiting) = channel::<usize>();
    let waiting = Mutex::new(Some(waiting));
    let next_order =
        || waiting.lock().unwrap_or_else(PoisonError::into_inner).as_ref()?.recv().ok();
    let (results, done) = channel();
    std::thread::scope(|scope| {
        let mut workers = 0;
        for _ in 0..threads.min(count) {
            let worker = language::passing_on(|| {
                while let Some(index) = next_order() {
                    let _ = results.send((index, catch_unwind(AssertUnwindSafe(|| work(index)))));
                }
            });
            workers += usize::from(std::thread::Builder::new().spawn_scoped(scope, worker).is_ok());
        }
        if workers == 0 {
            return (0..count).map(&work).try_for_each(take);
        }

        let mut ordered = 0;
        let mut early = BTreeMap::new();
        let mut take_all = || {
            for index in 0..count {
                while ordered < count.min(index + workers * ITEMS_AHEAD) {
                    orders.send(ordered).expect("the receiver outlasts this");
                    ordered += 1;
                }
                while !early.contains_key(&index) {
                    let (done_index, result) = done.recv().expect("a sender outlasts this");
                    early.insert(done_index, result);
                }
                let result = early.remove(&index).expect("it has just been found");
                take(result.unwrap_or_else(|panic| resume_unwind(panic)))?;
            }
            Ok(())
        };
        let outcome = catch_unwind(AssertUnwindSafe(&mut take_all));
        // This wakes a worker that is waiting, and then leaves the others no more orders.
        drop(orders);
        waiting.lock().unwrap_or_else(PoisonError::into_inner).take();
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_come_in_order_though_the_work_is_done_at_once() {
        let all_at_work = Barrier::new(3);
        let work = |index| {
            if index < 3 {
                all_at_work.wait();
                std::thread::sleep(Duration::from_millis(20 - 10 * index as u64));
            }
            index
        };
        let mut taken = Vec::new();
        let take = |index| {
            taken.push(index);
            Ok::<_, ()>(())
        };
        assert_eq!(in_order(3, 500, work, take), Ok(()));
        assert_eq!(taken, Vec::from_iter(0..500));
    }

    #[test]
    fn an_error_stops_the_work() {
        let done = AtomicUsize::new(0);
        let work = |_| done.fetch_add(1, Ordering::Relaxed);
        assert_eq!(in_order(2, 10_000, work, |_| Err("full")), Err("full"));
        assert!(done.into_inner() <= 2 * ITEMS_AHEAD);
    }

    #[test]
    #[should_panic = "a fault in the work"]
    fn a_panic_reaches_the_caller() {
        let work = |index| assert!(index != 5, "a fault in the work");
        let _ = in_order(2, 100, work, Ok::<(), ()>);
    }
}
