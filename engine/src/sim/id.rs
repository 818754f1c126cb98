//! The names of entities, which outlast a restore.
//!
//! specs makes and deletes the entities. Its allocator can be neither copied nor read, so [`Ids`]
//! follows it, and can build one that goes on in the same way.

use std::fmt;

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

/// Translates between [`Id`] and specs' `Entity`, for [systems](super::Systems).
///
/// Keep an `Id`, never an `Entity`, from one tick to the next: only the first outlasts a restore.
#[derive(Clone, Default)]
pub struct Ids {
    /// By index: how many entities have died there.
    generations: Vec<u32>,
    alive: BitSet,
    /// Despawned in this tick. specs reuses an index only once the tick is over.
    dying: Vec<Index>,
    /// The indexes that specs will reuse, the next one last.
    free: Vec<Index>,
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

    pub(super) fn at(&self, index: Index) -> Id {
        let generation = self.generations.get(index as usize).copied().unwrap_or(0);
        Id { index, generation }
    }

    pub(super) fn is_alive(&self, id: Id) -> bool {
        self.alive.contains(id.index) && self.at(id.index) == id
    }

    pub(super) fn alive(&self) -> &BitSet {
        &self.alive
    }

    /// Takes note of an entity that specs has made.
    pub(super) fn add(&mut self, entity: Entity) -> Id {
        let index = entity.id();
        if self.generations.len() <= index as usize {
            self.generations.resize(index as usize + 1, 0);
        } else if let Some(place) = self.free.iter().rposition(|free| *free == index) {
            self.free.remove(place);
        }
        self.alive.add(index);
        self.at(index)
    }

    /// Takes note of an entity that specs will delete, or has deleted, at the end of this tick.
    pub(super) fn retire(&mut self, index: Index) {
        self.alive.remove(index);
        self.dying.push(index);
        let generation = &mut self.generations[index as usize];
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
        for index in 0..self.generations.len() as Index {
            let is_deleted = !entities.entity(index).r#gen().is_alive();
            if is_deleted && self.alive.contains(index) {
                self.retire(index);
            }
        }
    }

    /// Gives a world that has no entities these ones, with the same indexes to come.
    pub(super) fn recreate_entities(&self, world: &mut World) {
        let all: Vec<Entity> = world.create_iter().take(self.generations.len()).collect();
        let free: Vec<Entity> = self.free.iter().map(|&index| all[index as usize]).collect();
        world.delete_entities(&free).expect("each was just made, and is listed once");
    }
}

/// Without the bit set, whose words differ from one machine to another. The state hash reads this.
impl fmt::Debug for Ids {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Ids");
        fields.field("generations", &self.generations).field("free", &self.free).finish()
    }
}
