use std::borrow::Cow;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

use super::decode::{self, Fault, Samples};
use super::synth::{self, Tone};
use crate::language::tr;
#[cfg(target_family = "wasm")]
use crate::system::browser::folders;
use crate::system::threads;

/// Why some bytes are not a sound that can be played.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SoundError(&'static str);

impl SoundError {
    /// The decoder's own words are of no use to someone with a broken file.
    fn of(fault: Fault) -> Self {
        match fault {
            Fault::TooManyChannels => Self(tr("it is neither mono nor stereo")),
            Fault::Unreadable(error) => {
                log::debug!("cannot decode a sound: {error}");
                Self(tr("it is not a WAV, OGG Vorbis, MP3 or FLAC file that can be read"))
            }
        }
    }
}

/// A sound effect, ready to play. Clones share the samples.
#[derive(Clone, Debug)]
pub struct Sound(pub(super) StaticSoundData);

impl Sound {
    /// The sample rate of [`synth`](Self::synth).
    pub const SYNTH_RATE: u32 = 44_100;

    /// Decodes WAV, OGG Vorbis, MP3 or FLAC.
    ///
    /// # Errors
    /// If it is none of those, is damaged, or has more than two channels.
    pub fn decode(bytes: &[u8]) -> Result<Self, SoundError> {
        threads::block_on(Self::decode_with_pauses(bytes))
    }

    async fn decode_with_pauses(bytes: &[u8]) -> Result<Self, SoundError> {
        decode::decode(bytes).await.map(Self::of).map_err(SoundError::of)
    }

    fn of(Samples { rate, frames }: Samples) -> Self {
        let settings = StaticSoundSettings::default();
        Self(StaticSoundData { sample_rate: rate, frames: frames.into(), settings, slice: None })
    }

    /// How many samples a file says that it has, if it says, without decoding them.
    pub(crate) fn stated_length(bytes: &[u8]) -> Option<usize> {
        Some(decode::stated_length(bytes)?.try_into().unwrap_or(usize::MAX))
    }

    pub(crate) fn sample_rate(&self) -> u32 {
        self.0.sample_rate
    }

    /// The sum of some tones.
    pub fn synth(tones: &[Tone]) -> Self {
        Self::of(Samples { rate: Self::SYNTH_RATE, frames: synth::render(tones) })
    }

    /// Its samples, left and right.
    pub fn samples(&self) -> impl ExactSizeIterator<Item = [f32; 2]> {
        self.0.frames.iter().map(|frame| [frame.left, frame.right])
    }

    /// A request to play it, which can be given a volume, a pan and a pitch.
    pub fn cue(&self) -> Cue<'_> {
        Cue { sound: self, volume: 1.0, pan: 0.0, semitones: 0.0 }
    }
}

/// A request to [play](super::Audio::play) a sound.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Cue<'a> {
    pub(super) sound: &'a Sound,
    pub(super) volume: f32,
    pub(super) pan: f32,
    pub(super) semitones: f32,
}

impl Cue<'_> {
    /// With its samples multiplied by this.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// From -1, at the left, to 1.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// So many semitones higher than it is so far, and faster with it.
    pub fn pitch(self, semitones: f32) -> Self {
        Self { semitones: self.semitones + semitones, ..self }
    }
}

impl<'a> From<&'a Sound> for Cue<'a> {
    fn from(sound: &'a Sound) -> Self {
        sound.cue()
    }
}

/// A piece that loops. It is decoded in the background when it is played. Clones are the same piece.
#[derive(Clone, Debug)]
pub struct Music(pub(super) Arc<MusicSource>);

#[derive(Debug)]
pub(super) enum MusicSource {
    /// Its samples are kept only while it plays.
    File {
        name: String,
        bytes: Cow<'static, [u8]>,
    },
    /// The same, in a folder of the site.
    #[cfg(target_family = "wasm")]
    Fetched {
        label: &'static str,
        path: String,
    },
    Decoded(Box<Sound>),
    Deferred(Deferred),
}

/// Music that takes no memory until it is played.
pub(super) struct Deferred {
    load: Box<dyn Fn() -> Option<Sound> + Send + Sync + RefUnwindSafe + UnwindSafe>,
    has_failed: AtomicBool,
}

impl fmt::Debug for Deferred {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Deferred").finish_non_exhaustive()
    }
}

impl Music {
    /// A file in any format that [`Sound::decode`] reads. A damaged one is silent, with a warning
    /// that gives this name.
    pub fn new(name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self(Arc::new(MusicSource::File { name: name.into(), bytes: bytes.into() }))
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn fetched(label: &'static str, path: &str) -> Self {
        Self(Arc::new(MusicSource::Fetched { label, path: path.to_owned() }))
    }

    /// Music that is loaded in the background each time it starts.
    pub(crate) fn deferred(
        load: impl Fn() -> Option<Sound> + Send + Sync + RefUnwindSafe + UnwindSafe + 'static,
    ) -> Self {
        let deferred = Deferred { load: Box::new(load), has_failed: AtomicBool::new(false) };
        Self(Arc::new(MusicSource::Deferred(deferred)))
    }

    /// Whether it is deferred, and could not be loaded when it was played.
    pub(crate) fn has_failed(&self) -> bool {
        matches!(&*self.0, MusicSource::Deferred(it) if it.has_failed.load(Ordering::Relaxed))
    }
}

impl From<Sound> for Music {
    fn from(sound: Sound) -> Self {
        Self(Arc::new(MusicSource::Decoded(Box::new(sound))))
    }
}

impl MusicSource {
    pub(super) async fn decode(&self) -> Option<Sound> {
        match self {
            Self::Decoded(sound) => Some(Sound::clone(sound)),
            Self::Deferred(Deferred { load, has_failed }) => {
                let sound = load();
                has_failed.store(sound.is_none(), Ordering::Relaxed);
                sound
            }
            Self::File { name, bytes } => decode_music(name, bytes).await,
            #[cfg(target_family = "wasm")]
            Self::Fetched { label, path } => {
                decode_music(path, &folders::fetch(label, path).await?).await
            }
        }
    }
}

async fn decode_music(name: &str, bytes: &[u8]) -> Option<Sound> {
    let warn =
        |error: &SoundError| log::warn!("cannot play the music {name}: {error}; export it again");
    Sound::decode_with_pauses(bytes).await.inspect_err(warn).ok()
}
