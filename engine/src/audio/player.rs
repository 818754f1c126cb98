use std::sync::Arc;

use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Frame};

use super::looping::HeldLoops;
use super::mixer::{Limiter, ManualBackend, fade};
use super::music_player::MusicPlayer;
use super::{Cue, Loop, LoopHandle, Mixer, Music, Sound};

/// One more voice of a sound than this fades its oldest out.
const VOICES_PER_SOUND: usize = 4;

/// The mixer has room for 128, of which some are always fading out.
const MAX_VOICES: usize = 48;

/// A sound that starts again before this many seconds of it have played would only be louder.
const MIN_SPACING: f64 = 0.015;

/// A sound's pitch is shifted by at most four octaves.
pub(super) const MAX_SEMITONES: f32 = 48.0;

const DISPLACED_VOICE_FADE_SECONDS: f32 = 0.02;
const VOLUME_FADE_SECONDS: f32 = 0.03;

/// Plays effects and music, each at its own volume.
pub struct Audio {
    output: Option<Output>,
}

struct Output {
    effects: TrackHandle,
    /// The effects that are playing, oldest first.
    voices: Vec<Voice>,
    /// Inside `effects`, whose volume it shares, but with room of its own.
    loops: TrackHandle,
    held_loops: HeldLoops,
    music_player: MusicPlayer,
    _manager: AudioManager<ManualBackend>,
}

struct Voice {
    samples: Arc<[Frame]>,
    handle: StaticSoundHandle,
}

impl Audio {
    /// A player, and the mixer that makes its samples at this rate.
    pub fn new(sample_rate: u32) -> (Self, Mixer) {
        let Ok(mut manager) = AudioManager::<ManualBackend>::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new()
                .with_built_effect(Box::new(Limiter { gain: 1.0 })),
            internal_buffer_size: 128,
            backend_settings: sample_rate.max(1),
        });
        let mixer = Mixer(manager.backend_mut().0.take().expect("a manager starts its backend"));
        let mut new_track = || {
            manager.add_sub_track(TrackBuilder::new()).expect("a new manager has room for tracks")
        };
        let mut effects = new_track();
        let loops = effects.add_sub_track(TrackBuilder::new()).expect("a new track has room");
        let music_player = MusicPlayer::new(new_track());
        let output = Output {
            effects,
            voices: Vec::with_capacity(MAX_VOICES),
            loops,
            held_loops: HeldLoops::default(),
            music_player,
            _manager: manager,
        };
        (Self { output: Some(output) }, mixer)
    }

    /// A player that accepts every call and does nothing.
    pub fn silent() -> Self {
        Self { output: None }
    }

    /// Plays a sound once.
    pub fn play<'a>(&mut self, cue: impl Into<Cue<'a>>) {
        let cue = cue.into();
        if let Some(output) = &mut self.output
            && (cue.volume + cue.pan + cue.semitones).is_finite()
        {
            output.play(cue);
        }
    }

    /// Plays a loop, at the volume of the effects, until its handle is dropped.
    ///
    /// ```
    /// use tama_engine::audio::{Audio, Loop, Wave};
    ///
    /// let (mut audio, _mixer) = Audio::new(48_000);
    /// let mut engine = audio.start_loop(Loop::tone(Wave::Saw, 55.0).low_pass(400.0));
    /// engine.set_pitch(7.0);
    /// engine.stop();
    /// ```
    pub fn start_loop(&mut self, wanted: impl Into<Loop>) -> LoopHandle {
        LoopHandle::start(wanted.into(), self.output.as_mut().map(|output| &mut output.loops))
    }

    /// Plays these loops in place of those of the last call, until a frame goes by with no call.
    pub(crate) fn hold_loops(&mut self, loops: &[Loop]) {
        if let Some(output) = &mut self.output {
            output.held_loops.hold(loops, &mut output.loops);
        }
    }

    pub(crate) fn end_frame(&mut self) {
        if let Some(output) = &mut self.output {
            output.held_loops.end_frame();
        }
    }

    /// Fades over to a piece, or to silence. Asking for the piece that is playing changes nothing.
    pub fn play_music(&mut self, music: Option<&Music>) {
        self.play_music_or_override(music, None);
    }

    /// While there is an override, that plays. The music then goes on from where it was.
    pub(crate) fn play_music_or_override(
        &mut self,
        music: Option<&Music>,
        overriding: Option<&Music>,
    ) {
        if let Some(output) = &self.output {
            output.music_player.play(music, overriding);
        }
    }

    /// Multiplies the samples of all effects by this, from 0 to 1.
    pub fn set_effects_volume(&mut self, volume: f32) {
        if let Some(output) = &mut self.output {
            output.effects.set_volume(decibels(volume.min(1.0)), fade(VOLUME_FADE_SECONDS));
        }
    }

    /// Multiplies the samples of the music by this, from 0 to 1.
    pub fn set_music_volume(&mut self, volume: f32) {
        if let Some(output) = &self.output {
            output.music_player.set_volume(decibels(volume.min(1.0)), fade(VOLUME_FADE_SECONDS));
        }
    }
}

impl Output {
    fn play(&mut self, cue: Cue) {
        self.voices.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        if let Some(newest) = self.voices.iter().rfind(|voice| voice.plays(cue.sound))
            && newest.handle.position() < MIN_SPACING
        {
            return;
        }
        if let Some(index) = self.voice_to_displace(cue.sound) {
            let mut displaced = self.voices.remove(index);
            displaced.handle.stop(fade(DISPLACED_VOICE_FADE_SECONDS));
        }
        let semitones = cue.semitones.clamp(-MAX_SEMITONES, MAX_SEMITONES);
        let rate = libm::exp2(f64::from(semitones) / 12.0);
        let pan = cue.pan.clamp(-1.0, 1.0);
        let data = cue.sound.0.volume(decibels(cue.volume)).panning(pan).playback_rate(rate);
        // It fails only if the mixer is full, and then one sound fewer is not missed.
        if let Ok(handle) = self.effects.play(data) {
            self.voices.push(Voice { samples: cue.sound.0.frames.clone(), handle });
        }
    }

    /// The voice that must stop to make room for one more of a sound, if any must.
    fn voice_to_displace(&self, sound: &Sound) -> Option<usize> {
        let voices_of_sound = self.voices.iter().filter(|voice| voice.plays(sound)).count();
        if voices_of_sound >= VOICES_PER_SOUND {
            self.voices.iter().position(|voice| voice.plays(sound))
        } else if self.voices.len() >= MAX_VOICES {
            Some(0)
        } else {
            None
        }
    }
}

impl Voice {
    fn plays(&self, sound: &Sound) -> bool {
        Arc::ptr_eq(&self.samples, &sound.0.frames)
    }
}

fn decibels(factor: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(factor)).max(Decibels::SILENCE.0))
}
