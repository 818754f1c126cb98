//! What answers an event: sounds, particles, pop-ups, shake and flashes.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use glam::{Vec2, vec2};

use super::shots::Shots;
use crate::audio::{Audio, Cue, Sound, Tone};
use crate::gfx::{Burst, Camera, Canvas, Color, Particles, Sprite, Text};
use crate::sim::{Explosion, Fx};
use crate::{Rect, Rng};

const MAX_POPUPS: usize = 24;

/// How far a pop-up floats, in pixels of the field.
const POPUP_RISE: f32 = 26.0;

/// A note keeps this much room to itself, for its first second.
const NOTE_ROOM: Vec2 = vec2(200.0, 19.0);
const NOTE_READING_SECONDS: f32 = 1.0;
const NOTE_STEP: f32 = 20.0;

/// A pop-up lies on a plate, which is dark enough for it to be read over white, and this many pixels
/// wider to each side, and higher in all, than its letters.
const PLATE_OPACITY: f32 = 0.86;
const PLATE_PADDING: f32 = 4.0;

/// A game puts what must stay readable above these.
const PARTICLE_LAYER: i8 = 10;
const POPUP_LAYER: i8 = 15;

/// In pixels of the field.
const MAX_SHAKE: f32 = 9.0;

/// In radians a second, across and down. They share no factor, so the shake does not repeat.
const SHAKE_RATES: Vec2 = vec2(71.0, 89.0);

/// The share of each that is lost in a second.
const SHAKE_DAMPING: f32 = 7.0;
const FLASH_FADING: f32 = 4.0;

/// Sounds at the edge of the field are panned this far. All the way is tiring on headphones.
const PAN: f32 = 0.6;

/// The sounds of so many different tones are kept.
const MAX_TONES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
struct PopupStyle {
    size: f32,
    seconds: f32,
}

const POINTS: PopupStyle = PopupStyle { size: 11.0, seconds: 0.9 };
const NOTE: PopupStyle = PopupStyle { size: 15.0, seconds: 1.8 };

struct Popup {
    text: ArrayString<48>,
    at: Vec2,
    /// `None` is the theme's highlight.
    color: Option<Color>,
    style: PopupStyle,
    age: f32,
}

impl Popup {
    /// Draws it upright, and within the pixels that a camera shows. One that belongs to another
    /// part of the field is left out.
    fn draw_if_seen(&self, canvas: &mut Canvas, camera: Camera, pixels: Rect, field: Rect) {
        let on_field = self.at.min(field.max - 1.0).max(field.min + 1.0);
        let is_seen = |point| pixels.contains(camera.to_canvas(point));
        if is_seen(self.at) || is_seen(on_field) {
            let upright = Camera::new(self.at, camera.to_canvas(self.at), camera.zoom());
            canvas.upright(self.at, |canvas| self.draw(canvas, upright.area_to_world(pixels)));
        }
    }

    fn draw(&self, canvas: &mut Canvas, field: Rect) {
        let text = |at: Vec2| {
            Text::new(&self.text, at, self.style.size).display().centered().layer(POPUP_LAYER)
        };
        let done = self.age / self.style.seconds;
        let risen = self.at - Vec2::Y * POPUP_RISE * done * (2.0 - done);
        let margin =
            vec2(canvas.measure(text(Vec2::ZERO)).x / 2.0 + PLATE_PADDING, self.style.size);
        let at = risen.min(field.max - margin).max(field.min + margin);

        let opacity = ((1.0 - done) * 3.0).min(1.0);
        let dark = canvas.theme().background.faded(PLATE_OPACITY * opacity);
        let color = self.color.unwrap_or(canvas.theme().highlight);
        let plate = Rect::centered(at, vec2(2.0 * margin.x, self.style.size + PLATE_PADDING));
        canvas.draw(Sprite::rect(plate).rounded(5.0).tint(dark).layer(POPUP_LAYER));
        canvas.text(text(at).color(color.faded(opacity)));
    }
}

/// The effects that are under way.
pub(crate) struct ActiveEffects {
    particles: Particles,
    popups: ArrayVec<Popup, MAX_POPUPS>,
    shake: f32,
    flash_color: Color,
    flash_strength: f32,
    seconds: f32,
    /// For decoration only. The rules have their own.
    rng: Rng,
    /// The oldest is first.
    tones: Vec<(Tone, Sound)>,
    pub allows_shake: bool,
    pub allows_flashes: bool,
}

impl ActiveEffects {
    pub(crate) fn new() -> Self {
        Self {
            particles: Particles::default(),
            popups: ArrayVec::new(),
            shake: 0.0,
            flash_color: Color::WHITE,
            flash_strength: 0.0,
            seconds: 0.0,
            rng: Rng::new(2),
            tones: Vec::new(),
            allows_shake: true,
            allows_flashes: true,
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self {
            allows_shake: self.allows_shake,
            allows_flashes: self.allows_flashes,
            ..Self::new()
        };
    }

    /// Slow motion slows what is in the field. A shake or a flash is as short as ever.
    pub(crate) fn update(&mut self, seconds: f32, time_scale: f32) {
        self.particles.update(seconds * time_scale);
        self.popups.retain(|popup| {
            popup.age += seconds * time_scale;
            popup.age < popup.style.seconds
        });
        self.shake = (self.shake / (1.0 + SHAKE_DAMPING * seconds) - seconds).max(0.0);
        self.flash_strength = (self.flash_strength - FLASH_FADING * seconds).max(0.0);
        // Kept small, so that it stays precise.
        self.seconds = (self.seconds + seconds) % 100.0;
    }

    /// How far the shake has put the camera off.
    pub(crate) fn camera_offset(&self) -> Vec2 {
        let phase = SHAKE_RATES * self.seconds;
        vec2(libm::sinf(phase.x), libm::sinf(phase.y)) * self.shake
    }

    pub(crate) fn draw_particles(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas, PARTICLE_LAYER);
    }

    /// `camera` is the one that shows these pixels, before it is shaken.
    pub(crate) fn draw_popups_and_flash(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        pixels: Rect,
        field: Rect,
    ) {
        for popup in &self.popups {
            popup.draw_if_seen(canvas, camera, pixels, field);
        }
        let flash = Sprite::rect(canvas.visible()).tint(self.flash_color).additive();
        canvas.draw(flash.faded(self.flash_strength * self.flash_strength).layer(i8::MAX));
    }

    fn sound_of(&mut self, tone: Tone) -> Sound {
        if let Some((_, sound)) = self.tones.iter().find(|(known, _)| *known == tone) {
            return sound.clone();
        }
        if self.tones.len() == MAX_TONES {
            self.tones.drain(..1);
        }
        let sound = Sound::synth(&[tone]);
        self.tones.push((tone, sound.clone()));
        sound
    }

    fn add_popup(&mut self, text: impl Display, at: Vec2, color: Option<Color>, style: PopupStyle) {
        let mut popup = Popup { text: ArrayString::new(), at, color, style, age: 0.0 };
        // Whatever does not fit is left out.
        let _ = write!(popup.text, "{text}");
        if self.popups.is_full() {
            self.popups.remove(0);
        }
        self.popups.push(popup);
    }

    /// The lowest place at or above this one where no note is still being read, but not above `top`.
    fn free_place_for_note(&self, mut at: Vec2, top: f32) -> Vec2 {
        let is_in_the_way = |other: &Popup, at: Vec2| {
            let is_being_read = other.style == NOTE && other.age < NOTE_READING_SECONDS;
            is_being_read && (other.at - at).abs().cmplt(NOTE_ROOM).all()
        };
        // One note is in the way at two steps at most.
        for _ in 0..2 * MAX_POPUPS {
            if at.y - NOTE_STEP < top || !self.popups.iter().any(|other| is_in_the_way(other, at)) {
                break;
            }
            at.y -= NOTE_STEP;
        }
        at
    }
}

/// The pan of a sound from a place, in the view that shows it best.
pub(super) fn pan_at(at: Vec2, shots: &Shots) -> f32 {
    let side = shots.nearest(at).place_of(at).x;
    side.clamp(-1.0, 1.0) * PAN
}

/// What [`Look::react`](super::Look::react) can do.
pub struct Effects<'a> {
    pub(crate) active: &'a mut ActiveEffects,
    pub(crate) audio: &'a mut Audio,
    pub(crate) shots: &'a Shots,
}

impl Effects<'_> {
    /// Plays a sound just as it is.
    pub fn play<'s>(&mut self, cue: impl Into<Cue<'s>>) {
        self.audio.play(cue);
    }

    /// Plays a sound from a place on the field, a little different each time.
    pub fn play_at<'s>(&mut self, cue: impl Into<Cue<'s>>, at: Vec2) {
        let semitones = self.active.rng.range(-0.25..0.25);
        self.audio.play(cue.into().pan(pan_at(at, self.shots)).pitch(semitones));
    }

    /// Does all that an [`Fx`] asks for.
    pub fn show(&mut self, fx: &Fx) {
        let at = fx.at.unwrap_or(self.shots.first().pose.center);
        if let Some(tone) = fx.tone {
            let sound = self.active.sound_of(tone);
            match fx.at {
                Some(at) => self.play_at(&sound, at),
                None => self.play(&sound),
            }
        }
        if let Some(color) = fx.sparks {
            self.burst(Burst::sparks(at, color));
        }
        if let Some(Explosion { radius, color }) = fx.explosion {
            // Each size of a light or a ring costs stamps of its own.
            let reach = (radius / 4.0).ceil() * 8.0;
            self.burst(Burst::light(at, reach, color));
            self.burst(Burst::ring(at, reach, color));
            let sparks = Burst::sparks(at, color).count(8 + (radius as u32).min(64) / 2);
            self.burst(sparks.speed(160.0 + 5.0 * radius).seconds(0.8));
        }
        if let Some(points) = fx.points {
            self.active.add_popup(points, at, None, POINTS);
        }
        if let Some(color) = fx.flash {
            self.flash(color);
        }
        self.shake(fx.shake);
    }

    /// Starts particles. They are drawn on layer 10.
    pub fn burst(&mut self, burst: Burst) {
        self.active.particles.add(burst);
    }

    /// Floats a few characters, such as points, up from a place, on a small dark plate on layer 15.
    pub fn popup(&mut self, text: impl Display, at: Vec2, color: Color) {
        self.active.add_popup(text, at, Some(color), POINTS);
    }

    /// Like [`popup`](Self::popup), but larger and for longer: a few words to be read. It goes
    /// above any that is still being read there.
    pub fn note(&mut self, text: impl Display, at: Vec2, color: Color) {
        let at = self.active.free_place_for_note(at, self.shots.nearest(at).area().min.y);
        self.active.add_popup(text, at, Some(color), NOTE);
    }

    /// Shakes the field by up to so many pixels, unless the player has turned that off.
    pub fn shake(&mut self, pixels: f32) {
        if self.active.allows_shake {
            self.active.shake = self.active.shake.max(pixels.min(MAX_SHAKE));
        }
    }

    /// Lights the whole field up for a moment, unless the player has turned that off.
    pub fn flash(&mut self, color: Color) {
        if self.active.allows_flashes {
            self.active.flash_color = color;
            self.active.flash_strength = 1.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Shot;

    fn places_of_notes(count: usize, at: Vec2, top: f32) -> Vec<f32> {
        let mut active = ActiveEffects::new();
        let shots = &Shots::of(Rect { min: vec2(0.0, top), max: vec2(640.0, 480.0) });
        let mut effects = Effects { active: &mut active, audio: &mut Audio::silent(), shots };
        for _ in 0..count {
            effects.note("Note", at, Color::WHITE);
        }
        active.popups.iter().map(|popup| popup.at.y).collect()
    }

    #[test]
    fn notes_stack_up_but_never_past_the_top_of_what_is_shown() {
        assert_eq!(places_of_notes(5, vec2(300.0, 50.0), 0.0), [50.0, 30.0, 10.0, 10.0, 10.0]);
    }

    #[test]
    fn a_sound_is_panned_by_its_place_in_the_nearest_view() {
        let area = |x| Rect::centered(vec2(x, 0.0), vec2(200.0, 100.0));
        let mut turned = Shot::of(area(1000.0));
        turned.pose.angle = std::f32::consts::FRAC_PI_2;
        let shots = Shots(ArrayVec::from_iter([Shot::of(area(0.0)), turned]));
        for (at, side) in
            [(vec2(50.0, 0.0), 0.5), (vec2(300.0, 0.0), 1.0), (vec2(1000.0, -50.0), -0.5)]
        {
            assert!((pan_at(at, &shots) - side * PAN).abs() < 1e-4, "at {at}");
        }
    }

    #[test]
    fn a_note_too_far_out_to_be_moved_by_a_step_is_still_placed() {
        assert_eq!(places_of_notes(2, vec2(0.0, 1e12), 0.0), [1e12, 1e12]);
    }
}
