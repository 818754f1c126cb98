//! The mixer's side of a loop. It makes each sample as it is needed, so a synthesised loop has no
//! seam, and every change can glide.

use std::convert::Infallible;
use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use kira::info::Info;
use kira::sound::SoundData;
use kira::{Frame, interpolate_frame};

use super::synth::{LowPass, Oscillator};
use super::{Sound, Wave};
use crate::Rng;

/// The time constant of each of a glide's two stages. A change is nine tenths done after four.
const GLIDE_SECONDS: f32 = 0.01;

/// A loop that is stopping ends below this gain, which is -80 dB.
const INAUDIBLE: f32 = 1e-4;

const MAX_GAIN: f32 = 100.0;
const MIN_RATE: f32 = 0.01;
const MAX_RATE: f32 = 40_000.0;

/// A step from the end of a recording to its start is spread over this many seconds.
const SEAM_SECONDS: f32 = 0.005;

#[derive(Clone, Debug)]
pub(super) enum Source {
    Recording { frames: Arc<[Frame]>, sample_rate: u32 },
    Wave(Wave),
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Recording { frames, .. }, Self::Recording { frames: others, .. }) => {
                Arc::ptr_eq(frames, others)
            }
            (Self::Wave(wave), Self::Wave(other)) => wave == other,
            _ => false,
        }
    }
}

/// What a voice glides to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub gain: f32,
    pan: f32,
    /// A wave's frequency in hertz, or a recording's speed.
    rate: f32,
    cutoff_hertz: f32,
}

impl Target {
    pub(super) const SILENT: Self = Self { gain: 0.0, pan: 0.0, rate: 1.0, cutoff_hertz: 1.0 };

    pub(super) fn new(gain: f32, pan: f32, rate: f32, cutoff_hertz: f32) -> Self {
        Self {
            gain: gain.clamp(0.0, MAX_GAIN),
            pan: pan.clamp(-1.0, 1.0),
            rate: rate.clamp(MIN_RATE, MAX_RATE),
            cutoff_hertz: cutoff_hertz.clamp(1.0, MAX_RATE),
        }
    }

    /// An octave counts as much as the way from the middle to one side.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let octaves = |from: f32, to: f32| libm::log2f(to / from).abs();
        (self.gain - other.gain).abs()
            + (self.pan - other.pan).abs()
            + octaves(self.rate, other.rate)
            + octaves(self.cutoff_hertz, other.cutoff_hertz)
    }

    /// The gain of each side. Their power is the same for any pan.
    fn sides(&self) -> Frame {
        let (sine, cosine) = libm::sincosf((self.pan + 1.0) * FRAC_PI_4);
        Frame::new(cosine, sine) * (SQRT_2 * self.gain)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Controls {
    pub target: Target,
    pub is_stopping: bool,
}

/// A number that follows its target through two filters, so that even its slope has no step.
#[derive(Clone, Copy)]
struct Glide {
    halfway: f32,
    value: f32,
}

impl Glide {
    fn at(value: f32) -> Self {
        Self { halfway: value, value }
    }

    fn follow(&mut self, target: f32, share: f32) -> f32 {
        // Numbers that decayed for ever would become subnormal, which is slow.
        if (target - self.value).abs() + (target - self.halfway).abs() < 1e-7 {
            *self = Self::at(target);
        }
        self.halfway += (target - self.halfway) * share;
        self.value += (self.halfway - self.value) * share;
        self.value
    }
}

pub(super) struct LoopVoice {
    shared: Arc<Mutex<Controls>>,
    controls: Controls,
    generator: Generator,
    /// For the left and the right.
    filters: Option<[LowPass; 2]>,
    left: Glide,
    right: Glide,
    rate: Glide,
    cutoff_hertz: Glide,
}

enum Generator {
    Recording(Recording),
    Wave(Oscillator, Rng),
}

impl LoopVoice {
    pub(super) fn new(source: &Source, target: Target, is_filtered: bool) -> Self {
        let generator = match source {
            Source::Recording { frames, sample_rate } => {
                Generator::Recording(Recording::new(frames.clone(), *sample_rate))
            }
            Source::Wave(wave) => {
                // Two noises with one seed would sound as one.
                static STARTED: AtomicU32 = AtomicU32::new(0);
                let mut rng = Rng::new(STARTED.fetch_add(1, Ordering::Relaxed).into());
                Generator::Wave(Oscillator::new(*wave, &mut rng), rng)
            }
        };
        let controls = Controls { target, is_stopping: false };
        Self {
            shared: Arc::new(Mutex::new(controls)),
            controls,
            generator,
            filters: is_filtered.then(Default::default),
            left: Glide::at(0.0),
            right: Glide::at(0.0),
            rate: Glide::at(target.rate),
            cutoff_hertz: Glide::at(target.cutoff_hertz),
        }
    }
}

impl SoundData for LoopVoice {
    type Error = Infallible;
    type Handle = Arc<Mutex<Controls>>;

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, Self::Handle), Infallible> {
        let shared = Arc::clone(&self.shared);
        Ok((Box::new(self), shared))
    }
}

impl kira::sound::Sound for LoopVoice {
    fn on_start_processing(&mut self) {
        // The mixer must not wait. What it misses now, it gets with the next buffer.
        if let Ok(controls) = self.shared.try_lock() {
            self.controls = *controls;
        }
    }

    fn process(&mut self, out: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let Controls { target, is_stopping } = self.controls;
        let sides = if is_stopping { Frame::ZERO } else { target.sides() };
        let share = (seconds_per_frame as f32 / GLIDE_SECONDS).min(1.0);
        // The synthesiser counts in its own sample rate, which may not be the device's.
        let to_synth = Sound::SYNTH_RATE as f32 * seconds_per_frame as f32;
        for frame in out {
            let rate = self.rate.follow(target.rate, share);
            let mut sample = match &mut self.generator {
                Generator::Recording(recording) => {
                    recording.advance(f64::from(rate) * seconds_per_frame)
                }
                Generator::Wave(oscillator, rng) => {
                    Frame::from_mono(oscillator.sample(rate * to_synth, rng))
                }
            };
            if let Some([left, right]) = &mut self.filters {
                let cutoff = self.cutoff_hertz.follow(target.cutoff_hertz, share) * to_synth;
                sample.left = left.apply(sample.left, cutoff);
                sample.right = right.apply(sample.right, cutoff);
            }
            frame.left = sample.left * self.left.follow(sides.left, share);
            frame.right = sample.right * self.right.follow(sides.right, share);
        }
    }

    fn finished(&self) -> bool {
        self.controls.is_stopping && self.left.value.max(self.right.value) < INAUDIBLE
    }
}

/// Samples that are read round and round.
struct Recording {
    frames: Arc<[Frame]>,
    sample_rate: f64,
    /// In frames.
    position: f64,
    /// The step from the end to the start. Over the last `seam_length` frames, it is eased in.
    step: Frame,
    seam_length: usize,
}

impl Recording {
    fn new(mut frames: Arc<[Frame]>, sample_rate: u32) -> Self {
        if frames.is_empty() {
            frames = Arc::new([Frame::ZERO]);
        }
        let seam_length = ((SEAM_SECONDS * sample_rate as f32) as usize).min(frames.len() / 2);
        let step = Frame::new(
            step_at_seam(&frames, seam_length, |frame| frame.left),
            step_at_seam(&frames, seam_length, |frame| frame.right),
        );
        Self { frames, sample_rate: sample_rate.into(), position: 0.0, step, seam_length }
    }

    /// The sample here. It then moves on by so many seconds.
    fn advance(&mut self, seconds: f64) -> Frame {
        let length = self.frames.len();
        let before = self.position as usize + length - 1;
        let [a, b, c, d] = [0, 1, 2, 3].map(|offset| self.frame((before + offset) % length));
        let sample = interpolate_frame(a, b, c, d, self.position.fract() as f32);
        self.position = (self.position + seconds * self.sample_rate) % length as f64;
        sample
    }

    fn frame(&self, index: usize) -> Frame {
        let to_the_end = self.frames.len() - 1 - index;
        if to_the_end >= self.seam_length {
            return self.frames[index];
        }
        let nearness = 1.0 - to_the_end as f32 / self.seam_length as f32;
        self.frames[index] + self.step * (nearness * nearness * (3.0 - 2.0 * nearness))
    }
}

/// How far a channel's first sample is from where its last ones were heading. It is 0 if the
/// samples on each side stray about as far, so a recording that was made to loop is left as it is.
fn step_at_seam(frames: &[Frame], reach: usize, channel: fn(&Frame) -> f32) -> f32 {
    let surprise =
        |three: &[Frame]| channel(&three[2]) - 2.0 * channel(&three[1]) + channel(&three[0]);
    let [first, .., next_to_last, last] = *frames else { return 0.0 };
    let step = surprise(&[next_to_last, last, first]);
    let nearby = frames[..reach].windows(3).chain(frames[frames.len() - reach..].windows(3));
    let usual = nearby.map(|three| surprise(three).abs()).fold(0.0, f32::max);
    if step.abs() > 1.5 * usual { step } else { 0.0 }
}
