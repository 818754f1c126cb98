//! Feeds the mixer's samples to the sound device, for as long as there is one.
//!
//! The mixer outlives each device. So when sound returns, its music and volumes are as they were.

use std::sync::{Arc, Mutex, PoisonError};

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl};

use crate::audio::{Audio, Mixer};

/// SDL converts to whatever a device has.
const SAMPLE_RATE: u16 = 44_100;
const CHANNELS: u8 = 2;

/// 12 ms: short enough to feel immediate, long enough for a busy machine.
const BUFFER_FRAMES: u16 = 512;

/// A sound server that restarts sends no event. So after a loss the driver is started afresh, after
/// each of these waits. They end, because ALSA prints several lines for each failure.
const SECONDS_BETWEEN_RESTARTS: [f32; 6] = [0.25, 1.0, 2.0, 4.0, 8.0, 16.0];

/// With no driver at all there are no events either, but trying is cheap and prints nothing.
const SECONDS_BETWEEN_SEARCHES: f32 = 3.0;

/// With no device, no more than this is mixed in one frame.
const MAX_SECONDS_UNHEARD: f32 = 1.0;

#[derive(Clone)]
struct Feed(Arc<Mutex<Mixer>>);

impl AudioCallback for Feed {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).fill(samples);
    }
}

pub(super) struct Speaker {
    device: Option<AudioDevice<Feed>>,
    /// It is kept while there is no device, since it reports one that is plugged in.
    driver: Option<AudioSubsystem>,
    feed: Feed,
    /// What is left of [`SECONDS_BETWEEN_RESTARTS`].
    restarts: &'static [f32],
    seconds_waited: f32,
    sdl: Sdl,
}

impl Speaker {
    pub(super) fn open(sdl: &Sdl) -> (Audio, Self) {
        let (audio, mixer) = Audio::new(SAMPLE_RATE.into());
        let mut speaker = Self {
            device: None,
            driver: None,
            feed: Feed(Arc::new(Mutex::new(mixer))),
            restarts: &[],
            seconds_waited: 0.0,
            sdl: sdl.clone(),
        };
        if let Err(cause) = speaker.open_device() {
            log::warn!("playing without sound, as no device opened: {cause}");
        }
        (audio, speaker)
    }

    /// Notices that the device is gone, and looks for another. It is meant for every frame.
    pub(super) fn update(&mut self, seconds: f32, is_device_added: bool) {
        if let Some(device) = &self.device {
            if device.status() == AudioStatus::Stopped {
                log::warn!("the sound device is gone");
                self.device = None;
                self.restarts = &SECONDS_BETWEEN_RESTARTS;
                self.seconds_waited = 0.0;
            }
            return;
        }
        self.mix_unheard(seconds);
        self.seconds_waited += seconds;
        if self.next_restart().is_some_and(|wait| self.seconds_waited >= wait) {
            self.restarts = self.restarts.get(1..).unwrap_or_default();
            self.seconds_waited = 0.0;
            self.driver = None;
        } else if !is_device_added {
            return;
        }
        if let Err(cause) = self.open_device() {
            log::debug!("still no sound device: {cause}");
        }
    }

    /// How long to wait before starting the driver afresh, if that is to be done.
    fn next_restart(&self) -> Option<f32> {
        match self.restarts.first() {
            Some(&seconds) => Some(seconds),
            None if self.driver.is_none() => Some(SECONDS_BETWEEN_SEARCHES),
            None => None,
        }
    }

    /// Lets sounds run out, which would otherwise all play at once when a device comes.
    fn mix_unheard(&mut self, seconds: f32) {
        let mut samples = [0.0; BUFFER_FRAMES as usize * CHANNELS as usize];
        let frames = (seconds.min(MAX_SECONDS_UNHEARD) * f32::from(SAMPLE_RATE)) as usize;
        let mut samples_left = frames * usize::from(CHANNELS);
        while samples_left > 0 {
            let count = samples_left.min(samples.len());
            self.feed.callback(&mut samples[..count]);
            samples_left -= count;
        }
    }

    /// Opens the default device.
    fn open_device(&mut self) -> Result<(), String> {
        let driver = match &self.driver {
            Some(driver) => driver,
            None => self.driver.insert(self.sdl.audio()?),
        };
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE.into()),
            channels: Some(CHANNELS),
            samples: Some(BUFFER_FRAMES),
        };
        let device = driver.open_playback(None, &wanted, |_| self.feed.clone())?;
        let name = driver.current_audio_driver();
        log::info!("audio: the default {name} device, {SAMPLE_RATE} Hz stereo");
        device.resume();
        self.device = Some(device);
        Ok(())
    }
}
