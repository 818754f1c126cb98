//! Bonuses on their way down.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::blocks::{Blocks, Loot};
use crate::bonuses::Bonus;
use crate::event::Event;
use crate::layers::{DROPS, PADDLE};
use crate::paddle::Paddle;

pub(crate) const SIZE: Vec2 = vec2(28.0, 18.0);

/// In pixels a second.
const FALL_SPEED: f32 = 105.0;
const MAGNET_TOP_SPEED: f32 = 110.0;
/// A magnet pulls at this many pixels a second for each pixel between a drop and the paddle.
const MAGNET_STRENGTH: f32 = 4.0;

/// With this many falling, no more are released.
const MAX_FALLING: usize = 256;

#[derive(Clone, Copy, Debug, Component)]
pub(crate) struct Drop {
    pub bonus: Bonus,
    /// It was sent to help, and seeks the paddle without a magnet.
    pub is_help: bool,
}

impl Drop {
    pub(crate) fn spawn(self, tick: &mut Tick<Event>, at: Vec2) {
        let body = Body::new(Shape::rect(at, SIZE)).on(DROPS).hitting(PADDLE);
        tick.spawn(body.moving(Vec2::Y * FALL_SPEED)).with(self);
    }

    fn seeks_paddle(self, bonuses: &ActiveBonuses) -> bool {
        let magnet = if self.bonus.is_bad() { Bonus::BadMagnet } else { Bonus::GoodMagnet };
        self.is_help || bonuses.has(magnet)
    }
}

/// Lets the bonuses of what has just been destroyed fall. On easy, nothing bad falls.
pub(crate) fn release(tick: &mut Tick<Event>, blocks: &mut Blocks, bonuses: &ActiveBonuses) {
    let is_easy = tick.difficulty() == Difficulty::Easy;
    for Loot { mut bonus, at } in blocks.loot.drain(..) {
        if bonus == Bonus::None && bonuses.has(Bonus::GoldRush) {
            bonus = Bonus::Points1000;
        }
        if bonus == Bonus::None || (is_easy && bonus.is_bad()) {
            continue;
        }
        if tick.count::<Drop>() >= MAX_FALLING {
            // The rest of the loot is discarded.
            break;
        }
        Drop { bonus, is_help: false }.spawn(tick, at);
    }
}

/// Steers the drops that seek the paddle, and despawns those that have left the field.
pub(crate) fn fall(tick: &mut Tick<Event>, paddle: &Paddle, bonuses: &ActiveBonuses) {
    let Some(paddle) = tick.center(paddle.id) else { return };
    let lowest_y = tick.field().max.y + SIZE.y;
    for id in tick.ids::<Drop>() {
        let Some(&drop) = tick.get::<Drop>(id) else { continue };
        let Some(body) = tick.body(id) else { continue };
        if body.center().y > lowest_y {
            tick.despawn(id);
        } else if drop.seeks_paddle(bonuses) {
            let pull = (paddle.x - body.center().x) * MAGNET_STRENGTH;
            tick.steer(id, vec2(pull.clamp(-MAGNET_TOP_SPEED, MAGNET_TOP_SPEED), FALL_SPEED));
        } else if body.velocity.x != 0.0 {
            tick.steer(id, Vec2::Y * FALL_SPEED);
        }
    }
}

pub(crate) fn despawn_all(tick: &mut Tick<Event>) {
    for id in tick.ids::<Drop>() {
        tick.despawn(id);
    }
}
