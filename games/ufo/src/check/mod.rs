//! What is probably a mistake in a stage.

mod absence;
mod asteroids;
mod bosses;
mod fences;
mod reach;
mod signs;

use std::collections::BTreeSet;

use tama_engine::game::*;
use tama_engine::language::tr;
use tama_engine::level::boss;

use self::bosses::BossCheck;
use self::reach::Reach;
use crate::bosses::kinds::BOSS;
use crate::enemies::EnemyKind;
use crate::flight::Motion;
use crate::formation;
use crate::kinds::ASTEROID;
use crate::lancers::Lancer;
use crate::properties::{COUNT, HITS, WAVE};
use crate::scrolling::Legs;
use crate::spawn::Blueprint;
use crate::trains::{MAX_FOLLOWERS, Member, Trains};

/// A player who has nothing to shoot at for longer takes the stage to be stuck.
const LONGEST_WAIT_SECONDS: f32 = 60.0;

/// What is wrong with an enemy.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    HasLanded,
    /// A marcher out at the side keeps its formation from marching across.
    MarchesBesideField,
    CannotBeHit,
    /// It can be hit on its way, at best.
    StopsOutOfReach,
    /// The first of a train stops within reach, but the line behind it is too long.
    TailStopsOutOfReach,
    LeavesUnseen,
    /// The members of a train have nothing to take them apart.
    Stacked,
    TrainCutShort,
    StaysOutside {
        seconds: f32,
    },
}

impl Fault {
    fn is_out_of_reach(self) -> bool {
        matches!(self, Self::CannotBeHit | Self::StopsOutOfReach | Self::TailStopsOutOfReach)
    }
}

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let mut warnings = Vec::from_iter(Scroll::warning(level));
    let last_wave = last_wave(level);
    if last_wave.is_none() && Scroll::of(level).is_none() {
        let message = tr("there are no enemies, so the stage is won at once");
        warnings.push(Warning::new(message, tr("add an invader; a UFO does not count")));
    }

    warnings.extend(asteroids::warnings(level));
    warnings.extend(fences::warnings(level));
    warnings.extend(signs::warnings(level));
    warnings.extend(boss::unplayed(level, HITS));

    let legs = Legs::of(level);
    let mut reach = Reach::new(level);
    let mut stuck_waves = BTreeSet::new();
    let mut trains = Trains::new();
    for (index, piece) in level.pieces().iter().enumerate() {
        if piece.is(&ASTEROID) && trains.departures(piece).len() < piece.get(COUNT) as usize {
            warnings.push(train_cut_short().at(index));
        }
        let mut members = trains.members(piece);
        if let Some(legs) = &legs
            && !members.is_empty()
        {
            reach.move_to(legs.field_for(piece));
        }
        if let Some(Member { blueprint, .. }) = members.first_mut().filter(|_| piece.is(&BOSS)) {
            let boss = BossCheck::new(level, index, blueprint);
            *blueprint = boss.arriving();
            warnings.extend(boss.cut_short());
            if let Some(warning) = boss.unbeatable(&mut reach) {
                warnings.push(warning);
                stuck_waves.insert(piece.get(WAVE));
                continue;
            }
        }
        let Some(Member { blueprint, .. }) = members.first() else { continue };
        let mut fault = find_fault(blueprint, level, &mut reach);
        // Further on in a flight, the ship may get between it and its cover.
        if let Some(legs) = &legs
            && fault == Some(Fault::CannotBeHit)
        {
            reach.move_to(legs.last_field_for(piece));
            fault = fault.filter(|_| !reach.can_hit(blueprint));
        }
        let fault = fault.or_else(|| find_fault_of_train(&members, piece, &mut reach));
        let Some(fault) = fault else { continue };
        let kind = blueprint.enemy.kind;
        warnings.push(describe(fault, kind).at(index));
        if fault.is_out_of_reach() && kind.is_required() {
            stuck_waves.insert(piece.get(WAVE));
        }
    }

    // Each leg has waves of its own, and the field leaves most enemies behind.
    if legs.is_some() {
        return warnings;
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
    let field = reach.field();
    if blueprint.motion.is_march() {
        let bounds = blueprint.shape.bounds();
        if formation::has_landed(bounds, field) {
            return Some(Fault::HasLanded);
        }
        if absence::is_beside(bounds.grown(blueprint.shape.size().x / 2.0), field) {
            return Some(Fault::MarchesBesideField);
        }
    } else if !reach.can_hit(blueprint) {
        let is_parking = stops(blueprint) && blueprint.speed > 0.0;
        return Some(if is_parking { Fault::StopsOutOfReach } else { Fault::CannotBeHit });
    } else if absence::leaves_unseen(blueprint, field) {
        return Some(Fault::LeavesUnseen);
    }

    let seconds = absence::seconds_outside(blueprint, level, field);
    if blueprint.enemy.kind.is_required() && seconds > LONGEST_WAIT_SECONDS {
        return Some(Fault::StaysOutside { seconds });
    }
    None
}

/// Whether it stays at the end of a path.
fn stops(blueprint: &Blueprint) -> bool {
    matches!(&blueprint.motion, Motion::Path(journey) if journey.end() == PathEnd::Stay)
}

fn find_fault_of_train(members: &[Member], piece: &Piece, reach: &mut Reach) -> Option<Fault> {
    if members.len() < piece.get_or_default(COUNT) as usize {
        return Some(Fault::TrainCutShort);
    }
    let [Member { blueprint: first, .. }, followers @ ..] = members else { return None };
    if followers.is_empty() {
        return None;
    }
    let gap = followers[0].seconds_later;
    if first.enemy.kind == EnemyKind::Lancer && gap >= Lancer::of(piece).seconds_to_dash() {
        return None;
    }
    if first.speed == 0.0 || matches!(first.motion, Motion::March { .. } | Motion::Still) {
        return Some(Fault::Stacked);
    }
    if stops(first) && followers.iter().any(|follower| !reach.can_hit(&follower.blueprint)) {
        return Some(Fault::TailStopsOutOfReach);
    }
    None
}

fn describe(fault: Fault, kind: EnemyKind) -> Warning {
    let name = tr(kind.name());
    match fault {
        Fault::HasLanded => Warning::new(
            tr!("this {name} has landed already, which loses the game", name),
            tr("move it up"),
        ),
        Fault::MarchesBesideField => Warning::new(
            tr!("this {name} starts outside the field, and may never be hit", name),
            tr("move it in"),
        ),
        Fault::CannotBeHit => Warning::new(
            tr!("this {name} can never be hit", name),
            tr("bring it, or its path, into the field, with no block or asteroid right below it"),
        ),
        Fault::StopsOutOfReach => Warning::new(
            tr!("this {name} stays where it cannot be hit", name),
            tr("end its path in the field, with no block right below it, or have it leave"),
        ),
        Fault::TailStopsOutOfReach => Warning::new(
            tr("this train stops in a line, and not all of that can be hit"),
            tr("lengthen its path in the field, or give it a lower count or interval"),
        ),
        Fault::LeavesUnseen => Warning::new(
            tr!("this {name} leaves without ever being seen", name),
            tr("lead its path through the field"),
        ),
        Fault::Stacked => Warning::new(
            tr("the members of this train all stand on one spot"),
            tr("give it a path and a speed, so that they follow each other"),
        ),
        Fault::TrainCutShort => train_cut_short(),
        Fault::StaysOutside { seconds } => Warning::new(
            tr!(
                "this {name} is outside the field for about {seconds} seconds, \
                 which holds the stage up",
                name,
                seconds = format!("{seconds:.0}")
            ),
            tr("bring it, or its path, nearer; to have it come late, give it a `delay`"),
        ),
    }
}

fn train_cut_short() -> Warning {
    Warning::new(
        tr!(
            "this train is cut short, since all trains together can add {most} enemies",
            most = MAX_FOLLOWERS
        ),
        tr("lower the count of some trains"),
    )
}

/// Warns if a wave can never start.
fn check_wave(wave: u32, first_stuck_wave: Option<u32>, last_wave: Option<u32>) -> Option<Warning> {
    if let Some(stuck) = first_stuck_wave
        && wave > stuck
    {
        let message = tr!(
            "wave {wave} can never start, because wave {stuck} has an enemy that cannot be hit",
            wave,
            stuck
        );
        return Some(Warning::new(message, tr("mend that enemy")));
    }
    if let Some(last) = last_wave
        && wave > last
    {
        let message = tr!(
            "wave {wave} can never start, because the stage is won with wave {last}",
            wave,
            last
        );
        return Some(Warning::new(message, tr("add an enemy to it, or use an earlier wave")));
    }
    None
}
