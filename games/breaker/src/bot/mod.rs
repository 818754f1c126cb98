//! A player made of code. It moves the mouse and presses fire, as a person does.

mod ability;
mod aim;
mod drops;
mod forecast;
mod view;

use tama_engine::game::*;

use self::ability::Ability;
use self::aim::Aim;
use self::drops::NearDrops;
use self::forecast::Forecasts;
use self::view::View;
use crate::ball::Ball;
use crate::bonuses::Bonus;
use crate::rules::Breaker;

/// Mixed into the seed, so that its random numbers are not those of the rules.
const SEED_SALT: u64 = 0xb07;

/// It decides where on the paddle to take a ball this long before the ball arrives.
const AIM_SECONDS: f32 = 0.3;
/// It is back from a drop this long before a ball arrives, and sooner if it reacts slowly.
const MARGIN_SECONDS: f32 = 0.06;
/// With no ball in flight, it goes for the drops that it can get to in this time.
const IDLE_SECONDS: f32 = 1.0;
/// It serves after this long, and later if it reacts slowly.
const SERVE_SECONDS: f32 = 0.3;

/// It keeps a ghostly paddle solid by moving it this many pixels to each side.
const WIGGLE_DISTANCE: f32 = 0.5;
const WIGGLE_PERIOD_TICKS: u32 = 16;
/// It lets go of fire once in so many ticks, since only a new press serves.
const FIRE_PERIOD_TICKS: u32 = 4;

pub(crate) struct BreakerBot {
    ability: Ability,
    rng: Rng,
    forecasts: Forecasts,
    aim: Aim,
}

impl Autopilot for BreakerBot {
    type Rules = Breaker;

    fn new(setup: BotSetup) -> Self {
        let ability = Ability::of(setup.skill);
        Self {
            ability,
            rng: Rng::new(setup.seed ^ SEED_SALT),
            forecasts: Forecasts::new(ability),
            aim: Aim::new(ability),
        }
    }

    fn play(&mut self, rules: &Breaker, state: &State) -> Input {
        let Some(view) = View::new(&rules.player, state) else { return Input::default() };
        self.aim.refill_budget();
        self.forecasts.update(state, &view, &mut self.rng);

        let mut goal = self.choose_goal(state, &view);
        if view.bonuses.has(Bonus::Ghost) {
            goal = wiggled(goal, state, &view);
        }
        let max_step = self.ability.speed * TICK_SECONDS;
        let step = (goal - view.paddle_center.x).clamp(-max_step, max_step);
        let input = Input::default().pointing(view.paddle_center + vec2(step, 0.0));

        let wants_to_fire = view.bonuses.has(Bonus::Gun) || self.is_time_to_serve(state);
        let lets_go = state.clock().ticks().is_multiple_of(FIRE_PERIOD_TICKS);
        if wants_to_fire && !lets_go { input.holding(Action::FIRE) } else { input }
    }
}

impl BreakerBot {
    /// The `x` that it wants the paddle at.
    fn choose_goal(&mut self, state: &State, view: &View) -> f32 {
        let drops = NearDrops::find(state, view);
        let speed = self.ability.speed;
        let Some(next) = self.forecasts.soonest() else {
            return drops.best_place(view.paddle_center.x, IDLE_SECONDS, speed);
        };

        let seconds = next.due_tick.saturating_sub(state.clock().ticks()) as f32 * TICK_SECONDS;
        if next.place_on_paddle.is_none() && seconds < AIM_SECONDS {
            next.place_on_paddle = Some(self.aim.choose_place(state, view, next.x, &mut self.rng));
        }
        let home = next.x - next.place_on_paddle.unwrap_or(0.0) * view.half_width;
        let spare_seconds = seconds - MARGIN_SECONDS - self.ability.reaction_seconds * 2.0;
        drops.best_place(home, spare_seconds, speed)
    }

    fn is_time_to_serve(&self, state: &State) -> bool {
        let now = state.clock().ticks();
        let wait_seconds = SERVE_SECONDS + 2.0 * self.ability.reaction_seconds;
        let mut holds = state.query::<&Ball>().filter_map(|ball| ball.hold);
        holds.any(|hold| hold.ticks_held(now) > ticks(wait_seconds))
    }
}

/// The goal, a little to one side or the other, and clear of the walls so that both are possible.
fn wiggled(goal: f32, state: &State, view: &View) -> f32 {
    let room = state.field().grown(-view.half_width - 2.0 * WIGGLE_DISTANCE);
    let goal = goal.min(room.max.x).max(room.min.x);
    if state.clock().ticks() % WIGGLE_PERIOD_TICKS < WIGGLE_PERIOD_TICKS / 2 {
        goal + WIGGLE_DISTANCE
    } else {
        goal - WIGGLE_DISTANCE
    }
}
