//! Aiming a ball at a block after a bounce, for the guide bonus and for a ball that gets nowhere.

use tama_engine::collision::Mover;
use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::ball::RADIUS;
use crate::block::Block;
use crate::blocks::Blocks;
use crate::bonuses::Bonus;
use crate::budget::Budget;
use crate::event::Event;
use crate::rebound;

/// A guided ball looks at this many blocks.
const SAMPLE_SIZE: usize = 24;

/// The [work](crate::budget) of that search, for all balls together. It comes in bursts, so much
/// can be saved up.
const WORK_PER_TICK: usize = 250;
const SAVED_TICKS: usize = 120;

/// Taking the sample goes through this many blocks for the work of testing one.
const BLOCKS_SAMPLED_PER_TEST: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Guide {
    budget: Budget,
}

impl Guide {
    pub(crate) fn new() -> Self {
        Self { budget: Budget::FULL }
    }

    pub(crate) fn refill_budget(&mut self) {
        self.budget.refill(WORK_PER_TICK, SAVED_TICKS);
    }

    /// The heading to a block that a ball can fly straight at, from the bounce that it is in.
    pub(crate) fn find_heading(
        &mut self,
        tick: &mut Tick<Event>,
        ball: &Mover,
        blocks: &Blocks,
        bonuses: &ActiveBonuses,
    ) -> Option<Vec2> {
        if self.budget.is_spent() {
            return None;
        }
        self.budget.spend(tick.count::<Block>() / BLOCKS_SAMPLED_PER_TEST);

        let shape = Shape::circle(ball.center(), RADIUS);
        let has_energy = bonuses.has(Bonus::Energy);
        for way in sample_ways(tick, ball.center(), blocks).into_iter().flatten() {
            if rebound::is_steep(way)
                && rebound::leads_away(way, ball.contacts())
                && let Some(first) = self.budget.sweep(tick, &shape, way)
                && let Some(&Block { block_type, .. }) = tick.get(first.entity)
                && (block_type.is_target() || (has_energy && block_type.yields_to_energy()))
            {
                return Some(way.normalize());
            }
        }
        None
    }
}

/// The offsets from a place to an even sample of the breakable blocks, the shortest first.
fn sample_ways(tick: &mut Tick<Event>, from: Vec2, blocks: &Blocks) -> [Option<Vec2>; SAMPLE_SIZE] {
    let stride = (blocks.standing as usize).div_ceil(SAMPLE_SIZE).max(1);
    let first = tick.rng().below(stride as u32) as usize;
    let all = tick.query::<(Id, &Block)>();
    let breakable = all.filter(|(_, block)| block.block_type.is_target());
    let sample = breakable.skip(first).step_by(stride);

    let mut ways = [None; SAMPLE_SIZE];
    for (way, (id, _)) in ways.iter_mut().zip(sample) {
        *way = tick.center(id).map(|center| center - from);
    }
    ways.sort_unstable_by_key(|way| way.map_or(u32::MAX, |way| way.length() as u32));
    ways
}
