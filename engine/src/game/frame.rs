//! The world as a game draws it.

use std::ops::Deref;

use glam::Vec2;

use super::scene::Scene;
use crate::Rect;
use crate::collision::{Compound, Shape};
use crate::gfx::Sprite;
use crate::input::{Action, Binding};
use crate::level::{Property, PropertyType};
use crate::sim::{Id, Query, Rules, State};

/// The world at the moment of a frame, which lies between two ticks. It has all the methods of
/// [`State`] too, and like that it can change nothing:
///
/// ```compile_fail,E0599
/// # use tama_engine::game::*;
/// fn draw(ball: Id, frame: &Frame) {
///     frame.despawn(ball);
/// }
/// ```
pub struct Frame<'a, 'w> {
    state: &'a State<'w>,
    scene: &'a Scene<'a>,
}

impl<'w> Deref for Frame<'_, 'w> {
    type Target = State<'w>;

    fn deref(&self) -> &State<'w> {
        self.state
    }
}

/// `None` if the scene is of another game.
pub(super) fn with_frame<R: Rules, T>(
    scene: &Scene,
    look: impl FnOnce(&R, &Frame) -> T,
) -> Option<T> {
    scene.simulation.inspect(|rules, state| look(rules, &Frame { state, scene }))
}

impl Frame<'_, '_> {
    /// The time in the level, for animations. It goes on after the level has ended.
    pub fn seconds(&self) -> f32 {
        self.scene.seconds()
    }

    /// How far the [interlude](super::About::interludes) has got: 0 until the level is won, and 1
    /// when the picture starts to dissolve into the next level's.
    pub fn interlude(&self) -> f32 {
        self.scene.interlude
    }

    /// Where to draw the [field](State::field), so that it scrolls smoothly at any frame rate.
    pub fn field(&self) -> Rect {
        self.scene.field()
    }

    /// How many seconds ago a tick was.
    pub fn since(&self, tick: u32) -> f32 {
        self.scene.since(tick)
    }

    /// Where to draw an entity's body, so that it moves smoothly at any frame rate. That of some
    /// tiles has none, since the engine draws those.
    pub fn shape(&self, id: Id) -> Option<Shape> {
        if self.state.is_of_tiles(id) {
            return None;
        }
        self.state.shape_between_ticks(id, self.scene.share)
    }

    /// The centre of that shape.
    pub fn center(&self, id: Id) -> Option<Vec2> {
        Some(self.shape(id)?.center())
    }

    /// A [query](State::query) of the entities that have a body, each with where to draw it.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// # #[derive(Clone, Debug, Component)]
    /// # struct Coin;
    /// fn draw_coins(frame: &Frame, canvas: &mut Canvas) {
    ///     for (_coin, shape) in frame.shapes::<&Coin>() {
    ///         canvas.draw(Sprite::shape(&shape).tint(palette::GOLD));
    ///     }
    /// }
    /// ```
    pub fn shapes<Q: Query>(&self) -> impl Iterator<Item = (Q::Item<'_>, Shape)> {
        let found = self.state.query::<(Q, Id)>();
        found.filter_map(|(item, id)| Some((item, self.shape(id)?)))
    }

    /// An entity's body as a white sprite: its [`Compound`] if it has one, or else its shape.
    pub fn sprite(&self, id: Id) -> Option<Sprite<'_>> {
        let shape = self.shape(id)?;
        Some(match self.get::<Compound>(id) {
            Some(compound) => Sprite::compound(compound, &shape),
            None => Sprite::shape(&shape),
        })
    }

    /// Like [`shapes`](Self::shapes), with each entity's [`sprite`](Self::sprite).
    pub fn sprites<Q: Query>(&self) -> impl Iterator<Item = (Q::Item<'_>, Sprite<'_>)> {
        let found = self.state.query::<(Q, Id)>();
        found.filter_map(|(item, id)| Some((item, self.sprite(id)?)))
    }

    /// The key or button to name for an action: one for each person who plays, on the device that
    /// they used last. Outside the shell, as in the editor, it is the action's first default.
    pub fn bindings(&self, action: Action) -> impl Iterator<Item = Binding> {
        let known = self.scene.bindings;
        let default = action.bindings().first().filter(|_| known.is_empty());
        let own = known.iter().filter(move |(own, _)| *own == action).map(|(_, binding)| binding);
        own.chain(default).copied()
    }

    /// One of the game's own options, as the player has it now.
    pub fn option<T: PropertyType>(&self, option: Property<T>) -> T {
        self.scene.options.get(option)
    }
}
