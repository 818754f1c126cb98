//! Sounds that go on until they are stopped, and can change meanwhile.

use std::sync::{Arc, Mutex, PoisonError};

use kira::track::TrackHandle;

use super::loop_voice::{Controls, LoopVoice, Source, Target};
use super::player::MAX_SEMITONES;
use super::{Sound, Wave};

/// As loud as a [`Tone`](super::Tone) is by default.
const TONE_LEVEL: f32 = 0.33;

/// Filtering takes much of a noise's power.
const RUMBLE_LEVEL: f32 = 0.5;

/// A rumble is a noise this many times higher, filtered.
const RUMBLE_NOISE_RATIO: f32 = 8.0;

/// A sound that goes on, such as an engine's, as it should be now: from a file, or from numbers.
///
/// A game asks for it in [`Look::loops`](crate::game::Look::loops), and any other program with
/// [`Audio::start_loop`](super::Audio::start_loop). It fades in and out, and every change glides, so
/// nothing clicks.
#[derive(Clone, Debug)]
#[must_use]
pub struct Loop {
    source: Source,
    /// The pitch of a wave, and 1 for a recording.
    hertz: f32,
    /// The source's own volume.
    level: f32,
    volume: f32,
    pan: f32,
    semitones: f32,
    cutoff_hertz: Option<f32>,
}

impl Loop {
    fn new(source: Source, hertz: f32, level: f32) -> Self {
        Self { source, hertz, level, volume: 1.0, pan: 0.0, semitones: 0.0, cutoff_hertz: None }
    }

    /// A sound, over and over. If its end does not meet its start, the step is smoothed.
    pub fn sound(sound: &Sound) -> Self {
        let source =
            Source::Recording { frames: sound.0.frames.clone(), sample_rate: sound.0.sample_rate };
        Self::new(source, 1.0, 1.0)
    }

    /// A steady note or noise, at a third of full volume.
    pub fn tone(wave: Wave, hertz: f32) -> Self {
        Self::new(Source::Wave(wave), hertz, TONE_LEVEL)
    }

    /// Noise below a pitch: a rocket at 200 hertz, and wind or rain at 2,000.
    pub fn rumble(hertz: f32) -> Self {
        Self::new(Source::Wave(Wave::Noise), hertz * RUMBLE_NOISE_RATIO, RUMBLE_LEVEL)
            .low_pass(hertz)
    }

    /// With its samples multiplied by this.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// From -1, at the left, to 1.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// So many semitones above its own pitch, and faster with it.
    pub fn pitch(self, semitones: f32) -> Self {
        Self { semitones, ..self }
    }

    /// Muffled above a frequency, which moves with its [`pitch`](Self::pitch).
    pub fn low_pass(self, hertz: f32) -> Self {
        Self { cutoff_hertz: Some(hertz), ..self }
    }

    /// Its volume, multiplied by a share.
    pub(crate) fn faded(self, share: f32) -> Self {
        Self { volume: self.volume * share, ..self }
    }

    /// 0 if one of its numbers is not finite.
    pub(crate) fn loudness(&self) -> f32 {
        self.target().map_or(0.0, |target| target.gain)
    }

    /// Whether a voice can glide from the one to the other.
    fn can_become(&self, other: &Self) -> bool {
        self.source == other.source && self.cutoff_hertz.is_some() == other.cutoff_hertz.is_some()
    }

    /// How unlike two loops of one source sound.
    fn distance(&self, other: &Self) -> f32 {
        match (self.target(), other.target()) {
            (Some(own), Some(other)) => own.distance(&other),
            _ => f32::MAX,
        }
    }

    /// `None` if one of its numbers is not finite.
    fn target(&self) -> Option<Target> {
        let cutoff_hertz = self.cutoff_hertz.unwrap_or(1.0);
        if !(self.hertz + self.volume + self.pan + self.semitones + cutoff_hertz).is_finite() {
            return None;
        }
        let shift = libm::exp2f(self.semitones.clamp(-MAX_SEMITONES, MAX_SEMITONES) / 12.0);
        Some(Target::new(
            self.level * self.volume,
            self.pan,
            self.hertz * shift,
            cutoff_hertz * shift,
        ))
    }
}

impl From<&Sound> for Loop {
    fn from(sound: &Sound) -> Self {
        Self::sound(sound)
    }
}

/// A [`Loop`] that is playing. It fades out when this is dropped.
#[derive(Debug)]
#[must_use = "the loop stops when its handle is dropped"]
pub struct LoopHandle {
    now: Loop,
    /// Shared with the mixer. `None` if nothing is to be heard.
    controls: Option<Arc<Mutex<Controls>>>,
}

impl LoopHandle {
    pub(super) fn start(wanted: Loop, track: Option<&mut TrackHandle>) -> Self {
        let controls = track.and_then(|track| {
            let target = wanted.target().unwrap_or(Target::SILENT);
            let voice = LoopVoice::new(&wanted.source, target, wanted.cutoff_hertz.is_some());
            // It fails only if the mixer is full, and then one sound fewer is not missed.
            track.play(voice).ok()
        });
        Self { now: wanted, controls }
    }

    /// Glides to another [volume](Loop::volume).
    pub fn set_volume(&mut self, volume: f32) {
        self.change_to(self.now.clone().volume(volume));
    }

    /// Glides to another [pan](Loop::pan).
    pub fn set_pan(&mut self, pan: f32) {
        self.change_to(self.now.clone().pan(pan));
    }

    /// Glides to another [pitch](Loop::pitch).
    pub fn set_pitch(&mut self, semitones: f32) {
        self.change_to(self.now.clone().pitch(semitones));
    }

    /// Fades it out, as dropping it does.
    pub fn stop(self) {}

    /// A change to a number that is not finite is ignored.
    fn change_to(&mut self, wanted: Loop) {
        if let Some(target) = wanted.target() {
            self.control(|controls| controls.target = target);
            self.now = wanted;
        }
    }

    fn control(&self, change: impl FnOnce(&mut Controls)) {
        if let Some(controls) = &self.controls {
            change(&mut controls.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }
}

impl Drop for LoopHandle {
    fn drop(&mut self) {
        self.control(|controls| controls.is_stopping = true);
    }
}

/// The loops that sound for as long as they are asked for in every frame.
#[derive(Default)]
pub(super) struct HeldLoops {
    playing: Vec<LoopHandle>,
    /// Scratch space: the loops of the frame before, and those of this one, that have no match yet.
    earlier: Vec<LoopHandle>,
    wanted: Vec<Loop>,
    was_asked: bool,
}

impl HeldLoops {
    /// Plays these and no others. A loop has no name, so each goes on from the one that is most
    /// like it, whatever their order.
    pub(super) fn hold(&mut self, loops: &[Loop], track: &mut TrackHandle) {
        self.was_asked = true;
        self.wanted.extend_from_slice(loops);
        self.earlier.append(&mut self.playing);
        while let Some((earlier, wanted)) = self.closest_match() {
            let mut handle = self.earlier.swap_remove(earlier);
            handle.change_to(self.wanted.swap_remove(wanted));
            self.playing.push(handle);
        }
        self.earlier.clear();
        for wanted in self.wanted.drain(..) {
            let handle = LoopHandle::start(wanted, Some(track));
            // If the mixer is full, it is tried again in the next frame.
            if handle.controls.is_some() {
                self.playing.push(handle);
            }
        }
    }

    /// Stops them all, unless they were asked for since the last call.
    pub(super) fn end_frame(&mut self) {
        if !self.was_asked {
            self.playing.clear();
        }
        self.was_asked = false;
    }

    /// The indices in `earlier` and in `wanted` of the two that are most alike.
    fn closest_match(&self) -> Option<(usize, usize)> {
        let mut closest = None;
        let mut shortest = f32::INFINITY;
        for (earlier_index, earlier) in self.earlier.iter().enumerate() {
            for (wanted_index, wanted) in self.wanted.iter().enumerate() {
                if !earlier.now.can_become(wanted) {
                    continue;
                }
                let distance = earlier.now.distance(wanted);
                if distance < shortest {
                    closest = Some((earlier_index, wanted_index));
                    shortest = distance;
                }
            }
        }
        closest
    }
}
