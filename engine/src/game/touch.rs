//! What a game tells the shell about playing it by touch.

use glam::Vec2;

use crate::Rect;
use crate::input::{Action, Gesture};

/// What a drag of one pixel moves the pointer by, unless the game says otherwise.
const USUAL_GAIN: f32 = 1.5;

/// How fingers play a game. Each action that they do not do in this way has a button on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TouchScheme {
    /// A finger is the mouse.
    Mouse,
    /// A stick under the left thumb gives the directions. Elsewhere, a finger is the mouse.
    Stick,
    /// Dragging anywhere moves [`Input::pointer`](crate::input::Input::pointer) from where it is.
    Drag,
    /// The same, and the action is held for as long as the finger is down.
    DragAndHold(Action),
    /// The same as `Drag`, and a tap presses the action. A second finger does so as it lands, and
    /// holds it. The action has a button too.
    DragAndTap(Action),
}

impl TouchScheme {
    /// Whether dragging steers.
    pub fn drags(self) -> bool {
        !matches!(self, Self::Mouse | Self::Stick)
    }

    /// The way to do an action that a player is told of.
    pub fn gesture(self, action: Action) -> Gesture {
        match self {
            Self::DragAndHold(held) if held == action => Gesture::Hold,
            Self::DragAndTap(tapped) if tapped == action => Gesture::Tap,
            Self::Stick if action.steers() => Gesture::Stick(action),
            _ if self.drags() && action.steers() => Gesture::Drag(action),
            _ => Gesture::Button(action),
        }
    }
}

/// What a player drags, such as a paddle. See [`Look::dragged`](super::Look::dragged).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dragged {
    /// Where it is. Each drag starts from there.
    pub at: Vec2,
    /// Where it can be. The pointer stays inside, so a finger that turns round is obeyed at once.
    pub range: Rect,
    /// How many times as far as the finger the pointer goes.
    pub gain: f32,
    /// A tap in this area first takes the pointer there.
    pub tap_area: Option<Rect>,
}

impl Dragged {
    /// From its place and its range, both on the field.
    pub fn new(at: Vec2, range: Rect) -> Self {
        Self { at, range, gain: USUAL_GAIN, tap_area: None }
    }

    /// With another gain than 1.5.
    #[must_use]
    pub fn with_gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// With a part of the field where there are things to choose by tapping them.
    #[must_use]
    pub fn with_tap_area(self, area: Rect) -> Self {
        Self { tap_area: Some(area), ..self }
    }
}
