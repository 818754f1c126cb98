//! In the second loop, a destroyed enemy leaves an ember, which fires one last shot at a ship.

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Targets;
use crate::pellets::{EnemyFire, Volley};
use crate::properties::{Pattern, REVENGE_SPEED};

/// An ember glows for so long before it fires, which is the player's warning.
pub(crate) const FUSE_SECONDS: f32 = 0.35;

/// It goes out if a ship is within so many pixels. So it is fair, and it pays to fly close.
const POINT_BLANK: f32 = 120.0;

/// In pixels a second, as for any gun.
const SLOWEST_SHOT: f32 = 20.0;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Ember {
    pub center: Vec2,
    pub lit_at: u32,
}

/// Does nothing in the first loop, or in a stage that has no revenge.
pub(crate) fn leave_ember(tick: &mut Tick<Event>, center: Vec2) {
    if tick.loop_number() > 1 && tick.level().get(REVENGE_SPEED) > 0.0 {
        let lit_at = tick.clock().ticks();
        tick.spawn(Ember { center, lit_at });
    }
}

pub(crate) fn fire_embers(tick: &mut Tick<Event>, enemy_fire: &mut EnemyFire, targets: Targets) {
    let now = tick.clock().ticks();
    tick.each(|tick, id, ember: &mut Ember| {
        if now < ember.lit_at + ticks(FUSE_SECONDS) {
            return;
        }
        tick.despawn(id);
        let ship = targets.nearest(ember.center);
        if ship.distance(ember.center) > POINT_BLANK && tick.field().contains(ember.center) {
            let speed = tick.level().get(REVENGE_SPEED).max(SLOWEST_SHOT);
            let volley = Volley { pattern: Pattern::Aimed, shots: 1, speed };
            enemy_fire.fire(tick, volley.aim(ember.center, ship, 0));
        }
    });
}

pub(crate) fn put_out_embers(tick: &mut Tick<Event>) {
    for id in tick.ids::<Ember>() {
        tick.despawn(id);
    }
}
