//! Hurting enemies, and what follows when one is destroyed.

use tama_engine::game::*;

use crate::bosses::{self, Boss, WeakPoint};
use crate::enemies::{Enemy, EnemyKind};
use crate::event::Event;
use crate::properties::Item;
use crate::score::Score;
use crate::{beams, bonus_rounds, fences, kinds, pickups, revenge, spawn, stars};

/// A splitter's two motes appear so many pixels to each side of it.
const SPLIT_DISTANCE: f32 = 10.0;

/// `point` is where it was struck.
pub(crate) fn hurt_enemy(
    tick: &mut Tick<Event>,
    score: &mut Score,
    id: Id,
    damage: u32,
    point: Vec2,
) {
    let now = tick.clock().ticks();
    let weak_point = tick.get::<WeakPoint>(id).copied();
    let Some(enemy) = tick.get_mut::<Enemy>(id) else { return };
    if enemy.is_immune {
        tick.emit(Event::ShotDeflected { x: point.x, y: point.y });
    } else if let Some(weak_point) = weak_point {
        enemy.hit_at = Some(now);
        tick.emit(Event::WeakPointHit { x: point.x, y: point.y });
        take_health(tick, score, weak_point.boss, damage.saturating_mul(weak_point.damage), point);
    } else {
        take_health(tick, score, id, damage, point);
    }
}

/// Whatever protects the enemy.
pub(crate) fn take_health(
    tick: &mut Tick<Event>,
    score: &mut Score,
    id: Id,
    damage: u32,
    point: Vec2,
) {
    let clock = tick.clock();
    let Some(enemy) = tick.get_mut::<Enemy>(id) else { return };
    enemy.health = enemy.health.saturating_sub(damage);
    enemy.hit_at = Some(clock.ticks());
    if enemy.health == 0 {
        destroy_enemy(tick, score, id);
    } else {
        score.extend_chain(clock);
        tick.emit(Event::EnemyHit { x: point.x, y: point.y });
    }
}

pub(crate) fn destroy_enemy(tick: &mut Tick<Event>, score: &mut Score, id: Id) {
    let Some(&enemy) = tick.get::<Enemy>(id) else { return };
    let Some(center) = tick.center(id) else { return };
    let piece = tick.piece_index(id);
    let own_color = tick.piece(id).and_then(Piece::own_color);
    let worth = tick.get::<Boss>(id).map_or(enemy.points(), |boss| boss.design.rank.points());
    match enemy.kind {
        EnemyKind::Wisp => bonus_rounds::count_hit(tick, id, center),
        EnemyKind::Pylon => fences::fell(tick, id, center),
        kind if kind.is_boss() => bosses::leave_wreck(tick, id),
        _ => {}
    }
    tick.despawn(id);
    if matches!(enemy.kind, EnemyKind::WeakPoint | EnemyKind::Plate) {
        tick.emit(Event::PartShed { x: center.x, y: center.y });
        return;
    }

    let points = score.count_kill(tick, worth);
    tick.emit(Event::EnemyDestroyed {
        kind: enemy.kind,
        x: center.x,
        y: center.y,
        points,
        chain: score.chain,
        color: own_color.unwrap_or(enemy.appearance.color()),
        piece,
    });

    if enemy.kind.is_required() && enemy.kind != EnemyKind::Wisp {
        revenge::leave_ember(tick, center);
    }
    // A boss's drop comes out of its wreck.
    if enemy.drop != Item::None && !enemy.kind.is_boss() {
        pickups::spawn_within_reach(tick, enemy.drop, center);
    }
    if enemy.kind == EnemyKind::Splitter {
        for heading in [Vec2::NEG_X, Vec2::X] {
            spawn::release(tick, &kinds::MOTE, center + heading * SPLIT_DISTANCE, heading);
        }
    }
    if enemy.kind.is_boss() {
        for other in tick.ids::<Enemy>() {
            if dies_with_boss(tick, other) {
                destroy_enemy(tick, score, other);
            }
        }
        clear_the_air(tick);
    }
}

/// Shots become stars, and beams and embers go out.
pub(crate) fn clear_the_air(tick: &mut Tick<Event>) {
    stars::make_from_pellets(tick);
    beams::despawn_all(tick);
    revenge::put_out_embers(tick);
}

/// A boss takes with it every enemy that was released by another.
fn dies_with_boss(state: &State, enemy: Id) -> bool {
    let is_part = state.get::<Enemy>(enemy).is_some_and(|enemy| enemy.kind.is_part());
    !is_part && state.piece_index(enemy).is_none()
}
