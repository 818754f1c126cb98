//! Reading specs' sets of entities. Their own iterator suits millions, and is slow to start for a few.

use specs::BitSet;
use specs::hibitset::BitSetLike;
use specs::world::Index;

const BITS: usize = usize::BITS as usize;

/// The indexes in a set, from the lowest up.
#[derive(Default)]
pub(super) struct Indexes<'a> {
    words: &'a [usize],
    /// Each of their bits tells whether a word has any, as few have for some balls among many blocks.
    summaries: &'a [usize],
    /// What is left of the current summary, and the number of the next.
    summary: usize,
    next_summary: usize,
    /// What is left of the current word, and the index of its lowest bit.
    word: usize,
    first_index: usize,
}

impl<'a> Indexes<'a> {
    #[inline]
    pub(super) fn of(mask: &'a BitSet) -> Self {
        Self { words: mask.layer0_as_slice(), summaries: mask.layer1_as_slice(), ..Self::default() }
    }

    /// Goes on to the next word that has a bit.
    #[inline]
    fn next_word(&mut self) -> Option<usize> {
        while self.summary == 0 {
            self.summary = *self.summaries.get(self.next_summary)?;
            self.next_summary += 1;
        }
        let number = (self.next_summary - 1) * BITS + take_lowest(&mut self.summary);
        self.first_index = number * BITS;
        self.words.get(number).copied()
    }
}

impl Iterator for Indexes<'_> {
    type Item = Index;

    #[inline]
    fn next(&mut self) -> Option<Index> {
        while self.word == 0 {
            self.word = self.next_word()?;
        }
        Some((self.first_index + take_lowest(&mut self.word)) as Index)
    }
}

/// How many indexes a set has.
pub(super) fn count(mask: &BitSet) -> usize {
    let mut indexes = Indexes::of(mask);
    std::iter::from_fn(|| indexes.next_word()).map(|word| word.count_ones() as usize).sum()
}

#[inline]
pub(super) fn is_empty(mask: &BitSet) -> bool {
    BitSetLike::is_empty(mask)
}

/// Clears the lowest bit that is set, and returns its place.
#[inline]
fn take_lowest(bits: &mut usize) -> usize {
    let place = bits.trailing_zeros();
    *bits &= *bits - 1;
    place as usize
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn indexes() -> impl Strategy<Value = Vec<Index>> {
        prop::collection::vec(prop_oneof![0..130_u32, 4000..4200_u32, 0..300_000_u32], 0..80)
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn they_are_those_of_the_sets_own_iterator(added in indexes(), removed in indexes()) {
            let mut mask = BitSet::from_iter(added);
            for index in removed {
                mask.remove(index);
            }
            let own: Vec<_> = (&mask).iter().collect();
            prop_assert_eq!((count(&mask), is_empty(&mask)), (own.len(), own.is_empty()));
            prop_assert_eq!(Vec::from_iter(Indexes::of(&mask)), own);
        }
    }
}
