//! Hunters, which find their way to a player, and turrets, which wait for one.

use tama_engine::game::*;

use crate::driver::{self, Way};
use crate::event::Event;
use crate::kinds::{ARMOR, ENEMIES, RANGE, TURRET};
use crate::shells::{Armor, Gun};
use crate::tanks::{self, Model, Orders, Tank};

const HUNTER_MODEL: Model = Model {
    speed: 80.0,
    turn_rate: 2.0,
    gun: Gun { reload_seconds: 1.8, shell_speed: 220.0, ricochets: 1 },
};
const TURRET_MODEL: Model = Model {
    speed: 0.0,
    turn_rate: 1.1,
    gun: Gun { reload_seconds: 1.3, shell_speed: 280.0, ricochets: 0 },
};

// In pixels. Neither fires from beyond what a player sees.
const HUNTER_REACH: f32 = 190.0;
const TURRET_REACH: f32 = 270.0;

const REPLAN_SECONDS: f32 = 0.5;
const POINTS_PER_ARMOR: u32 = 100;

#[derive(Clone, Debug, Component)]
pub(crate) struct Enemy {
    is_turret: bool,
    range: f32,
    points: u32,
    is_awake: bool,
    way: Way,
    /// A tick.
    replans_at: u32,
}

/// Where an enemy was destroyed.
#[derive(Clone, Debug, Component)]
pub(crate) struct Wreck(pub Shape);

pub(crate) fn spawn(piece: &Piece, tick: &mut Tick<Event>) {
    let enemy = Enemy {
        is_turret: piece.is(&TURRET),
        range: piece.get(RANGE),
        points: POINTS_PER_ARMOR * piece.get(ARMOR),
        is_awake: false,
        way: Way::default(),
        // So that they do not all search in the same tick.
        replans_at: tick.rng().below(ticks(REPLAN_SECONDS)),
    };
    let body = tanks::body(piece.center(), piece.angle(), ENEMIES);
    let armor = Armor::new(piece.get(ARMOR));
    tick.spawn(body).from(piece).with(enemy).with(armor).with(Tank::default());
}

pub(crate) fn drive(players: &[Id], tick: &mut Tick<Event>) {
    tick.each(|tick, id, enemy: &mut Enemy| {
        let Some(Body { shape, .. }) = tick.body(id) else { return };
        let distance = |point: &Vec2| point.distance(shape.center());
        let targets = players.iter().filter_map(|&player| tick.center(player));
        let Some(target) = targets.min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
            return;
        };

        let is_hit = tick.get::<Armor>(id).is_some_and(|armor| armor.hit_at.is_some());
        enemy.is_awake |= is_hit || distance(&target) < enemy.range;
        if !enemy.is_awake {
            return;
        }
        let mut model = if enemy.is_turret { TURRET_MODEL } else { HUNTER_MODEL };
        model.gun.reload_seconds *= tick.difficulty().pick(1.5, 1.0, 0.6);
        let orders = enemy.decide(&shape, target, tick);
        tanks::obey(id, orders, model, tick);
    });
}

impl Enemy {
    fn decide(&mut self, shape: &Shape, target: Vec2, state: &State) -> Orders {
        let reach = if self.is_turret { TURRET_REACH } else { HUNTER_REACH };
        if driver::has_clear_shot(shape, target, reach, state) {
            return driver::attack(shape, target);
        }
        if !self.is_turret && state.clock().ticks() >= self.replans_at {
            self.replans_at = state.clock().after(REPLAN_SECONDS);
            self.way = Way::find(shape, target, state).unwrap_or_default();
        }
        self.way.follow(shape)
    }
}

pub(crate) fn remove_destroyed(tick: &mut Tick<Event>) {
    tick.each(|tick, id, enemy: &mut Enemy| {
        let is_destroyed = tick.get::<Armor>(id).is_some_and(|armor| armor.left == 0);
        let Some(body) = tick.body(id).filter(|_| is_destroyed) else { return };
        tick.despawn(id);
        tick.spawn(Wreck(body.shape));
        tick.earn(tick.difficulty().worth(enemy.points));
        tick.emit(Event::Destroyed { at: body.center() });
    });
}
