//! A simulation at the moment of a frame.

use glam::Vec2;
use specs::{Entity, World};

use crate::Rect;
use crate::collision::{Body, Shape};
use crate::input::{Action, Binding};
use crate::level::Level;
use crate::sim::{Options, Physics, Simulation, TICK_SECONDS, Travel};

/// The world at the moment of a frame, which lies between two ticks, as a [`Game`](crate::Game)
/// sees it. It is only to be looked at.
pub struct Scene<'a> {
    pub(super) simulation: &'a Simulation,
    /// As the player has them now, which may be otherwise than when the level started.
    pub(super) options: &'a Options,
    /// One for each person and action, or none if the people's are not known.
    pub(super) bindings: &'a [(Action, Binding)],
    /// How far the frame is through the latest tick, from 0 to 1.
    pub(super) share: f32,
    seconds: f32,
    /// How far the interlude has got, from 0 to 1.
    pub(super) interlude: f32,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        simulation: &'a Simulation,
        options: &'a Options,
        bindings: &'a [(Action, Binding)],
        share: f32,
        seconds_since_the_end: f32,
    ) -> Self {
        let played = simulation.clock().seconds() - (1.0 - share) * TICK_SECONDS;
        let seconds = played.max(0.0) + seconds_since_the_end;
        Self { simulation, options, bindings, share, seconds, interlude: 0.0 }
    }

    pub(crate) fn in_interlude(self, interlude: f32) -> Self {
        Self { interlude, ..self }
    }

    /// The entities and resources, as the latest tick left them.
    pub fn world(&self) -> &'a World {
        self.simulation.world()
    }

    /// The level that is being played.
    pub fn level(&self) -> &'a Level {
        self.simulation.level()
    }

    /// The part of the level that is in play.
    pub(crate) fn field(&self) -> Rect {
        self.world().fetch::<Travel>().field_between_ticks(self.share)
    }

    /// The time in the level, for animations.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// How many seconds ago a tick was.
    pub fn since(&self, tick: u32) -> f32 {
        (self.seconds - tick as f32 * TICK_SECONDS).max(0.0)
    }

    /// Where to draw an entity's body, so that it moves smoothly at any frame rate.
    pub fn center(&self, entity: Entity, body: &Body) -> Vec2 {
        self.world().fetch::<Physics>().drawn_center(entity, body, self.share)
    }

    /// The body's shape at that place, and as far through any turn.
    pub fn shape(&self, entity: Entity, body: &Body) -> Shape {
        self.world().fetch::<Physics>().drawn_shape(entity, body, self.share)
    }
}
