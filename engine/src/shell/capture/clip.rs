//! Makes a clip in short steps, which a thread can take in a row or a window between its frames.
//!
//! The last seconds are played at least twice, so that no frames need be kept: once to choose the
//! colours, and once to encode. If the file grows too large, encoding starts again in a smaller size.

use std::io;
use std::ops::Range;

use super::encoder::{Budget, Encoder};
use super::palette::{Histogram, Palette};
use super::picture::{ClipPicture, SMALLEST_GOOD_SCALE};
use super::replay::{ClipStyle, Moment, Replay};
use crate::gfx::Image;
use crate::play::Recording;
use crate::{Cartridge, View};

/// The encoder grows coarser to stay under the first. A clip that passes the second is made smaller,
/// as long as that looks good, and one that passes the third in any case.
const TARGET_BYTES: usize = 2_700_000;
const USUAL_MAX_BYTES: usize = 3_000_000;
const MAX_BYTES: usize = 7_500_000;

/// After so many frames, a clip is given up if it is likely to pass its limit by this factor.
const FRAMES_TO_JUDGE_BY: usize = 25;
const HOPELESS_EXCESS: f32 = 1.2;

/// A picture that is too large shrinks by a factor in this range, along each side.
const SHRINKING: Range<f32> = 0.5..0.88;

/// A file shrinks less than its pixels do, so they aim for this share of the limit.
const SHRINKING_AIM: f32 = 0.85;

/// One frame in so many is drawn to choose the colours.
const FRAMES_PER_SAMPLE: u32 = 7;

/// The share of the time that choosing the colours takes, roughly.
const SURVEY_SHARE: f32 = 0.2;

pub(super) enum Step {
    Working { share_done: f32 },
    Done(Vec<u8>),
}

/// What the survey has found.
struct Plan {
    palette: Palette,
    frames: Range<u32>,
}

pub(super) struct ClipMaker {
    game: Cartridge,
    view: View,
    replay: Replay,
    histogram: Histogram,
    /// From the end of the survey on.
    plan: Option<Plan>,
    scale: f32,
    /// These two are made for the first frame that needs them, when the size of the field is known.
    picture: Option<ClipPicture>,
    encoder: Option<Encoder>,
}

impl ClipMaker {
    pub(super) fn new(recording: Recording, end_tick: u32, style: ClipStyle) -> io::Result<Self> {
        let game = recording.game();
        let view = game.load_silent().map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self {
            game,
            view,
            replay: Replay::new(recording, end_tick, style),
            histogram: Histogram::new(),
            plan: None,
            scale: 1.0,
            picture: None,
            encoder: None,
        })
    }

    /// Does about a frame's work.
    pub(super) fn step(&mut self) -> io::Result<Step> {
        match self.replay.step(&self.view) {
            Moment::Seeking => {}
            Moment::Frame(number) if self.plan.is_none() => self.survey(number)?,
            Moment::Frame(number) => self.encode(number)?,
            Moment::Over if self.plan.is_none() => self.finish_survey(),
            Moment::Over => {
                let unlike = || io::Error::other("the level went another way when played again");
                return Ok(Step::Done(self.encoder.take().ok_or_else(unlike)?.finish()?));
            }
        }
        let share_done = match self.plan {
            None => SURVEY_SHARE * self.replay.share_done(),
            Some(_) => SURVEY_SHARE + (1.0 - SURVEY_SHARE) * self.replay.share_done(),
        };
        Ok(Step::Working { share_done })
    }

    fn survey(&mut self, number: u32) -> io::Result<()> {
        if number.is_multiple_of(FRAMES_PER_SAMPLE) {
            let image = self.draw()?;
            self.histogram.add(&image);
        }
        Ok(())
    }

    fn finish_survey(&mut self) {
        let palette = self.histogram.to_palette();
        self.plan = Some(Plan { palette, frames: self.replay.frames_shown() });
        self.replay.restart();
    }

    fn encode(&mut self, number: u32) -> io::Result<()> {
        if !self.plan.as_ref().is_some_and(|plan| plan.frames.contains(&number)) {
            return Ok(());
        }
        let image = self.draw()?;
        let Some(plan) = &self.plan else { return Ok(()) };
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            None => {
                let budget = Budget { bytes: TARGET_BYTES, frames: plan.frames.len() };
                self.encoder.insert(Encoder::new(image.size(), plan.palette.clone(), budget)?)
            }
        };
        encoder.add(&image)?;

        let is_smallest_good = self.picture.as_ref().is_some_and(ClipPicture::is_smallest_good);
        let limit = if is_smallest_good { MAX_BYTES } else { USUAL_MAX_BYTES };
        let excess = encoder.likely_bytes() as f32 / limit as f32;
        let is_hopeless = encoder.frames() >= FRAMES_TO_JUDGE_BY && excess > HOPELESS_EXCESS;
        if is_hopeless || encoder.bytes() >= limit {
            let factor = (SHRINKING_AIM / excess).sqrt().clamp(SHRINKING.start, SHRINKING.end);
            let least = if self.scale > SMALLEST_GOOD_SCALE { SMALLEST_GOOD_SCALE } else { 0.0 };
            self.start_again((self.scale * factor).max(least));
        }
        Ok(())
    }

    fn start_again(&mut self, scale: f32) {
        self.scale = scale;
        self.picture = None;
        self.encoder = None;
        self.replay.restart();
    }

    fn draw(&mut self) -> io::Result<Image> {
        let stage = self.replay.stage();
        let picture =
            self.picture.get_or_insert_with(|| ClipPicture::new(self.game, stage, self.scale));
        picture.draw(stage, &self.view)
    }
}
