//! The narrow phase: the exact tests of the broad phase's candidates, and the order of their answers.

use crate::bits::bits_of;
use crate::broad::{Candidate, Slots};
use crate::counting_sort::CountingSort;
use crate::geometry::lanes::{LANES, Pairs};
use crate::geometry::{Start, are_upright, envelopes_overlap, upright_hit};
use crate::{BodyId, Collision, Pair};

/// With more slots than this for each pair, a comparison sort is quicker than a counting sort.
const SLOTS_PER_PAIR: usize = 24;

/// The answers for so many candidates are the bits of one number.
const BATCH: usize = 64;

/// The two slots of a pair. Keys sort by the lower, and then by the higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    #[inline]
    fn of(Candidate(a, b): Candidate) -> Self {
        Self((u64::from(a.min(b)) << 32) | u64::from(a.max(b)))
    }

    #[inline]
    fn lower(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    fn higher(self) -> u32 {
        self.0 as u32
    }
}

#[derive(Debug, Default)]
pub(crate) struct NarrowPhase {
    overlapping: Vec<Key>,
    /// Those that may meet later in the step, or whose shapes need the general test.
    undecided: Vec<Key>,
    sort: CountingSort,
    /// These two serve the counting sort.
    digits: Vec<u32>,
    spare: Vec<Key>,
}

impl NarrowPhase {
    /// The candidates that overlap, in order and without repeats.
    pub(crate) fn overlaps(
        &mut self,
        candidates: &[Candidate],
        slots: &Slots,
        pairs: &mut Vec<Pair>,
    ) {
        self.overlapping.clear();
        for batch in candidates.chunks(BATCH) {
            let Answers { mut overlapping, others } = Answers::of(batch, slots);
            for bit in bits_of(others) {
                overlapping |= u64::from(overlap(slots, Key::of(batch[bit]))) << bit;
            }
            add_keys(batch, overlapping, &mut self.overlapping);
        }
        self.sort(slots.all.len());

        let generations = &slots.generations[..];
        let id = |slot| BodyId { slot, generation: generations[slot as usize] };
        pairs.clear();
        pairs.extend(
            self.overlapping.iter().map(|key| Pair { a: id(key.lower()), b: id(key.higher()) }),
        );
    }

    /// The first touches of the candidates, in two lists. Each is in order and without repeats.
    pub(crate) fn collisions(
        &mut self,
        candidates: &[Candidate],
        slots: &Slots,
        at_start: &mut Vec<Collision>,
        others: &mut Vec<Collision>,
    ) {
        self.overlapping.clear();
        self.undecided.clear();
        for batch in candidates.chunks(BATCH) {
            let overlapping = Answers::of(batch, slots).overlapping;
            let undecided = first_bits(batch.len()) & !overlapping;
            add_keys(batch, overlapping, &mut self.overlapping);
            add_keys(batch, undecided, &mut self.undecided);
        }
        self.sort(slots.all.len());
        find_hits_at_start(&self.overlapping, slots, at_start);

        others.clear();
        for &key in &self.undecided {
            if let Some(collision) = collide(slots, key) {
                others.push(collision);
            }
        }
        others.sort_unstable_by_key(Collision::sort_key);
        others.dedup_by_key(|found| (found.a, found.b));
    }

    fn sort(&mut self, slot_count: usize) {
        let Self { overlapping: keys, sort, digits, spare, .. } = self;
        if keys.len() * SLOTS_PER_PAIR < slot_count {
            keys.sort_unstable();
        } else if keys.len() > 1 {
            spare.resize(keys.len(), Key::default());
            let mut sort_by = |digit: fn(Key) -> u32, from: &[Key], to: &mut [Key]| {
                digits.clear();
                digits.extend(from.iter().map(|&key| digit(key)));
                sort.rank(digits, slot_count);
                sort.arrange(from, to);
            };
            sort_by(Key::higher, keys, spare);
            sort_by(Key::lower, spare, keys);
        }
        keys.dedup();
    }
}

/// Adds those of a batch whose bits are set.
#[inline(never)]
fn add_keys(batch: &[Candidate], wanted: u64, keys: &mut Vec<Key>) {
    for bit in bits_of(wanted) {
        keys.push(Key::of(batch[bit]));
    }
}

/// A bit for each candidate of a batch.
struct Answers {
    /// Pairs of rectangles or circles that overlap.
    overlapping: u64,
    /// Pairs with another shape in them.
    others: u64,
}

impl Answers {
    /// The answers cannot be predicted, so there is no branch on them.
    #[inline(never)]
    fn of(batch: &[Candidate], slots: &Slots) -> Self {
        let mut overlapping = 0;
        let mut others = 0;
        for_each_group(batch, |first, [a, b, c, d]| {
            let pairs = pairs_of(slots, [a.0, b.0, c.0, d.0], [a.1, b.1, c.1, d.1]);
            overlapping |= u64::from(pairs.overlapping()) << first;
            others |= u64::from(pairs.others()) << first;
        });
        let all = first_bits(batch.len());
        Self { overlapping: overlapping & !others & all, others: others & all }
    }
}

/// Replaces a list with the collisions of rectangles or circles that overlap.
#[inline(never)]
fn find_hits_at_start(keys: &[Key], slots: &Slots, found: &mut Vec<Collision>) {
    let Some(first) = keys.first().and_then(|&key| collide(slots, key)) else {
        return found.clear();
    };
    found.resize(keys.len().next_multiple_of(LANES), first);
    let (groups, _) = found.as_chunks_mut::<LANES>();
    let generations = &slots.generations[..slots.all.len()];
    let id = |slot| BodyId { slot, generation: generations[slot as usize] };
    for_each_group(keys, |first, keys| {
        let [a, b, c, d] = keys;
        let lower = [a.lower(), b.lower(), c.lower(), d.lower()];
        let higher = [a.higher(), b.higher(), c.higher(), d.higher()];
        let pairs = pairs_of(slots, lower, higher);
        let group = &mut groups[first / LANES];
        for lane in 0..LANES {
            group[lane].a = id(lower[lane]);
            group[lane].b = id(higher[lane]);
        }
        let (hits, tied) = pairs.hits_at_start();
        for lane in 0..LANES {
            group[lane].hit = hits[lane];
        }
        for lane in bits_of(tied.into()) {
            if let Some(collision) =
                collide(slots, Key::of(Candidate(group[lane].a.slot, group[lane].b.slot)))
            {
                group[lane] = collision;
            }
        }
    });
    found.truncate(keys.len());
}

/// Visits each four items with the index of the first. The last is repeated to fill its group.
#[inline(always)]
fn for_each_group<T: Copy>(items: &[T], mut visit: impl FnMut(usize, [T; LANES])) {
    for (group, items) in items.chunks(LANES).enumerate() {
        let padded = || std::array::from_fn(|lane| items[lane.min(items.len() - 1)]);
        visit(group * LANES, items.try_into().unwrap_or_else(|_| padded()));
    }
}

#[inline(always)]
fn pairs_of(slots: &Slots, a: [u32; LANES], b: [u32; LANES]) -> Pairs {
    let all = &slots.all[..];
    let envelope = |slot: u32| &all[slot as usize].envelope;
    let envelopes =
        |[a, b, c, d]: [u32; LANES]| [envelope(a), envelope(b), envelope(c), envelope(d)];
    Pairs::of(envelopes(a), envelopes(b))
}

/// From 1 to 64 of them.
#[inline]
fn first_bits(count: usize) -> u64 {
    u64::MAX >> (BATCH - count)
}

fn overlap(slots: &Slots, key: Key) -> bool {
    let (a, b) = (key.lower(), key.higher());
    let general = || slots.collider(a).overlaps(slots.collider(b));
    envelopes_overlap(&slots.all[a as usize].envelope, &slots.all[b as usize].envelope, general)
}

/// The first touch of a pair in this step.
#[inline(never)]
fn collide(slots: &Slots, key: Key) -> Option<Collision> {
    let (a, b) = (key.lower(), key.higher());
    let a_envelope = &slots.all[a as usize].envelope;
    let b_envelope = &slots.all[b as usize].envelope;
    let a_motion = slots.motion(a).as_dvec2();
    let b_motion = slots.motion(b).as_dvec2();
    let hit = if are_upright(a_envelope, b_envelope) {
        upright_hit(a_envelope, a_motion, b_envelope, b_motion, Start::Hits)?
    } else {
        slots.collider(a).hit(a_motion, &slots.collider(b), b_motion, Start::Hits)?
    };
    Some(Collision { a: slots.id(a), b: slots.id(b), hit })
}

/// The collision of two bodies that overlap and do not move.
pub(crate) fn collide_at_rest(slots: &Slots, pair: &Pair) -> Option<Collision> {
    collide(slots, Key::of(Candidate(pair.a.slot, pair.b.slot)))
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::{Body, Shape, Space};

    #[test]
    fn pairs_that_are_tested_four_at_a_time_get_the_hits_that_each_gets_alone() {
        let mut seed = 1_u32;
        let mut below = |limit: u32| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            ((seed >> 8) % limit) as f32
        };
        // On whole pixels, many pairs touch exactly or have two ways out.
        for step in [1.0, 0.37] {
            let mut space = Space::new();
            for index in 0..600 {
                let center = vec2(below(60), below(60)) * step;
                let size = (vec2(below(6), below(6)) + 1.0) * 2.0 * step;
                let shape = if index % 2 == 0 {
                    Shape::rect(center, size)
                } else {
                    Shape::circle(center, size.x)
                };
                space.insert(Body::new(shape).moving((vec2(below(3), below(3)) - 1.0) * 120.0));
            }
            let mut collisions = Vec::new();
            space.collisions(&mut collisions);
            assert!(collisions.len() > 5000, "{}", collisions.len());
            for found in collisions {
                let alone = collide(&space.slots, Key::of(Candidate(found.a.slot, found.b.slot)));
                assert_eq!(Some(found), alone);
            }
        }
    }
}
