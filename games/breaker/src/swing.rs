//! The timing of a player's swing. What a smash does to the ball is in `smash.rs`.

use tama_engine::game::*;

use crate::ball::{Ball, RADIUS};
use crate::paddle::{self, Paddle};
use crate::shots::Shot;

/// A press counts if it comes up to so long before the ball meets the paddle, or so long after.
pub(crate) const EARLY_SECONDS: f32 = 0.11;
pub(crate) const LATE_SECONDS: f32 = 0.05;

/// With nothing due at the paddle within so long, a press is no swing, and so cannot miss.
pub(crate) const RANGE_SECONDS: f32 = 0.45;

/// A ball that has come off the paddle with no swing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Return {
    pub ball: Id,
    pub at_tick: u32,
    /// The time for a late press has passed.
    pub is_settled: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Swing {
    /// The tick of the latest.
    pub began_at: Option<u32>,
    /// The last tick of the one that is under way.
    pub ends_at: Option<u32>,
    /// Whether that one has met anything.
    pub has_connected: bool,
    pub latest_return: Option<Return>,
    /// Smashes since the last plain return.
    pub streak: u32,
    /// Those that a streak has earned, until they are sent out.
    pub balls_due: u32,
    // These count the whole level.
    pub returns: u32,
    pub smashes: u32,
    pub parries: u32,
}

impl Swing {
    pub(crate) fn is_under_way(&self) -> bool {
        self.ends_at.is_some()
    }

    pub(crate) fn reset(&mut self) {
        self.ends_at = None;
        self.latest_return = None;
        self.streak = 0;
    }
}

/// A ball or a shot on its last stretch to a paddle's row.
#[derive(Clone, Copy)]
pub(crate) struct Incoming {
    pub id: Id,
    pub is_ball: bool,
    pub seconds: f32,
    /// Where it comes to the row, unless it meets something first.
    pub x: f32,
}

/// All that is within [`RANGE_SECONDS`] of a paddle's row.
pub(crate) fn incoming(state: &State, paddle: &Paddle) -> impl Iterator<Item = Incoming> {
    let field = state.field();
    let end = paddle.end;
    let flying = state.query::<(Id, &Ball, &Body)>().filter(|(_, ball, _)| ball.hold.is_none());
    let balls = flying.map(|(id, _, body)| (id, true, body));
    let shots = state.query::<(Id, &Shot, &Body)>().map(|(id, _, body)| (id, false, body));
    balls.chain(shots).filter_map(move |(id, is_ball, body)| {
        let speed = end.approach_speed(body.velocity);
        let height = end.height_of(field, body.center()) - paddle::ELEVATION;
        let distance = (height - paddle::HEIGHT / 2.0 - RADIUS).max(0.0);
        let is_coming = speed > 0.0 && height > 0.0 && distance <= speed * RANGE_SECONDS;
        is_coming.then(|| {
            let seconds = distance / speed;
            Incoming { id, is_ball, seconds, x: body.center().x + body.velocity.x * seconds }
        })
    })
}
