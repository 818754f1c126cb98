//! Bonuses from the sky, for a player who is getting nowhere.

use tama_engine::game::*;

use crate::block::{Block, BlockType};
use crate::blocks::{Blocks, Blow, Force};
use crate::bonuses::Bonus;
use crate::drops::Drop;
use crate::ends::End;
use crate::event::Event;
use crate::paddle::Paddle;
use crate::player::Player;

/// Help comes after so many seconds without a broken block.
const HELP_AFTER_SECONDS: f32 = 14.0;
/// It comes sooner when only a few blocks are left.
const HELP_WITH_LAST_FEW_AFTER_SECONDS: f32 = 7.0;
const A_FEW_BLOCKS: u32 = 6;

/// A block can grow where no ball gets to, so those that grew are destroyed after so many helps
/// that broke nothing.
const HELPS_BEFORE_CLEARING_GROWTH: u32 = 3;

/// The first drop appears this many pixels above the paddle.
const DROP_HEIGHT: f32 = 130.0;
const DROP_SPACING: f32 = 26.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Help {
    /// The tick of the latest help or lost life.
    waiting_since: u32,
    /// Since a block last broke.
    times_sent: u32,
}

impl Help {
    /// Starts the wait again.
    pub(crate) fn postpone(&mut self, now: u32) {
        self.waiting_since = now;
    }

    /// Only a player who is keeping a ball in play is helped.
    pub(crate) fn is_due(&self, now: u32, player: &Player, blocks: &Blocks) -> bool {
        let since = blocks.last_broken_at.max(self.waiting_since);
        let seconds = if blocks.standing > A_FEW_BLOCKS {
            HELP_AFTER_SECONDS
        } else {
            HELP_WITH_LAST_FEW_AFTER_SECONDS
        };
        let has_returned_a_ball = player.paddle.struck_at.is_some_and(|struck| struck > since);
        has_returned_a_ball && now - since >= ticks(seconds)
    }

    pub(crate) fn send(&mut self, tick: &mut Tick<Event>, paddle: &Paddle, blocks: &mut Blocks) {
        let Some(paddle) = tick.center(paddle.id) else { return };
        if blocks.last_broken_at > self.waiting_since {
            self.times_sent = 0;
        }
        if self.times_sent >= HELPS_BEFORE_CLEARING_GROWTH {
            destroy_grown_blocks(tick, blocks);
        }

        let mut height = DROP_HEIGHT;
        for &bonus in self.choose_bonuses(tick) {
            Drop { bonus, is_help: true, end: End::Bottom }.spawn(tick, paddle - vec2(0.0, height));
            height += DROP_SPACING;
        }
        tick.emit(Event::HelpSent { x: paddle.x, y: paddle.y - DROP_HEIGHT });
        self.waiting_since = tick.clock().ticks();
        self.times_sent += 1;
    }

    /// If the guide alone was not enough, something that breaks through comes with it.
    fn choose_bonuses(&self, state: &State) -> &'static [Bonus] {
        let needs_energy =
            |block: &Block| matches!(block.block_type, BlockType::Stone | BlockType::Prism);
        if self.times_sent == 0 {
            &[Bonus::Guide]
        } else if state.query::<&Block>().any(needs_energy) {
            &[Bonus::Guide, Bonus::Energy]
        } else {
            &[Bonus::Guide, Bonus::Gun, Bonus::Explosive]
        }
    }
}

fn destroy_grown_blocks(tick: &mut Tick<Event>, blocks: &mut Blocks) {
    for id in tick.ids::<Block>() {
        let has_grown = tick.piece(id).is_none();
        if has_grown {
            blocks.strike(tick, id, Blow { force: Force::Fatal, by: 0 });
        }
    }
}
