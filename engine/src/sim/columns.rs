//! All of a game's storages, each fetched when it is first used.

use std::any::TypeId;
use std::cell::OnceCell;

use specs::World;
use specs::shred::Fetch;
use specs::world::EntitiesRes;

use super::components::{self, AnyColumn, Column, GameComponent, Mode};
use super::registry::Registry;

/// With more types of component than this, each tick allocates once.
const INLINE_COLUMNS: usize = 32;

pub(super) struct Columns<'w> {
    world: &'w World,
    mode: Mode,
    entities: Fetch<'w, EntitiesRes>,
    registry: Fetch<'w, Registry>,
    /// In the order of the registry, and continued in `further`.
    first: [OnceCell<AnyColumn<'w>>; INLINE_COLUMNS],
    further: Vec<OnceCell<AnyColumn<'w>>>,
    /// Those that were added in this tick, for which the world has no storage.
    new: Vec<(TypeId, AnyColumn<'w>)>,
}

impl<'w> Columns<'w> {
    #[inline(always)]
    pub(super) fn new(world: &'w World, entities: Fetch<'w, EntitiesRes>, mode: Mode) -> Self {
        let registry = world.fetch::<Registry>();
        let further = (INLINE_COLUMNS..registry.types().len()).map(|_| OnceCell::new()).collect();
        let first = [const { OnceCell::new() }; INLINE_COLUMNS];
        Self { world, mode, entities, registry, first, further, new: Vec::new() }
    }

    /// Adds a column for a component that has none.
    pub(super) fn add<T: GameComponent>(&mut self) {
        let column = components::unregistered_column::<T>(self.entities.clone());
        self.new.push((TypeId::of::<T>(), column));
    }

    #[inline(always)]
    pub(super) fn get(&self, type_id: TypeId) -> Option<&dyn Column> {
        match self.registry.place_of(type_id) {
            Some(place) => Some(self.at(place)),
            None if self.new.is_empty() => None,
            None => Some(&*self.new[self.place_among_new(type_id)?].1),
        }
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, type_id: TypeId) -> Option<&mut (dyn Column + 'w)> {
        match self.registry.place_of(type_id) {
            Some(place) => self.at_mut(place),
            None => {
                let place = self.place_among_new(type_id)?;
                Some(&mut *self.new[place].1)
            }
        }
    }

    pub(super) fn for_each_mut(&mut self, mut visit: impl FnMut(&mut dyn Column)) {
        for place in 0..self.registry.types().len() {
            if let Some(column) = self.at_mut(place) {
                visit(column);
            }
        }
        for (_, column) in &mut self.new {
            visit(&mut **column);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &dyn Column> {
        (0..self.registry.types().len()).map(|place| self.at(place)).chain(self.unregistered())
    }

    /// Those that the world has no storage for.
    pub(super) fn unregistered(&self) -> impl Iterator<Item = &dyn Column> {
        self.new.iter().map(|(_, column)| &**column as &dyn Column)
    }

    #[cold]
    fn place_among_new(&self, type_id: TypeId) -> Option<usize> {
        self.new.iter().position(|(new, _)| *new == type_id)
    }

    #[inline]
    fn at(&self, place: usize) -> &dyn Column {
        match self.first.get(place).and_then(OnceCell::get) {
            Some(column) => &**column,
            None => self.fetch(place),
        }
    }

    #[inline(never)]
    fn fetch(&self, place: usize) -> &dyn Column {
        let cell = self.first.get(place).unwrap_or_else(|| &self.further[place - INLINE_COLUMNS]);
        let fetch = self.registry.types()[place].fetch;
        &**cell.get_or_init(|| fetch(self.world, self.entities.clone(), self.mode))
    }

    #[inline]
    fn at_mut(&mut self, place: usize) -> Option<&mut (dyn Column + 'w)> {
        self.at(place);
        let cell = match self.first.get_mut(place) {
            Some(cell) => cell,
            None => &mut self.further[place - INLINE_COLUMNS],
        };
        Some(&mut **cell.get_mut()?)
    }
}
