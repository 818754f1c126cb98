//! Every pair of bodies in a space that overlap, or that meet during the step.

use crate::broad::{Candidate, Group, Home, RestChange, Slots};
use crate::geometry::{Start, are_upright, upright_hit};
use crate::sorter::Sorter;
use crate::{BodyId, Hit, Space};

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
            pairs.extend(fresh);
            return;
        }
        // Both lists are in order, so they are merged.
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
        let search = &mut self.pair_search;
        search.find_candidates(&mut self.groups, &mut self.slots);
        let fresh = search.candidates.iter().map(|&Candidate(a, b)| (a.min(b), a.max(b)));
        let resting = search.resting.iter().map(|pair| (pair.a.slot, pair.b.slot));

        collisions.clear();
        collisions.extend(fresh.chain(resting).filter_map(|(a, b)| collide(&self.slots, a, b)));
        // The bits of a time that is not negative sort as the time does.
        collisions
            .sort_unstable_by_key(|found| (found.hit.t.to_bits(), found.a.slot, found.b.slot));
        collisions.dedup_by_key(|found| (found.a, found.b));
    }
}

/// The first touch in this step of the bodies in two slots, if they can make a pair.
#[inline]
fn collide(slots: &Slots, a: u32, b: u32) -> Option<Collision> {
    let a_slot = &slots.all[a as usize];
    let b_slot = &slots.all[b as usize];
    if !a_slot.can_pair_with(b_slot) {
        return None;
    }
    let a_motion = slots.motion(a).as_dvec2();
    let b_motion = slots.motion(b).as_dvec2();
    let hit = if are_upright(&a_slot.envelope, &b_slot.envelope) {
        upright_hit(&a_slot.envelope, a_motion, &b_slot.envelope, b_motion, Start::Hits)?
    } else {
        slots.collider(a).hit(a_motion, &slots.collider(b), b_motion, Start::Hits)?
    };
    Some(Collision { a: slots.id(a), b: slots.id(b), hit })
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
    /// Indexes the groups that can make a pair, and brings the list of resting pairs up to date.
    fn update(&mut self, groups: &mut [Group], slots: &mut Slots) {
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
            RestChange::Shrunk => {
                let rests = |id: BodyId| slots.all[id.index()].home == Home::Resting;
                self.resting.retain(|pair| rests(pair.a) && rests(pair.b));
            }
            RestChange::Rebuilt => self.find_resting_pairs(groups, slots),
        }
    }

    fn find_candidates(&mut self, groups: &mut [Group], slots: &mut Slots) {
        self.update(groups, slots);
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
