//! Balls in flight: how they move through a tick, and how they bounce.

use tama_engine::collision::Mover;
use tama_engine::game::*;

use crate::ball::{Ball, Hold, RADIUS};
use crate::blocks::Blocks;
use crate::bonuses::Bonus;
use crate::contacts::{self, Bounce, Passed};
use crate::event::{Event, Surface};
use crate::player::Player;
use crate::{paddle, rebound};

/// The impacts and the [work](crate::budget) of one tick, shared evenly among the balls. One that
/// has had its share of either rests.
const IMPACTS_PER_TICK: usize = 2000;
const WORK_PER_TICK: usize = 2000;
const SAVED_TICKS: usize = 15;

/// A bumper multiplies the speed by this, until the next bounce.
const BUMPER_KICK: f32 = 1.3;

/// A ball that gains more than this factor in a bounce was pushed by something that moves.
const PUSHED_FACTOR: f32 = 1.001;
/// A speed that is off by less than this share is left alone, so that reflections stay exact.
const SPEED_TOLERANCE: f32 = 1e-3;
/// A ball with less than this share of its speed was wedged, and has slid to a stop.
const WEDGED_SHARE: f32 = 0.25;

pub(crate) fn move_balls(tick: &mut Tick<Event>, player: &mut Player, blocks: &mut Blocks) {
    let ball_count = tick.count::<Ball>().max(1);
    player.guide.refill_budget();
    tick.each(|tick, id, ball: &mut Ball| {
        if ball.hold.is_none()
            && let Some(mover) = tick.mover(id)
        {
            ball.budget.refill(WORK_PER_TICK / ball_count, SAVED_TICKS);
            let mut flight = Flight { ball, mover };
            flight.fly(tick, IMPACTS_PER_TICK / ball_count, player, blocks);
            flight.finish(tick, id, player);
        }
    });
}

/// One ball on its way through one tick.
struct Flight<'a> {
    ball: &'a mut Ball,
    mover: Mover,
}

impl Flight<'_> {
    /// Goes from impact to impact, until the tick is over or the ball is held or lost.
    fn fly(
        &mut self,
        tick: &mut Tick<Event>,
        max_impacts: usize,
        player: &mut Player,
        blocks: &mut Blocks,
    ) {
        let size = Vec2::splat(2.0 * RADIUS);
        for _ in 0..max_impacts {
            let has_hit = self.ball.budget.advance(tick, &mut self.mover, size);
            if !has_hit || self.is_lost(tick) {
                return;
            }
            // What the ball passes through goes first, so that it does not affect the bounce.
            match contacts::pass_through(tick, &mut self.mover, player, blocks) {
                Passed::Nothing => self.bounce(tick, player, blocks),
                Passed::OpenSurface => {}
                Passed::Block => self.ball.trap.restart(tick.clock().ticks(), self.mover.center()),
            }
            if self.ball.hold.is_some() {
                return;
            }
        }
    }

    fn is_lost(&self, state: &State) -> bool {
        self.mover.center().y > state.field().max.y
    }

    fn finish(&mut self, tick: &mut Tick<Event>, id: Id, player: &mut Player) {
        if self.is_lost(tick) {
            let at = self.mover.center().with_y(tick.field().max.y);
            player.ball_lost_at = at;
            tick.despawn(id);
            tick.emit(Event::BallLost { x: at.x, y: at.y });
            return;
        }
        let is_wedged = self.mover.velocity().length() < self.ball.speed * WEDGED_SHARE;
        if self.ball.hold.is_none() && is_wedged {
            self.mover.set_velocity(tick.rng().direction() * self.ball.speed);
        }
        tick.arrive(id, &self.mover);
    }

    fn bounce(&mut self, tick: &mut Tick<Event>, player: &mut Player, blocks: &mut Blocks) {
        let bounce = contacts::strike_all(tick, &self.mover, &player.bonuses, blocks);
        let now = tick.clock().ticks();
        let at = self.mover.center();

        let mut is_pushed = false;
        if bounce.surface == Surface::Paddle {
            self.return_from_paddle(now, bounce.place_on_paddle, player);
            blocks.combo.end();
        } else {
            let speed_before = self.mover.velocity().length();
            self.mover.bounce();
            is_pushed = self.mover.velocity().length() > speed_before * PUSHED_FACTOR;
        }
        if bounce.did_damage {
            self.ball.orbit.restart(now);
        }
        if bounce.made_progress || bounce.surface == Surface::Floor {
            self.ball.trap.restart(now, at);
        }

        // A pushed ball keeps its new velocity, or what pushed it would catch up with it.
        let mut velocity = self.mover.velocity();
        if self.ball.hold.is_none() && !is_pushed {
            velocity = self.leaving_velocity(tick, &bounce, player, blocks);
        }
        velocity = rebound::steepened(velocity, self.mover.contacts());
        if velocity != self.mover.velocity() {
            self.mover.set_velocity(velocity);
        }
        self.ball.turned_at = at;
        let off = bounce.surface;
        tick.emit(Event::Bounce { x: at.x, y: at.y, vx: velocity.x, vy: velocity.y, off });
    }

    fn return_from_paddle(&mut self, now: u32, place: f32, player: &mut Player) {
        player.pace.quicken();
        player.paddle.struck_at = Some(now);
        self.ball.orbit.touch_paddle(now);
        self.ball.trap.leave_paddle(now, self.mover.center());
        self.ball.speed = player.pace.speed();
        if player.bonuses.has(Bonus::Sticky) {
            self.ball.hold = Some(Hold::stuck(place, now));
        }
        self.mover.set_velocity(paddle::heading_from(place) * self.ball.speed);
    }

    /// The reflected velocity, deflected or guided, and at the speed that the ball should have.
    fn leaving_velocity(
        &mut self,
        tick: &mut Tick<Event>,
        bounce: &Bounce,
        player: &mut Player,
        blocks: &Blocks,
    ) -> Vec2 {
        let velocity = self.deflected_velocity(tick, bounce);
        let mut speed = self.ball.speed;
        if bounce.surface == Surface::Bumper {
            speed *= BUMPER_KICK;
        }

        let is_guided =
            player.bonuses.has(Bonus::Guide) || self.ball.trap.needs_guide(tick.clock().ticks());
        if is_guided
            && let Some(heading) =
                player.guide.find_heading(tick, &self.mover, blocks, &player.bonuses)
        {
            heading * speed
        } else if (velocity.length() / speed - 1.0).abs() > SPEED_TOLERANCE {
            velocity.normalize_or_zero() * speed
        } else {
            velocity
        }
    }

    /// The reflected velocity, turned at random if the surface does that or the ball is in an orbit.
    fn deflected_velocity(&mut self, tick: &mut Tick<Event>, bounce: &Bounce) -> Vec2 {
        let velocity = self.mover.velocity();
        let contacts = self.mover.contacts();
        if bounce.scatters {
            return rebound::scattered(velocity, contacts, tick.rng());
        }
        let needs_nudge = if bounce.surface == Surface::Drifter {
            true
        } else if bounce.did_damage {
            false
        } else {
            self.ball.orbit.note_bounce(self.mover.center(), tick.clock().ticks())
        };
        if needs_nudge { rebound::nudged(velocity, contacts, tick.rng()) } else { velocity }
    }
}
