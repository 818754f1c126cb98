//! The last seconds of a recording, played again with their effects, at a clip's frame rate.

use crate::View;
use crate::audio::Audio;
use crate::input::{Action, Binding};
use crate::play::{Recording, Stage};
use crate::sim::{Options, ticks};

/// A GIF counts in hundredths of a second, and browsers show no fewer than two of them truly.
pub(super) const FRAME_CENTISECONDS: u16 = 4;
const FRAME_SECONDS: f32 = FRAME_CENTISECONDS as f32 / 100.0;

/// How much is shown of the play, and of what follows the level's end.
const SECONDS_OF_PLAY: f32 = 8.0;
const SECONDS_AFTER_THE_END: f32 = 1.3;

/// So much more is played first and not shown, so that particles are under way.
const LEAD_IN_SECONDS: f32 = 2.0;

/// The most ticks that one step plays on its way to the lead-in.
const SEEK_TICKS_PER_STEP: u32 = ticks(1.0);

/// What the picture depends on, besides the recording.
pub(in crate::shell) struct ClipStyle {
    pub options: Options,
    pub bindings: Vec<(Action, Binding)>,
    pub allows_shake: bool,
    pub allows_flashes: bool,
}

/// What a step has come to.
pub(super) enum Moment {
    Seeking,
    /// The stage shows the frame of this number, counted from the start of the lead-in.
    Frame(u32),
    Over,
}

/// It goes the same way each time that it is played.
pub(super) struct Replay {
    recording: Recording,
    style: ClipStyle,
    end_tick: u32,
    stage: Stage,
    /// How many frames have been played, and how many of those before the level ended.
    frames: u32,
    frames_of_play: u32,
}

impl Replay {
    pub(super) fn new(recording: Recording, end_tick: u32, style: ClipStyle) -> Self {
        let end_tick = end_tick.min(recording.ticks());
        let stage = styled_stage(&recording, &style);
        Self { recording, style, end_tick, stage, frames: 0, frames_of_play: 0 }
    }

    pub(super) fn restart(&mut self) {
        self.stage = styled_stage(&self.recording, &self.style);
        self.frames = 0;
        self.frames_of_play = 0;
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The numbers of the frames that a clip shows, once it is over. Slow motion makes more frames
    /// of the same ticks, so they cannot be known before.
    pub(super) fn frames_shown(&self) -> std::ops::Range<u32> {
        let most = (SECONDS_OF_PLAY / FRAME_SECONDS).round() as u32;
        self.frames_of_play.saturating_sub(most)..self.frames
    }

    /// How far it has got, from 0 to 1.
    pub(super) fn share_done(&self) -> f32 {
        let played = self.tick().saturating_sub(self.first_tick());
        let all = self.end_tick - self.first_tick();
        (played as f32 / all.max(1) as f32).min(1.0)
    }

    pub(super) fn step(&mut self, view: &View) -> Moment {
        if self.frames == 0 {
            let first_tick = self.first_tick();
            let simulation = self.stage.simulation_mut();
            let has_arrived = self.recording.seek(simulation, first_tick, SEEK_TICKS_PER_STEP);
            if !has_arrived && !self.has_ended() {
                return Moment::Seeking;
            }
        } else {
            let input_of = |player, world: &_| self.recording.input(player, world);
            self.stage.update_all(FRAME_SECONDS, input_of, view, &mut Audio::silent());
            let is_late = self.stage.seconds_since_the_end() > SECONDS_AFTER_THE_END;
            if is_late || self.tick() > self.end_tick {
                return Moment::Over;
            }
        }
        let number = self.frames;
        self.frames += 1;
        if !self.has_ended() {
            self.frames_of_play += 1;
        }
        Moment::Frame(number)
    }

    fn first_tick(&self) -> u32 {
        self.end_tick.saturating_sub(ticks(LEAD_IN_SECONDS + SECONDS_OF_PLAY))
    }

    fn tick(&self) -> u32 {
        self.stage.simulation().clock().ticks()
    }

    fn has_ended(&self) -> bool {
        self.stage.simulation().tally().outcome().is_some()
    }
}

fn styled_stage(recording: &Recording, style: &ClipStyle) -> Stage {
    let mut stage = recording.stage();
    stage.set_options(&style.options);
    stage.set_bindings(style.bindings.iter().copied());
    stage.allow(style.allows_shake, style.allows_flashes);
    stage
}
