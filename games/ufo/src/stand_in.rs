//! What moves a stage on while nobody plays it, so that a designer can watch it to its end.

use tama_engine::game::*;

use crate::bosses::Approach;
use crate::damage;
use crate::enemies::{Enemy, Required};
use crate::event::Event;
use crate::score::Score;
use crate::waves::Waves;

/// A boss is worn down over so many waits, which shows each of its phases.
const WAITS_PER_BOSS: u32 = 4;

/// From one blow at a boss to the next.
const BLOW_TICKS: u32 = ticks(1.0);

/// Clears the wave `wait_ticks` after its last enemy has arrived. One with a boss lasts until that
/// has been worn down.
pub(crate) fn fight(tick: &mut Tick<Event>, waves: &Waves, score: &mut Score, wait_ticks: u32) {
    let is_boss = |id: &Id| tick.get::<Enemy>(*id).is_some_and(|enemy| enemy.kind.is_boss());
    let bosses: Vec<Id> = tick.ids::<Required>().filter(is_boss).collect();
    for &boss in &bosses {
        wear_down(tick, score, boss, wait_ticks.saturating_mul(WAITS_PER_BOSS));
    }

    let is_due = tick.clock().ticks() >= waves.last_arrival_at().saturating_add(wait_ticks);
    if is_due && bosses.is_empty() && tick.count::<Approach>() == 0 {
        for id in tick.ids::<Required>() {
            if tick.get::<Enemy>(id).is_some_and(|enemy| !enemy.kind.is_part()) {
                hurt(tick, score, id, u32::MAX);
            }
        }
    }
}

/// How long a boss has been worn down for.
#[derive(Clone, Copy, Component, Debug)]
struct Worn {
    ticks: u32,
}

/// Takes a boss's health evenly, so that none is left after `lasts_ticks`.
fn wear_down(tick: &mut Tick<Event>, score: &mut Score, boss: Id, lasts_ticks: u32) {
    let worn_ticks = tick.get::<Worn>(boss).map_or(0, |worn| worn.ticks) + 1;
    tick.insert(boss, Worn { ticks: worn_ticks });
    let Some(enemy) = tick.get::<Enemy>(boss) else { return };
    let ticks_left = u64::from(lasts_ticks.saturating_sub(worn_ticks));
    let wanted = (u64::from(enemy.max_health) * ticks_left).div_ceil(lasts_ticks.max(1).into());
    let damage = enemy.health.saturating_sub(wanted as u32);
    if damage > 0 && worn_ticks.is_multiple_of(BLOW_TICKS) {
        hurt(tick, score, boss, damage);
    }
}

fn hurt(tick: &mut Tick<Event>, score: &mut Score, id: Id, damage: u32) {
    if let Some(center) = tick.center(id) {
        damage::take_health(tick, score, id, damage, center);
    }
}
