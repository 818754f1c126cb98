//! Bringing a trapped ball back to the paddle.

use tama_engine::game::*;

use crate::ball::{Ball, Hold};
use crate::block::Block;
use crate::blocks::Blocks;
use crate::event::Event;
use crate::team::Team;
use crate::warp::Warp;

pub(crate) fn rescue_trapped_balls(
    tick: &mut Tick<Event>,
    team: &Team,
    blocks: &Blocks,
    warp: &mut Warp,
) {
    let trapped = find_trapped_balls(tick);
    if trapped.is_empty() {
        return;
    }
    warp.note_help(tick.clock().ticks());
    // With nothing to break, a freed ball could only be lost. The player can warp instead.
    if team.is_match || has_blocks_in_play(tick, blocks) {
        for id in trapped {
            rescue(tick, id, team);
        }
    }
}

/// Updates each ball's detector. That of a trapped ball starts again.
fn find_trapped_balls(tick: &mut Tick<Event>) -> Vec<Id> {
    let now = tick.clock().ticks();
    let mut trapped = Vec::new();
    for id in tick.ids::<Ball>() {
        let Some(at) = tick.center(id) else { continue };
        let Some(ball) = tick.get_mut::<Ball>(id) else { continue };
        ball.trap.note_position(at);
        if ball.hold.is_none() && ball.trap.needs_rescue(now, ball.speed()) {
            ball.trap.restart(now, at);
            trapped.push(id);
        }
    }
    trapped
}

/// Whether any breakable block is in the field, or may glide into it.
fn has_blocks_in_play(state: &State, blocks: &Blocks) -> bool {
    let mut moving = blocks.tracks.ids().filter_map(|id| state.get::<Block>(id));
    if moving.any(|block| block.block_type.is_breakable()) {
        return true;
    }
    let field = state.field();
    let mut all = state.query::<(&Block, &Body)>();
    all.any(|(block, body)| block.block_type.is_target() && field.touches(body.shape.bounds()))
}

fn rescue(tick: &mut Tick<Event>, id: Id, team: &Team) {
    let Some(from) = tick.center(id) else { return };
    let Some(owner) = tick.get::<Ball>(id).map(|ball| &team.players[ball.owner]) else { return };
    let Some(paddle) = tick.body(owner.paddle.id) else { return };
    let hold = Hold::for_serve(tick.clock().ticks(), tick.rng());
    let to = hold.position_on(&paddle, owner.paddle.end);
    tick.insert(id, Ball::held(to, hold, owner.number));
    tick.insert(id, Ball::body(to));
    tick.emit(Event::BallRescued { x: from.x, y: from.y, to });
}
