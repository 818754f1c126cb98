use std::convert::Infallible;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::effect::Effect;
use kira::{Frame, Tween, info::Info};

/// Makes the samples of everything that its [`Audio`](super::Audio) plays.
pub struct Mixer(pub(super) Renderer);

impl Mixer {
    /// Mixes the next samples, left and right in turn. None is beyond ±1.
    pub fn fill(&mut self, samples: &mut [f32]) {
        const CHANNELS: u16 = 2;
        // An odd sample at the end is left as it is.
        let (frames, _) = samples.as_chunks_mut::<{ CHANNELS as usize }>();
        self.0.on_start_processing();
        self.0.process(frames.as_flattened_mut(), CHANNELS);
    }
}

/// A kira backend with no device. It only holds the renderer, for a [`Mixer`] to take.
pub(super) struct ManualBackend(pub Option<Renderer>);

impl Backend for ManualBackend {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Turns the whole mix down for a moment when it would clip.
pub(super) struct Limiter {
    pub gain: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        const CEILING: f32 = 0.95;
        const RECOVERY_PER_SECOND: f32 = 2.0;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            let recovered = self.gain + RECOVERY_PER_SECOND * seconds_per_frame as f32;
            self.gain = recovered.min(1.0).min(CEILING / peak);
            *frame *= self.gain;
        }
    }
}

pub(super) fn fade(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(seconds), ..Tween::default() }
}
