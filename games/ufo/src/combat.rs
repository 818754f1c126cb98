//! What happens when two things meet. Impacts come in order of time, so the dead never act.

use tama_engine::prelude::*;
use tama_engine::sim::Impact;

use crate::enemies::{Breed, Hatchery};
use crate::event::Event;
use crate::flight::Motion;
use crate::guns::{Barrage, Pellet};
use crate::kinds;
use crate::layers::{AURA, BEAMS, BLOCKS, BUNKERS, ENEMIES, PELLETS, PICKUPS, SHIP, SHOTS};
use crate::pickups::Pickup;
use crate::score::{self, Score};
use crate::ship::{self, MAX_BOMBS, Ship};
use crate::waves::Waves;
use crate::weapons::{Arsenal, Shot, Weapon};

pub(crate) const BOMB_RADIUS: f32 = 170.0;
const BOMB_DAMAGE: u32 = 8;
const BOMB_SAFE_SECONDS: f32 = 0.8;
const RAM_DAMAGE: u32 = 4;

/// A shot takes the cell that it hits, and by chance those within this radius.
const CRATER_RADIUS: f32 = 5.0;

#[derive(SystemData)]
pub(crate) struct Combat<'a> {
    all: Hatchery<'a>,
    shots: WriteStorage<'a, Shot>,
    pellets: WriteStorage<'a, Pellet>,
    pickups: WriteStorage<'a, Pickup>,
    ship: WriteExpect<'a, Ship>,
    arsenal: WriteExpect<'a, Arsenal>,
    barrage: WriteExpect<'a, Barrage>,
    score: WriteExpect<'a, Score>,
    tally: WriteExpect<'a, Tally>,
}

pub(crate) struct Resolve;

impl<'a> System<'a> for Resolve {
    type SystemData = (Combat<'a>, ReadExpect<'a, Input>, ReadExpect<'a, Waves>);

    fn run(&mut self, (mut combat, input, waves): Self::SystemData) {
        if input.pressed(ship::BOMB)
            && combat.ship.bombs > 0
            && combat.ship.is_flying(*combat.all.clock)
        {
            combat.bomb();
        }
        while let Some(impact) = combat.all.collisions.next_impact() {
            combat.meet(impact);
        }
        if score::is_won(&combat.all.census, &waves, &combat.tally) {
            combat.catch_all();
        }
        combat.sweep_up();
    }
}

impl Combat<'_> {
    fn meet(&mut self, Impact { a, b, layers, hit, .. }: Impact) {
        let (clock, Vec2 { x, y }) = (*self.all.clock, hit.point);
        let is_exposed = self.ship.is_exposed(clock);
        match layers {
            (SHOTS, ENEMIES) => self.shoot(a, b, hit.point),
            (SHOTS | PELLETS, BUNKERS) => {
                self.all.collisions.destroy(a);
                self.crater(b, hit.point);
            }
            (SHOTS | PELLETS, BLOCKS) => {
                self.all.collisions.destroy(a);
                self.all.events.push(Event::ShotDeflected { x, y });
            }
            (ENEMIES, BUNKERS) => self.crater(b, hit.point),
            (SHIP, PELLETS | ENEMIES | BEAMS) if is_exposed => {
                self.hurt_ship();
                match layers.1 {
                    PELLETS => self.all.collisions.destroy(b),
                    _ => self.damage(b, RAM_DAMAGE, hit.point),
                }
            }
            (AURA, PELLETS) if is_exposed => self
                .pellets
                .get_mut(b)
                .into_iter()
                .for_each(|pellet| pellet.near_at = Some(clock.ticks())),
            (AURA, PICKUPS) if self.ship.is_flying(clock) => self.catch(b, hit.point),
            _ => {}
        }
    }

    fn shoot(&mut self, entity: Entity, target: Entity, at: Vec2) {
        let (Some(shot), Some(enemy)) = (self.shots.get_mut(entity), self.all.enemies.get(target))
        else {
            return;
        };
        if shot.pierced.contains(&Some(target)) {
            return;
        }
        self.score.shots_landed += u32::from(shot.pierced[0].is_none());
        shot.pierced.rotate_right(1);
        shot.pierced[0] = Some(target);
        let (damage, pierces) = (shot.damage, shot.weapon == Weapon::Laser);
        let is_stopped = !pierces && enemy.shielded_for(*self.all.clock) > 0.0;
        // A laser that has been through as many as it can remember is spent.
        if !pierces || shot.pierced.iter().all(Option::is_some) {
            self.all.collisions.destroy(entity);
        }
        if is_stopped {
            self.all.events.push(Event::ShotDeflected { x: at.x, y: at.y })
        } else {
            self.damage(target, damage, at)
        }
    }

    fn damage(&mut self, target: Entity, damage: u32, at: Vec2) {
        let Some(enemy) = self.all.enemies.get_mut(target) else { return };
        (enemy.hits, enemy.struck_at) =
            (enemy.hits.saturating_sub(damage), Some(self.all.clock.ticks()));
        if enemy.hits > 0 {
            self.score.keep_chain(*self.all.clock);
            return self.all.events.push(Event::EnemyHit { x: at.x, y: at.y });
        }
        self.destroy(target);
    }

    fn destroy(&mut self, target: Entity) {
        let (Some(&enemy), Some(at)) = (
            self.all.enemies.get(target),
            self.all.collisions.bodies.get(target).map(Body::center),
        ) else {
            return;
        };
        self.all.remove(target);
        self.all.census.destroyed += 1;
        let points = self.score.kill(enemy.points(), *self.all.clock, &mut self.tally);
        let (color, chain) = (enemy.guise.color(), self.score.chain);
        self.all.events.push(Event::EnemyDestroyed {
            kind: enemy.breed,
            x: at.x,
            y: at.y,
            points,
            chain,
            color,
            piece: enemy.piece,
        });
        if enemy.drop != Pickup::None {
            let room = ship::airspace(**self.all.field);
            let body = Pickup::body(at.with_x(at.x.clamp(room.min.x, room.max.x)));
            self.all
                .entities
                .build_entity()
                .with(enemy.drop, &mut self.pickups)
                .with(body, &mut self.all.collisions.bodies)
                .build();
        }
        if enemy.breed == Breed::Splitter {
            for side in [-1.0, 1.0] {
                self.all.release(
                    &kinds::MOTE,
                    &enemy,
                    at + vec2(side * 10.0, 0.0),
                    vec2(side, 0.0),
                );
            }
        }
        if enemy.breed.is_boss() {
            // Its parts and its brood go with it, and so do all the shots.
            let is_its_own = |motion: &Motion| matches!(motion, Motion::Attached { boss, .. } if *boss == target);
            let is_brood =
                |other: &crate::enemies::Enemy| other.piece.is_none() && other.breed != Breed::Part;
            let others = (&self.all.entities, &self.all.enemies, &self.all.flights).join();
            let doomed: Vec<_> = others
                .filter(|(_, other, flight)| is_its_own(&flight.motion) || is_brood(other))
                .map(|(entity, ..)| entity)
                .collect();
            doomed.into_iter().for_each(|entity| self.destroy(entity));
            self.clear_pellets();
        }
    }

    fn crater(&mut self, cell: Entity, at: Vec2) {
        let all = &mut self.all;
        all.collisions.destroy(cell);
        let mut loosened = [None; 8];
        loosened
            .iter_mut()
            .zip(all.collisions.overlapping(&Shape::circle(at, CRATER_RADIUS), BUNKERS))
            .for_each(|(slot, cell)| *slot = Some(cell));
        loosened
            .into_iter()
            .flatten()
            .filter(|_| all.rng.chance(0.55))
            .for_each(|cell| all.collisions.destroy(cell));
        all.events.push(Event::BunkerHit { x: at.x, y: at.y });
    }

    fn hurt_ship(&mut self) {
        let (clock, Vec2 { x, y }) = (*self.all.clock, self.ship.at);
        if self.ship.has_shield {
            self.ship.lose_shield(clock);
            return self.all.events.push(Event::ShieldLost { x, y });
        }
        self.ship.wreck(clock);
        self.arsenal.weaken();
        self.score.lose_ship();
        self.tally.lose_life();
        self.all.events.push(Event::PlayerHit { x, y });
    }

    fn catch(&mut self, entity: Entity, at: Vec2) {
        let Some(item) = self.pickups.remove(entity) else { return };
        self.all.collisions.destroy(entity);
        self.all.events.push(Event::PickupCaught { x: at.x, y: at.y, item });
        match item {
            Pickup::None => {}
            Pickup::Spread => self.arsenal.take(Weapon::Spread),
            Pickup::Laser => self.arsenal.take(Weapon::Laser),
            Pickup::Homing => self.arsenal.take(Weapon::Homing),
            Pickup::Shield => self.ship.has_shield = true,
            Pickup::Bomb => self.ship.bombs = (self.ship.bombs + 1).min(MAX_BOMBS),
            Pickup::Life => self.tally.gain_life(),
        }
    }

    /// A win ends play at once, so it hands the player every pick-up that is still falling.
    fn catch_all(&mut self) {
        let falling = (&self.all.entities, &self.pickups, &self.all.collisions.bodies).join();
        let falling: Vec<_> = falling.map(|(entity, _, body)| (entity, body.center())).collect();
        for (entity, at) in falling {
            self.catch(entity, at);
        }
    }

    fn bomb(&mut self) {
        let at = self.ship.at;
        (self.ship.bombs, self.ship.safe_until) = (
            self.ship.bombs - 1,
            self.ship.safe_until.max(self.all.clock.after(BOMB_SAFE_SECONDS)),
        );
        self.all.events.push(Event::BombUsed { x: at.x, y: at.y });
        self.clear_pellets();
        let victims: Vec<_> =
            self.all.collisions.overlapping(&Shape::circle(at, BOMB_RADIUS), ENEMIES).collect();
        for victim in victims {
            let center = self.all.collisions.bodies.get(victim).map_or(at, Body::center);
            self.damage(victim, BOMB_DAMAGE, center);
        }
    }

    fn clear_pellets(&mut self) {
        (&self.all.entities, &self.pellets)
            .join()
            .for_each(|(pellet, _)| self.all.collisions.destroy(pellet));
    }

    /// Ends what has left the field, and pays for the shots that have passed the ship by.
    fn sweep_up(&mut self) {
        let (now, all) = (self.all.clock.ticks(), &mut self.all);
        let room = all.field.grown(12.0);
        self.barrage.in_the_air = 0;
        for (entity, pellet, body) in
            (&all.entities, &mut self.pellets, &all.collisions.bodies).join()
        {
            self.barrage.in_the_air += 1;
            if pellet.near_at.take_if(|near_at| *near_at < now).is_some()
                && self.ship.is_exposed(*all.clock)
            {
                self.score.near_miss(*all.clock, &mut self.tally);
                all.events.push(Event::NearMiss { x: body.center().x, y: body.center().y });
            }
            if !room.contains(body.center()) {
                all.entities.delete(entity).ok();
            }
        }
        for (entity, _, body) in (&all.entities, &self.pickups, &all.collisions.bodies).join() {
            if body.center().y > room.max.y {
                all.entities.delete(entity).ok();
            }
        }
    }
}
