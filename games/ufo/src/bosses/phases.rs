//! A boss goes from phase to phase as its health falls.

use tama_engine::game::*;

use super::state::Boss;
use super::{attacks, parts};
use crate::enemies::Enemy;
use crate::event::Event;
use crate::fleet::Targets;
use crate::flight::Flight;
use crate::pellets::EnemyFire;
use crate::score::Score;

/// Before the first attack of a later phase.
const NEW_PHASE_REST_SECONDS: f32 = 1.0;

/// Of two ships, it goes for each for so long.
const SECONDS_PER_TARGET: f32 = 3.0;

/// Its bar's trail closes this many times the gap to its health in a second.
const TRAIL_RATE: f32 = 1.2;

pub(crate) fn update(
    tick: &mut Tick<Event>,
    enemy_fire: &mut EnemyFire,
    targets: Targets,
    score: &mut Score,
) {
    tick.each(|tick, id, boss: &mut Boss| {
        let Some(&enemy) = tick.get::<Enemy>(id) else { return };
        let Some(center) = tick.center(id) else { return };
        boss.health_trail += (enemy.health_share() - boss.health_trail) * TRAIL_RATE * TICK_SECONDS;
        let phase = boss.design.thresholds.at_health(enemy.health, enemy.max_health);
        if phase > boss.phase {
            enter_phase(tick, id, boss, phase, center);
        }
        parts::update_immunity(tick, id, boss);
        if boss.timed_shield_left(tick.clock()) > 0.0 {
            // There may be nothing to shoot at.
            score.extend_chain(tick.clock());
        }
        if tick.field().contains(center) {
            let turn = tick.clock().ticks() / ticks(SECONDS_PER_TARGET);
            attacks::attack(tick, id, boss, enemy_fire, targets.in_turn(turn as usize));
        }
    });
}

/// Breaks off whatever it was doing.
fn enter_phase(tick: &mut Tick<Event>, id: Id, boss: &mut Boss, phase: usize, center: Vec2) {
    let next = &boss.design.phases[phase];
    if let Some(flight) = tick.get_mut::<Flight>(id) {
        flight.speed = next.speed;
        if !next.flies_on_from(&boss.design.phases[boss.phase]) {
            flight.start_again(next.motion(flight.home.center()), center);
        }
    }
    boss.phase = phase;
    boss.phase_began_at = tick.clock().ticks();
    boss.firing.clear();
    boss.next_gun = 0;
    boss.rests_until = tick.clock().after(NEW_PHASE_REST_SECONDS);
    tick.emit(Event::BossEnraged { x: center.x, y: center.y, phase: phase + 1 });
    parts::fit_for_phase(tick, id, boss);
}
