//! Stages made from a seed, each harder than the one before.

use std::ops::Range;

use tama_engine::game::*;

use crate::kinds;
use crate::properties::{
    BACKDROP, Chapter, DELAY, DROP, FEROCITY, FIRE, HITS, ITEM, Item, LOOK, MARCH_SPEED, PATH,
    Pattern, RATE, SCENE, SHOTS, Scene, Species, WAVE,
};
use crate::spacing::centered_offsets;

/// The middle of the field, which has the default size.
const MIDDLE_X: f32 = 320.0;

/// Keeps the stages of neighbouring seeds apart.
const SEED_STRIDE: u64 = 1_000_003;

/// Every so many stages comes a boss, and then the next backdrop.
const STAGES_PER_BOSS: u32 = 5;

/// By chapter.
const BOSSES: [&Kind; 3] = [&kinds::MOTHERSHIP, &kinds::QUEEN, &kinds::OVERMIND];

const FIRST_FEROCITY: f64 = 0.8;
const FEROCITY_PER_STAGE: f64 = 0.06;

/// A number that goes up by one every so many stages.
struct Ramp {
    first: u32,
    stages_per_step: u32,
    max: u32,
}

impl Ramp {
    fn at(&self, stage: u32) -> u32 {
        (self.first + stage / self.stages_per_step).min(self.max)
    }
}

const WAVES: Ramp = Ramp { first: 2, stages_per_step: 4, max: 5 };
const MARCH_PIXELS_PER_SECOND: Ramp = Ramp { first: 24, stages_per_step: 1, max: 54 };
const FORMATION_ROWS: Ramp = Ramp { first: 3, stages_per_step: 6, max: 5 };
const FORMATION_MIN_COLUMNS: Ramp = Ramp { first: 6, stages_per_step: 5, max: 8 };
const DARTS: Ramp = Ramp { first: 8, stages_per_step: 1, max: 20 };
const TURRETS: Ramp = Ramp { first: 2, stages_per_step: 5, max: 5 };
const CARRIERS: Ramp = Ramp { first: 1, stages_per_step: 8, max: 3 };

/// A boss has so many more hits for each stage before, up to a limit.
const BOSS_HITS_PER_STAGE: u32 = 2;
const BOSS_MAX_EXTRA_HITS: u32 = 200;

/// Later stages choose from more of each of these lists.
const WAVE_TYPES: [WaveType; 4] =
    [WaveType::Formation, WaveType::Darts, WaveType::Turrets, WaveType::Convoy];
const MARCHERS: [&Kind; 5] =
    [&kinds::INVADER, &kinds::DIVER, &kinds::INVADER, &kinds::SPLITTER, &kinds::GUARD];
const TURRET_GUNS: [TurretGun; 4] = [
    TurretGun { pattern: Pattern::Aimed, rate: 0.6, shots: 1 },
    TurretGun { pattern: Pattern::Spread, rate: 0.3, shots: 3 },
    TurretGun { pattern: Pattern::Ring, rate: 0.35, shots: 10 },
    TurretGun { pattern: Pattern::Spiral, rate: 2.0, shots: 2 },
];

#[derive(Clone, Copy)]
enum WaveType {
    Formation,
    Darts,
    Turrets,
    Convoy,
}

#[derive(Clone, Copy)]
struct TurretGun {
    pattern: Pattern,
    rate: f32,
    shots: u32,
}

/// `stage` counts from 0.
pub(crate) fn fill_stage(level: &mut Level, seed: u64, stage: u32) {
    let chapter = (stage / STAGES_PER_BOSS) as usize % Chapter::ALL.len();
    level.set_name(format!("Sector {}", stage + 1));
    level.put(BACKDROP, Chapter::ALL[chapter]);
    level.put(SCENE, Scene::ALL[stage as usize % Scene::ALL.len()]);
    // By name, since `put` would round the number to an `f32`.
    level.set(FEROCITY.name(), FIRST_FEROCITY + FEROCITY_PER_STAGE * f64::from(stage));
    level.put(MARCH_SPEED, MARCH_PIXELS_PER_SECOND.at(stage) as f32);

    let rng = Rng::new(seed.wrapping_mul(SEED_STRIDE).wrapping_add(stage.into()));
    let mut generator = Generator { level, rng, stage, wave: 0 };
    let weapon = generator.choose(&[Item::Spread, Item::Laser, Item::Homing]);
    for _ in 0..WAVES.at(stage) {
        generator.add_wave(weapon);
    }
    if (stage + 1).is_multiple_of(STAGES_PER_BOSS) {
        generator.add_boss_wave(BOSSES[chapter]);
    }
}

struct Generator<'a> {
    level: &'a mut Level,
    rng: Rng,
    stage: u32,
    /// The wave that pieces are being added to.
    wave: u32,
}

impl Generator<'_> {
    /// One of its enemies drops the stage's weapon, and another may drop a shield or a bomb.
    fn add_wave(&mut self, weapon: Item) {
        self.wave += 1;
        let first_piece = self.level.pieces().len();
        match self.choose_from_first(2 + self.stage / 2, &WAVE_TYPES) {
            WaveType::Formation => self.add_formation(),
            WaveType::Darts => self.add_darts(),
            WaveType::Turrets => self.add_turrets(),
            WaveType::Convoy => self.add_convoy(),
        }
        self.add_drop(first_piece, weapon);
        let extra = self.choose(&[Item::None, Item::None, Item::Shield, Item::Bomb]);
        self.add_drop(first_piece, extra);
    }

    fn add_boss_wave(&mut self, kind: &'static Kind) {
        self.wave += 1;
        let extra_hits = self.stage.saturating_mul(BOSS_HITS_PER_STAGE).min(BOSS_MAX_EXTRA_HITS);
        let boss = self.place(kind, vec2(MIDDLE_X, 100.0));
        boss.put(HITS, boss.get(HITS) + extra_hits);
        self.place(&kinds::PICKUP, vec2(MIDDLE_X, 200.0)).put(ITEM, Item::Life);
    }

    fn add_formation(&mut self) {
        const TOP_ROW_Y: f32 = 56.0;
        const SPACING: Vec2 = vec2(44.0, 34.0);
        let columns = FORMATION_MIN_COLUMNS.at(self.stage) + self.rng.below(3);
        for row_index in 0..FORMATION_ROWS.at(self.stage) {
            let kind = self.choose_from_first(1 + self.stage, &MARCHERS);
            let species = self.choose(Species::ALL);
            let y = TOP_ROW_Y + SPACING.y * row_index as f32;
            if *kind == kinds::INVADER {
                for center in row(columns, SPACING.x, y) {
                    self.place(kind, center).put(LOOK, species);
                }
            } else {
                // The tougher kinds fill every second column.
                for center in row(columns / 2, 2.0 * SPACING.x, y) {
                    self.place(kind, center);
                }
            }
        }
    }

    /// Darts that follow each other round a loop.
    fn add_darts(&mut self) {
        const SECONDS_APART: f32 = 0.25;
        let direction = self.rng.sign();
        let mut point = |x: f32, y: Range<f32>| vec2(x * direction, self.rng.range(y).round());
        let offsets = [
            point(180.0, 140.0..260.0),
            point(330.0, 60.0..140.0),
            point(480.0, 140.0..260.0),
            point(420.0, 50.0..70.0),
        ];
        let path = Course::through(offsets.map(|offset| offset.as_dvec2()));
        let start = vec2(MIDDLE_X - 250.0 * direction, -20.0);
        for index in 0..DARTS.at(self.stage) {
            let dart = self.place(&kinds::DART, start);
            dart.put(PATH, path.clone());
            dart.put(DELAY, index as f32 * SECONDS_APART);
        }
    }

    /// A row of turrets, behind a row of darts.
    fn add_turrets(&mut self) {
        const ROW_WIDTH: f32 = 480.0;
        let count = TURRETS.at(self.stage);
        let gun = self.choose_from_first(self.stage / 2, &TURRET_GUNS);
        for center in row(count, ROW_WIDTH / count as f32, 60.0) {
            let turret = self.place(&kinds::TURRET, center);
            turret.put(FIRE, gun.pattern);
            turret.put(RATE, gun.rate);
            turret.put(SHOTS, gun.shots);
        }
        for center in row(6, 64.0, 130.0) {
            self.place(&kinds::DART, center);
        }
    }

    /// Carriers, behind a mine layer and a row of divers.
    fn add_convoy(&mut self) {
        for center in row(CARRIERS.at(self.stage), 200.0, 60.0) {
            self.place(&kinds::CARRIER, center);
        }
        self.place(&kinds::MINE_LAYER, vec2(120.0, 116.0));
        for center in row(4, 80.0, 160.0) {
            self.place(&kinds::DIVER, center);
        }
    }

    /// Gives an item to a random enemy from `first_piece` on, unless that already has one.
    fn add_drop(&mut self, first_piece: usize, item: Item) {
        let pieces = &mut self.level.pieces_mut()[first_piece..];
        let index = self.rng.below(pieces.len() as u32) as usize;
        if pieces[index].get(DROP) == Item::None {
            pieces[index].put(DROP, item);
        }
    }

    fn place(&mut self, kind: &'static Kind, center: Vec2) -> &mut Piece {
        self.level.place(kind, center.round()).put(WAVE, self.wave)
    }

    fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        self.choose_from_first(options.len() as u32, options)
    }

    fn choose_from_first<T: Copy>(&mut self, count: u32, options: &[T]) -> T {
        let count = count.min(options.len() as u32);
        options[self.rng.below(count) as usize]
    }
}

/// The centres of a row in the middle of the field.
fn row(count: u32, spacing: f32, y: f32) -> impl Iterator<Item = Vec2> {
    centered_offsets(count, spacing).map(move |offset| vec2(MIDDLE_X + offset, y))
}
