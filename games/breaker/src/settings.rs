//! The properties of a whole level. A default here is part of the file format.

use tama_engine::game::*;
use tama_engine::play::{Scenery, par};

use crate::scene::SCENE;

choices! {
    pub(crate) enum Chapter { Dusk = "dusk", City = "city", Aurora = "aurora" }
}

choices! {
    pub(crate) enum Lesson { None = "none", Smash = "smash", Hurry = "hurry", Parry = "parry" }
}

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

pub(crate) const SMASH: Property<bool> =
    Property::flag("smash", true, "Whether a ball can be smashed.").new_in_format_2();
pub(crate) const BLAST_HITS: Property<u32> = Property::count(
    "blast_hits",
    0,
    0..=1_000_000,
    "How many hits an explosion takes from a block. At 0, it takes them all.",
)
.labelled("An explosion takes")
.unit("hits")
.new_in_format_2();
pub(crate) const LESSON: Property<Lesson> = Property::choice(
    "lesson",
    Lesson::None.name(),
    "A move that is explained until the player has made it.",
)
.new_in_format_2();
pub(crate) const OFFER: Property<u32> = Property::count(
    "offer",
    0,
    0..=999_999,
    "Any number but 0 starts the level with a choice of three upgrades, and decides which.",
)
.labelled("Upgrade offer")
.new_in_format_2();
pub(crate) const MATCH_POINTS: Property<u32> = Property::count(
    "match_points",
    0,
    0..=99,
    "Any number but 0 makes it a match from opposite ends, which so many points win.",
)
.labelled("Match to")
.unit("points")
.new_in_format_2();

pub(crate) const ALL: &[Declaration] = &[
    BACKDROP.declaration(),
    SCENE.declaration(),
    BALL_SPEED.declaration(),
    PADDLE_WIDTH.declaration(),
    Scroll::SPEED.declaration(),
    SMASH.declaration(),
    BLAST_HITS.declaration(),
    LESSON.declaration(),
    OFFER.declaration(),
    MATCH_POINTS.declaration(),
    par::SETTING.declaration(),
    Scenery::PICTURE.declaration(),
    Scenery::MUSIC.declaration(),
];

/// Whether the players are at opposite ends.
pub(crate) fn is_match(level: &Level) -> bool {
    level.get(MATCH_POINTS) > 0
}
