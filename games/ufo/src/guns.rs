//! What enemies fire.

use std::f32::consts::TAU;

use tama_engine::prelude::*;

use crate::enemies::{Breed, Hatchery};
use crate::event::Event;
use crate::kinds::{FEROCITY, FIRE, RATE, SHOT_SPEED, SHOTS};
use crate::layers::{AURA, BLOCKS, BUNKERS, PELLETS, SHIP};
use crate::ship::Ship;

/// With this many in the air, no more are fired.
const MAX_PELLETS: u32 = 12_000;

const PELLET_SIZE: Vec2 = Vec2::splat(6.0);

/// In radians: between the shots of a spread, and between two volleys of a spiral.
const FAN: f32 = 0.26;
const SPIRAL_STEP: f32 = 0.31;

/// Below this rate, a gun fires at random rather than in time.
const STEADY_RATE: f32 = 0.25;

/// No gun fires in its first second, nor at a ship that is nearer than this many pixels.
const HOLD_SECONDS: f32 = 1.0;
const POINT_BLANK: f32 = 56.0;

/// A mine bursts when it has sunk to this far above the ship, and is this near.
const MINE_REACH: [f32; 2] = [95.0, 150.0];

choices! {
    pub(crate) enum Pattern { None = "none", Straight = "straight", Aimed = "aimed", Spread = "spread", Ring = "ring", Spiral = "spiral" }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Volley {
    pub pattern: Pattern,
    pub shots: u32,
    pub speed: f32,
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Gun {
    volley: Volley,
    rate: f32,
    /// The next volley is fired when this has run down, at `rate` a second.
    charge: Option<f32>,
    fired: u32,
}

impl Gun {
    pub(crate) fn new(volley: Volley, rate: f32) -> Self {
        Self { volley, rate, charge: None, fired: 0 }
    }

    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let (volley, rate) = (
            Volley {
                pattern: piece.get(FIRE),
                shots: piece.get(SHOTS),
                speed: piece.get(SHOT_SPEED),
            },
            piece.get(RATE),
        );
        (volley.pattern != Pattern::None && rate > 0.0).then(|| Self::new(volley, rate))
    }

    /// How near it is to firing, from 0 to 1 over the last third of a second.
    pub(crate) fn glow(&self) -> f32 {
        self.charge
            .filter(|_| self.rate < 3.0)
            .map_or(0.0, |charge| (1.0 - charge / self.rate * 3.0).clamp(0.0, 1.0))
    }
}

#[derive(Clone, Copy, Component, Debug)]
#[storage(VecStorage)]
pub(crate) struct Pellet {
    pub is_aimed: bool,
    pub fired_at: u32,
    /// The last tick in which it brushed the ship.
    pub near_at: Option<u32>,
}

/// How hard the enemies shoot.
#[derive(Debug)]
pub(crate) struct Barrage {
    pub rate: f32,
    speed: f32,
    pub in_the_air: u32,
    tripped: Vec<Entity>,
}

pub(crate) fn start(level: &Level, world: &mut World) {
    world.track::<Pellet>();
    let rate = level.get(FEROCITY) * world.fetch::<Difficulty>().pick(0.6, 1.0, 1.45);
    world.keep(Barrage { rate, speed: rate.sqrt().sqrt(), in_the_air: 0, tripped: Vec::new() });
}

#[derive(SystemData)]
pub(crate) struct Armoury<'a> {
    entities: Entities<'a>,
    pellets: WriteStorage<'a, Pellet>,
    pub barrage: WriteExpect<'a, Barrage>,
    pub ship: ReadExpect<'a, Ship>,
    clock: ReadExpect<'a, Clock>,
}

impl Armoury<'_> {
    /// `count` is how many of these volleys came before, which turns a ring or a spiral.
    pub(crate) fn fire(
        &mut self,
        volley: Volley,
        from: Vec2,
        count: u32,
        bodies: &mut WriteStorage<Body>,
        events: &mut Events<Event>,
    ) {
        let (at_ship, shots) = ((self.ship.at - from).normalize_or(Vec2::Y), volley.shots as f32);
        let (shots, first, step) = match volley.pattern {
            Pattern::None => return,
            Pattern::Straight => (1, Vec2::Y, 0.0),
            Pattern::Aimed => (1, at_ship, 0.0),
            Pattern::Spread => {
                let step = FAN.min(TAU / shots);
                (volley.shots, Vec2::from_angle(-step * (shots - 1.0) / 2.0).rotate(at_ship), step)
            }
            Pattern::Ring => (
                volley.shots,
                Vec2::from_angle((count % 2) as f32 * TAU / shots / 2.0).perp(),
                TAU / shots,
            ),
            Pattern::Spiral => {
                (volley.shots, Vec2::from_angle(count as f32 * SPIRAL_STEP).perp(), TAU / shots)
            }
        };
        let pellet = Pellet {
            is_aimed: matches!(volley.pattern, Pattern::Aimed | Pattern::Spread),
            fired_at: self.clock.ticks(),
            near_at: None,
        };
        let body = Body::new(Shape::rect(from, PELLET_SIZE))
            .on(PELLETS)
            .hitting(SHIP | AURA | BUNKERS | BLOCKS);
        let shots = shots.min(MAX_PELLETS.saturating_sub(self.barrage.in_the_air));
        for shot in 0..shots {
            let velocity = Vec2::from_angle(shot as f32 * step).rotate(first)
                * volley.speed
                * self.barrage.speed;
            self.entities
                .build_entity()
                .with(pellet, &mut self.pellets)
                .with(body.moving(velocity), bodies)
                .build();
        }
        self.barrage.in_the_air += shots;
        if shots > 0 {
            events.push(Event::EnemyFired { x: from.x, y: from.y });
        }
    }
}

pub(crate) struct Shoot;

impl<'a> System<'a> for Shoot {
    type SystemData = (Hatchery<'a>, Armoury<'a>);

    fn run(&mut self, (mut all, mut armoury): Self::SystemData) {
        let (clock, ship) = (*all.clock, armoury.ship.at);
        for (entity, enemy, flight, gun) in
            (&all.entities, &all.enemies, &all.flights, (&mut all.guns).maybe()).join()
        {
            let Some(at) = all
                .collisions
                .bodies
                .get(entity)
                .map(Body::center)
                .filter(|at| all.field.contains(*at))
            else {
                continue;
            };
            if enemy.breed == Breed::Mine
                && (ship.y - at.y).abs() < MINE_REACH[0]
                && ship.distance(at) < MINE_REACH[1]
            {
                armoury.barrage.tripped.push(entity);
            }
            let Some(gun) = gun.filter(|_| {
                flight.may_shoot() && clock.ticks() >= enemy.born_at + ticks(HOLD_SECONDS)
            }) else {
                continue;
            };
            let charge = gun.charge.get_or_insert_with(|| {
                all.rng.range(0.0..if gun.rate < STEADY_RATE { 1.5 } else { 1.0 })
            });
            *charge = (*charge - gun.rate * armoury.barrage.rate * TICK_SECONDS).max(-1.0);
            if *charge <= 0.0 && enemy.shielded_for(clock) == 0.0 && ship.distance(at) > POINT_BLANK
            {
                *charge = charge.max(-0.1)
                    + if gun.rate < STEADY_RATE { all.rng.range(0.3..1.7) } else { 1.0 };
                armoury.fire(
                    gun.volley,
                    at,
                    gun.fired,
                    &mut all.collisions.bodies,
                    &mut all.events,
                );
                gun.fired += 1;
            }
        }
        while let Some(mine) = armoury.barrage.tripped.pop() {
            let Some(at) = all.collisions.bodies.get(mine).map(Body::center) else { continue };
            all.remove(mine);
            armoury.fire(
                Volley { pattern: Pattern::Ring, shots: 8, speed: 95.0 },
                at,
                mine.id(),
                &mut all.collisions.bodies,
                &mut all.events,
            );
        }
    }
}
