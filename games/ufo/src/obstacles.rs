//! An asteroid or a fence spares a ship that was on it while it could not be hit, until the ship is
//! clear. So a ship that reappears on one is not wrecked again and again.

use tama_engine::game::*;

use crate::event::Event;
use crate::layers::{ASTEROIDS, FENCES};
use crate::ship::Ship;

/// A ship is clear of an obstacle when it is so many pixels from it.
const CLEARANCE: f32 = 4.0;

/// On a ship's body: the obstacles that spare it.
#[derive(Clone, Component, Debug)]
struct SparedBy(Vec<Id>);

pub(crate) fn spares(state: &State, obstacle: Id, ship: Id) -> bool {
    state.get::<SparedBy>(ship).is_some_and(|spared_by| spared_by.0.contains(&obstacle))
}

pub(crate) fn note_overlaps(tick: &mut Tick<Event>, ship: &Ship) {
    let Some(body) = tick.body(ship.id) else { return };
    let clock = tick.clock();
    let is_safe = !ship.is_vulnerable(clock) || clock.ticks() <= 1;
    if !is_safe && !tick.has::<SparedBy>(ship.id) {
        return;
    }
    let around = Shape::ellipse(body.center(), body.shape.size() + 2.0 * CLEARANCE);
    let touched = tick.overlapping(&around, ASTEROIDS | FENCES);
    let sparing: Vec<Id> = touched.filter(|id| is_safe || spares(tick, *id, ship.id)).collect();
    if sparing.is_empty() {
        tick.remove::<SparedBy>(ship.id);
    } else {
        tick.insert(ship.id, SparedBy(sparing));
    }
}
