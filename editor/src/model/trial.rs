//! The bot plays a level many times, on all cores, in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, channel};

use tama_engine::level::Level;
use tama_engine::play::Milestone;
use tama_engine::sim::{Outcome, Setup, Simulation, Skill, ticks};
use tama_engine::{Cartridge, Vec2};

pub(crate) const RUNS: u64 = 50;

/// A run that lasts this long is given up.
const LIMIT_SECONDS: f32 = 600.0;

/// As the next seed, it tells the workers to stop.
const CANCELLED: u64 = u64::MAX / 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub seed: u64,
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub lives_lost: Vec<Vec2>,
    /// Each piece that was dealt with, and the tick.
    cleared: Vec<(usize, u32)>,
}

pub(crate) struct Trial {
    pub level: Arc<Level>,
    pub skill: Skill,
    /// By seed.
    pub runs: Vec<Run>,
    results: Option<Receiver<Run>>,
    next_seed: Arc<AtomicU64>,
}

impl Trial {
    pub(crate) fn start(game: Cartridge, level: Arc<Level>, skill: Skill) -> Self {
        let ((sender, results), next_seed) = (channel(), Arc::new(AtomicU64::new(0)));
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from).min(RUNS as usize) {
            let (sender, level, next_seed) =
                (sender.clone(), Arc::clone(&level), Arc::clone(&next_seed));
            std::thread::spawn(move || {
                let seeds = std::iter::repeat_with(|| next_seed.fetch_add(1, Ordering::Relaxed))
                    .take_while(|seed| *seed < RUNS);
                let is_cancelled = || next_seed.load(Ordering::Relaxed) >= CANCELLED;
                seeds
                    .map_while(|seed| play(game, &level, skill, seed, is_cancelled))
                    .try_for_each(|run| sender.send(run))
            });
        }
        Self { level, skill, runs: Vec::new(), results: Some(results), next_seed }
    }

    /// Takes in the runs that have ended, and returns whether more are to come.
    pub(crate) fn poll(&mut self) -> bool {
        while let Some(results) = &self.results {
            match results.try_recv() {
                Ok(run) => self
                    .runs
                    .insert(self.runs.partition_point(|earlier| earlier.seed < run.seed), run),
                Err(std::sync::mpsc::TryRecvError::Empty) => return true,
                Err(std::sync::mpsc::TryRecvError::Disconnected) => self.results = None,
            }
        }
        false
    }

    /// The runs that have ended stay.
    pub(crate) fn cancel(&self) {
        self.next_seed.store(CANCELLED, Ordering::Relaxed);
    }

    pub(crate) fn wins(&self) -> impl Iterator<Item = &Run> + Clone {
        self.runs.iter().filter(|run| run.outcome == Some(Outcome::Won))
    }

    /// For each piece that any run dealt with: how late, from 0 at the start to 1 at the end or never.
    pub(crate) fn lateness(&self) -> Vec<Option<f32>> {
        let mut earliness = vec![None::<f32>; self.level.pieces().len()];
        for (run, &(piece, tick)) in
            self.runs.iter().flat_map(|run| run.cleared.iter().map(move |cleared| (run, cleared)))
        {
            if let Some(sum) = earliness.get_mut(piece) {
                *sum = Some(sum.unwrap_or(0.0) + 1.0 - tick as f32 / run.ticks.max(1) as f32);
            }
        }
        earliness.into_iter().map(|sum| Some(1.0 - sum? / self.runs.len() as f32)).collect()
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn play(
    game: Cartridge,
    level: &Level,
    skill: Skill,
    seed: u64,
    is_cancelled: impl Fn() -> bool,
) -> Option<Run> {
    let (mut simulation, mut bot) =
        (Simulation::new(game, level, Setup::new(seed)), game.bot(skill, seed)?);
    let (mut run, mut milestones) = (
        Run { seed, outcome: None, ticks: 0, lives_lost: Vec::new(), cleared: Vec::new() },
        Vec::new(),
    );
    while run.outcome.is_none() && run.ticks < ticks(LIMIT_SECONDS) {
        if is_cancelled() {
            return None;
        }
        simulation.tick(bot.play(simulation.world()));
        (run.outcome, run.ticks) = (simulation.tally().outcome(), run.ticks + 1);
        simulation.milestones(&mut milestones);
        for milestone in milestones.drain(..) {
            match milestone {
                Milestone::LifeLost(at) => run.lives_lost.push(at),
                Milestone::PieceCleared(piece) => run.cleared.push((piece, run.ticks)),
                _ => {}
            }
        }
    }
    Some(run)
}
