//! The field: the part of the level that is in play, which moves through a level that scrolls.

use glam::Vec2;
use specs::prelude::*;

use super::resources::Field;
use super::state::State;
use super::tick::Tick;
use super::time::TICK_SECONDS;
use crate::Rect;
use crate::level::{Level, Scroll};

/// How far the field has come. Like a body, it moves when the tick is over.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel {
    scroll: Option<Scroll>,
    pub(super) field: Rect,
    distance: f32,
    /// At the start of the latest tick.
    distance_before: f32,
    /// At the end of this one.
    distance_next: f32,
}

impl Travel {
    pub(super) fn new(level: &Level) -> Self {
        let scroll = Scroll::of(level);
        let field = scroll.map_or(level.field(), |scroll| scroll.field_at(0.0));
        Self { scroll, field, distance: 0.0, distance_before: 0.0, distance_next: 0.0 }
    }

    pub(super) fn end_tick(world: &World) {
        let mut travel = world.fetch_mut::<Self>();
        let Some(scroll) = travel.scroll else { return };
        travel.distance_before = travel.distance;
        travel.distance = travel.distance_next;
        travel.field = scroll.field_at(travel.distance);
        *world.fetch_mut::<Field>() = Field(travel.field);
    }

    /// The field a share of the way through the latest tick.
    pub(crate) fn field_between_ticks(&self, share: f32) -> Rect {
        let distance = self.distance_before + (self.distance - self.distance_before) * share;
        self.scroll.map_or(self.field, |scroll| scroll.field_at(distance))
    }
}

impl State<'_> {
    /// The way that the field takes, if the level scrolls.
    pub fn scroll(&self) -> Option<Scroll> {
        self.travel.scroll
    }

    /// How far along that way the field is, in pixels.
    pub fn scrolled(&self) -> f32 {
        self.travel.distance
    }

    /// The field's velocity in this tick, or between two ticks in the one before. Add it to that
    /// of whatever keeps its place on the screen.
    pub fn field_velocity(&self) -> Vec2 {
        let Travel { scroll, distance, distance_before, distance_next, .. } = *self.travel;
        let is_in_tick = self.physics.is_some();
        let step = if is_in_tick { distance_next - distance } else { distance - distance_before };
        scroll.map_or(Vec2::ZERO, |scroll| scroll.heading() * step / TICK_SECONDS)
    }
}

impl<E: Send + Sync> Tick<'_, E> {
    /// Has the field move on in this tick at the level's speed, but not past a distance, nor past
    /// the level's end. It never goes back, and stands still in a tick without this call.
    pub fn scroll_until(&mut self, distance: f32) {
        let travel = &mut *self.state.travel;
        let Some(scroll) = travel.scroll else { return };
        let furthest = travel.distance + scroll.speed() * TICK_SECONDS;
        travel.distance_next = distance.max(travel.distance).min(furthest).min(scroll.length());
    }
}
