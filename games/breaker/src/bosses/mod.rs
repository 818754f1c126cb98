//! The level's bosses together. When the last has exploded, a wave bursts every block that is left.

mod attacks;
mod boss;
mod parts;

use tama_engine::game::*;

pub(crate) use self::boss::{BURNING_SECONDS, Boss, Stage, WARNING_SECONDS};
pub(crate) use self::parts::{MAX_PARTS, shape_of};
use crate::block::Block;
use crate::blocks::{Blocks, Blow, Force};
use crate::boss_kinds::BOSS;
use crate::event::Event;
use crate::team::Team;

/// Any more are left out.
pub(crate) const MAX_BOSSES: usize = 3;

/// In pixels a second.
pub(crate) const WAVE_SPEED: f32 = 700.0;
/// After so long the wave has taken all, however far away, and the level can be won.
pub(crate) const WAVE_SECONDS: f32 = 1.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Bosses(Vec<Boss>);

impl Bosses {
    /// A match has none.
    pub(crate) fn new(state: &State, team: &Team) -> Self {
        if team.is_match {
            return Self::default();
        }
        let level = state.level();
        let pieces = level.pieces().iter().enumerate().filter(|(_, piece)| piece.is(&BOSS));
        Self(pieces.take(MAX_BOSSES).map(|(index, _)| Boss::new(level, index)).collect())
    }

    pub(crate) fn all(&self) -> &[Boss] {
        &self.0
    }

    pub(crate) fn unbeaten(&self) -> impl Iterator<Item = &Boss> {
        self.0.iter().filter(|boss| boss.health > 0)
    }

    /// The hits that all of them take.
    pub(crate) fn full_health(&self) -> u32 {
        self.0.iter().map(|boss| boss.full_health).sum()
    }

    /// The last to explode, once all have.
    pub(crate) fn wave_source(&self) -> Option<&Boss> {
        let are_gone = self.0.iter().all(|boss| boss.stage == Stage::Gone);
        self.0.iter().filter(|_| are_gone).max_by_key(|boss| boss.since)
    }

    /// Whether none stands in the way of a win.
    pub(crate) fn are_done(&self, now: u32) -> bool {
        self.0.is_empty()
            || self.wave_source().is_some_and(|last| now - last.since > ticks(WAVE_SECONDS))
    }

    /// Arrivals, movement, attacks and deaths. It runs before the balls move.
    pub(crate) fn update(&mut self, tick: &mut Tick<Event>, team: &mut Team, blocks: &mut Blocks) {
        if self.0.is_empty() {
            return;
        }
        for boss in &mut self.0 {
            boss.update(tick, team, blocks);
        }
        let is_any_burning = self.0.iter().any(|boss| boss.stage == Stage::Burning);
        team.is_safe = is_any_burning || self.unbeaten().next().is_none();
        if let Some(last) = self.wave_source() {
            spread_wave(tick, last, blocks);
        }
    }

    pub(crate) fn take_hits(&mut self, tick: &mut Tick<Event>, blocks: &mut Blocks) {
        while let Some(hit) = blocks.boss_hits.pop() {
            for boss in &mut self.0 {
                boss.take_hit(tick, hit, blocks);
            }
        }
    }
}

fn spread_wave(tick: &mut Tick<Event>, source: &Boss, blocks: &mut Blocks) {
    let seconds = (tick.clock().ticks() - source.since) as f32 * TICK_SECONDS;
    let radius = if seconds < WAVE_SECONDS { WAVE_SPEED * seconds } else { f32::INFINITY };
    for id in tick.ids::<Block>() {
        let is_breakable = tick.get::<Block>(id).is_some_and(|it| it.block_type.is_breakable());
        if is_breakable && tick.center(id).is_some_and(|at| at.distance(source.center) <= radius) {
            blocks.strike(tick, id, Blow { force: Force::Fatal, by: 0 });
        }
    }
}
