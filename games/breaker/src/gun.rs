//! The paddle's guns, and their bolts.

use tama_engine::prelude::*;

use crate::blocks::{Demolition, Force};
use crate::bonuses::{Bonus, Running};
use crate::drifters::{self, Drifter};
use crate::event::Event;
use crate::layers::{BLOCKS, BOLTS, DRIFTERS, WALLS};
use crate::paddle::Paddle;

const RELOAD_SECONDS: f32 = 0.28;
const BOLT_SPEED: f32 = 640.0;
const BOLT_SIZE: Vec2 = vec2(4.0, 14.0);

/// The guns are this far in from the paddle's ends.
pub(crate) const INSET: f32 = 7.0;

#[derive(Component, Debug, Default)]
#[storage(NullStorage)]
pub(crate) struct Bolt;

/// The tick from which the guns can fire again.
#[derive(Debug)]
pub(crate) struct Loaded(u32);

pub(crate) fn start(world: &mut World) {
    world.track::<Bolt>();
    world.keep(Loaded(0));
}

pub(crate) struct Shoot;

impl<'a> System<'a> for Shoot {
    type SystemData = (
        Demolition<'a>,
        Entities<'a>,
        WriteStorage<'a, Bolt>,
        ReadStorage<'a, Drifter>,
        WriteExpect<'a, Loaded>,
        ReadExpect<'a, Paddle>,
        ReadExpect<'a, Running>,
        ReadExpect<'a, Input>,
    );

    fn run(
        &mut self,
        (mut site, entities, mut bolts, drifters, mut loaded, paddle, running, input): Self::SystemData,
    ) {
        let fires =
            running.has(Bonus::Gun) && input.held(Action::FIRE) && site.clock.ticks() >= loaded.0;
        if let Some(area) = site
            .collisions
            .bodies
            .get(paddle.entity)
            .filter(|_| fires)
            .map(|paddle| paddle.shape.bounds())
        {
            loaded.0 = site.clock.after(RELOAD_SECONDS);
            for x in [area.min.x + INSET, area.max.x - INSET] {
                let body = Body::new(Shape::rect(vec2(x, area.min.y), BOLT_SIZE))
                    .on(BOLTS)
                    .moving(Vec2::NEG_Y * BOLT_SPEED);
                entities
                    .build_entity()
                    .with(Bolt, &mut bolts)
                    .with(body, &mut site.collisions.bodies)
                    .build();
                site.events.push(Event::BoltFired { x, y: area.min.y });
            }
        }
        for (bolt, _) in (&entities, &bolts).join() {
            let Some(&Body { shape, velocity, .. }) = site.collisions.bodies.get(bolt) else {
                continue;
            };
            let Some(first) =
                site.collisions.sweep(&shape, velocity * TICK_SECONDS, WALLS | BLOCKS | DRIFTERS)
            else {
                continue;
            };
            site.collisions.destroy(bolt);
            site.events.push(Event::BoltSpent { x: first.hit.point.x, y: first.hit.point.y });
            site.strike(first.entity, Force::Hit);
            drifters::destroy(first.entity, &drifters, &mut site);
        }
    }
}
