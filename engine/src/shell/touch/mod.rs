//! Playing by touch: where the controls are on the screen, what the fingers do, and how that looks.

mod drawing;
mod fingers;
mod layout;

pub(super) use self::drawing::draw;
pub(super) use self::fingers::{Fingers, Situation};
pub(super) use self::layout::TouchLayout;
