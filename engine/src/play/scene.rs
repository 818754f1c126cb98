use glam::Vec2;
use specs::shred::Fetch;
use specs::{Entity, World};

use crate::TICK_SECONDS;
use crate::collision::{Body, Shape};
use crate::level::Level;
use crate::sim::{Clock, Physics};

/// The world at the moment of a frame, which lies between two ticks. It is only to be looked at.
pub struct Scene<'a> {
    world: &'a World,
    level: &'a Level,
    pub(super) physics: Fetch<'a, Physics>,
    /// How far the frame is through the latest tick, from 0 to 1.
    alpha: f32,
    seconds: f32,
}

impl<'a> Scene<'a> {
    pub(super) fn new(world: &'a World, level: &'a Level, alpha: f32, after_the_end: f32) -> Self {
        let seconds = (world.fetch::<Clock>().seconds() - (1.0 - alpha) * TICK_SECONDS).max(0.0)
            + after_the_end;
        Self { world, level, physics: world.fetch(), alpha, seconds }
    }

    /// The entities and resources, as the latest tick left them.
    pub fn world(&self) -> &'a World {
        self.world
    }

    /// The level that is being played.
    pub fn level(&self) -> &'a Level {
        self.level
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
        self.physics
            .center_before(entity)
            .map_or(body.center(), |before| before.lerp(body.center(), self.alpha))
    }

    /// The body's shape at that place.
    pub fn shape(&self, entity: Entity, body: &Body) -> Shape {
        body.shape.at(self.center(entity, body))
    }
}
