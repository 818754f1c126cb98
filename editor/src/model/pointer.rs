//! The mouse, as the tools see it.

use tama_engine::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub at: DVec2,
    /// How near a handle must be, in pixels of the level.
    pub reach: f32,
    /// Adds to the selection.
    pub shift: bool,
    /// Turns snapping off, or on if it is off.
    pub ctrl: bool,
}
