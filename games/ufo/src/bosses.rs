//! The three bosses: their parts, and the attacks of each phase. Every attack is signalled first.

use tama_engine::prelude::*;

use crate::beams::{self, Beam};
use crate::enemies::{Blueprint, Breed, Enemy, Guise, Hatchery};
use crate::event::Event;
use crate::flight::Motion;
use crate::guns::Pattern::{self, Aimed, Ring, Spiral, Spread, Straight};
use crate::guns::{Armoury, Gun, Volley};
use crate::kinds;
use crate::pickups::Pickup;

pub(crate) const SIGNAL_SECONDS: f32 = 1.0;
pub(crate) const PART_SIZE: Vec2 = Vec2::splat(34.0);

/// The pause after an attack, in each phase.
const REST_SECONDS: [f32; 3] = [1.6, 1.2, 0.8];

#[derive(Clone, Copy, Debug)]
enum Move {
    /// So many volleys, so many seconds apart.
    Volleys(Volley, u32, f32),
    /// So many, so many pixels apart, around where the ship is when they are signalled.
    Beams(u32, f32),
    Motes(u32),
    Mines(u32),
}

const fn volleys(count: u32, pattern: Pattern, shots: u32, speed: f32, seconds_apart: f32) -> Move {
    Move::Volleys(Volley { pattern, shots, speed }, count, seconds_apart)
}

struct Design {
    parts: &'static [(Vec2, Pickup)],
    /// In radians a second, for parts that circle it.
    turning: f32,
    part_hits: u32,
    part_gun: (Volley, f32),
    /// The moves of each third of its health, which it makes in turn.
    phases: [&'static [Move]; 3],
}

const MOTHERSHIP: Design = Design {
    parts: &[(vec2(-84.0, 18.0), Pickup::Spread), (vec2(84.0, 18.0), Pickup::Shield)],
    turning: 0.0,
    part_hits: 12,
    part_gun: (Volley { pattern: Aimed, shots: 1, speed: 160.0 }, 0.45),
    phases: [
        &[volleys(2, Spread, 5, 140.0, 0.7), Move::Beams(1, 0.0)],
        &[volleys(3, Ring, 14, 120.0, 0.6), Move::Beams(1, 0.0), volleys(5, Aimed, 1, 220.0, 0.2)],
        &[
            Move::Beams(3, 150.0),
            volleys(3, Spread, 7, 150.0, 0.6),
            volleys(3, Ring, 18, 130.0, 0.55),
        ],
    ],
};

const QUEEN: Design = Design {
    parts: &[
        (vec2(-80.0, 26.0), Pickup::Homing),
        (vec2(80.0, 26.0), Pickup::Homing),
        (vec2(-114.0, -4.0), Pickup::Bomb),
        (vec2(114.0, -4.0), Pickup::Shield),
    ],
    turning: 0.0,
    part_hits: 12,
    part_gun: (Volley { pattern: Straight, shots: 1, speed: 170.0 }, 0.55),
    phases: [
        &[Move::Motes(4), volleys(12, Spiral, 3, 120.0, 0.2)],
        &[
            Move::Mines(3),
            volleys(3, Spread, 6, 155.0, 0.55),
            Move::Motes(5),
            volleys(16, Spiral, 4, 125.0, 0.2),
        ],
        &[
            volleys(20, Spiral, 5, 130.0, 0.2),
            Move::Motes(6),
            Move::Beams(2, 130.0),
            volleys(4, Spread, 7, 160.0, 0.5),
        ],
    ],
};

const OVERMIND: Design = Design {
    parts: &[
        (vec2(116.0, 0.0), Pickup::Laser),
        (vec2(0.0, 116.0), Pickup::Shield),
        (vec2(-116.0, 0.0), Pickup::Laser),
        (vec2(0.0, -116.0), Pickup::Bomb),
    ],
    turning: 0.7,
    part_hits: 16,
    part_gun: (Volley { pattern: Aimed, shots: 1, speed: 175.0 }, 0.35),
    phases: [
        &[
            Move::Beams(3, 160.0),
            volleys(4, Ring, 18, 130.0, 0.55),
            volleys(7, Aimed, 1, 240.0, 0.16),
        ],
        &[
            volleys(22, Spiral, 5, 135.0, 0.17),
            Move::Beams(5, 125.0),
            Move::Mines(4),
            volleys(4, Spread, 7, 170.0, 0.45),
        ],
        &[
            Move::Beams(7, 110.0),
            volleys(26, Spiral, 6, 140.0, 0.17),
            Move::Motes(6),
            volleys(5, Ring, 22, 145.0, 0.45),
        ],
    ],
};

fn design(breed: Breed) -> &'static Design {
    match breed {
        Breed::Mothership => &MOTHERSHIP,
        Breed::Queen => &QUEEN,
        _ => &OVERMIND,
    }
}

/// Where a boss has its parts when it appears.
pub(crate) fn part_offsets(breed: Breed) -> impl Iterator<Item = Vec2> {
    let design = design(breed);
    design.parts.iter().map(|(offset, _)| {
        *offset * if design.turning == 0.0 { Vec2::ONE } else { vec2(1.0, 0.62) }
    })
}

#[derive(Clone, Copy, Debug)]
enum Stance {
    Resting,
    Signalling(Move),
    /// With the number of volleys that it has fired.
    Attacking(Move, u32),
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Boss {
    pub phase: usize,
    moves_made: usize,
    stance: Stance,
    until: u32,
}

impl Boss {
    /// The tick at which the attack that it is signalling comes.
    pub(crate) fn strikes_at(&self) -> Option<u32> {
        matches!(self.stance, Stance::Signalling(_)).then_some(self.until)
    }
}

pub(crate) fn equip(boss: Entity, enemy: &Enemy, at: Vec2, all: &mut Hatchery) {
    let design = design(enemy.breed);
    all.bosses
        .insert(
            boss,
            Boss { phase: 0, moves_made: 0, stance: Stance::Resting, until: all.clock.after(2.2) },
        )
        .ok();
    all.events.push(Event::BossArrived { x: all.field.center().x, y: all.field.center().y });
    for (&(offset, drop), start) in design.parts.iter().zip(part_offsets(enemy.breed)) {
        let mut part = *enemy;
        (part.breed, part.guise, part.drop, part.piece) =
            (Breed::Part, Guise::PartOf(enemy.breed), drop, None);
        (part.hits, part.full_hits) = (design.part_hits, design.part_hits);
        let (motion, gun) = (
            Motion::Attached { boss, offset, turning: design.turning },
            Some(Gun::new(design.part_gun.0, design.part_gun.1)),
        );
        all.hatch(
            Blueprint {
                enemy: part,
                shape: Shape::ellipse(at + start, PART_SIZE),
                motion,
                speed: 0.0,
                gun,
            },
            true,
        );
    }
}

pub(crate) struct Attack;

impl<'a> System<'a> for Attack {
    type SystemData = (Hatchery<'a>, Armoury<'a>, WriteStorage<'a, Beam>);

    fn run(&mut self, (mut all, mut armoury, mut beams): Self::SystemData) {
        // One after another, since an attack may add enemies.
        let mut done = None;
        while let Some((entity, &(mut boss))) =
            (&all.entities, &all.bosses).join().find(|(entity, _)| Some(entity.id()) > done)
        {
            done = Some(entity.id());
            let (Some(&enemy), Some(&body)) =
                (all.enemies.get(entity), all.collisions.bodies.get(entity))
            else {
                continue;
            };
            let Vec2 { x, y } = body.center();
            let phase =
                (3 * u64::from(enemy.full_hits - enemy.hits) / u64::from(enemy.full_hits)) as usize;
            if phase > boss.phase {
                boss = Boss {
                    phase,
                    moves_made: 0,
                    stance: Stance::Resting,
                    until: all.clock.after(1.0),
                };
                all.events.push(Event::BossEnraged { x, y, phase: phase + 1 });
            }
            if all.clock.ticks() >= boss.until && all.field.contains(body.center()) {
                let seconds = advance(&mut boss, &enemy, &body, &mut all, &mut armoury, &mut beams);
                boss.until = all.clock.after(seconds);
            }
            all.bosses.insert(entity, boss).ok();
        }
    }
}

/// Takes the next step of its attack, and returns the seconds until the one after.
fn advance(
    boss: &mut Boss,
    enemy: &Enemy,
    body: &Body,
    all: &mut Hatchery,
    armoury: &mut Armoury,
    beams: &mut WriteStorage<Beam>,
) -> f32 {
    let (mouth, rest) = (
        body.center() + vec2(0.0, body.shape.size().y * 0.25),
        REST_SECONDS[boss.phase] / armoury.barrage.rate,
    );
    let side_by_side = |count: u32, apart: f32| {
        (0..count).map(move |index| (index as f32 - (count - 1) as f32 / 2.0) * apart)
    };
    let (attack, fired) = match boss.stance {
        Stance::Resting => {
            let moves = design(enemy.breed).phases[boss.phase];
            let attack = moves[boss.moves_made % moves.len()];
            (boss.stance, boss.moves_made) = (Stance::Signalling(attack), boss.moves_made + 1);
            all.events.push(Event::AttackSignalled { x: mouth.x, y: mouth.y });
            if let Move::Beams(count, apart) = attack {
                let beam = Beam {
                    marked_at: all.clock.ticks(),
                    fires_at: all.clock.after(SIGNAL_SECONDS),
                };
                let room = all.field.grown(beams::WIDTH / 2.0);
                for x in side_by_side(count, apart)
                    .map(|offset| armoury.ship.at.x + offset)
                    .filter(|x| (room.min.x..room.max.x).contains(x))
                {
                    all.entities
                        .build_entity()
                        .with(beam, beams)
                        .with(Beam::body(x, **all.field), &mut all.collisions.bodies)
                        .build();
                }
            }
            return SIGNAL_SECONDS;
        }
        Stance::Signalling(attack) => (attack, 0),
        Stance::Attacking(attack, fired) => (attack, fired),
    };
    boss.stance = Stance::Resting;
    match attack {
        Move::Volleys(volley, count, seconds_apart) => {
            armoury.fire(volley, mouth, fired, &mut all.collisions.bodies, &mut all.events);
            if fired + 1 < count {
                boss.stance = Stance::Attacking(attack, fired + 1);
                return seconds_apart;
            }
        }
        Move::Beams(..) => return rest + 0.6,
        Move::Motes(count) => side_by_side(count, 0.55).for_each(|angle| {
            all.release(&kinds::MOTE, enemy, mouth, Vec2::from_angle(angle).perp())
        }),
        Move::Mines(count) => side_by_side(count, 90.0)
            .for_each(|offset| all.release(&kinds::MINE, enemy, mouth + Vec2::X * offset, Vec2::Y)),
    }
    rest
}
