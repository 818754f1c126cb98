//! The paddle, and the walls around the field.

use tama_engine::prelude::*;

use crate::bonuses::{Bonus, Running};
use crate::kinds::PADDLE_WIDTH;
use crate::layers::{DROPS, FLOOR, PADDLE, WALLS};

pub(crate) const HEIGHT: f32 = 14.0;

/// From the bottom of the field, in pixels: the paddle's centre, and the safety floor's top.
pub(crate) const LIFT: f32 = 30.0;
pub(crate) const FLOOR_LIFT: f32 = 6.0;

/// With keys or a stick, in pixels a second and per second. A tap nudges it; it stops at once.
const TOP_SPEED: f32 = 680.0;
const ACCELERATION: f32 = 7000.0;

/// A bonus changes its width by one step, at this many pixels a second.
const WIDTH_STEP: f32 = 18.0;
const WIDTHS: std::ops::RangeInclusive<f32> = 32.0..=200.0;
const RESIZE_SPEED: f32 = 120.0;

/// A ghostly paddle fades after resting this long.
const GHOST_SECONDS: f32 = 0.2;

/// The ball leaves the very end of the paddle this far from straight up.
pub(crate) const WIDEST_ANGLE: f32 = 62.0_f32.to_radians();

#[derive(Debug)]
pub(crate) struct Paddle {
    pub entity: Entity,
    usual_width: f32,
    wanted_width: f32,
    speed: f32,
    resting_ticks: u32,
    pub is_solid: bool,
    /// When a ball last hit it.
    pub struck_at: Option<u32>,
}

impl Paddle {
    pub(crate) fn resize(&mut self, steps: i32) {
        self.wanted_width =
            (self.wanted_width + steps as f32 * WIDTH_STEP).clamp(*WIDTHS.start(), *WIDTHS.end());
    }

    pub(crate) fn restore(&mut self) {
        self.wanted_width = self.usual_width;
    }
}

/// The way that a ball leaves from a place on the paddle: -1 is its left end, and 1 its right.
pub(crate) fn heading_from(place: f32) -> Vec2 {
    Vec2::from_angle(place.clamp(-1.0, 1.0) * WIDEST_ANGLE).rotate(Vec2::NEG_Y)
}

pub(crate) fn start(level: &Level, world: &mut World) {
    let size = level.field().size();
    let width = (level.get(PADDLE_WIDTH) * world.fetch::<Difficulty>().pick(1.25, 1.0, 0.85))
        .min(size.x / 2.0);
    let shape = Shape::rect(vec2(size.x / 2.0, size.y - LIFT), vec2(width, HEIGHT));
    let entity = world.create_entity().with(Body::new(shape).on(PADDLE).hitting(DROPS)).build();
    world.keep(Paddle {
        entity,
        usual_width: width,
        wanted_width: width,
        speed: 0.0,
        resting_ticks: 0,
        is_solid: true,
        struck_at: None,
    });

    const THICKNESS: f32 = 200.0;
    let (far, beyond) = (size + THICKNESS, -THICKNESS);
    for (layer, min, max) in [
        (WALLS, vec2(beyond, beyond), vec2(0.0, far.y)),
        (WALLS, vec2(size.x, beyond), far),
        (WALLS, vec2(beyond, beyond), vec2(far.x, 0.0)),
        (FLOOR, vec2(beyond, size.y - FLOOR_LIFT), far),
    ] {
        world
            .create_entity()
            .with(
                Body::new(Shape::rect(min.midpoint(max), max - min))
                    .on(layer)
                    .hitting(Layers::NONE),
            )
            .build();
    }
}

pub(crate) struct Steer;

impl<'a> System<'a> for Steer {
    type SystemData = (
        WriteExpect<'a, Paddle>,
        WriteStorage<'a, Body>,
        ReadExpect<'a, Input>,
        ReadExpect<'a, Field>,
        ReadExpect<'a, Running>,
    );

    fn run(&mut self, (mut paddle, mut bodies, input, field, running): Self::SystemData) {
        let Some(body) = bodies.get_mut(paddle.entity) else { return };
        let (center, width) = (body.center(), body.shape.size().x);
        let growth = (paddle.wanted_width.min(field.size().x * 0.75) - width)
            .clamp(-RESIZE_SPEED * TICK_SECONDS, RESIZE_SPEED * TICK_SECONDS);
        body.shape = Shape::rect(center, vec2(width + growth, HEIGHT));

        let wanted = input.axis(Action::LEFT, Action::RIGHT) * TOP_SPEED;
        let so_far = if paddle.speed * wanted > 0.0 { paddle.speed.abs() } else { 0.0 };
        paddle.speed = (so_far + ACCELERATION * TICK_SECONDS).min(wanted.abs()).copysign(wanted);
        let goal = match input.pointer() {
            _ if running.has(Bonus::Freeze) => center.x,
            Some(pointer) => pointer.x,
            None => center.x + paddle.speed * TICK_SECONDS,
        };
        // As a velocity, even a leap of the mouse is swept, and meets whatever lies between.
        let reach = (width + growth) / 2.0;
        let step = goal.clamp(field.min.x + reach, field.max.x - reach) - center.x;
        body.velocity = vec2(if step.abs() < 1e-3 { 0.0 } else { step / TICK_SECONDS }, 0.0);

        paddle.resting_ticks =
            if body.velocity == Vec2::ZERO { paddle.resting_ticks.saturating_add(1) } else { 0 };
        paddle.is_solid = !running.has(Bonus::Ghost) || paddle.resting_ticks < ticks(GHOST_SECONDS);
    }
}
