//! Balls in flight: what they meet, and how they bounce.

use tama_engine::collision::{Contact, Mover};
use tama_engine::prelude::*;

use crate::ball::{Ball, Hold, Pace, RADIUS};
use crate::blocks::{Demolition, Force, Sort};
use crate::bonuses::{Bonus, Running};
use crate::budget::Budget;
use crate::drifters::{self, Drifter};
use crate::event::{Event, Surface};
use crate::layers::{DRIFTERS, FLOOR, PADDLE};
use crate::paddle::{self, Paddle};
use crate::rebound;

/// The impacts and the [work](crate::budget) of one tick, shared evenly among the balls. One that
/// has had its share of either rests.
const MAX_IMPACTS: usize = 2000;
const WORK_PER_TICK: usize = 2000;
const SAVED_TICKS: usize = 15;

/// A bumper multiplies the speed by this, until the next bounce.
const BUMPER_KICK: f32 = 1.3;

const WEAK_MISSES: f32 = 0.4;

/// A guided ball looks at this many blocks.
const GUIDE_TRIES: usize = 24;

/// The work of that search, for all balls together. It comes in bursts, so more is saved up.
const GUIDE_WORK_PER_TICK: usize = 250;
const GUIDE_SAVED_TICKS: usize = 120;

/// Picking the blocks to look at goes through this many for the work of testing one.
const BLOCKS_SAMPLED_PER_TEST: usize = 8;

#[derive(Debug)]
pub(crate) struct GuideBudget(Budget);

pub(crate) fn start(world: &mut World) {
    world.keep(GuideBudget(Budget::FULL));
}

#[derive(SystemData)]
pub(crate) struct Flight<'a> {
    site: Demolition<'a>,
    drifters: ReadStorage<'a, Drifter>,
    paddle: WriteExpect<'a, Paddle>,
    pace: WriteExpect<'a, Pace>,
    rng: WriteExpect<'a, Rng>,
    guide_budget: WriteExpect<'a, GuideBudget>,
    running: ReadExpect<'a, Running>,
    field: ReadExpect<'a, Field>,
}

/// What all the contacts of one instant come to.
#[derive(Default)]
struct Knock {
    /// The one that matters most, unless the ball passes through them all.
    surface: Option<Surface>,
    did_harm: bool,
    /// A block is gone, or weaker than it has ever been. Undoing its healing does not count.
    made_headway: bool,
    scatters: bool,
    passes_through: bool,
    /// From -1 to 1 along the paddle.
    place: f32,
}

pub(crate) struct Fly;

impl<'a> System<'a> for Fly {
    type SystemData = (Entities<'a>, WriteStorage<'a, Ball>, Flight<'a>);

    fn run(&mut self, (entities, mut balls, mut flight): Self::SystemData) {
        let count = balls.as_slice().len().max(1);
        flight.guide_budget.0.refill(GUIDE_WORK_PER_TICK, GUIDE_SAVED_TICKS);
        for (entity, ball) in (&entities, &mut balls).join().filter(|(_, ball)| ball.hold.is_none())
        {
            ball.budget.refill(WORK_PER_TICK / count, SAVED_TICKS);
            flight.fly(entity, ball, MAX_IMPACTS / count);
        }
    }
}

impl Flight<'_> {
    fn fly(&mut self, entity: Entity, ball: &mut Ball, mut impacts_left: usize) {
        let Some(mut mover) = self.site.collisions.mover(entity) else { return };
        let size = Vec2::splat(2.0 * RADIUS);
        while ball.hold.is_none()
            && impacts_left > 0
            && ball.budget.advance(&mut self.site.collisions, &mut mover, size)
            && mover.center().y <= self.field.max.y
        {
            impacts_left -= 1;
            // What the ball passes through goes first, so that it has no say in the bounce.
            let mut knock = self.pass_through(&mut mover);
            if !knock.passes_through {
                for contact in mover.contacts() {
                    self.strike(contact, &mover, &mut knock);
                }
                self.bounce(ball, &mut mover, &knock);
            } else if knock.made_headway {
                ball.wandering.restart(self.site.clock.ticks(), mover.center());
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
                knock.passes_through = true;
            } else if is_cut && self.site.strike(other, Force::Energy) {
                knock.passes_through = true;
                knock.made_headway = true;
            }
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
                let fewest_hits_before = self.fewest_hits(other);
                knock.did_harm |= !is_too_weak && self.site.strike(other, force);
                knock.made_headway |= self.fewest_hits(other) < fewest_hits_before;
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

    /// 0 for a block that is gone.
    fn fewest_hits(&self, block: Entity) -> u32 {
        self.site.blocks.get(block).map_or(0, |block| block.fewest_hits)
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
        if knock.made_headway || off == Surface::Floor {
            ball.wandering.restart(now, at);
        }
        if ball.hold.is_none() && !is_pushed {
            if knock.scatters {
                velocity = rebound::scattered(velocity, contacts, &mut self.rng);
            } else if off == Surface::Drifter || (!knock.did_harm && ball.orbit.is_stuck(at, now)) {
                velocity = rebound::nudged(velocity, 4.0..14.0, contacts, &mut self.rng);
            }
            let speed = if off == Surface::Bumper { ball.speed * BUMPER_KICK } else { ball.speed };
            let is_guided = self.running.has(Bonus::Guide) || ball.wandering.needs_guide(now);
            if is_guided && let Some(heading) = self.guide(at, contacts) {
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
        self.pace.quicken();
        self.pace.last_return_at = now;
        self.paddle.struck_at = Some(now);
        ball.orbit.useful_at = now;
        ball.wandering.leave_paddle(now, mover.center());
        self.site.progress.combo = 0;
        ball.speed = self.pace.speed();
        ball.hold = self.running.has(Bonus::Sticky).then_some(Hold::stuck(place, now));
        mover.set_velocity(paddle::heading_from(place) * ball.speed);
    }

    /// The way to a block that the ball can fly straight at.
    fn guide(&mut self, from: Vec2, contacts: &[Contact]) -> Option<Vec2> {
        let (site, energy) = (&mut self.site, self.running.has(Bonus::Energy));
        let budget = &mut self.guide_budget.0;
        if budget.is_spent() {
            return None;
        }
        budget.spend(site.blocks.as_slice().len() / BLOCKS_SAMPLED_PER_TEST);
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
            let first = budget.sweep(&mut site.collisions, &Shape::circle(from, RADIUS), *way);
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
