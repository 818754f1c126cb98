//! Sound effects, [loops](Loop) and music, from WAV, OGG, MP3 or FLAC, or from a small synthesiser.
//!
//! [`Audio`] is told what to play, and a [`Mixer`] makes the samples. A window connects the two to the
//! sound device; without one, [`Mixer::fill`] mixes into memory.
//!
//! ```
//! use tama_engine::audio::{Audio, Sound, Tone, Wave};
//!
//! let (mut audio, mut mixer) = Audio::new(48_000);
//! let blip = Sound::synth(&[Tone::new(Wave::Square, 440.0, 0.1).slide_to(880.0)]);
//! audio.play(blip.cue().pan(-1.0));
//!
//! let mut samples = [0.0; 2 * 4800];
//! mixer.fill(&mut samples);
//! assert!(samples.iter().step_by(2).any(|left| *left > 0.1));
//! assert!(samples.iter().skip(1).step_by(2).all(|right| right.abs() < 0.001));
//! ```

mod decode;
mod loop_voice;
mod looping;
mod mixer;
mod music_player;
mod player;
mod sound;
mod synth;

pub use looping::{Loop, LoopHandle};
pub use mixer::Mixer;
pub use player::Audio;
pub use sound::{Cue, Music, Sound, SoundError};
pub use synth::{Tone, Wave};
