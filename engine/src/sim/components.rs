//! A game's components, in specs' storages, with their types forgotten.
//!
//! A storage is registered when its first component is added. The engine fetches each at most once
//! for a tick or a frame, so a game never fetches one and no fetch can fail.

use std::any::Any;
use std::fmt::Debug;
use std::ops::{Deref, DerefMut};

use smallbox::{SmallBox, smallbox};
use specs::prelude::*;
use specs::shred::{Fetch, FetchMut};
use specs::storage::{MaskedStorage, UnprotectedStorage};
use specs::world::{EntitiesRes, Index};

use super::masks::{self, Indexes};
use super::registry::register;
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
    #[inline]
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
        // Most entities have few of the components, and this is quicker to find out.
        if Storage::mask(self).contains(entity.id()) {
            self.remove(entity);
        }
    }

    fn save(&self) -> Box<dyn SavedColumn> {
        let mut saved = Vec::with_capacity(masks::count(Storage::mask(self)));
        for index in Indexes::of(Storage::mask(self)) {
            saved.extend(at_index(self, index).map(|component| (index, component.clone())));
        }
        Box::new(saved)
    }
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
pub(super) type AnyColumn<'w> = SmallBox<dyn Column + 'w, [usize; COLUMN_WORDS]>;

/// They are the same for every component.
const COLUMN_WORDS: usize = size_of::<Fetched<Color>>() / size_of::<usize>();

pub(super) type FetchColumn = for<'w> fn(&'w World, Fetch<'w, EntitiesRes>, Mode) -> AnyColumn<'w>;

pub(super) fn fetch_column<'w, T: GameComponent>(
    world: &'w World,
    entities: Fetch<'w, EntitiesRes>,
    mode: Mode,
) -> AnyColumn<'w> {
    let storage: Fetched<T> = Storage::new(entities, Access::fetch(world, mode));
    smallbox!(storage)
}

/// An empty column, for a component that the world has no storage for yet.
pub(super) fn unregistered_column<T: GameComponent>(entities: Fetch<EntitiesRes>) -> AnyColumn {
    let storage: Fetched<T> = Storage::new(entities, Access::New(Box::default()));
    smallbox!(storage)
}
