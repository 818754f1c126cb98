//! The balls: serving, flying and bouncing.

use tama_engine::collision::{Contact, Mover};
use tama_engine::prelude::*;

use crate::blocks::{Demolition, Force, Sort};
use crate::bonuses::{Bonus, Running};
use crate::drifters::{self, Drifter};
use crate::event::{Event, Surface};
use crate::kinds::{BALL, BALL_SPEED, VX, VY};
use crate::layers::{BALLS, BLOCKS, DRIFTERS, FLOOR, PADDLE, WALLS};
use crate::paddle::{self, Paddle};
use crate::rebound::{self, Orbit};

pub(crate) const RADIUS: f32 = 6.0;
pub(crate) const MAX_BALLS: usize = 100;

/// The impacts of one tick, shared among the balls. One that has had its share rests until the next.
const MAX_IMPACTS: usize = 2000;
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

/// A bumper multiplies the speed by this, until the next bounce.
const BUMPER_KICK: f32 = 1.3;

const WEAK_MISSES: f32 = 0.4;

/// A guided ball looks at this many blocks.
const GUIDE_TRIES: usize = 24;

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
    speed: f32,
    orbit: Orbit,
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
    fn speed(&self) -> f32 {
        self.serve * self.imposed.unwrap_or(self.share)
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
    (Ball { hold, speed: velocity.length(), orbit: Orbit::default(), turned_at: center }, body)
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
                events.push(Event::Served { x: at.x, y: at.y });
            }
        }
    }
}

#[derive(SystemData)]
pub(crate) struct Flight<'a> {
    site: Demolition<'a>,
    drifters: ReadStorage<'a, Drifter>,
    paddle: WriteExpect<'a, Paddle>,
    pace: WriteExpect<'a, Pace>,
    rng: WriteExpect<'a, Rng>,
    running: ReadExpect<'a, Running>,
    field: ReadExpect<'a, Field>,
}

/// What all the contacts of one instant come to.
#[derive(Default)]
struct Knock {
    /// The one that matters most, unless the ball passes through them all.
    surface: Option<Surface>,
    did_harm: bool,
    scatters: bool,
    passes_through: bool,
    /// From -1 to 1 along the paddle.
    place: f32,
}

pub(crate) struct Fly;

impl<'a> System<'a> for Fly {
    type SystemData = (Entities<'a>, WriteStorage<'a, Ball>, Flight<'a>);

    fn run(&mut self, (entities, mut balls, mut flight): Self::SystemData) {
        let impacts_each = MAX_IMPACTS / balls.as_slice().len().max(1);
        for (entity, ball) in (&entities, &mut balls).join().filter(|(_, ball)| ball.hold.is_none())
        {
            flight.fly(entity, ball, impacts_each);
        }
    }
}

impl Flight<'_> {
    fn fly(&mut self, entity: Entity, ball: &mut Ball, mut impacts_left: usize) {
        let Some(mut mover) = self.site.collisions.mover(entity) else { return };
        while ball.hold.is_none()
            && impacts_left > 0
            && self.site.collisions.advance(&mut mover)
            && mover.center().y <= self.field.max.y
        {
            impacts_left -= 1;
            // What the ball passes through goes first, so that it has no say in the bounce.
            let mut knock = self.pass_through(&mut mover);
            if !knock.passes_through {
                mover
                    .contacts()
                    .iter()
                    .for_each(|contact| self.strike(contact, &mover, &mut knock));
                self.bounce(ball, &mut mover, &knock);
            }
        }
        if mover.center().y > self.field.max.y {
            self.site.collisions.destroy(entity);
            self.pace.last_lost_at = mover.center().with_y(self.field.max.y);
            return self
                .site
                .events
                .push(Event::BallLost { x: mover.center().x, y: self.field.max.y });
        }
        if ball.hold.is_none() && mover.velocity().length() < ball.speed / 4.0 {
            // It was wedged, and has slid to a stop.
            mover.set_velocity(self.rng.direction() * ball.speed);
        }
        self.site.collisions.arrive(entity, &mover);
    }

    fn pass_through(&mut self, mover: &mut Mover) -> Knock {
        let mut knock = Knock::default();
        for index in 0..mover.contacts().len() {
            let contact = mover.contacts()[index];
            let Some((other, body)) = self.owner(&contact) else { continue };
            let (is_falling, y) = (mover.velocity().y > 0.0, mover.center().y);
            let is_absent = match body.layer {
                // It never pushes: a ball that it is too late for falls past, and none is squeezed.
                PADDLE => !(self.paddle.is_solid && is_falling && y <= body.shape.bounds().max.y),
                FLOOR => !(self.running.has(Bonus::Floor) && is_falling),
                _ => false,
            };
            let is_cut = self.running.has(Bonus::Energy)
                && self.site.blocks.get(other).is_some_and(|block| block.sort.yields_to_energy());
            if is_absent {
                mover.ignore(contact.body);
            }
            knock.passes_through |= is_absent || (is_cut && self.site.strike(other, Force::Energy));
        }
        knock
    }

    fn owner(&mut self, contact: &Contact) -> Option<(Entity, Body)> {
        let entity = self.site.collisions.entity(contact.body)?;
        Some((entity, *self.site.collisions.bodies.get(entity)?))
    }

    fn strike(&mut self, contact: &Contact, mover: &Mover, knock: &mut Knock) {
        let Some((other, body)) = self.owner(contact) else { return };
        let surface = match (body.layer, self.site.blocks.get(other).map(|block| block.sort)) {
            (PADDLE, _) => {
                let paddle_x = body.center().x + body.velocity.x * contact.t * TICK_SECONDS;
                knock.place =
                    ((mover.center().x - paddle_x) / (body.shape.size().x / 2.0)).clamp(-1.0, 1.0);
                Surface::Paddle
            }
            (FLOOR, _) => Surface::Floor,
            (DRIFTERS, _) => {
                drifters::destroy(other, &self.drifters, &mut self.site);
                Surface::Drifter
            }
            (_, None) => Surface::Wall,
            (_, Some(sort)) => {
                let force =
                    if self.running.has(Bonus::Explosive) { Force::Detonation } else { Force::Hit };
                let is_too_weak = self.running.has(Bonus::Weak)
                    && sort.is_breakable()
                    && self.rng.chance(WEAK_MISSES);
                knock.did_harm |= !is_too_weak && self.site.strike(other, force);
                knock.scatters |= sort == Sort::Prism || self.running.has(Bonus::Chaos);
                match sort {
                    Sort::Bumper => Surface::Bumper,
                    _ if sort.is_breakable() && !is_too_weak => Surface::Block,
                    _ => Surface::Steel,
                }
            }
        };
        knock.surface = knock.surface.max(Some(surface));
    }

    fn bounce(&mut self, ball: &mut Ball, mover: &mut Mover, knock: &Knock) {
        let (off, at, now) =
            (knock.surface.unwrap_or(Surface::Wall), mover.center(), self.site.clock.ticks());
        let speed_before = mover.velocity().length();
        if off == Surface::Paddle {
            self.return_from_paddle(ball, mover, knock.place);
        } else {
            mover.bounce();
        }
        let (mut velocity, contacts) = (mover.velocity(), mover.contacts());
        let is_pushed = off != Surface::Paddle && velocity.length() > speed_before * 1.001;
        if knock.did_harm {
            ball.orbit.restart(now);
        }
        if ball.hold.is_none() && !is_pushed {
            if knock.scatters {
                velocity = rebound::scattered(velocity, contacts, &mut self.rng);
            } else if off == Surface::Drifter || (!knock.did_harm && ball.orbit.is_stuck(at, now)) {
                velocity = rebound::nudged(velocity, 4.0..14.0, contacts, &mut self.rng);
            }
            let speed = if off == Surface::Bumper { ball.speed * BUMPER_KICK } else { ball.speed };
            if let Some(heading) =
                self.running.has(Bonus::Guide).then(|| self.guide(at, contacts)).flatten()
            {
                velocity = heading * speed;
            } else if (velocity.length() / speed - 1.0).abs() > 1e-3 {
                velocity = velocity.normalize_or_zero() * speed;
            }
        }
        velocity = rebound::steepened(velocity, contacts);
        if velocity != mover.velocity() {
            mover.set_velocity(velocity);
        }
        ball.turned_at = at;
        self.site.events.push(Event::Bounce {
            x: at.x,
            y: at.y,
            vx: velocity.x,
            vy: velocity.y,
            off,
        });
    }

    fn return_from_paddle(&mut self, ball: &mut Ball, mover: &mut Mover, place: f32) {
        let now = self.site.clock.ticks();
        self.pace.share = (self.pace.share + QUICKENING).min(TOP_PACE);
        (self.pace.last_return_at, self.paddle.struck_at, ball.orbit.useful_at) =
            (now, Some(now), now);
        self.site.progress.combo = 0;
        ball.speed = self.pace.speed();
        ball.hold =
            self.running.has(Bonus::Sticky).then_some(Hold { place, since: now, swing: None });
        mover.set_velocity(paddle::heading_from(place) * ball.speed);
    }

    /// The way to a block that the ball can fly straight at.
    fn guide(&mut self, from: Vec2, contacts: &[Contact]) -> Option<Vec2> {
        let (site, energy) = (&mut self.site, self.running.has(Bonus::Energy));
        let mut targets = [None; GUIDE_TRIES];
        let stride = (site.progress.standing as usize).div_ceil(GUIDE_TRIES).max(1);
        let standing = (&site.blocks, &site.collisions.bodies)
            .join()
            .filter(|(block, _)| block.sort.is_breakable());
        let sample = standing.skip(self.rng.below(stride as u32) as usize).step_by(stride);
        targets
            .iter_mut()
            .zip(sample)
            .for_each(|(target, (_, body))| *target = Some(body.center() - from));
        targets.sort_unstable_by_key(|way| way.map_or(u32::MAX, |way| way.length() as u32));

        let is_clear = |way: &Vec2| {
            let first = site.collisions.sweep(&Shape::circle(from, RADIUS), *way, OBSTACLES);
            let sort =
                first.and_then(|first| site.blocks.get(first.entity)).map(|block| block.sort);
            sort.is_some_and(|sort| sort.is_breakable() || (energy && sort.yields_to_energy()))
        };
        let ways = targets
            .into_iter()
            .flatten()
            .filter(|way| rebound::is_steep(*way) && rebound::leaves(*way, contacts));
        ways.into_iter().find(is_clear).map(Vec2::normalize)
    }
}
