//! One level being played, tick by tick.

use std::sync::Arc;

use specs::prelude::*;
use specs::storage::MaskedStorage;

use super::camera::Cameras;
use super::hash::hash_world;
use super::physics::{Physics, SavedPhysics};
use super::presence::Presence;
use super::resources::{Clock, Inputs, MAX_PLAYERS, Outcome, Tally};
use super::results::{CurrentWave, Milestone, Stat};
use super::rules::{Rules, inspect};
use super::scrolling::Travel;
use super::snapshot::Snapshot;
use super::standings::Standings;
use super::start::{Given, Start};
use super::state::{Origin, State};
use super::table::RulesTable;
use super::world::{Basics, add_physics, new_world};
use crate::Rng;
use crate::input::Input;
use crate::level::Level;
use crate::system::threads;

crate::choices! {
    /// How well a [`Bot`] plays. Below its best, it has a person's delays and errors.
    #[derive(Default)]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Skill { Novice = "novice", Average = "average", Expert = "expert", #[default] Best = "best" }
}

/// A player made of code, for any game. It looks at the world, changes nothing, and answers as a
/// person would. A game's own is written as an [`Autopilot`](crate::game::Autopilot).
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
    table: &'static RulesTable,
    given: Arc<Given>,
    world: World,
}

impl Simulation {
    /// The level at tick 0. The public constructors take a cartridge, so they are in `game`.
    pub(crate) fn of_rules(
        table: &'static RulesTable,
        level: Arc<Level>,
        start: Start,
        lives: u32,
    ) -> Self {
        let basics = Basics {
            rng: Rng::new(start.setup.seed),
            tally: Tally::new(start.setup.score, lives, start.presence),
            clock: Clock::default(),
            inputs: Inputs::default(),
            cameras: Cameras::default(),
            travel: Travel::new(&level),
        };
        let given = Arc::new(Given { level, start });
        let mut world = new_world(&given, basics);
        add_physics(&mut world, SavedPhysics::default());
        (table.start)(&given.level, &mut world);
        world.fetch_mut::<Physics>().sync(&world.read_storage());
        Cameras::end_tick(&world);
        Self { table, given, world }
    }

    /// Plays one tick, with this input for the first player. Once there is an outcome, it does
    /// nothing but clear the events.
    pub fn tick(&mut self, input: Input) {
        self.tick_all(&[input]);
    }

    /// The same with an input for each player. One for whom there is none does nothing.
    pub fn tick_all(&mut self, inputs: &[Input]) {
        (self.table.clear_events)(&self.world);
        if self.tally().outcome().is_some() {
            return;
        }
        self.set_inputs(inputs);
        (self.table.tick)(&mut self.world);
        self.world.fetch_mut::<Physics>().end_tick(&mut self.world.write_storage());
        Travel::end_tick(&self.world);
        Cameras::end_tick(&self.world);
        self.world.fetch_mut::<Clock>().0 += 1;
    }

    fn set_inputs(&self, inputs: &[Input]) {
        let mut current = self.world.fetch_mut::<Inputs>();
        for (player, before) in current.0.iter_mut().enumerate().take(self.players()) {
            let input = inputs.get(player).copied().unwrap_or_default();
            *before = input.following(before);
        }
        *self.world.fetch_mut::<Input>() = current.0[0];
    }

    /// Lets the first player play until there is an outcome, or until the clock reads `limit` ticks.
    pub fn play(&mut self, player: &mut dyn Bot, limit: u32) -> Option<Outcome> {
        while self.goes_on(limit) {
            self.tick(player.play(&self.world));
        }
        self.tally().outcome()
    }

    /// The same with a bot for each player.
    pub fn play_all(&mut self, players: &mut [Box<dyn Bot>], limit: u32) -> Option<Outcome> {
        while self.goes_on(limit) {
            let mut inputs = [Input::default(); MAX_PLAYERS];
            for (input, player) in inputs.iter_mut().zip(&mut *players) {
                *input = player.play(&self.world);
            }
            self.tick_all(&inputs);
        }
        self.tally().outcome()
    }

    /// The same, as work that [pauses](threads::pause).
    pub(crate) async fn play_with_pauses(
        &mut self,
        players: &mut [Box<dyn Bot>],
        limit: u32,
    ) -> Option<Outcome> {
        const TICKS_BETWEEN_PAUSES: u32 = 16;
        while self.goes_on(limit) {
            self.play_all(players, limit.min(self.clock().ticks() + TICKS_BETWEEN_PAUSES));
            threads::pause().await;
        }
        self.tally().outcome()
    }

    fn goes_on(&self, limit: u32) -> bool {
        self.tally().outcome().is_none() && self.clock().ticks() < limit
    }

    /// A copy of this moment. It is `None` only for a [`Game`](crate::Game), whose state cannot be
    /// copied.
    pub fn snapshot(&self) -> Option<Snapshot> {
        Snapshot::take(self.table, &self.world)
    }

    /// Goes to the moment of a snapshot, which may be earlier or later, or from another simulation.
    /// From there, the same inputs give exactly the game that they gave, or would have given, then.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.table = snapshot.table();
        self.given = Arc::clone(snapshot.given());
        self.world = snapshot.to_world();
    }

    /// Calls a function with the rules' own value and the entities, as a test or a tool needs.
    /// `None` if these are not the game's rules.
    pub fn inspect<R: Rules, T>(&self, look: impl FnOnce(&R, &State) -> T) -> Option<T> {
        inspect(&self.world, look)
    }

    /// Its entities and resources as specs has them, to look at. Besides a game's components, it
    /// holds the first player's `Input`, [`Rng`], [`Tally`], [`Clock`], [`Field`](super::Field),
    /// [`Difficulty`](super::Difficulty) and the game's [`Events`](super::Events).
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The level.
    pub fn level(&self) -> &Arc<Level> {
        &self.given.level
    }

    /// How many are playing.
    pub fn players(&self) -> usize {
        self.given.start.setup.players
    }

    /// [`State::loop_number`].
    pub fn loop_number(&self) -> u32 {
        self.given.start.setup.loop_number
    }

    /// The score, the lives and the outcome.
    pub fn tally(&self) -> Tally {
        *self.world.fetch()
    }

    /// Whether there is a player who can be hurt.
    pub fn presence(&self) -> Presence {
        self.tally().presence
    }

    /// Changes that from the next tick on, as when a player takes over a level that was watched.
    pub fn set_presence(&mut self, presence: Presence) {
        self.world.fetch_mut::<Tally>().presence = presence;
    }

    /// How much of it has been played.
    pub fn clock(&self) -> Clock {
        *self.world.fetch()
    }

    /// What the next level of a run would start from: this one's start, with the score, the lives
    /// and [what the rules carry](Rules::carry) as they are now. A match changes none of those.
    pub fn next_start(&self) -> Start {
        let mut start = self.given.start.clone();
        start.presence = self.presence();
        if self.standings().is_some() {
            return start;
        }
        start.setup.score = self.tally().score();
        start.setup.lives = Some(self.tally().lives());
        start.carried = (self.table.carry)(&self.world);
        start
    }

    /// The events of the latest tick, each as a line of JSON with `tick` and `event`.
    pub fn trace(&self) -> Vec<String> {
        (self.table.trace)(&self.world, self.clock().ticks().saturating_sub(1))
    }

    /// Adds the [milestones](Rules::milestone) of the latest tick to a list.
    pub fn milestones(&self, found: &mut Vec<Milestone>) {
        (self.table.milestones)(&self.world, found);
    }

    /// Adds to a list the index of the piece that each entity was [made from](super::Spawned::from).
    #[doc(hidden)]
    pub fn pieces_in_play(&self, found: &mut Vec<usize>) {
        if self.world.has_value::<MaskedStorage<Origin>>() {
            found.extend(self.world.read_storage::<Origin>().join().map(|origin| origin.0));
        }
    }

    /// [`Rules::wave`].
    pub fn wave(&self) -> Option<CurrentWave> {
        (self.table.wave)(&self.world)
    }

    /// [`Rules::summary`].
    pub fn summary(&self) -> Vec<Stat> {
        (self.table.summary)(&self.world)
    }

    /// [`Rules::may_warp`].
    pub fn may_warp(&self) -> bool {
        (self.table.may_warp)(&self.world)
    }

    /// [`Rules::standings`].
    pub fn standings(&self) -> Option<Standings> {
        (self.table.standings)(&self.world)
    }

    /// A hash of the game's whole state. It is the same on every machine, within a release.
    pub fn state_hash(&self) -> u64 {
        hash_world(&self.world)
    }
}
