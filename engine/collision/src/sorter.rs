//! Turns the broad phase's candidates into the pairs that overlap, in order and without repeats.

use crate::broad::{Candidate, Slots};
use crate::geometry::envelopes_overlap;
use crate::{BodyId, Pair};

/// With more slots than this for each pair, a comparison sort is quicker than a counting sort.
const SLOTS_PER_PAIR: usize = 24;

/// The bodies of so many pairs fit the nearest cache.
const BATCH: usize = 128;

/// The two slots of a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Key {
    lower: u32,
    higher: u32,
}

/// For one slot, first the number of keys that have it on each side, and then where the next goes.
#[derive(Clone, Copy, Debug, Default)]
struct Places {
    as_lower: u32,
    as_higher: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sorter {
    keys: Vec<Key>,
    /// The keys between the two passes of the counting sort.
    spare: Vec<Key>,
    places: Vec<Places>,
}

impl Sorter {
    /// Replaces its pairs with the candidates that accept each other and overlap.
    pub(crate) fn keep_overlapping(&mut self, candidates: &[Candidate], slots: &Slots) {
        self.keys.resize(candidates.len(), Key::default());
        let keys = &mut self.keys[..];
        let all = &slots.all[..];
        let mut kept = 0;
        // The answers cannot be predicted, so there is no branch on them: each key is written either
        // way, and is kept by counting it.
        for batch in candidates.chunks(BATCH) {
            // This loop is short, so the processor fetches many of its bodies at once for the next.
            let batch_start = kept;
            let mut accepted = kept;
            for &Candidate(a, b) in batch {
                keys[accepted] = Key { lower: a.min(b), higher: a.max(b) };
                accepted += usize::from(all[a as usize].can_pair_with(&all[b as usize]));
            }
            for at in batch_start..accepted {
                let key = keys[at];
                keys[kept] = key;
                let lower = &all[key.lower as usize].envelope;
                let higher = &all[key.higher as usize].envelope;
                let general = || overlap_in_detail(slots, key);
                kept += usize::from(envelopes_overlap(lower, higher, general));
            }
        }
        self.keys.truncate(kept);
        if self.keys.len() * SLOTS_PER_PAIR < all.len() {
            self.sort_by_comparing();
        } else {
            self.sort_by_counting(all.len());
        }
        self.keys.dedup();
    }

    fn sort_by_comparing(&mut self) {
        // One comparison of 64 bits is quicker than two of 32.
        self.keys.sort_unstable_by_key(|key| (u64::from(key.lower) << 32) | u64::from(key.higher));
    }

    /// A counting sort by the higher slot, and then a stable one by the lower.
    fn sort_by_counting(&mut self, slot_count: usize) {
        self.spare.resize(self.keys.len(), Key::default());
        self.places.clear();
        self.places.resize(slot_count, Places::default());
        let keys = &mut self.keys[..];
        let spare = &mut self.spare[..];
        let places = &mut self.places[..];
        for key in keys.iter() {
            places[key.lower as usize].as_lower += 1;
            places[key.higher as usize].as_higher += 1;
        }
        let mut total = Places::default();
        for place in places.iter_mut() {
            let count = std::mem::replace(place, total);
            total.as_lower += count.as_lower;
            total.as_higher += count.as_higher;
        }
        for &key in keys.iter() {
            let place = &mut places[key.higher as usize].as_higher;
            spare[*place as usize] = key;
            *place += 1;
        }
        for &key in spare.iter() {
            let place = &mut places[key.lower as usize].as_lower;
            keys[*place as usize] = key;
            *place += 1;
        }
    }

    pub(crate) fn pairs(&self, slots: &Slots) -> impl Iterator<Item = Pair> {
        let generations = &slots.generations[..];
        let id = move |slot| BodyId { slot, generation: generations[slot as usize] };
        self.keys.iter().map(move |key| Pair { a: id(key.lower), b: id(key.higher) })
    }
}

#[cold]
fn overlap_in_detail(slots: &Slots, key: Key) -> bool {
    slots.collider(key.lower).overlaps(slots.collider(key.higher))
}
