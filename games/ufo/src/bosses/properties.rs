//! The properties of a boss and of its pieces. A default here is part of the file format.

use tama_engine::game::*;
use tama_engine::level::boss;

use super::rank::Rank;

choices! {
    /// The pictures that a boss can have.
    pub(crate) enum Hull {
        Mothership = "mothership",
        Queen = "queen",
        Overmind = "overmind",
        Carrier = "carrier",
        Warden = "warden",
        Weaver = "weaver",
        Reaper = "reaper",
    }
}

choices! {
    /// The pictures that a part can have.
    pub(crate) enum PartLook { Cannon = "cannon", Pod = "pod", Satellite = "satellite" }
}

choices! {
    /// How a boss moves in a phase that has no path.
    pub(crate) enum Movement {
        Usual = "usual",
        Sway = "sway",
        Still = "still",
        Follow = "follow",
    }
}

choices! {
    /// What a gun does in its turn.
    pub(crate) enum Attack {
        Straight = "straight",
        Aimed = "aimed",
        Spread = "spread",
        Ring = "ring",
        Spiral = "spiral",
        Beams = "beams",
        Motes = "motes",
        Mines = "mines",
    }
}

pub(crate) const RANK: Property<Rank> = Property::choice(
    "rank",
    Rank::Main.name(),
    "A mid-boss has a shorter warning and death, pays less, and keeps the stage's music.",
);
pub(crate) const HULL: Property<Hull> =
    Property::choice("look", Hull::Mothership.name(), "Its picture.");
pub(crate) const ARMORED: Property<bool> =
    Property::flag("armored", false, "Shots bounce off the hull: only weak points hurt the boss.")
        .labelled("Armoured");

pub(crate) const PART_LOOK: Property<PartLook> =
    Property::choice("look", PartLook::Cannon.name(), "Its picture.");
pub(crate) const SHIELDS: Property<bool> =
    Property::flag("shields", false, "Nothing hurts the boss until this is destroyed.")
        .labelled("Shields the boss");
pub(crate) const DAMAGE: Property<u32> = boss::damage(3);

pub(crate) const MOVEMENT: Property<Movement> = Property::choice(
    "movement",
    Movement::Usual.name(),
    "How the boss moves, unless the phase has a path: as usual, from side to side, not at all, or \
     after the ship.",
);
pub(crate) const PHASE_PATH: Property<Course> = Property::course(
    "path",
    PathEnd::ALL,
    "Points that the boss flies through in this phase, from where it was placed.",
);
pub(crate) const PACE: Property<f32> =
    Property::number("pace", 1.0, 0.1..=20.0, "Multiplies the boss's speed.").unit("× speed");
pub(crate) const REST: Property<f32> =
    Property::number("rest", 1.6, 0.0..=60.0, "The seconds for which it rests after each attack.")
        .unit("s");
pub(crate) const SHIELDED: Property<f32> = Property::number(
    "shielded",
    0.0,
    0.0..=60.0,
    "For its first so many seconds nothing hurts the boss, and the player can only dodge.",
)
.labelled("Shielded for")
.unit("s");

pub(crate) const GUN_OF: Property<Link> = Property::link(
    "of",
    &["phase", "boss", "part"],
    "The phase in which it fires, or the boss for every phase, or the part that it falls with.",
)
.labelled("Part of");
pub(crate) const ATTACK: Property<Attack> =
    Property::choice("attack", Attack::Spread.name(), "What it fires.");
pub(crate) const GUN_SHOTS: Property<u32> = Property::count(
    "shots",
    5,
    1..=64,
    "How many shots, beams, motes or mines make a volley. A straight or an aimed one is one shot.",
)
.labelled("Volley size");
pub(crate) const VOLLEYS: Property<u32> =
    Property::count("volleys", 1, 1..=100, "How many volleys make its attack.");
pub(crate) const VOLLEY_INTERVAL: Property<f32> =
    Property::number("interval", 0.5, 0.05..=60.0, "The seconds from one volley to the next.")
        .unit("s");
pub(crate) const SPACING: Property<f32> = Property::number(
    "spacing",
    150.0,
    0.0..=2000.0,
    "The pixels from one beam to the next, at the ship.",
)
.labelled("Beam spacing")
.unit("px");
pub(crate) const TOGETHER: Property<bool> =
    Property::flag("together", false, "It fires with the gun before it, and not after that.")
        .labelled("Fires together");
