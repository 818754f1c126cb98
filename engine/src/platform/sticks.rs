//! A gamepad's axes, which SDL and browsers number alike.

use crate::input::{Event, PadInput};

/// A stick at rest wanders by up to this share of its travel.
const DEAD_ZONE: f32 = 0.2;

/// An event for each side of an axis that is at a value from -1 to 1. The last two are the triggers.
pub(super) fn axis_events(pad: u32, axis: u8, value: f32) -> impl Iterator<Item = Event> {
    let sides: &[(PadInput, f32)] = match axis {
        0 => &[(PadInput::StickLeft, -1.0), (PadInput::StickRight, 1.0)],
        1 => &[(PadInput::StickUp, -1.0), (PadInput::StickDown, 1.0)],
        2 => &[(PadInput::RightStickLeft, -1.0), (PadInput::RightStickRight, 1.0)],
        3 => &[(PadInput::RightStickUp, -1.0), (PadInput::RightStickDown, 1.0)],
        4 => &[(PadInput::LeftTrigger, 1.0)],
        5 => &[(PadInput::RightTrigger, 1.0)],
        _ => &[],
    };
    sides.iter().map(move |&(input, side)| {
        let strength = ((side * value - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        Event::Pad { pad, input, strength }
    })
}
