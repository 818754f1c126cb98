//! What a stage can hold. A default here is part of the file format.

use tama_engine::prelude::*;

use crate::guns::Pattern;
use crate::pickups::Pickup;

choices! {
    pub(crate) enum Species { Crab = "crab", Jelly = "jelly", Moth = "moth" }
}

choices! {
    pub(crate) enum Chapter { Orbit = "orbit", Nebula = "nebula", Eclipse = "eclipse" }
}

pub(crate) const MAX_WAVE: u32 = 99;

pub(crate) const LOOK: Property<Species> = Property::choice(
    "look",
    Species::Crab.name(),
    "Its picture, and its worth: 100, 150 or 200 points.",
);
pub(crate) const SHAPE: Property<Outline> = shape(Outline::Ellipse);
pub(crate) const DROP: Property<Pickup> =
    Property::choice("drop", Pickup::None.name(), "What falls when it is destroyed.");
pub(crate) const ITEM: Property<Pickup> =
    Property::choice("item", Pickup::Spread.name(), "What it gives.");
pub(crate) const WAVE: Property<u32> =
    Property::count("wave", 1, 1..=MAX_WAVE, "It appears when all earlier waves are gone.");
pub(crate) const DELAY: Property<f32> = Property::number(
    "delay",
    0.0,
    0.0..=600.0,
    "It appears this many seconds after its wave starts.",
);
pub(crate) const PATH: Property<Vec<Vec2>> = Property::path(
    "path",
    "Points that it flies through in a loop, in place of its usual movement.",
);
pub(crate) const HITS: Property<u32> = hits(1);
pub(crate) const SPEED: Property<f32> = speed(0.0);
pub(crate) const FIRE: Property<Pattern> = fire(Pattern::None);
pub(crate) const RATE: Property<f32> = rate(0.0);
pub(crate) const SHOTS: Property<u32> =
    Property::count("shots", 5, 1..=64, "How many shots make a spread, a ring or a spiral.");
pub(crate) const SHOT_SPEED: Property<f32> = Property::number(
    "shot_speed",
    150.0,
    20.0..=2000.0,
    "How fast its shots fly, in pixels a second.",
);

const fn shape(default: Outline) -> Property<Outline> {
    Property::choice("shape", default.name(), "The outline that can be hit.")
}

const fn hits(default: u32) -> Property<u32> {
    Property::count("hits", default, 1..=1_000_000, "How many hits destroy it.")
}

const fn speed(default: f64) -> Property<f32> {
    Property::number(
        "speed",
        default,
        0.0..=2400.0,
        "How fast it flies when it is not marching, in pixels a second.",
    )
}

const fn fire(default: Pattern) -> Property<Pattern> {
    Property::choice("fire", default.name(), "How it shoots.")
}

const fn rate(default: f64) -> Property<f32> {
    Property::number(
        "rate",
        default,
        0.0..=30.0,
        "Volleys a second. Below 0.25 they come at random.",
    )
}

/// Every enemy has the same keys, with defaults of its own.
macro_rules! enemy {
    ($name:literal $width:literal x $height:literal, hits $hits:literal, speed $speed:literal, $fire:ident $rate:literal, $help:literal $(, $own:ident)?) => {
        Kind::new($name, $width as f32, $height as f32, $help).with(&[
            $($own.declaration(),)?
            hits($hits).declaration(),
            DROP.declaration(),
            SHAPE.declaration(),
            WAVE.declaration(),
            DELAY.declaration(),
            PATH.declaration(),
            speed($speed as f64).declaration(),
            fire(Pattern::$fire).declaration(),
            rate($rate).declaration(),
            SHOTS.declaration(),
            SHOT_SPEED.declaration(),
        ])
    };
}

pub(crate) const INVADER: Kind = enemy!("invader" 32 x 24, hits 1, speed 100, Straight 0.04, "Marches in formation. If that lands, the game is over.", LOOK);
pub(crate) const DIVER: Kind = enemy!("diver" 30 x 26, hits 1, speed 190, Aimed 0.7, "Leaves the formation to swoop and shoot, then returns.");
pub(crate) const GUARD: Kind = enemy!("guard" 34 x 26, hits 2, speed 80, Aimed 0.3, "Marches behind a shield, which opens for it to shoot.");
pub(crate) const SPLITTER: Kind =
    enemy!("splitter" 32 x 28, hits 2, speed 70, None 0.1, "Marches, and bursts into two motes.");
pub(crate) const MOTE: Kind =
    enemy!("mote" 16 x 14, hits 1, speed 105, None 0.2, "Small, and comes straight for the ship.");
pub(crate) const DART: Kind = enemy!("dart" 26 x 26, hits 1, speed 150, Aimed 0.1, "Whirls along a path, or in a small circle.");
pub(crate) const TURRET: Kind =
    enemy!("turret" 32 x 32, hits 6, speed 50, Aimed 0.6, "Stays put, and keeps firing.");
pub(crate) const LAYER: Kind = enemy!("mine_layer" 44 x 22, hits 4, speed 90, None 0.2, "Flies from side to side, dropping mines.");
pub(crate) const MINE: Kind = enemy!("mine" 16 x 16, hits 1, speed 55, None 0.2, "Sinks, and bursts into a ring of shots near the ship.");
pub(crate) const CARRIER: Kind =
    enemy!("carrier" 72 x 36, hits 16, speed 35, Spread 0.25, "Slow and tough. It launches motes.");
pub(crate) const UFO: Kind = enemy!("ufo" 48 x 16, hits 1, speed 110, None 0.5, "Crosses the field now and then, for a bonus.");
pub(crate) const MOTHERSHIP: Kind = enemy!("mothership" 150 x 64, hits 170, speed 55, None 0.3, "A boss, with two cannons and a beam.");
pub(crate) const QUEEN: Kind = enemy!("queen" 130 x 84, hits 250, speed 65, None 0.3, "A boss, with four pods and a brood of motes.");
pub(crate) const OVERMIND: Kind = enemy!("overmind" 150 x 90, hits 380, speed 45, None 0.3, "A boss, with four satellites and walls of beams.");

pub(crate) const BUNKER: Kind =
    Kind::new("bunker", 60.0, 36.0, "Stops shots from both sides, and wears away.").resizable();
pub(crate) const BLOCK: Kind =
    Kind::new("block", 40.0, 20.0, "Stops every shot. Ships fly over it.")
        .resizable()
        .with(&[shape(Outline::Rect).declaration()]);
pub(crate) const PICKUP: Kind =
    Kind::new("pickup", 22.0, 22.0, "Falls from here when its time comes.").with(&[
        ITEM.declaration(),
        WAVE.declaration(),
        DELAY.declaration(),
    ]);

pub(crate) const ALL: &[Kind] = &[
    INVADER, UFO, DIVER, GUARD, SPLITTER, MOTE, DART, TURRET, LAYER, MINE, CARRIER, MOTHERSHIP,
    QUEEN, OVERMIND, BUNKER, BLOCK, PICKUP,
];

pub(crate) const BACKDROP: Property<Chapter> =
    Property::choice("backdrop", Chapter::Orbit.name(), "The scenery and the music.");
pub(crate) const MARCH_SPEED: Property<f32> = Property::number(
    "march_speed",
    24.0,
    4.0..=400.0,
    "How fast a whole formation marches, in pixels a second.",
);
pub(crate) const FEROCITY: Property<f32> = Property::number(
    "ferocity",
    1.0,
    0.1..=20.0,
    "Multiplies every enemy's rate of fire, and speeds its shots up a little.",
);

pub(crate) const SETTINGS: &[Declaration] =
    &[BACKDROP.declaration(), MARCH_SPEED.declaration(), FEROCITY.declaration()];
