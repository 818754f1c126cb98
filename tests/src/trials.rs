//! Whole levels and runs, played by the bots or blindly.

use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::input::{Action, Input};
use tama_engine::level::Level;
use tama_engine::sim::{Bot, Outcome, Setup, Simulation, Skill, Start, ticks};
use tama_engine::specs::World;

use crate::BREAKER;

/// A level that is not over by then is given up.
pub const TICK_LIMIT: u32 = ticks(600.0);

/// No bot loses so many in one level.
const AMPLE_LIVES: u32 = 100;

/// From one turn of a sweep to the next. The longer ones cross the whole field.
const SWEEP_SECONDS: [f32; 5] = [1.0, 1.6, 2.0, 2.35, 3.0];

/// A level played to its end by a bot for each player.
pub fn played(game: Cartridge, level: &Level, skill: Skill, start: impl Into<Start>) -> Simulation {
    let start = start.into();
    let Setup { seed, players, .. } = start.setup;
    let bot = |player| game.bot_for(player, skill, seed).unwrap();
    let mut bots: Vec<_> = (0..players).map(bot).collect();
    let mut simulation = Simulation::start(game, Arc::new(level.clone()), start);
    simulation.play_all(&mut bots, TICK_LIMIT);
    simulation
}

/// The levels played as one run, up to the first that is not won.
pub fn played_as_run(
    game: Cartridge,
    levels: &[Level],
    skill: Skill,
    setup: Setup,
) -> Vec<Simulation> {
    let mut start = Start::from(setup);
    let mut stages = Vec::new();
    for level in levels {
        let stage = played(game, level, skill, start);
        let is_won = is_won(&stage);
        start = stage.next_start();
        stages.push(stage);
        if !is_won {
            break;
        }
    }
    stages
}

/// A level played with fire held, from side to side, whatever happens. The seed picks the rhythm
/// and the first direction too.
pub fn swept(game: Cartridge, level: &Level, seed: u64) -> Simulation {
    let mut simulation = Simulation::new(game, level, Setup::new(seed));
    simulation.play(&mut sweeper(seed), TICK_LIMIT);
    simulation
}

fn sweeper(seed: u64) -> impl Bot {
    let rhythms = SWEEP_SECONDS.len() as u64;
    let sweep_ticks = ticks(SWEEP_SECONDS[(seed % rhythms) as usize]);
    let first_direction = (seed / rhythms % 2) as u32;
    // The ship starts in the middle, so halfway through a sweep.
    let mut age = sweep_ticks / 2;
    move |_: &World| {
        age += 1;
        let is_leftwards = (age / sweep_ticks + first_direction).is_multiple_of(2);
        let direction = if is_leftwards { Action::LEFT } else { Action::RIGHT };
        Input::default().holding(direction).holding(Action::FIRE)
    }
}

/// The lives that a bot loses in a level if it cannot run out of them.
pub fn lives_lost(game: Cartridge, level: &Level, skill: Skill, mut setup: Setup) -> u32 {
    setup.lives = Some(AMPLE_LIVES);
    let mut simulation = Simulation::new(game, level, setup);
    let mut bot = game.bot(skill, setup.seed).unwrap();
    let mut lost = 0;
    while simulation.tally().outcome().is_none() && simulation.clock().ticks() < TICK_LIMIT {
        let before = simulation.tally().lives();
        simulation.tick(bot.play(simulation.world()));
        lost += before.saturating_sub(simulation.tally().lives());
    }
    lost
}

/// How a level of the breaker went for a bot that cannot run out of lives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    /// From its start to its end.
    pub seconds: f32,
    /// However many were gained.
    pub lives_lost: u32,
    /// However many were lost.
    pub lives_gained: u32,
    /// Those of this level.
    pub points: u64,
    /// The most seconds in which no block and no boss was hurt.
    pub longest_lull: f32,
}

impl Trial {
    /// Plays it.
    pub fn of(level: &Level, skill: Skill, start: impl Into<Start>) -> Self {
        let mut start = start.into();
        start.setup.lives = Some(AMPLE_LIVES);
        let mut bot = BREAKER.bot(skill, start.setup.seed).unwrap();
        let mut simulation = Simulation::start(BREAKER, Arc::new(level.clone()), start);
        let mut trial = Self::default();
        let mut last_hit = 0.0;
        while simulation.tally().outcome().is_none() && simulation.clock().ticks() < TICK_LIMIT {
            simulation.tick(bot.play(simulation.world()));
            trial.seconds = simulation.clock().seconds();
            trial.longest_lull = trial.longest_lull.max(trial.seconds - last_hit);
            for line in simulation.trace() {
                if line.contains("\"block_damaged\"") || line.contains("\"block_destroyed\"") {
                    last_hit = trial.seconds;
                } else if line.contains("\"life_lost\"") {
                    trial.lives_lost += 1;
                }
            }
        }
        let lives = simulation.tally().lives() + trial.lives_lost;
        trial.lives_gained = lives.saturating_sub(AMPLE_LIVES);
        trial.points = simulation.tally().score();
        trial
    }
}

/// The mean of some values.
pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f32>() / values.len() as f32
}

/// The middle one, or the greater of the two in the middle.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

/// Whether it has ended in a win.
pub fn is_won(simulation: &Simulation) -> bool {
    simulation.tally().outcome() == Some(Outcome::Won)
}
