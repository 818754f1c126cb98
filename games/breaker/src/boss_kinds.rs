//! The pieces that a boss is built from. A default here is part of the file format.

use tama_engine::game::*;
use tama_engine::level::boss::{self, BEGINS_AT, NAME, ORBIT, PART_OF, PHASE_OF};

use crate::properties::{self, BONUS, COLOR, OUTLINE, PATH, SHAPE, SPEED};

choices! {
    /// The pictures that a boss can have.
    pub(crate) enum Face { King = "king", Warden = "warden", Star = "star" }
}

choices! {
    /// What a gun does in its turn.
    pub(crate) enum Attack {
        Aimed = "aimed",
        Spread = "spread",
        Rain = "rain",
        Blocks = "blocks",
        Drifters = "drifters",
        Bonus = "bonus",
    }
}

pub(crate) const FACE: Property<Face> = Property::choice("look", Face::King.name(), "Its picture.");
pub(crate) const HEALTH: Property<u32> = properties::hits(30);
pub(crate) const AFTER: Property<f32> = Property::number(
    "after",
    0.0,
    0.0..=100.0,
    "It arrives when so many percent of the level's blocks are broken.",
)
.labelled("Arrives after")
.unit("% of blocks");

pub(crate) const PACE: Property<f32> =
    Property::number("pace", 1.0, 0.0..=5.0, "Multiplies the boss's speed.").unit("× speed");
pub(crate) const REST: Property<f32> =
    Property::number("rest", 3.0, 0.3..=60.0, "The seconds from one attack to the next.").unit("s");
pub(crate) const ARMORED: Property<bool> =
    Property::flag("armored", false, "Only weak points hurt the boss.").labelled("Armoured");
const PHASE_PATH: Property<Course> = Property::course(
    "path",
    PathEnd::LASTING,
    "Points that the boss glides through in this phase, in place of its own path.",
);

pub(crate) const REGROWS: Property<f32> = Property::number(
    "regrows",
    0.0,
    0.0..=600.0,
    "It is back so many seconds after it is broken. At 0, it stays broken.",
)
.labelled("Regrows after")
.unit("s");
pub(crate) const DAMAGE: Property<u32> = boss::damage(2);

const GUN_OF: Property<Link> = Property::link(
    "of",
    &["phase", "boss"],
    "The phase in which it fires, or the boss for every phase.",
)
.labelled("Part of");
pub(crate) const ATTACK: Property<Attack> =
    Property::choice("attack", Attack::Aimed.name(), "What it sends out.");
pub(crate) const SHOTS: Property<u32> =
    Property::count("shots", 1, 1..=16, "How many shots, blocks or drifters make its attack.")
        .labelled("How many");
pub(crate) const SHOT_SPEED: Property<f32> = Property::number(
    "shot_speed",
    170.0,
    40.0..=600.0,
    "How fast its shots fly, in pixels a second.",
)
.unit("px/s");

pub(crate) const BOSS: Kind =
    Kind::new("boss", 120.0, 80.0, "Beat it, and every block that is left bursts.")
        .resizable()
        .skinnable()
        .with(&[
            NAME.declaration(),
            FACE.declaration(),
            HEALTH.declaration(),
            AFTER.declaration(),
            PATH.declaration(),
            SPEED.declaration(),
        ])
        .starting_with(&["phase"])
        .new_in_format_2();

pub(crate) const PHASE: Kind = Kind::new(
    "phase",
    22.0,
    22.0,
    "A stretch of a boss's health, with its own path, parts and guns.",
)
.with(&[
    PHASE_OF.declaration(),
    BEGINS_AT.declaration(),
    PHASE_PATH.declaration(),
    PACE.declaration(),
    REST.declaration(),
    ARMORED.declaration(),
])
.part_of(PHASE_OF)
.phase(BEGINS_AT)
.starting_with(&["gun"])
.new_in_format_2();

pub(crate) const SHIELD: Kind = Kind::new("shield", 40.0, 20.0, "A block that flies with a boss.")
    .resizable()
    .turnable()
    .skinnable()
    .with(&[
        PART_OF.declaration(),
        properties::HITS.declaration(),
        COLOR.declaration(),
        BONUS.declaration(),
        SHAPE.declaration(),
        OUTLINE.declaration(),
        ORBIT.declaration(),
        REGROWS.declaration(),
    ])
    .part_of(PART_OF)
    .new_in_format_2();

pub(crate) const PLATE: Kind = Kind::new("plate", 60.0, 14.0, "Steel that flies with a boss.")
    .resizable()
    .turnable()
    .skinnable()
    .with(&[PART_OF.declaration(), SHAPE.declaration(), OUTLINE.declaration(), ORBIT.declaration()])
    .part_of(PART_OF)
    .new_in_format_2();

pub(crate) const WEAK_POINT: Kind =
    Kind::new("weak_point", 26.0, 26.0, "A hit here hurts its boss more, and through armour.")
        .resizable()
        .skinnable()
        .with(&[PART_OF.declaration(), DAMAGE.declaration(), ORBIT.declaration()])
        .part_of(PART_OF)
        .new_in_format_2();

pub(crate) const GUN: Kind =
    Kind::new("gun", 22.0, 22.0, "Where an attack of a boss comes from. Guns take turns.")
        .with(&[
            GUN_OF.declaration(),
            ATTACK.declaration(),
            SHOTS.declaration(),
            SHOT_SPEED.declaration(),
            BONUS.declaration(),
        ])
        .part_of(GUN_OF)
        .marker()
        .new_in_format_2();
