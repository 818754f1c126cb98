//! Noticing a ball that is getting nowhere. It is first nudged, then guided, and at last rescued.

use tama_engine::game::*;

use crate::rebound::FLATTEST_ANGLE;

/// An orbit is recognised among this many of the latest bounces.
const REMEMBERED_BOUNCES: usize = 8;
/// Bounces that are closer together than this, in pixels, are at the same place.
const SAME_PLACE_DISTANCE: f32 = 0.5;
/// A ball in an orbit too long to be recognised is nudged after this many seconds.
const NUDGE_AFTER_SECONDS: f32 = 5.0;

/// A ball that has got nowhere for this many seconds heads for any block that it can see. It may be
/// the only ball that can get to that block, so this comes before the rescue.
const GUIDE_AFTER_SECONDS: f32 = 12.0;

/// A placed ball may never have had a way to the paddle. One that came from there usually has a way
/// back, and may be deep in a maze that was hard to enter, so it gets more time.
const RESCUE_PLACED_AFTER_SECONDS: f32 = 20.0;
const RESCUE_PLAYED_AFTER_SECONDS: f32 = 45.0;

/// A slower ball is given no more time than one of this many pixels a second.
const SLOWEST_SPEED: f32 = 60.0;

/// Notices a ball that goes round the same bounces again and again.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OrbitDetector {
    /// A ring buffer of where it has bounced since it last did any damage.
    places: [Vec2; REMEMBERED_BOUNCES],
    bounces: usize,
    /// The tick in which it last did damage or touched the paddle.
    useful_at: u32,
}

impl OrbitDetector {
    pub(crate) fn restart(&mut self, now: u32) {
        *self = Self { useful_at: now, ..Self::default() };
    }

    /// The places are kept, since an orbit can lead over the paddle.
    pub(crate) fn touch_paddle(&mut self, now: u32) {
        self.useful_at = now;
    }

    /// Notes a bounce that did no damage, and returns whether the ball needs a nudge.
    pub(crate) fn note_bounce(&mut self, at: Vec2, now: u32) -> bool {
        let known = &self.places[..self.bounces.min(REMEMBERED_BOUNCES)];
        let visits = known.iter().filter(|place| place.distance(at) < SAME_PLACE_DISTANCE).count();
        self.places[self.bounces % REMEMBERED_BOUNCES] = at;
        self.bounces += 1;
        visits >= 2 || now - self.useful_at > ticks(NUDGE_AFTER_SECONDS)
    }
}

/// Follows a ball's flight since it last left the paddle or wore a block down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TrapDetector {
    since: u32,
    rescue_after_seconds: f32,
    /// The least and the greatest `y` that it has had.
    top: f32,
    bottom: f32,
}

impl TrapDetector {
    pub(crate) fn new(at: Vec2) -> Self {
        Self {
            since: 0,
            rescue_after_seconds: RESCUE_PLACED_AFTER_SECONDS,
            top: at.y,
            bottom: at.y,
        }
    }

    pub(crate) fn leave_paddle(&mut self, now: u32, at: Vec2) {
        self.rescue_after_seconds = RESCUE_PLAYED_AFTER_SECONDS;
        self.restart(now, at);
    }

    pub(crate) fn restart(&mut self, now: u32, at: Vec2) {
        self.since = now;
        self.top = at.y;
        self.bottom = at.y;
    }

    pub(crate) fn note_position(&mut self, at: Vec2) {
        self.top = self.top.min(at.y);
        self.bottom = self.bottom.max(at.y);
    }

    pub(crate) fn needs_guide(&self, now: u32) -> bool {
        now - self.since >= ticks(GUIDE_AFTER_SECONDS)
    }

    pub(crate) fn needs_rescue(&self, now: u32, speed: f32) -> bool {
        // In a tall field, or at a low speed, a free ball may take long to go up and come down.
        let slowest_climb = speed.max(SLOWEST_SPEED) * libm::sinf(FLATTEST_ANGLE);
        let round_trip_seconds = 2.0 * (self.bottom - self.top) / slowest_climb;
        now - self.since >= ticks(self.rescue_after_seconds.max(round_trip_seconds))
    }
}
