//! Keeps a stage at the wanted moment of a recording, and plays on from there.

use std::sync::Arc;
use std::time::Duration;

use tama_engine::View;
use tama_engine::audio::Audio;
use tama_engine::input::Input;
use tama_engine::play::Stage;
use tama_engine::sim::{Clock, Simulation, ticks};
use tama_engine::specs::World;
use tama_engine::system::clock;

use crate::model::{Recording, Script};

/// A seek that takes longer than this goes on in the next frame.
const SEEK_BUDGET: Duration = Duration::from_millis(12);

/// A stage plays no more than this in one frame.
const LONGEST_FRAME_TICKS: u32 = ticks(0.125);

/// It plays on for so long after the outcome, until the last explosions are over.
const AFTERMATH_SECONDS: f32 = 1.5;

pub(crate) struct Playback {
    pub recording: Recording,
    pub is_playing: bool,
    wanted_tick: u32,
    /// The stage still shows the recording before this one.
    has_stale_stage: bool,
}

impl Playback {
    pub(crate) fn new(script: Script) -> Self {
        Self {
            recording: Recording::new(script),
            is_playing: false,
            wanted_tick: 0,
            has_stale_stage: false,
        }
    }

    /// Goes on at the same moment of another script.
    pub(crate) fn switch_to(&mut self, script: Script) {
        self.recording = Recording::new(script);
        self.recording.poll();
        self.has_stale_stage = true;
    }

    /// A stage at tick 0.
    pub(crate) fn new_stage(&self) -> Stage {
        let Script { game, level, start, .. } = &self.recording.script;
        Stage::start(*game, Arc::clone(level), start.clone())
    }

    /// Where the playhead is. The stage may not be there yet.
    pub(crate) fn tick(&self) -> u32 {
        if self.is_at_end() { self.recording.ticks } else { self.wanted_tick }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.recording.is_whole() && self.wanted_tick >= self.recording.ticks
    }

    /// Moves the playhead, and pauses.
    pub(crate) fn seek(&mut self, tick: u32) {
        self.wanted_tick = tick;
        self.is_playing = false;
    }

    /// From the end, it plays from the start again.
    pub(crate) fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.is_at_end() {
            self.wanted_tick = 0;
        }
    }

    /// Whether a stage shows the playhead's moment.
    pub(crate) fn is_shown_by(&self, stage: &Stage) -> bool {
        !self.has_stale_stage && stage.simulation().clock().ticks() == self.tick()
    }

    /// Brings a stage to the playhead, or as near as one frame allows. Until the recording reaches
    /// that far, the stage stays as it is, so an edit makes nothing flicker.
    pub(crate) fn catch_up(&mut self, stage: &mut Stage) {
        let goal = self.tick();
        if self.is_shown_by(stage) || !self.recording.reaches(goal) {
            return;
        }
        let now = stage.simulation().clock().ticks();
        let must_go_back = self.has_stale_stage || now > goal;
        match self.recording.snapshot_before(goal) {
            Some(snapshot) if must_go_back || snapshot.clock().ticks() > now => {
                stage.simulation_mut().restore(snapshot);
            }
            None if must_go_back => *stage = self.new_stage(),
            _ => {}
        }
        self.has_stale_stage = false;
        fast_forward(stage.simulation_mut(), goal, |tick| self.recording.inputs(tick));
    }

    /// Lets time pass, with the game's effects and sounds, if it is playing.
    pub(crate) fn play(&mut self, stage: &mut Stage, seconds: f32, view: &View, audio: &mut Audio) {
        let is_ready = self.recording.reaches(self.tick() + LONGEST_FRAME_TICKS);
        if !self.is_playing || !is_ready || !self.is_shown_by(stage) {
            return;
        }
        let recorded = |player: usize, world: &World| {
            let inputs = self.recording.inputs(world.fetch::<Clock>().ticks());
            inputs.get(player).copied().unwrap_or_default()
        };
        stage.update_all(seconds, recorded, view, audio);
        self.wanted_tick = stage.simulation().clock().ticks();
        let is_cut_short = self.is_at_end() && stage.simulation().tally().outcome().is_none();
        if is_cut_short || stage.seconds_since_the_end() > AFTERMATH_SECONDS {
            self.is_playing = false;
        }
    }
}

/// Plays towards a tick with no effects, for as long as a frame can spare. Returns whether there is
/// no more to do.
#[expect(clippy::disallowed_methods, reason = "the clock decides only how much one frame does")]
pub(crate) fn fast_forward<'a>(
    simulation: &mut Simulation,
    goal: u32,
    inputs_at: impl Fn(u32) -> &'a [Input],
) -> bool {
    let started = clock::since_epoch();
    while simulation.clock().ticks() < goal && simulation.tally().outcome().is_none() {
        simulation.tick_all(inputs_at(simulation.clock().ticks()));
        if clock::since_epoch().abs_diff(started) > SEEK_BUDGET {
            return false;
        }
    }
    true
}
