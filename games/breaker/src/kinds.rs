//! What a level can hold. A default here is part of the file format.

use tama_engine::game::*;
use tama_engine::level::NAMED_COLORS;
use tama_engine::play::Scenery;

use crate::bonuses::Bonus;
use crate::scene::SCENE;

/// The game's name in level files.
pub(crate) const GAME_NAME: &str = "breaker";

choices! {
    pub(crate) enum Hue {
        Red = "red", Orange = "orange", Yellow = "yellow", Green = "green", Cyan = "cyan",
        Blue = "blue", Violet = "violet", White = "white", Grey = "grey",
    }
}

choices! {
    pub(crate) enum Chapter { Dusk = "dusk", City = "city", Aurora = "aurora" }
}

pub(crate) const HITS: Property<u32> = hits(1);
pub(crate) const COLOR: Property<Hue> =
    Property::choice("color", Hue::Cyan.name(), "Its colour, which changes nothing else.")
        .or_any_color(NAMED_COLORS)
        .labelled("Colour");
pub(crate) const BONUS: Property<Bonus> =
    Property::choice("bonus", Bonus::None.name(), "What falls when it is destroyed.");
pub(crate) const SHAPE: Property<Outline> =
    Property::choice("shape", Outline::Rect.name(), "Its outline.");
pub(crate) const PATH: Property<Course> =
    Property::course("path", PathEnd::LASTING, "Points that it glides through.");
pub(crate) const SPEED: Property<f32> =
    Property::number("speed", 60.0, 0.0..=400.0, "How fast it moves, in pixels a second.")
        .unit("px/s");
pub(crate) const VX: Property<f32> = Property::number(
    "vx",
    0.0,
    -20_000.0..=20_000.0,
    "Its speed to the right, in pixels a second.",
)
.labelled("Speed across")
.unit("px/s");
pub(crate) const VY: Property<f32> = Property::number(
    "vy",
    -300.0,
    -20_000.0..=20_000.0,
    "Its speed downwards, in pixels a second.",
)
.labelled("Speed down")
.unit("px/s");

const fn hits(default: u32) -> Property<u32> {
    Property::count("hits", default, 1..=1_000_000, "How many hits break it.")
}

const STEEL_PROPERTIES: &[Declaration] =
    &[SHAPE.declaration(), PATH.declaration(), SPEED.declaration()];
/// Those of the kinds that can hold a bonus, and have no hits.
const SPECIAL_PROPERTIES: &[Declaration] =
    &[BONUS.declaration(), SHAPE.declaration(), PATH.declaration(), SPEED.declaration()];

const fn brick(name: &'static str, help: &'static str) -> Kind {
    Kind::new(name, 40.0, 20.0, help).resizable().turnable().skinnable()
}

pub(crate) const BLOCK: Kind =
    brick("block", "Break them all to win. With more hits it wears armour.").with(&[
        HITS.declaration(),
        COLOR.declaration(),
        BONUS.declaration(),
        SHAPE.declaration(),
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
        PATH.declaration(),
        SPEED.declaration(),
    ]);
pub(crate) const HIDDEN: Kind = brick("hidden", "Cannot be seen until it is hit.").with(&[
    hits(4).declaration(),
    COLOR.declaration(),
    BONUS.declaration(),
    SHAPE.declaration(),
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

pub(crate) const ALL: &[Kind] =
    &[BLOCK, STEEL, EXPLOSIVE, HEALING, HIDDEN, GROWING, STONE, PRISM, BUMPER, DRIFTER, BALL];

pub(crate) const BACKDROP: Property<Chapter> =
    Property::choice("backdrop", Chapter::Dusk.name(), "The scenery and the music.");
pub(crate) const BALL_SPEED: Property<f32> = Property::number(
    "ball_speed",
    300.0,
    100.0..=900.0,
    "The speed of a serve on normal difficulty, in pixels a second.",
)
.unit("px/s");
pub(crate) const PADDLE_WIDTH: Property<f32> = Property::number(
    "paddle_width",
    80.0,
    32.0..=160.0,
    "The paddle's width on normal difficulty.",
)
.unit("px");

pub(crate) const SETTINGS: &[Declaration] = &[
    BACKDROP.declaration(),
    SCENE.declaration(),
    BALL_SPEED.declaration(),
    PADDLE_WIDTH.declaration(),
    Scroll::SPEED.declaration(),
    Scenery::PICTURE.declaration(),
    Scenery::MUSIC.declaration(),
];
