//! Where and when the bot expects the balls at the paddle.

use tama_engine::game::*;

use super::ability::Ability;
use super::view::{CLEARANCE, LOOKAHEAD_BOUNCES, SAVED_TICKS, View, WORK_PER_TICK};
use crate::ball::{Ball, RADIUS};
use crate::budget::Budget;
use crate::paddle;

/// It watches this many balls, the lowest first.
const WATCHED: usize = 8;

/// It takes another look at a ball that has not turned after this many ticks.
const REFRESH_TICKS: u32 = 30;
/// If that look differs by less than this many pixels, it is of the same flight.
const SAME_LANDING_DISTANCE: f32 = 2.0;

/// A ball that it cannot follow to the paddle is expected this long after it could fall straight down.
const UNKNOWN_DETOUR_SECONDS: f32 = 0.15;

#[derive(Clone, Copy)]
pub(super) struct Forecast {
    ball: Id,
    /// The ball's, when the forecast was made.
    velocity: Vec2,
    made_at: u32,
    pub x: f32,
    /// How much of `x` is the bot's own error.
    error: f32,
    pub due_tick: u32,
    /// From -1 to 1: where it means to take the ball, once that is decided.
    pub place_on_paddle: Option<f32>,
}

#[derive(Clone, Copy)]
struct WatchedBall {
    id: Id,
    center: Vec2,
    velocity: Vec2,
}

/// Where a ball comes down to the paddle's height, and how soon.
struct Landing {
    x: f32,
    seconds: f32,
}

pub(super) struct Forecasts {
    ability: Ability,
    list: Vec<Forecast>,
    budget: Budget,
}

impl Forecasts {
    pub(super) fn new(ability: Ability) -> Self {
        Self { ability, list: Vec::with_capacity(WATCHED), budget: Budget::FULL }
    }

    pub(super) fn soonest(&mut self) -> Option<&mut Forecast> {
        self.list.iter_mut().min_by_key(|forecast| forecast.due_tick)
    }

    /// Leaves one forecast for each ball that it watches.
    pub(super) fn update(&mut self, state: &State, view: &View, rng: &mut Rng) {
        self.budget.refill(WORK_PER_TICK, SAVED_TICKS);
        let watched = lowest_balls(state, view);
        self.list.retain(|forecast| watched.iter().flatten().any(|ball| ball.id == forecast.ball));

        for ball in watched.iter().flatten() {
            let mut old = None;
            if let Some(index) = self.list.iter().position(|forecast| forecast.ball == ball.id) {
                if self.is_fresh(&self.list[index], ball, state.clock().ticks()) {
                    continue;
                }
                old = Some(self.list.swap_remove(index));
            }
            let landing = self.follow(state, ball, view.landing_y);

            // A second look at the same flight keeps the aim, and the error.
            let same_flight = old.filter(|old| {
                old.velocity == ball.velocity
                    && (old.x - old.error - landing.x).abs() < SAME_LANDING_DISTANCE
            });
            let error = match same_flight {
                Some(old) => old.error,
                None => self.ability.random_error(ball.velocity.length(), rng),
            };
            self.list.push(Forecast {
                ball: ball.id,
                velocity: ball.velocity,
                made_at: state.clock().ticks(),
                x: landing.x + error,
                error,
                due_tick: state.clock().after(landing.seconds),
                place_on_paddle: same_flight.and_then(|old| old.place_on_paddle),
            });
        }
    }

    fn is_fresh(&self, forecast: &Forecast, ball: &WatchedBall, now: u32) -> bool {
        let age = now.saturating_sub(forecast.made_at);
        let has_turned = forecast.velocity != ball.velocity;
        (!has_turned && age < REFRESH_TICKS) || age < ticks(self.ability.reaction_seconds)
    }

    /// Follows a ball through its bounces, as if every block stayed put.
    fn follow(&mut self, state: &State, ball: &WatchedBall, landing_y: f32) -> Landing {
        let speed = ball.velocity.length().max(1.0);
        let mut at = ball.center;
        let mut heading = ball.velocity.normalize_or(Vec2::Y);
        let mut travelled = 0.0;
        for _ in 0..LOOKAHEAD_BOUNCES {
            let mut length = state.field().size().length();
            if heading.y > 0.0 {
                length = length.min(((landing_y - at.y) / heading.y).max(0.0));
            }
            let shape = Shape::circle(at, RADIUS - CLEARANCE);
            let Some(first) = self.budget.sweep(state, &shape, heading * length) else {
                let x = at.x + heading.x * length;
                return Landing { x, seconds: (travelled + length) / speed };
            };
            let step = length * first.hit.t;
            travelled += step;
            at += heading * step;
            at += first.hit.normal * CLEARANCE;
            heading = heading.reflect(first.hit.normal);
        }
        let falling_seconds = ((landing_y - ball.center.y) / speed).max(0.0);
        Landing { x: ball.center.x, seconds: falling_seconds + UNKNOWN_DETOUR_SECONDS }
    }
}

/// The lowest balls in flight that have not passed the paddle, in no order.
fn lowest_balls(state: &State, view: &View) -> [Option<WatchedBall>; WATCHED] {
    let lost_y = view.landing_y + paddle::HEIGHT + RADIUS;
    // An empty slot counts as higher than any ball.
    let y_of = |slot: &Option<WatchedBall>| slot.map_or(f32::MIN, |ball| ball.center.y);
    let mut slots = [None; WATCHED];
    for (id, ball, body) in state.query::<(Id, &Ball, &Body)>() {
        let center = body.center();
        if ball.hold.is_none()
            && center.y < lost_y
            && let Some(highest) = slots.iter_mut().min_by(|a, b| y_of(a).total_cmp(&y_of(b)))
            && y_of(highest) < center.y
        {
            *highest = Some(WatchedBall { id, center, velocity: body.velocity });
        }
    }
    slots
}
