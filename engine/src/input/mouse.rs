//! Following the mouse between ticks: its place, whether it steers, and the clicks that wait.

use std::collections::VecDeque;

use glam::Vec2;

use super::MouseButton;

/// The mouse takes steering from the keys once it has gone this many pixels, so that a jolt of the
/// desk does not.
const PIXELS_TO_TAKE_OVER: f32 = 6.0;

/// More presses and releases than anybody makes between two frames. They pile up only while no ticks
/// are played, and then the oldest go.
const MAX_WAITING: usize = 128;

/// What the player last steered with.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Steering {
    Nothing,
    KeysOrPad,
    Mouse,
}

/// A button going down or up.
#[derive(Clone, Copy, Debug)]
pub(super) struct ButtonChange {
    pub button: MouseButton,
    pub down: bool,
    /// Where on the canvas the mouse was.
    pub at: Option<Vec2>,
}

#[derive(Clone, Debug)]
pub(super) struct Mouse {
    place: Option<Vec2>,
    steering: Steering,
    /// Where it was first seen, or was when it last stopped steering.
    resting_place: Option<Vec2>,
    waiting: VecDeque<ButtonChange>,
    /// The notches since the last tick.
    wheel: Vec2,
}

impl Mouse {
    pub(super) fn new() -> Self {
        Self {
            place: None,
            steering: Steering::Nothing,
            resting_place: None,
            waiting: VecDeque::with_capacity(MAX_WAITING),
            wheel: Vec2::ZERO,
        }
    }

    pub(super) fn place(&self) -> Option<Vec2> {
        self.place
    }

    pub(super) fn steers(&self) -> bool {
        self.steering == Steering::Mouse
    }

    pub(super) fn move_to(&mut self, to: Vec2) {
        self.place = Some(to);
        // A window that opens under the mouse reports its place, though nobody moved it.
        let resting_place = *self.resting_place.get_or_insert(to);
        if resting_place.distance(to) >= PIXELS_TO_TAKE_OVER {
            self.steering = Steering::Mouse;
        }
    }

    /// Steers to a place at once, however near that is.
    pub(super) fn steer_to(&mut self, to: Vec2) {
        self.place = Some(to);
        self.steering = Steering::Mouse;
    }

    /// Unlike a mouse, a finger is nowhere once it is lifted.
    pub(super) fn lift(&mut self) {
        self.place = None;
    }

    /// The player has steered with a key or a gamepad.
    pub(super) fn stop_steering(&mut self) {
        if self.steers() {
            self.resting_place = self.place;
        }
        self.steering = Steering::KeysOrPad;
    }

    pub(super) fn change_button(&mut self, button: MouseButton, down: bool) {
        if down && self.place.is_some() && self.steering == Steering::Nothing {
            self.steering = Steering::Mouse;
        }
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(ButtonChange { button, down, at: self.place });
    }

    pub(super) fn turn_wheel(&mut self, notches: Vec2) {
        if notches.is_finite() {
            self.wheel += notches;
        }
    }

    /// The oldest change of a button that no tick has seen.
    pub(super) fn take_button_change(&mut self) -> Option<ButtonChange> {
        self.waiting.pop_front()
    }

    pub(super) fn take_wheel(&mut self) -> Vec2 {
        std::mem::take(&mut self.wheel)
    }

    /// Forgets the clicks and notches that no tick has seen.
    pub(super) fn forget_waiting(&mut self) {
        self.waiting.clear();
        self.wheel = Vec2::ZERO;
    }
}
