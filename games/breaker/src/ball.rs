//! The balls, their pace, and serving them.

use tama_engine::prelude::*;

use crate::bonuses::{Bonus, Running};
use crate::budget::Budget;
use crate::event::Event;
use crate::kinds::{BALL, BALL_SPEED, VX, VY};
use crate::layers::{BALLS, BLOCKS, DRIFTERS, FLOOR, PADDLE, WALLS};
use crate::paddle::{self, Paddle};
use crate::rebound::Orbit;
use crate::rescue::Wandering;

pub(crate) const RADIUS: f32 = 6.0;
pub(crate) const MAX_BALLS: usize = 100;

/// A ball on the paddle leaves by itself after this many seconds.
pub(crate) const HOLD_SECONDS: f32 = 3.0;

/// The aim of a serve swings to this place on the paddle and back, at this many radians a second.
const AIM_SWING: f32 = 0.6;
const AIM_RATE: f32 = 2.4;

/// As shares of the speed of a serve: what each return adds, the most that this comes to, and the
/// speeds of the two bonuses.
const QUICKENING: f32 = 0.012;
const TOP_PACE: f32 = 1.5;
const SLOW_PACE: f32 = 0.72;
const FAST_PACE: f32 = 1.65;

pub(crate) const OBSTACLES: Layers = Layers::of(&[WALLS, BLOCKS, DRIFTERS]);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hold {
    /// From -1 to 1 along the paddle.
    place: f32,
    pub since: u32,
    /// Where in its swing the aim of a serve starts. A ball that stuck leaves by its place instead.
    swing: Option<f32>,
}

impl Hold {
    pub(crate) fn stuck(place: f32, since: u32) -> Self {
        Self { place, since, swing: None }
    }

    pub(crate) fn heading(&self, seconds_held: f32) -> Vec2 {
        paddle::heading_from(
            self.swing.map_or(self.place, |start| {
                AIM_SWING * libm::sinf(start + seconds_held * AIM_RATE)
            }),
        )
    }
}

#[derive(Component, Debug)]
pub(crate) struct Ball {
    pub hold: Option<Hold>,
    /// What it returns to after a kick or a push.
    pub speed: f32,
    pub orbit: Orbit,
    pub wandering: Wandering,
    pub budget: Budget,
    /// Where it last changed direction, which is as far back as its trail goes.
    pub turned_at: Vec2,
}

/// How fast balls leave the paddle.
#[derive(Debug)]
pub(crate) struct Pace {
    serve: f32,
    share: f32,
    /// The share that a running bonus imposes.
    imposed: Option<f32>,
    pub last_return_at: u32,
    pub last_lost_at: Vec2,
}

impl Pace {
    pub(crate) fn speed(&self) -> f32 {
        self.serve * self.imposed.unwrap_or(self.share)
    }

    pub(crate) fn quicken(&mut self) {
        self.share = (self.share + QUICKENING).min(TOP_PACE);
    }

    pub(crate) fn relax(&mut self) {
        self.share = 1.0;
    }
}

fn parts(center: Vec2, velocity: Vec2, hold: Option<Hold>) -> (Ball, Body) {
    let body = Body::new(Shape::circle(center, RADIUS))
        .on(BALLS)
        .hitting(OBSTACLES | PADDLE | FLOOR)
        .moving(velocity);
    let ball = Ball {
        hold,
        speed: velocity.length(),
        orbit: Orbit::default(),
        wandering: Wandering::placed(center),
        budget: Budget::FULL,
        turned_at: center,
    };
    (ball, body)
}

/// A ball on the paddle. Unless it `waits` to be served, it leaves at once.
pub(crate) fn on_paddle(paddle: &Body, waits: bool, clock: Clock, rng: &mut Rng) -> (Ball, Body) {
    let since = if waits { clock.ticks() } else { clock.ticks().wrapping_sub(ticks(HOLD_SECONDS)) };
    let hold = Hold { place: 0.0, since, swing: Some(rng.range(0.0..std::f32::consts::TAU)) };
    parts(seat(paddle, 0.0), Vec2::ZERO, Some(hold))
}

fn seat(paddle: &Body, place: f32) -> Vec2 {
    paddle.center()
        + vec2(place * (paddle.shape.size().x / 2.0 - RADIUS), -paddle::HEIGHT / 2.0 - RADIUS)
}

pub(crate) fn start(level: &Level, world: &mut World) {
    world.track::<Ball>();
    let serve = level.get(BALL_SPEED) * world.fetch::<Difficulty>().pick(0.82, 1.0, 1.2);
    world.keep(Pace {
        serve,
        share: 1.0,
        imposed: None,
        last_return_at: 0,
        last_lost_at: Vec2::ZERO,
    });

    let room = level.field().grown(-RADIUS);
    let placed =
        level.pieces().iter().filter(|piece| piece.is(&BALL)).take(MAX_BALLS).map(|piece| {
            let velocity = Some(vec2(piece.get(VX), piece.get(VY)))
                .filter(|velocity| velocity.length() >= 1.0);
            parts(
                piece.center().clamp(room.min, room.max),
                velocity.unwrap_or(Vec2::Y * serve),
                None,
            )
        });
    let mut balls: Vec<_> = placed.collect();
    let paddle = world.read_storage::<Body>().get(world.fetch::<Paddle>().entity).copied();
    balls.extend(
        paddle
            .filter(|_| balls.is_empty())
            .map(|paddle| on_paddle(&paddle, true, Clock::default(), &mut world.fetch_mut())),
    );
    for (ball, body) in balls {
        world.create_entity().with(ball).with(body).build();
    }
}

/// Carries the balls that are on the paddle, lets them go, and keeps all at the pace of the bonuses.
pub(crate) struct Serve;

impl<'a> System<'a> for Serve {
    type SystemData = (
        WriteStorage<'a, Ball>,
        WriteStorage<'a, Body>,
        WriteExpect<'a, Pace>,
        WriteExpect<'a, Events<Event>>,
        ReadExpect<'a, Paddle>,
        ReadExpect<'a, Running>,
        ReadExpect<'a, Input>,
        ReadExpect<'a, Clock>,
    );

    fn run(
        &mut self,
        (mut balls, mut bodies, mut pace, mut events, paddle, running, input, clock): Self::SystemData,
    ) {
        let Some(&paddle) = bodies.get(paddle.entity) else { return };
        let imposed = [(Bonus::Slow, SLOW_PACE), (Bonus::Fast, FAST_PACE)]
            .into_iter()
            .find(|(bonus, _)| running.has(*bonus));
        let imposed = imposed.map(|(_, share)| share);
        let has_changed = std::mem::replace(&mut pace.imposed, imposed) != imposed;

        for (ball, body) in (&mut balls, &mut bodies).join() {
            let Some(hold) = ball.hold else {
                if has_changed {
                    (ball.speed, body.velocity) =
                        (pace.speed(), body.velocity.normalize_or(Vec2::Y) * pace.speed());
                }
                continue;
            };
            let (at, held) = (seat(&paddle, hold.place), clock.ticks().wrapping_sub(hold.since));
            body.set_center(at);
            body.velocity = paddle.velocity;
            if input.pressed(Action::FIRE) || held >= ticks(HOLD_SECONDS) {
                (ball.hold, ball.speed, ball.turned_at) = (None, pace.speed(), at);
                body.velocity = hold.heading(held as f32 * TICK_SECONDS) * ball.speed;
                ball.orbit.restart(clock.ticks());
                ball.wandering.leave_paddle(clock.ticks(), at);
                events.push(Event::Served { x: at.x, y: at.y });
            }
        }
    }
}
