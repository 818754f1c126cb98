//! What is probably a mistake in a boss that is built from pieces.

use std::f32::consts::TAU;

use tama_engine::game::*;
use tama_engine::language::tr;

use super::reach::Reach;
use crate::bosses::{Design, MAX_PIECES, Part, Role};
use crate::flight::{self, Motion};
use crate::shots::BULLET_SIZE;
use crate::spawn::Blueprint;

/// A part that circles its boss is tried at so many places.
const ORBIT_PLACES: u32 = 8;

/// Of a boss with more phases, only the first so many are checked.
const MAX_CHECKED_PHASES: usize = 64;

pub(super) struct BossCheck {
    design: Design,
    hull: Blueprint,
    index: usize,
}

impl BossCheck {
    pub(super) fn new(level: &Level, index: usize, hull: &Blueprint) -> Self {
        Self { design: Design::of(level, index), hull: hull.clone(), index }
    }

    /// The hull as it flies when it arrives.
    pub(super) fn arriving(&self) -> Blueprint {
        let health = self.hull.enemy.max_health;
        self.hull_in(self.design.thresholds.at_health(health, health))
    }

    fn hull_in(&self, phase: usize) -> Blueprint {
        let phase = &self.design.phases[phase];
        let motion = phase.motion(self.hull.shape.center());
        Blueprint { motion, speed: phase.speed, ..self.hull.clone() }
    }

    fn is_played(&self, phase: usize) -> bool {
        !self.design.thresholds.never_begins(phase, self.hull.enemy.max_health)
    }

    /// Warns if it has more pieces than are played.
    pub(super) fn cut_short(&self) -> Option<Warning> {
        let message = tr!(
            "this boss has over {most} parts and guns: the rest are left out",
            most = MAX_PIECES
        );
        let warning = Warning::new(message, tr("delete some of them")).at(self.index);
        self.design.is_cut_short.then_some(warning)
    }

    /// Warns of the first phase in which nothing can hurt it.
    pub(super) fn unbeatable(&self, reach: &mut Reach) -> Option<Warning> {
        let phases = (0..self.design.phases.len()).take(MAX_CHECKED_PHASES);
        phases.filter(|&phase| self.is_played(phase)).find_map(|it| self.fault_in(it, reach))
    }

    fn fault_in(&self, phase: usize, reach: &mut Reach) -> Option<Warning> {
        let hull = self.hull_in(phase);
        let leaves = matches!(&hull.motion, Motion::Path(way) if way.end() == PathEnd::Leave);
        if leaves && hull.speed > 0.0 {
            return None;
        }
        let parts: Vec<&Part> = self.design.parts.iter().filter(|it| it.is_in(phase)).collect();
        let warn = |reason: &str, cure: &str, piece: Option<usize>| {
            let message = tr!(
                "this boss cannot be beaten: in phase {phase}, {reason}",
                phase = phase + 1,
                reason
            );
            Some(Warning::new(message, cure).at(piece.unwrap_or(self.index)))
        };
        let uncover = tr("bring it into the field, with no plate or block below it");

        let mut shields = parts.iter().filter(|part| part.shields_boss());
        if let Some(shield) = shields.find(|part| !can_hit(part, &parts, &hull, reach)) {
            return warn(tr("a part that shields it can never be hit"), uncover, shield.piece);
        }
        let mut weak_points = parts.iter().filter(|it| matches!(it.role, Role::WeakPoint { .. }));
        let first_weak_point = weak_points.clone().next();
        if weak_points.any(|part| can_hit(part, &parts, &hull, reach)) {
            return None;
        }
        let piece = self.design.thresholds.all()[phase].piece;
        if !self.design.phases[phase].is_armored {
            let area = Rect::centered(Vec2::ZERO, hull.shape.size());
            if reach.can_hit(&hull) && !is_plated_over(area, &parts) {
                return None;
            }
            return warn(tr("it can never be hit"), uncover, piece);
        }
        match first_weak_point {
            Some(part) => warn(tr("its weak point can never be hit"), uncover, part.piece),
            None => warn(tr("it is armoured and has no weak point"), tr("add a weak point"), piece),
        }
    }
}

/// `parts` are all that the boss has at the time.
fn can_hit(part: &Part, parts: &[&Part], hull: &Blueprint, reach: &mut Reach) -> bool {
    let size = part.blueprint.shape.size();
    let places = if part.orbit_rate == 0.0 { 1 } else { ORBIT_PLACES };
    (0..places).any(|place| {
        let offset = flight::orbit(part.offset, TAU * place as f32 / places as f32);
        !is_plated_over(Rect::centered(offset, size), parts) && reach.can_hit_on(hull, offset, size)
    })
}

/// Whether plates that stay in place leave no gap for a shot below an area, which is measured from
/// the boss's centre.
fn is_plated_over(area: Rect, parts: &[&Part]) -> bool {
    let fixed = parts.iter().filter(|part| part.role == Role::Plate && part.orbit_rate == 0.0);
    let plates = fixed.map(|plate| Rect::centered(plate.offset, plate.blueprint.shape.size()));
    let mut below: Vec<Rect> = plates.filter(|plate| plate.max.y >= area.max.y).collect();
    below.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));
    let mut covered_to = area.min.x - BULLET_SIZE.x;
    for plate in below {
        if plate.min.x <= covered_to + BULLET_SIZE.x {
            covered_to = covered_to.max(plate.max.x);
        }
    }
    covered_to >= area.max.x
}
