//! Balls in flight: how they move through a tick, and how they bounce.

use tama_engine::collision::Mover;
use tama_engine::game::*;

use crate::ball::{Ball, Hold, RADIUS};
use crate::blocks::Blocks;
use crate::bonuses::Bonus;
use crate::contacts::{self, Bounce, PaddleTouch, Passed};
use crate::ends::End;
use crate::event::{Event, Surface};
use crate::layers::BLOCKS;
use crate::team::{Loss, Team};
use crate::upgrades::Upgrade;
use crate::{paddle, rebound, smash};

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

/// A ball that is no deeper than this in a block, in pixels, only touches it.
const TOUCH_DEPTH: f32 = 0.05;

/// Walls charge a ball up to this power, for each rank of the ricochet upgrade.
const RICOCHET_POWER: u32 = 3;

pub(crate) fn move_balls(tick: &mut Tick<Event>, team: &mut Team, blocks: &mut Blocks) {
    let ball_count = tick.count::<Ball>().max(1);
    team.guide.refill_budget();
    tick.each(|tick, id, ball: &mut Ball| {
        if ball.hold.is_some() {
            return;
        }
        if blocks.has_turning {
            leave_turning_blocks(tick, id);
        }
        let Some(mover) = tick.mover(id) else { return };
        ball.budget.refill(WORK_PER_TICK / ball_count, SAVED_TICKS);
        let mut flight = Flight { id, ball, mover };
        flight.fly(tick, IMPACTS_PER_TICK / ball_count, team, blocks);
        flight.finish(tick, team);
    });
}

/// A turn is not swept, so a block may have turned a little way into the ball.
fn leave_turning_blocks(tick: &mut Tick<Event>, ball: Id) {
    let Some(center) = tick.center(ball) else { return };
    let inside = Shape::circle(center, RADIUS - TOUCH_DEPTH);
    if tick.overlapping(&inside, BLOCKS).len() > 0 {
        tick.push_out(ball);
    }
}

/// One ball on its way through one tick.
struct Flight<'a> {
    id: Id,
    ball: &'a mut Ball,
    mover: Mover,
}

impl Flight<'_> {
    /// Goes from impact to impact, until the tick is over or the ball is held or lost.
    fn fly(
        &mut self,
        tick: &mut Tick<Event>,
        max_impacts: usize,
        team: &mut Team,
        blocks: &mut Blocks,
    ) {
        let size = Vec2::splat(2.0 * RADIUS);
        for _ in 0..max_impacts {
            let has_hit = self.ball.budget.advance(tick, &mut self.mover, size);
            if !has_hit || team.end_passed(tick.field(), self.mover.center()).is_some() {
                return;
            }
            // What the ball passes through goes first, so that it does not affect the bounce.
            match contacts::pass_through(tick, self.ball, &mut self.mover, team, blocks) {
                Passed::Nothing => self.bounce(tick, team, blocks),
                Passed::OpenSurface => {}
                Passed::Block => self.ball.trap.restart(tick.clock().ticks(), self.mover.center()),
            }
            if self.ball.hold.is_some() {
                return;
            }
        }
    }

    fn finish(&mut self, tick: &mut Tick<Event>, team: &mut Team) {
        if let Some(end) = team.end_passed(tick.field(), self.mover.center()) {
            let at = self.mover.center().with_y(end.y_at(tick.field(), 0.0));
            team.losses.push(Loss { at, end });
            tick.despawn(self.id);
            tick.emit(Event::BallLost { x: at.x, y: at.y, end });
            return;
        }
        let is_wedged = self.mover.velocity().length() < self.ball.speed() * WEDGED_SHARE;
        if self.ball.hold.is_none() && is_wedged {
            self.mover.set_velocity(tick.rng().direction() * self.ball.speed());
        }
        tick.arrive(self.id, &self.mover);
    }

    fn bounce(&mut self, tick: &mut Tick<Event>, team: &mut Team, blocks: &mut Blocks) {
        let bounce = contacts::strike_all(tick, self.ball, &self.mover, team, blocks);
        let now = tick.clock().ticks();
        let at = self.mover.center();

        let mut is_pushed = false;
        if let Some(touch) = bounce.paddle {
            self.return_from_paddle(tick, touch, team);
        } else {
            let speed_before = self.mover.velocity().length();
            self.mover.bounce();
            is_pushed = self.mover.velocity().length() > speed_before * PUSHED_FACTOR;
        }
        match bounce.surface {
            Surface::Wall => self.charge(team),
            Surface::Floor => self.leave_floor(tick, team),
            _ => {}
        }
        if bounce.did_damage {
            self.ball.orbit.restart(now);
        }
        if bounce.made_progress {
            self.ball.trap.restart(now, at);
        }

        // A pushed ball keeps its new velocity, or what pushed it would catch up with it.
        let mut velocity = self.mover.velocity();
        if self.ball.hold.is_none() && !is_pushed {
            velocity = self.leaving_velocity(tick, &bounce, team, blocks);
        }
        velocity = rebound::steepened(velocity, self.mover.contacts());
        if velocity != self.mover.velocity() {
            self.mover.set_velocity(velocity);
        }
        self.ball.turned_at = at;
        let off = bounce.surface;
        tick.emit(Event::Bounce { x: at.x, y: at.y, vx: velocity.x, vy: velocity.y, off });
    }

    fn return_from_paddle(&mut self, tick: &mut Tick<Event>, touch: PaddleTouch, team: &mut Team) {
        let now = tick.clock().ticks();
        let at = self.mover.center();
        let player = &mut team.players[touch.player];
        player.pace.quicken();
        player.paddle.struck_at = Some(now);
        self.ball.owner = player.number;
        self.ball.orbit.touch_paddle(now);
        self.ball.trap.leave_paddle(now, at);
        self.ball.base_speed = player.pace.speed();
        self.ball.cool();
        if player.bonuses.has(Bonus::Sticky) {
            self.ball.hold = Some(Hold::stuck(touch.place, now));
        }
        smash::meet(tick, player, team.upgrades, self.id, self.ball, at);
        let heading = paddle::heading_from(touch.place, player.paddle.end);
        self.mover.set_velocity(heading * self.ball.speed());
    }

    fn charge(&mut self, team: &Team) {
        let rank = team.upgrades.rank(Upgrade::Ricochet);
        if self.ball.power < RICOCHET_POWER * rank {
            self.ball.power += rank;
        }
    }

    fn leave_floor(&mut self, tick: &mut Tick<Event>, team: &mut Team) {
        let at = self.mover.center();
        self.ball.trap.restart(tick.clock().ticks(), at);
        if !team.has_floor(End::at(tick.field(), at), tick) {
            team.nets = team.nets.saturating_sub(1);
            self.ball.cool();
            tick.emit(Event::BallNetted { x: at.x, y: at.y });
        }
    }

    /// The reflected velocity, deflected or guided, and at the speed that the ball should have.
    fn leaving_velocity(
        &mut self,
        tick: &mut Tick<Event>,
        bounce: &Bounce,
        team: &mut Team,
        blocks: &Blocks,
    ) -> Vec2 {
        let velocity = self.deflected_velocity(tick, bounce);
        let mut speed = self.ball.speed();
        if bounce.surface == Surface::Bumper {
            speed *= BUMPER_KICK;
        }

        let bonuses = &team.players[self.ball.owner].bonuses;
        let seeks = bounce.surface == Surface::Wall && std::mem::take(&mut self.ball.seeks);
        let is_guided =
            seeks || bonuses.has(Bonus::Guide) || self.ball.trap.needs_guide(tick.clock().ticks());
        if is_guided
            && let Some(heading) = team.guide.find_heading(tick, &self.mover, blocks, bonuses)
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
