//! What the bot knows of its own side in a tick, and how far it looks ahead.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::ball::RADIUS;
use crate::ends::End;
use crate::paddle;
use crate::player::Player;
use crate::team::Team;

/// It follows a ball through this many bounces.
pub(super) const LOOKAHEAD_BOUNCES: u32 = 6;

/// A ball that it follows is this much smaller, and leaves each bounce this far from the surface,
/// so that it does not hit that surface again.
pub(super) const CLEARANCE: f32 = 0.01;

/// The [work](crate::budget) that it may put into forecasts in a tick, and as much into aiming.
pub(super) const WORK_PER_TICK: usize = 250;
pub(super) const SAVED_TICKS: usize = 120;

pub(super) struct View<'a> {
    pub player: &'a Player,
    pub end: End,
    pub paddle_center: Vec2,
    pub half_width: f32,
    /// The `y` of a ball's centre when it lands on the paddle.
    pub landing_y: f32,
    pub bonuses: &'a ActiveBonuses,
    /// The `x` of the other paddle, if that is at the same end.
    pub partner_x: Option<f32>,
    /// The same, if it is at the other end.
    pub opponent_x: Option<f32>,
}

impl<'a> View<'a> {
    pub(super) fn new(team: &'a Team, number: usize, state: &State) -> Option<Self> {
        let player = team.players.get(number)?;
        let paddle = state.body(player.paddle.id)?;
        let end = player.paddle.end;
        let other = team.players.iter().find(|other| other.number != number);
        let other_x = other.and_then(|other| state.center(other.paddle.id)).map(|at| at.x);
        Some(Self {
            player,
            end,
            paddle_center: paddle.center(),
            half_width: paddle.shape.size().x / 2.0,
            landing_y: end.y_at(state.field(), paddle::ELEVATION + paddle::HEIGHT / 2.0 + RADIUS),
            bonuses: &player.bonuses,
            partner_x: other_x.filter(|_| !team.is_match),
            opponent_x: other_x.filter(|_| team.is_match),
        })
    }

    /// How far a place is in front of where balls land.
    pub(super) fn distance_ahead(&self, at: Vec2) -> f32 {
        self.end.orient(vec2(0.0, self.landing_y - at.y)).y
    }
}
