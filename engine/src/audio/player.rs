use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Frame, Tween};

use super::mixer::{Handover, Limiter};
use super::{Cue, Mixer, Music};

/// One more voice of a sound than this fades its oldest out.
const VOICES_PER_SOUND: usize = 4;

/// The mixer has room for 128, of which some are always fading out.
const MAX_VOICES: usize = 48;

/// A sound that starts again before this many seconds of it have played would only be louder.
const MIN_SPACING: f64 = 0.015;

/// Plays effects and music, each at its own volume.
pub struct Audio {
    output: Option<Output>,
}

struct Output {
    effects: TrackHandle,
    voices: Vec<Voice>,
    /// Shared with the thread that decodes the next piece.
    jukebox: Arc<Mutex<Jukebox>>,
    _manager: AudioManager<Handover>,
}

struct Voice {
    samples: Arc<[Frame]>,
    handle: StaticSoundHandle,
}

struct Jukebox {
    track: TrackHandle,
    wanted: Option<Music>,
    playing: Option<StaticSoundHandle>,
}

impl Audio {
    /// A player, and the mixer that makes its samples at this rate.
    pub fn new(sample_rate: u32) -> (Self, Mixer) {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new()
                .with_built_effect(Box::new(Limiter { gain: 1.0 })),
            internal_buffer_size: 128,
            backend_settings: sample_rate.max(1),
        });
        let mixer = Mixer(manager.backend_mut().0.take().expect("a manager starts its backend"));
        let mut track = || {
            manager.add_sub_track(TrackBuilder::new()).expect("a new manager has room for tracks")
        };
        let (effects, jukebox) = (track(), Jukebox { track: track(), wanted: None, playing: None });
        let (voices, jukebox) = (Vec::with_capacity(MAX_VOICES), Arc::new(Mutex::new(jukebox)));
        (Self { output: Some(Output { effects, voices, jukebox, _manager: manager }) }, mixer)
    }

    /// A player that takes every order and does nothing.
    pub fn silent() -> Self {
        Self { output: None }
    }

    /// Plays a sound once.
    pub fn play<'a>(&mut self, cue: impl Into<Cue<'a>>) {
        let Cue { sound, volume, pan, semitones } = cue.into();
        let Some(Output { effects, voices, .. }) =
            self.output.as_mut().filter(|_| (volume + pan + semitones).is_finite())
        else {
            return;
        };
        voices.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        let is_same = |voice: &Voice| Arc::ptr_eq(&voice.samples, &sound.0.frames);
        if voices
            .iter()
            .rfind(|voice| is_same(voice))
            .is_some_and(|newest| newest.handle.position() < MIN_SPACING)
        {
            return;
        }
        let displaced = match voices.iter().filter(|voice| is_same(voice)).count() {
            VOICES_PER_SOUND.. => voices.iter().position(is_same),
            _ => (voices.len() >= MAX_VOICES).then_some(0),
        };
        if let Some(index) = displaced {
            voices.remove(index).handle.stop(fade(0.02));
        }
        let rate = libm::exp2(f64::from(semitones.clamp(-48.0, 48.0)) / 12.0);
        let data =
            sound.0.volume(decibels(volume)).panning(pan.clamp(-1.0, 1.0)).playback_rate(rate);
        // It fails only if the mixer is full, and then one sound fewer is not missed.
        if let Ok(handle) = effects.play(data) {
            voices.push(Voice { samples: sound.0.frames.clone(), handle });
        }
    }

    /// Fades over to a piece, or to silence. Asking for the piece that is playing changes nothing.
    pub fn play_music(&mut self, music: Option<&Music>) {
        let Some(output) = &self.output else { return };
        let mut jukebox = lock(&output.jukebox);
        if jukebox.wants(music) {
            return;
        }
        jukebox.wanted = music.cloned();
        jukebox.replace(None);
        let Some(music) = music.cloned() else { return };
        let shared = Arc::clone(&output.jukebox);
        let decoder = std::thread::Builder::new().name("music".into()).spawn(move || {
            let Some(sound) = music.0.decode() else { return };
            let mut jukebox = lock(&shared);
            if jukebox.wants(Some(&music)) {
                let handle =
                    jukebox.track.play(sound.0.loop_region(..).fade_in_tween(fade(0.3))).ok();
                jukebox.replace(handle);
            }
        });
        if let Err(error) = decoder {
            log::warn!("cannot play music: {error}");
        }
    }

    /// Multiplies the samples of all effects by this, from 0 to 1.
    pub fn set_effects_volume(&mut self, volume: f32) {
        if let Some(output) = &mut self.output {
            output.effects.set_volume(decibels(volume.min(1.0)), fade(0.03));
        }
    }

    /// Multiplies the samples of the music by this, from 0 to 1.
    pub fn set_music_volume(&mut self, volume: f32) {
        if let Some(output) = &self.output {
            lock(&output.jukebox).track.set_volume(decibels(volume.min(1.0)), fade(0.03));
        }
    }
}

impl Jukebox {
    fn wants(&self, music: Option<&Music>) -> bool {
        self.wanted.as_ref().map(|wanted| Arc::as_ptr(&wanted.0))
            == music.map(|music| Arc::as_ptr(&music.0))
    }

    fn replace(&mut self, next: Option<StaticSoundHandle>) {
        if let Some(mut old) = std::mem::replace(&mut self.playing, next) {
            old.stop(fade(0.5));
        }
    }
}

fn lock(jukebox: &Mutex<Jukebox>) -> MutexGuard<'_, Jukebox> {
    jukebox.lock().unwrap_or_else(PoisonError::into_inner)
}

fn fade(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(seconds), ..Tween::default() }
}

fn decibels(factor: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(factor)).max(Decibels::SILENCE.0))
}
