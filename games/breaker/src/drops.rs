//! Bonuses on their way down.

use tama_engine::game::*;

use crate::blocks::{Blocks, Loot};
use crate::bonuses::Bonus;
use crate::ends::End;
use crate::event::Event;
use crate::layers::{DROPS, PADDLE};
use crate::player::Player;
use crate::team::Team;
use crate::upgrades::Upgrade;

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
    /// The one that it falls to.
    pub end: End,
}

impl Drop {
    pub(crate) fn spawn(self, tick: &mut Tick<Event>, at: Vec2) {
        if tick.count::<Self>() < MAX_FALLING {
            let body = Body::new(Shape::rect(at, SIZE)).on(DROPS).hitting(PADDLE);
            tick.spawn(body.moving(self.end.orient(Vec2::Y) * FALL_SPEED)).with(self);
        }
    }

    fn seeks(self, player: &Player, team: &Team) -> bool {
        if self.bonus.is_bad() {
            player.bonuses.has(Bonus::BadMagnet)
        } else {
            self.is_help
                || player.bonuses.has(Bonus::GoodMagnet)
                || team.upgrades.has(Upgrade::Magnet)
        }
    }
}

/// Lets the bonuses of what has just been destroyed fall, towards the player who destroyed it. On
/// easy, nothing bad falls.
pub(crate) fn release(tick: &mut Tick<Event>, blocks: &mut Blocks, team: &Team) {
    let is_easy = tick.difficulty() == Difficulty::Easy;
    for Loot { mut bonus, at, by, .. } in blocks.loot.drain(..) {
        let player = &team.players[by];
        let is_rush = bonus == Bonus::None && player.bonuses.has(Bonus::GoldRush);
        if is_rush || (bonus.is_bad() && team.upgrades.has(Upgrade::Alchemy)) {
            bonus = Bonus::Points1000;
        }
        if bonus == Bonus::None || (is_easy && bonus.is_bad()) {
            continue;
        }
        if tick.count::<Drop>() >= MAX_FALLING {
            // The rest of the loot is discarded.
            break;
        }
        Drop { bonus, is_help: false, end: player.paddle.end }.spawn(tick, at);
    }
}

/// Steers the drops that seek a paddle, and despawns those that have left the field.
pub(crate) fn fall(tick: &mut Tick<Event>, team: &Team) {
    for id in tick.ids::<Drop>() {
        let Some(&drop) = tick.get::<Drop>(id) else { continue };
        let Some(body) = tick.body(id) else { continue };
        if drop.end.height_of(tick.field(), body.center()) < -SIZE.y {
            tick.despawn(id);
            continue;
        }
        let sought = team.at(drop.end).filter(|player| drop.seeks(player, team));
        let ways = sought.filter_map(|it| Some(tick.center(it.paddle.id)?.x - body.center().x));
        let way = ways.min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0);
        let pull = (way * MAGNET_STRENGTH).clamp(-MAGNET_TOP_SPEED, MAGNET_TOP_SPEED);
        if pull != body.velocity.x {
            tick.steer(id, body.velocity.with_x(pull));
        }
    }
}

pub(crate) fn despawn_all(tick: &mut Tick<Event>) {
    for id in tick.ids::<Drop>() {
        tick.despawn(id);
    }
}
