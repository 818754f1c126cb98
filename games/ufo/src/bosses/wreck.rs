//! What is left of a boss after the last hit.

use std::sync::Arc;

use tama_engine::game::*;

use super::design::Design;
use super::state::Boss;
use crate::enemies::{Enemy, Required};
use crate::event::Event;
use crate::flight::{Attachment, Flight, Motion};
use crate::guns::Gun;
use crate::layers::SPOILS;

/// It touches nothing, and holds up its wave until the aftermath of its blast is over.
#[derive(Clone, Component, Debug)]
pub(crate) struct Wreck {
    pub design: Arc<Design>,
    /// The boss as it was.
    pub hull: Enemy,
    pub fell_at: u32,
    /// What its bar showed then.
    pub health_trail: f32,
    /// Its centre then.
    pub(super) origin: Vec2,
    /// Those that were still on it.
    pub(super) parts: Vec<Id>,
}

impl Wreck {
    pub(crate) fn blows_at(&self) -> u32 {
        self.fell_at + ticks(self.design.rank.burning_seconds())
    }

    pub(crate) fn ends_at(&self) -> u32 {
        self.blows_at() + ticks(self.design.rank.aftermath_seconds())
    }
}

/// Puts a wreck in the place of a boss that is about to be despawned, and hands it the boss's parts.
pub(crate) fn leave_wreck(tick: &mut Tick<Event>, id: Id) {
    let Some(boss) = tick.get::<Boss>(id) else { return };
    let (Some(&hull), Some(body)) = (tick.get::<Enemy>(id), tick.body(id)) else { return };
    let origin = body.center();
    let parts: Vec<Id> =
        boss.parts.iter().flatten().copied().filter(|&part| tick.exists(part)).collect();
    let wreck = Wreck {
        design: Arc::clone(&boss.design),
        hull,
        fell_at: tick.clock().ticks(),
        health_trail: boss.health_trail,
        origin,
        parts: parts.clone(),
    };
    let piece = tick.piece(id);
    let spawned = tick.spawn(inert(body.shape)).with(wreck).with(Required);
    let wreck = match piece {
        Some(piece) => spawned.from(piece).id(),
        None => spawned.id(),
    };
    for part in parts {
        disable(tick, part, wreck, origin);
    }
}

/// The part stays where it is on the wreck, and neither fires nor is hit.
fn disable(tick: &mut Tick<Event>, part: Id, wreck: Id, wreck_center: Vec2) {
    let Some(body) = tick.get_mut::<Body>(part) else { return };
    *body = inert(body.shape);
    let attachment =
        Attachment { boss: wreck, offset: body.center() - wreck_center, orbit_rate: 0.0 };
    if let Some(flight) = tick.get_mut::<Flight>(part) {
        flight.motion = Motion::Attached(attachment);
    }
    if let Some(enemy) = tick.get_mut::<Enemy>(part) {
        enemy.is_immune = true;
    }
    tick.remove::<Gun>(part);
}

fn inert(shape: Shape) -> Body {
    Body::new(shape).on(SPOILS).hitting(Layers::NONE)
}
