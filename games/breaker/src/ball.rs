//! A ball, in flight or held on the paddle.

use std::f32::consts::TAU;

use tama_engine::game::*;

use crate::budget::Budget;
use crate::ends::End;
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
    /// The number of the player who hit it last.
    pub owner: usize,
    /// Its speed without the two factors below.
    pub base_speed: f32,
    /// Above 1 from a smash until it is back at a paddle.
    pub boost: f32,
    /// Above 1 while it is hurried.
    pub haste: f32,
    /// How many hits' worth of blocks it can still cut through.
    pub power: u32,
    /// The next block that stops it explodes.
    pub has_shockwave: bool,
    /// It heads for a block after its next wall, unless one stops it first.
    pub seeks: bool,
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
            owner: 0,
            base_speed: speed,
            boost: 1.0,
            haste: 1.0,
            power: 0,
            has_shockwave: false,
            seeks: false,
            orbit: OrbitDetector::default(),
            trap: TrapDetector::new(center),
            budget: Budget::FULL,
            turned_at: center,
        }
    }

    pub(crate) fn held(center: Vec2, hold: Hold, owner: usize) -> Self {
        Self { hold: Some(hold), owner, ..Self::flying(center, 0.0) }
    }

    /// The speed that it returns to after a kick or a push.
    pub(crate) fn speed(&self) -> f32 {
        self.base_speed * self.boost * self.haste
    }

    /// Takes away all that a smash gave it.
    pub(crate) fn cool(&mut self) {
        self.boost = 1.0;
        self.power = 0;
        self.has_shockwave = false;
        self.seeks = false;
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
    pub(crate) fn position_on(self, paddle: &Body, end: End) -> Vec2 {
        let aside = self.place * (paddle.shape.size().x / 2.0 - RADIUS);
        paddle.center() + end.orient(vec2(aside, -paddle::HEIGHT / 2.0 - RADIUS))
    }

    /// The way that the ball would leave after so long.
    pub(crate) fn heading(self, seconds_held: f32, end: End) -> Vec2 {
        let place = match self.swing_phase {
            Some(phase) => AIM_SWING * libm::sinf(phase + seconds_held * AIM_RATE),
            None => self.place,
        };
        paddle::heading_from(place, end)
    }
}
