//! The players' ships together.

use serde::{Deserialize, Serialize};
use tama_engine::game::*;

use crate::event::Event;
use crate::load::Load;
use crate::ship::Ship;

pub(crate) const MAX_SHIPS: usize = 2;

/// A ship for each player, so never none.
#[derive(Clone, Debug)]
pub(crate) struct Fleet(Vec<Ship>);

/// What goes on to the next stage. *Continue* saves it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Cargo {
    /// By player.
    loads: Vec<Load>,
}

impl Fleet {
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        let cargo: Cargo = tick.carried().unwrap_or_default();
        let mut ships = Vec::new();
        for player in 0..tick.players() {
            let load = Load::at_start(cargo.loads.get(player).copied(), tick);
            ships.push(Ship::spawn(tick, player, load));
        }
        Self(ships)
    }

    pub(crate) fn carry(&self) -> Carried {
        Carried::of(&Cargo { loads: self.iter().map(|ship| ship.load).collect() })
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Ship> {
        self.0.iter()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Ship> {
        self.0.iter_mut()
    }

    pub(crate) fn ship(&self, player: usize) -> Option<&Ship> {
        self.0.get(player)
    }

    pub(crate) fn ship_mut(&mut self, player: usize) -> Option<&mut Ship> {
        self.0.get_mut(player)
    }

    pub(crate) fn partner_of(&self, player: usize) -> Option<&Ship> {
        self.iter().find(|ship| ship.player != player)
    }

    /// The ship whose hull or aura this is.
    pub(crate) fn with_body(&mut self, id: Id) -> Option<&mut Ship> {
        self.iter_mut().find(|ship| ship.id == id || ship.aura == id)
    }

    /// Enemies take no notice of a pod.
    pub(crate) fn targets(&self) -> Targets {
        let mut centers = self.iter().filter(|ship| !ship.is_pod).map(|ship| ship.center);
        let first = centers.next().unwrap_or(self.0[0].center);
        Targets { first, second: centers.next() }
    }
}

/// Where the ships are that enemies go for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Targets {
    first: Vec2,
    second: Option<Vec2>,
}

impl Targets {
    pub(crate) fn nearest(self, from: Vec2) -> Vec2 {
        let is_nearer =
            |second: &Vec2| second.distance_squared(from) < self.first.distance_squared(from);
        self.second.filter(is_nearer).unwrap_or(self.first)
    }

    /// Each in turn, so that neither player can hide behind the other.
    pub(crate) fn in_turn(self, turn: usize) -> Vec2 {
        self.second.filter(|_| turn % 2 == 1).unwrap_or(self.first)
    }
}
