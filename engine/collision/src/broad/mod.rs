//! The broad phase: finds the bodies whose bounding boxes meet, without looking at the rest.
//!
//! Each layer is a [`Group`], which keeps one [`Index`] for its resting bodies and one for the
//! others. An index sorts its boxes by size into a few [`Grid`](grid::Grid)s.

mod coarse;
mod extent;
mod grid;
mod group;
mod index;
mod layout;
mod levels;
mod sieve;
mod slot_set;
mod slots;

pub(crate) use group::{Group, RestChange};
pub(crate) use index::Index;
pub(crate) use sieve::Candidate;
pub(crate) use slots::{Home, Slot, Slots, path_bounds};

use crate::Rect;

/// A body as the broad phase sees it: the box around its path through the step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    pub bounds: Rect,
    pub slot: u32,
}
