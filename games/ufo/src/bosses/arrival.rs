//! A boss is announced, and then glides in.

use std::sync::Arc;

use tama_engine::game::*;

use super::design::Design;
use super::parts;
use super::state::Boss;
use crate::enemies::Required;
use crate::event::Event;
use crate::flight::Entrance;
use crate::score::Score;
use crate::spawn::Blueprint;

/// From when it appears to its first attack.
const FIRST_REST_SECONDS: f32 = 2.2;

/// The warning of a boss. It holds up its wave as the boss will.
#[derive(Clone, Component, Debug)]
pub(crate) struct Approach {
    pub design: Arc<Design>,
    pub began_at: u32,
    pub hull: Blueprint,
}

/// Warns of the boss that is the stage's piece with this index.
pub(crate) fn announce(tick: &mut Tick<Event>, hull: &Blueprint, piece: usize) {
    let level = tick.level();
    let design = Arc::new(Design::of(level, piece));
    let approach = Approach { design, began_at: tick.clock().ticks(), hull: hull.clone() };
    tick.spawn(approach).with(Required).from(&level.pieces()[piece]);
}

/// Brings in each boss whose warning is over.
pub(crate) fn bring_in(tick: &mut Tick<Event>, score: &mut Score) {
    let clock = tick.clock();
    tick.each(|tick, id, approach: &mut Approach| {
        // There may be nothing to shoot at.
        score.extend_chain(clock);
        let age = clock.ticks() - approach.began_at;
        // A tick late, since the events of a stage's start are not heard.
        if age == 1 {
            tick.emit(Event::BossAnnounced { rank: approach.design.rank });
        }
        if age >= ticks(approach.design.rank.warning_seconds()) {
            spawn(tick, approach, tick.piece(id));
            tick.despawn(id);
        }
    });
}

fn spawn(tick: &mut Tick<Event>, approach: &Approach, piece: Option<&Piece>) {
    let Approach { design, hull, .. } = approach;
    let phase = design.thresholds.at_health(hull.enemy.health, hull.enemy.max_health);
    let blueprint = Blueprint {
        motion: design.phases[phase].motion(hull.shape.center()),
        speed: design.phases[phase].speed,
        ..hull.clone()
    };
    let id = blueprint.spawn(tick, Entrance::Descent, piece);
    let Vec2 { x, y } = tick.field().center();
    tick.emit(Event::BossArrived { x, y });

    let clock = tick.clock();
    let mut boss = Boss::new(Arc::clone(design), phase, clock, FIRST_REST_SECONDS);
    parts::fit_for_phase(tick, id, &mut boss);
    parts::update_immunity(tick, id, &boss);
    tick.insert(id, boss);
}
