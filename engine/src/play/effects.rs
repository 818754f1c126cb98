//! What answers an event: sounds, particles, pop-ups, shake and flashes.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use glam::{Vec2, vec2};

use crate::audio::{Audio, Cue};
use crate::gfx::{Burst, Canvas, Color, Particles, Sprite, Text, palette};
use crate::{Rect, Rng};

const POPUP_SECONDS: f32 = 0.9;
const NOTE_SECONDS: f32 = 1.8;

/// In pixels of the field.
const MAX_SHAKE: f32 = 9.0;

/// Sounds at the edge of the field are panned this far. All the way is tiring on headphones.
const PAN: f32 = 0.6;

struct Popup {
    text: ArrayString<48>,
    at: Vec2,
    color: Color,
    size: f32,
    seconds: f32,
    age: f32,
}

/// The effects that are under way.
pub(super) struct Show {
    particles: Particles,
    popups: ArrayVec<Popup, 24>,
    shake: f32,
    flash: (Color, f32),
    seconds: f32,
    /// For decoration only. The rules have their own.
    rng: Rng,
    pub shakes: bool,
    pub flashes: bool,
}

impl Show {
    pub(super) fn new() -> Self {
        let (particles, popups, flash) =
            (Particles::default(), ArrayVec::new(), (Color::WHITE, 0.0));
        Self {
            particles,
            popups,
            shake: 0.0,
            flash,
            seconds: 0.0,
            rng: Rng::new(2),
            shakes: true,
            flashes: true,
        }
    }

    pub(super) fn clear(&mut self) {
        let (shakes, flashes) = (self.shakes, self.flashes);
        *self = Self::new();
        (self.shakes, self.flashes) = (shakes, flashes);
    }

    pub(super) fn update(&mut self, seconds: f32) {
        self.particles.update(seconds);
        self.popups.retain(|popup| {
            popup.age += seconds;
            popup.age < popup.seconds
        });
        self.shake = (self.shake / (1.0 + 7.0 * seconds) - seconds).max(0.0);
        self.flash.1 = (self.flash.1 - 4.0 * seconds).max(0.0);
        self.seconds = (self.seconds + seconds) % 100.0;
    }

    /// How far the camera is off.
    pub(super) fn offset(&self) -> Vec2 {
        vec2(libm::sinf(self.seconds * 71.0), libm::sinf(self.seconds * 89.0)) * self.shake
    }

    /// Particles are on layer 10: a game puts what must stay readable above that.
    pub(super) fn draw(&self, canvas: &mut Canvas, field: Rect) {
        self.particles.draw(canvas, 10);
        for popup in &self.popups {
            let done = popup.age / popup.seconds;
            let text = |at: Vec2, color: Color| {
                Text::new(&popup.text, at, popup.size).display().centered().color(color).layer(15)
            };
            let margin =
                vec2(canvas.measure(text(Vec2::ZERO, popup.color)).x / 2.0 + 4.0, popup.size);
            let at = (popup.at - Vec2::Y * 26.0 * done * (2.0 - done))
                .min(field.max - margin)
                .max(field.min + margin);
            let opacity = (1.0 - done) * 3.0;
            canvas.text(text(at + 1.0, palette::INK.faded(opacity)));
            canvas.text(text(at, popup.color.faded(opacity)));
        }
        let (color, strength) = self.flash;
        canvas.draw(
            Sprite::rect(canvas.visible())
                .tint(color)
                .faded(strength * strength)
                .additive()
                .layer(i8::MAX),
        );
    }
}

/// What [`Game::react`](crate::Game::react) can do.
pub struct Effects<'a> {
    pub(super) show: &'a mut Show,
    pub(super) audio: &'a mut Audio,
    /// The part of the level that is shown.
    pub(super) focus: Rect,
}

impl Effects<'_> {
    /// Plays a sound just as it is.
    pub fn play<'s>(&mut self, cue: impl Into<Cue<'s>>) {
        self.audio.play(cue);
    }

    /// Plays a sound from a place on the field, a little different each time.
    pub fn play_at<'s>(&mut self, cue: impl Into<Cue<'s>>, at: Vec2) {
        let side = (at.x - self.focus.center().x) / (self.focus.size().x / 2.0);
        self.audio.play(
            cue.into().pan(side.clamp(-1.0, 1.0) * PAN).pitch(self.show.rng.range(-0.25..0.25)),
        );
    }

    /// Starts particles. They are drawn on layer 10.
    pub fn burst(&mut self, burst: Burst) {
        self.show.particles.add(burst);
    }

    /// Floats a few characters, such as points, up from a place.
    pub fn popup(&mut self, text: impl Display, at: Vec2, color: Color) {
        self.add_popup(text, at, color, 11.0, POPUP_SECONDS);
    }

    /// Like [`popup`](Self::popup), but larger and for longer: a few words to be read.
    pub fn note(&mut self, text: impl Display, mut at: Vec2, color: Color) {
        // Above any that is still being read there.
        let is_taken = |at: Vec2| {
            let mut notes = self
                .show
                .popups
                .iter()
                .filter(|other| other.seconds == NOTE_SECONDS && other.age < 1.0);
            notes.any(|other| (other.at - at).abs().cmplt(vec2(200.0, 19.0)).all())
        };
        while is_taken(at) && at.y > self.focus.min.y.max(at.y - 1000.0) && at.y - 20.0 != at.y {
            at.y -= 20.0;
        }
        self.add_popup(text, at, color, 15.0, NOTE_SECONDS);
    }

    fn add_popup(&mut self, text: impl Display, at: Vec2, color: Color, size: f32, seconds: f32) {
        let mut popup = Popup { text: ArrayString::new(), at, color, size, seconds, age: 0.0 };
        // Whatever does not fit is left out.
        let _ = write!(popup.text, "{text}");
        if self.show.popups.is_full() {
            self.show.popups.remove(0);
        }
        self.show.popups.push(popup);
    }

    /// Shakes the field by up to so many pixels, unless the player has turned that off.
    pub fn shake(&mut self, pixels: f32) {
        if self.show.shakes {
            self.show.shake = self.show.shake.max(pixels.min(MAX_SHAKE));
        }
    }

    /// Lights the whole field up for a moment, unless the player has turned that off.
    pub fn flash(&mut self, color: Color) {
        if self.show.flashes {
            self.show.flash = (color, 1.0);
        }
    }
}
