//! Keys and upgrades.

use serde::{Deserialize, Serialize};
use tama_engine::game::*;

use crate::event::Event;
use crate::kinds::{IMPROVES, KEY, OPENS, PICKUPS, Upgrade};

const MAX_GRADE: u32 = 3;

/// How many of each the players have found. It goes on to the next level, and into saves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Upgrades {
    pub reload: u32,
    pub ricochet: u32,
    pub engine: u32,
}

impl Upgrades {
    fn add(&mut self, upgrade: Upgrade) {
        let grade = match upgrade {
            Upgrade::Reload => &mut self.reload,
            Upgrade::Ricochet => &mut self.ricochet,
            Upgrade::Engine => &mut self.engine,
        };
        *grade = MAX_GRADE.min(grade.saturating_add(1));
    }
}

#[derive(Clone, Debug, Component)]
pub(crate) struct Pickup;

pub(crate) fn spawn(piece: &Piece, tick: &mut Tick<Event>) {
    tick.place(piece).on(PICKUPS).with(Pickup);
}

pub(crate) fn collect(tank: Id, upgrades: &mut Upgrades, tick: &mut Tick<Event>) {
    let Some(body) = tick.body(tank) else { return };
    for id in tick.overlapping(&body.shape, PICKUPS) {
        let Some(piece) = tick.piece(id) else { continue };
        if piece.is(&KEY) {
            open_door(id, piece, tick);
        } else {
            let upgrade = piece.get(IMPROVES);
            upgrades.add(upgrade);
            tick.emit(Event::Upgraded { at: piece.center(), improves: upgrade.name() });
        }
        tick.despawn(id);
    }
}

fn open_door(key: Id, piece: &Piece, tick: &mut Tick<Event>) {
    if let Some(door) = tick.linked(key, OPENS)
        && let Some(body) = tick.body(door)
    {
        tick.despawn(door);
        tick.emit(Event::DoorOpened { key: piece.center(), door: body.shape.bounds() });
    }
}
