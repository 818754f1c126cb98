//! A list of ids that borrows nothing, so that the loop over it can change the world.

use std::cell::RefCell;

use super::id::Id;

thread_local! {
    /// The memory of lists that are done with, so that a steady game allocates nothing.
    static SPARE: RefCell<Vec<Vec<Id>>> = const { RefCell::new(Vec::new()) };
}

/// Room for so many ids is made at once, rather than bit by bit in the course of play.
const USUAL_LENGTH: usize = 256;

pub(super) struct IdList {
    ids: Vec<Id>,
    taken: usize,
}

impl IdList {
    /// It costs less than collecting nothing.
    pub(super) const EMPTY: Self = Self { ids: Vec::new(), taken: 0 };
}

impl FromIterator<Id> for IdList {
    fn from_iter<I: IntoIterator<Item = Id>>(source: I) -> Self {
        let mut source = source.into_iter();
        let Some(first) = source.next() else { return Self::EMPTY };
        let spare = SPARE.with_borrow_mut(Vec::pop);
        let mut ids = spare.unwrap_or_else(|| Vec::with_capacity(USUAL_LENGTH));
        ids.push(first);
        ids.extend(source);
        Self { ids, taken: 0 }
    }
}

impl Iterator for IdList {
    type Item = Id;

    #[inline]
    fn next(&mut self) -> Option<Id> {
        let id = *self.ids.get(self.taken)?;
        self.taken += 1;
        Some(id)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.ids.len() - self.taken;
        (left, Some(left))
    }
}

impl ExactSizeIterator for IdList {}

impl Drop for IdList {
    #[inline]
    fn drop(&mut self) {
        if self.ids.capacity() > 0 {
            keep_spare(std::mem::take(&mut self.ids));
        }
    }
}

fn keep_spare(mut ids: Vec<Id>) {
    ids.clear();
    // It fails only while the thread ends, and then the memory is simply freed.
    let _ = SPARE.try_with(|spare| spare.borrow_mut().push(ids));
}
