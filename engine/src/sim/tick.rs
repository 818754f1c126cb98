//! The world as the rules change it: entities, components, the score and events.

use std::any::TypeId;
use std::ops::Deref;
use std::sync::Arc;

use smallvec::SmallVec;
use specs::prelude::*;
use specs::shred::FetchMut;

use super::camera::{Cameras, GameCamera};
use super::components::{Column, GameComponent, Mode};
use super::fx::Fx;
use super::id::Id;
use super::resources::{Events, Inputs, Outcome};
use super::start::Given;
use super::state::{Origin, State};
use crate::Rng;
use crate::collision::{Body, Layer};
use crate::input::Input;
use crate::level::Piece;
use crate::report::log_once;

/// What [`Rules`](super::Rules) can do in a tick. It has all the methods of [`State`] too.
///
/// `E` is the type of the game's events. An [`Id`] whose entity is gone finds nothing, and doing
/// something to it does nothing.
pub struct Tick<'w, E: Send + Sync + 'static = Fx> {
    pub(super) state: State<'w>,
    inputs: Inputs,
    rng: FetchMut<'w, Rng>,
    cameras: FetchMut<'w, Cameras>,
    events: FetchMut<'w, Events<E>>,
    /// The components that calls of `each` are working on, the innermost last.
    loans: SmallVec<[Loan; 4]>,
}

struct Loan {
    id: Id,
    type_id: TypeId,
    /// The closure has inserted or removed that component, so its copy is out of date.
    is_superseded: bool,
}

impl<'w, E: Send + Sync> Deref for Tick<'w, E> {
    type Target = State<'w>;

    #[inline]
    fn deref(&self) -> &State<'w> {
        &self.state
    }
}

/// Opens a world for the length of a call.
pub(super) fn with_tick<E: Send + Sync + 'static, T>(
    world: &mut World,
    work: impl FnOnce(&mut Tick<E>) -> T,
) -> T {
    let given = world.fetch::<Arc<Given>>();
    let mut tick = Tick {
        state: State::new(world, &given, Mode::Write),
        inputs: *world.fetch(),
        rng: world.fetch_mut(),
        cameras: world.fetch_mut(),
        events: world.fetch_mut(),
        loans: SmallVec::new(),
    };
    let result = work(&mut tick);
    tick.state.flush_compounds();

    // The world can take storages for new types of component only when nothing is fetched.
    let new_columns: Vec<_> = tick.state.columns.unregistered().map(Column::save).collect();
    drop(tick);
    drop(given);
    for column in new_columns {
        column.restore(world);
    }
    result
}

impl<'w, E: Send + Sync> Tick<'w, E> {
    /// What a player does in this tick. They count from 0, and one who is not there does nothing.
    pub fn player(&self, number: usize) -> Input {
        self.inputs.0.get(number).copied().unwrap_or_default()
    }

    /// The level's random numbers.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// Reports something, for the game's [`Look`](crate::game::Look) to answer and `--trace` to print.
    pub fn emit(&mut self, event: E) {
        self.events.push(event);
    }

    /// A player's camera, which is made when it is first asked for. With none, the whole field is
    /// shown; with more than one, the screen is split.
    ///
    /// # Panics
    /// Unless the number is from 0 to 3.
    pub fn camera(&mut self, player: usize) -> &mut GameCamera {
        self.cameras.get_or_add(player, self.state.level().field())
    }

    /// Takes away all but the first so many cameras. With one, the players share the screen.
    pub fn keep_cameras(&mut self, count: usize) {
        self.cameras.truncate(count);
    }

    /// Adds to the score.
    pub fn earn(&mut self, points: u32) {
        self.state.tally.earn(points);
    }

    /// Adds a life.
    pub fn gain_life(&mut self) {
        self.state.tally.gain_life();
    }

    /// Takes a life. With the last, the level is lost.
    pub fn lose_life(&mut self) {
        self.state.tally.lose_life();
    }

    /// Ends the level after this tick, as won, unless it is already lost.
    pub fn win(&mut self) {
        self.state.tally.end(Outcome::Won);
    }

    /// Ends the game after this tick, unless the level is already won.
    pub fn lose(&mut self) {
        self.state.tally.end(Outcome::Lost);
    }

    /// Makes an entity with one component, which is usually its [`Body`].
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// #[derive(Clone, Debug, Component)]
    /// struct Coin {
    ///     worth: u32,
    /// }
    ///
    /// fn drop_coin(at: Vec2, tick: &mut Tick) -> Id {
    ///     let body = Body::new(Shape::circle(at, 8.0)).moving(vec2(0.0, 90.0));
    ///     tick.spawn(body).with(Coin { worth: 10 }).id()
    /// }
    /// ```
    pub fn spawn(&mut self, component: impl GameComponent) -> Spawned<'_, 'w, E> {
        let entity = self.state.bodies.fetched_entities().create();
        let id = self.state.ids.add(entity);
        Spawned { tick: self, id }.with(component)
    }

    /// Makes an entity from one of the level's pieces, with a body of the [piece's shape](Piece::shape).
    /// If the piece has an outline, the entity collides by that.
    pub fn place(&mut self, piece: &Piece) -> Spawned<'_, 'w, E> {
        let spawned = self.spawn(Body::new(piece.shape())).from(piece);
        match piece.compound() {
            Some(compound) => spawned.with(compound),
            None => spawned,
        }
    }

    /// Takes an entity away at once: nothing more finds it or hits it, even in this tick.
    ///
    /// The body of some tiles stays, with a warning in the log: see [`set_tile`](Self::set_tile).
    pub fn despawn(&mut self, id: Id) {
        if self.is_of_tiles(id) {
            log_once("tiles cannot be despawned: find one with `tile_hit`, and call `set_tile`");
            return;
        }
        let Some(entity) = self.living(id) else { return };
        self.state.bodies.remove(entity);
        self.state.columns.for_each_mut(|column| column.discard(entity));
        self.state.ids.retire(entity.id());
        // The only error is that it was deleted before.
        let _ = self.state.bodies.fetched_entities().delete(entity);
    }

    /// An entity's component, to change it.
    ///
    /// The one that [`each`](Self::each) has given to its closure is changed there. Asking for it
    /// here as well is refused, with a warning in the log.
    #[inline]
    pub fn get_mut<T: GameComponent>(&mut self, id: Id) -> Option<&mut T> {
        if self.refuses::<T>(id) {
            return None;
        }
        let entity = self.entity(id)?;
        self.state.note_change::<T>(entity);
        self.column_mut(TypeId::of::<T>())?.get_mut(entity)?.downcast_mut()
    }

    /// Gives an entity a component, in place of any that it has of that type.
    pub fn insert<T: GameComponent>(&mut self, id: Id, component: T) {
        if self.column(TypeId::of::<T>()).is_none() {
            self.state.columns.add::<T>();
        }
        self.swap(id, Some(component));
    }

    /// Takes a component from an entity.
    pub fn remove<T: GameComponent>(&mut self, id: Id) -> Option<T> {
        self.swap(id, None)
    }

    /// Calls a function for each entity that has a component now, in the order of their ids. The
    /// function can change the component and do anything else, even despawn the entity.
    ///
    /// It works on a copy, which is put back when the call returns. Until then, [`State::get`] sees
    /// the old value. So to steer or bounce, go through another component than the [`Body`].
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// #[derive(Clone, Debug, Component)]
    /// struct Fuse {
    ///     seconds: f32,
    /// }
    ///
    /// fn burn(tick: &mut Tick) {
    ///     tick.each(|tick, id, fuse: &mut Fuse| {
    ///         fuse.seconds -= TICK_SECONDS;
    ///         if fuse.seconds <= 0.0 {
    ///             tick.despawn(id);
    ///             tick.emit(Fx::tone(80.0).shake(5.0));
    ///         }
    ///     });
    /// }
    /// ```
    pub fn each<T: GameComponent>(&mut self, mut visit: impl FnMut(&mut Self, Id, &mut T)) {
        let type_id = TypeId::of::<T>();
        for id in self.ids::<T>() {
            let Some(mut copy) = self.get::<T>(id).cloned() else { continue };
            if self.refuses::<T>(id) {
                continue;
            }
            self.loans.push(Loan { id, type_id, is_superseded: false });
            visit(self, id, &mut copy);
            let is_superseded = self.loans.pop().is_some_and(|loan| loan.is_superseded);
            if !is_superseded && let Some(original) = self.get_mut(id) {
                *original = copy;
            }
        }
    }

    /// Whether `each` has lent this component out, so that a change here would be overwritten.
    #[inline]
    pub(super) fn refuses<T: GameComponent>(&self, id: Id) -> bool {
        let is_lent =
            self.loans.iter().any(|loan| loan.id == id && loan.type_id == TypeId::of::<T>());
        if is_lent {
            warn_of_second_loan::<T>();
        }
        is_lent
    }

    /// Returns the component that the entity had.
    fn swap<T: GameComponent>(&mut self, id: Id, mut component: Option<T>) -> Option<T> {
        let entity = self.living(id)?;
        for loan in &mut self.loans {
            if loan.id == id && loan.type_id == TypeId::of::<T>() {
                loan.is_superseded = true;
            }
        }
        self.state.note_swap::<T>(entity);
        self.column_mut(TypeId::of::<T>())?.swap(entity, &mut component);
        component
    }

    fn living(&self, id: Id) -> Option<Entity> {
        if self.exists(id) { self.entity(id) } else { None }
    }

    #[inline(always)]
    fn column_mut(&mut self, type_id: TypeId) -> Option<&mut (dyn Column + 'w)> {
        if type_id == TypeId::of::<Body>() {
            return Some(&mut self.state.bodies);
        }
        self.state.columns.get_mut(type_id)
    }
}

#[cold]
fn warn_of_second_loan<T>() {
    let name = std::any::type_name::<T>();
    log_once(format_args!(
        "an entity's `{name}` cannot be changed through the tick while `each` is at that entity: \
         change the `&mut` that the closure is given, or loop over `tick.ids()` instead"
    ));
}

/// An entity that has just been spawned, to give it more components.
pub struct Spawned<'t, 'w, E: Send + Sync + 'static> {
    tick: &'t mut Tick<'w, E>,
    id: Id,
}

impl<E: Send + Sync> Spawned<'_, '_, E> {
    /// Gives it a component.
    pub fn with(self, component: impl GameComponent) -> Self {
        self.tick.insert(self.id, component);
        self
    }

    /// Notes which of the level's pieces it was made from, for [`State::piece`]. A piece that is
    /// not in the level leaves it with none.
    pub fn from(self, piece: &Piece) -> Self {
        let Some(index) = self.tick.level().pieces().element_offset(piece) else { return self };
        if piece.id().is_some() {
            self.tick.state.ids.add_to_piece(index, self.id);
        }
        self.with(Origin(index))
    }

    /// Puts the body that it has on a layer.
    pub fn on(self, layer: Layer) -> Self {
        if let Some(body) = self.tick.get_mut::<Body>(self.id) {
            body.layer = layer;
        }
        self
    }

    /// Its id.
    pub fn id(self) -> Id {
        self.id
    }
}
