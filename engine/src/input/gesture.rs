//! What a finger does for an action.

use super::Action;

/// How an action is done on a touch screen, for telling the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// Dragging anywhere, in the direction of this action.
    Drag(Action),
    /// Pushing the stick on the screen, in the direction of this action.
    Stick(Action),
    /// Pressing the button on the screen that has this action's name.
    Button(Action),
    /// A tap anywhere.
    Tap,
    /// Keeping a finger down anywhere.
    Hold,
}
