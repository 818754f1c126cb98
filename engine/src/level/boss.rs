//! The keys and the checks that bosses have in every game, so that a designer learns them once.
//!
//! The links are for a game whose kinds are named `boss` and `phase`. A default here is part of the
//! file format.
//!
//! ```
//! use tama_engine::level::{Kind, Property, boss};
//!
//! const HITS: Property<u32> = Property::count("hits", 30, 1..=999, "Its health.");
//! const BOSS: Kind =
//!     Kind::new("boss", 90.0, 60.0, "Beat it.").with(&[boss::NAME.declaration(), HITS.declaration()]);
//! const PHASE: Kind = Kind::new("phase", 22.0, 22.0, "A stretch of its health.")
//!     .with(&[boss::PHASE_OF.declaration(), boss::BEGINS_AT.declaration()])
//!     .part_of(boss::PHASE_OF)
//!     .phase(boss::BEGINS_AT);
//! ```

use super::{Level, Link, Piece, Property, Warning};
use crate::language::tr;
use crate::names::one_line;

/// In characters. A health bar has no room for more.
const LONGEST_NAME: usize = 24;

/// Of a boss. Read it with [`name`].
pub const NAME: Property<String> =
    Property::text("name", "What its warning and its health bar call it, in up to 24 letters.");

/// Of a phase, for [`Kind::part_of`](super::Kind::part_of).
pub const PHASE_OF: Property<Link> =
    Property::link("of", &["boss"], "Its boss.").labelled("Phase of");

/// Of a phase, for [`Kind::phase`](super::Kind::phase).
pub const BEGINS_AT: Property<f32> = Property::number(
    "health",
    100.0,
    0.0..=100.0,
    "It begins when the boss has this much of its health left, in percent.",
)
.labelled("Begins at")
.unit("% health");

/// Of a part, for [`Kind::part_of`](super::Kind::part_of).
pub const PART_OF: Property<Link> = Property::link(
    "of",
    &["boss", "phase"],
    "Its boss, or the phase with which it comes and goes.",
)
.labelled("Part of");

/// Of a part, in degrees a second.
pub const ORBIT: Property<f32> = Property::number(
    "orbit",
    0.0,
    -180.0..=180.0,
    "How fast it circles the boss, clockwise, in degrees a second.",
)
.unit("°/s")
.clockwise();

/// Whether a level has a piece of the kind `boss`. The shell hides such a level until it is reached.
pub fn is_in(level: &Level) -> bool {
    level.pieces().iter().any(|piece| piece.kind().name() == "boss")
}

/// Of a weak point.
pub const fn damage(default: u32) -> Property<u32> {
    Property::count(
        "damage",
        default,
        1..=1000,
        "How many hits the boss takes for each hit on this.",
    )
    .unit("× hits")
}

/// Its [`NAME`] as one line that fits a health bar, unless that is blank.
pub fn name(boss: &Piece) -> Option<String> {
    let name = boss.get(NAME);
    let name = name.trim();
    (!name.is_empty()).then(|| one_line(name, LONGEST_NAME).to_string())
}

/// Warns of each piece that is part of no boss, and of each phase that never begins. `health` is the
/// key of a boss's full health.
pub fn unplayed(level: &Level, health: Property<u32>) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (index, piece) in level.pieces().iter().enumerate() {
        if !piece.kind().owner_kinds().is_empty() && level.owner(index).is_none() {
            let name = piece.kind().name().replace('_', " ");
            let message =
                tr!("this {name} is part of no boss, so it is left out", name = tr(&name));
            let cure = tr("choose what it is part of (`of`), or delete it");
            warnings.push(Warning::new(message, cure).at(index));
        } else if !level.parts(index).is_empty() {
            warnings.extend(phases_that_never_begin(level, index, health));
        }
    }
    warnings
}

fn phases_that_never_begin(level: &Level, boss: usize, health: Property<u32>) -> Vec<Warning> {
    let phases = level.phases(boss);
    let mut warnings = Vec::new();
    for (number, phase) in phases.all().iter().enumerate() {
        if let Some(piece) = phase.piece
            && phases.never_begins(number, level.pieces()[boss].get_or_default(health))
        {
            let cure = tr("have it begin above 0% of the boss's health, and apart from the others");
            warnings.push(Warning::new(tr("this phase never begins"), cure).at(piece));
        }
    }
    warnings
}
