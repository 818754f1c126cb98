//! The abductor flies in hops, from rest to rest. Places are from the field's top left corner, so
//! it keeps up with a field that scrolls.

use std::ops::Range;

use tama_engine::game::*;

use crate::easing::smoothstep;
use crate::ship;

/// It stays so many pixels from the top and the sides of the field, and above the ships' airspace.
const TOP_MARGIN: f32 = 76.0;
const SIDE_MARGIN: f32 = 64.0;
const AIRSPACE_MARGIN: f32 = 56.0;

/// A hop in flight goes so many pixels sideways, and ends so far from the height that it hovered at.
const SIDEWAYS: Range<f32> = 110.0..200.0;
const RISE: Range<f32> = -24.0..24.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub from: Vec2,
    pub to: Vec2,
    /// It rests at `from` until this tick.
    pub starts_at: u32,
    pub ends_at: u32,
}

impl Hop {
    pub(super) fn new(from: Vec2, to: Vec2, starts_at: u32, seconds: f32) -> Self {
        Self { from, to, starts_at, ends_at: starts_at.saturating_add(ticks(seconds).max(1)) }
    }

    pub(super) fn place_at(&self, tick: u32) -> Vec2 {
        let flown = tick.saturating_sub(self.starts_at) as f32;
        let share = flown / (self.ends_at - self.starts_at) as f32;
        self.from.lerp(self.to, smoothstep(share))
    }
}

/// The nearest place at which it can be seen, be shot at, and not be flown into.
pub(super) fn within_bounds(place: Vec2, field: Rect) -> Vec2 {
    let lowest = ship::airspace(field).min.y - field.min.y - AIRSPACE_MARGIN;
    let x = place.x.max(SIDE_MARGIN).min(field.size().x - SIDE_MARGIN);
    let y = place.y.max(TOP_MARGIN).min(lowest);
    vec2(x, y)
}

/// Where it flees to next. It turns back where the field has no room.
pub(super) fn next_stop(from: Vec2, height: f32, field: Rect, rng: &mut Rng) -> Vec2 {
    let sideways = rng.range(SIDEWAYS) * rng.sign();
    let has_room = (SIDE_MARGIN..field.size().x - SIDE_MARGIN).contains(&(from.x + sideways));
    let x = if has_room { from.x + sideways } else { from.x - sideways };
    within_bounds(vec2(x, height + rng.range(RISE)), field)
}
