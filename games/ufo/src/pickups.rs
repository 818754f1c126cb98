//! What falls for the ship to catch.

use tama_engine::prelude::*;

use crate::layers::{AURA, PICKUPS};

const FALL_SPEED: f32 = 85.0;

choices! {
    pub(crate) enum Pickup {
        None = "none", Spread = "spread", Laser = "laser", Homing = "homing", Shield = "shield", Bomb = "bomb", Life = "life",
    }
}

impl Component for Pickup {
    type Storage = DenseVecStorage<Self>;
}

impl Pickup {
    pub(crate) fn body(at: Vec2) -> Body {
        Body::new(Shape::rect(at, crate::kinds::PICKUP.size()))
            .on(PICKUPS)
            .hitting(AURA)
            .moving(Vec2::Y * FALL_SPEED)
    }

    /// Its title, and what it does.
    pub(crate) fn about(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("", ""),
            Self::Spread => ("Spread", "A fan of three shots, then four, then five."),
            Self::Laser => ("Laser", "Hits hard, and goes through enemies and shields."),
            Self::Homing => ("Homing", "Adds missiles that find their own way."),
            Self::Shield => ("Shield", "Takes one hit for you."),
            Self::Bomb => ("Bomb", "One more bomb, up to four."),
            Self::Life => ("Extra life", "One more ship."),
        }
    }
}
