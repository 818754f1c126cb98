//! What the engine puts in every world.

use std::sync::Arc;

use specs::prelude::*;

use super::camera::Cameras;
use super::hash::GameState;
use super::physics::{Physics, SavedPhysics};
use super::resources::{Clock, Field, Inputs, Tally};
use super::scrolling::Travel;
use super::start::Given;
use crate::Rng;
use crate::collision::Body;

/// The engine's resources that change from tick to tick.
#[derive(Clone)]
pub(super) struct Basics {
    pub rng: Rng,
    pub tally: Tally,
    pub clock: Clock,
    pub inputs: Inputs,
    pub cameras: Cameras,
    pub travel: Travel,
}

impl Basics {
    pub(super) fn of(world: &World) -> Self {
        Self {
            rng: Rng::clone(&world.fetch()),
            tally: *world.fetch(),
            clock: *world.fetch(),
            inputs: *world.fetch(),
            cameras: Cameras::clone(&world.fetch()),
            travel: *world.fetch(),
        }
    }
}

/// A world with no entities, and no physics yet.
pub(super) fn new_world(given: &Arc<Given>, basics: Basics) -> World {
    let mut world = World::new();
    world.insert(Arc::clone(given));
    world.insert(basics.inputs);
    world.insert(basics.inputs.0[0]);
    world.insert(basics.cameras);
    world.insert(basics.travel);
    world.track::<Body>();
    world.keep(basics.rng);
    world.keep(basics.tally);
    world.keep(basics.clock);
    world.keep(Field(basics.travel.field));
    world.keep(given.start.setup.difficulty);
    world
}

/// From here on, the physics follows the world's bodies. It must already have those that are there.
pub(super) fn add_physics(world: &mut World, saved: SavedPhysics) {
    let physics = Physics::new(saved, &mut world.write_storage());
    world.insert(physics);
}
