//! The button that winds time back, and how fast that goes while it is held.

use crate::audio::{Audio, Loop, LoopHandle, Wave};
use crate::input::{Binding, DeviceKind, Event, Gesture, MouseButton};
use crate::shell::context::Context;
use crate::shell::rewinding::BUTTONS;
use crate::sim::TICKS_PER_SECOND;

/// In game seconds to a real one. It gains speed while the button is held.
const FIRST_SPEED: f32 = 1.0;
const TOP_SPEED: f32 = 4.0;
const SECONDS_TO_TOP_SPEED: f32 = 3.0;

/// After the button is let go, play starts at this share of its speed and takes this long to recover.
const RESUMING_SPEED: f32 = 0.2;
const SECONDS_TO_RECOVER: f32 = 0.8;

/// A stall winds back no more than so many seconds' worth.
const LONGEST_FRAME: f32 = 0.1;

const FADE_SECONDS: f32 = 0.15;
const WHIRR_HERTZ: f32 = 150.0;
const WHIRR_SEMITONES_PER_SPEED: f32 = 4.0;

const FINGER: Binding = Binding::Touch(Gesture::Hold);

#[derive(Default)]
pub(super) struct Rewind {
    /// Those of [`BUTTONS`] that are free.
    buttons: Vec<Binding>,
    held: Vec<Binding>,
    seconds_held: f32,
    /// The part of a tick that is yet to be wound back.
    ticks_due: f32,
    seconds_to_recover: f32,
    whirr: Option<LoopHandle>,
}

impl Rewind {
    /// With no button held.
    pub(super) fn new(context: &Context) -> Self {
        let mut buttons = BUTTONS.to_vec();
        buttons.retain(|button| !context.controls.is_bound(context.game, *button));
        Self { buttons, ..Self::default() }
    }

    /// `is_mouse_on_it` says whether a click is for winding back.
    pub(super) fn handle(&mut self, event: &Event, is_mouse_on_it: bool) {
        let (button, is_down) = match *event {
            Event::Key { key, down, .. } => (Binding::Key(key), down),
            Event::Pad { input, strength, .. } => (Binding::Pad(input), strength > 0.0),
            Event::Mouse { button, down } => (Binding::Mouse(button), down),
            Event::PadRemoved(_) => return self.held.clear(),
            _ => return,
        };
        self.held.retain(|held| *held != button);
        let is_click = is_mouse_on_it && button == Binding::Mouse(MouseButton::Left);
        if is_down && (is_click || self.buttons.contains(&button)) {
            self.held.push(button);
        }
    }

    pub(super) fn hold_by_finger(&mut self, is_down: bool) {
        self.held.retain(|held| *held != FINGER);
        if is_down {
            self.held.push(FINGER);
        }
    }

    /// The one to name for a device.
    pub(super) fn button(&self, device: DeviceKind) -> Option<Binding> {
        if device == DeviceKind::Touch {
            return Some(FINGER);
        }
        let suits =
            |button: &&Binding| matches!(button, Binding::Pad(_)) == (device == DeviceKind::Pad);
        self.buttons.iter().find(suits).or(self.buttons.first()).copied()
    }

    /// How strongly the picture shows it, from 0 to 1.
    pub(super) fn strength(&self) -> f32 {
        let fading = 1.0 - (SECONDS_TO_RECOVER - self.seconds_to_recover) / FADE_SECONDS;
        (self.seconds_held / FADE_SECONDS).min(fading).clamp(0.0, 1.0)
    }

    /// The share of its speed at which play goes on.
    pub(super) fn speed_of_play(&self) -> f32 {
        1.0 - (1.0 - RESUMING_SPEED) * self.seconds_to_recover / SECONDS_TO_RECOVER
    }

    /// Lets go of the button, as when a menu opens.
    pub(super) fn stop(&mut self) {
        *self = Self { buttons: std::mem::take(&mut self.buttons), ..Self::default() };
    }

    /// The ticks to go back by in this frame, or `None` if no button is held.
    pub(super) fn update(&mut self, seconds: f32, audio: &mut Audio) -> Option<u32> {
        let seconds = seconds.min(LONGEST_FRAME);
        if self.held.is_empty() {
            self.whirr = None;
            self.seconds_to_recover = (self.seconds_to_recover - seconds).max(0.0);
            return None;
        }
        if self.whirr.is_none() {
            self.seconds_held = 0.0;
        }
        self.seconds_held += seconds;
        self.seconds_to_recover = SECONDS_TO_RECOVER;
        let share = (self.seconds_held / SECONDS_TO_TOP_SPEED).min(1.0);
        let speed = FIRST_SPEED + (TOP_SPEED - FIRST_SPEED) * share;

        let sound = || Loop::tone(Wave::Saw, WHIRR_HERTZ).low_pass(900.0).volume(0.12);
        let whirr = self.whirr.get_or_insert_with(|| audio.start_loop(sound()));
        whirr.set_pitch(speed * WHIRR_SEMITONES_PER_SPEED);

        self.ticks_due += seconds * speed * TICKS_PER_SECOND as f32;
        let ticks = self.ticks_due as u32;
        self.ticks_due -= ticks as f32;
        Some(ticks)
    }
}
