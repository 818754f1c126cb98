//! The level's blocks together: what a hit does to each type, and what follows from that.

use std::collections::VecDeque;

use tama_engine::game::*;

use crate::block::{Block, BlockType};
use crate::bonuses::Bonus;
use crate::event::Event;
use crate::growth;
use crate::healing::Healing;
use crate::layers::BLOCKS;
use crate::properties::SPIN;
use crate::score::{self, Combo};
use crate::settings::BLAST_HITS;
use crate::tracks::Tracks;

/// From the end of a block to its explosion.
const FUSE_SECONDS: f32 = 0.15;

/// An explosion takes what lies this near to its block: the eight neighbours on the usual grid.
pub(crate) const BLAST_REACH: f32 = 12.0;

const BUMPER_POINTS: u32 = 10;

/// A force that destroys any block takes only so many hits from a boss.
const BLAST_HITS_ON_BOSS: u32 = 2;

/// How hard a block is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Force {
    /// Takes so many of its hits.
    Hits(u32),
    /// Destroys what can be broken, whatever its hits.
    Fatal,
    /// The same, unless the level limits what an explosion takes.
    Blast,
    /// As a blast, and the block explodes in turn.
    Detonation,
    /// Destroys stone and prisms too.
    Energy,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub force: Force,
    /// The number of the player who dealt it.
    pub by: usize,
}

/// A hit on a hull or a weak point, until its boss takes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BossHit {
    pub on: Id,
    pub hits: u32,
}

/// What a destroyed block or drifter held, until it is released as a drop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loot {
    pub bonus: Bonus,
    pub at: Vec2,
    pub by: usize,
    /// A block's place in its chain, from 1. A drifter has 0.
    pub chain: u32,
}

/// An explosion that is to come.
#[derive(Clone, Copy, Debug)]
struct Fuse {
    due_tick: u32,
    block: Shape,
    by: usize,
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
    /// The tick in which the latest broke, or a boss was hurt.
    pub last_broken_at: u32,
    /// Multiplies their points.
    pub worth: f32,
    /// Whether any block of the level turns, now or later.
    pub has_turning: bool,
    pub boss_hits: Vec<BossHit>,
    pub combo: Combo,
    pub loot: Vec<Loot>,
    pub tracks: Tracks,
    /// Those that an explosion takes.
    blast_hits: u32,
    /// The soonest first.
    fuses: VecDeque<Fuse>,
    /// The shapes of the growing blocks that have just been destroyed.
    seeds: Vec<Shape>,
    healing: Healing,
}

impl Blocks {
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        let blast_hits = match tick.level().get(BLAST_HITS) {
            0 => u32::MAX,
            hits => hits,
        };
        let mut blocks = Self { worth: 1.0, blast_hits, ..Self::default() };
        for (_, piece) in tick.level().solid_pieces(|piece| BlockType::of_placed(piece).is_some()) {
            blocks.place(tick, piece);
        }
        blocks.placed = blocks.standing;
        blocks
    }

    /// Makes the block of a piece, where the level has it.
    pub(crate) fn place(&mut self, tick: &mut Tick<Event>, piece: &Piece) {
        let Some(block) = Block::of(piece) else { return };
        let id = block.spawn(tick, piece, Block::shape_of(piece));
        self.tracks.add(id, piece);
        self.has_turning |= piece.get_or_default(SPIN) != 0.0;
        if block.block_type == BlockType::Healing {
            self.healing.restart_timer(tick, id);
        }
        if block.block_type.is_breakable() {
            self.standing += 1;
        }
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
            self.explode(tick, fuse);
        }
        self.healing.heal(tick);
    }

    /// Does nothing to an entity that is not a block.
    pub(crate) fn strike(&mut self, tick: &mut Tick<Event>, id: Id, blow: Blow) {
        let force = blow.force;
        let now = tick.clock().ticks();
        let Some(at) = tick.center(id) else { return };
        let Some(block) = tick.get_mut::<Block>(id) else { return };
        block.struck_at = Some(now);

        let block_type = block.block_type;
        if block_type.is_of_boss() {
            let hits = if let Force::Hits(hits) = force { hits } else { BLAST_HITS_ON_BOSS };
            self.boss_hits.push(BossHit { on: id, hits });
            return;
        }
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

        block.hits = match force {
            Force::Hits(hits) => block.hits.saturating_sub(hits),
            Force::Blast | Force::Detonation => block.hits.saturating_sub(self.blast_hits),
            Force::Fatal | Force::Energy => 0,
        };
        block.fewest_hits = block.fewest_hits.min(block.hits);
        let hits_left = block.hits;
        if hits_left == 0 {
            self.destroy(tick, id, blow);
            return;
        }
        if block_type == BlockType::Healing {
            self.healing.restart_timer(tick, id);
        }
        tick.emit(Event::BlockDamaged { x: at.x, y: at.y, hits_left, is_boss: false });
    }

    fn destroy(&mut self, tick: &mut Tick<Event>, id: Id, Blow { force, by }: Blow) {
        let Some(&block) = tick.get::<Block>(id) else { return };
        let Some(Body { shape, .. }) = tick.body(id) else { return };
        let at = shape.center();
        let piece = tick.piece_index(id);
        let own_color = tick.piece(id).and_then(Piece::own_color);
        let was_placed = tick.piece(id).and_then(BlockType::of_placed).is_some();
        tick.despawn(id);

        let points = self.combo.score(tick, block.points() as f32 * self.worth, at);
        self.loot.push(Loot { bonus: block.bonus, at, by, chain: self.combo.length });
        if block.block_type.is_breakable() {
            self.standing -= 1;
            self.broken += 1;
            if was_placed {
                self.placed_broken += 1;
            }
            self.last_broken_at = tick.clock().ticks();
        }
        if block.block_type == BlockType::Explosive || force == Force::Detonation {
            let due_tick = tick.clock().after(FUSE_SECONDS);
            self.fuses.push_back(Fuse { due_tick, block: shape, by });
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

    fn explode(&mut self, tick: &mut Tick<Event>, Fuse { block, by, .. }: Fuse) {
        let at = block.center();
        tick.emit(Event::Explosion { x: at.x, y: at.y });
        let blast = Shape::rect(at, block.size() + 2.0 * BLAST_REACH).rotated(block.angle());
        for id in tick.overlapping(&blast, BLOCKS) {
            self.strike(tick, id, Blow { force: Force::Blast, by });
        }
    }
}
