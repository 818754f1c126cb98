//! Stages made from a seed, each harder than the one before.

use tama_engine::prelude::*;
use tama_engine::{DVec2, dvec2};

use crate::guns::Pattern;
use crate::kinds::{self, Chapter, Species};
use crate::pickups::Pickup;

/// Every so many stages comes a boss, and then the next backdrop.
const STAGES_PER_BOSS: u32 = 5;

/// What each stage adds to the ferocity.
const FEROCITY_STEP: f64 = 0.06;

struct Author {
    level: Level,
    rng: Rng,
    stage: u32,
    wave: u32,
}

pub(crate) fn stage(seed: u64, stage: u32) -> Level {
    let level = Level::new(crate::GAME.schema(), format!("Sector {}", stage + 1));
    let mut author = Author {
        level,
        rng: Rng::new(seed.wrapping_mul(1_000_003).wrapping_add(stage.into())),
        stage,
        wave: 0,
    };
    let chapter = (stage / STAGES_PER_BOSS) as usize % Chapter::ALL.len();
    author.level.set(kinds::BACKDROP.name(), Chapter::ALL[chapter]);
    author.level.set(kinds::FEROCITY.name(), 0.8 + FEROCITY_STEP * f64::from(stage));
    author.level.set(kinds::MARCH_SPEED.name(), 24.0 + f64::from(stage.min(30)));

    let weapon = author.choose(&[Pickup::Spread, Pickup::Laser, Pickup::Homing], 3);
    for wave in 1..=(2 + stage / 4).min(5) {
        author.wave = wave;
        let first = author.level.pieces().len();
        let scenes: [fn(&mut Author); 4] =
            [Author::formation, Author::stream, Author::battery, Author::convoy];
        let scene = author.choose(&scenes, 2 + stage / 2);
        scene(&mut author);
        author.reward(first, weapon);
        let extra = author.choose(&[Pickup::None, Pickup::None, Pickup::Shield, Pickup::Bomb], 4);
        author.reward(first, extra);
    }
    if stage % STAGES_PER_BOSS == STAGES_PER_BOSS - 1 {
        author.wave += 1;
        let boss = author.place(
            [&kinds::MOTHERSHIP, &kinds::QUEEN, &kinds::OVERMIND][chapter],
            dvec2(320.0, 100.0),
        );
        let hits = boss.get(kinds::HITS);
        boss.set(kinds::HITS.name(), hits + 2 * stage.min(100));
        author.place(&kinds::PICKUP, dvec2(320.0, 200.0)).set(kinds::ITEM.name(), Pickup::Life);
    }
    author.level
}

impl Author {
    /// One of the first so many.
    fn choose<T: Copy>(&mut self, options: &[T], known: u32) -> T {
        options[self.rng.below(known.min(options.len() as u32)) as usize]
    }

    fn place(&mut self, kind: &'static Kind, at: DVec2) -> &mut Piece {
        let mut piece = Piece::new(kind, at.round());
        piece.set(kinds::WAVE.name(), self.wave);
        self.level.pieces_mut().push_mut(piece)
    }

    fn reward(&mut self, first: usize, item: Pickup) {
        let pieces = &mut self.level.pieces_mut()[first..];
        let lucky = &mut pieces[self.rng.below(pieces.len() as u32) as usize];
        if lucky.get(kinds::DROP) == Pickup::None {
            lucky.set(kinds::DROP.name(), item);
        }
    }

    fn row(count: u32, spacing: f64, y: f64) -> impl Iterator<Item = DVec2> {
        (0..count).map(move |column| {
            dvec2(320.0 + (f64::from(column) - f64::from(count - 1) / 2.0) * spacing, y)
        })
    }

    fn formation(&mut self) {
        let columns = 6 + self.rng.below(3) + (self.stage / 5).min(2);
        for row in 0..(3 + self.stage / 6).min(5) {
            let kind = self.choose(
                &[&kinds::INVADER, &kinds::DIVER, &kinds::INVADER, &kinds::SPLITTER, &kinds::GUARD],
                1 + self.stage,
            );
            let (look, count) = (
                self.choose(Species::ALL, 3),
                if kind == &kinds::INVADER { columns } else { columns / 2 },
            );
            for at in
                Self::row(count, 44.0 * f64::from(columns / count), 56.0 + 34.0 * f64::from(row))
            {
                self.place(kind, at).set(kinds::LOOK.name(), look);
            }
        }
    }

    /// Darts that follow each other round a loop.
    fn stream(&mut self) {
        let side = f64::from(self.rng.sign());
        let mut point =
            |x: f64, y: std::ops::Range<f32>| dvec2(x * side, self.rng.range(y).round().into());
        let path = vec![
            point(180.0, 140.0..260.0),
            point(330.0, 60.0..140.0),
            point(480.0, 140.0..260.0),
            point(420.0, 50.0..70.0),
        ];
        for place in 0..(8 + self.stage).min(20) {
            let dart = self.place(&kinds::DART, dvec2(320.0 - 250.0 * side, -20.0));
            dart.set(kinds::PATH.name(), tama_engine::level::Value::Path(path.clone()));
            dart.set(kinds::DELAY.name(), f64::from(place) * 0.25);
        }
    }

    fn battery(&mut self) {
        let count = (2 + self.stage / 5).min(5);
        let (pattern, rate, shots) = self.choose(
            &[
                (Pattern::Aimed, 0.6, 1),
                (Pattern::Spread, 0.3, 3),
                (Pattern::Ring, 0.35, 10),
                (Pattern::Spiral, 2.0, 2),
            ],
            self.stage / 2,
        );
        for at in Self::row(count, 480.0 / f64::from(count), 60.0) {
            let turret = self.place(&kinds::TURRET, at);
            turret.set(kinds::FIRE.name(), pattern);
            turret.set(kinds::RATE.name(), rate);
            turret.set(kinds::SHOTS.name(), shots as u32);
        }
        Self::row(6, 64.0, 130.0).for_each(|at| _ = self.place(&kinds::DART, at));
    }

    fn convoy(&mut self) {
        let count = (1 + self.stage / 8).min(3);
        Self::row(count, 200.0, 60.0).for_each(|at| _ = self.place(&kinds::CARRIER, at));
        self.place(&kinds::LAYER, dvec2(120.0, 116.0));
        Self::row(4, 80.0, 160.0).for_each(|at| _ = self.place(&kinds::DIVER, at));
    }
}
