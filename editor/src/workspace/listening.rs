//! Playing a level's sound for the designer to hear.

use tama_engine::assets::LevelFiles;
use tama_engine::audio::{Audio, LoopHandle, Sound};
use tama_engine::level::SoundFile;

/// A sound of up to about so many seconds is played once. A longer one goes on until it is stopped.
const SHORT_SECONDS: usize = 3;

/// A sound that has been asked for.
pub(crate) struct Listening {
    pub file: SoundFile,
    /// Whether its button has been drawn in this pass. Without that, it could not be stopped.
    pub is_shown: bool,
    playing: Option<LoopHandle>,
}

impl Listening {
    pub(crate) fn new(file: SoundFile) -> Self {
        Self { file, is_shown: true, playing: None }
    }

    /// Starts the sound if it has not started. Returns whether it can still be stopped.
    pub(crate) fn play(&mut self, files: &LevelFiles, audio: &mut Audio) -> bool {
        let Some(sound) = files.sound(&self.file) else { return false };
        if sound.samples().len() <= SHORT_SECONDS * Sound::SYNTH_RATE as usize {
            audio.play(&sound);
            return false;
        }
        self.playing.get_or_insert_with(|| audio.start_loop(&sound));
        true
    }
}
