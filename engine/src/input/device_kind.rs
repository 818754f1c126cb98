//! The sorts of device, for showing a player the keys or buttons that are in their hands.

use super::{Binding, Event};

/// A stick or a trigger that has moved less than this may only be drifting.
const DELIBERATE_STRENGTH: f32 = 0.5;

/// A sort of device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum DeviceKind {
    #[default]
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

impl DeviceKind {
    /// The one that was pressed or moved. A release, a repeat and a stick's drift have none.
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Key { down: true, repeat: false, .. } => Some(Self::Keyboard),
            Event::Mouse { down: true, .. } | Event::PointerMoved(_) | Event::Wheel(_) => {
                Some(Self::Mouse)
            }
            Event::Pad { strength, .. } if strength >= DELIBERATE_STRENGTH => Some(Self::Pad),
            Event::Touch { .. } => Some(Self::Touch),
            _ => None,
        }
    }
}

impl Binding {
    /// The sort of device that it is on.
    pub fn device(self) -> DeviceKind {
        match self {
            Self::Key(_) => DeviceKind::Keyboard,
            Self::Mouse(_) => DeviceKind::Mouse,
            Self::Pad(_) => DeviceKind::Pad,
            Self::Touch(_) => DeviceKind::Touch,
        }
    }
}
