//! The paddle.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::bonuses::Bonus;
use crate::ends::End;
use crate::event::Event;
use crate::layers::{DROPS, PADDLE};
use crate::settings::PADDLE_WIDTH;
use crate::upgrades::{Upgrade, Upgrades};

pub(crate) const HEIGHT: f32 = 14.0;

/// From its end of the field to the paddle's centre, in pixels.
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
/// A missed swing or a boss's shot leaves it this share of its width.
const SHRUNK_SHARE: f32 = 0.55;

/// With the ghost bonus, it fades after resting this long.
const GHOST_SECONDS: f32 = 0.2;

/// The ball leaves the very end of the paddle this far from straight up.
const WIDEST_ANGLE: f32 = 62.0_f32.to_radians();

/// Where a paddle starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Post {
    end: End,
    /// From 0 at the field's left edge to 1 at its right.
    across: f32,
}

impl Post {
    pub(crate) const ALONE: Self = Self { end: End::Bottom, across: 0.5 };
    pub(crate) const OPPOSITE: Self = Self { end: End::Top, across: 0.5 };
    pub(crate) const LEFT: Self = Self { end: End::Bottom, across: 0.3 };
    pub(crate) const RIGHT: Self = Self { end: End::Bottom, across: 0.7 };

    /// The paddle is narrower than wanted in a field that would leave it little room.
    pub(crate) fn shape(self, field: Rect, wanted_width: f32) -> Shape {
        let x = field.min.x + field.size().x * self.across;
        let center = vec2(x, self.end.y_at(field, ELEVATION));
        Shape::rect(center, vec2(wanted_width.min(field.size().x / 2.0), HEIGHT))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Paddle {
    pub id: Id,
    pub end: End,
    pub post: Post,
    usual_width: f32,
    wanted_width: f32,
    /// With keys or a stick, to the right.
    speed: f32,
    resting_ticks: u32,
    /// While it is not, balls and drops pass through it.
    pub is_solid: bool,
    /// The tick in which a ball last hit it.
    pub struck_at: Option<u32>,
    /// It is small before this tick.
    shrunk_until: u32,
    /// It cannot swing before this tick.
    off_balance_until: u32,
}

/// The way that a ball leaves from a place on a paddle: -1 is its left end, and 1 its right.
pub(crate) fn heading_from(place: f32, end: End) -> Vec2 {
    end.orient(Vec2::from_angle(place.clamp(-1.0, 1.0) * WIDEST_ANGLE).rotate(Vec2::NEG_Y))
}

impl Paddle {
    pub(crate) fn spawn(tick: &mut Tick<Event>, post: Post) -> Self {
        let scale = tick.difficulty().pick(1.25, 1.0, 0.85);
        let shape = post.shape(tick.field(), tick.level().get(PADDLE_WIDTH) * scale);
        let width = shape.size().x;
        Self {
            id: tick.spawn(Body::new(shape).on(PADDLE).hitting(DROPS)).id(),
            end: post.end,
            post,
            usual_width: width,
            wanted_width: width,
            speed: 0.0,
            resting_ticks: 0,
            is_solid: true,
            struck_at: None,
            shrunk_until: 0,
            off_balance_until: 0,
        }
    }

    pub(crate) fn apply_upgrades(&mut self, upgrades: Upgrades) {
        let steps = upgrades.rank(Upgrade::Broad) as i32 - upgrades.rank(Upgrade::Needle) as i32;
        if steps != 0 {
            self.resize(steps);
            self.usual_width = self.wanted_width;
        }
    }

    pub(crate) fn shrink(&mut self, until_tick: u32) {
        self.shrunk_until = self.shrunk_until.max(until_tick);
    }

    pub(crate) fn is_shrunk(&self, now: u32) -> bool {
        now < self.shrunk_until
    }

    /// Shrinks it, and keeps it from swinging.
    pub(crate) fn throw_off_balance(&mut self, until_tick: u32) {
        self.shrink(until_tick);
        self.off_balance_until = until_tick;
    }

    pub(crate) fn is_off_balance(&self, now: u32) -> bool {
        now < self.off_balance_until
    }

    pub(crate) fn resize(&mut self, steps: i32) {
        let width = self.wanted_width + steps as f32 * WIDTH_STEP;
        self.wanted_width = width.clamp(MIN_WIDTH, MAX_WIDTH);
    }

    pub(crate) fn reset_width(&mut self) {
        self.wanted_width = self.usual_width;
        self.shrunk_until = 0;
    }

    /// Follows the player's keys, stick or mouse, and grows or shrinks a little if it has to.
    pub(crate) fn steer(&mut self, tick: &mut Tick<Event>, input: Input, bonuses: &ActiveBonuses) {
        let now = tick.clock().ticks();
        let field = tick.field();
        let field_velocity = tick.field_velocity();
        let Some(body) = tick.get_mut::<Body>(self.id) else { return };
        let center = body.center().with_y(self.end.y_at(field, ELEVATION));
        let width = self.next_width(body.shape.size().x, field, now);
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

    fn next_width(&self, width: f32, field: Rect, now: u32) -> f32 {
        let wanted = self.wanted_width.min(field.size().x * MAX_SHARE_OF_FIELD);
        if self.is_shrunk(now) {
            return wanted * SHRUNK_SHARE;
        }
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
