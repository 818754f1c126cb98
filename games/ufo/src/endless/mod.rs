//! Stages made from a seed, each harder than the one before. A chapter of five has an abductor, a
//! flight, a bonus round and a boss.

mod encounters;
mod generator;

use tama_engine::game::*;

use self::encounters::Encounter;
use self::generator::{Generator, Ramp};
use crate::kinds;
use crate::properties::{
    BACKDROP, Chapter, FEROCITY, HITBOX, Hitbox, Item, MARCH_SPEED, SCENE, Scene,
};

/// A stage's number follows it.
const NAME: &str = "Sector";

/// By chapter.
const BOSSES: [&Kind; 3] = [&kinds::MOTHERSHIP, &kinds::QUEEN, &kinds::OVERMIND];

const FIRST_FEROCITY: f64 = 0.8;
const FEROCITY_PER_STAGE: f64 = 0.1;

/// The turrets fire rings from this stage on.
const FIRST_STAGE_WITH_CORE: u32 = 5;

const WAVES: Ramp = Ramp { first: 2, stages_per_step: 4, max: 5 };
const MARCH_PIXELS_PER_SECOND: Ramp = Ramp { first: 24, stages_per_step: 1, max: 54 };
const FLIGHT_ENCOUNTERS: Ramp = Ramp { first: 5, stages_per_step: 5, max: 9 };
const FLIGHT_PIXELS_PER_SECOND: Ramp = Ramp { first: 66, stages_per_step: 1, max: 110 };

/// From one encounter of a flight to the next, in pixels.
const ENCOUNTER_SPACING: f32 = 420.0;

/// What a stage has, by its place in the chapter.
#[derive(Clone, Copy)]
enum Plan {
    Waves,
    Bet,
    Flight,
    BonusRound,
    Boss,
}

const CHAPTER: [Plan; 5] = [Plan::Waves, Plan::Bet, Plan::Flight, Plan::BonusRound, Plan::Boss];

/// `stage` counts from 0.
pub(crate) fn fill_stage(level: &mut Level, seed: u64, stage: u32) {
    let chapter = stage as usize / CHAPTER.len() % Chapter::ALL.len();
    level.set_name(format!("{NAME} {}", stage + 1));
    level.put(BACKDROP, Chapter::ALL[chapter]);
    level.put(SCENE, Scene::ALL[stage as usize % Scene::ALL.len()]);
    // By name, since `put` would round the number to an `f32`.
    level.set(FEROCITY.name(), FIRST_FEROCITY + FEROCITY_PER_STAGE * f64::from(stage));
    level.put(MARCH_SPEED, MARCH_PIXELS_PER_SECOND.at(stage) as f32);
    if stage >= FIRST_STAGE_WITH_CORE {
        level.put(HITBOX, Hitbox::Core);
    }

    let mut generator = Generator::new(level, seed, stage);
    let weapon = generator.choose(&[Item::Spread, Item::Laser, Item::Homing]);
    match CHAPTER[stage as usize % CHAPTER.len()] {
        Plan::Waves => add_waves(&mut generator),
        Plan::Bet => {
            generator.start_wave();
            encounters::add_abductor(&mut generator);
            add_waves(&mut generator);
        }
        Plan::Flight => add_flight(&mut generator),
        Plan::BonusRound => {
            add_waves(&mut generator);
            generator.start_wave();
            encounters::add_wisps(&mut generator);
        }
        Plan::Boss => {
            add_waves(&mut generator);
            generator.start_wave();
            encounters::add_boss(&mut generator, BOSSES[chapter]);
        }
    }

    // The ship keeps its load, so a stage gives little.
    generator.add_drop(weapon);
    let extra = generator.choose(&[weapon, Item::Shield, Item::Bomb]);
    generator.add_drop(extra);
}

fn add_waves(generator: &mut Generator) {
    for _ in 0..WAVES.at(generator.stage) {
        generator.start_wave();
        let encounter = generator.choose_from_first(2 + generator.stage / 2, &Encounter::IN_WAVES);
        encounter.add(generator);
        encounters::add_sentries(generator);
    }
}

/// One wave, which is flown through from the bottom of the level to its top.
fn add_flight(generator: &mut Generator) {
    let count = FLIGHT_ENCOUNTERS.at(generator.stage);
    let screen = generator.level.size();
    let length = ENCOUNTER_SPACING * (count + 1) as f32;
    generator.level.set_size(screen.with_y(screen.y + f64::from(length)));
    generator.level.put(Scroll::SPEED, FLIGHT_PIXELS_PER_SECOND.at(generator.stage) as f32);

    generator.start_wave();
    for index in 0..count {
        generator.top = length - ENCOUNTER_SPACING * (index as f32 + 0.5);
        let encounter = generator.choose_from_first(3 + generator.stage / 5, &Encounter::IN_FLIGHT);
        encounter.add(generator);
    }
}
