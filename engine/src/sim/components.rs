//! A game's components, in specs' storages, with their types forgotten.
//!
//! A storage is registered when its first component is added. The engine fetches each at most once
//! for a tick or a frame, so a game never fetches one and no fetch can fail.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::ops::{Deref, DerefMut};

use smallbox::space::S8;
use smallbox::{SmallBox, smallbox};
use specs::prelude::*;
use specs::shred::{Fetch, FetchMut};
use specs::storage::{MaskedStorage, UnprotectedStorage};
use specs::world::Index;

use super::hash::{self, HashPart, Hasher};
use crate::collision::Body;
use crate::gfx::Color;

/// What an entity can have: any type with `#[derive(Clone, Debug, Component)]`.
///
/// `Clone` is for snapshots, and `Debug` for the state hash.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a component yet",
    note = "add `#[derive(Clone, Debug, Component)]` to it"
)]
pub trait GameComponent:
    Component<Storage: PlainStorage<Self>> + Clone + Debug + Send + Sync
{
}

#[diagnostic::do_not_recommend]
impl<T> GameComponent for T where
    T: Component<Storage: PlainStorage<T>> + Clone + Debug + Send + Sync
{
}

/// Any of specs' storages that hands out plain references.
pub trait PlainStorage<T: 'static>:
    for<'a> UnprotectedStorage<T, AccessMut<'a> = &'a mut T> + Default + Send + Sync + 'static
{
}

impl<T: 'static, S> PlainStorage<T> for S where
    S: for<'a> UnprotectedStorage<T, AccessMut<'a> = &'a mut T> + Default + Send + Sync + 'static
{
}

/// The default look draws a body in its colour.
impl Component for Color {
    type Storage = DenseVecStorage<Self>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Read,
    Write,
}

/// A resource, fetched in either mode.
pub(super) enum Access<'w, R: Resource> {
    Read(Fetch<'w, R>),
    Write(FetchMut<'w, R>),
    /// Made in this tick. The world can take it only when nothing is fetched.
    New(Box<R>),
}

impl<'w, R: Resource> Access<'w, R> {
    pub(super) fn fetch(world: &'w World, mode: Mode) -> Self {
        match mode {
            Mode::Read => Self::Read(world.fetch()),
            Mode::Write => Self::Write(world.fetch_mut()),
        }
    }
}

impl<R: Resource> Deref for Access<'_, R> {
    type Target = R;

    #[inline]
    fn deref(&self) -> &R {
        match self {
            Self::Read(resource) => resource,
            Self::Write(resource) => resource,
            Self::New(resource) => resource,
        }
    }
}

impl<R: Resource> DerefMut for Access<'_, R> {
    #[inline]
    fn deref_mut(&mut self) -> &mut R {
        match self {
            Self::Read(_) => unreachable!("only a `Tick` changes things, and it fetches to write"),
            Self::Write(resource) => resource,
            Self::New(resource) => resource,
        }
    }
}

pub(super) type Fetched<'w, T> = Storage<'w, T, Access<'w, MaskedStorage<T>>>;

pub(super) fn fetch_storage<T: GameComponent>(world: &World, mode: Mode) -> Fetched<'_, T> {
    Storage::new(world.fetch(), Access::fetch(world, mode))
}

/// The component at an index. The caller has checked an `Id`, so specs need not check its entity.
#[inline]
pub(super) fn at_index<'s, T: GameComponent>(
    storage: &'s Fetched<T>,
    index: Index,
) -> Option<&'s T> {
    storage.lend_join().get_unchecked(index)
}

/// A fetched storage of any component.
pub(super) trait Column {
    fn mask(&self) -> &BitSet;
    fn get(&self, index: Index) -> Option<&dyn Any>;
    fn get_mut(&mut self, entity: Entity) -> Option<&mut dyn Any>;
    /// Swaps the entity's component, or its lack of one, with an `Option` of the same type.
    fn swap(&mut self, entity: Entity, other: &mut dyn Any);
    fn discard(&mut self, entity: Entity);
    fn save(&self) -> Box<dyn SavedColumn>;
}

impl<T: GameComponent> Column for Fetched<'_, T> {
    fn mask(&self) -> &BitSet {
        Storage::mask(self)
    }

    fn get(&self, index: Index) -> Option<&dyn Any> {
        Some(at_index(self, index)?)
    }

    fn get_mut(&mut self, entity: Entity) -> Option<&mut dyn Any> {
        Some(Storage::get_mut(self, entity)?)
    }

    fn swap(&mut self, entity: Entity, other: &mut dyn Any) {
        let other: &mut Option<T> = other.downcast_mut().expect("a column is found by its type");
        *other = match other.take() {
            Some(component) => self.insert(entity, component).ok().flatten(),
            None => self.remove(entity),
        };
    }

    fn discard(&mut self, entity: Entity) {
        self.remove(entity);
    }

    fn save(&self) -> Box<dyn SavedColumn> {
        let mut saved = Vec::with_capacity(count(Storage::mask(self)));
        for (index, component) in (Storage::mask(self), self).join() {
            saved.push((index, component.clone()));
        }
        Box::new(saved)
    }
}

/// How many indexes a set has.
pub(super) fn count(mask: &BitSet) -> usize {
    // A word of the layer above tells whether a whole run of words is empty, as most are for a few
    // balls among many blocks.
    let runs = mask.layer0_as_slice().chunks(usize::BITS as usize);
    let mut total = 0;
    for (run, &summary) in runs.zip(mask.layer1_as_slice()) {
        if summary != 0 {
            total += run.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        }
    }
    total
}

/// A copy of a storage's components.
pub(super) trait SavedColumn: Send + Sync {
    /// Adds them to the entities that have the same indexes in a world.
    fn restore(&self, world: &mut World);
}

impl<T: GameComponent> SavedColumn for Vec<(Index, T)> {
    fn restore(&self, world: &mut World) {
        register::<T>(world);
        let entities = world.entities();
        let mut storage = world.write_storage::<T>();
        for (index, component) in self {
            let inserted = storage.insert(entities.entity(*index), component.clone());
            inserted.expect("only living entities have components");
        }
    }
}

/// It is held inline, so that a tick allocates nothing.
pub(super) type AnyColumn<'w> = SmallBox<dyn Column + 'w, S8>;

fn fetch_column<T: GameComponent>(world: &World, mode: Mode) -> AnyColumn<'_> {
    smallbox!(fetch_storage::<T>(world, mode))
}

/// An empty column, for a component that the world has no storage for yet.
pub(super) fn unregistered_column<T: GameComponent>(world: &World, _: Mode) -> AnyColumn<'_> {
    let storage: Fetched<T> = Storage::new(world.fetch(), Access::New(Box::default()));
    smallbox!(storage)
}

pub(super) struct ComponentType {
    pub type_id: TypeId,
    pub fetch: fn(&World, Mode) -> AnyColumn<'_>,
    hash: HashPart,
}

/// The types of component that a game has used so far, besides [`Body`].
#[derive(Default)]
pub(super) struct Registry(pub Vec<ComponentType>);

/// Gives a world a storage for this component, unless it has one.
pub(super) fn register<T: GameComponent>(world: &mut World) {
    let type_id = TypeId::of::<T>();
    let is_registered = world.fetch::<Registry>().0.iter().any(|known| known.type_id == type_id);
    if is_registered || type_id == TypeId::of::<Body>() {
        return;
    }
    world.register::<T>();
    let known = ComponentType { type_id, fetch: fetch_column::<T>, hash: hash::hash_storage::<T> };
    world.fetch_mut::<Registry>().0.push(known);
}

pub(super) fn hash_components(world: &World, hasher: &mut Hasher) {
    for known in &world.fetch::<Registry>().0 {
        (known.hash)(world, hasher);
    }
}
