//! A player made of code. It moves the mouse and presses fire, as a person does.

mod ability;
mod aim;
mod drops;
mod forecast;
mod timing;
mod view;

use tama_engine::game::*;

use self::ability::Ability;
use self::aim::Aim;
use self::drops::NearDrops;
use self::forecast::Forecasts;
use self::timing::Timing;
use self::view::View;
use crate::ball::Ball;
use crate::bonuses::Bonus;
use crate::drops::Drop;
use crate::team::Team;
use crate::upgrades::{CARDS, Offer};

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

/// It takes an upgrade when it has had this long to read.
const CHOICE_SECONDS: f32 = 1.5;

#[derive(Clone, Debug)]
pub(crate) struct Bot {
    player: usize,
    ability: Ability,
    rng: Rng,
    forecasts: Forecasts,
    aim: Aim,
    timing: Timing,
    /// The index of the upgrade that it would take.
    card: usize,
    holds_fire: bool,
    /// It has let go of fire in order to press it again.
    is_about_to_press: bool,
}

impl Bot {
    pub(crate) fn of_player(player: usize, skill: Skill, seed: u64) -> Self {
        let ability = Ability::of(skill);
        Self {
            player,
            ability,
            rng: Rng::new(seed ^ SEED_SALT),
            forecasts: Forecasts::new(ability),
            aim: Aim::new(ability),
            timing: Timing::default(),
            card: Rng::new(seed).below(CARDS as u32) as usize,
            holds_fire: false,
            is_about_to_press: false,
        }
    }

    /// The second player of a match that one person plays.
    pub(crate) fn opponent<E: Send + Sync>(tick: &mut Tick<E>) -> Self {
        let skill = tick.difficulty().pick(Skill::Novice, Skill::Average, Skill::Expert);
        Self::of_player(1, skill, tick.rng().below(u32::MAX).into())
    }

    pub(crate) fn next_input(&mut self, team: &Team, state: &State) -> Input {
        let Some(view) = View::new(team, self.player, state) else { return Input::default() };
        if team.offer.is_some() {
            // A partner leaves the choice to the first player, and points where they do.
            if let Some(partner_x) = view.partner_x.filter(|_| self.player > 0) {
                return self.input(&view, partner_x, false);
            }
            let takes = state.clock().seconds() > CHOICE_SECONDS;
            return self.input(&view, Offer::x_of(state.field(), self.card), takes);
        }
        self.aim.refill_budget();
        self.forecasts.update(state, &view, &mut self.rng);

        let (mut goal, own_ball) = self.choose_goal(state, &view);
        if view.bonuses.has(Bonus::Ghost) {
            goal = wiggled(goal, state, &view);
        }
        let swings = team.may_smash
            && !may_be_frozen(state, &view)
            && self.timing.is_time(state, &view, own_ball, self.ability, &mut self.rng);
        self.input(&view, goal, swings || self.is_time_to_serve(state))
    }

    fn input(&mut self, view: &View, goal: f32, wants_to_press: bool) -> Input {
        let max_step = self.ability.speed * TICK_SECONDS;
        let step = (goal - view.paddle_center.x).clamp(-max_step, max_step);
        let input = Input::default().pointing(view.paddle_center + vec2(step, 0.0));

        let presses = wants_to_press || self.is_about_to_press;
        self.is_about_to_press = presses && self.holds_fire;
        self.holds_fire = if presses { !self.holds_fire } else { view.bonuses.has(Bonus::Gun) };
        if self.holds_fire { input.holding(Action::FIRE) } else { input }
    }

    /// The `x` that it wants the paddle at, and the ball that it is going for.
    fn choose_goal(&mut self, state: &State, view: &View) -> (f32, Option<Id>) {
        let drops = NearDrops::find(state, view, self.timing.means_to_parry());
        let speed = self.ability.speed;
        let Some(next) = self.forecasts.next_own(view) else {
            let post = view.player.paddle.post.shape(state.field(), 0.0).center();
            let home = if view.partner_x.is_some() { post.x } else { view.paddle_center.x };
            return (drops.best_place(home, IDLE_SECONDS, speed), None);
        };

        let seconds = next.due_tick.saturating_sub(state.clock().ticks()) as f32 * TICK_SECONDS;
        if next.place_on_paddle.is_none() && seconds < AIM_SECONDS {
            next.place_on_paddle = Some(self.aim.choose_place(state, view, next.x, &mut self.rng));
        }
        let home = next.x - next.place_on_paddle.unwrap_or(0.0) * view.half_width;
        let spare_seconds = seconds - MARGIN_SECONDS - self.ability.reaction_seconds * 2.0;
        (drops.best_place(home, spare_seconds, speed), Some(next.ball))
    }

    fn is_time_to_serve(&self, state: &State) -> bool {
        let now = state.clock().ticks();
        let wait_seconds = SERVE_SECONDS + 2.0 * self.ability.reaction_seconds;
        let own = state.query::<&Ball>().filter(|ball| ball.owner == self.player);
        let mut holds = own.filter_map(|ball| ball.hold);
        holds.any(|hold| hold.ticks_held(now) > ticks(wait_seconds))
    }
}

/// A fast ball is the last thing that a paddle needs then.
fn may_be_frozen(state: &State, view: &View) -> bool {
    view.bonuses.has(Bonus::Freeze)
        || state.query::<&Drop>().any(|drop| drop.bonus == Bonus::Freeze)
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
