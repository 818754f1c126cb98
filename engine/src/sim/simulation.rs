use specs::prelude::*;

use super::{Clock, Collisions, Field, GameState, Outcome, Physics, Setup, Tally, state};
use crate::collision::Body;
use crate::input::Input;
use crate::level::Level;
use crate::play::Milestone;
use crate::{Cartridge, Rng, Stat};

crate::choices! {
    /// How well a [`Bot`] plays. Below its best, it has a person's delays and errors.
    #[derive(Default)]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Skill { Novice = "novice", Average = "average", Expert = "expert", #[default] Best = "best" }
}

/// A player made of code. It looks at the world, changes nothing, and answers as a person would.
pub trait Bot {
    /// The input for the next tick.
    fn play(&mut self, world: &World) -> Input;
}

impl<F: FnMut(&World) -> Input> Bot for F {
    fn play(&mut self, world: &World) -> Input {
        self(world)
    }
}

/// One level being played.
pub struct Simulation {
    game: Cartridge,
    world: World,
}

impl Simulation {
    /// The level at tick 0.
    pub fn new(game: Cartridge, level: &Level, setup: Setup) -> Self {
        let mut world = World::new();
        world.track::<Body>();
        let physics = Physics::new(&mut world.write_storage());
        world.insert(physics);
        world.insert(Input::default());
        world.keep(Rng::new(setup.seed));
        world.keep(Tally::new(setup.score, setup.lives.unwrap_or(game.0.lives)));
        world.keep(Clock::default());
        world.keep(Field(level.field()));
        world.keep(setup.difficulty);
        (game.0.start)(level, &mut world);
        world.maintain();
        world.system_data::<Collisions>().synced();
        Self { game, world }
    }

    /// Plays one tick. Once there is an outcome, it does nothing but clear the events.
    pub fn tick(&mut self, input: Input) {
        (self.game.0.clear_events)(&self.world);
        if self.tally().outcome().is_some() {
            return;
        }
        let mut current = self.world.fetch_mut::<Input>();
        *current = input.following(&current);
        drop(current);

        (self.game.0.tick)(&mut self.world);
        self.world.maintain();
        self.world.system_data::<Collisions>().end_tick();
        self.world.fetch_mut::<Clock>().0 += 1;
    }

    /// Lets a player play until there is an outcome, or until the clock reads `limit` ticks.
    pub fn play(&mut self, player: &mut dyn Bot, limit: u32) -> Option<Outcome> {
        while self.tally().outcome().is_none() && self.clock().ticks() < limit {
            self.tick(player.play(&self.world));
        }
        self.tally().outcome()
    }

    /// Its entities and resources, to look at.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The score, the lives and the outcome.
    pub fn tally(&self) -> Tally {
        *self.world.fetch()
    }

    /// How much of it has been played.
    pub fn clock(&self) -> Clock {
        *self.world.fetch()
    }

    /// The events of the latest tick, each as a line of JSON with `tick` and `event`.
    pub fn trace(&self) -> Vec<String> {
        (self.game.0.trace)(&self.world, self.clock().ticks().saturating_sub(1))
    }

    /// Adds the [milestones](crate::Game::milestone) of the latest tick to a list.
    pub fn milestones(&self, found: &mut Vec<Milestone>) {
        (self.game.0.milestones)(&self.world, found);
    }

    /// [`Game::summary`](crate::Game::summary).
    pub fn summary(&self) -> Vec<Stat> {
        (self.game.0.summary)(&self.world)
    }

    /// [`Game::may_warp`](crate::Game::may_warp).
    pub fn may_warp(&self) -> bool {
        (self.game.0.may_warp)(&self.world)
    }

    /// A hash of all that [`GameState`] tracks. It is the same on every machine, within a release.
    pub fn state_hash(&self) -> u64 {
        state::hash(&self.world)
    }
}
