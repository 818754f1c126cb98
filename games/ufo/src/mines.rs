//! A mine bursts into a ring of pellets when it comes near the ship.

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Targets;
use crate::pellets::{EnemyFire, Volley};
use crate::properties::Pattern;

/// In pixels from the ship. It bursts when it is within both.
const TRIGGER_HEIGHT: f32 = 95.0;
const TRIGGER_DISTANCE: f32 = 150.0;

const BURST: Volley = Volley { pattern: Pattern::Ring, shots: 8, speed: 95.0 };

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Mine;

pub(crate) fn burst_near_ship(
    tick: &mut Tick<Event>,
    enemy_fire: &mut EnemyFire,
    targets: Targets,
) {
    let mut triggered = Vec::new();
    for id in tick.ids::<Mine>() {
        let Some(center) = tick.center(id) else { continue };
        let ship = targets.nearest(center);
        let is_near =
            (ship.y - center.y).abs() < TRIGGER_HEIGHT && ship.distance(center) < TRIGGER_DISTANCE;
        if is_near && tick.field().contains(center) {
            triggered.push((id, center));
        }
    }
    while let Some((id, center)) = triggered.pop() {
        tick.despawn(id);
        // The index turns about half of the rings, so that they do not all have the same gaps.
        enemy_fire.fire(tick, BURST.aim(center, targets.nearest(center), id.index()));
    }
}
