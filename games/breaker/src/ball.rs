//! A ball, in flight or held on the paddle.

use std::f32::consts::TAU;

use tama_engine::game::*;

use crate::budget::Budget;
use crate::layers::{BALLS, FLOOR, OBSTACLES, PADDLE};
use crate::paddle;
use crate::stalls::{OrbitDetector, TrapDetector};

pub(crate) const RADIUS: f32 = 6.0;
pub(crate) const MAX_BALLS: usize = 100;

/// A ball on the paddle leaves by itself after this many seconds.
pub(crate) const HOLD_SECONDS: f32 = 3.0;

/// The aim of a serve swings between the headings of this place on the paddle and its opposite.
const AIM_SWING: f32 = 0.6;
/// In radians of the swing's phase a second.
const AIM_RATE: f32 = 2.4;

#[derive(Clone, Debug, Component)]
pub(crate) struct Ball {
    /// `None` in flight.
    pub hold: Option<Hold>,
    /// The speed that it returns to after a kick or a push.
    pub speed: f32,
    pub orbit: OrbitDetector,
    pub trap: TrapDetector,
    pub budget: Budget,
    /// Where it last changed direction, which is as far back as its trail goes.
    pub turned_at: Vec2,
}

impl Ball {
    pub(crate) fn flying(center: Vec2, speed: f32) -> Self {
        Self {
            hold: None,
            speed,
            orbit: OrbitDetector::default(),
            trap: TrapDetector::new(center),
            budget: Budget::FULL,
            turned_at: center,
        }
    }

    pub(crate) fn held(center: Vec2, hold: Hold) -> Self {
        Self { hold: Some(hold), ..Self::flying(center, 0.0) }
    }

    pub(crate) fn body(center: Vec2) -> Body {
        Body::new(Shape::circle(center, RADIUS)).on(BALLS).hitting(OBSTACLES | PADDLE | FLOOR)
    }
}

/// How a ball sits on the paddle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hold {
    /// From -1 to 1 along the paddle.
    place: f32,
    /// The tick in which it began.
    pub since: u32,
    /// The phase at which the aim of a serve starts. A ball that stuck leaves by its place instead.
    swing_phase: Option<f32>,
}

impl Hold {
    /// In the middle of the paddle, with an aim that swings.
    pub(crate) fn for_serve(since: u32, rng: &mut Rng) -> Self {
        Self { place: 0.0, since, swing_phase: Some(rng.range(0.0..TAU)) }
    }

    /// Where a sticky paddle has caught it.
    pub(crate) fn stuck(place: f32, since: u32) -> Self {
        Self { place, since, swing_phase: None }
    }

    pub(crate) fn ticks_held(self, now: u32) -> u32 {
        now.wrapping_sub(self.since)
    }

    /// The ball's centre.
    pub(crate) fn position_on(self, paddle: &Body) -> Vec2 {
        let aside = self.place * (paddle.shape.size().x / 2.0 - RADIUS);
        paddle.center() + vec2(aside, -paddle::HEIGHT / 2.0 - RADIUS)
    }

    /// The way that the ball would leave after so long.
    pub(crate) fn heading(self, seconds_held: f32) -> Vec2 {
        let place = match self.swing_phase {
            Some(phase) => AIM_SWING * libm::sinf(phase + seconds_held * AIM_RATE),
            None => self.place,
        };
        paddle::heading_from(place)
    }
}
