//! A boss's beams: columns that are marked out first, and burn a moment later.

use tama_engine::game::*;

use crate::event::Event;
use crate::layers::{BEAMS, SHIP};

const WIDTH: f32 = 34.0;
const BURN_SECONDS: f32 = 0.8;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Beam {
    pub marked_at: u32,
    pub fires_at: u32,
}

impl Beam {
    pub(crate) fn ends_at(&self) -> u32 {
        self.fires_at + ticks(BURN_SECONDS)
    }
}

/// Marks out a beam that fires after so many seconds, unless it would miss the field.
pub(crate) fn spawn(tick: &mut Tick<Event>, x: f32, warning_seconds: f32) {
    let field = tick.field();
    let reach = field.grown(WIDTH / 2.0);
    if !(reach.min.x..reach.max.x).contains(&x) {
        return;
    }
    let clock = tick.clock();
    let column = Shape::rect(field.center().with_x(x), field.size().with_x(WIDTH));
    // It hits nothing until it fires.
    let body = Body::new(column).on(BEAMS).hitting(Layers::NONE);
    tick.spawn(body)
        .with(Beam { marked_at: clock.ticks(), fires_at: clock.after(warning_seconds) });
}

pub(crate) fn update(tick: &mut Tick<Event>) {
    let now = tick.clock().ticks();
    tick.each(|tick, id, beam: &mut Beam| {
        if now >= beam.ends_at() {
            tick.despawn(id);
        } else if now == beam.fires_at
            && let Some(body) = tick.get_mut::<Body>(id)
        {
            body.mask = SHIP.into();
            let event = Event::BeamFired { x: body.center().x, y: body.shape.bounds().max.y };
            tick.emit(event);
        }
    });
}
