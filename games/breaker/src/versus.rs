//! A match from opposite ends. A ball past the other paddle is a point. So is breaking most of the
//! blocks, when the last goes, and they then come back.

use tama_engine::game::*;

use crate::ball::Ball;
use crate::block::{Block, BlockType};
use crate::blocks::Blocks;
use crate::ends::End;
use crate::event::Event;
use crate::layers::BALLS;
use crate::serve;
use crate::settings::MATCH_POINTS;
use crate::team::{Loss, Team};

/// The blocks come back so long after the last has gone, up to so many in each tick.
const REBUILD_SECONDS: f32 = 1.0;
const REBUILT_PER_TICK: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Match {
    /// This and the next are by player.
    pub points: [u32; 2],
    /// Since the blocks last came back.
    pub broken: [u32; 2],
    /// The indices of the pieces that are to come back, from this tick on.
    missing: Vec<usize>,
    rebuild_at: u32,
}

impl Match {
    /// Call it before the loot is released.
    pub(crate) fn count_blocks(&mut self, blocks: &Blocks) {
        for loot in blocks.loot.iter().filter(|loot| loot.chain > 0) {
            self.broken[loot.by] += 1;
        }
    }

    pub(crate) fn judge(&mut self, tick: &mut Tick<Event>, team: &mut Team, blocks: &mut Blocks) {
        for &Loss { at, end } in &team.losses {
            self.score(tick, usize::from(end == End::Bottom), at, false);
        }
        if blocks.placed > 0 && blocks.are_cleared() && self.missing.is_empty() {
            self.settle_blocks(tick, team);
        }
        self.rebuild(tick, blocks);

        if !self.end_if_decided(tick) {
            serve_again(tick, team);
        }
    }

    fn score(&mut self, tick: &mut Tick<Event>, player: usize, at: Vec2, is_for_blocks: bool) {
        self.points[player] += 1;
        tick.emit(Event::PointScored { x: at.x, y: at.y, player: player + 1, is_for_blocks });
    }

    /// With as many each, the point goes to whoever hit the ball last.
    fn settle_blocks(&mut self, tick: &mut Tick<Event>, team: &Team) {
        let [first, second] = std::mem::take(&mut self.broken);
        let winner =
            if first == second { team.latest_hitter().number } else { usize::from(second > first) };
        self.score(tick, winner, tick.field().center(), true);

        let is_breakable =
            |piece: &Piece| BlockType::of_placed(piece).is_some_and(BlockType::is_breakable);
        let pieces = tick.level().solid_pieces(is_breakable);
        self.missing = pieces.into_iter().map(|(index, _)| index).collect();
        self.rebuild_at = tick.clock().after(REBUILD_SECONDS);
    }

    /// A block with a ball in its place waits for that to leave.
    fn rebuild(&mut self, tick: &mut Tick<Event>, blocks: &mut Blocks) {
        if tick.clock().ticks() < self.rebuild_at {
            return;
        }
        let first = self.missing.len().saturating_sub(REBUILT_PER_TICK);
        for place in (first..self.missing.len()).rev() {
            let piece = &tick.level().pieces()[self.missing[place]];
            if tick.overlapping(&Block::shape_of(piece), BALLS).len() == 0 {
                self.missing.swap_remove(place);
                blocks.place(tick, piece);
                let at = piece.center();
                tick.emit(Event::BlockGrown { x: at.x, y: at.y });
            }
        }
    }

    /// If both get there in one tick, the next point decides.
    fn end_if_decided(&self, tick: &mut Tick<Event>) -> bool {
        let [first, second] = self.points;
        if first == second || first.max(second) < tick.level().get(MATCH_POINTS) {
            return false;
        }
        let has_computer_won = second > first && tick.players() == 1;
        if has_computer_won {
            tick.lose();
            tick.emit(Event::Lost);
        } else {
            tick.win();
            tick.emit(Event::Won);
        }
        true
    }
}

/// Whoever has lost a ball serves, while there are fewer balls than players. So both always have one
/// to play, even while the blocks keep the two halves apart.
fn serve_again(tick: &mut Tick<Event>, team: &mut Team) {
    for &Loss { end, .. } in &team.losses {
        if tick.count::<Ball>() < team.players.len() {
            for player in &mut team.players {
                player.pace.reset();
            }
            let loser = &mut team.players[usize::from(end == End::Top)];
            loser.reset();
            serve::spawn_waiting_ball(tick, loser);
        }
    }
}
