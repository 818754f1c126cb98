//! The level's blocks together: what a hit does to each type, and what follows from that.

use std::collections::VecDeque;

use tama_engine::game::*;

use crate::block::{Block, BlockType};
use crate::bonuses::Bonus;
use crate::event::Event;
use crate::growth;
use crate::healing::Healing;
use crate::layers::BLOCKS;
use crate::score::{self, Combo};
use crate::tracks::Tracks;

/// From the end of a block to its explosion.
const FUSE_SECONDS: f32 = 0.15;

/// An explosion takes what lies this near to its block: the eight neighbours on the usual grid.
pub(crate) const BLAST_REACH: f32 = 12.0;

const BUMPER_POINTS: u32 = 10;

/// How hard a block is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Force {
    /// Takes one of its hits.
    Hit,
    /// Destroys what can be broken, whatever its hits.
    Blast,
    /// The same, and the block explodes in turn.
    Detonation,
    /// Destroys stone and prisms too.
    Energy,
}

/// What a destroyed block or drifter held, until it is released as a drop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loot {
    pub bonus: Bonus,
    pub at: Vec2,
}

/// An explosion that is to come.
#[derive(Clone, Copy, Debug)]
struct Fuse {
    due_tick: u32,
    block: Shape,
}

/// The counts are of breakable blocks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Blocks {
    pub standing: u32,
    pub broken: u32,
    /// How many the level starts with.
    pub placed: u32,
    /// How many of those are gone. Blocks that grew do not count.
    pub placed_broken: u32,
    /// The tick in which the latest broke.
    pub last_broken_at: u32,
    pub combo: Combo,
    pub loot: Vec<Loot>,
    pub tracks: Tracks,
    /// The soonest first.
    fuses: VecDeque<Fuse>,
    /// The shapes of the growing blocks that have just been destroyed.
    seeds: Vec<Shape>,
    healing: Healing,
}

impl Blocks {
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        let mut blocks = Self::default();
        for (_, piece) in tick.level().solid_pieces(|piece| BlockType::of(piece).is_some()) {
            let Some(block) = Block::of(piece) else { continue };
            let id = tick.spawn(Block::body(Block::shape_of(piece))).with(block).from(piece).id();
            blocks.tracks.add(id, piece);
            if block.block_type == BlockType::Healing {
                blocks.healing.restart_timer(tick, id);
            }
            if block.block_type.is_breakable() {
                blocks.standing += 1;
            }
        }
        blocks.placed = blocks.standing;
        blocks
    }

    /// Whether nothing is left to break, and nothing is about to grow.
    pub(crate) fn are_cleared(&self) -> bool {
        self.standing == 0 && self.seeds.is_empty()
    }

    /// Growth, explosions and healing. It runs before the balls move, so that nothing grows onto one.
    pub(crate) fn update(&mut self, tick: &mut Tick<Event>) {
        let now = tick.clock().ticks();
        while let Some(seed) = self.seeds.pop() {
            self.standing += growth::grow_around(tick, seed);
        }
        while let Some(fuse) = self.fuses.pop_front_if(|fuse| fuse.due_tick <= now) {
            self.explode(tick, fuse.block);
        }
        self.healing.heal(tick);
    }

    /// Does nothing to an entity that is not a block.
    pub(crate) fn strike(&mut self, tick: &mut Tick<Event>, id: Id, force: Force) {
        let now = tick.clock().ticks();
        let Some(at) = tick.center(id) else { return };
        let Some(block) = tick.get_mut::<Block>(id) else { return };
        block.struck_at = Some(now);

        let block_type = block.block_type;
        let takes_damage = match force {
            Force::Energy => block_type.yields_to_energy(),
            _ => block_type.is_breakable(),
        };
        if !takes_damage {
            if block_type == BlockType::Bumper {
                score::earn(tick, BUMPER_POINTS);
            }
            return;
        }

        block.hits = if force == Force::Hit { block.hits - 1 } else { 0 };
        block.fewest_hits = block.fewest_hits.min(block.hits);
        let hits_left = block.hits;
        if hits_left == 0 {
            self.destroy(tick, id, force);
            return;
        }
        if block_type == BlockType::Healing {
            self.healing.restart_timer(tick, id);
        }
        tick.emit(Event::BlockDamaged { x: at.x, y: at.y, hits_left });
    }

    fn destroy(&mut self, tick: &mut Tick<Event>, id: Id, force: Force) {
        let Some(&block) = tick.get::<Block>(id) else { return };
        let Some(Body { shape, .. }) = tick.body(id) else { return };
        let at = shape.center();
        let piece = tick.piece_index(id);
        let own_color = tick.piece(id).and_then(Piece::own_color);
        tick.despawn(id);

        let points = score::earn(tick, block.points() * self.combo.multiplier());
        self.combo.add_block();
        self.loot.push(Loot { bonus: block.bonus, at });
        if block.block_type.is_breakable() {
            self.standing -= 1;
            self.broken += 1;
            if piece.is_some() {
                self.placed_broken += 1;
            }
            self.last_broken_at = tick.clock().ticks();
        }
        if block.block_type == BlockType::Explosive || force == Force::Detonation {
            let due_tick = tick.clock().after(FUSE_SECONDS);
            self.fuses.push_back(Fuse { due_tick, block: shape });
        }
        if block.block_type == BlockType::Growing {
            self.seeds.push(shape);
        }
        tick.emit(Event::BlockDestroyed {
            x: at.x,
            y: at.y,
            points,
            combo: self.combo.length,
            size: shape.size(),
            block_type: block.block_type,
            hue: block.hue,
            own_color,
            piece,
        });
    }

    fn explode(&mut self, tick: &mut Tick<Event>, block: Shape) {
        let at = block.center();
        tick.emit(Event::Explosion { x: at.x, y: at.y });
        let blast = Shape::rect(at, block.size() + 2.0 * BLAST_REACH).rotated(block.angle());
        for id in tick.overlapping(&blast, BLOCKS) {
            self.strike(tick, id, Force::Blast);
        }
    }
}
