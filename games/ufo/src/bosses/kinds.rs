//! The kinds of piece that a boss is built from. A default here is part of the file format.

use tama_engine::game::*;
use tama_engine::level::boss::{BEGINS_AT, NAME, ORBIT, PART_OF, PHASE_OF};

use super::properties::{
    ARMORED, ATTACK, DAMAGE, GUN_OF, GUN_SHOTS, HULL, MOVEMENT, PACE, PART_LOOK, PHASE_PATH, RANK,
    REST, SHIELDED, SHIELDS, SPACING, TOGETHER, VOLLEY_INTERVAL, VOLLEYS,
};
use crate::properties::{self, DELAY, DROP, PATH, Pattern, SHAPE, SHOT_SPEED, SHOTS, WAVE};

pub(crate) const BOSS: Kind =
    Kind::new("boss", 150.0, 64.0, "A boss of your own: give it parts, phases and guns.")
        .resizable()
        .skinnable()
        .with(&[
            NAME.declaration(),
            RANK.declaration(),
            HULL.declaration(),
            properties::hits(120).declaration(),
            ARMORED.declaration(),
            DROP.declaration(),
            SHAPE.declaration(),
            WAVE.declaration(),
            DELAY.declaration(),
            PATH.declaration(),
            properties::speed(55.0).declaration(),
            properties::fire(Pattern::None).declaration(),
            properties::rate(0.3).declaration(),
            SHOTS.declaration(),
            SHOT_SPEED.declaration(),
        ])
        .starting_with(&["phase"])
        .new_in_format_2();

pub(crate) const PART: Kind =
    Kind::new("part", 34.0, 34.0, "Flies with a boss and shoots, until it is shot off.")
        .resizable()
        .skinnable()
        .with(&[
            PART_OF.declaration(),
            PART_LOOK.declaration(),
            properties::hits(12).declaration(),
            SHIELDS.declaration(),
            DROP.declaration(),
            SHAPE.declaration(),
            ORBIT.declaration(),
            properties::fire(Pattern::Aimed).declaration(),
            properties::rate(0.45).declaration(),
            SHOTS.declaration(),
            SHOT_SPEED.declaration(),
        ])
        .part_of(PART_OF)
        .new_in_format_2();

pub(crate) const WEAK_POINT: Kind =
    Kind::new("weak_point", 26.0, 26.0, "A hit here hurts its boss more, and through armour.")
        .resizable()
        .skinnable()
        .with(&[
            PART_OF.declaration(),
            DAMAGE.declaration(),
            SHAPE.declaration(),
            ORBIT.declaration(),
        ])
        .part_of(PART_OF)
        .new_in_format_2();

pub(crate) const PLATE: Kind =
    Kind::new("plate", 40.0, 14.0, "Armour that flies with a boss, and stops every shot.")
        .resizable()
        .skinnable()
        .with(&[
            PART_OF.declaration(),
            properties::shape(Outline::Rect).declaration(),
            ORBIT.declaration(),
        ])
        .part_of(PART_OF)
        .new_in_format_2();

pub(crate) const GUN: Kind =
    Kind::new("gun", 22.0, 22.0, "Where an attack of a boss comes from. Guns take turns.")
        .with(&[
            GUN_OF.declaration(),
            ATTACK.declaration(),
            GUN_SHOTS.declaration(),
            VOLLEYS.declaration(),
            VOLLEY_INTERVAL.declaration(),
            SHOT_SPEED.declaration(),
            SPACING.declaration(),
            TOGETHER.declaration(),
        ])
        .part_of(GUN_OF)
        .marker()
        .new_in_format_2();

pub(crate) const PHASE: Kind =
    Kind::new("phase", 22.0, 22.0, "A stretch of a boss's health, with its own movement and guns.")
        .with(&[
            PHASE_OF.declaration(),
            BEGINS_AT.declaration(),
            MOVEMENT.declaration(),
            PHASE_PATH.declaration(),
            PACE.declaration(),
            REST.declaration(),
            SHIELDED.declaration(),
            ARMORED.declaration(),
        ])
        .part_of(PHASE_OF)
        .phase(BEGINS_AT)
        .starting_with(&["gun"])
        .new_in_format_2();
