//! A game's rules with their type forgotten.

use serde::Serialize;
use specs::World;

use super::resources::Events;
use super::results::{CurrentWave, Milestone, Stat};
use super::standings::Standings;
use super::start::Carried;
use super::trace::trace_line;
use crate::level::Level;

#[derive(Clone, Copy)]
pub(crate) struct RulesTable {
    /// Both of these end by maintaining the world.
    pub start: fn(&Level, &mut World),
    pub tick: fn(&mut World),
    pub clear_events: fn(&World),
    pub trace: fn(&World, u32) -> Vec<String>,
    pub milestones: fn(&World, &mut Vec<Milestone>),
    pub wave: fn(&World) -> Option<CurrentWave>,
    pub summary: fn(&World) -> Vec<Stat>,
    pub may_warp: fn(&World) -> bool,
    pub standings: fn(&World) -> Option<Standings>,
    pub carry: fn(&World) -> Carried,
    /// `None` if the game's state cannot be copied.
    pub save: fn(&World) -> Option<Box<dyn SavedRules>>,
}

/// A copy of a game's entities, and of all else that is its own.
pub(crate) trait SavedRules: Send + Sync {
    /// Fills a world that has no entities.
    fn restore(&self, world: &mut World);
}

impl RulesTable {
    /// Rules that have this type of event, and do nothing.
    pub(crate) const fn with_events<E: Serialize + Send + Sync + 'static>() -> Self {
        Self {
            start: |_, _| {},
            tick: |_| {},
            clear_events: |world| world.fetch_mut::<Events<E>>().0.clear(),
            trace: |world, tick| {
                let events = world.fetch::<Events<E>>();
                events.0.iter().map(|event| trace_line(event, tick)).collect()
            },
            milestones: |_, _| {},
            wave: |_| None,
            summary: |_| Vec::new(),
            may_warp: |_| false,
            standings: |_| None,
            carry: |_| Carried::NONE,
            save: |_| None,
        }
    }
}
