//! One piece that stands for several, which set out one after another.

use crate::level::{Piece, PropertyType};

/// The members that one piece stands for, in a game that has [trains](super::About::trains).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Train {
    /// How many there are: two or more.
    pub count: u32,
    /// The seconds from one to the next.
    pub interval: f32,
    /// How fast they follow their path, in pixels a second.
    pub speed: f32,
}

impl Train {
    /// The seconds from the first member to the last.
    pub fn seconds(self) -> f32 {
        (self.count - 1) as f32 * self.interval
    }
}

/// The names of the properties that make a [`Train`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct TrainKeys {
    /// That of its [count](Train::count).
    pub count: &'static str,
    /// That of its [interval](Train::interval).
    pub interval: &'static str,
    /// That of its [speed](Train::speed).
    pub speed: &'static str,
    /// That of a property that only the last member has, such as what it drops.
    pub only_last: Option<&'static str>,
}

impl TrainKeys {
    pub(super) fn read(self, piece: &Piece) -> Option<Train> {
        let count = u32::from_value(&piece.value(self.count)?);
        if count < 2 {
            return None;
        }
        let number = |key| piece.value(key).as_ref().map_or(0.0, f32::from_value);
        Some(Train { count, interval: number(self.interval), speed: number(self.speed) })
    }
}
