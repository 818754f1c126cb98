//! The paddle's guns, and bolts.

use tama_engine::game::*;

use crate::blocks::{Blocks, Blow, Force};
use crate::drifters;
use crate::event::Event;
use crate::layers::{BOLTS, OBSTACLES};
use crate::paddle::Paddle;
use crate::upgrades::{Upgrade, Upgrades};

const RELOAD_SECONDS: f32 = 0.28;
/// In pixels a second.
const BOLT_SPEED: f32 = 640.0;
const BOLT_SIZE: Vec2 = vec2(4.0, 14.0);
/// With this many in flight, no more are fired.
const MAX_BOLTS: usize = 128;

/// The two barrels are this far in from the paddle's ends.
pub(crate) const BARREL_INSET: f32 = 7.0;

/// Each further pair of one volley fans out by so many radians more.
const FAN_ANGLE: f32 = 0.2;

/// For each rank of the upgrade.
const INCENDIARY_CHANCE: f32 = 1.0 / 5.0;

#[derive(Clone, Copy, Debug, Component)]
pub(crate) struct Bolt {
    /// The number of the player whose it is.
    pub by: usize,
    pub hits: u32,
}

impl Bolt {
    pub(crate) fn of(player: usize) -> Self {
        Self { by: player, hits: 1 }
    }

    pub(crate) fn fire(self, tick: &mut Tick<Event>, at: Vec2, heading: Vec2) {
        if tick.count::<Self>() >= MAX_BOLTS {
            return;
        }
        let body = Body::new(Shape::rect(at, BOLT_SIZE)).on(BOLTS).moving(heading * BOLT_SPEED);
        tick.spawn(body).with(self);
        tick.emit(Event::BoltFired { x: at.x, y: at.y });
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Gun {
    /// The tick from which it can fire again.
    loaded_at: u32,
}

impl Gun {
    /// Fires both barrels, unless it is reloading.
    pub(crate) fn fire(&mut self, tick: &mut Tick<Event>, player: usize, paddle: &Paddle) {
        if tick.clock().ticks() >= self.loaded_at {
            self.loaded_at = tick.clock().after(RELOAD_SECONDS);
            fire_pair(tick, player, paddle, 0);
        }
    }
}

/// Fires a bolt from each barrel. The pair with index 0 goes straight ahead.
pub(crate) fn fire_pair(tick: &mut Tick<Event>, player: usize, paddle: &Paddle, index: u32) {
    let Some(Body { shape, .. }) = tick.body(paddle.id) else { return };
    let half_size = shape.size() / 2.0;
    for side in [-1.0, 1.0] {
        let barrel = paddle.end.orient(vec2(side * (half_size.x - BARREL_INSET), -half_size.y));
        let heading = Vec2::from_angle(side * FAN_ANGLE * index as f32).rotate(Vec2::NEG_Y);
        Bolt::of(player).fire(tick, shape.center() + barrel, paddle.end.orient(heading));
    }
}

/// Spends each bolt that meets something in this tick, or has left the field.
pub(crate) fn resolve_bolts(tick: &mut Tick<Event>, upgrades: Upgrades, blocks: &mut Blocks) {
    for id in tick.ids::<Bolt>() {
        let Some(&Bolt { by, hits }) = tick.get(id) else { continue };
        let Some(body) = tick.body(id) else { continue };
        if !tick.field().touches(body.shape.bounds()) {
            tick.despawn(id);
            continue;
        }
        let motion = body.velocity * TICK_SECONDS;
        let Some(first) = tick.sweep(&body.shape, motion, OBSTACLES) else { continue };
        tick.despawn(id);
        tick.emit(Event::BoltSpent { x: first.hit.point.x, y: first.hit.point.y });
        let explodes = upgrades.has(Upgrade::Incendiary)
            && tick.rng().chance(upgrades.times(Upgrade::Incendiary, INCENDIARY_CHANCE));
        let force = if explodes { Force::Detonation } else { Force::Hits(hits) };
        blocks.strike(tick, first.entity, Blow { force, by });
        drifters::destroy(tick, first.entity, by, blocks);
    }
}
