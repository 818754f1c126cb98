//! What falls for the ship to catch.

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Fleet;
use crate::kinds;
use crate::layers::{AURA, PICKUPS};
use crate::properties::Item;
use crate::score::Score;
use crate::ship::{self, Ship};

/// In pixels a second.
const FALL_SPEED: f32 = 85.0;

/// A pick-up is despawned so many pixels below the field.
const DESPAWN_MARGIN: f32 = 12.0;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Pickup {
    pub item: Item,
}

fn body_at(center: Vec2) -> Body {
    Body::new(Shape::rect(center, kinds::PICKUP.size()))
        .on(PICKUPS)
        .hitting(AURA)
        .moving(Vec2::Y * FALL_SPEED)
}

/// One that the level has as a piece.
pub(crate) fn spawn(tick: &mut Tick<Event>, item: Item, piece: &Piece) {
    tick.spawn(body_at(piece.center())).with(Pickup { item }).from(piece);
}

/// One that is dropped. It is moved sideways if the ship could not get below it.
pub(crate) fn spawn_within_reach(tick: &mut Tick<Event>, item: Item, center: Vec2) {
    let airspace = ship::airspace(tick.field());
    let x = center.x.clamp(airspace.min.x, airspace.max.x);
    tick.spawn(body_at(center.with_x(x))).with(Pickup { item });
}

/// What a player's ship has no room for goes to the partner's, or else pays. `point` is where it
/// was touched.
pub(crate) fn catch(
    tick: &mut Tick<Event>,
    fleet: &mut Fleet,
    player: usize,
    score: &mut Score,
    id: Id,
    point: Vec2,
) {
    let Some(&Pickup { item }) = tick.get(id) else { return };
    let Vec2 { x, y } = point;
    tick.despawn(id);
    tick.emit(Event::PickupCaught { x, y, item });
    if item == Item::Life {
        tick.gain_life();
        return;
    }
    let is_taken = fleet.ship_mut(player).is_some_and(|ship| ship.load.add(item))
        || fleet.iter_mut().any(|ship| ship.load.accept(item));
    if !is_taken {
        let points = score.count_spare_pickup(tick);
        tick.emit(Event::PickupCashed { x, y, points });
    }
}

/// A win ends play at once, so each pick-up that is still falling goes to the nearest ship.
pub(crate) fn catch_all(tick: &mut Tick<Event>, fleet: &mut Fleet, score: &mut Score) {
    for id in tick.ids::<Pickup>() {
        let Some(center) = tick.center(id) else { continue };
        let distance = |ship: &Ship| ship.center.distance_squared(center);
        let nearest = fleet.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(player) = nearest.map(|ship| ship.player) {
            catch(tick, fleet, player, score, id, center);
        }
    }
}

pub(crate) fn despawn_below_field(tick: &mut Tick<Event>) {
    let lowest = tick.field().max.y + DESPAWN_MARGIN;
    for id in tick.ids::<Pickup>() {
        if tick.center(id).is_some_and(|center| center.y > lowest) {
            tick.despawn(id);
        }
    }
}
