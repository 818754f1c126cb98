//! Bonuses on their way down, and what catching one does.

use tama_engine::collision::{overlaps, sweep};
use tama_engine::prelude::*;

use crate::ball::{self, Ball, MAX_BALLS};
use crate::blocks::Demolition;
use crate::bonuses::{Bonus, Mechanism, Running};
use crate::event::Event;
use crate::layers::{DROPS, PADDLE};
use crate::paddle::Paddle;

pub(crate) const SIZE: Vec2 = vec2(28.0, 18.0);

/// In pixels a second.
const FALL_SPEED: f32 = 105.0;
const MAGNET_SPEED: f32 = 110.0;

/// With this many falling, no more are released.
const MAX_FALLING: usize = 256;

/// On easy, good effects last this many times as long, and nothing bad falls.
const EASY_STRETCH: f32 = 2.0;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Drop {
    pub bonus: Bonus,
    /// Help seeks the paddle by itself.
    pub is_help: bool,
}

impl Drop {
    pub(crate) fn body(at: Vec2) -> Body {
        Body::new(Shape::rect(at, SIZE)).on(DROPS).hitting(PADDLE).moving(Vec2::Y * FALL_SPEED)
    }
}

pub(crate) fn start(world: &mut World) {
    world.track::<Drop>();
    world.keep(Running::new());
}

#[derive(SystemData)]
pub(crate) struct Catch<'a> {
    site: Demolition<'a>,
    entities: Entities<'a>,
    drops: WriteStorage<'a, Drop>,
    balls: WriteStorage<'a, Ball>,
    paddle: WriteExpect<'a, Paddle>,
    running: WriteExpect<'a, Running>,
    rng: WriteExpect<'a, Rng>,
    field: ReadExpect<'a, Field>,
}

pub(crate) struct Fall;

impl<'a> System<'a> for Fall {
    type SystemData = Catch<'a>;

    fn run(&mut self, mut catch: Catch) {
        catch.running.tick();
        catch.release();
        let Some(&paddle) = catch.site.collisions.bodies.get(catch.paddle.entity) else { return };
        if catch.is_won() {
            return catch.collect_all(&paddle);
        }
        catch.drift(&paddle);
        while let Some((entity, bonus, at)) = catch.caught(&paddle) {
            catch.remove(entity);
            catch.apply(bonus, at, &paddle);
        }
    }
}

impl Catch<'_> {
    fn is_easy(&self) -> bool {
        *self.site.difficulty == Difficulty::Easy
    }

    fn is_won(&self) -> bool {
        self.site.progress.is_complete()
    }

    /// A win ends play at once, so it hands the player every good thing that is still falling.
    fn collect_all(&mut self, paddle: &Body) {
        let mut falling = self.falling();
        // A joker doubles only what is still falling, and throws surprises away.
        falling.sort_by_key(|(_, drop, _)| match drop.bonus {
            Bonus::Random => 0,
            Bonus::Joker => 1,
            _ => 2,
        });
        for (entity, drop, at) in falling {
            let is_taken_by_joker = !self.drops.contains(entity);
            self.remove(entity);
            if !is_taken_by_joker && !drop.is_help && !drop.bonus.about().is_bad {
                self.apply(drop.bonus, at, paddle);
            }
        }
    }

    fn falling(&self) -> Vec<(Entity, Drop, Vec2)> {
        let falling = (&self.entities, &self.drops, &self.site.collisions.bodies).join();
        falling.map(|(entity, drop, body)| (entity, *drop, body.center())).collect()
    }

    fn release(&mut self) {
        if self.site.progress.spoils.is_empty() {
            return;
        }
        let (room, is_easy, otherwise) = (
            MAX_FALLING.saturating_sub(self.drops.count()),
            self.is_easy(),
            self.running.has(Bonus::GoldRush),
        );
        let spoils = self.site.progress.spoils.drain(..).map(|(bonus, at)| match bonus {
            Bonus::None if otherwise => (Bonus::Points1000, at),
            _ => (bonus, at),
        });
        for (bonus, at) in spoils
            .filter(|(bonus, _)| *bonus != Bonus::None && !(is_easy && bonus.about().is_bad))
            .take(room)
        {
            let drop =
                self.entities.build_entity().with(Drop { bonus, is_help: false }, &mut self.drops);
            drop.with(Drop::body(at), &mut self.site.collisions.bodies).build();
        }
    }

    fn drift(&mut self, paddle: &Body) {
        for (entity, drop) in (&self.entities, &self.drops).join() {
            let Some(&body) = self.site.collisions.bodies.get(entity) else { continue };
            let magnet =
                if drop.bonus.about().is_bad { Bonus::BadMagnet } else { Bonus::GoodMagnet };
            let pull = if drop.is_help || self.running.has(magnet) { MAGNET_SPEED } else { 0.0 };
            let velocity = vec2(
                ((paddle.center().x - body.center().x) * 4.0).clamp(-pull, pull),
                body.velocity.y,
            );
            if body.center().y > self.field.max.y + SIZE.y {
                self.site.collisions.destroy(entity);
            } else if velocity != body.velocity {
                self.site.collisions.bodies.insert(entity, body.moving(velocity)).ok();
            }
        }
    }

    fn caught(&self, paddle: &Body) -> Option<(Entity, Bonus, Vec2)> {
        let meets = |body: &Body| {
            let closing = (body.velocity - paddle.velocity) * TICK_SECONDS;
            body.center().y > paddle.center().y - 2.0 * SIZE.y
                && (overlaps(&body.shape, &paddle.shape)
                    || sweep(&body.shape, closing, &paddle.shape).is_some())
        };
        let mut falling = (&self.entities, &self.drops, &self.site.collisions.bodies).join();
        falling
            .find(|(.., body)| self.paddle.is_solid && meets(body))
            .map(|(entity, drop, body)| (entity, drop.bonus, body.center()))
    }

    fn remove(&mut self, entity: Entity) {
        self.site.collisions.destroy(entity);
        self.drops.remove(entity);
    }

    fn apply(&mut self, bonus: Bonus, at: Vec2, paddle: &Body) {
        let (mechanism, stretch) =
            (bonus.about().mechanism, if self.is_easy() { EASY_STRETCH } else { 1.0 });
        if mechanism != Mechanism::Random {
            self.site.events.push(Event::BonusCaught { x: at.x, y: at.y, bonus });
        }
        match mechanism {
            Mechanism::Nothing => {}
            Mechanism::Points(points) => drop(self.site.earn(points)),
            Mechanism::Resize(steps) => self.paddle.resize(steps),
            Mechanism::Life => self.site.tally.gain_life(),
            Mechanism::Ball if self.is_won() || self.balls.count() >= MAX_BALLS => {}
            Mechanism::Ball => {
                let (ball, body) = ball::on_paddle(paddle, false, *self.site.clock, &mut self.rng);
                self.entities
                    .build_entity()
                    .with(ball, &mut self.balls)
                    .with(body, &mut self.site.collisions.bodies)
                    .build();
            }
            Mechanism::Timed(seconds, group) => self.running.add(bonus, seconds * stretch, group),
            Mechanism::Brief(seconds) => {
                self.running.end(bonus);
                self.running.add(bonus, seconds, None);
            }
            Mechanism::Prolong(seconds) => {
                for &effect in Bonus::ALL
                    .iter()
                    .filter(|effect| matches!(effect.about().mechanism, Mechanism::Timed(..)))
                {
                    if self.running.has(effect) {
                        self.running.add(effect, seconds, None);
                    }
                }
            }
            Mechanism::EndAll => *self.running = Running::new(),
            Mechanism::Random => {
                let is_kind = self.is_easy() || self.is_won();
                let others = Bonus::ALL.iter().filter(|other| {
                    !(matches!(other, Bonus::None | Bonus::Random)
                        || (is_kind && other.about().is_bad))
                });
                let pick = self.rng.below(others.clone().count() as u32) as usize;
                self.apply(others.copied().nth(pick).unwrap_or(Bonus::Points200), at, paddle);
            }
            Mechanism::Joker => {
                for (entity, Drop { bonus: other, .. }, at) in self.falling() {
                    self.remove(entity);
                    if !other.about().is_bad && !matches!(other, Bonus::Joker | Bonus::Random) {
                        (0..2).for_each(|_| self.apply(other, at, paddle));
                    }
                }
            }
        }
    }
}
