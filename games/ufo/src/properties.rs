//! The properties of pieces and of whole stages. A default here is part of the file format.

use tama_engine::game::*;
use tama_engine::play::{Scenery, par};

use crate::weapons::{MAX_LEVEL, Weapon};

choices! {
    /// The pictures that an invader can have.
    pub(crate) enum Species { Crab = "crab", Jelly = "jelly", Moth = "moth" }
}

choices! {
    pub(crate) enum Chapter { Orbit = "orbit", Nebula = "nebula", Eclipse = "eclipse" }
}

choices! {
    /// What is seen behind a stage.
    pub(crate) enum Scene {
        Chapter = "chapter",
        Moonrise = "moonrise",
        CloudTops = "cloud_tops",
        Wreck = "wreck",
        FarSide = "far_side",
        GasGiant = "gas_giant",
        Cells = "cells",
        Rings = "rings",
        Storm = "storm",
        Hive = "hive",
        Fleet = "fleet",
        Comet = "comet",
        Gears = "gears",
        Trench = "trench",
        Corona = "corona",
    }
}

choices! {
    /// The directions in which the pellets of a volley fly.
    pub(crate) enum Pattern {
        None = "none",
        Straight = "straight",
        Aimed = "aimed",
        Spread = "spread",
        Ring = "ring",
        Spiral = "spiral",
    }
}

choices! {
    /// What a pick-up gives.
    pub(crate) enum Item {
        None = "none",
        Spread = "spread",
        Laser = "laser",
        Homing = "homing",
        Shield = "shield",
        Bomb = "bomb",
        Life = "life",
    }
}

choices! {
    /// What of a ship can be hit.
    pub(crate) enum Hitbox { Ellipse = "ellipse", Core = "core" }
}

pub(crate) const MAX_WAVE: u32 = 99;
pub(crate) const MAX_BOMBS: u32 = 4;
pub(crate) const MAX_WINGMEN: u32 = 2;

pub(crate) const LOOK: Property<Species> = Property::choice(
    "look",
    Species::Crab.name(),
    "Its picture, and its worth: 100, 150 or 200 points.",
);
pub(crate) const DROP: Property<Item> =
    Property::choice("drop", Item::None.name(), "What falls when it is destroyed.")
        .labelled("Drops");
pub(crate) const ITEM: Property<Item> =
    Property::choice("item", Item::Spread.name(), "What it gives.").labelled("Gives");
pub(crate) const WAVE: Property<u32> =
    Property::count("wave", 1, 1..=MAX_WAVE, "It appears when all earlier waves are gone.");
pub(crate) const DELAY: Property<f32> = Property::number(
    "delay",
    0.0,
    0.0..=600.0,
    "It appears this many seconds after its wave starts.",
)
.unit("s");
pub(crate) const COUNT: Property<u32> = Property::count(
    "count",
    1,
    1..=100,
    "How many come, one after another, as a train. The last of them has the drop.",
)
.labelled("Train of")
.new_in_format_2();
pub(crate) const INTERVAL: Property<f32> =
    Property::number("interval", 0.3, 0.05..=60.0, "The seconds from one of a train to the next.")
        .unit("s")
        .new_in_format_2();
pub(crate) const PATH: Property<Course> = Property::course(
    "path",
    PathEnd::ALL,
    "Points that it flies through, in place of its usual movement.",
);
pub(crate) const SHOTS: Property<u32> =
    Property::count("shots", 5, 1..=64, "How many shots make a spread, a ring or a spiral.")
        .labelled("Volley size")
        .unit("shots");
pub(crate) const SHOT_SPEED: Property<f32> = Property::number(
    "shot_speed",
    150.0,
    20.0..=2000.0,
    "How fast its shots fly, in pixels a second.",
)
.unit("px/s");
pub(crate) const LINGER: Property<f32> =
    Property::number("linger", 5.0, 2.0..=20.0, "The seconds for which it offers its beam.")
        .labelled("Beam lasts")
        .unit("s");
pub(crate) const ESCAPE: Property<f32> = Property::number(
    "escape",
    8.0,
    2.0..=30.0,
    "The seconds that there are to shoot it down, once it has a stake.",
)
.labelled("Escapes after")
.unit("s");

pub(crate) const WAIT: Property<f32> = Property::number(
    "wait",
    0.6,
    0.0..=60.0,
    "It takes aim when it has been in the field for so long, or at the end of a path that stays.",
)
.labelled("Aims after")
.unit("s");
pub(crate) const DASH_SPEED: Property<f32> = Property::number(
    "dash_speed",
    560.0,
    100.0..=2400.0,
    "How fast it dashes, in pixels a second.",
)
.unit("px/s");
pub(crate) const PASSES: Property<u32> =
    Property::count("passes", 1, 1..=99, "How many times it dashes before it leaves.");
pub(crate) const LEADS: Property<bool> =
    Property::flag("leads", true, "It aims at where the ship is heading, and not at where it is.")
        .labelled("Aims ahead");

pub(crate) const FENCE_LENGTH: Property<f32> = Property::number(
    "length",
    96.0,
    16.0..=4000.0,
    "How far its fence reaches along its angle, in pixels.",
)
.labelled("Fence length")
.unit("px");
pub(crate) const BOTH_WAYS: Property<bool> =
    Property::flag("both_ways", false, "Its fence reaches as far the other way too.");
pub(crate) const SPIN: Property<f32> = Property::number(
    "spin",
    0.0,
    -120.0..=120.0,
    "How fast its fence turns, clockwise, in degrees a second.",
)
.unit("°/s")
.clockwise();
pub(crate) const FENCE_ON: Property<f32> =
    Property::number("on", 1.5, 0.1..=60.0, "The seconds for which a fence that blinks is lit.")
        .labelled("Lit for")
        .unit("s");
pub(crate) const FENCE_OFF: Property<f32> = Property::number(
    "off",
    0.0,
    0.0..=60.0,
    "The seconds for which its fence is then dark. At 0, it does not blink.",
)
.labelled("Dark for")
.unit("s");
pub(crate) const FENCE_OFFSET: Property<f32> = Property::number(
    "offset",
    0.0,
    0.0..=120.0,
    "Its fence blinks so many seconds later than one with no offset.",
)
.labelled("Blinks later by")
.unit("s");

pub(crate) const TEXT: Property<String> =
    Property::text("text", "What it says. An action in braces, such as {fire}, shows its key.");
pub(crate) const SECONDS: Property<f32> =
    Property::number("seconds", 4.0, 0.5..=600.0, "For how long it is shown.")
        .labelled("Shown for")
        .unit("s");

// Each kind gives these a default of its own, which `Piece::get` uses in place of the one here.
pub(crate) const SHAPE: Property<Outline> = shape(Outline::Ellipse);
pub(crate) const HITS: Property<u32> = hits(1);
pub(crate) const SPEED: Property<f32> = speed(0.0);
pub(crate) const FIRE: Property<Pattern> = fire(Pattern::None);
pub(crate) const RATE: Property<f32> = rate(0.0);

pub(crate) const fn shape(default: Outline) -> Property<Outline> {
    Property::choice("shape", default.name(), "The outline that can be hit.").labelled("Hitbox")
}

pub(crate) const fn hits(default: u32) -> Property<u32> {
    Property::count("hits", default, 1..=1_000_000, "How many hits destroy it.")
}

pub(crate) const fn speed(default: f64) -> Property<f32> {
    Property::number(
        "speed",
        default,
        0.0..=2400.0,
        "How fast it flies when it is not marching, in pixels a second.",
    )
    .unit("px/s")
}

pub(crate) const fn fire(default: Pattern) -> Property<Pattern> {
    Property::choice("fire", default.name(), "How it shoots.").labelled("Fire pattern")
}

pub(crate) const fn rate(default: f64) -> Property<f32> {
    Property::number(
        "rate",
        default,
        0.0..=30.0,
        "Volleys a second. Below 0.25 they come at random.",
    )
    .labelled("Fire rate")
    .unit("volleys/s")
}

pub(crate) const BACKDROP: Property<Chapter> =
    Property::choice("backdrop", Chapter::Orbit.name(), "The music, and the usual scenery.");
pub(crate) const SCENE: Property<Scene> = Property::choice(
    "scene",
    Scene::Chapter.name(),
    "Moving scenery in place of the backdrop's. It goes by faster while the stage scrolls.",
)
.new_in_format_2();
pub(crate) const MARCH_SPEED: Property<f32> = Property::number(
    "march_speed",
    24.0,
    4.0..=400.0,
    "How fast a whole formation marches, in pixels a second.",
)
.unit("px/s");
pub(crate) const FEROCITY: Property<f32> = Property::number(
    "ferocity",
    1.0,
    0.1..=20.0,
    "Multiplies every enemy's rate of fire, and speeds its shots up a little.",
)
.unit("× fire");
pub(crate) const LOOP_FEROCITY: Property<f32> = Property::number(
    "loop_ferocity",
    1.3,
    1.0..=5.0,
    "In the second loop, multiplies the ferocity once more.",
)
.labelled("Loop 2 ferocity")
.unit("× fire")
.new_in_format_2();
pub(crate) const REVENGE_SPEED: Property<f32> = Property::number(
    "revenge_speed",
    120.0,
    0.0..=600.0,
    "In the second loop, a destroyed enemy fires a last shot at this speed, unless a ship is close. At 0 none does.",
)
.labelled("Loop 2 revenge")
.unit("px/s")
.new_in_format_2();
pub(crate) const HITBOX: Property<Hitbox> = Property::choice(
    "hitbox",
    Hitbox::Ellipse.name(),
    "What of the ship can be hit: all of its oval, or only a small core, for dense fire.",
)
.labelled("Ship's hitbox")
.new_in_format_2();

pub(crate) const WEAPON: Property<Weapon> = Property::choice(
    "weapon",
    Weapon::Blaster.name(),
    "The weapon of a game that starts here. In a run, the ship keeps its own.",
)
.labelled("Starting weapon")
.new_in_format_2();
pub(crate) const WEAPON_LEVEL: Property<u32> =
    Property::count("weapon_level", 1, 1..=MAX_LEVEL, "That weapon's level.").new_in_format_2();
pub(crate) const BOMBS: Property<u32> = Property::count(
    "bombs",
    1,
    0..=MAX_BOMBS,
    "The bombs of a game that starts here. An easy game has one more.",
)
.labelled("Starting bombs")
.new_in_format_2();
pub(crate) const WINGMEN: Property<u32> =
    Property::count("wingmen", 0, 0..=MAX_WINGMEN, "The wingmen of a game that starts here.")
        .labelled("Starting wingmen")
        .new_in_format_2();
pub(crate) const SHIELD: Property<bool> =
    Property::flag("shield", false, "Whether a game that starts here has a shield.")
        .labelled("Starting shield")
        .new_in_format_2();

pub(crate) const SETTINGS: &[Declaration] = &[
    Scroll::SPEED.declaration(),
    BACKDROP.declaration(),
    SCENE.declaration(),
    MARCH_SPEED.declaration(),
    FEROCITY.declaration(),
    LOOP_FEROCITY.declaration(),
    REVENGE_SPEED.declaration(),
    HITBOX.declaration(),
    WEAPON.declaration(),
    WEAPON_LEVEL.declaration(),
    BOMBS.declaration(),
    SHIELD.declaration(),
    par::SETTING.declaration(),
    WINGMEN.declaration(),
    Scenery::PICTURE.declaration(),
    Scenery::MUSIC.declaration(),
];
