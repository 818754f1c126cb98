//! The paddle.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::bonuses::Bonus;
use crate::event::Event;
use crate::kinds::PADDLE_WIDTH;
use crate::layers::{DROPS, PADDLE};

pub(crate) const HEIGHT: f32 = 14.0;

/// From the bottom of the field to the paddle's centre, in pixels.
pub(crate) const ELEVATION: f32 = 30.0;

/// With keys or a stick, in pixels a second.
const TOP_SPEED: f32 = 680.0;
/// In pixels a second per second, so that a tap only nudges it. It stops at once.
const ACCELERATION: f32 = 7000.0;
/// A move of fewer pixels than this is rounding, and counts as rest.
const SHORTEST_MOVE: f32 = 1e-3;

/// A bonus changes its width by this many pixels.
const WIDTH_STEP: f32 = 18.0;
const MIN_WIDTH: f32 = 32.0;
const MAX_WIDTH: f32 = 200.0;
const MAX_SHARE_OF_FIELD: f32 = 0.75;
/// In pixels a second.
const RESIZE_SPEED: f32 = 120.0;

/// With the ghost bonus, it fades after resting this long.
const GHOST_SECONDS: f32 = 0.2;

/// The ball leaves the very end of the paddle this far from straight up.
const WIDEST_ANGLE: f32 = 62.0_f32.to_radians();

#[derive(Clone, Debug)]
pub(crate) struct Paddle {
    pub id: Id,
    usual_width: f32,
    wanted_width: f32,
    /// With keys or a stick, to the right.
    speed: f32,
    resting_ticks: u32,
    /// While it is not, balls and drops pass through it.
    pub is_solid: bool,
    /// The tick in which a ball last hit it.
    pub struck_at: Option<u32>,
}

/// The way that a ball leaves from a place on the paddle: -1 is its left end, and 1 its right.
pub(crate) fn heading_from(place: f32) -> Vec2 {
    Vec2::from_angle(place.clamp(-1.0, 1.0) * WIDEST_ANGLE).rotate(Vec2::NEG_Y)
}

/// It is narrower than wanted in a field that would leave it little room.
pub(crate) fn starting_shape(field: Rect, wanted_width: f32) -> Shape {
    let center = field.center().with_y(field.max.y - ELEVATION);
    Shape::rect(center, vec2(wanted_width.min(field.size().x / 2.0), HEIGHT))
}

impl Paddle {
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        let scale = tick.difficulty().pick(1.25, 1.0, 0.85);
        let shape = starting_shape(tick.field(), tick.level().get(PADDLE_WIDTH) * scale);
        let width = shape.size().x;
        Self {
            id: tick.spawn(Body::new(shape).on(PADDLE).hitting(DROPS)).id(),
            usual_width: width,
            wanted_width: width,
            speed: 0.0,
            resting_ticks: 0,
            is_solid: true,
            struck_at: None,
        }
    }

    pub(crate) fn resize(&mut self, steps: i32) {
        let width = self.wanted_width + steps as f32 * WIDTH_STEP;
        self.wanted_width = width.clamp(MIN_WIDTH, MAX_WIDTH);
    }

    pub(crate) fn reset_width(&mut self) {
        self.wanted_width = self.usual_width;
    }

    /// Follows the player's keys, stick or mouse, and grows or shrinks a little if it has to.
    pub(crate) fn steer(&mut self, tick: &mut Tick<Event>, bonuses: &ActiveBonuses) {
        let input = tick.player(0);
        let field = tick.field();
        let field_velocity = tick.field_velocity();
        let Some(body) = tick.get_mut::<Body>(self.id) else { return };
        let center = body.center().with_y(field.max.y - ELEVATION);
        let width = self.next_width(body.shape.size().x, field);
        body.shape = Shape::rect(center, vec2(width, HEIGHT));

        self.accelerate(input.axis(Action::LEFT, Action::RIGHT));
        let goal = if bonuses.has(Bonus::Freeze) {
            center.x
        } else if let Some(pointer) = input.pointer() {
            pointer.x
        } else {
            center.x + self.speed * TICK_SECONDS
        };
        let step = goal.clamp(field.min.x + width / 2.0, field.max.x - width / 2.0) - center.x;

        if step.abs() < SHORTEST_MOVE {
            body.velocity = Vec2::ZERO;
            self.resting_ticks = self.resting_ticks.saturating_add(1);
        } else {
            // As a velocity, even a leap of the mouse is swept, and meets whatever lies between.
            body.velocity = vec2(step / TICK_SECONDS, 0.0);
            self.resting_ticks = 0;
        }
        body.velocity += field_velocity;
        self.is_solid = !bonuses.has(Bonus::Ghost) || self.resting_ticks < ticks(GHOST_SECONDS);
    }

    fn next_width(&self, width: f32, field: Rect) -> f32 {
        let wanted = self.wanted_width.min(field.size().x * MAX_SHARE_OF_FIELD);
        let most_growth = RESIZE_SPEED * TICK_SECONDS;
        width + (wanted - width).clamp(-most_growth, most_growth)
    }

    /// `axis` is from -1, full left, to 1.
    fn accelerate(&mut self, axis: f32) {
        let wanted = axis * TOP_SPEED;
        let keeps_direction = self.speed * wanted > 0.0;
        let so_far = if keeps_direction { self.speed.abs() } else { 0.0 };
        let speed = (so_far + ACCELERATION * TICK_SECONDS).min(wanted.abs());
        self.speed = speed.copysign(wanted);
    }
}
