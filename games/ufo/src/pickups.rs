//! What falls for the ship to catch.

use tama_engine::game::*;

use crate::event::Event;
use crate::kinds;
use crate::layers::{AURA, PICKUPS};
use crate::properties::Item;
use crate::ship::{self, Ship};
use crate::weapons::Weapon;

/// In pixels a second.
const FALL_SPEED: f32 = 85.0;

/// A pick-up is despawned so many pixels below the field.
const DESPAWN_MARGIN: f32 = 12.0;

const MAX_BOMBS: u32 = 4;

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

/// `point` is where it was touched.
pub(crate) fn catch(tick: &mut Tick<Event>, ship: &mut Ship, id: Id, point: Vec2) {
    let Some(&Pickup { item }) = tick.get(id) else { return };
    tick.despawn(id);
    tick.emit(Event::PickupCaught { x: point.x, y: point.y, item });
    match item {
        Item::None => {}
        Item::Spread => ship.loadout.equip(Weapon::Spread),
        Item::Laser => ship.loadout.equip(Weapon::Laser),
        Item::Homing => ship.loadout.equip(Weapon::Homing),
        Item::Shield => ship.has_shield = true,
        Item::Bomb => ship.bombs = (ship.bombs + 1).min(MAX_BOMBS),
        Item::Life => tick.gain_life(),
    }
}

/// A win ends play at once, so it hands the player every pick-up that is still falling.
pub(crate) fn catch_all(tick: &mut Tick<Event>, ship: &mut Ship) {
    for id in tick.ids::<Pickup>() {
        if let Some(center) = tick.center(id) {
            catch(tick, ship, id, center);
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
