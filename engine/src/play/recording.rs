//! What the players did in a level, from which any moment of it can be had again.

use std::sync::Arc;

use specs::World;

use super::Stage;
use crate::game::Cartridge;
use crate::input::Input;
use crate::level::Level;
use crate::sim::{Clock, MAX_PLAYERS, Simulation, Snapshot, Start, ticks};

/// A seek leaves snapshots behind: this many ticks apart near its goal, so that going on backwards
/// is cheap, and further apart on the way there.
const NEAR_GAP: u32 = ticks(0.25);
const FAR_GAP: u32 = ticks(4.0);
const MAX_SNAPSHOTS: usize = 64;

/// A player's input from a tick on.
#[derive(Clone, Copy)]
struct Change {
    tick: u32,
    input: Input,
}

/// One play of a level. It lives in memory only, since it holds only for today's rules.
#[derive(Clone)]
pub struct Recording {
    game: Cartridge,
    level: Arc<Level>,
    start: Start,
    ticks: u32,
    changes: [Vec<Change>; MAX_PLAYERS],
    /// By tick. A [`Game`](crate::Game) has none, and is played again from the start.
    snapshots: Vec<Snapshot>,
}

impl Recording {
    /// Of no ticks yet.
    pub fn new(game: Cartridge, level: Arc<Level>, start: Start) -> Self {
        Self { game, level, start, ticks: 0, changes: Default::default(), snapshots: Vec::new() }
    }

    /// The game that was played.
    pub fn game(&self) -> Cartridge {
        self.game
    }

    /// How many ticks it has.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Notes a player's input for the tick that a world is about to play. Anything later is
    /// forgotten, so play can go on from a moment that was sought.
    pub fn record(&mut self, world: &World, player: usize, input: Input) {
        self.record_at(world.fetch::<Clock>().ticks(), player, input);
    }

    fn record_at(&mut self, tick: u32, player: usize, input: Input) {
        if tick + 1 < self.ticks {
            for changes in &mut self.changes {
                changes.truncate(changes.partition_point(|change| change.tick <= tick));
            }
        }
        self.snapshots.truncate(self.snapshots_up_to(tick));
        self.ticks = tick + 1;

        let Some(changes) = self.changes.get_mut(player) else { return };
        changes.pop_if(|change| change.tick == tick);
        if changes.last().map(|change| change.input).unwrap_or_default() != input {
            changes.push(Change { tick, input });
        }
    }

    /// What a player did in the tick that a world is about to play, for [`Stage::update_all`].
    pub fn input(&self, player: usize, world: &World) -> Input {
        self.input_at(world.fetch::<Clock>().ticks(), player)
    }

    fn input_at(&self, tick: u32, player: usize) -> Input {
        let changes = self.changes.get(player).filter(|_| tick < self.ticks);
        let changes = changes.map_or(&[][..], Vec::as_slice);
        let earlier = &changes[..changes.partition_point(|change| change.tick <= tick)];
        earlier.last().map(|change| change.input).unwrap_or_default()
    }

    /// A stage at its first tick.
    pub fn stage(&self) -> Stage {
        Stage::start(self.game, Arc::clone(&self.level), self.start.clone())
    }

    /// Keeps a snapshot of a simulation that has played this recording, if none is near. Called as
    /// the level is played, it makes the first seek quick.
    pub fn keep(&mut self, simulation: &Simulation) {
        self.keep_if_apart(simulation, FAR_GAP);
    }

    fn insert(&mut self, snapshot: Snapshot) {
        let tick = snapshot.clock().ticks();
        self.snapshots.insert(self.snapshots_up_to(tick), snapshot);
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.drop_least_useful(tick);
        }
    }

    /// Brings a simulation that has played this recording to a tick, or towards it by playing at
    /// most `budget` ticks. Returns whether it is there.
    pub fn seek(&mut self, simulation: &mut Simulation, tick: u32, budget: u32) -> bool {
        let goal = tick.min(self.ticks);
        let now = simulation.clock().ticks();
        match self.snapshots[..self.snapshots_up_to(goal)].last() {
            Some(snapshot) if now > goal || snapshot.clock().ticks() > now => {
                simulation.restore(snapshot);
            }
            None if now > goal => {
                *simulation =
                    Simulation::start(self.game, Arc::clone(&self.level), self.start.clone());
            }
            _ => {}
        }

        let now = simulation.clock().ticks();
        let end = goal.min(now.saturating_add(budget));
        for tick in now..end {
            self.keep_if_apart(simulation, if goal - tick < FAR_GAP { NEAR_GAP } else { FAR_GAP });
            let inputs: [_; MAX_PLAYERS] =
                std::array::from_fn(|player| self.input_at(tick, player));
            simulation.tick_all(&inputs);
        }
        end == goal
    }

    fn snapshots_up_to(&self, tick: u32) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.clock().ticks() <= tick)
    }

    fn keep_if_apart(&mut self, simulation: &Simulation, gap: u32) {
        let tick = simulation.clock().ticks();
        let before = self.snapshots[..self.snapshots_up_to(tick)].last();
        if before.is_none_or(|before| tick - before.clock().ticks() >= gap)
            && let Some(snapshot) = simulation.snapshot()
        {
            self.insert(snapshot);
        }
    }

    /// Drops the one that leaves the smallest gap for its distance from a tick. The first and the
    /// last stay.
    fn drop_least_useful(&mut self, near: u32) {
        let tick_of = |index: usize| self.snapshots[index].clock().ticks();
        let usefulness = |index: usize| {
            let gap = tick_of(index + 1) - tick_of(index - 1);
            gap as f32 / (tick_of(index).abs_diff(near) + FAR_GAP) as f32
        };
        let inner = 1..self.snapshots.len() - 1;
        if let Some(index) = inner.min_by(|a, b| usefulness(*a).total_cmp(&usefulness(*b))) {
            self.snapshots.remove(index);
        }
    }
}
