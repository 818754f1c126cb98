//! The groups of pieces that a stage of Endless is made of. Each fits one screen.

use std::ops::Range;

use tama_engine::game::*;

use super::generator::{Generator, Ramp};
use crate::kinds;
use crate::properties::{
    BOTH_WAYS, COUNT, DELAY, DROP, FENCE_LENGTH, FIRE, HITS, INTERVAL, ITEM, Item, LOOK, PASSES,
    PATH, Pattern, RATE, SHOTS, SPEED, Species, WAIT,
};
use crate::spacing::centered_offsets;

/// Of the screen, which has the default size.
const WIDTH: f32 = 640.0;
const MIDDLE_X: f32 = WIDTH / 2.0;

const FORMATION_ROWS: Ramp = Ramp { first: 3, stages_per_step: 6, max: 5 };
const FORMATION_MIN_COLUMNS: Ramp = Ramp { first: 6, stages_per_step: 5, max: 8 };
const DARTS: Ramp = Ramp { first: 8, stages_per_step: 1, max: 20 };
const TURRETS: Ramp = Ramp { first: 2, stages_per_step: 5, max: 5 };
const CARRIERS: Ramp = Ramp { first: 1, stages_per_step: 8, max: 3 };
const LANCERS: Ramp = Ramp { first: 2, stages_per_step: 5, max: 8 };
const METEORS: Ramp = Ramp { first: 3, stages_per_step: 8, max: 6 };
const SENTRIES: Ramp = Ramp { first: 0, stages_per_step: 10, max: 6 };
const SENTRY_HITS: Ramp = Ramp { first: 4, stages_per_step: 2, max: 40 };

/// A boss has so many more hits for each stage before, up to a limit.
const BOSS_HITS_PER_STAGE: u32 = 8;
const BOSS_MAX_EXTRA_HITS: u32 = 400;

const MARCHERS: [&Kind; 5] =
    [&kinds::INVADER, &kinds::DIVER, &kinds::INVADER, &kinds::SPLITTER, &kinds::GUARD];
const TURRET_GUNS: [TurretGun; 4] = [
    TurretGun { pattern: Pattern::Aimed, rate: 0.6, shots: 1 },
    TurretGun { pattern: Pattern::Spread, rate: 0.3, shots: 3 },
    TurretGun { pattern: Pattern::Ring, rate: 0.35, shots: 10 },
    TurretGun { pattern: Pattern::Spiral, rate: 2.0, shots: 2 },
];

#[derive(Clone, Copy)]
struct TurretGun {
    pattern: Pattern,
    rate: f32,
    shots: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Encounter {
    Formation,
    Darts,
    Turrets,
    Convoy,
    Lancers,
    Meteors,
    Gate,
    Fence,
}

impl Encounter {
    /// The easiest first.
    pub(super) const IN_WAVES: [Self; 6] =
        [Self::Formation, Self::Darts, Self::Turrets, Self::Convoy, Self::Lancers, Self::Meteors];
    pub(super) const IN_FLIGHT: [Self; 5] =
        [Self::Darts, Self::Gate, Self::Lancers, Self::Fence, Self::Turrets];

    pub(super) fn add(self, generator: &mut Generator) {
        match self {
            Self::Formation => add_formation(generator),
            Self::Darts => add_darts(generator),
            Self::Turrets => add_turrets(generator),
            Self::Convoy => add_convoy(generator),
            Self::Lancers => add_lancers(generator),
            Self::Meteors => add_meteors(generator),
            Self::Gate => add_gate(generator),
            Self::Fence => add_fence(generator),
        }
    }
}

pub(super) fn add_boss(generator: &mut Generator, kind: &'static Kind) {
    let extra_hits = generator.stage.saturating_mul(BOSS_HITS_PER_STAGE).min(BOSS_MAX_EXTRA_HITS);
    let boss = generator.place(kind, vec2(MIDDLE_X, 100.0));
    boss.put(HITS, boss.get(HITS) + extra_hits);
    generator.place(&kinds::PICKUP, vec2(MIDDLE_X, 200.0)).put(ITEM, Item::Life);
}

/// Turrets along the top that fire spreads, in later stages. They keep up with a ship that has everything.
pub(super) fn add_sentries(generator: &mut Generator) {
    let count = SENTRIES.at(generator.stage);
    let hits = SENTRY_HITS.at(generator.stage);
    for center in row(count, WIDTH / count.max(1) as f32, 22.0) {
        let sentry = generator.place(&kinds::TURRET, center);
        sentry.put(HITS, hits).put(FIRE, Pattern::Spread).put(RATE, 0.25);
    }
}

/// It is off the middle, where fire that is held from the start would shoot it down.
pub(super) fn add_abductor(generator: &mut Generator) {
    let aside = generator.rng.range(100.0..180.0) * generator.rng.sign();
    generator.place(&kinds::ABDUCTOR, vec2(MIDDLE_X + aside, 90.0));
}

/// A train from each side in turn, which dips twice as it crosses. The last has a prize.
pub(super) fn add_wisps(generator: &mut Generator) {
    const SECONDS_APART: f32 = 4.0;
    for (index, prize) in [Item::None, Item::None, Item::Shield].into_iter().enumerate() {
        let direction = if index % 2 == 0 { 1.0 } else { -1.0 };
        let mut path = crossing(generator, direction, [200.0, 340.0, 480.0, 700.0]);
        path.end = PathEnd::Leave;
        let wisp = generator.place(&kinds::WISP, vec2(MIDDLE_X - 340.0 * direction, 40.0));
        wisp.put(PATH, path).put(COUNT, 8).put(DROP, prize);
        wisp.put(DELAY, 1.5 + SECONDS_APART * index as f32);
    }
}

fn add_formation(generator: &mut Generator) {
    const TOP_ROW_Y: f32 = 56.0;
    const SPACING: Vec2 = vec2(44.0, 34.0);
    let columns = FORMATION_MIN_COLUMNS.at(generator.stage) + generator.rng.below(3);
    for row_index in 0..FORMATION_ROWS.at(generator.stage) {
        let kind = generator.choose_from_first(1 + generator.stage, &MARCHERS);
        let species = generator.choose(Species::ALL);
        let y = TOP_ROW_Y + SPACING.y * row_index as f32;
        if *kind == kinds::INVADER {
            for center in row(columns, SPACING.x, y) {
                generator.place(kind, center).put(LOOK, species);
            }
        } else {
            // The tougher kinds fill every second column.
            for center in row(columns / 2, 2.0 * SPACING.x, y) {
                generator.place(kind, center);
            }
        }
    }
}

/// Darts that follow each other round a loop.
fn add_darts(generator: &mut Generator) {
    let direction = generator.rng.sign();
    let path = crossing(generator, direction, [180.0, 330.0, 480.0, 420.0]);
    let count = DARTS.at(generator.stage);
    let dart = generator.place(&kinds::DART, vec2(MIDDLE_X - 250.0 * direction, -20.0));
    dart.put(PATH, path).put(COUNT, count).put(INTERVAL, 0.25);
}

/// A row of turrets, behind a row of darts.
fn add_turrets(generator: &mut Generator) {
    const ROW_WIDTH: f32 = 480.0;
    let count = TURRETS.at(generator.stage);
    let gun = generator.choose_from_first(generator.stage / 2, &TURRET_GUNS);
    for center in row(count, ROW_WIDTH / count as f32, 60.0) {
        let turret = generator.place(&kinds::TURRET, center);
        turret.put(FIRE, gun.pattern).put(RATE, gun.rate).put(SHOTS, gun.shots);
    }
    for center in row(6, 64.0, 130.0) {
        generator.place(&kinds::DART, center);
    }
}

/// Carriers, behind a mine layer and a row of divers.
fn add_convoy(generator: &mut Generator) {
    for center in row(CARRIERS.at(generator.stage), 200.0, 60.0) {
        generator.place(&kinds::CARRIER, center);
    }
    generator.place(&kinds::MINE_LAYER, vec2(120.0, 116.0));
    for center in row(4, 80.0, 160.0) {
        generator.place(&kinds::DIVER, center);
    }
}

/// A row of lancers that dash in turn, behind a row of darts.
fn add_lancers(generator: &mut Generator) {
    const ROW_WIDTH: f32 = 560.0;
    const SECONDS_APART: f32 = 0.5;
    let count = LANCERS.at(generator.stage);
    for (index, center) in row(count, ROW_WIDTH / count as f32, 50.0).enumerate() {
        let lancer = generator.place(&kinds::LANCER, center);
        lancer.put(WAIT, SECONDS_APART * (index + 1) as f32).put(PASSES, 2);
    }
    for center in row(4, 120.0, 130.0) {
        generator.place(&kinds::DART, center);
    }
}

/// Darts, under two streams of asteroids.
fn add_meteors(generator: &mut Generator) {
    add_darts(generator);
    let count = METEORS.at(generator.stage);
    for side in [-1.0, 1.0] {
        let x = MIDDLE_X + side * generator.rng.range(70.0..220.0);
        let delay = generator.rng.range(0.0..1.0);
        let asteroid = generator.place(&kinds::ASTEROID, vec2(x, -40.0));
        asteroid.put(SPEED, 110.0).put(COUNT, count).put(INTERVAL, 2.0).put(DELAY, delay);
    }
}

/// A wall of asteroids with one gap, which a turret watches.
fn add_gate(generator: &mut Generator) {
    const COLUMNS: u32 = 5;
    let size = WIDTH / COLUMNS as f32;
    let gap = generator.rng.below(COLUMNS) as usize;
    for (index, center) in row(COLUMNS, size, 60.0).enumerate() {
        if index == gap {
            generator.place(&kinds::TURRET, center);
        } else {
            let asteroid = generator.place(&kinds::ASTEROID, center);
            asteroid.set("w", f64::from(size));
            asteroid.set("h", f64::from(size));
        }
    }
}

/// A fence across the screen, which must be shot down.
fn add_fence(generator: &mut Generator) {
    let x = generator.rng.range(80.0..WIDTH - 80.0);
    generator.place(&kinds::PYLON, vec2(x, 60.0)).put(FENCE_LENGTH, WIDTH).put(BOTH_WAYS, true);
}

/// A path that dips at the first and the third of so many pixels across.
fn crossing(generator: &mut Generator, direction: f32, across: [f32; 4]) -> Course {
    const DEPTHS: [Range<f32>; 4] = [140.0..260.0, 60.0..140.0, 140.0..260.0, 50.0..70.0];
    let points = across.into_iter().zip(DEPTHS);
    let offsets = points.map(|(x, depth)| vec2(x * direction, generator.rng.range(depth).round()));
    Course::through(offsets.map(|offset| offset.as_dvec2()))
}

/// The centres of a row in the middle of the screen.
fn row(count: u32, spacing: f32, y: f32) -> impl Iterator<Item = Vec2> {
    centered_offsets(count, spacing).map(move |offset| vec2(MIDDLE_X + offset, y))
}
