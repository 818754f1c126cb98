//! The enemies: what each breed is, and bringing one into the world.

use tama_engine::prelude::*;

use crate::bosses::{self, Boss};
use crate::event::Event;
use crate::flight::{Dive, Flight, Motion};
use crate::guns::Gun;
use crate::kinds::{self, Species};
use crate::layers::{BUNKERS, ENEMIES, SHIP, SHOTS};
use crate::pickups::Pickup;

/// With this many on the field, more wait for their turn, and none are spawned by others.
pub(crate) const MAX_ALIVE: u32 = 1000;

/// A guard's shield repeats after the first of these seconds, and is open for the second.
const SHIELD_CYCLE: [f32; 2] = [3.0, 1.4];

choices! {
    pub(crate) enum Breed {
        Invader = "invader", Ufo = "ufo", Diver = "diver", Guard = "guard", Splitter = "splitter", Mote = "mote",
        Dart = "dart", Turret = "turret", Layer = "mine_layer", Mine = "mine", Carrier = "carrier",
        Mothership = "mothership", Queen = "queen", Overmind = "overmind", Part = "boss_part",
    }
}

impl Breed {
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        Self::NAMES
            .iter()
            .position(|name| *name == piece.kind().name())
            .map(|index| Self::ALL[index])
    }

    pub(crate) fn marches(self) -> bool {
        matches!(self, Self::Invader | Self::Diver | Self::Guard | Self::Splitter)
    }

    pub(crate) fn is_boss(self) -> bool {
        matches!(self, Self::Mothership | Self::Queen | Self::Overmind)
    }
}

/// What an enemy looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guise {
    Invader(Species),
    PartOf(Breed),
    Plain(Breed),
}

impl Guise {
    pub(crate) fn color(self) -> Color {
        match self {
            Self::Invader(Species::Crab) => palette::MINT,
            Self::Invader(Species::Jelly) | Self::Plain(Breed::Queen) => palette::VIOLET,
            Self::Invader(Species::Moth) | Self::Plain(Breed::Guard) => Color::hex(0x3d8bff),
            Self::Plain(Breed::Splitter | Breed::Mote | Breed::Carrier)
            | Self::PartOf(Breed::Queen) => Color::hex(0x8fe03a),
            Self::Plain(Breed::Dart | Breed::Layer) => palette::GOLD,
            _ => palette::ORANGE,
        }
    }
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Enemy {
    pub breed: Breed,
    pub guise: Guise,
    /// Those that are left, and those that it started with.
    pub hits: u32,
    pub full_hits: u32,
    pub wave: u32,
    pub drop: Pickup,
    pub born_at: u32,
    pub struck_at: Option<u32>,
    /// Its index in the level, unless another enemy made it.
    pub piece: Option<usize>,
    /// How far through its cycle a guard's shield starts, in ticks.
    stagger: u32,
}

impl Enemy {
    pub(crate) fn points(&self) -> u32 {
        match (self.guise, self.breed) {
            (Guise::Invader(species), _) => 100 + 50 * species as u32,
            (_, Breed::Mote | Breed::Mine) => 50,
            (_, Breed::Invader | Breed::Dart | Breed::Splitter) => 200,
            (_, Breed::Diver | Breed::Guard) => 300,
            (_, Breed::Turret | Breed::Layer) => 500,
            (_, Breed::Ufo | Breed::Carrier | Breed::Part) => 1000,
            (_, Breed::Mothership | Breed::Queen | Breed::Overmind) => 10_000,
        }
    }

    /// For how many more seconds its shield is closed, or 0.
    pub(crate) fn shielded_for(&self, clock: Clock) -> f32 {
        let [period, open] = SHIELD_CYCLE.map(ticks);
        let left = (period - open).saturating_sub((clock.ticks() + self.stagger) % period);
        if self.breed == Breed::Guard { left as f32 * TICK_SECONDS } else { 0.0 }
    }
}

/// All that makes one enemy, read from its piece.
#[derive(Clone, Debug)]
pub(crate) struct Blueprint {
    pub enemy: Enemy,
    pub shape: Shape,
    pub motion: Motion,
    pub speed: f32,
    pub gun: Option<Gun>,
}

impl Blueprint {
    pub(crate) fn of(piece: &Piece, index: Option<usize>) -> Option<Self> {
        let (breed, hits, at) = (Breed::of(piece)?, piece.get(kinds::HITS), piece.center());
        let enemy = Enemy {
            breed,
            guise: if breed == Breed::Invader {
                Guise::Invader(piece.get(kinds::LOOK))
            } else {
                Guise::Plain(breed)
            },
            hits,
            full_hits: hits,
            wave: piece.get(kinds::WAVE),
            drop: piece.get(kinds::DROP),
            born_at: 0,
            struck_at: None,
            piece: index,
            // The shields of a row open one after another.
            stagger: (at.x.abs() * 0.75) as u32,
        };
        let (shape, speed) =
            (piece.get(kinds::SHAPE).at(at, piece.size()), piece.get(kinds::SPEED));
        Some(Self { enemy, shape, motion: Motion::of(breed, piece), speed, gun: Gun::of(piece) })
    }
}

/// How many enemies there are that keep a wave from ending: all but the UFO.
#[derive(Debug, Default)]
pub(crate) struct Census {
    pub alive: u32,
    pub destroyed: u32,
}

/// Makes enemies, and takes them away.
#[derive(SystemData)]
pub(crate) struct Hatchery<'a> {
    pub entities: Entities<'a>,
    pub collisions: Collisions<'a>,
    pub enemies: WriteStorage<'a, Enemy>,
    pub flights: WriteStorage<'a, Flight>,
    pub guns: WriteStorage<'a, Gun>,
    pub bosses: WriteStorage<'a, Boss>,
    pub census: WriteExpect<'a, Census>,
    pub events: WriteExpect<'a, Events<Event>>,
    pub rng: WriteExpect<'a, Rng>,
    pub clock: ReadExpect<'a, Clock>,
    pub field: ReadExpect<'a, Field>,
}

impl Hatchery<'_> {
    /// Unless it is `in_place` from the start, it flies in from above the field.
    pub(crate) fn hatch(
        &mut self,
        Blueprint { enemy, shape, motion, speed, gun }: Blueprint,
        in_place: bool,
    ) -> Entity {
        let enemy = Enemy { born_at: self.clock.ticks(), ..enemy };
        let dive = (enemy.breed == Breed::Diver).then(|| Dive::waiting(*self.clock, &mut self.rng));
        let flight = Flight::new(shape, motion, speed, dive, in_place, **self.field);
        let mask = if matches!(flight.motion, Motion::March) {
            SHOTS | SHIP | BUNKERS
        } else {
            SHOTS | SHIP
        };
        let body = Body::new(shape.at(flight.entrance())).on(ENEMIES).hitting(mask);
        let entity = self
            .entities
            .build_entity()
            .with(enemy, &mut self.enemies)
            .with(flight, &mut self.flights)
            .with(body, &mut self.collisions.bodies)
            .build();
        if let Some(gun) = gun {
            self.guns.insert(entity, gun).ok();
        }
        self.census.alive += u32::from(enemy.breed != Breed::Ufo);
        if enemy.breed.is_boss() {
            bosses::equip(entity, &enemy, body.center(), self);
        }
        entity
    }

    /// One of the small fry that others let loose.
    pub(crate) fn release(&mut self, kind: &'static Kind, parent: &Enemy, at: Vec2, heading: Vec2) {
        let Some(mut young) = Blueprint::of(&Piece::new(kind, at.as_dvec2()), None)
            .filter(|_| self.census.alive < MAX_ALIVE)
        else {
            return;
        };
        young.enemy.wave = parent.wave;
        if let Motion::Chase(own) = &mut young.motion {
            *own = heading;
        }
        self.hatch(young, true);
    }

    pub(crate) fn remove(&mut self, entity: Entity) {
        self.collisions.destroy(entity);
        self.census.alive -=
            self.enemies.remove(entity).map_or(0, |enemy| u32::from(enemy.breed != Breed::Ufo));
    }
}
