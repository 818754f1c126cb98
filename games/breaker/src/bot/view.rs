//! What the bot knows of its own side in a tick, and how far it looks ahead.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::ball::RADIUS;
use crate::paddle;
use crate::player::Player;

/// It follows a ball through this many bounces.
pub(super) const LOOKAHEAD_BOUNCES: u32 = 6;

/// A ball that it follows is this much smaller, and leaves each bounce this far from the surface,
/// so that it does not hit that surface again.
pub(super) const CLEARANCE: f32 = 0.01;

/// The [work](crate::budget) that it may put into forecasts in a tick, and as much into aiming.
pub(super) const WORK_PER_TICK: usize = 250;
pub(super) const SAVED_TICKS: usize = 120;

pub(super) struct View<'a> {
    pub paddle_center: Vec2,
    pub half_width: f32,
    /// The `y` of a ball's centre when it lands on the paddle.
    pub landing_y: f32,
    pub bonuses: &'a ActiveBonuses,
}

impl<'a> View<'a> {
    pub(super) fn new(player: &'a Player, state: &State) -> Option<Self> {
        let paddle = state.body(player.paddle.id)?;
        Some(Self {
            paddle_center: paddle.center(),
            half_width: paddle.shape.size().x / 2.0,
            landing_y: paddle.center().y - paddle::HEIGHT / 2.0 - RADIUS,
            bonuses: &player.bonuses,
        })
    }
}
