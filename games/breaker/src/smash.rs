//! The smash: fire, just as the ball meets the paddle. The ball leaves faster and cuts through
//! blocks, the more so for each smash in a row. A swing that comes too early shrinks the paddle.

use tama_engine::game::*;

use crate::ball::Ball;
use crate::bonuses::Bonus;
use crate::event::{Event, Timing};
use crate::player::Player;
use crate::score::Combo;
use crate::swing::{self, EARLY_SECONDS, LATE_SECONDS, Return};
use crate::upgrades::{Upgrade, Upgrades};
use crate::{gun, serve};

/// A streak adds nothing beyond so many smashes.
pub(crate) const TOP_STREAK: u32 = 4;

/// The hits that the first smash of a streak cuts through. Each further one adds one.
const FIRST_POWER: u32 = 2;
const SLEDGE_POWER: u32 = 2;

/// Factors on the ball's speed, until it is back.
const FIRST_BOOST: f32 = 1.3;
const BOOST_PER_SMASH: f32 = 0.05;

/// A miss shrinks the paddle for so long.
const STAGGER_SECONDS: f32 = 0.45;
/// A press up to so long after a return is reported as late. It costs nothing.
const LATE_NOTICE_SECONDS: f32 = 0.22;

const STEADY_WINDOW_FACTOR: f32 = 1.5;
const SPLIT_EVERY_SMASHES: u32 = 3;

/// How much longer than usual a press counts.
fn window_factor(upgrades: Upgrades) -> f32 {
    if upgrades.has(Upgrade::Steady) { STEADY_WINDOW_FACTOR } else { 1.0 }
}

/// Ends a swing whose time is up, and the streak and the chain after a return that stayed plain.
pub(crate) fn settle(
    tick: &mut Tick<Event>,
    player: &mut Player,
    upgrades: Upgrades,
    combo: &mut Combo,
) {
    let now = tick.clock().ticks();
    if let Some(latest) = &mut player.swing.latest_return
        && !latest.is_settled
        && now - latest.at_tick > ticks(LATE_SECONDS * window_factor(upgrades))
    {
        latest.is_settled = true;
        player.swing.streak = 0;
        combo.end();
    }
    if player.swing.ends_at.take_if(|ends_at| now > *ends_at).is_some()
        && !player.swing.has_connected
    {
        miss(tick, player, upgrades);
    }
}

pub(crate) fn take_press(tick: &mut Tick<Event>, player: &mut Player, upgrades: Upgrades) {
    if !player.input.pressed(Action::FIRE) || serve::holds_a_ball(tick, player) {
        return;
    }
    let now = tick.clock().ticks();
    if player.paddle.is_off_balance(now) {
        return;
    }
    let Some(at) = tick.center(player.paddle.id) else { return };
    let latest = player.swing.latest_return.take();
    if let Some(Return { ball, is_settled: false, .. }) = latest {
        player.swing.began_at = Some(now);
        smash_late(tick, player, upgrades, ball);
    } else if swing::incoming(tick, &player.paddle).next().is_some() {
        if !player.swing.is_under_way() || player.swing.has_connected {
            player.swing.began_at = Some(now);
            player.swing.ends_at = Some(now + ticks(EARLY_SECONDS * window_factor(upgrades)));
            player.swing.has_connected = false;
            tick.emit(Event::Swung { x: at.x, y: at.y });
        }
    } else if latest.is_some_and(|it| now - it.at_tick <= ticks(LATE_NOTICE_SECONDS)) {
        tick.emit(Event::SmashMissed { x: at.x, y: at.y, timing: Timing::Late });
    }
}

fn miss(tick: &mut Tick<Event>, player: &mut Player, upgrades: Upgrades) {
    // With guns, the press may have been meant for those.
    if player.bonuses.has(Bonus::Gun) {
        return;
    }
    let Some(at) = tick.center(player.paddle.id) else { return };
    tick.emit(Event::SmashMissed { x: at.x, y: at.y, timing: Timing::Early });
    if !upgrades.has(Upgrade::Steady) {
        player.paddle.throw_off_balance(tick.clock().after(STAGGER_SECONDS));
    }
}

/// Smashes a ball that has only just left the paddle.
fn smash_late(tick: &mut Tick<Event>, player: &mut Player, upgrades: Upgrades, id: Id) {
    let Some(mut ball) = tick.get::<Ball>(id).cloned() else { return };
    let Some(body) = tick.body(id) else { return };
    land(tick, player, upgrades, &mut ball, body.center());
    tick.steer(id, body.velocity.normalize_or_zero() * ball.speed());
    tick.insert(id, ball);
}

/// A ball has met the player's paddle. Without a swing, a late press may still smash it.
pub(crate) fn meet(
    tick: &mut Tick<Event>,
    player: &mut Player,
    upgrades: Upgrades,
    id: Id,
    ball: &mut Ball,
    at: Vec2,
) {
    player.swing.returns += 1;
    if player.swing.is_under_way() {
        player.swing.has_connected = true;
        land(tick, player, upgrades, ball, at);
    } else if player.swing.latest_return.is_none_or(|latest| latest.is_settled) {
        let at_tick = tick.clock().ticks();
        player.swing.latest_return = Some(Return { ball: id, at_tick, is_settled: false });
    }
}

fn land(
    tick: &mut Tick<Event>,
    player: &mut Player,
    upgrades: Upgrades,
    ball: &mut Ball,
    at: Vec2,
) {
    player.swing.smashes += 1;
    player.swing.streak += 1;
    let streak = player.swing.streak;
    let earlier = streak.min(TOP_STREAK) - 1;
    ball.hold = None;
    ball.boost = FIRST_BOOST + BOOST_PER_SMASH * earlier as f32;
    ball.power = FIRST_POWER + earlier + SLEDGE_POWER * upgrades.rank(Upgrade::Sledge);
    ball.has_shockwave = upgrades.has(Upgrade::Shockwave);
    ball.seeks = upgrades.has(Upgrade::Seeker);
    tick.emit(Event::Smashed { x: at.x, y: at.y, streak, end: player.paddle.end });

    for volley in 0..upgrades.rank(Upgrade::Recoil) {
        gun::fire_pair(tick, player.number, &player.paddle, volley);
    }
    if streak.is_multiple_of(SPLIT_EVERY_SMASHES) {
        player.swing.balls_due += upgrades.rank(Upgrade::Splitter);
    }
}
