//! Sounds from numbers, so that a game needs no audio files.

use std::f32::consts::{PI, TAU};

use libm::{expf, powf, sinf};

use super::Sound;
use crate::Rng;

const RATE: f32 = Sound::SYNTH_RATE as f32;

/// No sound is longer than this many seconds.
const MAX_SECONDS: f32 = 600.0;

/// Every tone fades in and out over at least this many seconds, so that it does not click.
const MIN_FADE: f32 = 0.002;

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
    hertz: [f32; 2],
    seconds: f32,
    start: f32,
    volume: f32,
    pan: f32,
    attack: f32,
    sustain: f32,
    cutoff: Option<[f32; 2]>,
    vibrato: [f32; 2],
}

impl Tone {
    /// A tone of a pitch and a length, at a third of full volume.
    pub fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        let (hertz, vibrato) = ([hertz; 2], [0.0; 2]);
        Self {
            wave,
            hertz,
            seconds,
            start: 0.0,
            volume: 0.33,
            pan: 0.0,
            attack: 0.0,
            sustain: 0.0,
            cutoff: None,
            vibrato,
        }
    }

    /// Gliding to another pitch.
    pub fn slide_to(self, hertz: f32) -> Self {
        Self { hertz: [self.hertz[0], hertz], ..self }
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
        Self { cutoff: Some([from_hertz, to_hertz]), ..self }
    }

    /// Wavering by so many semitones, so many times a second.
    pub fn vibrato(self, semitones: f32, hertz: f32) -> Self {
        Self { vibrato: [semitones, hertz], ..self }
    }

    fn envelope(&self, time: f32) -> f32 {
        let sustain = self.sustain.clamp(0.0, 0.999);
        let dying = ((time / self.seconds - sustain) / (1.0 - sustain)).max(0.0);
        let edges = (time / self.attack.max(MIN_FADE))
            .min((self.seconds - time) / MIN_FADE)
            .clamp(0.0, 1.0);
        edges * (1.0 - dying) * expf(-2.5 * dying)
    }

    fn add_to(&self, frames: &mut [[f32; 2]], rng: &mut Rng) {
        let glide = |[from, to]: [f32; 2], share: f32| {
            from.max(1.0) * powf(to.max(1.0) / from.max(1.0), share)
        };
        let gains = [1.0 - self.pan, 1.0 + self.pan].map(|side| side.clamp(0.0, 1.0) * self.volume);
        let (mut phase, mut noise, mut low, mut band) = (0.0, rng.range(-1.0..1.0), 0.0, 0.0);
        for (index, frame) in frames.iter_mut().enumerate() {
            let time = index as f32 / RATE;
            let share = time / self.seconds;
            let waver = 1.0 + 0.0595 * self.vibrato[0] * sinf(TAU * self.vibrato[1] * time);
            let step = (glide(self.hertz, share) * waver / RATE).clamp(1e-6, 0.5);
            let mut sample = match self.wave {
                Wave::Sine => sinf(TAU * phase),
                Wave::Triangle => 4.0 * ((phase + 0.75) % 1.0 - 0.5).abs() - 1.0,
                Wave::Square => saw((phase + 0.5) % 1.0, step) - saw(phase, step),
                Wave::Saw => saw(phase, step),
                Wave::Noise => noise,
            };
            phase += step;
            if phase >= 1.0 {
                (phase, noise) = (phase - 1.0, rng.range(-1.0..1.0));
            }
            if let Some(cutoff) = self.cutoff {
                // A state-variable filter, stable up to this tuning.
                let tuning =
                    (2.0 * sinf(PI * glide(cutoff, share).min(RATE / 4.0) / RATE)).min(0.95);
                low += tuning * band;
                band += tuning * (sample - low - 1.1 * band);
                sample = low;
            }
            let level = sample * self.envelope(time);
            if (level * gains[0] * gains[1]).is_finite() {
                *frame = [frame[0] + level * gains[0], frame[1] + level * gains[1]];
            }
        }
    }
}

/// A sawtooth whose jump is rounded over two samples, which keeps its overtones from folding back.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = match phase {
        _ if phase < step => -(1.0 - phase / step) * (1.0 - phase / step),
        _ if phase > 1.0 - step => (1.0 + (phase - 1.0) / step) * (1.0 + (phase - 1.0) / step),
        _ => 0.0,
    };
    2.0 * phase - 1.0 - rounding
}

pub(super) fn render(tones: &[Tone]) -> Vec<[f32; 2]> {
    let sample_at = |seconds: f32| (seconds.clamp(0.0, MAX_SECONDS) * RATE) as usize;
    let mut frames = vec![[0.0; 2]];
    let mut rng = Rng::new(0);
    for tone in tones {
        let (start, length) = (sample_at(tone.start), sample_at(tone.seconds));
        frames.resize(frames.len().max(start + length + 1), [0.0; 2]);
        tone.add_to(&mut frames[start..start + length], &mut rng);
    }
    frames
}
