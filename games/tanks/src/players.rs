//! The players' tanks.

use tama_engine::game::*;

use crate::driver;
use crate::event::Event;
use crate::kinds::{PLAYERS, START};
use crate::pickups::Upgrades;
use crate::shells::{Armor, Gun};
use crate::tanks::{self, Model, Orders, Tank};

pub(crate) const FULL_ARMOR: u32 = 3;
const SHIELD_SECONDS: f32 = 2.5;

/// The least that each player sees, in pixels.
const VIEW_ALONE: Vec2 = vec2(800.0, 480.0);
const VIEW_SHARED: Vec2 = vec2(480.0, 540.0);

/// A tank that follows the mouse only turns to it when it is nearer than this, in pixels.
const POINTER_REACH: f32 = 90.0;

const BASIC: Model = Model {
    speed: 125.0,
    turn_rate: 2.8,
    gun: Gun { reload_seconds: 0.6, shell_speed: 400.0, ricochets: 1 },
};

// What each upgrade gives.
const RELOAD_FACTOR: f32 = 0.5;
const ENGINE_SPEED: f32 = 30.0;

pub(crate) fn model(upgrades: Upgrades) -> Model {
    let mut model = BASIC;
    model.gun.reload_seconds /= 1.0 + RELOAD_FACTOR * upgrades.reload as f32;
    model.gun.ricochets += upgrades.ricochet;
    model.speed += ENGINE_SPEED * upgrades.engine as f32;
    model
}

pub(crate) fn spawn(number: usize, tick: &mut Tick<Event>) -> Id {
    let body = starting_body(number, tick);
    let id = tick.spawn(body).with(Tank::default()).with(Armor::new(FULL_ARMOR)).id();
    tick.push_out(id);
    let view = if tick.players() == 1 { VIEW_ALONE } else { VIEW_SHARED };
    tick.camera(number).follow(id).size(view).look_ahead(Vec2::splat(0.6));
    id
}

/// With too few starts in the level, players share one.
fn starting_body(number: usize, state: &State) -> Body {
    let starts = state.level().pieces().iter().filter(|piece| piece.is(&START));
    match starts.take(number + 1).last() {
        Some(start) => tanks::body(start.center(), start.angle(), PLAYERS),
        None => tanks::body(state.field().center(), 0.0, PLAYERS),
    }
}

pub(crate) fn drive(number: usize, id: Id, upgrades: Upgrades, tick: &mut Tick<Event>) {
    let input = tick.player(number);
    let mut orders = Orders {
        turn: input.axis(Action::LEFT, Action::RIGHT),
        drive: input.axis(Action::DOWN, Action::UP),
        fire: input.held(Action::FIRE),
    };
    if let Some(pointer) = input.pointer()
        && let Some(body) = tick.body(id)
    {
        let towards = driver::head_for(&body.shape, pointer);
        let is_far = pointer.distance(body.center()) > POINTER_REACH;
        orders.turn = towards.turn;
        orders.drive = if is_far { towards.drive } else { 0.0 };
    }
    tanks::obey(id, orders, model(upgrades), tick);
}

pub(crate) fn replace_if_destroyed(number: usize, id: Id, tick: &mut Tick<Event>) {
    let is_destroyed = tick.get::<Armor>(id).is_some_and(|armor| armor.left == 0);
    let Some(at) = tick.center(id).filter(|_| is_destroyed) else { return };
    tick.emit(Event::Destroyed { at });
    tick.lose_life();
    if tick.tally().lives() == 0 {
        tick.despawn(id);
        return;
    }
    let shielded_until = tick.clock().after(SHIELD_SECONDS);
    tick.insert(id, Armor { shielded_until, ..Armor::new(FULL_ARMOR) });
    tick.insert(id, starting_body(number, tick));
    tick.push_out(id);
}
