//! What the ship fires.

use tama_engine::prelude::*;

use crate::enemies::Enemy;
use crate::event::Event;
use crate::layers::{BLOCKS, BUNKERS, ENEMIES, SHOTS};
use crate::score::Score;
use crate::ship::{self, Ship};

pub(crate) const MAX_LEVEL: u32 = 3;

/// In pixels a second.
pub(crate) const SHOT_SPEED: f32 = 620.0;
const LASER_SPEED: f32 = 1100.0;
const MISSILE_SPEED: f32 = 400.0;

/// A missile turns at this many radians a second, for so many seconds.
const MISSILE_TURNING: f32 = 5.0;
const MISSILE_FUEL: f32 = 1.6;

/// The angle between the shots of a spread, in radians.
const FAN: f32 = 0.15;

choices! {
    pub(crate) enum Weapon { Blaster = "blaster", Spread = "spread", Laser = "laser", Homing = "homing" }
}

#[derive(Debug)]
pub(crate) struct Arsenal {
    pub weapon: Weapon,
    /// From 1.
    pub level: u32,
    loaded_at: u32,
    volleys: u32,
}

impl Arsenal {
    /// Another weapon starts at the level that the last had.
    pub(crate) fn take(&mut self, weapon: Weapon) {
        self.level = (self.level + u32::from(self.weapon == weapon)).min(MAX_LEVEL);
        self.weapon = weapon;
    }

    pub(crate) fn weaken(&mut self) {
        match self.level {
            1 => self.weapon = Weapon::Blaster,
            _ => self.level -= 1,
        }
    }

    fn reload_seconds(&self) -> f32 {
        match self.weapon {
            Weapon::Blaster | Weapon::Homing => 0.22,
            Weapon::Spread => 0.3,
            Weapon::Laser => 0.36 - 0.04 * self.level as f32,
        }
    }
}

#[derive(Component, Debug)]
pub(crate) struct Shot {
    pub weapon: Weapon,
    pub damage: u32,
    fired_at: u32,
    /// The latest enemies that a laser has gone through.
    pub pierced: [Option<Entity>; 6],
}

pub(crate) fn start(world: &mut World) {
    world.track::<Shot>();
    world.keep(Arsenal { weapon: Weapon::Blaster, level: 1, loaded_at: 0, volleys: 0 });
}

#[derive(SystemData)]
pub(crate) struct Battery<'a> {
    entities: Entities<'a>,
    shots: WriteStorage<'a, Shot>,
    collisions: Collisions<'a>,
    enemies: ReadStorage<'a, Enemy>,
    arsenal: WriteExpect<'a, Arsenal>,
    score: WriteExpect<'a, Score>,
    events: WriteExpect<'a, Events<Event>>,
    ship: ReadExpect<'a, Ship>,
    clock: ReadExpect<'a, Clock>,
    field: ReadExpect<'a, Field>,
}

pub(crate) struct Fire;

impl<'a> System<'a> for Fire {
    type SystemData = (Battery<'a>, ReadExpect<'a, Input>);

    fn run(&mut self, (mut battery, input): Self::SystemData) {
        let clock = *battery.clock;
        if input.held(Action::FIRE)
            && clock.ticks() >= battery.arsenal.loaded_at
            && battery.ship.is_flying(clock)
        {
            battery.volley();
        }
        battery.guide();
    }
}

impl Battery<'_> {
    fn volley(&mut self) {
        let Arsenal { weapon, level, volleys, .. } = *self.arsenal;
        (self.arsenal.loaded_at, self.arsenal.volleys) =
            (self.clock.after(self.arsenal.reload_seconds()), volleys + 1);
        let fan = |count: u32, step: f32| {
            (0..count).map(move |index| (index as f32 - (count - 1) as f32 / 2.0) * step)
        };
        match weapon {
            Weapon::Blaster => self.launch(weapon, 0.0, 1),
            Weapon::Spread => fan(level + 2, FAN).for_each(|angle| self.launch(weapon, angle, 1)),
            Weapon::Laser => self.launch(weapon, 0.0, 2 + level / 3),
            Weapon::Homing => {
                self.launch(Weapon::Blaster, 0.0, 1);
                fan(level * (volleys % 2), 0.9).for_each(|angle| self.launch(weapon, angle, 1));
            }
        }
    }

    fn launch(&mut self, weapon: Weapon, angle: f32, damage: u32) {
        let (size, speed) = match weapon {
            Weapon::Blaster | Weapon::Spread => (vec2(4.0, 16.0), SHOT_SPEED),
            Weapon::Laser => (vec2(2.0 + 2.0 * self.arsenal.level as f32, 36.0), LASER_SPEED),
            Weapon::Homing => (vec2(8.0, 8.0), MISSILE_SPEED),
        };
        let at = self.ship.at - vec2(0.0, ship::SIZE.y / 2.0);
        let body = Body::new(Shape::rect(at, size)).on(SHOTS).hitting(ENEMIES | BUNKERS | BLOCKS);
        let body = body.moving(Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * speed);
        let shot = Shot { weapon, damage, fired_at: self.clock.ticks(), pierced: [None; 6] };
        self.entities
            .build_entity()
            .with(shot, &mut self.shots)
            .with(body, &mut self.collisions.bodies)
            .build();
        self.score.shots_fired += 1;
        self.events.push(Event::ShotFired { x: at.x, y: at.y, weapon });
    }

    /// Turns the missiles, and ends the shots that have left the field.
    fn guide(&mut self) {
        for (entity, shot) in (&self.entities, &self.shots).join() {
            let Some(&body) = self.collisions.bodies.get(entity) else { continue };
            if !self.field.contains(body.center()) {
                self.collisions.destroy(entity);
            } else if shot.weapon == Weapon::Homing
                && self.clock.ticks() < shot.fired_at + ticks(MISSILE_FUEL)
            {
                let targets = (&self.enemies, &self.collisions.bodies)
                    .join()
                    .map(|(_, enemy)| enemy.center());
                let ways = targets
                    .filter(|target| self.field.contains(*target))
                    .map(|target| target - body.center());
                let Some(way) =
                    ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
                else {
                    continue;
                };
                let velocity = body.velocity.rotate_towards(way, MISSILE_TURNING * TICK_SECONDS);
                self.collisions.bodies.insert(entity, body.moving(velocity)).ok();
            }
        }
    }
}
