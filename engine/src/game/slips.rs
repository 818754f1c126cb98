//! Mistakes in a game's description that would otherwise pass silently.
//!
//! The checks are `const`, so that `About` can make a slip a compile error.

use crate::input::Action;
use crate::level::Declaration;
use crate::level::slips::{Slip, is_equal, slip_in_properties};

/// Two actions in one slot would always be pressed together, and two of one name share their keys.
pub(super) const fn in_actions(actions: &[Action]) -> Option<Slip> {
    let mut later = 0;
    while later < actions.len() {
        let mut earlier = 0;
        while earlier < later {
            if let Some(slip) = in_pair(actions[earlier], actions[later]) {
                return Some(slip);
            }
            earlier += 1;
        }
        later += 1;
    }
    None
}

const fn in_pair(first: Action, second: Action) -> Option<Slip> {
    let fault = if first.slot() == second.slot() {
        "` are in one slot: give each its own, from 5 to 15, since the standard actions have 0 to 4"
    } else if is_equal(first.name(), second.name()) {
        "` have one name: rename one of them"
    } else {
        return None;
    };
    Some(Slip::new(&["the actions `", first.name(), "` and `", second.name(), fault]))
}

pub(super) const fn in_options(game: &str, options: &[Declaration]) -> Option<Slip> {
    let mut index = 0;
    while index < options.len() {
        if !options[index].allowed.fits_a_menu() {
            let fault = "` cannot be set in a menu: make it a flag, a choice, a count or a number";
            return Some(Slip::new(&["the option `", options[index].name, fault]));
        }
        index += 1;
    }
    slip_in_properties("the options of", game, options, &[])
}
