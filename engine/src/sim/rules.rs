//! The trait that a game's rules implement, and how the engine calls it.

use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use specs::prelude::*;

use super::components::{self, Column, Mode};
use super::hash::{self, GameState};
use super::id::Ids;
use super::registry::{self, Registry};
use super::resources::Events;
use super::results::{CurrentWave, Milestone, Stat};
use super::standings::Standings;
use super::start::{Carried, Given};
use super::state::State;
use super::systems::Systems;
use super::table::{RulesTable, SavedRules};
use super::tick::{Tick, with_tick};

/// A game's rules, and whatever they keep besides entities.
///
/// They have no window, no clock and no files: all that they know comes from the [`Tick`], and all
/// that they do goes through it. So the same inputs always give the same game. `Clone` is for
/// snapshots, and `Debug` for the state hash.
///
/// The module [`game`](crate::game) has a whole example.
pub trait Rules: Clone + Debug + Send + Sync + 'static {
    /// What they [emit](Tick::emit): [`Fx`](super::Fx), or an enum of the game's own for its
    /// [`Look`](crate::game::Look) to answer.
    type Event: Clone + Serialize + Send + Sync + 'static;

    /// Sets a level up.
    fn start(tick: &mut Tick<Self::Event>) -> Self;

    /// Plays one tick, of which there are 120 in a second.
    fn tick(&mut self, tick: &mut Tick<Self::Event>);

    /// Runs specs systems, after [`tick`](Self::tick) and before the bodies move.
    fn systems(&mut self, _systems: &mut Systems<Self::Event>) {}

    /// What goes on to the next level, where it is [`State::carried`]. It is asked for when the
    /// level is won or left. The score and the lives go on by themselves.
    fn carry(&self, _state: &State) -> Carried {
        Carried::NONE
    }

    /// The lines of the results screen or the interlude, once the level is won.
    fn summary(&self, _state: &State) -> Vec<Stat> {
        Vec::new()
    }

    /// Whether so much of the level is done that the player may go on to the next without winning
    /// it. Any level can be skipped, but only a warp keeps the game ranked.
    fn may_warp(&self, _state: &State) -> bool {
        false
    }

    /// The points of each side, which make the level a match: from its start, if at all. A side
    /// whose number is not below [`State::players`] is the computer's, which the rules play. They end
    /// a match with [`Tick::win`], or with [`Tick::lose`] if the computer has won.
    fn standings(&self, _state: &State) -> Option<Standings> {
        None
    }

    /// The wave that is on, in a game with [waves](crate::game::About::waves). It tells the editor's
    /// timeline where each wave's lane starts.
    fn wave(&self, _state: &State) -> Option<CurrentWave> {
        None
    }

    /// What an event means to a designer, for the editor's heat maps and its timeline.
    fn milestone(_event: &Self::Event) -> Option<Milestone> {
        None
    }
}

/// The rules' own value, as a resource. It is out of the world while they run.
#[derive(Debug)]
struct Held<R>(Option<Box<R>>);

/// Looks at a world between ticks. `None` if it is another game's.
pub(crate) fn inspect<R: Rules, T>(world: &World, look: impl FnOnce(&R, &State) -> T) -> Option<T> {
    let held = world.try_fetch::<Held<R>>()?;
    let given = world.fetch::<Arc<Given>>();
    let state = State::new(world, &given, Mode::Read);
    Some(look(held.0.as_ref()?, &state))
}

impl RulesTable {
    pub(crate) const fn of<R: Rules>() -> Self {
        Self {
            start: |_, world| start::<R>(world),
            tick: tick::<R>,
            milestones: |world, found| {
                let events = world.fetch::<Events<R::Event>>();
                found.extend(events.0.iter().filter_map(R::milestone));
            },
            wave: |world| inspect(world, R::wave).flatten(),
            summary: |world| inspect(world, R::summary).unwrap_or_default(),
            may_warp: |world| inspect(world, R::may_warp).unwrap_or_default(),
            standings: |world| inspect(world, R::standings).flatten(),
            carry: |world| inspect(world, R::carry).unwrap_or_default(),
            save: save::<R>,
            ..Self::with_events::<R::Event>()
        }
    }
}

fn prepare<R: Rules>(world: &mut World, ids: Ids) {
    world.insert(Events::<R::Event>::default());
    world.insert(Registry::default());
    hash::include(world, registry::hash_components);
    world.keep(ids);
    world.keep(Held::<R>(None));
}

fn start<R: Rules>(world: &mut World) {
    prepare::<R>(world, Ids::default());
    let rules = with_tick(world, |tick| {
        tick.spawn_tiles();
        R::start(tick)
    });
    world.fetch_mut::<Held<R>>().0 = Some(Box::new(rules));
    world.maintain();
    world.fetch_mut::<Ids>().end_tick();
}

fn tick<R: Rules>(world: &mut World) {
    let Some(mut rules) = world.fetch_mut::<Held<R>>().0.take() else { return };
    with_tick(world, |tick| {
        tick.steer_patrols();
        rules.tick(tick);
        tick.apply_spins();
        tick.count_down_lifetimes();
    });
    let mut systems = Systems::new(world);
    rules.systems(&mut systems);
    let has_systems = systems.has_run;
    world.fetch_mut::<Held<R>>().0 = Some(rules);

    // Systems make and delete entities through specs alone, so the ids have to catch up.
    if has_systems {
        world.fetch_mut::<Ids>().add_unknown(&world.entities());
    }
    world.maintain();
    let mut ids = world.fetch_mut::<Ids>();
    if has_systems {
        ids.retire_deleted(&world.entities());
    }
    ids.end_tick();
}

struct Saved<R: Rules> {
    rules: R,
    events: Vec<R::Event>,
    ids: Ids,
    columns: Vec<Box<dyn components::SavedColumn>>,
}

fn save<R: Rules>(world: &World) -> Option<Box<dyn SavedRules>> {
    inspect(world, |rules: &R, state| {
        let mut ids = Ids::clone(&state.ids);
        // A tool can add entities to the world between ticks.
        ids.add_unknown(&world.entities());
        let mut columns = vec![Column::save(&state.bodies)];
        columns.extend(state.columns.iter().map(Column::save));
        let events = world.fetch::<Events<R::Event>>().0.clone();
        Box::new(Saved { rules: rules.clone(), events, ids, columns }) as Box<dyn SavedRules>
    })
}

impl<R: Rules> SavedRules for Saved<R> {
    fn restore(&self, world: &mut World) {
        let mut ids = self.ids.clone();
        ids.recreate_entities(world);
        prepare::<R>(world, ids);
        world.fetch_mut::<Held<R>>().0 = Some(Box::new(self.rules.clone()));
        world.fetch_mut::<Events<R::Event>>().0.extend_from_slice(&self.events);
        for column in &self.columns {
            column.restore(world);
        }
    }
}
