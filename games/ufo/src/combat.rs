//! What happens when two things meet. Impacts come in order of time, so whatever is destroyed
//! takes no part in later ones.

use tama_engine::game::*;

use crate::enemies::Enemy;
use crate::event::Event;
use crate::layers::{AURA, BEAMS, BLOCKS, BUNKERS, ENEMIES, PELLETS, PICKUPS, SHIP, SHOTS};
use crate::pellets::Grazing;
use crate::score::Score;
use crate::ship::Ship;
use crate::shots::Shot;
use crate::{bosses, cover, damage, pickups};

/// What an enemy takes when it collides with the ship.
const RAM_DAMAGE: u32 = 4;

pub(crate) fn resolve_impacts(tick: &mut Tick<Event>, ship: &mut Ship, score: &mut Score) {
    let clock = tick.clock();
    while let Some(Impact { a, b, layers, hit, .. }) = tick.next_impact() {
        let point = hit.point;
        let is_vulnerable = ship.is_vulnerable(clock);
        match layers {
            (SHOTS, ENEMIES) if bosses::hull_lets_pass(tick, b, a) => {}
            (SHOTS, ENEMIES) => shoot_enemy(tick, score, a, b, point),
            (SHOTS | PELLETS, BUNKERS) => {
                tick.despawn(a);
                cover::make_crater(tick, b, point);
            }
            (SHOTS | PELLETS, BLOCKS) => {
                tick.despawn(a);
                tick.emit(Event::ShotDeflected { x: point.x, y: point.y });
            }
            (ENEMIES, BUNKERS) => cover::make_crater(tick, b, point),
            (SHIP, PELLETS) if is_vulnerable => {
                ship.take_hit(tick, score);
                tick.despawn(b);
            }
            (SHIP, ENEMIES) if is_vulnerable => {
                ship.take_hit(tick, score);
                damage::hurt_enemy(tick, score, b, RAM_DAMAGE, point);
            }
            (SHIP, BEAMS) if is_vulnerable => ship.take_hit(tick, score),
            (AURA, PELLETS) if is_vulnerable => {
                tick.insert(b, Grazing { last_tick: clock.ticks() })
            }
            (AURA, PICKUPS) if ship.is_flying(clock) => pickups::catch(tick, ship, b, point),
            _ => {}
        }
    }
}

fn shoot_enemy(tick: &mut Tick<Event>, score: &mut Score, shot_id: Id, enemy_id: Id, point: Vec2) {
    let Some(enemy) = tick.get::<Enemy>(enemy_id) else { return };
    let is_shielded = enemy.is_shielded(tick.clock());
    if enemy.is_immune {
        tick.despawn(shot_id);
        tick.emit(Event::ShotDeflected { x: point.x, y: point.y });
        return;
    }
    let Some(shot) = tick.get_mut::<Shot>(shot_id) else { return };
    if shot.has_hit(enemy_id) {
        return;
    }
    if !shot.has_hit_any() {
        score.shots_landed += 1;
    }
    shot.record_hit(enemy_id);

    let shot = *shot;
    if shot.is_spent() {
        tick.despawn(shot_id);
    }
    if is_shielded && !shot.pierces() {
        tick.emit(Event::ShotDeflected { x: point.x, y: point.y });
    } else {
        damage::hurt_enemy(tick, score, enemy_id, shot.damage, point);
    }
}
