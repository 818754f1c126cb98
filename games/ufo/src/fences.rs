//! A pylon holds a laser fence, which wrecks a ship and lets shots through. It falls with its pylon.

use tama_engine::game::*;

use crate::event::Event;
use crate::flight::Flight;
use crate::layers::{FENCES, SHIP};
use crate::properties::{BOTH_WAYS, FENCE_LENGTH, FENCE_OFF, FENCE_OFFSET, FENCE_ON, SPIN};

pub(crate) const THICKNESS: f32 = 5.0;

/// From when its pylon is in place until it first burns.
const WARM_UP_SECONDS: f32 = 0.9;

/// A fence as its piece describes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FenceDesign {
    /// In radians, and in radians a second.
    angle: f32,
    spin: f32,
    /// How far it reaches along its angle, and the other way.
    ahead: f32,
    behind: f32,
    /// Its rhythm, in seconds. It keeps the stage's time, so that neighbours blink together.
    pub on: f32,
    pub off: f32,
    offset: f32,
}

impl FenceDesign {
    pub(crate) fn of(pylon: &Piece) -> Self {
        let length = pylon.get(FENCE_LENGTH);
        Self {
            angle: pylon.angle(),
            spin: pylon.get(SPIN).to_radians(),
            ahead: length,
            behind: if pylon.get(BOTH_WAYS) { length } else { 0.0 },
            on: pylon.get(FENCE_ON),
            off: pylon.get(FENCE_OFF),
            offset: pylon.get(FENCE_OFFSET),
        }
    }

    /// Its two ends, when it has turned for so many seconds.
    pub(crate) fn ends(&self, pylon: Vec2, seconds: f32) -> [Vec2; 2] {
        let direction = Vec2::from_angle(self.angle + self.spin * seconds);
        [pylon - direction * self.behind, pylon + direction * self.ahead]
    }

    /// What burns, before it has turned.
    pub(crate) fn shape(&self, pylon: Vec2) -> Shape {
        let [from, to] = self.ends(pylon, 0.0);
        Shape::rect(from.midpoint(to), vec2(from.distance(to), THICKNESS)).rotated(self.angle)
    }

    /// Whether it neither turns nor blinks.
    pub(crate) fn is_steady(&self) -> bool {
        self.spin == 0.0 && self.off == 0.0
    }

    /// All that it can cover from there.
    pub(crate) fn area(&self, pylon: Vec2) -> Rect {
        if self.spin != 0.0 {
            return Rect::centered(pylon, Vec2::splat(2.0 * self.ahead));
        }
        let [from, to] = self.ends(pylon, 0.0);
        Rect { min: from.min(to), max: from.max(to) }
    }

    /// How far it is through its rhythm, in seconds from when it last lit.
    pub(crate) fn beat(&self, stage_seconds: f32) -> f32 {
        (stage_seconds - self.offset).rem_euclid(self.on + self.off)
    }

    /// The seconds until its rhythm has it lit, or 0 if it is.
    fn dark_for(&self, stage_seconds: f32) -> f32 {
        let beat = self.beat(stage_seconds);
        if beat < self.on { 0.0 } else { self.on + self.off - beat }
    }
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Fence {
    pub pylon: Id,
    pub design: FenceDesign,
    /// These are times of the stage, in seconds.
    raised_at: f32,
    warm_at: f32,
}

impl Fence {
    pub(crate) fn ends(&self, pylon: Vec2, stage_seconds: f32) -> [Vec2; 2] {
        self.design.ends(pylon, stage_seconds - self.raised_at)
    }

    /// The seconds until it burns, or 0 if it does.
    pub(crate) fn dark_for(&self, stage_seconds: f32) -> f32 {
        let warm_up = (self.warm_at - stage_seconds).max(0.0);
        warm_up + self.design.dark_for(stage_seconds + warm_up)
    }
}

pub(crate) fn raise(tick: &mut Tick<Event>, pylon: Id, piece: &Piece) {
    let Some(center) = tick.center(pylon) else { return };
    let design = FenceDesign::of(piece);
    let raised_at = tick.clock().seconds();
    let body = Body::new(design.shape(center)).on(FENCES).hitting(Layers::NONE);
    tick.spawn(body).with(Fence { pylon, design, raised_at, warm_at: raised_at + WARM_UP_SECONDS });
}

/// Keeps each fence on its pylon, which has been steered already, and lights it or puts it out.
pub(crate) fn update(tick: &mut Tick<Event>) {
    let now = tick.clock().seconds();
    tick.each(|tick, id, fence: &mut Fence| {
        let Some(pylon) = tick.body(fence.pylon) else { return tick.despawn(id) };
        if tick.get::<Flight>(fence.pylon).is_some_and(Flight::is_entering) {
            fence.warm_at = now + WARM_UP_SECONDS;
        }
        let [from, to] = fence.ends(pylon.center(), now);
        tick.teleport(id, from.midpoint(to));
        tick.turn_to(id, fence.design.angle + fence.design.spin * (now - fence.raised_at));
        tick.steer(id, pylon.velocity);
        if let Some(body) = tick.get_mut::<Body>(id) {
            body.mask = if fence.dark_for(now) == 0.0 { SHIP.into() } else { Layers::NONE };
        }
    });
}

/// For a pylon that is about to be destroyed.
pub(crate) fn fell(tick: &mut Tick<Event>, pylon: Id, center: Vec2) {
    let held = tick.query::<(Id, &Fence)>().find(|(_, fence)| fence.pylon == pylon);
    let Some((id, &fence)) = held else { return };
    tick.despawn(id);
    let ends = fence.ends(center, tick.clock().seconds());
    tick.emit(Event::FenceFell { x: center.x, y: center.y, ends });
}
