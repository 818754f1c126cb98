//! One block, of any type.

use tama_engine::game::*;

use crate::bonuses::Bonus;
use crate::boss_kinds::{PLATE, SHIELD};
use crate::kinds;
use crate::layers::{BLOCKS, BOLTS};
use crate::properties::{BONUS, COLOR, HITS, Hue, SHAPE};

const POINTS_PER_HIT: u32 = 100;
const POINTS_PER_HEALING_HIT: u32 = 200;
/// More hits than this add no points.
const MAX_PAID_HITS: u32 = 10;
const EXPLOSIVE_OR_GROWING_POINTS: u32 = 200;
const STONE_OR_PRISM_POINTS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlockType {
    Plain,
    Hidden,
    Healing,
    Explosive,
    Growing,
    Stone,
    Prism,
    Steel,
    Bumper,
    /// This and the next two pass their hits on to a boss.
    Hull,
    ArmoredHull,
    WeakPoint,
}

const TYPES_BY_KIND: &[(&Kind, BlockType)] = &[
    (&kinds::BLOCK, BlockType::Plain),
    (&kinds::STEEL, BlockType::Steel),
    (&kinds::HIDDEN, BlockType::Hidden),
    (&kinds::HEALING, BlockType::Healing),
    (&kinds::EXPLOSIVE, BlockType::Explosive),
    (&kinds::GROWING, BlockType::Growing),
    (&kinds::STONE, BlockType::Stone),
    (&kinds::PRISM, BlockType::Prism),
    (&kinds::BUMPER, BlockType::Bumper),
    (&SHIELD, BlockType::Plain),
    (&PLATE, BlockType::Steel),
];

impl BlockType {
    /// `None` for a piece that is not a block.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let (_, block_type) = TYPES_BY_KIND.iter().find(|(kind, _)| piece.is(kind))?;
        Some(*block_type)
    }

    /// `None` for a piece that is not a block, or that comes with a boss.
    pub(crate) fn of_placed(piece: &Piece) -> Option<Self> {
        Self::of(piece).filter(|_| piece.kind().owner_kinds().is_empty())
    }

    /// Whether any ball breaks it. The level is won when no such block is left.
    pub(crate) fn is_breakable(self) -> bool {
        matches!(self, Self::Plain | Self::Hidden | Self::Healing | Self::Explosive | Self::Growing)
    }

    /// Whether an energy ball breaks it.
    pub(crate) fn yields_to_energy(self) -> bool {
        self.is_breakable() || matches!(self, Self::Stone | Self::Prism)
    }

    pub(crate) fn is_of_boss(self) -> bool {
        matches!(self, Self::Hull | Self::ArmoredHull | Self::WeakPoint)
    }

    /// Whether hitting it brings the level's end nearer.
    pub(crate) fn is_target(self) -> bool {
        self.is_breakable() || matches!(self, Self::Hull | Self::WeakPoint)
    }
}

#[derive(Clone, Copy, Debug, Component)]
pub(crate) struct Block {
    pub block_type: BlockType,
    pub hue: Hue,
    pub bonus: Bonus,
    /// How many more hits break it.
    pub hits: u32,
    /// The hits that it started with.
    pub full_hits: u32,
    /// The fewest hits that it has had left, which healing does not raise.
    pub fewest_hits: u32,
    /// Whether it earns points. One that a boss can make again and again does not.
    pub pays: bool,
    /// The tick in which it was last hit, or in which it grew.
    pub struck_at: Option<u32>,
}

impl Block {
    pub(crate) fn new(block_type: BlockType, hue: Hue, hits: u32) -> Self {
        Self {
            block_type,
            hue,
            bonus: Bonus::None,
            hits,
            full_hits: hits,
            fewest_hits: hits,
            pays: true,
            struck_at: None,
        }
    }

    /// `None` for a piece that is not a block.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let block_type = BlockType::of(piece)?;
        // The colour of any other is only its skin's.
        let has_hue = matches!(block_type, BlockType::Plain | BlockType::Hidden);
        let hue = if has_hue { piece.get(COLOR) } else { Hue::Cyan };
        let hits = piece.get_or_default(HITS);
        let bonus = piece.get_or_default(BONUS);
        Some(Self { bonus, ..Self::new(block_type, hue, hits) })
    }

    /// The shape of a piece that is a block. That of a polygon is the rectangle around it.
    pub(crate) fn shape_of(piece: &Piece) -> Shape {
        if piece.has_outline() {
            return piece.shape();
        }
        let is_bumper = piece.is(&kinds::BUMPER);
        let outline = if is_bumper { Outline::Ellipse } else { piece.get_or_default(SHAPE) };
        outline.at(piece.center(), piece.size()).rotated(piece.angle())
    }

    pub(crate) fn body(shape: Shape) -> Body {
        Body::new(shape).on(BLOCKS).hitting(BOLTS)
    }

    /// Makes a piece's entity, with the piece's shape or that shape moved.
    pub(crate) fn spawn<E: Send + Sync>(
        self,
        tick: &mut Tick<E>,
        piece: &Piece,
        shape: Shape,
    ) -> Id {
        let id = tick.spawn(Self::body(shape)).with(self).from(piece).id();
        if let Some(polygon) = piece.compound() {
            tick.insert(id, polygon);
        }
        id
    }

    pub(crate) fn is_invisible(&self) -> bool {
        self.block_type == BlockType::Hidden && self.struck_at.is_none()
    }

    /// What destroying it earns, before the combo and the difficulty.
    pub(crate) fn points(&self) -> u32 {
        let paid_hits = self.full_hits.min(MAX_PAID_HITS);
        match self.block_type {
            _ if !self.pays => 0,
            BlockType::Healing => POINTS_PER_HEALING_HIT * paid_hits,
            BlockType::Explosive | BlockType::Growing => EXPLOSIVE_OR_GROWING_POINTS,
            BlockType::Stone | BlockType::Prism => STONE_OR_PRISM_POINTS,
            _ => POINTS_PER_HIT * paid_hits,
        }
    }
}
