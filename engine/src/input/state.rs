//! What one player does in one tick.

use glam::{IVec2, Vec2};

use super::action::SLOTS;
use super::{Action, MouseButton};

/// The mouse's place is rounded to this part of a pixel, so that an [`Input`] is whole numbers only.
const STEPS_PER_PIXEL: f32 = 16.0;

/// The wheel is rounded to this part of a notch, for the same reason.
const STEPS_PER_NOTCH: f32 = 120.0;

/// The strength of an action that is fully held.
const FULL_STRENGTH: f32 = 255.0;

/// A set of action slots or of mouse buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Bits(u16);

impl Bits {
    fn insert(&mut self, index: usize) {
        self.0 |= 1 << index;
    }

    fn contains(self, index: usize) -> bool {
        self.0 & (1 << index) != 0
    }
}

/// What the player does in one tick. The default does nothing. It is a resource of the world.
///
/// The mouse has one place in each tick. In the tick of a click, that is the place of the click.
///
/// ```
/// use tama_engine::input::{Input, MouseButton};
/// use tama_engine::vec2;
///
/// let input = Input::default().clicking(MouseButton::Left, vec2(40.0, 30.0));
/// assert_eq!(input.clicked(MouseButton::Left), Some(vec2(40.0, 30.0)));
/// assert_eq!(input.clicked(MouseButton::Right), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    strengths: [u8; SLOTS],
    presses: Bits,
    releases: Bits,
    mouse: Option<IVec2>,
    mouse_steers: bool,
    buttons_held: Bits,
    button_presses: Bits,
    button_releases: Bits,
    wheel: IVec2,
}

impl Input {
    /// The same, with an action fully held.
    #[must_use]
    pub fn holding(self, action: Action) -> Self {
        self.pushing(action, 1.0)
    }

    /// The same, with an action at a strength from 0 to 1.
    #[must_use]
    pub fn pushing(mut self, action: Action, strength: f32) -> Self {
        self.strengths[action.slot()] = (strength * FULL_STRENGTH).round() as u8;
        self
    }

    /// The same, with an [`axis`](Self::axis) at a value from -1 to 1.
    #[must_use]
    pub fn steering(self, negative: Action, positive: Action, value: f32) -> Self {
        self.pushing(negative, -value).pushing(positive, value)
    }

    /// The same, steering with the mouse at a place on the field. That sets both
    /// [`pointer`](Self::pointer) and [`mouse`](Self::mouse).
    #[must_use]
    pub fn pointing(self, at: Vec2) -> Self {
        Self { mouse_steers: true, ..self.hovering(at) }
    }

    /// The same, with the [`mouse`](Self::mouse) at a place on the field.
    #[must_use]
    pub fn hovering(self, at: Vec2) -> Self {
        Self { mouse: Some((at * STEPS_PER_PIXEL).round().as_ivec2()), ..self }
    }

    /// The same, with a new click at a place on the field, even if the button was held in the tick
    /// before. The button is released in the first tick that does not hold it. No action is pressed.
    #[must_use]
    pub fn clicking(mut self, button: MouseButton, at: Vec2) -> Self {
        self.button_presses.insert(button as usize);
        self.dragging(button, at)
    }

    /// The same, with a button held at a place on the field. The first such tick is a click.
    #[must_use]
    pub fn dragging(self, button: MouseButton, at: Vec2) -> Self {
        self.holding_button(button).hovering(at)
    }

    /// The same, with the wheel turned by so many notches, rightwards and upwards.
    #[must_use]
    pub fn scrolling(self, notches: Vec2) -> Self {
        Self { wheel: (notches * STEPS_PER_NOTCH).round().as_ivec2(), ..self }
    }

    pub(super) fn holding_button(mut self, button: MouseButton) -> Self {
        self.buttons_held.insert(button as usize);
        self
    }

    /// The same, with an action pressed anew even if it was held in the tick before.
    pub(super) fn pressing(mut self, action: Action) -> Self {
        self.presses.insert(action.slot());
        if self.held(action) { self } else { self.holding(action) }
    }

    /// The same, with whatever has gone down or up since the tick before marked as pressed or released.
    pub(crate) fn following(mut self, before: &Self) -> Self {
        for slot in 0..SLOTS {
            let was_held = before.strengths[slot] > 0;
            let is_held = self.strengths[slot] > 0;
            if is_held && !was_held {
                self.presses.insert(slot);
            } else if was_held && !is_held {
                self.releases.insert(slot);
            }
        }
        for button in MouseButton::ALL {
            let was_held = before.button_held(button);
            let is_held = self.button_held(button);
            if is_held && !was_held {
                self.button_presses.insert(button as usize);
            } else if was_held && !is_held {
                self.button_releases.insert(button as usize);
                // A bot that lets go without saying where lets go where it was.
                self.mouse = self.mouse.or(before.mouse);
            }
        }
        self
    }

    /// Whether the action is down.
    pub fn held(&self, action: Action) -> bool {
        self.strengths[action.slot()] > 0
    }

    /// Whether the action went down for this tick.
    pub fn pressed(&self, action: Action) -> bool {
        self.presses.contains(action.slot())
    }

    /// Whether the action was down in the tick before, and is not now.
    pub fn released(&self, action: Action) -> bool {
        self.releases.contains(action.slot())
    }

    /// From 0 to 1. Only sticks and triggers give anything between.
    pub fn strength(&self, action: Action) -> f32 {
        f32::from(self.strengths[action.slot()]) / FULL_STRENGTH
    }

    /// Two opposite actions as one number from -1 to 1.
    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Where the mouse is on the field, if the player last steered with the mouse. This suits a paddle
    /// that follows either the mouse or the keys. To aim while the keys steer, use [`mouse`](Self::mouse).
    pub fn pointer(&self) -> Option<Vec2> {
        if self.mouse_steers { self.mouse() } else { None }
    }

    /// Where the mouse is on the field, or was when it left the window, whatever the player steers with.
    /// It is `None` until the mouse has been seen, and for a player who has no mouse.
    pub fn mouse(&self) -> Option<Vec2> {
        self.mouse.map(|steps| steps.as_vec2() / STEPS_PER_PIXEL)
    }

    /// Where on the field the button went down, if it did for this tick.
    pub fn clicked(&self, button: MouseButton) -> Option<Vec2> {
        if self.button_presses.contains(button as usize) { self.mouse() } else { None }
    }

    /// Where on the field the button went up, if it did for this tick.
    pub fn button_released(&self, button: MouseButton) -> Option<Vec2> {
        if self.button_releases.contains(button as usize) { self.mouse() } else { None }
    }

    /// Whether the button is down.
    pub fn button_held(&self, button: MouseButton) -> bool {
        self.buttons_held.contains(button as usize)
    }

    /// The notches that the wheel turned for this tick, rightwards and upwards. A touchpad gives fractions.
    pub fn wheel(&self) -> Vec2 {
        self.wheel.as_vec2() / STEPS_PER_NOTCH
    }
}
