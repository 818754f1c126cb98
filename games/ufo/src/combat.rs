//! What happens when two things meet. Impacts come in order of time, so whatever is destroyed
//! takes no part in later ones.

use tama_engine::game::*;

use crate::enemies::Enemy;
use crate::event::Event;
use crate::fleet::Fleet;
use crate::layers::{
    ASTEROIDS, AURA, BEAMS, BLOCKS, BUNKERS, ENEMIES, FENCES, PELLETS, PICKUPS, SHIP, SHOTS,
};
use crate::pellets::Grazing;
use crate::score::Score;
use crate::ship::Ship;
use crate::shots::Shot;
use crate::{bosses, cover, damage, obstacles, pickups};

/// What an enemy takes when it collides with the ship.
const RAM_DAMAGE: u32 = 4;

pub(crate) fn resolve_impacts(tick: &mut Tick<Event>, fleet: &mut Fleet, score: &mut Score) {
    while let Some(impact) = tick.next_impact() {
        let Impact { a, b, layers, hit, .. } = impact;
        let point = hit.point;
        match layers {
            (SHOTS, ENEMIES) if bosses::hull_lets_pass(tick, b, a) => {}
            (SHOTS, ENEMIES) => shoot_enemy(tick, score, a, b, point),
            (SHOTS | PELLETS, BUNKERS) => {
                tick.despawn(a);
                cover::make_crater(tick, b, point);
            }
            (SHOTS | PELLETS, BLOCKS | ASTEROIDS) => {
                tick.despawn(a);
                tick.emit(Event::ShotDeflected { x: point.x, y: point.y });
            }
            (ENEMIES, BUNKERS) => cover::make_crater(tick, b, point),
            (AURA, PICKUPS) => {
                let clock = tick.clock();
                let catcher = fleet.with_body(a).filter(|ship| ship.is_flying(clock));
                if let Some(player) = catcher.map(|ship| ship.player) {
                    pickups::catch(tick, fleet, player, score, b, point);
                }
            }
            (SHIP | AURA, _) => {
                if let Some(ship) = fleet.with_body(a)
                    && ship.is_vulnerable(tick.clock())
                {
                    endanger(tick, ship, score, &impact);
                }
            }
            _ => {}
        }
    }
}

/// Something has met a ship that can be hurt.
fn endanger(tick: &mut Tick<Event>, ship: &mut Ship, score: &mut Score, impact: &Impact) {
    let other = impact.b;
    match impact.layers {
        (SHIP, PELLETS) => {
            ship.take_hit(tick, score);
            tick.despawn(other);
        }
        (SHIP, ENEMIES) => {
            ship.take_hit(tick, score);
            damage::hurt_enemy(tick, score, other, RAM_DAMAGE, impact.hit.point);
        }
        (SHIP, ASTEROIDS | FENCES) if obstacles::spares(tick, other, ship.id) => {}
        (SHIP, BEAMS | ASTEROIDS | FENCES) => ship.take_hit(tick, score),
        (AURA, PELLETS) => {
            tick.insert(other, Grazing { player: ship.player, last_tick: tick.clock().ticks() });
        }
        _ => {}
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
