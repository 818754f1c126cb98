use std::convert::Infallible;

use kira::backend::{Backend, Renderer};
use kira::effect::Effect;
use kira::{Frame, info::Info};

/// Makes the samples of everything that its [`Audio`](super::Audio) plays.
pub struct Mixer(pub(super) Renderer);

impl Mixer {
    /// Mixes the next samples, left and right in turn. None is beyond ±1.
    pub fn fill(&mut self, samples: &mut [f32]) {
        let whole_frames = samples.len() & !1;
        self.0.on_start_processing();
        self.0.process(&mut samples[..whole_frames], 2);
    }
}

/// A kira backend that only hands its renderer over.
pub(super) struct Handover(pub Option<Renderer>);

impl Backend for Handover {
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
            self.gain = (self.gain + RECOVERY_PER_SECOND * seconds_per_frame as f32)
                .min(1.0)
                .min(CEILING / peak);
            *frame *= self.gain;
        }
    }
}
