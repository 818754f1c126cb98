//! What a level can hold. A default here is part of the file format.

use tama_engine::game::*;

use crate::boss_kinds::{BOSS, GUN, PHASE, PLATE, SHIELD, WEAK_POINT};
use crate::properties::{BONUS, COLOR, HITS, OUTLINE, PATH, SHAPE, SPEED, SPIN, VX, VY, hits};

/// The game's name in level files.
pub(crate) const GAME_NAME: &str = "breaker";

const STEEL_PROPERTIES: &[Declaration] = &[
    SHAPE.declaration(),
    OUTLINE.declaration(),
    SPIN.declaration(),
    PATH.declaration(),
    SPEED.declaration(),
];
/// Those of the kinds that can hold a bonus, and have no hits.
const SPECIAL_PROPERTIES: &[Declaration] = &[
    BONUS.declaration(),
    SHAPE.declaration(),
    OUTLINE.declaration(),
    SPIN.declaration(),
    PATH.declaration(),
    SPEED.declaration(),
];

const fn brick(name: &'static str, help: &'static str) -> Kind {
    Kind::new(name, 40.0, 20.0, help).resizable().turnable().skinnable()
}

pub(crate) const BLOCK: Kind =
    brick("block", "Break them all to win. With more hits it wears armour.").with(&[
        HITS.declaration(),
        COLOR.declaration(),
        BONUS.declaration(),
        SHAPE.declaration(),
        OUTLINE.declaration(),
        SPIN.declaration(),
        PATH.declaration(),
        SPEED.declaration(),
    ]);
pub(crate) const STEEL: Kind = brick("steel", "Never breaks.").with(STEEL_PROPERTIES);
pub(crate) const EXPLOSIVE: Kind =
    brick("explosive", "Takes its neighbours with it.").with(SPECIAL_PROPERTIES);
pub(crate) const HEALING: Kind =
    brick("healing", "Left alone, it heals a hit every four seconds, up to three.").with(&[
        hits(3).declaration(),
        BONUS.declaration(),
        SHAPE.declaration(),
        OUTLINE.declaration(),
        SPIN.declaration(),
        PATH.declaration(),
        SPEED.declaration(),
    ]);
pub(crate) const HIDDEN: Kind = brick("hidden", "Cannot be seen until it is hit.").with(&[
    hits(4).declaration(),
    COLOR.declaration(),
    BONUS.declaration(),
    SHAPE.declaration(),
    OUTLINE.declaration(),
    SPIN.declaration(),
    PATH.declaration(),
    SPEED.declaration(),
]);
pub(crate) const GROWING: Kind =
    brick("growing", "Breaks into new blocks all around it.").with(SPECIAL_PROPERTIES);
pub(crate) const STONE: Kind =
    brick("stone", "Only an energy ball breaks it. It need not be broken.")
        .with(SPECIAL_PROPERTIES);
pub(crate) const PRISM: Kind =
    brick("prism", "Like stone, but the ball leaves it at any angle.").with(SPECIAL_PROPERTIES);
pub(crate) const BUMPER: Kind =
    Kind::new("bumper", 32.0, 32.0, "Kicks the ball away, for a few points.")
        .resizable()
        .turnable()
        .skinnable()
        .with(&[PATH.declaration(), SPEED.declaration()]);
pub(crate) const DRIFTER: Kind =
    Kind::new("drifter", 22.0, 22.0, "Wanders about, and knocks the ball off course.")
        .skinnable()
        .with(&[BONUS.declaration(), SPEED.declaration()]);
pub(crate) const BALL: Kind = Kind::new(
    "ball",
    12.0,
    12.0,
    "A ball that is in flight from the start, in place of the serve.",
)
.skinnable()
.with(&[VX.declaration(), VY.declaration()]);

pub(crate) const ALL: &[Kind] = &[
    BLOCK, STEEL, EXPLOSIVE, HEALING, HIDDEN, GROWING, STONE, PRISM, BUMPER, DRIFTER, BALL, BOSS,
    PHASE, SHIELD, PLATE, WEAK_POINT, GUN,
];
