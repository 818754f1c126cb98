//! All of a game's storages, each fetched when it is first used.

use std::any::TypeId;
use std::cell::{Cell, OnceCell};
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use specs::World;

use super::components::{self, AnyColumn, Column, GameComponent, Mode, Registry};

/// With more types of component than this, each tick allocates once.
const INLINE_COLUMNS: usize = 16;

/// Enough that two of a game's types seldom share one.
const HINTS: usize = 64;

struct LazyColumn<'w> {
    type_id: TypeId,
    fetch: fn(&World, Mode) -> AnyColumn<'_>,
    fetched: OnceCell<AnyColumn<'w>>,
}

pub(super) struct Columns<'w> {
    world: &'w World,
    mode: Mode,
    all: SmallVec<[LazyColumn<'w>; INLINE_COLUMNS]>,
    /// How many of them are the world's. The rest are new in this tick.
    registered: usize,
    /// By a hash of its type, where a column was last found. Every look-up would otherwise search.
    hints: [Cell<u8>; HINTS],
}

impl<'w> Columns<'w> {
    pub(super) fn new(world: &'w World, mode: Mode) -> Self {
        let registry = world.fetch::<Registry>();
        let all = registry.0.iter().map(|known| LazyColumn {
            type_id: known.type_id,
            fetch: known.fetch,
            fetched: OnceCell::new(),
        });
        let hints = [const { Cell::new(0) }; HINTS];
        Self { world, mode, all: all.collect(), registered: registry.0.len(), hints }
    }

    /// Adds a column for a component that has none.
    pub(super) fn add<T: GameComponent>(&mut self) {
        let fetch = components::unregistered_column::<T>;
        self.all.push(LazyColumn { type_id: TypeId::of::<T>(), fetch, fetched: OnceCell::new() });
    }

    #[inline(always)]
    pub(super) fn get(&self, type_id: TypeId) -> Option<&dyn Column> {
        Some(self.at(self.find(type_id)?))
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, type_id: TypeId) -> Option<&mut (dyn Column + 'w)> {
        self.at_mut(self.find(type_id)?)
    }

    pub(super) fn for_each_mut(&mut self, mut visit: impl FnMut(&mut dyn Column)) {
        for place in 0..self.all.len() {
            if let Some(column) = self.at_mut(place) {
                visit(column);
            }
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &dyn Column> {
        (0..self.all.len()).map(|place| self.at(place))
    }

    /// Those that the world has no storage for.
    pub(super) fn unregistered(&self) -> impl Iterator<Item = &dyn Column> {
        (self.registered..self.all.len()).map(|place| self.at(place))
    }

    /// Inlined, the hash of a known type is a constant.
    #[inline(always)]
    fn find(&self, type_id: TypeId) -> Option<usize> {
        let hint = &self.hints[FxBuildHasher.hash_one(type_id) as usize % HINTS];
        let hinted = usize::from(hint.get());
        if self.all.get(hinted).is_some_and(|column| column.type_id == type_id) {
            return Some(hinted);
        }
        self.search(type_id, hint)
    }

    #[inline(never)]
    fn search(&self, type_id: TypeId, hint: &Cell<u8>) -> Option<usize> {
        let place = self.all.iter().position(|column| column.type_id == type_id)?;
        // One that does not fit is only a wrong hint.
        hint.set(place as u8);
        Some(place)
    }

    #[inline]
    fn at(&self, place: usize) -> &dyn Column {
        let column = &self.all[place];
        &**column.fetched.get_or_init(|| (column.fetch)(self.world, self.mode))
    }

    #[inline]
    fn at_mut(&mut self, place: usize) -> Option<&mut (dyn Column + 'w)> {
        self.at(place);
        Some(&mut **self.all[place].fetched.get_mut()?)
    }
}
