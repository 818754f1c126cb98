//! The shields, plates and weak points that fly with a boss.

use tama_engine::game::*;
use tama_engine::level::boss::ORBIT;

use crate::block::{Block, BlockType};
use crate::blocks::{Blocks, Blow, Force};
use crate::bonuses::Bonus;
use crate::boss_kinds::{BOSS, DAMAGE, REGROWS, WEAK_POINT};
use crate::event::Event;
use crate::layers::BALLS;
use crate::properties::Hue;
use crate::tracks::Rotor;

/// A boss has no more than this at one time.
pub(crate) const MAX_PARTS: usize = 128;

/// The shape of a boss or of a part, where the level has it.
pub(crate) fn shape_of(piece: &Piece) -> Shape {
    if piece.is(&BOSS) || piece.is(&WEAK_POINT) {
        Shape::ellipse(piece.center(), piece.size())
    } else {
        Block::shape_of(piece)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    /// It appears in this tick, or as soon after as no ball is in its place.
    Due(u32),
    Here(Id),
    Broken,
}

#[derive(Clone, Debug)]
struct Part {
    /// These are indices of pieces. The owner is the boss or a phase.
    index: usize,
    owner: usize,
    block: Block,
    rotor: Rotor,
    presence: Presence,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Parts(Vec<Part>);

impl Parts {
    /// Adds those of a boss or of a phase. `pivot` is where the level has the boss.
    pub(super) fn add(&mut self, level: &Level, owner: usize, pivot: Vec2) {
        for &index in level.parts(owner) {
            let piece = &level.pieces()[index];
            let weak_point = || Block::new(BlockType::WeakPoint, Hue::White, 1);
            let block = Block::of(piece).or_else(|| piece.is(&WEAK_POINT).then(weak_point));
            if let Some(block) = block.filter(|_| self.0.len() < MAX_PARTS) {
                let rotor = Rotor::new(shape_of(piece), pivot, piece.get(ORBIT));
                self.0.push(Part { index, owner, block, rotor, presence: Presence::Due(0) });
            }
        }
    }

    pub(super) fn follow(&mut self, tick: &mut Tick<Event>, pivot: Vec2, blocks: &mut Blocks) {
        for part in &mut self.0 {
            part.rotor.advance();
            match part.presence {
                Presence::Here(id) if !part.rotor.drive(tick, id, pivot) => part.note_loss(tick),
                Presence::Due(due) if tick.clock().ticks() >= due => {
                    part.appear(tick, pivot, blocks)
                }
                _ => {}
            }
        }
    }

    /// How many times a hit counts, if this entity is one of the weak points.
    pub(super) fn damage_through(&self, state: &State, id: Id) -> Option<u32> {
        let part = self.0.iter().find(|part| part.presence == Presence::Here(id))?;
        Some(state.level().pieces()[part.index].get(DAMAGE))
    }

    pub(super) fn halt(&self, tick: &mut Tick<Event>) {
        for part in &self.0 {
            if let Presence::Here(id) = part.presence {
                tick.steer(id, Vec2::ZERO);
            }
        }
    }

    /// Destroys those of a phase.
    pub(super) fn shed(&mut self, tick: &mut Tick<Event>, owner: usize, blocks: &mut Blocks) {
        for part in self.0.extract_if(.., |part| part.owner == owner) {
            part.destroy(tick, blocks);
        }
    }

    /// Destroys any one, and returns whether there was one.
    pub(super) fn shed_one(&mut self, tick: &mut Tick<Event>, blocks: &mut Blocks) -> bool {
        let Some(part) = self.0.pop() else { return false };
        part.destroy(tick, blocks);
        true
    }
}

impl Part {
    fn appear(&mut self, tick: &mut Tick<Event>, pivot: Vec2, blocks: &mut Blocks) {
        let piece = &tick.level().pieces()[self.index];
        let shape = shape_of(piece).at(pivot + self.rotor.offset()).with_angle(self.rotor.angle());
        if tick.overlapping(&shape, BALLS).len() > 0 {
            return;
        }
        // It flashes as it appears.
        let block = Block { struck_at: Some(tick.clock().ticks()), ..self.block };
        self.presence = Presence::Here(block.spawn(tick, piece, shape));
        if block.block_type.is_breakable() {
            blocks.standing += 1;
        }
    }

    /// A shield that regrows has its bonus and its points only the first time.
    fn note_loss(&mut self, state: &State) {
        let seconds = state.level().pieces()[self.index].get_or_default(REGROWS);
        self.block.bonus = Bonus::None;
        self.block.pays = false;
        self.presence = if seconds > 0.0 {
            Presence::Due(state.clock().after(seconds))
        } else {
            Presence::Broken
        };
    }

    fn destroy(self, tick: &mut Tick<Event>, blocks: &mut Blocks) {
        let Presence::Here(id) = self.presence else { return };
        if self.block.block_type.is_breakable() {
            blocks.strike(tick, id, Blow { force: Force::Fatal, by: 0 });
        } else if let Some(Vec2 { x, y }) = tick.center(id) {
            tick.despawn(id);
            tick.emit(Event::BlockCrumbled { x, y });
        }
    }
}
