//! Warnings about a programmer's slips, which may be made again in every frame.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

/// A message with a changing number in it must fill neither the log nor the memory.
const MAX_MESSAGES: usize = 1000;

/// Logs a warning, unless the program has logged the same words before. The message should name
/// the slip and its cure, and nothing that changes from call to call.
#[cold]
pub(crate) fn log_once(message: impl fmt::Display) {
    static LOGGED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

    // A slip that is made before the logger is set up is logged when it is next made.
    if !log::log_enabled!(log::Level::Warn) {
        return;
    }
    let message = super::printable(&message.to_string());
    let mut logged = LOGGED.lock().unwrap_or_else(PoisonError::into_inner);
    if logged.len() >= MAX_MESSAGES || logged.contains(&message) {
        return;
    }
    logged.insert(message.clone());
    drop(logged);
    log::warn!("{message}");
}
