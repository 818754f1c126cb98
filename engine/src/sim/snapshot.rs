//! A moment of a simulation, to go back or forward to.

use std::fmt;
use std::sync::Arc;

use specs::prelude::*;

use super::physics::{Physics, SavedPhysics};
use super::resources::Clock;
use super::start::Given;
use super::table::{RulesTable, SavedRules};
use super::world::{Basics, add_physics, new_world};

/// All of a [`Simulation`](super::Simulation) at one tick. It lives in memory, and is cheap to clone.
///
/// Bots are not in it: they are players, and what they remember is their own.
#[derive(Clone)]
pub struct Snapshot(Arc<Contents>);

struct Contents {
    table: &'static RulesTable,
    given: Arc<Given>,
    basics: Basics,
    rules: Box<dyn SavedRules>,
    physics: SavedPhysics,
}

impl Snapshot {
    pub(super) fn take(table: &'static RulesTable, world: &World) -> Option<Self> {
        let rules = (table.save)(world)?;
        let mut physics = world.fetch_mut::<Physics>();
        physics.sync(&world.read_storage());
        Some(Self(Arc::new(Contents {
            table,
            given: Arc::clone(&world.fetch::<Arc<Given>>()),
            basics: Basics::of(world),
            rules,
            physics: physics.save(),
        })))
    }

    /// How much of the level had been played.
    pub fn clock(&self) -> Clock {
        self.0.basics.clock
    }

    pub(super) fn table(&self) -> &'static RulesTable {
        self.0.table
    }

    pub(super) fn given(&self) -> &Arc<Given> {
        &self.0.given
    }

    /// A world built from nothing else, so that no trace of another moment can be left in it.
    pub(super) fn to_world(&self) -> World {
        let mut world = new_world(&self.0.given, self.0.basics.clone());
        self.0.rules.restore(&mut world);
        add_physics(&mut world, self.0.physics.clone());
        world
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = self.0.given.level.name();
        write!(formatter, "Snapshot({level:?} at tick {})", self.clock().ticks())
    }
}
