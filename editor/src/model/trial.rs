//! The bot plays a level many times, on all cores, in the background.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use tama_engine::level::Level;
use tama_engine::play::Milestone;
use tama_engine::sim::{Bot, Outcome, Setup, Simulation, Skill, ticks};
use tama_engine::system::threads;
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
    points: u64,
    pub lives_lost: Vec<Vec2>,
    is_match: bool,
    cleared: Vec<Cleared>,
}

/// A piece that was destroyed or otherwise dealt with.
#[derive(Clone, Debug, PartialEq)]
struct Cleared {
    /// Its index in the level.
    piece: usize,
    tick: u32,
}

/// Who plays a test, and in which loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Team {
    pub players: usize,
    /// That of the bots.
    pub skill: Skill,
    pub loop_number: u32,
}

impl Team {
    pub(crate) fn setup(self, seed: u64) -> Setup {
        Setup::new(seed).with_players(self.players).in_loop(self.loop_number)
    }

    /// One for each player, unless the game has no bot.
    pub(crate) fn bots(self, game: Cartridge, seed: u64) -> Option<Vec<Box<dyn Bot>>> {
        (0..self.players).map(|player| game.bot_for(player, self.skill, seed)).collect()
    }
}

/// What some runs come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Summary {
    pub team: Team,
    /// At least one.
    pub runs: usize,
    pub wins: usize,
    /// In a match, a win is the first player's, and there are no lives.
    pub is_match: bool,
    pub lives_per_run: f32,
    /// The median length of the wins.
    pub typical_win_ticks: Option<u32>,
    /// Their median points.
    pub typical_win_points: Option<u64>,
}

pub(crate) struct Trial {
    pub level: Arc<Level>,
    pub team: Team,
    /// By seed.
    pub runs: Vec<Run>,
    /// `None` once all workers have ended.
    results: Option<Receiver<Run>>,
    next_seed: Arc<AtomicU64>,
}

impl Trial {
    pub(crate) fn start(game: Cartridge, level: Arc<Level>, team: Team) -> Self {
        Self::of_runs(game, level, team, RUNS)
    }

    pub(super) fn of_runs(game: Cartridge, level: Arc<Level>, team: Team, runs: u64) -> Self {
        let (sender, results) = channel();
        let next_seed = Arc::new(AtomicU64::new(0));
        for _ in 0..threads::parallelism().min(runs as usize) {
            let worker = Worker {
                game,
                level: Arc::clone(&level),
                team,
                runs,
                next_seed: Arc::clone(&next_seed),
                results: sender.clone(),
            };
            if let Err(error) = threads::spawn("bot", async move || worker.play_until_done().await)
            {
                log::warn!("cannot start a thread for the bot: {error}");
            }
        }
        Self { level, team, runs: Vec::new(), results: Some(results), next_seed }
    }

    /// Takes in the runs that have ended, and returns whether more are to come.
    pub(crate) fn poll(&mut self) -> bool {
        while let Some(results) = &self.results {
            match results.try_recv() {
                Ok(run) => {
                    let index = self.runs.partition_point(|earlier| earlier.seed < run.seed);
                    self.runs.insert(index, run);
                }
                Err(TryRecvError::Empty) => return true,
                Err(TryRecvError::Disconnected) => self.results = None,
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

    /// `None` until a run has ended.
    pub(crate) fn summary(&self) -> Option<Summary> {
        if self.runs.is_empty() {
            return None;
        }
        let mut win_ticks: Vec<_> = self.wins().map(|run| run.ticks).collect();
        win_ticks.sort_unstable();
        let mut win_points: Vec<_> = self.wins().map(|run| run.points).collect();
        win_points.sort_unstable();
        let lives_lost: usize = self.runs.iter().map(|run| run.lives_lost.len()).sum();
        Some(Summary {
            team: self.team,
            runs: self.runs.len(),
            wins: win_ticks.len(),
            is_match: self.runs[0].is_match,
            lives_per_run: lives_lost as f32 / self.runs.len() as f32,
            typical_win_ticks: win_ticks.get(win_ticks.len() / 2).copied(),
            typical_win_points: win_points.get(win_points.len() / 2).copied(),
        })
    }

    /// For each piece that any run cleared: how late on average, from 0 at the start of a run to 1 at
    /// its end or never.
    pub(crate) fn lateness(&self) -> Vec<Option<f32>> {
        // Earliness is summed, so that a run that never clears a piece adds nothing.
        let mut earliness = vec![None::<f32>; self.level.pieces().len()];
        for run in &self.runs {
            // A train is cleared once for each member, and the last of those counts.
            let mut counted = BTreeSet::new();
            for cleared in run.cleared.iter().rev().filter(|it| counted.insert(it.piece)) {
                if let Some(sum) = earliness.get_mut(cleared.piece) {
                    let lateness = cleared.tick as f32 / run.ticks.max(1) as f32;
                    *sum = Some(sum.unwrap_or(0.0) + 1.0 - lateness);
                }
            }
        }
        let mean_lateness = |sum: f32| 1.0 - sum / self.runs.len() as f32;
        earliness.into_iter().map(|sum| sum.map(mean_lateness)).collect()
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// One thread's share of a trial.
struct Worker {
    game: Cartridge,
    level: Arc<Level>,
    team: Team,
    runs: u64,
    next_seed: Arc<AtomicU64>,
    results: Sender<Run>,
}

impl Worker {
    async fn play_until_done(&self) {
        loop {
            let seed = self.next_seed.fetch_add(1, Ordering::Relaxed);
            if seed >= self.runs {
                return;
            }
            let Some(run) = self.play(seed).await else { return };
            if self.results.send(run).is_err() {
                return;
            }
        }
    }

    /// `None` if the trial is cancelled, or the game has no bot.
    async fn play(&self, seed: u64) -> Option<Run> {
        let mut simulation = Simulation::new(self.game, &self.level, self.team.setup(seed));
        let mut bots = self.team.bots(self.game, seed)?;
        let mut run = Run {
            seed,
            outcome: None,
            ticks: 0,
            points: 0,
            lives_lost: Vec::new(),
            is_match: simulation.standings().is_some(),
            cleared: Vec::new(),
        };
        let mut milestones = Vec::new();
        while run.outcome.is_none() && run.ticks < ticks(LIMIT_SECONDS) {
            if self.next_seed.load(Ordering::Relaxed) >= CANCELLED {
                return None;
            }
            threads::pause().await;
            run.ticks += 1;
            run.outcome = simulation.play_all(&mut bots, run.ticks);
            simulation.milestones(&mut milestones);
            for milestone in milestones.drain(..) {
                match milestone {
                    Milestone::LifeLost(at) => run.lives_lost.push(at),
                    Milestone::PieceCleared(piece) => {
                        run.cleared.push(Cleared { piece, tick: run.ticks });
                    }
                    _ => {}
                }
            }
        }
        run.points = simulation.tally().score();
        if let Some(standings) = simulation.standings()
            && run.outcome.is_some()
        {
            let has_won = standings.leader() == Some(0);
            run.outcome = Some(if has_won { Outcome::Won } else { Outcome::Lost });
        }
        Some(run)
    }
}
