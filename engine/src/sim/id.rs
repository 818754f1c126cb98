//! The names of entities, which outlast a restore.
//!
//! specs makes and deletes the entities. Its allocator can be neither copied nor read, so [`Ids`]
//! follows it, and can build one that goes on in the same way.

use std::collections::BTreeMap;
use std::fmt;

use smallvec::SmallVec;
use specs::prelude::*;
use specs::world::{EntitiesRes, Index};

/// Names an entity. Once that is despawned, the id finds nothing, even if another takes its place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    index: Index,
    generation: u32,
}

impl Id {
    /// A small number that no other living entity has.
    pub fn index(self) -> u32 {
        self.index
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Id({}v{})", self.index, self.generation)
    }
}

/// What is known of one index.
#[derive(Clone, Copy)]
struct Slot {
    /// How many entities have died there.
    generation: u32,
    /// The latest entity there. Asking specs for it would double the cost of a look-up.
    entity: Entity,
}

/// Translates between [`Id`] and specs' `Entity`, for [systems](super::Systems).
///
/// Keep an `Id`, never an `Entity`, from one tick to the next: only the first outlasts a restore.
#[derive(Clone, Default)]
pub struct Ids {
    slots: Vec<Slot>,
    alive: BitSet,
    /// Despawned in this tick. specs reuses an index only once the tick is over.
    dying: Vec<Index>,
    /// The indexes that specs will reuse, the next one last.
    free: Vec<Index>,
    /// The entities made from each piece that has an `id`, by its index. Some may be gone.
    of_pieces: BTreeMap<usize, SmallVec<[Id; 2]>>,
}

impl Ids {
    /// The id of an entity.
    pub fn id(&self, entity: Entity) -> Id {
        self.at(entity.id())
    }

    /// The entity with an id, unless it has been despawned.
    pub fn entity(&self, id: Id, entities: &EntitiesRes) -> Option<Entity> {
        (self.at(id.index) == id).then(|| entities.entity(id.index))
    }

    #[inline]
    pub(super) fn at(&self, index: Index) -> Id {
        let generation = self.slots.get(index as usize).map_or(0, |slot| slot.generation);
        Id { index, generation }
    }

    /// As [`entity`](Self::entity), for any but one that a system has made in this tick.
    #[inline]
    pub(super) fn find(&self, id: Id) -> Option<Entity> {
        let slot = self.slots.get(id.index as usize)?;
        if slot.generation == id.generation { Some(slot.entity) } else { None }
    }

    pub(super) fn is_alive(&self, id: Id) -> bool {
        self.alive.contains(id.index) && self.at(id.index) == id
    }

    pub(super) fn alive(&self) -> &BitSet {
        &self.alive
    }

    /// The living entities that were made from a piece with an `id`, oldest first.
    pub(super) fn made_from(&self, piece: usize) -> SmallVec<[Id; 2]> {
        let made = self.of_pieces.get(&piece).into_iter().flatten();
        made.copied().filter(|id| self.is_alive(*id)).collect()
    }

    /// Takes note that an entity was made from a piece with an `id`.
    pub(super) fn add_to_piece(&mut self, piece: usize, id: Id) {
        let mut made = self.made_from(piece);
        if !made.contains(&id) {
            made.push(id);
        }
        self.of_pieces.insert(piece, made);
    }

    /// Takes note of an entity that specs has made.
    pub(super) fn add(&mut self, entity: Entity) -> Id {
        let index = entity.id();
        if self.slots.len() <= index as usize {
            self.slots.resize(index as usize + 1, Slot { generation: 0, entity });
        } else if let Some(place) = self.free.iter().rposition(|free| *free == index) {
            self.free.remove(place);
        }
        self.slots[index as usize].entity = entity;
        self.alive.add(index);
        self.at(index)
    }

    /// Takes note of an entity that specs will delete, or has deleted, at the end of this tick.
    pub(super) fn retire(&mut self, index: Index) {
        self.alive.remove(index);
        self.dying.push(index);
        let generation = &mut self.slots[index as usize].generation;
        *generation = generation.wrapping_add(1);
    }

    /// Follows `World::maintain`, which frees the indexes in rising order.
    pub(super) fn end_tick(&mut self) {
        self.dying.sort_unstable();
        self.free.append(&mut self.dying);
    }

    /// Takes note of the entities that systems have made.
    pub(super) fn add_unknown(&mut self, entities: &EntitiesRes) {
        self.dying.sort_unstable();
        for entity in entities.join() {
            let index = entity.id();
            let is_known = self.alive.contains(index) || self.dying.binary_search(&index).is_ok();
            if !is_known {
                self.add(entity);
            }
        }
    }

    /// Takes note of the entities that systems have deleted. It comes after `World::maintain`.
    pub(super) fn retire_deleted(&mut self, entities: &EntitiesRes) {
        for index in 0..self.slots.len() as Index {
            let is_deleted = !entities.entity(index).r#gen().is_alive();
            if is_deleted && self.alive.contains(index) {
                self.retire(index);
            }
        }
    }

    /// Gives a world that has no entities these ones, with the same indexes to come.
    pub(super) fn recreate_entities(&mut self, world: &mut World) {
        for (slot, entity) in self.slots.iter_mut().zip(world.create_iter()) {
            slot.entity = entity;
        }
        let free: Vec<_> =
            self.free.iter().map(|&index| self.slots[index as usize].entity).collect();
        world.delete_entities(&free).expect("each was just made, and is listed once");
    }
}

/// Only what is the same on every machine and after every restore, since the state hash reads this.
impl fmt::Debug for Ids {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let generations: Vec<_> = self.slots.iter().map(|slot| slot.generation).collect();
        let mut fields = formatter.debug_struct("Ids");
        fields.field("generations", &generations).field("free", &self.free).finish()
    }
}
