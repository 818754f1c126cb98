//! Bringing balls into play, and setting their speed.

use tama_engine::game::*;

use crate::ball::{Ball, HOLD_SECONDS, Hold, MAX_BALLS, RADIUS};
use crate::event::Event;
use crate::kinds::{BALL, VX, VY};
use crate::paddle::Paddle;
use crate::player::Player;

/// A placed ball that is slower than this, in pixels a second, falls at the speed of a serve.
const SLOWEST_PLACED_SPEED: f32 = 1.0;

/// Spawns the level's own balls, or else one on the paddle.
pub(crate) fn spawn_first_balls(tick: &mut Tick<Event>, player: &Player) {
    let room = tick.field().grown(-RADIUS);
    let placed = tick.level().pieces().iter().filter(|piece| piece.is(&BALL));
    for piece in placed.take(MAX_BALLS) {
        let center = piece.center().clamp(room.min, room.max);
        let mut velocity = vec2(piece.get(VX), piece.get(VY));
        if velocity.length() < SLOWEST_PLACED_SPEED {
            velocity = Vec2::Y * player.pace.speed();
        }
        let body = Ball::body(center).moving(velocity);
        tick.spawn(body).with(Ball::flying(center, velocity.length())).from(piece);
    }
    if tick.count::<Ball>() == 0 {
        spawn_waiting_ball(tick, &player.paddle);
    }
}

/// Puts a ball on the paddle, to be served.
pub(crate) fn spawn_waiting_ball(tick: &mut Tick<Event>, paddle: &Paddle) {
    let now = tick.clock().ticks();
    spawn_on_paddle(tick, paddle, now);
}

/// Puts a ball on the paddle that leaves at once, as if it had waited its full time.
pub(crate) fn spawn_extra_ball(tick: &mut Tick<Event>, paddle: &Paddle) {
    if tick.count::<Ball>() < MAX_BALLS {
        let held_since = tick.clock().ticks().wrapping_sub(ticks(HOLD_SECONDS));
        spawn_on_paddle(tick, paddle, held_since);
    }
}

fn spawn_on_paddle(tick: &mut Tick<Event>, paddle: &Paddle, held_since: u32) {
    let Some(paddle) = tick.body(paddle.id) else { return };
    let hold = Hold::for_serve(held_since, tick.rng());
    let center = hold.position_on(&paddle);
    tick.spawn(Ball::body(center)).with(Ball::held(center, hold));
}

/// Changes the speed of the balls in flight when the slow or the fast bonus starts or ends.
pub(crate) fn apply_speed_bonuses(tick: &mut Tick<Event>, player: &mut Player) {
    let has_changed = player.pace.follow(&player.bonuses);
    if !has_changed {
        return;
    }
    tick.each(|tick, id, ball: &mut Ball| {
        if ball.hold.is_none()
            && let Some(body) = tick.get_mut::<Body>(id)
        {
            ball.speed = player.pace.speed();
            body.velocity = body.velocity.normalize_or(Vec2::Y) * ball.speed;
        }
    });
}

/// Moves the held balls with the paddle, and lets them go on fire or when their time is up.
pub(crate) fn carry_and_serve(tick: &mut Tick<Event>, player: &Player) {
    let Some(paddle) = tick.body(player.paddle.id) else { return };
    let now = tick.clock().ticks();
    let is_fired = tick.player(0).pressed(Action::FIRE);
    for id in tick.ids::<Ball>() {
        let Some(ball) = tick.get_mut::<Ball>(id) else { continue };
        let Some(hold) = ball.hold else { continue };
        let at = hold.position_on(&paddle);
        let ticks_held = hold.ticks_held(now);

        let mut velocity = paddle.velocity;
        if is_fired || ticks_held >= ticks(HOLD_SECONDS) {
            ball.hold = None;
            ball.speed = player.pace.speed();
            ball.turned_at = at;
            ball.orbit.restart(now);
            ball.trap.leave_paddle(now, at);
            velocity = hold.heading(ticks_held as f32 * TICK_SECONDS) * ball.speed;
            tick.emit(Event::Served { x: at.x, y: at.y });
        }
        tick.teleport(id, at);
        tick.steer(id, velocity);
    }
}
