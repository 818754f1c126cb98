//! Sounds from numbers, so that a game needs no audio files.

use std::f32::consts::{PI, TAU};

use kira::Frame;
use libm::{expf, powf, sinf};

use super::Sound;
use crate::Rng;

const RATE: f32 = Sound::SYNTH_RATE as f32;

/// No sound is longer than this many seconds.
const MAX_SECONDS: f32 = 600.0;

/// Every tone fades in and out over at least this many seconds, so that it does not click.
const MIN_FADE: f32 = 0.002;

/// How steeply a tone's volume falls once it is no longer held.
const DECAY: f32 = 2.5;

/// A semitone raises a pitch by about this share.
const SEMITONE: f32 = 0.0595;

/// The raw sound of a [`Tone`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// Pure.
    Sine,
    /// Soft, like a flute.
    Triangle,
    /// Hollow, like an old console.
    Square,
    /// Bright and buzzing.
    Saw,
    /// A hiss, or at a low pitch a rumble.
    Noise,
}

/// One note or noise. By default it starts at once and dies away, like something struck.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Tone {
    wave: Wave,
    pitch: Glide,
    seconds: f32,
    start: f32,
    volume: f32,
    pan: f32,
    attack: f32,
    sustain: f32,
    cutoff: Option<Glide>,
    vibrato_semitones: f32,
    vibrato_hertz: f32,
}

impl Tone {
    /// A tone of a pitch and a length, at a third of full volume.
    pub fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self {
            wave,
            pitch: Glide { from: hertz, to: hertz },
            seconds,
            start: 0.0,
            volume: 0.33,
            pan: 0.0,
            attack: 0.0,
            sustain: 0.0,
            cutoff: None,
            vibrato_semitones: 0.0,
            vibrato_hertz: 0.0,
        }
    }

    /// Gliding to another pitch.
    pub fn slide_to(self, hertz: f32) -> Self {
        Self { pitch: Glide { from: self.pitch.from, to: hertz }, ..self }
    }

    /// Starting so many seconds later than it does so far.
    pub fn delay(self, seconds: f32) -> Self {
        Self { start: self.start + seconds, ..self }
    }

    /// With this peak, from 0 to 1.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// From -1, at the left, to 1.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Swelling for so many seconds at its start.
    pub fn attack(self, seconds: f32) -> Self {
        Self { attack: seconds, ..self }
    }

    /// Holding its full volume for this share of its length, from 0 to 1.
    pub fn sustain(self, share: f32) -> Self {
        Self { sustain: share, ..self }
    }

    /// Muffled above a pitch, which glides from the first to the second.
    pub fn low_pass(self, from_hertz: f32, to_hertz: f32) -> Self {
        Self { cutoff: Some(Glide { from: from_hertz, to: to_hertz }), ..self }
    }

    /// Wavering by so many semitones, so many times a second.
    pub fn vibrato(self, semitones: f32, hertz: f32) -> Self {
        Self { vibrato_semitones: semitones, vibrato_hertz: hertz, ..self }
    }

    /// The share of its full volume that it has after so many seconds.
    fn envelope(&self, time: f32) -> f32 {
        let sustain = self.sustain.clamp(0.0, 0.999);
        // From 0, for as long as it is held, to 1 at its end.
        let release = ((time / self.seconds - sustain) / (1.0 - sustain)).max(0.0);
        let fade_in = time / self.attack.max(MIN_FADE);
        let fade_out = (self.seconds - time) / MIN_FADE;
        let fade = fade_in.min(fade_out).clamp(0.0, 1.0);
        fade * (1.0 - release) * expf(-DECAY * release)
    }

    fn add_to(&self, frames: &mut [Frame], rng: &mut Rng) {
        let left_gain = (1.0 - self.pan).clamp(0.0, 1.0) * self.volume;
        let right_gain = (1.0 + self.pan).clamp(0.0, 1.0) * self.volume;
        let mut oscillator = Oscillator::new(self.wave, rng);
        let mut filter = LowPass::default();
        for (index, frame) in frames.iter_mut().enumerate() {
            let time = index as f32 / RATE;
            let progress = time / self.seconds;
            let vibrato =
                1.0 + SEMITONE * self.vibrato_semitones * sinf(TAU * self.vibrato_hertz * time);
            let mut sample = oscillator.sample(self.pitch.at(progress) * vibrato, rng);
            if let Some(cutoff) = self.cutoff {
                sample = filter.apply(sample, cutoff.at(progress));
            }
            let level = sample * self.envelope(time);
            // One product tests all three numbers.
            if (level * left_gain * right_gain).is_finite() {
                frame.left += level * left_gain;
                frame.right += level * right_gain;
            }
        }
    }
}

/// A frequency in hertz that changes over a tone's length, by equal musical intervals.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Glide {
    from: f32,
    to: f32,
}

impl Glide {
    /// The frequency at a share of the tone's length.
    fn at(self, progress: f32) -> f32 {
        let from = self.from.max(1.0);
        let to = self.to.max(1.0);
        from * powf(to / from, progress)
    }
}

pub(super) struct Oscillator {
    wave: Wave,
    /// How far it is through a cycle, from 0 to 1.
    phase: f32,
    /// The level of noise, which is drawn anew for each cycle.
    noise: f32,
}

impl Oscillator {
    pub(super) fn new(wave: Wave, rng: &mut Rng) -> Self {
        Self { wave, phase: 0.0, noise: rng.range(-1.0..1.0) }
    }

    /// The next sample, from -1 to 1.
    pub(super) fn sample(&mut self, hertz: f32, rng: &mut Rng) -> f32 {
        let phase = self.phase;
        let step = (hertz / RATE).clamp(1e-6, 0.5);
        let sample = match self.wave {
            Wave::Sine => sinf(TAU * phase),
            Wave::Triangle => 4.0 * ((phase + 0.75) % 1.0 - 0.5).abs() - 1.0,
            Wave::Square => saw((phase + 0.5) % 1.0, step) - saw(phase, step),
            Wave::Saw => saw(phase, step),
            Wave::Noise => self.noise,
        };
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = rng.range(-1.0..1.0);
        }
        sample
    }
}

/// A sawtooth whose jump is rounded over two samples, which keeps its overtones from aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        let nearness = 1.0 - phase / step;
        -nearness * nearness
    } else if phase > 1.0 - step {
        let nearness = 1.0 + (phase - 1.0) / step;
        nearness * nearness
    } else {
        0.0
    };
    2.0 * phase - 1.0 - rounding
}

/// A state-variable filter.
#[derive(Default)]
pub(super) struct LowPass {
    low: f32,
    band: f32,
}

impl LowPass {
    const DAMPING: f32 = 1.1;
    /// The filter is stable up to this.
    const MAX_TUNING: f32 = 0.95;

    pub(super) fn apply(&mut self, sample: f32, cutoff_hertz: f32) -> f32 {
        let cutoff_hertz = cutoff_hertz.min(RATE / 4.0);
        let tuning = (2.0 * sinf(PI * cutoff_hertz / RATE)).min(Self::MAX_TUNING);
        self.low += tuning * self.band;
        self.band += tuning * (sample - self.low - Self::DAMPING * self.band);
        self.low
    }
}

/// The sum of some tones. Its last frame is silent.
pub(super) fn render(tones: &[Tone]) -> Vec<Frame> {
    let to_frames = |seconds: f32| (seconds.clamp(0.0, MAX_SECONDS) * RATE) as usize;
    let mut frames = vec![Frame::ZERO];
    let mut rng = Rng::new(0);
    for tone in tones {
        let start = to_frames(tone.start);
        let end = start + to_frames(tone.seconds);
        if frames.len() <= end {
            frames.resize(end + 1, Frame::ZERO);
        }
        tone.add_to(&mut frames[start..end], &mut rng);
    }
    frames
}
