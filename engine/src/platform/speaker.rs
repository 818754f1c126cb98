//! Feeds the mixer's samples to the sound device.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::audio::{Audio, Mixer};

/// 12 ms at 44.1 kHz: short enough to feel immediate, long enough for a busy machine.
const BUFFER_FRAMES: u16 = 512;

pub(super) struct Feed(Mixer);

impl AudioCallback for Feed {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.fill(samples);
    }
}

/// The sound lasts as long as the device is kept.
pub(super) fn open(sdl: &Sdl) -> (Audio, Option<AudioDevice<Feed>>) {
    let mut audio = Audio::silent();
    match open_device(sdl, &mut audio) {
        Ok(device) => (audio, Some(device)),
        Err(cause) => {
            log::warn!("playing without sound, as no device opened: {cause}");
            (audio, None)
        }
    }
}

/// Opens the default device, and replaces `audio` with a player for it.
fn open_device(sdl: &Sdl, audio: &mut Audio) -> Result<AudioDevice<Feed>, String> {
    let system = sdl.audio()?;
    let wanted =
        AudioSpecDesired { freq: Some(44_100), channels: Some(2), samples: Some(BUFFER_FRAMES) };
    let device = system.open_playback(None, &wanted, |spec| {
        let (player, mixer) = Audio::new(spec.freq.unsigned_abs());
        *audio = player;
        Feed(mixer)
    })?;
    let driver = system.current_audio_driver();
    log::info!("audio: the default {driver} device, {} Hz stereo", device.spec().freq);
    device.resume();
    Ok(device)
}
