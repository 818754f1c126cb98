//! Every pair of bodies in a space that overlap, or that meet during the step.

use crate::broad::{Candidate, Group, Home, RestChange, Slot, Slots};
use crate::geometry::{Sum, offset};
use crate::{BodyId, Hit, Space, overlaps};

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

#[derive(Clone, Debug, Default)]
pub(crate) struct PairSearch {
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
#[derive(Clone, Debug, Default)]
struct Sorter {
    /// The lower slot, and the higher.
    keys: Vec<[u32; 2]>,
    spare: Vec<[u32; 2]>,
    /// For each slot, where its pairs go as the lower and as the higher.
    places: Vec<[u32; 2]>,
}

impl Sorter {
    /// With more slots than this for each pair, a comparison sort wins.
    const SLOTS_PER_PAIR: usize = 24;
    /// The bodies of so many pairs fit the nearest cache.
    const BATCH: usize = 128;

    fn keep_overlapping(&mut self, candidates: &[Candidate], slots: &Slots) {
        self.keys.resize(candidates.len(), [0; 2]);
        let (keys, all, mut kept) = (&mut self.keys[..], &slots.all[..], 0);
        // Each key is written either way and kept by counting: the answers cannot be predicted.
        for batch in candidates.chunks(Self::BATCH) {
            // This loop is short, so the processor fetches many of its bodies at once for the next.
            let (first, mut accepted) = (kept, kept);
            for &Candidate(a, b) in batch {
                keys[accepted] = [a.min(b), a.max(b)];
                accepted += usize::from(accept_each_other(&all[a as usize], &all[b as usize]));
            }
            for at in first..accepted {
                let [a, b] = keys[at];
                keys[kept] = [a, b];
                kept += usize::from(overlaps(&all[a as usize].shape, &all[b as usize].shape));
            }
        }
        self.keys.truncate(kept);
        self.sort(all.len());
        self.keys.dedup();
    }

    /// A counting sort by the higher slot, and then a stable one by the lower.
    fn sort(&mut self, slots: usize) {
        if self.keys.len() * Self::SLOTS_PER_PAIR < slots {
            return self.keys.sort_unstable_by_key(|&[a, b]| u64::from(a) << 32 | u64::from(b));
        }
        self.spare.resize(self.keys.len(), [0; 2]);
        self.places.clear();
        self.places.resize(slots, [0; 2]);
        let places = &mut self.places[..];
        for &[a, b] in &self.keys {
            places[a as usize][0] += 1;
            places[b as usize][1] += 1;
        }
        places.iter_mut().fold([0; 2], |[a, b], place| {
            let [more_a, more_b] = std::mem::replace(place, [a, b]);
            [a + more_a, b + more_b]
        });
        let mut scatter = |side: usize, from: &[[u32; 2]], to: &mut [[u32; 2]]| {
            for &key in from {
                let place = &mut places[key[side] as usize][side];
                to[*place as usize] = key;
                *place += 1;
            }
        };
        scatter(1, &self.keys, &mut self.spare);
        scatter(0, &self.spare, &mut self.keys);
    }

    fn pairs(&self, slots: &Slots) -> impl Iterator<Item = Pair> {
        let generations = &slots.generations[..];
        let id = move |slot| BodyId { slot, generation: generations[slot as usize] };
        self.keys.iter().map(move |&[a, b]| Pair { a: id(a), b: id(b) })
    }
}
