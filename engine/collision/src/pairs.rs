//! Every pair of bodies in a space that overlap, or that meet during the step.

use crate::broad::{Candidate, Group, Home, RestChange, Slots};
use crate::narrow::{NarrowPhase, collide_at_rest};
use crate::scratch::Scratch;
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

impl Collision {
    /// The bits of a time that is not negative sort as the time does.
    #[inline]
    pub(crate) fn sort_key(&self) -> (u32, u64) {
        (self.hit.t.to_bits(), (u64::from(self.a.slot) << 32) | u64::from(self.b.slot))
    }
}

impl Space {
    /// Lists the pairs of bodies that overlap at the start of the step, in the order of their ids.
    pub fn overlaps(&mut self, pairs: &mut Vec<Pair>) {
        let search = &mut self.pair_search;
        search.find_candidates(&mut self.groups, &mut self.slots);
        let Workspace { candidates, narrow, .. } = &mut *search.workspace;
        narrow.overlaps(candidates, &self.slots, pairs);
        merge(pairs, &search.resting, |pair| (pair.a.slot, pair.b.slot));
    }

    /// Lists the pairs of bodies that touch at any moment of the step, each going at its own
    /// velocity, by time and then by id. Bodies that already overlap are listed at `t = 0`.
    pub fn collisions(&mut self, collisions: &mut Vec<Collision>) {
        let search = &mut self.pair_search;
        search.find_candidates(&mut self.groups, &mut self.slots);
        let Workspace { candidates, narrow, later, resting } = &mut *search.workspace;
        narrow.collisions(candidates, &self.slots, collisions, later);
        if resting.is_empty() {
            resting.extend(search.resting.iter().filter_map(|it| collide_at_rest(&self.slots, it)));
            resting.sort_unstable_by_key(Collision::sort_key);
        }
        merge(collisions, later, Collision::sort_key);
        merge(collisions, resting, Collision::sort_key);
    }
}

/// Adds a sorted list to another. It goes from the end, and moves whole runs.
#[inline]
fn merge<T: Copy, K: Ord>(list: &mut Vec<T>, mut more: &[T], key: impl Fn(&T) -> K) {
    let mut unplaced = list.len();
    list.extend_from_slice(more);
    while let (Some(last), Some(own)) = (more.last(), list[..unplaced].last()) {
        if key(own) < key(last) {
            let own_key = key(own);
            let run = more.iter().rev().take_while(|item| key(item) > own_key).count();
            let (rest, run) = more.split_at(more.len() - run);
            list[unplaced + rest.len()..][..run.len()].copy_from_slice(run);
            more = rest;
        } else {
            let run =
                list[..unplaced].iter().rev().take_while(|item| key(item) >= key(last)).count();
            list.copy_within(unplaced - run..unplaced, unplaced - run + more.len());
            unplaced -= run;
        }
    }
    list[..more.len()].copy_from_slice(more);
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PairSearch {
    /// Pairs of resting bodies that overlap, in order. Kept from step to step.
    resting: Vec<Pair>,
    workspace: Scratch<Workspace>,
}

#[derive(Debug, Default)]
struct Workspace {
    /// Pairs with an awake body in them, which accept each other and whose boxes touch.
    candidates: Vec<Candidate>,
    narrow: NarrowPhase,
    /// The collisions that were found one by one.
    later: Vec<Collision>,
    /// Those of the resting pairs, in order, or none until they are asked for.
    resting: Vec<Collision>,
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
                self.workspace.resting.retain(|pair| rests(pair.a) && rests(pair.b));
            }
            RestChange::Rebuilt => self.find_resting_pairs(groups, slots),
        }
    }

    fn find_candidates(&mut self, groups: &mut [Group], slots: &mut Slots) {
        self.update(groups, slots);
        let found = &mut self.workspace.candidates;
        found.clear();
        let mut may_refuse = false;
        for_each_meeting(groups, |group, other| match other {
            None => {
                may_refuse |= !group.always_meets(group);
                group.awake.pairs_with(&mut group.resting, found);
            }
            Some(other) => {
                may_refuse |= !group.always_meets(other);
                group.awake.pairs_with(&mut other.resting, found);
                other.awake.pairs_with(&mut group.resting, found);
            }
        });
        // A stale resting entry may name any body, or none. An empty slot accepts no partner, and
        // any other pair is tested exactly and listed once.
        found.retain(|&candidate| can_pair(slots, candidate));
        for_each_meeting(groups, |group, other| match other {
            None => group.awake.pairs_within(found),
            Some(other) => group.awake.pairs_with(&mut other.awake, found),
        });
        if may_refuse {
            found.retain(|&candidate| can_pair(slots, candidate));
        }
    }

    fn find_resting_pairs(&mut self, groups: &mut [Group], slots: &Slots) {
        let Workspace { candidates: found, narrow, resting, .. } = &mut *self.workspace;
        resting.clear();
        found.clear();
        for_each_meeting(groups, |group, other| match other {
            None => group.resting.pairs_within(found),
            Some(other) => group.resting.pairs_with(&mut other.resting, found),
        });
        let rests = |slot: u32| slots.all[slot as usize].home == Home::Resting;
        found.retain(|&it| can_pair(slots, it) && rests(it.0) && rests(it.1));
        narrow.overlaps(found, slots, &mut self.resting);
    }
}

#[inline]
fn can_pair(slots: &Slots, Candidate(a, b): Candidate) -> bool {
    a != b && slots.all[a as usize].can_pair_with(&slots.all[b as usize])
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
