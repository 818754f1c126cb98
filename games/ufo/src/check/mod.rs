//! What is probably a mistake in a stage.

mod absence;
mod reach;

use std::collections::BTreeSet;

use tama_engine::game::*;

use self::reach::Reach;
use crate::enemies::EnemyKind;
use crate::formation;
use crate::properties::WAVE;
use crate::spawn::Blueprint;

/// A player who has nothing to shoot at for longer takes the stage to be stuck.
const LONGEST_WAIT_SECONDS: f32 = 60.0;

/// What is wrong with an enemy.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    HasLanded,
    /// A marcher out at the side keeps its formation from marching across.
    MarchesBesideField,
    CannotBeHit,
    StaysOutside {
        seconds: f32,
    },
}

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let last_wave = last_wave(level);
    if last_wave.is_none() {
        let message = "there are no enemies, so the stage is won at once";
        warnings.push(Warning::new(message, "add an invader; a UFO does not count"));
    }

    let mut reach = Reach::new(level);
    let mut stuck_waves = BTreeSet::new();
    for (index, piece) in level.pieces().iter().enumerate() {
        let Some(blueprint) = Blueprint::of(piece) else { continue };
        let Some(fault) = find_fault(&blueprint, level, &mut reach) else { continue };
        let kind = blueprint.enemy.kind;
        warnings.push(describe(fault, kind).at(index));
        if fault == Fault::CannotBeHit && kind.is_required() {
            stuck_waves.insert(piece.get(WAVE));
        }
    }

    // A wave is reported once, at its first piece.
    let mut seen_waves = BTreeSet::new();
    let first_stuck_wave = stuck_waves.first().copied();
    for (index, piece) in level.pieces().iter().enumerate() {
        let wave = piece.get_or_default(WAVE);
        if seen_waves.insert(wave)
            && let Some(warning) = check_wave(wave, first_stuck_wave, last_wave)
        {
            warnings.push(warning.at(index));
        }
    }
    warnings
}

/// The wave with which the stage is won, or `None` if it has no enemy that must be destroyed.
fn last_wave(level: &Level) -> Option<u32> {
    let is_required = |piece: &&Piece| EnemyKind::of(piece).is_some_and(EnemyKind::is_required);
    level.pieces().iter().filter(is_required).map(|piece| piece.get(WAVE)).max()
}

fn find_fault(blueprint: &Blueprint, level: &Level, reach: &mut Reach) -> Option<Fault> {
    let field = level.field();
    if blueprint.motion.is_march() {
        let bounds = blueprint.shape.bounds();
        if formation::has_landed(bounds, field) {
            return Some(Fault::HasLanded);
        }
        if absence::is_beside(bounds.grown(blueprint.shape.size().x / 2.0), field) {
            return Some(Fault::MarchesBesideField);
        }
    } else if !reach.can_hit(blueprint) {
        return Some(Fault::CannotBeHit);
    }

    let seconds = absence::seconds_outside(blueprint, level);
    if blueprint.enemy.kind.is_required() && seconds > LONGEST_WAIT_SECONDS {
        return Some(Fault::StaysOutside { seconds });
    }
    None
}

fn describe(fault: Fault, kind: EnemyKind) -> Warning {
    let name = kind.name();
    match fault {
        Fault::HasLanded => Warning::new(
            format!("this {name} has landed already, which loses the game"),
            "move it up",
        ),
        Fault::MarchesBesideField => Warning::new(
            format!("this {name} starts outside the field, and may never be hit"),
            "move it in",
        ),
        Fault::CannotBeHit => Warning::new(
            format!("this {name} can never be hit"),
            "bring it, or its path, into the field, with no block right below it",
        ),
        Fault::StaysOutside { seconds } => Warning::new(
            format!(
                "this {name} is outside the field for about {seconds:.0} seconds, \
                 which holds the stage up"
            ),
            "bring it, or its path, nearer; to have it come late, give it a `delay`",
        ),
    }
}

/// Warns if a wave can never start.
fn check_wave(wave: u32, first_stuck_wave: Option<u32>, last_wave: Option<u32>) -> Option<Warning> {
    if let Some(stuck) = first_stuck_wave
        && wave > stuck
    {
        let message = format!(
            "wave {wave} can never start, because wave {stuck} has an enemy that cannot be hit"
        );
        return Some(Warning::new(message, "mend that enemy"));
    }
    if let Some(last) = last_wave
        && wave > last
    {
        let message =
            format!("wave {wave} can never start, because the stage is won with wave {last}");
        return Some(Warning::new(message, "add an enemy to it, or use an earlier wave"));
    }
    None
}
