//! Where and when the bot expects the balls at the paddle.

use tama_engine::game::*;

use super::ability::Ability;
use super::view::{CLEARANCE, LOOKAHEAD_BOUNCES, SAVED_TICKS, View, WORK_PER_TICK};
use crate::ball::{Ball, RADIUS};
use crate::budget::Budget;
use crate::paddle;

/// It watches this many balls, the nearest first.
const WATCHED: usize = 8;

/// It takes another look at a ball that has not turned after this many ticks.
const REFRESH_TICKS: u32 = 30;
/// If that look differs by less than this many pixels, it is of the same flight.
const SAME_LANDING_DISTANCE: f32 = 2.0;

/// A ball that it cannot follow to the paddle is expected this long after it could fall straight down.
const UNKNOWN_DETOUR_SECONDS: f32 = 0.15;

/// It goes for a ball even if its partner is so many pixels nearer, so that none falls between them.
const DOUBT_DISTANCE: f32 = 30.0;
/// A partner who takes one ball is not counted on for another within so long.
const BUSY_TICKS: u32 = ticks(0.6);

#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    pub ball: Id,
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

#[derive(Clone, Debug)]
pub(super) struct Forecasts {
    ability: Ability,
    list: Vec<Forecast>,
    budget: Budget,
}

impl Forecasts {
    pub(super) fn new(ability: Ability) -> Self {
        Self { ability, list: Vec::with_capacity(WATCHED), budget: Budget::FULL }
    }

    /// The soonest that it does not leave to a partner. A ball is for the nearer paddle, unless
    /// that is busy with the one before.
    pub(super) fn next_own(&mut self, view: &View) -> Option<&mut Forecast> {
        self.list.sort_unstable_by_key(|forecast| (forecast.due_tick, forecast.ball.index()));
        let Some(partner_x) = view.partner_x else { return self.list.first_mut() };
        let mut partner_is_free_at = 0;
        self.list.iter_mut().find(|forecast| {
            let own_way = (forecast.x - view.paddle_center.x).abs();
            let partners_way = (forecast.x - partner_x).abs();
            let is_own =
                own_way <= partners_way + DOUBT_DISTANCE || forecast.due_tick < partner_is_free_at;
            partner_is_free_at = forecast.due_tick + BUSY_TICKS;
            is_own
        })
    }

    /// Leaves one forecast for each ball that it watches.
    pub(super) fn update(&mut self, state: &State, view: &View, rng: &mut Rng) {
        self.budget.refill(WORK_PER_TICK, SAVED_TICKS);
        let watched = nearest_balls(state, view);
        self.list.retain(|forecast| watched.iter().flatten().any(|ball| ball.id == forecast.ball));

        for ball in watched.iter().flatten() {
            let mut old = None;
            if let Some(index) = self.list.iter().position(|forecast| forecast.ball == ball.id) {
                if self.is_fresh(&self.list[index], ball, state.clock().ticks()) {
                    continue;
                }
                old = Some(self.list.swap_remove(index));
            }
            let landing = self.follow(state, ball, view);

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
    fn follow(&mut self, state: &State, ball: &WatchedBall, view: &View) -> Landing {
        let speed = ball.velocity.length().max(1.0);
        let mut at = ball.center;
        let mut heading = ball.velocity.normalize_or(Vec2::Y);
        let mut travelled = 0.0;
        for _ in 0..LOOKAHEAD_BOUNCES {
            let mut length = state.field().size().length();
            let approach = view.end.approach_speed(heading);
            if approach > 0.0 {
                length = length.min((view.distance_ahead(at) / approach).max(0.0));
            }
            let shape = Shape::circle(at, RADIUS - CLEARANCE);
            let Some(first) = self.budget.sweep(state, &shape, heading * length) else {
                if approach <= 0.0 {
                    // It is on its way to an opponent.
                    let seconds = (travelled + length) / speed;
                    return Landing { x: state.field().center().x, seconds };
                }
                let x = at.x + heading.x * length;
                return Landing { x, seconds: (travelled + length) / speed };
            };
            let step = length * first.hit.t;
            travelled += step;
            at += heading * step;
            at += first.hit.normal * CLEARANCE;
            heading = heading.reflect(first.hit.normal);
        }
        let falling_seconds = (view.distance_ahead(ball.center) / speed).max(0.0);
        Landing { x: ball.center.x, seconds: falling_seconds + UNKNOWN_DETOUR_SECONDS }
    }
}

/// The nearest balls in flight that have not passed the paddle, in no order.
fn nearest_balls(state: &State, view: &View) -> [Option<WatchedBall>; WATCHED] {
    // An empty slot counts as further than any ball.
    let distance_of =
        |slot: &Option<WatchedBall>| slot.map_or(f32::MAX, |ball| view.distance_ahead(ball.center));
    let mut slots = [None; WATCHED];
    for (id, ball, body) in state.query::<(Id, &Ball, &Body)>() {
        let center = body.center();
        let distance = view.distance_ahead(center);
        if ball.hold.is_none()
            && distance > -paddle::HEIGHT - RADIUS
            && let Some(furthest) =
                slots.iter_mut().max_by(|a, b| distance_of(a).total_cmp(&distance_of(b)))
            && distance_of(furthest) > distance
        {
            *furthest = Some(WatchedBall { id, center, velocity: body.velocity });
        }
    }
    slots
}
