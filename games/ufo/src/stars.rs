//! When a boss falls, each enemy shot becomes a star, which flies to the nearest ship and pays.

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Targets;
use crate::layers::SPOILS;
use crate::pellets::Pellet;
use crate::score::Score;

/// It drifts to a stop for so long, losing this many times its speed a second.
const HOVER_SECONDS: f32 = 0.4;
const DRAG: f32 = 7.0;

/// Then it makes for a ship, faster by so many pixels a second each second.
const ACCELERATION: f32 = 800.0;

/// In pixels from the ship's centre.
const CATCH_DISTANCE: f32 = 12.0;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Star {
    made_at: u32,
}

pub(crate) fn make_from_pellets(tick: &mut Tick<Event>) {
    let star = Star { made_at: tick.clock().ticks() };
    for id in tick.ids::<Pellet>() {
        let Some(pellet) = tick.body(id) else { continue };
        tick.despawn(id);
        let body = Body::new(pellet.shape).on(SPOILS).hitting(Layers::NONE);
        tick.spawn(body.moving(pellet.velocity)).with(star);
    }
}

pub(crate) fn fly(tick: &mut Tick<Event>, targets: Targets, score: &mut Score) {
    let now = tick.clock().ticks();
    tick.each(|tick, id, star: &mut Star| {
        let Some(body) = tick.body(id) else { return };
        let flown_seconds = (now - star.made_at) as f32 * TICK_SECONDS - HOVER_SECONDS;
        if flown_seconds < 0.0 {
            tick.steer(id, body.velocity * (1.0 - DRAG * TICK_SECONDS));
            return;
        }
        let to_ship = targets.nearest(body.center()) - body.center();
        let speed = ACCELERATION * flown_seconds;
        if to_ship.length() <= CATCH_DISTANCE + speed * TICK_SECONDS {
            catch(tick, score, id);
        } else {
            tick.steer(id, to_ship.normalize() * speed + tick.field_velocity());
        }
    });
}

/// The end of a stage pays for every star that is still flying.
pub(crate) fn catch_all(tick: &mut Tick<Event>, score: &mut Score) {
    for id in tick.ids::<Star>() {
        catch(tick, score, id);
    }
}

fn catch(tick: &mut Tick<Event>, score: &mut Score, id: Id) {
    let Some(Vec2 { x, y }) = tick.center(id) else { return };
    tick.despawn(id);
    let points = score.count_star(tick);
    let left = tick.count::<Star>();
    tick.emit(Event::StarCaught { x, y, points, left });
    if left == 0 {
        tick.emit(Event::StarsGathered { x, y, points: std::mem::take(&mut score.star_haul) });
    }
}
