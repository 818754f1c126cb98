//! A ready-made event, for games that need none of their own.

use glam::Vec2;
use serde::{Serialize, Serializer};

use crate::audio::{Tone, Wave};
use crate::gfx::Color;

const BLIP_SECONDS: f32 = 0.1;

/// A sound, sparks, a shake or a pop-up, as plain data, so that the rules can
/// [emit](super::Tick::emit) it and stay pure. The engine plays it.
///
/// ```
/// use tama_engine::game::*;
///
/// let hit = Fx::tone(440.0).sparks(palette::GOLD).at(vec2(320.0, 200.0));
/// let crash = Fx::sound(Tone::new(Wave::Noise, 90.0, 0.6)).shake(8.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Fx {
    pub(crate) tone: Option<Tone>,
    pub(crate) at: Option<Vec2>,
    pub(crate) sparks: Option<Color>,
    pub(crate) explosion: Option<Explosion>,
    pub(crate) points: Option<u32>,
    pub(crate) flash: Option<Color>,
    pub(crate) shake: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Explosion {
    pub radius: f32,
    pub color: Color,
}

impl Fx {
    /// No sound, and so far nothing else.
    pub const SILENT: Self = Self {
        tone: None,
        at: None,
        sparks: None,
        explosion: None,
        points: None,
        flash: None,
        shake: 0.0,
    };

    /// A short blip at this pitch.
    pub fn tone(hertz: f32) -> Self {
        Self::sound(Tone::new(Wave::Square, hertz, BLIP_SECONDS))
    }

    /// Any note or noise.
    pub fn sound(tone: Tone) -> Self {
        Self { tone: Some(tone), ..Self::SILENT }
    }

    /// The same at a place on the field. With none, it is in the middle of what is shown.
    pub fn at(self, place: Vec2) -> Self {
        Self { at: Some(place), ..self }
    }

    /// The same with sparks.
    pub fn sparks(self, color: Color) -> Self {
        Self { sparks: Some(color), ..self }
    }

    /// The same with a blast of light, a ring and sparks, for something of this radius.
    pub fn explosion(self, radius: f32, color: Color) -> Self {
        Self { explosion: Some(Explosion { radius, color }), ..self }
    }

    /// The same with a number that floats up.
    pub fn points(self, points: u32) -> Self {
        Self { points: Some(points), ..self }
    }

    /// The same with a flash of the whole field.
    pub fn flash(self, color: Color) -> Self {
        Self { flash: Some(color), ..self }
    }

    /// The same with a shake of up to so many pixels.
    pub fn shake(self, pixels: f32) -> Self {
        Self { shake: pixels, ..self }
    }
}

/// In a trace it is the event `fx`, with its place.
impl Serialize for Fx {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        enum Traced {
            Fx { x: Option<f32>, y: Option<f32> },
        }
        let x = self.at.map(|at| at.x);
        let y = self.at.map(|at| at.y);
        Traced::Fx { x, y }.serialize(out)
    }
}
