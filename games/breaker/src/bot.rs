//! A player made of code. It moves the mouse and presses fire, as a person does.

use tama_engine::prelude::*;

use crate::ball::{Ball, RADIUS};
use crate::blocks::{Block, Sort};
use crate::bonuses::{Bonus, Mechanism, Running};
use crate::budget::Budget;
use crate::drops::{self, Drop};
use crate::paddle::{self, Paddle};

/// How many places on the paddle it considers, and how many bounces it looks ahead.
const AIMS: u32 = 13;
const FORESIGHT: u32 = 6;

/// It watches this many balls, the lowest first.
const WATCHED: usize = 8;

/// The [work](crate::budget) that it may put into watching in a tick, and as much into aiming.
const WORK_PER_TICK: usize = 250;
const SAVED_TICKS: usize = 120;

#[derive(Clone, Copy)]
struct Hands {
    /// How long it takes to notice that a ball has turned.
    reaction_seconds: f32,
    /// The deviation of its guess of where a ball at 400 px/s comes down, in pixels.
    error: f32,
    /// In pixels a second.
    speed: f32,
    /// The furthest from the paddle's middle that it dares to take a ball.
    daring: f32,
}

/// Where and when a ball is expected at the paddle.
#[derive(Clone, Copy)]
struct Forecast {
    ball: Entity,
    /// That it was made for.
    velocity: Vec2,
    made_at: u32,
    x: f32,
    /// How much of `x` is its own error.
    misjudged: f32,
    due: u32,
    /// Where on the paddle to take it, once that is decided.
    place: Option<f32>,
}

#[derive(SystemData)]
struct Sight<'a> {
    entities: Entities<'a>,
    collisions: Collisions<'a>,
    balls: ReadStorage<'a, Ball>,
    blocks: ReadStorage<'a, Block>,
    drops: ReadStorage<'a, Drop>,
    paddle: ReadExpect<'a, Paddle>,
    running: ReadExpect<'a, Running>,
    clock: ReadExpect<'a, Clock>,
    field: ReadExpect<'a, Field>,
}

pub(crate) struct Player {
    hands: Hands,
    rng: Rng,
    forecasts: Vec<Forecast>,
    watching: Budget,
    aiming: Budget,
}

impl Player {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        let (reaction_seconds, error, speed, daring) = match skill {
            Skill::Novice => (0.32, 30.0, 600.0, 0.25),
            Skill::Average => (0.24, 20.0, 900.0, 0.45),
            Skill::Expert => (0.15, 11.0, 1700.0, 0.7),
            Skill::Best => (0.0, 0.0, 4800.0, 0.92),
        };
        Self {
            hands: Hands { reaction_seconds, error, speed, daring },
            rng: Rng::new(seed ^ 0xb07),
            forecasts: Vec::with_capacity(WATCHED),
            watching: Budget::FULL,
            aiming: Budget::FULL,
        }
    }

    fn watch(&mut self, sight: &mut Sight, line: f32) {
        let now = sight.clock.ticks();
        let mut lowest = [None; WATCHED];
        for (ball, _, body) in (&sight.entities, &sight.balls, &sight.collisions.bodies)
            .join()
            .filter(|(_, ball, _)| ball.hold.is_none())
        {
            let height =
                |seen: &Option<(Entity, Body)>| seen.map_or(f32::MIN, |(_, body)| body.center().y);
            let highest = lowest.iter_mut().min_by(|a, b| height(a).total_cmp(&height(b)));
            if let Some(seen) = highest.filter(|seen| {
                height(seen) < body.center().y && body.center().y < line + paddle::HEIGHT + RADIUS
            }) {
                *seen = Some((ball, *body));
            }
        }
        self.forecasts
            .retain(|forecast| lowest.iter().flatten().any(|(ball, _)| *ball == forecast.ball));
        for (ball, body) in lowest.into_iter().flatten() {
            let known = self.forecasts.iter().position(|forecast| forecast.ball == ball);
            let is_fresh = |old: &Forecast| {
                (old.velocity == body.velocity && now < old.made_at + 30)
                    || now < old.made_at + ticks(self.hands.reaction_seconds)
            };
            if known.is_some_and(|index| is_fresh(&self.forecasts[index])) {
                continue;
            }
            let (x, seconds) = sight.landing(&body, line, &mut self.watching);
            let mut new = Forecast {
                ball,
                velocity: body.velocity,
                made_at: now,
                x,
                misjudged: 0.0,
                due: sight.clock.after(seconds),
                place: None,
            };
            match known.map(|index| self.forecasts.swap_remove(index)) {
                // A second look at the same flight keeps the aim, and the misjudgement.
                Some(old)
                    if old.velocity == new.velocity && (old.x - old.misjudged - x).abs() < 2.0 =>
                {
                    (new.misjudged, new.place) = (old.misjudged, old.place);
                }
                _ => {
                    new.misjudged =
                        self.rng.scatter(self.hands.error * body.velocity.length() / 400.0)
                }
            }
            self.forecasts.push(Forecast { x: x + new.misjudged, ..new });
        }
    }

    fn aim(&mut self, sight: &mut Sight, from: Vec2, half_width: f32) -> f32 {
        let shift = self.rng.range(0.0..1.0);
        let places = (0..AIMS)
            .map(|step| ((step as f32 + shift) / AIMS as f32 * 2.0 - 1.0) * self.hands.daring);
        let room = sight.field.grown(-half_width);
        let worth = |place: f32| {
            let is_in_reach = (room.min.x..=room.max.x).contains(&(from.x - place * half_width));
            (
                place,
                if is_in_reach {
                    sight.worth(from, paddle::heading_from(place), &mut self.aiming)
                        + self.rng.range(0.0..0.25)
                } else {
                    f32::MIN
                },
            )
        };
        places.map(worth).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(place, _)| place)
    }

    /// With time to spare, it goes for good drops and stays clear of bad ones.
    fn forage(&self, sight: &Sight, paddle: &Body, post: f32, spare_seconds: f32) -> f32 {
        let (at, reach) = (paddle.center(), (paddle.shape.size().x + drops::SIZE.x) / 2.0);
        let near = (&sight.drops, &sight.collisions.bodies)
            .join()
            .filter(|(_, body)| (-45.0..16.0).contains(&(body.center().y - at.y)));
        let mut seen = [(0.0, 0.0); 12];
        let count = seen
            .iter_mut()
            .zip(near)
            .map(|(seen, (drop, body))| *seen = (body.center().x, appeal(drop.bonus)))
            .count();
        let seen = &seen[..count];
        let score = |x: f32| {
            // The paddle sweeps up whatever bad thing lies on its way.
            let gain = seen.iter().map(|&(drop, appeal)| match appeal < 0.0 {
                true if drop > x.min(at.x) - reach - 2.0 && drop < x.max(at.x) + reach + 2.0 => {
                    appeal * if (drop - x).abs() < reach + 2.0 { 1.0 } else { 0.8 }
                }
                false if (drop - x).abs() < reach - 6.0 => appeal,
                _ => 0.0,
            });
            gain.sum::<f32>() - (x - post).abs() / 2000.0
        };
        let room = sight.field.grown(-paddle.shape.size().x / 2.0);
        let spots = seen
            .iter()
            .flat_map(|&(x, _)| [x, x - reach - 4.0, x + reach + 4.0])
            .chain([at.x])
            .map(|x| x.min(room.max.x).max(room.min.x));
        let in_time = spots.filter(|x| (x - post).abs() / self.hands.speed < spare_seconds);
        in_time
            .chain([post])
            .map(|x| (x, score(x)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(post, |(x, _)| x)
    }
}

fn appeal(bonus: Bonus) -> f32 {
    match (bonus, bonus.about()) {
        (Bonus::Freeze, _) => -12.0,
        (Bonus::Random | Bonus::Slow | Bonus::Sticky, _) => -0.1,
        (_, about) if about.is_bad => -2.0,
        (_, about) if matches!(about.mechanism, Mechanism::Points(_)) => 0.5,
        _ => 3.0,
    }
}

impl Sight<'_> {
    /// Where a ball will cross the paddle's line, and in how many seconds, if every block stays put.
    fn landing(&mut self, ball: &Body, line: f32, budget: &mut Budget) -> (f32, f32) {
        let (mut at, mut heading, speed) =
            (ball.center(), ball.velocity.normalize_or(Vec2::Y), ball.velocity.length().max(1.0));
        let mut travelled = 0.0;
        for _ in 0..FORESIGHT {
            let to_line =
                if heading.y > 0.0 { ((line - at.y) / heading.y).max(0.0) } else { f32::MAX };
            let length = to_line.min(self.field.size().length());
            let shape = Shape::circle(at, RADIUS - 0.01);
            let first = budget.sweep(&mut self.collisions, &shape, heading * length);
            let hit = first.map(|first| first.hit);
            let step = length * hit.map_or(1.0, |hit| hit.t);
            (at, travelled) = (at + heading * step, travelled + step);
            let Some(hit) = hit else { return (at.x, travelled / speed) };
            (at, heading) = (at + hit.normal * 0.01, heading.reflect(hit.normal));
        }
        // Too far off to tell: it cannot be sooner than straight down.
        (ball.center().x, ((line - ball.center().y) / speed).max(0.0) + 0.15)
    }

    /// How much good a shot does: the more and the sooner, the better.
    fn worth(&mut self, mut at: Vec2, mut heading: Vec2, budget: &mut Budget) -> f32 {
        let (length, mut travelled, mut worth) = (self.field.size().length(), 0.0, 0.0);
        for _ in 0..FORESIGHT {
            let shape = Shape::circle(at, RADIUS - 0.01);
            let Some(first) = budget.sweep(&mut self.collisions, &shape, heading * length) else {
                break;
            };
            travelled += length * first.hit.t;
            at += heading * length * first.hit.t + first.hit.normal * 0.01;
            heading = heading.reflect(first.hit.normal);
            let Some(block) = self
                .blocks
                .get(first.entity)
                .filter(|block| block.sort != Sort::Hidden || block.struck_at.is_some())
            else {
                continue;
            };
            let is_cut = self.running.has(Bonus::Energy) && block.sort.yields_to_energy();
            let value = match block.sort {
                Sort::Explosive => 3.0,
                Sort::Healing => 2.2 / block.hits as f32,
                sort if sort.is_breakable() => 1.0 + 0.15 * appeal(block.bonus).max(-3.0),
                _ => f32::from(is_cut),
            };
            worth += value * 600.0 / (travelled + 400.0);
        }
        worth
    }
}

impl Bot for Player {
    fn play(&mut self, world: &World) -> Input {
        let mut sight: Sight = world.system_data();
        let Some(&paddle) = sight.collisions.bodies.get(sight.paddle.entity) else {
            return Input::default();
        };
        let (at, half_width, now) =
            (paddle.center(), paddle.shape.size().x / 2.0, sight.clock.ticks());
        let line = at.y - paddle::HEIGHT / 2.0 - RADIUS;
        self.watching.refill(WORK_PER_TICK, SAVED_TICKS);
        self.aiming.refill(WORK_PER_TICK, SAVED_TICKS);
        self.watch(&mut sight, line);

        let mut goal = self.forage(&sight, &paddle, at.x, 1.0);
        if let Some(next) = (0..self.forecasts.len()).min_by_key(|&index| self.forecasts[index].due)
        {
            let Forecast { x, due, mut place, .. } = self.forecasts[next];
            let seconds = due.saturating_sub(now) as f32 * TICK_SECONDS;
            if place.is_none() && seconds < 0.3 {
                place = Some(self.aim(&mut sight, vec2(x, line), half_width));
                self.forecasts[next].place = place;
            }
            let post = x - place.unwrap_or(0.0) * half_width;
            goal = self.forage(
                &sight,
                &paddle,
                post,
                seconds - 0.06 - self.hands.reaction_seconds * 2.0,
            );
        }
        if sight.running.has(Bonus::Ghost) {
            let room = sight.field.grown(-half_width - 1.0);
            goal = goal.min(room.max.x).max(room.min.x) + if now % 16 < 8 { 0.5 } else { -0.5 };
        }
        let stride = self.hands.speed * TICK_SECONDS;
        let input =
            Input::default().pointing(vec2(at.x + (goal - at.x).clamp(-stride, stride), at.y));

        let is_ready = |ball: &Ball| {
            ball.hold.is_some_and(|hold| {
                now.wrapping_sub(hold.since) > ticks(0.3 + 2.0 * self.hands.reaction_seconds)
            })
        };
        let fires = sight.running.has(Bonus::Gun) || sight.balls.join().any(is_ready);
        if fires && now % 4 != 0 { input.holding(Action::FIRE) } else { input }
    }
}
