//! A level played through once, in the background, with what it takes to go to any moment of it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use tama_engine::Cartridge;
use tama_engine::input::Input;
use tama_engine::level::Level;
use tama_engine::sim::{CurrentWave, Milestone, Outcome, Simulation, Snapshot, Start, ticks};
use tama_engine::system::threads;

use super::lanes::has_lanes;
use super::trial::Team;

/// So much is played between two reports to the window.
const PART_TICKS: u32 = ticks(1.0);

/// A snapshot comes with each part at first. To bound their memory, the gap grows by a part for
/// each so many pieces of the level, and by as much again after each so many snapshots.
const PIECES_PER_GAP: usize = 200;
const SNAPSHOTS_PER_GAP: usize = 200;

/// All that decides how a level goes.
#[derive(Clone)]
pub(crate) struct Script {
    pub game: Cartridge,
    pub level: Arc<Level>,
    pub start: Start,
    /// With none, nobody plays.
    pub bots: Option<Team>,
    /// It is played for at most so many ticks.
    pub limit: u32,
}

/// A life that was lost, or a boss's new phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub tick: u32,
    pub milestone: Milestone,
}

/// The first time that a piece was in play.
struct Arrival {
    piece: usize,
    tick: u32,
}

/// What has happened in some of the ticks.
#[derive(Default)]
struct Part {
    /// The clock at its end.
    ticks: u32,
    outcome: Option<Outcome>,
    waves: Vec<CurrentWave>,
    moments: Vec<Moment>,
    arrivals: Vec<Arrival>,
    inputs: Vec<Input>,
    snapshot: Option<Snapshot>,
}

enum Progress {
    NotBegun,
    Playing(Receiver<Part>),
    Whole,
}

/// Dropping it stops its thread.
pub(crate) struct Recording {
    pub script: Script,
    /// How much there is so far.
    pub ticks: u32,
    pub outcome: Option<Outcome>,
    /// In the order in which they came.
    pub waves: Vec<CurrentWave>,
    pub moments: Vec<Moment>,
    /// For each piece, the tick at which it appeared. Only a game with lanes is watched for that.
    pub(super) arrivals: Vec<Option<u32>>,
    /// For each tick, one for each bot. A snapshot has no bots in it, so they cannot be asked again.
    inputs: Vec<Input>,
    /// By tick. A game of the first release has none.
    snapshots: Vec<Snapshot>,
    progress: Progress,
    has_news: bool,
}

impl Recording {
    /// Nothing is played until it is first [polled](Self::poll).
    pub(crate) fn new(script: Script) -> Self {
        Self {
            arrivals: vec![None; script.level.pieces().len()],
            script,
            ticks: 0,
            outcome: None,
            waves: Vec::new(),
            moments: Vec::new(),
            inputs: Vec::new(),
            snapshots: Vec::new(),
            progress: Progress::NotBegun,
            has_news: false,
        }
    }

    /// Takes in what has been played since the last call.
    pub(crate) fn poll(&mut self) {
        if matches!(self.progress, Progress::NotBegun) {
            let (sender, parts) = channel();
            let script = self.script.clone();
            if let Err(error) =
                threads::spawn("timeline", async move || record(&script, &sender).await)
            {
                log::warn!("cannot start a thread for the timeline: {error}");
            }
            self.progress = Progress::Playing(parts);
        }
        while let Progress::Playing(parts) = &self.progress {
            match parts.try_recv() {
                Ok(part) => {
                    self.ticks = part.ticks;
                    self.outcome = part.outcome;
                    self.waves.extend(part.waves);
                    self.moments.extend(part.moments);
                    for arrival in part.arrivals {
                        self.arrivals[arrival.piece] = Some(arrival.tick);
                    }
                    self.inputs.extend(part.inputs);
                    self.snapshots.extend(part.snapshot);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.progress = Progress::Whole,
            }
            self.has_news = true;
        }
    }

    /// Whether it has grown, or become whole, since this was last asked.
    pub(crate) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    pub(crate) fn is_whole(&self) -> bool {
        matches!(self.progress, Progress::Whole)
    }

    /// Whether all that happens before this tick is known.
    pub(crate) fn reaches(&self, tick: u32) -> bool {
        self.is_whole() || tick < self.ticks
    }

    /// What the players did in a tick.
    pub(crate) fn inputs(&self, tick: u32) -> &[Input] {
        let bots = self.script.bots.map_or(0, |team| team.players);
        let first = tick as usize * bots;
        self.inputs.get(first..first + bots).unwrap_or_default()
    }

    /// The latest that is not after this tick.
    pub(crate) fn snapshot_before(&self, tick: u32) -> Option<&Snapshot> {
        let count = self.snapshots.partition_point(|snapshot| snapshot.clock().ticks() <= tick);
        self.snapshots[..count].last()
    }
}

/// Plays to the end, or until nobody wants the parts.
async fn record(script: &Script, parts: &Sender<Part>) {
    let Script { game, level, start, bots, limit } = script;
    let mut simulation = Simulation::start(*game, Arc::clone(level), start.clone());
    let mut bots = bots.and_then(|team| team.bots(*game, start.setup.seed)).unwrap_or_default();
    let first_gap = PART_TICKS * (1 + level.pieces().len() / PIECES_PER_GAP) as u32;
    let mut snapshots_taken = 0;
    let mut snapshot_due = 0;
    let mut observer = Observer::new(script);
    let mut part = Part::default();
    loop {
        observer.observe(&simulation, &mut part);
        let now = simulation.clock().ticks();
        let outcome = simulation.tally().outcome();
        let is_over = outcome.is_some() || now >= *limit;
        if is_over || now.is_multiple_of(PART_TICKS) {
            part.ticks = now;
            part.outcome = outcome;
            if now >= snapshot_due {
                part.snapshot = simulation.snapshot();
                snapshots_taken += 1;
                snapshot_due = now + first_gap * (1 + snapshots_taken / SNAPSHOTS_PER_GAP) as u32;
            }
            if parts.send(std::mem::take(&mut part)).is_err() || is_over {
                return;
            }
        }

        let first_input = part.inputs.len();
        part.inputs.extend(bots.iter_mut().map(|bot| bot.play(simulation.world())));
        simulation.tick_all(&part.inputs[first_input..]);
        threads::pause().await;
    }
}

/// Finds what is new after each tick.
struct Observer {
    wave: Option<CurrentWave>,
    /// For each piece. It is empty in a game that has no lanes.
    has_arrived: Vec<bool>,
    /// These two are kept only for their memory.
    pieces: Vec<usize>,
    milestones: Vec<Milestone>,
}

impl Observer {
    fn new(script: &Script) -> Self {
        let watched = if has_lanes(script.game) { script.level.pieces().len() } else { 0 };
        let has_arrived = vec![false; watched];
        Self { wave: None, has_arrived, pieces: Vec::new(), milestones: Vec::new() }
    }

    fn observe(&mut self, simulation: &Simulation, part: &mut Part) {
        let now = simulation.clock().ticks();
        let wave = simulation.wave();
        if wave != self.wave {
            self.wave = wave;
            part.waves.extend(wave);
        }

        if !self.has_arrived.is_empty() {
            simulation.pieces_in_play(&mut self.pieces);
        }
        for piece in self.pieces.drain(..) {
            if !self.has_arrived[piece] {
                self.has_arrived[piece] = true;
                // It was spawned in the tick that has just ended.
                part.arrivals.push(Arrival { piece, tick: now.saturating_sub(1) });
            }
        }

        simulation.milestones(&mut self.milestones);
        for milestone in self.milestones.drain(..) {
            let is_shown = match milestone {
                Milestone::LifeLost(_) => simulation.presence().is_mortal(),
                Milestone::BossPhase(_) => true,
                _ => false,
            };
            if is_shown {
                part.moments.push(Moment { tick: now, milestone });
            }
        }
    }
}
