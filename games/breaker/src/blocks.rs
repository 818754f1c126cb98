//! Blocks: what a hit does to each sort, and what follows from that.

use std::collections::VecDeque;

use tama_engine::prelude::*;

use crate::bonuses::Bonus;
use crate::event::Event;
use crate::kinds::{self, Hue};
use crate::layers::{BALLS, BLOCKS, BOLTS};
use crate::tracks::{MAX_MOVING, Track};

const FUSE_SECONDS: f32 = 0.15;

/// An explosion takes what lies this near to its block: the eight neighbours on the usual grid.
pub(crate) const BLAST_REACH: f32 = 12.0;

const HEALING_SECONDS: f32 = 4.0;
const HEALS_UP_TO: u32 = 3;

/// Nothing grows this near to the bottom of the field.
const PADDLE_ROOM: f32 = 100.0;

/// Every so many blocks of a combo add one to the multiplier.
pub(crate) const COMBO_STEP: u32 = 3;
const MAX_MULTIPLIER: u32 = 5;

const BUMPER_POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Plain,
    Hidden,
    Healing,
    Explosive,
    Growing,
    Stone,
    Prism,
    Steel,
    Bumper,
}

impl Sort {
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let sorts = [
            (&kinds::BLOCK, Self::Plain),
            (&kinds::STEEL, Self::Steel),
            (&kinds::HIDDEN, Self::Hidden),
            (&kinds::HEALING, Self::Healing),
            (&kinds::EXPLOSIVE, Self::Explosive),
            (&kinds::GROWING, Self::Growing),
            (&kinds::STONE, Self::Stone),
            (&kinds::PRISM, Self::Prism),
            (&kinds::BUMPER, Self::Bumper),
        ];
        sorts.into_iter().find(|(kind, _)| piece.is(kind)).map(|(_, sort)| sort)
    }

    /// Whether the level is won only when it is gone.
    pub(crate) fn is_breakable(self) -> bool {
        matches!(self, Self::Plain | Self::Hidden | Self::Healing | Self::Explosive | Self::Growing)
    }

    pub(crate) fn yields_to_energy(self) -> bool {
        !matches!(self, Self::Steel | Self::Bumper)
    }
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Block {
    pub sort: Sort,
    pub hue: Hue,
    pub bonus: Bonus,
    /// Those that are left, and those that it started with.
    pub hits: u32,
    pub full_hits: u32,
    /// The fewest that it has had left, which healing does not raise.
    pub fewest_hits: u32,
    pub struck_at: Option<u32>,
    /// Its index in the level, unless it has grown since.
    pub piece: Option<usize>,
}

impl Block {
    pub(crate) fn of(piece: &Piece, index: usize) -> Option<(Self, Shape)> {
        let (sort, hits) = (Sort::of(piece)?, piece.get(kinds::HITS));
        let outline = if sort == Sort::Bumper { Outline::Ellipse } else { piece.get(kinds::SHAPE) };
        let (hue, bonus) = (piece.get(kinds::COLOR), piece.get(kinds::BONUS));
        let block = Self {
            sort,
            hue,
            bonus,
            hits,
            full_hits: hits,
            fewest_hits: hits,
            struck_at: None,
            piece: Some(index),
        };
        Some((block, outline.at(piece.center(), piece.size())))
    }

    fn points(&self) -> u32 {
        match self.sort {
            Sort::Healing => 200 * self.full_hits.min(10),
            Sort::Explosive | Sort::Growing => 200,
            Sort::Stone | Sort::Prism => 1000,
            _ => 100 * self.full_hits.min(10),
        }
    }
}

/// When a healing block gets its next hit back.
#[derive(Component, Debug)]
pub(crate) struct Heals(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Force {
    Hit,
    /// Destroys what can be broken, whatever its hits.
    Blast,
    /// The same, and the block explodes in turn.
    Detonation,
    /// Destroys stone and prisms too.
    Energy,
}

/// How the demolition stands.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub standing: u32,
    pub broken: u32,
    /// The breakable blocks that the level starts with, and how many of those are gone.
    pub placed: u32,
    pub placed_broken: u32,
    pub combo: u32,
    pub best_combo: u32,
    pub last_broken_at: u32,
    /// Explosions by the tick that they are due, the soonest first.
    fuses: VecDeque<(u32, Rect)>,
    seeds: Vec<Shape>,
    /// The bonuses of what has just been destroyed, and where that was.
    pub spoils: Vec<(Bonus, Vec2)>,
    nearby: Vec<Entity>,
}

impl Progress {
    pub(crate) fn is_complete(&self) -> bool {
        self.standing == 0 && self.seeds.is_empty()
    }

    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.combo / COMBO_STEP).min(MAX_MULTIPLIER)
    }
}

fn body(shape: Shape) -> Body {
    Body::new(shape).on(BLOCKS).hitting(BOLTS)
}

pub(crate) fn start(level: &Level, world: &mut World) {
    world.track::<Block>();
    world.track::<Heals>();
    world.track::<Track>();
    let (mut progress, mut moving) = (Progress::default(), 0);
    for (index, piece) in level.solid_pieces(|piece| Sort::of(piece).is_some()) {
        let Some((block, shape)) = Block::of(piece, index) else { continue };
        let track = (moving < MAX_MOVING).then(|| Track::of(piece)).flatten();
        let heals = (block.sort == Sort::Healing && block.hits < HEALS_UP_TO)
            .then_some(Heals(ticks(HEALING_SECONDS)));
        moving += usize::from(track.is_some());
        progress.standing += u32::from(block.sort.is_breakable());
        world
            .create_entity()
            .with(block)
            .with(body(shape))
            .maybe_with(track)
            .maybe_with(heals)
            .build();
    }
    progress.placed = progress.standing;
    world.keep(progress);
}

/// All that striking a block can touch.
#[derive(SystemData)]
pub(crate) struct Demolition<'a> {
    pub collisions: Collisions<'a>,
    pub blocks: WriteStorage<'a, Block>,
    heals: WriteStorage<'a, Heals>,
    pub progress: WriteExpect<'a, Progress>,
    pub tally: WriteExpect<'a, Tally>,
    pub events: WriteExpect<'a, Events<Event>>,
    pub clock: ReadExpect<'a, Clock>,
    pub difficulty: ReadExpect<'a, Difficulty>,
}

impl Demolition<'_> {
    /// Adds points as the difficulty has them, and returns those.
    pub(crate) fn earn(&mut self, points: u32) -> u32 {
        let points = self.difficulty.worth(points);
        self.tally.earn(points);
        points
    }

    /// Returns whether the block took any harm.
    pub(crate) fn strike(&mut self, entity: Entity, force: Force) -> bool {
        let (Some(block), Some(&Body { shape, .. })) =
            (self.blocks.get_mut(entity), self.collisions.bodies.get(entity))
        else {
            return false;
        };
        let Vec2 { x, y } = shape.center();
        block.struck_at = Some(self.clock.ticks());
        if !(block.sort.is_breakable() || (force == Force::Energy && block.sort.yields_to_energy()))
        {
            if block.sort == Sort::Bumper {
                self.earn(BUMPER_POINTS);
            }
            return false;
        }
        block.hits = if force == Force::Hit { block.hits - 1 } else { 0 };
        block.fewest_hits = block.fewest_hits.min(block.hits);
        let block = *block;
        if block.hits > 0 {
            if block.sort == Sort::Healing {
                self.heals.insert(entity, Heals(self.clock.after(HEALING_SECONDS))).ok();
            }
            self.events.push(Event::BlockDamaged { x, y, hits_left: block.hits });
            return true;
        }

        self.collisions.destroy(entity);
        self.blocks.remove(entity);
        let points = self.earn(block.points() * self.progress.multiplier());
        let progress = &mut *self.progress;
        progress.combo += 1;
        progress.best_combo = progress.best_combo.max(progress.combo);
        progress.spoils.push((block.bonus, shape.center()));
        if block.sort.is_breakable() {
            progress.standing -= 1;
            progress.broken += 1;
            progress.placed_broken += u32::from(block.piece.is_some());
            progress.last_broken_at = self.clock.ticks();
        }
        if block.sort == Sort::Explosive || force == Force::Detonation {
            progress.fuses.push_back((self.clock.after(FUSE_SECONDS), shape.bounds()));
        }
        progress.seeds.extend((block.sort == Sort::Growing).then_some(shape));
        let (combo, size, look) = (progress.combo, shape.size(), (block.sort, block.hue));
        self.events.push(Event::BlockDestroyed {
            x,
            y,
            points,
            combo,
            size,
            look,
            piece: block.piece,
        });
        true
    }

    fn explode(&mut self, area: Rect) {
        let mut victims = std::mem::take(&mut self.progress.nearby);
        victims.extend(
            self.collisions
                .overlapping(&Shape::rect(area.center(), area.grown(BLAST_REACH).size()), BLOCKS),
        );
        self.events.push(Event::Explosion { x: area.center().x, y: area.center().y });
        for victim in victims.drain(..) {
            self.strike(victim, Force::Blast);
        }
        self.progress.nearby = victims;
    }

    fn grow_around(&mut self, seed: Shape, entities: &Entities, field: Rect, rng: &mut Rng) {
        let room = Rect { max: field.max - vec2(0.0, PADDLE_ROOM), ..field }.grown(0.01);
        for step in (0..9)
            .filter(|cell| *cell != 4)
            .map(|cell| vec2((cell % 3 - 1) as f32, (cell / 3 - 1) as f32))
        {
            let shape = seed.at(seed.center() + step * seed.size());
            // A little smaller, since neighbours may touch.
            let is_taken = self
                .collisions
                .overlapping(&Shape::rect(shape.center(), shape.size() * 0.98), BLOCKS | BALLS)
                .next()
                .is_some();
            if is_taken || !room.contains(shape.bounds().min) || !room.contains(shape.bounds().max)
            {
                continue;
            }
            let hue = *rng.pick(&[Hue::Green, Hue::Yellow, Hue::Cyan]).unwrap_or(&Hue::Green);
            let struck_at = Some(self.clock.ticks());
            let block = Block {
                sort: Sort::Plain,
                hue,
                bonus: Bonus::None,
                hits: 1,
                full_hits: 1,
                fewest_hits: 1,
                struck_at,
                piece: None,
            };
            entities
                .build_entity()
                .with(block, &mut self.blocks)
                .with(body(shape), &mut self.collisions.bodies)
                .build();
            self.progress.standing += 1;
            self.events.push(Event::BlockGrown { x: shape.center().x, y: shape.center().y });
        }
    }
}

/// Growth, explosions and healing. It runs before the balls move, so that nothing grows onto one.
pub(crate) struct Settle;

impl<'a> System<'a> for Settle {
    type SystemData = (Demolition<'a>, Entities<'a>, ReadExpect<'a, Field>, WriteExpect<'a, Rng>);

    fn run(&mut self, (mut site, entities, field, mut rng): Self::SystemData) {
        let now = site.clock.ticks();
        while let Some(seed) = site.progress.seeds.pop() {
            site.grow_around(seed, &entities, **field, &mut rng);
        }
        while let Some((_, area)) = site.progress.fuses.pop_front_if(|(due, _)| *due <= now) {
            site.explode(area);
        }
        for (block, Heals(due)) in
            (&mut site.blocks, &mut site.heals).join().filter(|(_, heals)| heals.0 <= now)
        {
            block.hits += u32::from(block.hits < HEALS_UP_TO.max(block.full_hits));
            *due = site.clock.after(HEALING_SECONDS);
        }
    }
}
