//! What happens when a boss's shot meets a paddle.

use tama_engine::game::*;

use crate::block::{Block, BlockType};
use crate::catching::meets_paddle;
use crate::event::Event;
use crate::gun::Bolt;
use crate::player::Player;
use crate::shots::Shot;
use crate::team::Team;

/// A shot that is not batted back shrinks the paddle for so long.
const SCORCH_SECONDS: f32 = 2.0;
/// One that is, hits so hard.
const PARRY_HITS: u32 = 2;

pub(crate) fn resolve_shots(tick: &mut Tick<Event>, team: &mut Team) {
    for id in tick.ids::<Shot>() {
        let Some(&shot) = tick.get::<Shot>(id) else { continue };
        let Some(body) = tick.body(id) else { continue };
        let is_hit = |player: &&mut Player| meets_paddle(tick, &body, &player.paddle);
        let hit = team.players.iter_mut().filter(is_hit);
        if let Some(player) = hit.max_by_key(|player| player.swing.is_under_way()) {
            tick.despawn(id);
            meet(tick, player, shot, body.center());
        } else if !tick.field().touches(body.shape.bounds()) {
            tick.despawn(id);
        }
    }
}

fn meet(tick: &mut Tick<Event>, player: &mut Player, shot: Shot, at: Vec2) {
    if !player.swing.is_under_way() {
        player.paddle.shrink(tick.clock().after(SCORCH_SECONDS));
        tick.emit(Event::PaddleScorched { x: at.x, y: at.y });
        return;
    }
    player.swing.has_connected = true;
    player.swing.parries += 1;
    let ahead = player.paddle.end.orient(Vec2::NEG_Y);
    let heading = target(tick, shot, at).map_or(ahead, |target| (target - at).normalize_or(ahead));
    Bolt { by: player.number, hits: PARRY_HITS }.fire(tick, at, heading);
    tick.emit(Event::ShotParried { x: at.x, y: at.y });
}

/// The nearest weak point, or else the boss.
fn target(state: &State, shot: Shot, from: Vec2) -> Option<Vec2> {
    let blocks = state.query::<(&Block, &Body)>();
    let weak_points = blocks.filter(|(block, _)| block.block_type == BlockType::WeakPoint);
    let places = weak_points.map(|(_, body)| body.center());
    let nearest = places.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
    nearest.or_else(|| state.center(shot.from))
}
