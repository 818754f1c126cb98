//! A wreck burns, loses its parts one by one, and blows up.

use tama_engine::game::*;

use super::wreck::Wreck;
use crate::event::Event;
use crate::fleet::Fleet;
use crate::properties::Item;
use crate::score::Score;
use crate::{damage, pickups};

/// Between two explosions on the hull.
const BURST_TICKS: u32 = ticks(0.11);

/// Each is so many radians further round the hull than the last, which spreads them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// They are at these shares of the way from its centre to its edge, in turn.
const BURST_REACHES: [f32; 3] = [0.9, 0.35, 0.65];

/// In pixels a second.
const SINK_SPEED: f32 = 12.0;

/// It shudders by up to so many pixels at the end, at these radians a second across and down.
const MAX_SHUDDER: f32 = 3.5;
const SHUDDER_RATES: Vec2 = vec2(67.0, 83.0);

/// No ship can be hit until so long after the wreck is gone.
const SAFE_SECONDS: f32 = 0.4;

pub(crate) fn burn_wrecks(tick: &mut Tick<Event>, fleet: &mut Fleet, score: &mut Score) {
    let clock = tick.clock();
    let now = clock.ticks();
    tick.each(|tick, id, wreck: &mut Wreck| {
        let Some(body) = tick.body(id) else { return };
        score.extend_chain(clock);
        for ship in fleet.iter_mut() {
            ship.protect(clock, SAFE_SECONDS);
        }
        if now < wreck.blows_at() {
            burn(tick, score, id, wreck, body.shape.bounds());
        } else if now == wreck.blows_at() {
            tick.steer(id, Vec2::ZERO);
            blow_up(tick, wreck, body.center());
        } else if now >= wreck.ends_at() {
            tick.despawn(id);
        }
    });
}

fn burn(tick: &mut Tick<Event>, score: &mut Score, id: Id, wreck: &Wreck, hull: Rect) {
    let age = tick.clock().ticks() - wreck.fell_at;
    let seconds = age as f32 * TICK_SECONDS;
    let progress = age as f32 / (wreck.blows_at() - wreck.fell_at - 1) as f32;

    let phase = SHUDDER_RATES * seconds;
    let shudder = vec2(libm::sinf(phase.x), libm::sinf(phase.y)) * MAX_SHUDDER * progress;
    tick.steer_to(id, wreck.origin + Vec2::Y * SINK_SPEED * seconds + shudder);

    if age > 0 && age.is_multiple_of(BURST_TICKS) {
        let number = age / BURST_TICKS;
        let reach = BURST_REACHES[number as usize % BURST_REACHES.len()];
        let offset = Vec2::from_angle(number as f32 * GOLDEN_ANGLE) * reach * hull.size() / 2.0;
        let Vec2 { x, y } = hull.center() + offset;
        tick.emit(Event::WreckBurst { x, y, progress });
    }

    // The parts go at even intervals, as if the hull were one more.
    let count = wreck.parts.len();
    let due = (progress * (count + 1) as f32) as usize;
    for &part in &wreck.parts[..due.min(count)] {
        damage::destroy_enemy(tick, score, part);
    }
}

fn blow_up(tick: &mut Tick<Event>, wreck: &Wreck, center: Vec2) {
    tick.emit(Event::BossExploded { x: center.x, y: center.y, rank: wreck.design.rank });
    // Others may have fired since the boss fell.
    damage::clear_the_air(tick);
    if wreck.hull.drop != Item::None {
        pickups::spawn_within_reach(tick, wreck.hull.drop, center);
    }
}
