//! A boss's parts in play: when they come and go, and what they protect.

use tama_engine::collision::sweep;
use tama_engine::game::*;

use super::design::{Part, Role};
use super::state::Boss;
use crate::enemies::{self, Enemy};
use crate::event::Event;
use crate::flight::{Attachment, Entrance, Motion};
use crate::spawn::Blueprint;

/// On a part that passes each hit on to its boss, `damage` times over.
#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct WeakPoint {
    pub boss: Id,
    pub damage: u32,
}

/// Removes the parts of other phases, and spawns those of this one that have not appeared.
pub(super) fn fit_for_phase(tick: &mut Tick<Event>, id: Id, boss: &mut Boss) {
    for (part, entity) in boss.design.parts.iter().zip(&mut boss.parts) {
        match *entity {
            None if part.is_in(boss.phase) => *entity = spawn(tick, id, part),
            Some(entity) if !part.is_in(boss.phase) => shed(tick, entity),
            _ => {}
        }
    }
}

fn spawn(tick: &mut Tick<Event>, boss: Id, part: &Part) -> Option<Id> {
    if !enemies::has_room_for_more(tick) {
        return None;
    }
    let attachment = Attachment { boss, offset: part.offset, orbit_rate: part.orbit_rate };
    let center = tick.center(boss)? + attachment.offset_at(tick.clock().seconds());
    let blueprint = Blueprint {
        shape: part.blueprint.shape.at(center),
        motion: Motion::Attached(attachment),
        ..part.blueprint.clone()
    };
    let piece = part.piece.map(|index| &tick.level().pieces()[index]);
    let id = blueprint.spawn(tick, Entrance::InPlace, piece);
    if let Role::WeakPoint { damage } = part.role {
        tick.insert(id, WeakPoint { boss, damage });
    }
    if part.is_of_one_phase() && tick.field().contains(center) {
        tick.emit(Event::PartGrown { x: center.x, y: center.y });
    }
    Some(id)
}

fn shed(tick: &mut Tick<Event>, part: Id) {
    if let Some(Vec2 { x, y }) = tick.center(part) {
        tick.despawn(part);
        tick.emit(Event::PartShed { x, y });
    }
}

/// Armour protects the hull. A shield protects the weak points too.
pub(super) fn update_immunity(tick: &mut Tick<Event>, id: Id, boss: &Boss) {
    let is_shielded = boss.is_shielded(tick);
    if let Some(hull) = tick.get_mut::<Enemy>(id) {
        hull.is_immune = is_shielded || boss.design.phases[boss.phase].is_armored;
    }
    for &part in boss.parts.iter().flatten() {
        if tick.get::<WeakPoint>(part).is_some()
            && let Some(weak_point) = tick.get_mut::<Enemy>(part)
        {
            weak_point.is_immune = is_shielded;
        }
    }
}

/// Whether an enemy is a boss, and a shot that has met it is on its way to a part in front of it.
pub(crate) fn hull_lets_pass(state: &State, enemy: Id, shot: Id) -> bool {
    let Some(boss) = state.get::<Boss>(enemy) else { return false };
    let (Some(hull), Some(shot)) = (state.body(enemy), state.body(shot)) else { return false };
    let parts = boss.design.parts.iter().zip(&boss.parts);
    let in_front = parts.filter(|(part, _)| part.is_in_front).filter_map(|(_, id)| *id);
    in_front.filter_map(|id| state.body(id)).any(|part| {
        let reach = shot.center().distance(part.center()) + hull.shape.size().max_element();
        let heading = (shot.velocity - part.velocity).normalize_or_zero();
        sweep(&shot.shape, heading * reach, &part.shape).is_some()
    })
}
