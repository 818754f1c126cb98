//! Every pair of bodies in a space that overlap, or that meet during the step.

use super::broad::{Candidate, Group, Home, RestChange, Slot, Slots};
use super::geometry::{Sum, offset};
use super::{BodyId, Hit, Space, overlaps};

/// Two bodies that overlap, with `a < b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Pair {
    /// The body with the lower id.
    pub a: BodyId,
    /// The body with the higher id.
    pub b: BodyId,
}

/// Two bodies that meet during a step, with `a < b`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The body with the lower id.
    pub a: BodyId,
    /// The body with the higher id.
    pub b: BodyId,
    /// When and where. The normal points from `b` towards `a`.
    pub hit: Hit,
}

impl Space {
    /// Lists the pairs of bodies that overlap at the start of the step, in the order of their ids.
    pub fn overlaps(&mut self, pairs: &mut Vec<Pair>) {
        let search = &mut self.pair_search;
        search.find_candidates(&mut self.groups, &mut self.slots);
        search.sorter.keep_overlapping(&search.candidates, &self.slots);

        pairs.clear();
        let fresh = search.sorter.pairs(&self.slots);
        let mut resting = search.resting.as_slice();
        if resting.is_empty() {
            return pairs.extend(fresh);
        }
        for pair in fresh {
            let before = resting.iter().take_while(|earlier| **earlier < pair).count();
            pairs.extend_from_slice(&resting[..before]);
            pairs.push(pair);
            resting = &resting[before..];
        }
        pairs.extend_from_slice(resting);
    }

    /// Lists the pairs of bodies that touch at any moment of the step, each going at its own
    /// velocity, by time and then by id. Bodies that already overlap are listed at `t = 0`.
    pub fn collisions(&mut self, collisions: &mut Vec<Collision>) {
        let (search, slots) = (&mut self.pair_search, &mut self.slots);
        search.find_candidates(&mut self.groups, slots);
        let fresh = search.candidates.iter().map(|&Candidate(a, b)| (a.min(b), a.max(b)));
        let resting = search.resting.iter().map(|pair| (pair.a.slot, pair.b.slot));

        collisions.clear();
        collisions.extend(fresh.chain(resting).filter_map(|(a, b)| {
            let (first, second) = (&slots.all[a as usize], &slots.all[b as usize]);
            if !accept_each_other(first, second) {
                return None;
            }
            let (first, second) = (&first.shape, &second.shape);
            let (a_motion, b_motion) = (slots.motion(a).as_dvec2(), slots.motion(b).as_dvec2());
            let touch = Sum::of(first, second).first_touch(
                offset(first, second),
                a_motion - b_motion,
                1.0,
            )?;
            let hit = touch.hit(first, a_motion, second, b_motion);
            Some(Collision { a: slots.id(a), b: slots.id(b), hit })
        }));
        // The bits of a time that is not negative sort as the time does.
        collisions
            .sort_unstable_by_key(|found| (found.hit.t.to_bits(), found.a.slot, found.b.slot));
        collisions.dedup_by_key(|found| (found.a, found.b));
    }
}

#[inline]
fn accept_each_other(a: &Slot, b: &Slot) -> bool {
    a.mask.contains(b.layer) & b.mask.contains(a.layer)
}

#[derive(Debug, Default)]
pub(super) struct PairSearch {
    /// Pairs with an awake body in them, whose boxes touch.
    candidates: Vec<Candidate>,
    /// Pairs of resting bodies that overlap, in order. Kept from step to step.
    resting: Vec<Pair>,
    sorter: Sorter,
}

impl PairSearch {
    fn find_candidates(&mut self, groups: &mut [Group], slots: &mut Slots) {
        let mut rest_changed = RestChange::None;
        for at in 0..groups.len() {
            if groups.iter().any(|other| other.meets(&groups[at])) {
                groups[at].reindex(slots);
            }
            let change = std::mem::replace(&mut groups[at].rest_changed, RestChange::None);
            rest_changed = rest_changed.max(change);
        }
        match rest_changed {
            RestChange::None => {}
            RestChange::Shrunk => self.resting.retain(|pair| {
                [pair.a, pair.b].iter().all(|id| slots.all[id.index()].home == Home::Resting)
            }),
            RestChange::Rebuilt => self.find_resting_pairs(groups, slots),
        }

        let found = &mut self.candidates;
        found.clear();
        for_each_meeting(groups, |group, other| match other {
            None => group.awake.pairs_with(&mut group.resting, found),
            Some(other) => {
                group.awake.pairs_with(&mut other.resting, found);
                other.awake.pairs_with(&mut group.resting, found);
            }
        });
        // A stale resting entry may name any body. It does harm only by pairing one with itself:
        // an empty slot accepts no partner, and any other pair is tested exactly and listed once.
        found.retain(|Candidate(a, b)| a != b);
        for_each_meeting(groups, |group, other| match other {
            None => group.awake.pairs_within(found),
            Some(other) => group.awake.pairs_with(&mut other.awake, found),
        });
    }

    fn find_resting_pairs(&mut self, groups: &mut [Group], slots: &Slots) {
        let found = &mut self.candidates;
        found.clear();
        for_each_meeting(groups, |group, other| match other {
            None => group.resting.pairs_within(found),
            Some(other) => group.resting.pairs_with(&mut other.resting, found),
        });
        let rests = |slot: u32| slots.all[slot as usize].home == Home::Resting;
        found.retain(|&Candidate(a, b)| a != b && rests(a) && rests(b));
        self.sorter.keep_overlapping(found, slots);
        self.resting.clear();
        self.resting.extend(self.sorter.pairs(slots));
    }
}

/// Visits each two groups that can make a pair. A group that meets itself comes with `None`.
fn for_each_meeting(groups: &mut [Group], mut visit: impl FnMut(&mut Group, Option<&mut Group>)) {
    let mut rest = groups;
    while let [group, later @ ..] = rest {
        if group.meets(group) {
            visit(group, None);
        }
        for other in later.iter_mut() {
            if group.meets(other) {
                visit(group, Some(other));
            }
        }
        rest = later;
    }
}

/// Puts pairs in order and rids them of repeats.
#[derive(Debug, Default)]
struct Sorter {
    /// The lower slot above the higher, each in `slot_bits`.
    keys: Vec<u64>,
    slot_bits: u32,
    spare: Vec<u64>,
    counts: Vec<u32>,
}

impl Sorter {
    /// Below this many, a comparison sort wins.
    const RADIX_FROM: usize = 128;
    /// The bodies of so many pairs fit the nearest cache.
    const BATCH: usize = 128;

    fn keep_overlapping(&mut self, candidates: &[Candidate], slots: &Slots) {
        let bits = usize::BITS - slots.all.len().leading_zeros();
        self.slot_bits = bits;
        self.keys.resize(candidates.len(), 0);
        let (keys, all, mut kept) = (&mut self.keys[..], &slots.all[..], 0);
        // Each key is written either way and kept by counting: the answers cannot be predicted.
        for batch in candidates.chunks(Self::BATCH) {
            // This loop is short, so the processor fetches many of its bodies at once for the next.
            let (first, mut accepted) = (kept, kept);
            for &Candidate(a, b) in batch {
                keys[accepted] = u64::from(a.min(b)) << bits | u64::from(a.max(b));
                accepted += usize::from(accept_each_other(&all[a as usize], &all[b as usize]));
            }
            for at in first..accepted {
                let key = keys[at];
                let [a, b] =
                    [key >> bits, key & ((1 << bits) - 1)].map(|slot| &all[slot as usize].shape);
                keys[kept] = key;
                kept += usize::from(overlaps(a, b));
            }
        }
        self.keys.truncate(kept);
        self.sort();
        self.keys.dedup();
    }

    fn sort(&mut self) {
        if self.keys.len() < Self::RADIX_FROM {
            return self.keys.sort_unstable();
        }
        let key_bits = 2 * self.slot_bits;
        let passes = key_bits.div_ceil((self.keys.len().ilog2() + 1).min(12));
        let digit_bits = key_bits.div_ceil(passes);
        let digit =
            |key: u64, pass: u32| (key >> (pass * digit_bits)) as usize & ((1 << digit_bits) - 1);
        self.spare.resize(self.keys.len(), 0);
        self.counts.clear();
        self.counts.resize((passes as usize + 1) << digit_bits, 0);
        let mut tables = self.counts.chunks_exact_mut(1 << digit_bits);
        let Some(mut places) = tables.next() else { return };
        self.keys.iter().for_each(|&key| places[digit(key, 0)] += 1);
        for (pass, next_counts) in (0..).zip(tables) {
            places.iter_mut().fold(0, |total, count| total + std::mem::replace(count, total));
            let sorted = &mut self.spare[..];
            // Counting for the next pass fills the time that each key waits for its place.
            for &key in &self.keys {
                let place = &mut places[digit(key, pass)];
                sorted[*place as usize] = key;
                *place += 1;
                next_counts[digit(key, pass + 1)] += 1;
            }
            places = next_counts;
            std::mem::swap(&mut self.keys, &mut self.spare);
        }
    }

    fn pairs(&self, slots: &Slots) -> impl Iterator<Item = Pair> {
        self.keys.iter().map(|&key| Pair {
            a: slots.id((key >> self.slot_bits) as u32),
            b: slots.id((key & ((1 << self.slot_bits) - 1)) as u32),
        })
    }
}
