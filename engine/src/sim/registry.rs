//! The types of component that a game has used so far, besides [`Body`].

use std::any::TypeId;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use specs::prelude::*;

use super::components::{self, FetchColumn, GameComponent};
use super::hash::{self, HashPart, Hasher};
use crate::collision::Body;

/// Enough that two of a game's types seldom share one.
const HINTS: usize = 1024;

/// The hint that no type has.
const NO_TYPE: u8 = u8::MAX;

pub(super) struct ComponentType {
    type_id: TypeId,
    pub fetch: FetchColumn,
    hash: HashPart,
}

pub(super) struct Registry {
    types: Vec<ComponentType>,
    /// By a hash of a type, the place of one that has that hash.
    hints: [u8; HINTS],
}

impl Default for Registry {
    fn default() -> Self {
        Self { types: Vec::new(), hints: [NO_TYPE; HINTS] }
    }
}

impl Registry {
    #[inline]
    pub(super) fn types(&self) -> &[ComponentType] {
        &self.types
    }

    /// Inlined, the hash of a known type is a constant.
    #[inline(always)]
    pub(super) fn place_of(&self, type_id: TypeId) -> Option<usize> {
        let hint = self.hints[hint_of(type_id)];
        if hint == NO_TYPE {
            return None;
        }
        let place = usize::from(hint);
        let is_right = self.types.get(place).is_some_and(|known| known.type_id == type_id);
        if is_right { Some(place) } else { self.search(type_id) }
    }

    #[inline(never)]
    fn search(&self, type_id: TypeId) -> Option<usize> {
        self.types.iter().position(|known| known.type_id == type_id)
    }
}

#[inline(always)]
fn hint_of(type_id: TypeId) -> usize {
    FxBuildHasher.hash_one(type_id) as usize % HINTS
}

/// Gives a world a storage for this component, unless it has one.
pub(super) fn register<T: GameComponent>(world: &mut World) {
    let type_id = TypeId::of::<T>();
    if world.fetch::<Registry>().place_of(type_id).is_some() || type_id == TypeId::of::<Body>() {
        return;
    }
    world.register::<T>();
    let mut registry = world.fetch_mut::<Registry>();
    // A place that does not fit is only a wrong hint.
    registry.hints[hint_of(type_id)] = registry.types.len().min(usize::from(NO_TYPE - 1)) as u8;
    let fetch = components::fetch_column::<T>;
    registry.types.push(ComponentType { type_id, fetch, hash: hash::hash_storage::<T> });
}

pub(super) fn hash_components(world: &World, hasher: &mut Hasher) {
    for known in world.fetch::<Registry>().types() {
        (known.hash)(world, hasher);
    }
}
