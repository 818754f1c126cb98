//! A bound on the work of collision queries, so that no level can slow the game to a halt.
//!
//! A query costs more the more blocks lie along its path, so a count of queries bounds nothing.
//! Work is counted in blocks tested. It is never timed, so play is the same on every machine.

use tama_engine::collision::Mover;
use tama_engine::game::*;

use crate::event::Event;
use crate::layers::{BLOCKS, OBSTACLES, WALLS};

/// What a query costs with no block near.
const QUERY_COST: usize = 8;
const COST_PER_CONTACT: usize = 2;

/// The engine searches at least this many pixels of a sweep, however soon it hits.
const SHORTEST_SEARCH: f32 = 96.0;

/// The work that may still be done. A query may take it below zero, and later refills make that up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget(i64);

impl Budget {
    /// The first refill cuts it down to the most that can be saved up.
    pub(crate) const FULL: Self = Self(i64::MAX);

    /// Adds the work of one tick. What is not used is saved up, for so many ticks.
    pub(crate) fn refill(&mut self, work: usize, saved_ticks: usize) {
        let most = (work * saved_ticks) as i64;
        self.0 = self.0.saturating_add(work as i64).min(most);
    }

    pub(crate) fn is_spent(self) -> bool {
        self.0 <= 0
    }

    pub(crate) fn spend(&mut self, work: usize) {
        self.0 -= work as i64;
    }

    /// [`Tick::advance`], for a mover of this size. With the budget spent, it stays put.
    pub(crate) fn advance(
        &mut self,
        tick: &mut Tick<Event>,
        mover: &mut Mover,
        size: Vec2,
    ) -> bool {
        if self.is_spent() {
            return false;
        }
        let area = Rect::centered(mover.center(), size);
        self.pay_for_path(tick, area, mover.velocity() * TICK_SECONDS);
        let has_hit = tick.advance(mover);
        self.spend(COST_PER_CONTACT * mover.contacts().len());
        has_hit
    }

    /// The first obstacle that a ball would meet. With the budget spent, it sees only the walls.
    pub(crate) fn sweep(
        &mut self,
        state: &State,
        shape: &Shape,
        motion: Vec2,
    ) -> Option<EntityHit> {
        if self.is_spent() {
            return state.sweep(shape, motion, WALLS);
        }
        let first = state.sweep(shape, motion, OBSTACLES);
        let share_travelled = first.map_or(1.0, |first| first.hit.t);
        let searched_length = SHORTEST_SEARCH.max(motion.length() * share_travelled);
        self.pay_for_path(state, shape.bounds(), motion.clamp_length_max(searched_length));
        first
    }

    fn pay_for_path(&mut self, state: &State, from: Rect, motion: Vec2) {
        let path = Shape::rect(from.center() + motion / 2.0, from.size() + motion.abs());
        self.spend(QUERY_COST + state.overlapping(&path, BLOCKS).len());
    }
}
