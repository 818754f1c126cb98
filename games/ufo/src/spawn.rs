//! Brings enemies into the world: from the level's pieces, or out of others.

use tama_engine::game::*;

use crate::abductor::Abductor;
use crate::dives::{self, Diver};
use crate::enemies::{self, Enemy, EnemyKind, Required};
use crate::event::Event;
use crate::flight::{Entrance, Flight, Motion};
use crate::guns::Gun;
use crate::lancers::Lancer;
use crate::layers::{BUNKERS, ENEMIES, SHIP, SHOTS};
use crate::mines::Mine;
use crate::properties::{SHAPE, SPEED};
use crate::{bonus_rounds, fences, kinds};

/// Between two mines of a mine layer, and between two motes of a carrier.
const MINE_LAYER_SECONDS: f32 = 2.4;
const CARRIER_SECONDS: f32 = 3.2;

/// From their centre to where those appear.
const SPAWNER_OFFSET: Vec2 = vec2(0.0, 14.0);

/// All that makes one enemy.
#[derive(Clone, Debug)]
pub(crate) struct Blueprint {
    pub enemy: Enemy,
    pub shape: Shape,
    pub motion: Motion,
    /// In pixels a second.
    pub speed: f32,
    pub gun: Option<Gun>,
}

impl Blueprint {
    /// `None` if the piece is not an enemy of its own.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let motion = Motion::of(EnemyKind::of(piece)?, piece);
        Some(Self { motion, speed: piece.get(SPEED), ..Self::of_part(piece)? })
    }

    /// With no motion, for what is carried by a boss.
    pub(crate) fn of_part(piece: &Piece) -> Option<Self> {
        Some(Self {
            enemy: Enemy::of(piece)?,
            shape: piece.get(SHAPE).at(piece.center(), piece.size()),
            motion: Motion::Still,
            speed: 0.0,
            gun: Gun::of(piece),
        })
    }

    /// `piece` is the level's piece that it was read from, if there is one.
    pub(crate) fn spawn(
        &self,
        tick: &mut Tick<Event>,
        entrance: Entrance,
        piece: Option<&Piece>,
    ) -> Id {
        let kind = self.enemy.kind;
        let mut flight = Flight::new(self.shape.bounds(), self.motion.clone(), self.speed);
        flight.begin(entrance, self.shape.center(), tick);
        if kind == EnemyKind::Diver {
            flight.dive = Some(dives::new_wait(tick));
        }

        let start = flight.start();
        // Only marchers wear bunkers away. The others fly over them.
        let mask = if self.motion.is_march() { SHOTS | SHIP | BUNKERS } else { SHOTS | SHIP };
        let mask = if kind == EnemyKind::Wisp { SHOTS.into() } else { mask };
        let body = Body::new(self.shape.at(start)).on(ENEMIES).hitting(mask);
        let spawned = tick.spawn(body).with(self.enemy).with(flight);
        let id = match piece {
            Some(piece) => spawned.from(piece).id(),
            None => spawned.id(),
        };

        let clock = tick.clock();
        if kind.is_required() {
            tick.insert(id, Required);
        }
        if let Some(gun) = self.gun {
            tick.insert(id, gun.mounted(clock));
        }
        match kind {
            EnemyKind::Abductor => {
                if let Some(piece) = piece {
                    let gun = tick.remove::<Gun>(id);
                    let abductor = Abductor::new(piece, start, gun, tick);
                    tick.insert(id, abductor);
                }
            }
            EnemyKind::Diver => tick.insert(id, Diver),
            EnemyKind::Mine => tick.insert(id, Mine),
            EnemyKind::MineLayer => tick.insert(id, Spawner::new(&kinds::MINE, MINE_LAYER_SECONDS)),
            EnemyKind::Carrier => tick.insert(id, Spawner::new(&kinds::MOTE, CARRIER_SECONDS)),
            EnemyKind::Wisp => bonus_rounds::count_arrival(tick, id),
            _ => {}
        }
        match (kind, piece) {
            (EnemyKind::Lancer, Some(piece)) => tick.insert(id, Lancer::of(piece)),
            (EnemyKind::Pylon, Some(piece)) => fences::raise(tick, id, piece),
            _ => {}
        }
        id
    }
}

/// Spawns a mote or a mine that comes out of another enemy, unless the field is full.
/// A mote sets off along the heading.
pub(crate) fn release(tick: &mut Tick<Event>, kind: &'static Kind, center: Vec2, heading: Vec2) {
    if !enemies::has_room_for_more(tick) {
        return;
    }
    let Some(mut blueprint) = Blueprint::of(&Piece::new(kind, center.as_dvec2())) else { return };
    if let Motion::Chase { .. } = blueprint.motion {
        blueprint.motion = Motion::Chase { heading };
    }
    blueprint.spawn(tick, Entrance::InPlace, None);
}

/// An enemy that releases others at regular times, while it is in the field.
#[derive(Clone, Copy, Component, Debug)]
struct Spawner {
    kind: &'static Kind,
    interval_ticks: u32,
    age_ticks: u32,
}

impl Spawner {
    fn new(kind: &'static Kind, interval_seconds: f32) -> Self {
        Self { kind, interval_ticks: ticks(interval_seconds), age_ticks: 0 }
    }
}

pub(crate) fn run_spawners(tick: &mut Tick<Event>) {
    tick.each(|tick, id, spawner: &mut Spawner| {
        spawner.age_ticks += 1;
        if spawner.age_ticks.is_multiple_of(spawner.interval_ticks)
            && let Some(center) = tick.center(id)
            && tick.field().contains(center)
        {
            release(tick, spawner.kind, center + SPAWNER_OFFSET, Vec2::Y);
        }
    });
}
