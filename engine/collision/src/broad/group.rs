//! The bodies of one layer, and the bookkeeping that decides when to index them again.

use wide::f32x4;

use super::{Home, Index, Item, Slot, Slots};
use crate::Rect;
use crate::{Layer, Layers};

/// A body that stays unchanged through this many indexings may be put to rest.
const IDLE_BEFORE_REST: u8 = 4;

/// Indexing a body costs about as much as checking a loose one in this many queries.
const CHECKS_PER_INDEXING: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Group {
    layer: Layer,
    /// Every layer that any of its bodies has ever had in its mask since it was last empty.
    pub masks: Layers,
    pub resting: Index,
    pub awake: Index,
    /// The resting index was rebuilt or has new stale entries. The pair search resets this.
    pub rest_changed: RestChange,
    /// Slots that are awake or loose. A set, so that they are visited in the order of memory.
    active: SlotSet,
    loose: Vec<u32>,
    bodies: usize,
    resting_bodies: usize,
    /// Time lost, in bodies checked, on loose ones and on stale entries.
    loose_debt: usize,
    /// Time lost, in bodies indexed, by not putting the idle ones to rest.
    idle_debt: usize,
}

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
            resting: Index::default(),
            awake: Index::default(),
            rest_changed: RestChange::None,
            active: SlotSet::default(),
            loose: Vec::new(),
            bodies: 0,
            resting_bodies: 0,
            loose_debt: 0,
            idle_debt: 0,
        }
    }

    pub(crate) fn layer(&self) -> Layer {
        self.layer
    }

    /// Whether a body of this group can make a pair with a body of the other.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.masks.contains(other.layer) && other.masks.contains(self.layer)
    }

    pub(crate) fn add(&mut self, slot: u32, slots: &mut Slots) {
        // Bodies that come and go in a layer that is never asked about would pile up here.
        if self.loose.len() > 2 * self.bodies + 64 {
            self.reindex(slots);
        }
        let occupant = &mut slots.all[slot as usize];
        occupant.home = Home::Loose;
        self.masks = self.masks | occupant.mask;
        self.bodies += 1;
        self.active.insert(slot);
        self.loose.push(slot);
    }

    pub(crate) fn remove(&mut self, slot: u32, home: Home) {
        if home == Home::Resting {
            self.wake(slot);
        }
        self.active.remove(slot);
        self.bodies -= 1;
        if self.bodies == 0 {
            self.masks = Layers::NONE;
        }
    }

    /// Notes that a body has changed.
    #[inline]
    pub(crate) fn disturb(&mut self, slot: u32, occupant: &mut Slot) {
        if occupant.home != Home::Loose {
            if occupant.home == Home::Resting {
                self.wake(slot);
            }
            occupant.home = Home::Loose;
            self.loose.push(slot);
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
        let (all, step) = (&mut slots.all[..], slots.step);
        let velocities = &slots.velocities[..all.len()];
        active.for_each(|slot| {
            let occupant = &mut all[slot as usize];
            if occupant.has_velocity {
                occupant.shape.center += velocities[slot as usize] * step;
                self.disturb(slot, occupant);
            }
        });
        self.active = active;
    }

    /// Adds the slots whose boxes touch `region` to `found`, some perhaps twice.
    pub(crate) fn query(&mut self, region: Rect, slots: &mut Slots, found: &mut Vec<u32>) {
        // Each choice here is to rent until the rent adds up to the price, and then to buy.
        self.loose_debt += self.loose.len();
        if self.loose_debt > CHECKS_PER_INDEXING * (self.bodies - self.resting_bodies) + 64 {
            self.reindex(slots);
        }
        let layer = self.layer;
        let lives = |slot: u32, home: Home| {
            let occupant = &slots.all[slot as usize];
            occupant.home == home && occupant.layer == layer
        };
        for (index, home) in [(&mut self.resting, Home::Resting), (&mut self.awake, Home::Awake)] {
            index.query(region, |slot| match lives(slot, home) {
                true => found.push(slot),
                false => self.loose_debt += 1,
            });
        }
        let touching = |&slot: &u32| slots.bounds(slot).touches(region) && lives(slot, Home::Loose);
        found.extend(self.loose.iter().copied().filter(touching));
    }

    /// Leaves no body loose and no stale entry in the awake index.
    pub(crate) fn reindex(&mut self, slots: &mut Slots) {
        self.loose.clear();
        self.loose_debt = 0;
        let mut sleepy = 0;
        let items = self.awake.refill();
        self.active.for_each(|slot| {
            let occupant = &mut slots.all[slot as usize];
            if occupant.home == Home::Awake && !occupant.has_velocity {
                occupant.idle = occupant.idle.saturating_add(1);
                sleepy += usize::from(occupant.idle >= IDLE_BEFORE_REST);
            } else {
                (occupant.home, occupant.idle) = (Home::Awake, 0);
            }
            let bounds = slots.bounds(slot);
            if is_real(bounds) {
                items.push(Item { bounds, slot });
            }
        });

        // The price is counted over the whole space: all its resting pairs are found again.
        self.idle_debt += sleepy + self.resting.len().saturating_sub(2 * self.resting_bodies);
        if self.idle_debt > 2 * slots.all.len() {
            self.put_idle_to_rest(slots);
        }
    }

    fn put_idle_to_rest(&mut self, slots: &mut Slots) {
        self.idle_debt = 0;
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
fn is_real(Rect { min, max }: Rect) -> bool {
    let outwards = f32x4::from([min.x, min.y, max.x, max.y]) * f32x4::from([1.0, 1.0, -1.0, -1.0]);
    outwards.simd_lt(f32x4::splat(f32::INFINITY)).all()
}

#[derive(Clone, Debug, Default)]
struct SlotSet(Vec<u64>);

impl SlotSet {
    fn insert(&mut self, slot: u32) {
        let word = slot as usize / 64;
        if self.0.len() <= word {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (slot % 64);
    }

    fn remove(&mut self, slot: u32) {
        self.0[slot as usize / 64] &= !(1 << (slot % 64));
    }

    #[inline]
    fn for_each(&self, mut visit: impl FnMut(u32)) {
        for (word, &bits) in self.0.iter().enumerate() {
            let mut bits = bits;
            while bits != 0 {
                visit(word as u32 * 64 + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
    }
}
