//! Creatures that wander between the blocks and get in the ball's way.

use tama_engine::prelude::*;

use crate::blocks::Demolition;
use crate::bonuses::Bonus;
use crate::budget::Budget;
use crate::event::Event;
use crate::kinds::{BONUS, DRIFTER, SPEED};
use crate::layers::{BLOCKS, BOLTS, DRIFTERS, WALLS};

const MAX_DRIFTERS: usize = 100;
const POINTS: u32 = 500;

/// The [work](crate::budget) of one tick, shared evenly among them. One that has had its share rests.
const WORK_PER_TICK: usize = 1500;
const SAVED_TICKS: usize = 10;

/// They stay this far above the bottom, so that there is time to answer what they do to the ball.
const PADDLE_ROOM: f32 = 150.0;

/// The fastest that they turn, in radians a second.
const TURNING: f32 = 1.6;

#[derive(Component, Debug)]
pub(crate) struct Drifter {
    bonus: Bonus,
    speed: f32,
    turning: f32,
    budget: Budget,
}

pub(crate) fn start(level: &Level, world: &mut World) {
    world.track::<Drifter>();
    for piece in level.pieces().iter().filter(|piece| piece.is(&DRIFTER)).take(MAX_DRIFTERS) {
        let drifter = Drifter {
            bonus: piece.get(BONUS),
            speed: piece.get(SPEED),
            turning: 0.0,
            budget: Budget::FULL,
        };
        let velocity = world.fetch_mut::<Rng>().direction() * drifter.speed;
        let body = Body::new(Shape::ellipse(piece.center(), piece.size()))
            .on(DRIFTERS)
            .hitting(WALLS | BLOCKS | BOLTS);
        world.create_entity().with(drifter).with(body.moving(velocity)).build();
    }
}

pub(crate) fn destroy(entity: Entity, drifters: &ReadStorage<Drifter>, site: &mut Demolition) {
    let (Some(drifter), Some(at)) =
        (drifters.get(entity), site.collisions.bodies.get(entity).map(Body::center))
    else {
        return;
    };
    site.collisions.destroy(entity);
    site.progress.spoils.push((drifter.bonus, at));
    let points = site.earn(POINTS);
    site.events.push(Event::DrifterDestroyed { x: at.x, y: at.y, points });
}

pub(crate) struct Drift;

impl<'a> System<'a> for Drift {
    type SystemData = (
        Entities<'a>,
        WriteStorage<'a, Drifter>,
        Collisions<'a>,
        WriteExpect<'a, Rng>,
        ReadExpect<'a, Field>,
    );

    fn run(&mut self, (entities, mut drifters, mut collisions, mut rng, field): Self::SystemData) {
        let work_each = WORK_PER_TICK / drifters.as_slice().len().max(1);
        for (entity, drifter) in (&entities, &mut drifters).join() {
            let Some(body) = collisions.bodies.get_mut(entity) else { continue };
            if rng.chance(TICK_SECONDS) {
                drifter.turning = rng.range(-TURNING..TURNING);
            }
            let mut heading = Vec2::from_angle(drifter.turning * TICK_SECONDS)
                .rotate(body.velocity.normalize_or(Vec2::X));
            if body.center().y > field.max.y - PADDLE_ROOM {
                heading.y -= 6.0 * TICK_SECONDS;
            }
            body.velocity = heading.normalize_or(Vec2::X) * drifter.speed;

            let Some(mut mover) = collisions.mover(entity) else { continue };
            drifter.budget.refill(work_each, SAVED_TICKS);
            while drifter.budget.advance(&mut collisions, &mut mover, DRIFTER.size()) {
                mover.bounce();
            }
            collisions.arrive(entity, &mover);
        }
    }
}
