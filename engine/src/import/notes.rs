//! What an import leaves out or changes, to tell the designer.

use std::collections::BTreeMap;
use std::fmt;

use crate::report::printable;

/// Something that did not get into the levels. `Display` gives a line with its count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Omission {
    /// How often.
    pub count: usize,
    /// What it is, and why.
    pub what: String,
}

impl fmt::Display for Omission {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} × {}", self.count, self.what)
    }
}

#[derive(Clone, Default)]
pub(super) struct Notes {
    left_out: BTreeMap<String, usize>,
    /// What was done to make it fit.
    pub changes: Vec<String>,
}

impl Notes {
    pub(super) fn leave_out(&mut self, count: usize, what: impl fmt::Display) {
        if count > 0 {
            *self.left_out.entry(what.to_string()).or_default() += count;
        }
    }

    pub(super) fn change(&mut self, what: impl fmt::Display) {
        let what = printable(&what.to_string());
        if !self.changes.contains(&what) {
            self.changes.push(what);
        }
    }

    /// The most frequent first.
    pub(super) fn omissions(&self) -> Vec<Omission> {
        let omission = |(what, &count): (&String, _)| Omission { count, what: printable(what) };
        let mut omissions: Vec<_> = self.left_out.iter().map(omission).collect();
        omissions.sort_by_key(|omission| std::cmp::Reverse(omission.count));
        omissions
    }
}
