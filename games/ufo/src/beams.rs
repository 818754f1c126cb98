//! A boss's beams: columns that are marked out first, and burn a moment later.

use tama_engine::prelude::*;

use crate::event::Event;
use crate::layers::{BEAMS, SHIP};

pub(crate) const WIDTH: f32 = 34.0;
const BURN_SECONDS: f32 = 0.8;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Beam {
    pub marked_at: u32,
    pub fires_at: u32,
}

impl Beam {
    pub(crate) fn body(x: f32, field: Rect) -> Body {
        Body::new(Shape::rect(field.center().with_x(x), field.size().with_x(WIDTH)))
            .on(BEAMS)
            .hitting(Layers::NONE)
    }

    pub(crate) fn ends_at(&self) -> u32 {
        self.fires_at + ticks(BURN_SECONDS)
    }
}

pub(crate) struct Burn;

impl<'a> System<'a> for Burn {
    type SystemData = (
        Entities<'a>,
        ReadStorage<'a, Beam>,
        Collisions<'a>,
        WriteExpect<'a, Events<Event>>,
        ReadExpect<'a, Clock>,
    );

    fn run(&mut self, (entities, beams, mut collisions, mut events, clock): Self::SystemData) {
        for (entity, beam) in (&entities, &beams).join() {
            if clock.ticks() >= beam.ends_at() {
                collisions.destroy(entity);
            } else if let Some(body) = (clock.ticks() == beam.fires_at)
                .then(|| collisions.bodies.get_mut(entity))
                .flatten()
            {
                body.mask = SHIP.into();
                events.push(Event::BeamFired { x: body.center().x, y: body.shape.bounds().max.y });
            }
        }
    }
}
