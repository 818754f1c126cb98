//! Bringing balls into play, and setting their speed.

use tama_engine::game::*;

use crate::actions::HURRY;
use crate::ball::{Ball, HOLD_SECONDS, Hold, MAX_BALLS, RADIUS};
use crate::event::Event;
use crate::kinds::BALL;
use crate::player::Player;
use crate::properties::{VX, VY};
use crate::team::Team;
use crate::upgrades::Upgrade;

/// A placed ball that is slower than this, in pixels a second, falls at the speed of a serve.
const SLOWEST_PLACED_SPEED: f32 = 1.0;

/// A hurried ball is so many times as fast.
const HURRY_FACTOR: f32 = 1.8;

/// Spawns the level's own balls, or else those of a serve.
pub(crate) fn spawn_first_balls(tick: &mut Tick<Event>, team: &Team) {
    let room = tick.field().grown(-RADIUS);
    let placed = tick.level().pieces().iter().filter(|piece| piece.is(&BALL));
    for piece in placed.take(MAX_BALLS) {
        let center = piece.center().clamp(room.min, room.max);
        let mut velocity = vec2(piece.get(VX), piece.get(VY));
        if velocity.length() < SLOWEST_PLACED_SPEED {
            velocity = Vec2::Y * team.players[0].pace.speed();
        }
        let mut ball = Ball::flying(center, velocity.length());
        ball.trap.restart(tick.clock().ticks(), center);
        tick.spawn(Ball::body(center).moving(velocity)).with(ball).from(piece);
    }
    if tick.count::<Ball>() == 0 {
        spawn_serve(tick, team);
    }
}

/// Each player has a ball.
pub(crate) fn spawn_serve(tick: &mut Tick<Event>, team: &Team) {
    for player in &team.players {
        for _ in 0..=team.upgrades.rank(Upgrade::Twin) {
            spawn_waiting_ball(tick, player);
        }
    }
}

/// Puts a ball on the paddle, to be served.
pub(crate) fn spawn_waiting_ball(tick: &mut Tick<Event>, player: &Player) {
    let now = tick.clock().ticks();
    spawn_on_paddle(tick, player, now);
}

/// Puts a ball on the paddle that leaves at once, as if it had waited its full time.
pub(crate) fn spawn_extra_ball(tick: &mut Tick<Event>, player: &Player) {
    if tick.count::<Ball>() < MAX_BALLS {
        let held_since = tick.clock().ticks().wrapping_sub(ticks(HOLD_SECONDS));
        spawn_on_paddle(tick, player, held_since);
    }
}

fn spawn_on_paddle(tick: &mut Tick<Event>, player: &Player, held_since: u32) {
    let Some(paddle) = tick.body(player.paddle.id) else { return };
    let hold = Hold::for_serve(held_since, tick.rng());
    let center = hold.position_on(&paddle, player.paddle.end);
    tick.spawn(Ball::body(center)).with(Ball::held(center, hold, player.number));
}

pub(crate) fn holds_a_ball(state: &State, player: &Player) -> bool {
    state.query::<&Ball>().any(|ball| ball.hold.is_some() && ball.owner == player.number)
}

/// Changes the speed of the player's balls when they start or stop hurrying, and when the slow or
/// the fast bonus starts or ends.
pub(crate) fn adjust_speeds(tick: &mut Tick<Event>, player: &mut Player, may_hurry: bool) {
    let has_new_pace = player.pace.follow(&player.bonuses);
    let haste = if may_hurry && player.input.held(HURRY) { HURRY_FACTOR } else { 1.0 };
    if haste > 1.0 {
        player.ticks_hurried += 1;
    }
    tick.each(|tick, id, ball: &mut Ball| {
        let is_own = ball.owner == player.number && ball.hold.is_none();
        if is_own
            && (has_new_pace || ball.haste != haste)
            && let Some(body) = tick.get_mut::<Body>(id)
        {
            if has_new_pace {
                ball.base_speed = player.pace.speed();
            }
            ball.haste = haste;
            body.velocity = body.velocity.normalize_or(Vec2::Y) * ball.speed();
        }
    });
}

/// Moves the held balls with the paddle, and lets them go on fire or when their time is up.
pub(crate) fn carry_and_serve(tick: &mut Tick<Event>, player: &mut Player) {
    for _ in 0..std::mem::take(&mut player.swing.balls_due) {
        spawn_extra_ball(tick, player);
    }
    let Some(paddle) = tick.body(player.paddle.id) else { return };
    let end = player.paddle.end;
    let now = tick.clock().ticks();
    let is_fired = player.input.pressed(Action::FIRE);
    for id in tick.ids::<Ball>() {
        let Some(ball) = tick.get_mut::<Ball>(id) else { continue };
        let Some(hold) = ball.hold.filter(|_| ball.owner == player.number) else { continue };
        let at = hold.position_on(&paddle, end);
        let ticks_held = hold.ticks_held(now);

        let mut velocity = paddle.velocity;
        if is_fired || ticks_held >= ticks(HOLD_SECONDS) {
            ball.hold = None;
            ball.base_speed = player.pace.speed();
            ball.turned_at = at;
            ball.orbit.restart(now);
            ball.trap.leave_paddle(now, at);
            velocity = hold.heading(ticks_held as f32 * TICK_SECONDS, end) * ball.speed();
            tick.emit(Event::Served { x: at.x, y: at.y });
        }
        tick.teleport(id, at);
        tick.steer(id, velocity);
    }
}
