//! The world as a game reads it.

use std::any::{Any, TypeId};
use std::cell::RefCell;

use glam::Vec2;
use serde::de::DeserializeOwned;
use specs::prelude::*;
use specs::shred::FetchMut;
use specs::world::EntitiesRes;

use super::columns::Columns;
use super::components::{self, Access, Column, Fetched, GameComponent, Mode};
use super::hits::EntityHit;
use super::id::{Id, Ids};
use super::id_list::IdList;
use super::masks::{self, Indexes};
use super::physics::Physics;
use super::presence::Presence;
use super::query::Query;
use super::query::sealed::Finder;
use super::resources::{Clock, Difficulty, Tally};
use super::scrolling::Travel;
use super::start::Given;
use crate::Rect;
use crate::collision::{Body, BodyId, Collider, Compound, Layers, Shape};
use crate::level::{Level, Piece, Property, PropertyType};

/// The index of the level's piece that an entity was made from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin(pub usize);

impl Component for Origin {
    type Storage = DenseVecStorage<Self>;
}

/// The level and its entities, to be read. Nothing can be changed through it.
///
/// Bots get one. A [`Tick`](super::Tick) and a [`Frame`](crate::game::Frame) have all its methods.
/// An [`Id`] whose entity is gone finds nothing.
pub struct State<'w> {
    world: &'w World,
    given: &'w Given,
    clock: Clock,
    pub(super) tally: Access<'w, Tally>,
    pub(super) travel: Access<'w, Travel>,
    pub(super) ids: Access<'w, Ids>,
    pub(super) bodies: Fetched<'w, Body>,
    pub(super) columns: Columns<'w>,
    /// A tick holds it throughout. Readers fetch it for each question, since there may be several.
    pub(super) physics: Option<RefCell<FetchMut<'w, Physics>>>,
}

impl<'w> State<'w> {
    /// Inlined, it is made where it is used. It is too large to be moved twice in each tick.
    #[inline(always)]
    pub(super) fn new(world: &'w World, given: &'w Given, mode: Mode) -> Self {
        let entities = world.fetch::<EntitiesRes>();
        Self {
            world,
            given,
            clock: *world.fetch(),
            tally: Access::fetch(world, mode),
            travel: Access::fetch(world, mode),
            ids: Access::fetch(world, mode),
            bodies: Storage::new(entities.clone(), Access::fetch(world, mode)),
            columns: Columns::new(world, entities, mode),
            physics: (mode == Mode::Write).then(|| RefCell::new(world.fetch_mut())),
        }
    }

    /// The level that is being played.
    pub fn level(&self) -> &'w Level {
        &self.given.level
    }

    /// The part of the level that is in play: all of it, or one screen if it [scrolls](Self::scroll).
    #[inline]
    pub fn field(&self) -> Rect {
        self.travel.field
    }

    /// The time in the level.
    #[inline]
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The score, the lives and the outcome.
    pub fn tally(&self) -> Tally {
        *self.tally
    }

    /// How hard the player wants it.
    pub fn difficulty(&self) -> Difficulty {
        self.given.start.setup.difficulty
    }

    /// 1, or 2 in the game's [second loop](crate::game::About::second_loop).
    pub fn loop_number(&self) -> u32 {
        self.given.start.setup.loop_number
    }

    /// Whether there is a player who can be hurt. A tool may change that between two ticks.
    pub fn presence(&self) -> Presence {
        self.tally.presence
    }

    /// How many are playing. It stays the same throughout a level.
    pub fn players(&self) -> usize {
        self.given.start.setup.players
    }

    /// What the level before [handed on](super::Rules::carry), or `None` in a new game.
    pub fn carried<T: DeserializeOwned>(&self) -> Option<T> {
        self.given.start.carried.read()
    }

    /// One of the game's own options, as it was when the level started.
    pub fn option<T: PropertyType>(&self, option: Property<T>) -> T {
        self.given.start.options.get(option)
    }

    /// Whether the entity is still there.
    pub fn exists(&self, id: Id) -> bool {
        self.ids.is_alive(id)
    }

    /// An entity's component.
    #[inline]
    pub fn get<T: GameComponent>(&self, id: Id) -> Option<&T> {
        if TypeId::of::<T>() == TypeId::of::<Body>() {
            return (self.body_ref(id)? as &dyn Any).downcast_ref();
        }
        self.column(TypeId::of::<T>())?.get(self.entity(id)?.id())?.downcast_ref()
    }

    /// Whether an entity has a component.
    pub fn has<T: GameComponent>(&self, id: Id) -> bool {
        self.get::<T>(id).is_some()
    }

    /// A copy of an entity's body. Throughout a tick, its shape is where it starts the tick.
    #[inline]
    pub fn body(&self, id: Id) -> Option<Body> {
        self.body_ref(id).copied()
    }

    /// The centre of an entity's body.
    #[inline]
    pub fn center(&self, id: Id) -> Option<Vec2> {
        Some(self.body_ref(id)?.center())
    }

    /// What an entity collides by: its [`Compound`] if it has one, or else its body's shape.
    pub fn collider(&self, id: Id) -> Option<Collider<'_>> {
        Some(Collider::new(self.body_ref(id)?.shape, self.get(id)))
    }

    /// The piece that an entity was [made from](super::Spawned::from).
    pub fn piece(&self, id: Id) -> Option<&'w Piece> {
        self.level().pieces().get(self.piece_index(id)?)
    }

    /// The index of that piece in the level.
    pub fn piece_index(&self, id: Id) -> Option<usize> {
        Some(self.get::<Origin>(id)?.0)
    }

    /// Every entity that has all of some components, in the order of their ids. Name the rarest
    /// component first.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// #[derive(Clone, Debug, Component)]
    /// struct Coin;
    ///
    /// fn lowest_coin(state: &State) -> Option<Id> {
    ///     let coins = state.query::<(Id, &Coin, &Body)>();
    ///     let (id, ..) = coins.max_by_key(|(.., body)| body.center().y as i32)?;
    ///     Some(id)
    /// }
    /// ```
    #[inline]
    pub fn query<Q: Query>(&self) -> impl Iterator<Item = Q::Item<'_>> {
        let sources = Q::sources(Finder { bodies: &self.bodies, columns: &self.columns });
        let candidates = sources.map(|sources| Q::candidates(sources).unwrap_or(self.ids.alive()));
        let ids = &*self.ids;
        let indexes = candidates.map(Indexes::of).unwrap_or_default();
        indexes.filter_map(move |index| Q::fetch(sources?, ids.at(index)))
    }

    /// The entities that have a component now. The list borrows nothing, so a loop over it can
    /// spawn and despawn.
    #[inline]
    pub fn ids<T: GameComponent>(&self) -> impl ExactSizeIterator<Item = Id> + use<T> {
        match self.column(TypeId::of::<T>()).map(Column::mask) {
            Some(mask) if !masks::is_empty(mask) => self.ids_in(mask),
            _ => IdList::EMPTY,
        }
    }

    fn ids_in(&self, mask: &BitSet) -> IdList {
        let ids = &*self.ids;
        Indexes::of(mask).map(|index| ids.at(index)).collect()
    }

    /// How many entities have a component.
    pub fn count<T: GameComponent>(&self) -> usize {
        self.column(TypeId::of::<T>()).map_or(0, |column| masks::count(column.mask()))
    }

    /// The entities on these layers that overlap a region at the start of the tick. The list
    /// borrows nothing.
    pub fn overlapping<L: Into<Layers>>(
        &self,
        region: &Shape,
        layers: L,
    ) -> impl ExactSizeIterator<Item = Id> + use<L> {
        self.with_physics(|physics| {
            let found = physics.overlapping(region, layers.into());
            found.map(|entity| self.ids.id(entity)).collect::<IdList>()
        })
    }

    /// The first entity on these layers that a shape would hit, if it moved by `motion` in this
    /// tick.
    pub fn sweep(
        &self,
        shape: &Shape,
        motion: Vec2,
        layers: impl Into<Layers>,
    ) -> Option<EntityHit<Id>> {
        let EntityHit { entity, hit } =
            self.with_physics(|physics| physics.sweep(shape, motion, layers.into()))?;
        Some(EntityHit { entity: self.ids.id(entity), hit })
    }

    /// The first entity on these layers along a ray from `origin` to `origin + motion`: a
    /// [`sweep`](Self::sweep) of a point.
    pub fn raycast(
        &self,
        origin: Vec2,
        motion: Vec2,
        layers: impl Into<Layers>,
    ) -> Option<EntityHit<Id>> {
        self.sweep(&Shape::circle(origin, 0.0), motion, layers)
    }

    /// Whether the line between the centres of two bodies is clear of all others on these layers.
    /// It is `false` if either is gone.
    pub fn can_see(&self, viewer: Id, target: Id, blockers: impl Into<Layers>) -> bool {
        let (Some(viewer), Some(target)) = (self.entity(viewer), self.entity(target)) else {
            return false;
        };
        self.with_physics(|physics| physics.can_see(viewer, target, blockers.into())) == Some(true)
    }

    /// The entity that a mover's [`Contact`](crate::collision::Contact) is with, unless that has
    /// lost its body since.
    pub fn owner(&self, body: BodyId) -> Option<Id> {
        Some(self.ids.id(self.with_physics(|physics| physics.owner(body))?))
    }

    /// Where to draw a body, a share of the way through the latest tick.
    pub(crate) fn shape_between_ticks(&self, id: Id, share: f32) -> Option<Shape> {
        let entity = self.entity(id)?;
        let body = self.bodies.get(entity)?;
        Some(self.world.fetch::<Physics>().drawn_shape(entity, body, share))
    }

    #[inline]
    pub(super) fn body_ref(&self, id: Id) -> Option<&Body> {
        components::at_index(&self.bodies, self.entity(id)?.id())
    }

    #[inline]
    pub(super) fn entity(&self, id: Id) -> Option<Entity> {
        self.ids.find(id)
    }

    #[inline(always)]
    pub(super) fn column(&self, type_id: TypeId) -> Option<&dyn Column> {
        if type_id == TypeId::of::<Body>() {
            return Some(&self.bodies);
        }
        self.columns.get(type_id)
    }

    /// Asking a question may sort its indexes, which never shows in any answer.
    pub(super) fn with_physics<T>(&self, ask: impl FnOnce(&mut Physics) -> T) -> T {
        let ask_synced = |physics: &mut Physics| {
            physics.sync(&self.bodies);
            if physics.has_stale_compounds() {
                self.sync_compounds(physics);
            }
            ask(physics)
        };
        match &self.physics {
            Some(held) => ask_synced(&mut held.borrow_mut()),
            None => ask_synced(&mut self.world.fetch_mut()),
        }
    }

    #[cold]
    fn sync_compounds(&self, physics: &mut Physics) {
        let column = self.column(TypeId::of::<Compound>());
        physics.sync_compounds(|entity| column?.get(entity.id())?.downcast_ref());
    }

    /// Tells the physics that an entity's component may change, if that is its compound.
    #[inline]
    pub(super) fn note_change<T: GameComponent>(&mut self, entity: Entity) {
        if TypeId::of::<T>() == TypeId::of::<Compound>()
            && let Some(physics) = &mut self.physics
        {
            physics.get_mut().note_stale_compound(entity);
        }
    }

    /// The same for one that is inserted or removed. A new body needs the compound that is there.
    #[inline]
    pub(super) fn note_swap<T: GameComponent>(&mut self, entity: Entity) {
        let has_compound = |column: &dyn Column| column.mask().contains(entity.id());
        if TypeId::of::<T>() == TypeId::of::<Body>()
            && self.column(TypeId::of::<Compound>()).is_some_and(has_compound)
        {
            self.note_change::<Compound>(entity);
        }
        self.note_change::<T>(entity);
    }

    /// Leaves the physics with no compound to catch up on, as it must be when a tick is closed.
    pub(super) fn flush_compounds(&self) {
        if self.physics.as_ref().is_some_and(|physics| physics.borrow().has_stale_compounds()) {
            self.with_physics(|_| {});
        }
    }
}
