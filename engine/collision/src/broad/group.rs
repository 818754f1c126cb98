//! The bodies of one layer, and the bookkeeping that decides when to index them again.

use wide::f32x4;

use super::slot_set::SlotSet;
use super::{Home, Index, Item, Slot, Slots};
use crate::Rect;
use crate::{Layer, Layers};

/// A body that stays unchanged through this many indexings may be put to rest.
const IDLE_BEFORE_REST: u8 = 4;

/// Indexing a body costs about as much as checking a loose one in this many queries.
const CHECKS_PER_INDEXING: usize = 4;

/// However small a group is, it is not indexed again to save fewer checks than this.
const MIN_CHECKS_SAVED: usize = 64;

/// Changed bodies are listed until they are this many, and this share of those that are awake.
const MIN_LOOSE: usize = 16;
const AWAKE_PER_LOOSE: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Group {
    layer: Layer,
    /// Every layer that any of its bodies has ever had in its mask since it was last empty.
    pub masks: Layers,
    /// The layers that all of those masks have had.
    common_masks: Layers,
    pub resting: Index,
    pub awake: Index,
    /// The resting index was rebuilt or has new stale entries. The pair search resets this.
    pub rest_changed: RestChange,
    /// Slots that are awake or loose. A set, so that they are visited in the order of memory.
    active: SlotSet,
    /// Slots that have changed since the last indexing. A query checks each of them.
    loose: Vec<u32>,
    /// Once `loose` is this long no more are listed, and a query looks through `active` instead.
    max_loose: usize,
    bodies: usize,
    resting_bodies: usize,
    /// How many loose bodies and stale entries queries have checked since the last indexing.
    wasted_checks: usize,
    /// How many bodies were indexed, or stale entries kept, by not putting the idle ones to rest.
    wasted_indexings: usize,
}

/// What has become of a resting index, from the least change to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RestChange {
    None,
    Shrunk,
    Rebuilt,
}

impl Group {
    pub(crate) fn new(layer: Layer) -> Self {
        Self {
            layer,
            masks: Layers::NONE,
            common_masks: Layers::ALL,
            resting: Index::default(),
            awake: Index::default(),
            rest_changed: RestChange::None,
            active: SlotSet::default(),
            loose: Vec::new(),
            max_loose: MIN_LOOSE,
            bodies: 0,
            resting_bodies: 0,
            wasted_checks: 0,
            wasted_indexings: 0,
        }
    }

    pub(crate) fn layer(&self) -> Layer {
        self.layer
    }

    /// Whether a body of this group can make a pair with a body of the other.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.masks.contains(other.layer) && other.masks.contains(self.layer)
    }

    /// Whether every body of this group can make a pair with every body of the other.
    pub(crate) fn always_meets(&self, other: &Self) -> bool {
        self.common_masks.contains(other.layer) && other.common_masks.contains(self.layer)
    }

    pub(crate) fn add(&mut self, slot: u32, slots: &mut Slots) {
        let occupant = &mut slots.all[slot as usize];
        occupant.home = Home::Loose;
        self.masks = self.masks | occupant.mask;
        self.common_masks.0 &= occupant.mask.0;
        self.bodies += 1;
        self.active.insert(slot);
        self.list_as_loose(slot);
    }

    #[inline]
    fn list_as_loose(&mut self, slot: u32) {
        if self.loose.len() < self.max_loose {
            self.loose.push(slot);
        }
    }

    pub(crate) fn remove(&mut self, slot: u32, home: Home) {
        if home == Home::Resting {
            self.wake(slot);
        }
        self.active.remove(slot);
        self.bodies -= 1;
        if self.bodies == 0 {
            self.masks = Layers::NONE;
            self.common_masks = Layers::ALL;
        }
    }

    /// Notes that a body has changed.
    #[inline]
    pub(crate) fn mark_changed(&mut self, slot: u32, occupant: &mut Slot) {
        if occupant.home != Home::Loose {
            if occupant.home == Home::Resting {
                self.wake(slot);
            }
            occupant.home = Home::Loose;
            self.list_as_loose(slot);
        }
    }

    #[cold]
    fn wake(&mut self, slot: u32) {
        self.active.insert(slot);
        self.resting_bodies -= 1;
        self.rest_changed = self.rest_changed.max(RestChange::Shrunk);
    }

    pub(crate) fn advance(&mut self, slots: &mut Slots) {
        let active = std::mem::take(&mut self.active);
        let step = slots.step;
        let all = &mut slots.all[..];
        let velocities = &slots.velocities[..all.len()];
        active.for_each(|slot| {
            let occupant = &mut all[slot as usize];
            if occupant.has_velocity {
                occupant.envelope.center += velocities[slot as usize] * step;
                self.mark_changed(slot, occupant);
            }
        });
        self.active = active;
    }

    /// Adds the slots whose boxes touch `region` to `found`, some perhaps twice.
    pub(crate) fn query(&mut self, region: Rect, slots: &mut Slots, found: &mut Vec<u32>) {
        // Loose bodies are checked one by one, until that has cost as much as indexing them would.
        let awake = self.bodies - self.resting_bodies;
        let has_listed_all = |group: &Self| group.loose.len() < group.max_loose;
        self.wasted_checks += if has_listed_all(self) { self.loose.len() } else { awake };
        if self.wasted_checks > CHECKS_PER_INDEXING * awake + MIN_CHECKS_SAVED {
            self.reindex(slots);
        }
        let layer = self.layer;
        let is_current = |slot: u32, home: Home| {
            let occupant = &slots.all[slot as usize];
            occupant.home == home && occupant.layer == layer
        };
        for (index, home) in [(&mut self.resting, Home::Resting), (&mut self.awake, Home::Awake)] {
            index.query(region, |slot| {
                if !is_current(slot, home) {
                    self.wasted_checks += 1;
                } else if slots.bounds(slot).touches(region) {
                    found.push(slot);
                }
            });
        }
        let check = |slot| {
            if slots.bounds(slot).touches(region) && is_current(slot, Home::Loose) {
                found.push(slot);
            }
        };
        if has_listed_all(self) {
            self.loose.iter().copied().for_each(check);
        } else {
            self.active.for_each(check);
        }
    }

    /// Leaves no body loose and no stale entry in the awake index.
    pub(crate) fn reindex(&mut self, slots: &mut Slots) {
        self.loose.clear();
        self.max_loose = MIN_LOOSE + (self.bodies - self.resting_bodies) / AWAKE_PER_LOOSE;
        self.wasted_checks = 0;
        let mut ready_to_rest = 0;
        let items = self.awake.edit();
        items.clear();
        self.active.for_each(|slot| {
            let occupant = &mut slots.all[slot as usize];
            if occupant.home == Home::Awake && !occupant.has_velocity {
                occupant.idle = occupant.idle.saturating_add(1);
                if occupant.idle >= IDLE_BEFORE_REST {
                    ready_to_rest += 1;
                }
            } else {
                occupant.home = Home::Awake;
                occupant.idle = 0;
            }
            let bounds = slots.bounds(slot);
            if can_touch(bounds) {
                items.push(Item { bounds, slot });
            }
        });

        // Idle bodies stay awake until that has cost as much as putting them to rest would. That
        // cost grows with the whole space, since all its resting pairs are then found again.
        let excess_stale_entries = self.resting.len().saturating_sub(2 * self.resting_bodies);
        self.wasted_indexings += ready_to_rest + excess_stale_entries;
        if self.wasted_indexings > 2 * slots.all.len() {
            self.put_idle_to_rest(slots);
        }
    }

    fn put_idle_to_rest(&mut self, slots: &mut Slots) {
        self.wasted_indexings = 0;
        self.rest_changed = RestChange::Rebuilt;
        let resting = self.resting.edit();
        resting.retain(|item| {
            let occupant = &slots.all[item.slot as usize];
            occupant.home == Home::Resting && occupant.layer == self.layer
        });
        self.awake.edit().retain(|item| {
            let occupant = &mut slots.all[item.slot as usize];
            if occupant.idle >= IDLE_BEFORE_REST {
                occupant.home = Home::Resting;
                self.active.remove(item.slot);
                resting.push(*item);
            }
            occupant.home == Home::Awake
        });
        self.resting_bodies = resting.len();
    }
}

/// False for the box of a shape with a NaN or an infinity in it, which touches nothing.
#[inline]
fn can_touch(Rect { min, max }: Rect) -> bool {
    // With the maxima negated, one comparison of four lanes tests every side.
    let outwards = f32x4::from([min.x, min.y, max.x, max.y]) * f32x4::from([1.0, 1.0, -1.0, -1.0]);
    outwards.simd_lt(f32x4::splat(f32::INFINITY)).all()
}
