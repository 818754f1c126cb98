//! The paddle's guns, and their bolts.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::blocks::{Blocks, Force};
use crate::bonuses::Bonus;
use crate::drifters;
use crate::event::Event;
use crate::layers::{BOLTS, OBSTACLES};
use crate::paddle::Paddle;

const RELOAD_SECONDS: f32 = 0.28;
/// In pixels a second.
const BOLT_SPEED: f32 = 640.0;
const BOLT_SIZE: Vec2 = vec2(4.0, 14.0);

/// The two barrels are this far in from the paddle's ends.
pub(crate) const BARREL_INSET: f32 = 7.0;

#[derive(Clone, Debug, Component)]
pub(crate) struct Bolt;

#[derive(Clone, Debug, Default)]
pub(crate) struct Gun {
    /// The tick from which it can fire again.
    loaded_at: u32,
}

impl Gun {
    /// Fires both barrels, if the player has the bonus and holds fire.
    pub(crate) fn fire(
        &mut self,
        tick: &mut Tick<Event>,
        paddle: &Paddle,
        bonuses: &ActiveBonuses,
    ) {
        let is_ready = bonuses.has(Bonus::Gun) && tick.clock().ticks() >= self.loaded_at;
        if !is_ready || !tick.player(0).held(Action::FIRE) {
            return;
        }
        let Some(paddle) = tick.body(paddle.id) else { return };
        self.loaded_at = tick.clock().after(RELOAD_SECONDS);
        let area = paddle.shape.bounds();
        spawn_bolt(tick, vec2(area.min.x + BARREL_INSET, area.min.y));
        spawn_bolt(tick, vec2(area.max.x - BARREL_INSET, area.min.y));
    }
}

fn spawn_bolt(tick: &mut Tick<Event>, at: Vec2) {
    let body = Body::new(Shape::rect(at, BOLT_SIZE)).on(BOLTS).moving(Vec2::NEG_Y * BOLT_SPEED);
    tick.spawn(body).with(Bolt);
    tick.emit(Event::BoltFired { x: at.x, y: at.y });
}

/// Spends each bolt that meets something in this tick.
pub(crate) fn resolve_bolts(tick: &mut Tick<Event>, blocks: &mut Blocks) {
    for id in tick.ids::<Bolt>() {
        let Some(bolt) = tick.body(id) else { continue };
        let motion = bolt.velocity * TICK_SECONDS;
        let Some(first) = tick.sweep(&bolt.shape, motion, OBSTACLES) else { continue };
        tick.despawn(id);
        tick.emit(Event::BoltSpent { x: first.hit.point.x, y: first.hit.point.y });
        blocks.strike(tick, first.entity, Force::Hit);
        drifters::destroy(tick, first.entity, blocks);
    }
}
