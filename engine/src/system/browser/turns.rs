//! Work that takes turns with the frames, on the page's one thread.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Waker};
use std::time::Duration;

use wasm_bindgen::prelude::*;

/// A frame can be late by this much.
const TURN_MILLISECONDS: f64 = 4.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(call: JsValue);
}

thread_local! {
    static WAITING: RefCell<VecDeque<Task>> = const { RefCell::new(VecDeque::new()) };
    static TASKS_STARTED: Cell<u64> = const { Cell::new(0) };
    static TURN_ENDS_AT: Cell<f64> = const { Cell::new(f64::INFINITY) };
    static IS_TURN_SCHEDULED: Cell<bool> = const { Cell::new(false) };
}

struct Task {
    number: u64,
    work: Pin<Box<dyn Future<Output = ()>>>,
}

impl Task {
    /// Returns its number. The first turn is taken at once, so work that never pauses is then done.
    fn start(work: impl Future<Output = ()> + 'static) -> u64 {
        let number = TASKS_STARTED.replace(TASKS_STARTED.get() + 1);
        Self { number, work: Box::pin(work) }.take_turn_and_queue();
        number
    }

    fn take_turn_and_queue(mut self) {
        if !self.take_turn(TURN_MILLISECONDS) {
            WAITING.with_borrow_mut(|waiting| waiting.push_back(self));
        }
        let is_any_waiting = WAITING.with_borrow(|waiting| !waiting.is_empty());
        if is_any_waiting && !IS_TURN_SCHEDULED.replace(true) {
            set_timeout(Closure::once_into_js(next_turn));
        }
    }

    /// Returns whether it is done.
    fn take_turn(&mut self, length: f64) -> bool {
        let outer_end = TURN_ENDS_AT.replace(milliseconds() + length);
        let progress = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        TURN_ENDS_AT.set(outer_end);
        progress.is_ready()
    }
}

fn next_turn() {
    IS_TURN_SCHEDULED.set(false);
    if let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        task.take_turn_and_queue();
    }
}

pub(crate) fn is_turn_over() -> bool {
    milliseconds() >= TURN_ENDS_AT.get()
}

/// A page can close at any moment and a save takes no time, so none is put off.
pub(crate) fn is_real_time() -> bool {
    false
}

/// Nothing could change meanwhile.
pub(crate) fn sleep(_: Duration) {}

pub(crate) fn spawn(_name: &str, work: impl AsyncFnOnce() + 'static) -> io::Result<()> {
    Task::start(async move { work().await });
    Ok(())
}

/// It can be sent to another thread, as a desktop's can, so the same programs compile.
#[derive(Debug)]
pub(crate) struct Job<T> {
    task: u64,
    result: Arc<Mutex<Option<T>>>,
}

impl<T: 'static> Job<T> {
    pub(crate) fn start(work: impl AsyncFnOnce() -> T + 'static) -> Self {
        let result = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&result);
        let task = Task::start(async move {
            let value = work().await;
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
        });
        Self { task, result }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).is_some()
    }

    pub(crate) fn finish(self) -> T {
        let unfinished = WAITING.with_borrow_mut(|waiting| {
            let index = waiting.iter().position(|task| task.number == self.task)?;
            waiting.remove(index)
        });
        if let Some(mut task) = unfinished {
            while !task.take_turn(f64::INFINITY) {}
        }
        let result = self.result.lock().unwrap_or_else(PoisonError::into_inner).take();
        result.expect("a task that is done has left its result")
    }

    /// A page cannot be kept open, so the work only goes on for as long as that is.
    pub(crate) fn finish_before_exit(self) {}
}
