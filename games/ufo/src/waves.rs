//! When each enemy and pick-up appears.

use tama_engine::prelude::*;

use crate::beams::Beam;
use crate::bosses::Boss;
use crate::enemies::{Blueprint, Breed, Census, Enemy, Hatchery, MAX_ALIVE};
use crate::event::Event;
use crate::flight::{Flight, Pending};
use crate::formation::Formations;
use crate::guns::Gun;
use crate::kinds::{DELAY, ITEM, MARCH_SPEED, PICKUP, WAVE};
use crate::pickups::Pickup;

/// The breath between two waves, in seconds.
const PAUSE: f32 = 0.9;

/// UFOs hold no wave up, so they have a limit of their own, as have pick-ups.
const MAX_EXTRAS: usize = 200;

#[derive(Debug)]
enum Arrival {
    Enemy(Blueprint),
    Pickup(Pickup, Vec2),
}

#[derive(Debug)]
struct Entry {
    wave: u32,
    /// In ticks.
    delay: u32,
    arrival: Arrival,
}

impl Entry {
    fn is_extra(&self) -> bool {
        !matches!(&self.arrival, Arrival::Enemy(blueprint) if blueprint.enemy.breed != Breed::Ufo)
    }
}

#[derive(Debug)]
pub(crate) struct Waves {
    /// What is still to come, the next last.
    waiting: Vec<Entry>,
    /// The number of the wave that is on, and the tick that it started.
    current: u32,
    started_at: u32,
    /// How many waves with enemies have started, and how many there are.
    pub begun: u32,
    pub count: u32,
    /// How many enemies of `waiting` there are, the UFO aside.
    to_come: usize,
}

impl Waves {
    pub(crate) fn are_over(&self) -> bool {
        self.to_come == 0
    }

    /// The wave of the next enemy that counts.
    fn next_wave(&self) -> Option<u32> {
        self.waiting.iter().rev().find(|entry| !entry.is_extra()).map(|entry| entry.wave)
    }
}

pub(crate) fn start(level: &Level, world: &mut World) {
    world.track::<Enemy>();
    world.track::<Flight>();
    world.track::<Gun>();
    world.track::<Boss>();
    world.track::<Beam>();
    world.track::<Pickup>();
    world.keep(Census::default());
    world.insert(Pending::default());
    let march_speed = level.get(MARCH_SPEED) * world.fetch::<Difficulty>().pick(0.8, 1.0, 1.2);
    world.keep(Formations::new(march_speed));

    let mut extras = 0;
    let entries = level.pieces().iter().enumerate().filter_map(|(index, piece)| {
        let pickup = || {
            Some(piece.get(ITEM))
                .filter(|item| piece.is(&PICKUP) && *item != Pickup::None)
                .map(|item| Arrival::Pickup(item, piece.center()))
        };
        let arrival = Blueprint::of(piece, Some(index)).map(Arrival::Enemy).or_else(pickup)?;
        let entry = Entry { wave: piece.get(WAVE), delay: ticks(piece.get(DELAY)), arrival };
        extras += usize::from(entry.is_extra());
        (!entry.is_extra() || extras <= MAX_EXTRAS).then_some(entry)
    });
    let mut waiting: Vec<_> = entries.collect();
    waiting.sort_by_key(|entry| (entry.wave, entry.delay));
    waiting.reverse();
    let mut numbers: Vec<_> =
        waiting.iter().filter(|entry| !entry.is_extra()).map(|entry| entry.wave).collect();
    let to_come = numbers.len();
    numbers.dedup();
    let (current, count) = (numbers.last().copied().unwrap_or(1), numbers.len() as u32);
    world.keep(Waves { waiting, current, started_at: 0, begun: count.min(1), count, to_come });
    Summon.run_now(world);
}

pub(crate) struct Summon;

impl<'a> System<'a> for Summon {
    type SystemData = (Hatchery<'a>, WriteExpect<'a, Waves>, WriteStorage<'a, Pickup>);

    fn run(&mut self, (mut all, mut waves, mut pickups): Self::SystemData) {
        let now = all.clock.ticks();
        if let Some(wave) = (all.census.alive == 0)
            .then(|| waves.next_wave())
            .flatten()
            .filter(|wave| *wave > waves.current)
        {
            (waves.current, waves.started_at, waves.begun) =
                (wave, all.clock.after(PAUSE), waves.begun + 1);
            all.events.push(Event::WaveStarted {
                wave: waves.begun,
                x: all.field.center().x,
                y: all.field.center().y,
            });
        }
        // What an earlier wave did not get round to comes with this one.
        let (current, started_at) = (waves.current, waves.started_at);
        let is_due = |entry: &mut Entry| {
            entry.wave < current || (entry.wave == current && now >= started_at + entry.delay)
        };
        while let Some(entry) =
            waves.waiting.pop_if(|entry| all.census.alive < MAX_ALIVE && is_due(entry))
        {
            waves.to_come -= usize::from(!entry.is_extra());
            match entry.arrival {
                Arrival::Enemy(blueprint) => {
                    let in_place = now == 0 && !blueprint.enemy.breed.is_boss();
                    all.hatch(blueprint, in_place);
                }
                Arrival::Pickup(item, at) => {
                    all.entities
                        .build_entity()
                        .with(item, &mut pickups)
                        .with(Pickup::body(at), &mut all.collisions.bodies)
                        .build();
                }
            }
        }
    }
}
