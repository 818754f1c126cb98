//! A boss's beams. Each is marked out first, from its gun through a place near the ship, and burns
//! a moment later. As the gun moves, the beam turns about that place, so one sidestep escapes it.

use std::f32::consts::PI;

use tama_engine::game::*;

use crate::event::Event;
use crate::layers::{BEAMS, SHIP};
use crate::spacing::centered_offsets;

pub(crate) const WIDTH: f32 = 34.0;
const BURN_SECONDS: f32 = 0.8;

/// It leaves the muzzle with this share of its width, and has all of it after so many pixels.
const MUZZLE_SHARE: f32 = 0.25;
const FLARE_LENGTH: f32 = 90.0;

/// The place that it turns about is at least so many pixels from the gun, or it would whip round.
const MIN_RANGE: f32 = 120.0;

/// Where a gun is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mount {
    /// The hull or the part that it is on.
    pub base: Id,
    /// From the centre of that.
    pub offset: Vec2,
}

impl Mount {
    /// `None` if what it was on is gone.
    pub(crate) fn muzzle(self, state: &State) -> Option<Vec2> {
        Some(state.center(self.base)? + self.offset)
    }
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Beam {
    pub marked_at: u32,
    pub fires_at: u32,
    pub mount: Mount,
    /// The place that it turns about, from the field's corner.
    mark: Vec2,
}

impl Beam {
    pub(crate) fn ends_at(&self) -> u32 {
        self.fires_at + ticks(BURN_SECONDS)
    }

    pub(crate) fn ray(&self, muzzle: Vec2, field: Rect) -> Ray {
        let to_mark = field.min + self.mark - muzzle;
        let heading = to_mark.normalize_or(Vec2::Y);
        let farthest_corner = Vec2::select(heading.cmpgt(Vec2::ZERO), field.max, field.min);
        let length = (farthest_corner - muzzle).dot(heading).max(0.0) + 2.0 * FLARE_LENGTH;
        Ray { muzzle, heading, range: to_mark.length(), length }
    }
}

/// Where a beam lies at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub muzzle: Vec2,
    pub heading: Vec2,
    /// In pixels from the muzzle: to the place that it turns about, and to its end, out of sight.
    pub range: f32,
    pub length: f32,
}

impl Ray {
    /// Its corners, with a share of its width. All of it is what hurts.
    pub(crate) fn outline(self, share: f32) -> [Vec2; 6] {
        let side = self.heading.perp() * WIDTH / 2.0 * share;
        let flare = self.muzzle + self.heading * FLARE_LENGTH;
        let end = self.muzzle + self.heading * self.length;
        let lip = side * MUZZLE_SHARE;
        [self.muzzle + lip, flare + side, end + side, end - side, flare - side, self.muzzle - lip]
    }

    /// Where its middle leaves the field.
    pub(crate) fn exit(self, field: Rect) -> Vec2 {
        let edges = Vec2::select(self.heading.cmpgt(Vec2::ZERO), field.max, field.min);
        let distances = (edges - self.muzzle).abs() / self.heading.abs().max(Vec2::splat(1e-6));
        self.muzzle + self.heading * distances.min_element()
    }

    fn shape(self) -> Shape {
        // Very far from the origin, rounding may spoil the outline.
        Shape::polygon(&self.outline(1.0)).unwrap_or(Shape::circle(self.muzzle, WIDTH / 2.0))
    }
}

/// Beams that are fired together, around the way to the ship.
pub(crate) struct Fan {
    pub mount: Mount,
    pub count: u32,
    /// In pixels between two beams, as far from the gun as the ship is.
    pub spacing: f32,
}

impl Fan {
    /// Marks out its beams, which fire after so many seconds. It goes no more than once round.
    pub(crate) fn mark(&self, tick: &mut Tick<Event>, ship: Vec2, warning_seconds: f32) {
        let Some(muzzle) = self.mount.muzzle(tick) else { return };
        let field = tick.field();
        let clock = tick.clock();
        let range = muzzle.distance(ship).max(MIN_RANGE);
        let to_ship = (ship - muzzle).normalize_or(Vec2::Y) * range;
        let angles = centered_offsets(self.count, self.spacing / range);
        for angle in angles.filter(|angle| angle.abs() < PI) {
            let beam = Beam {
                marked_at: clock.ticks(),
                fires_at: clock.after(warning_seconds),
                mount: self.mount,
                mark: muzzle + Vec2::from_angle(angle).rotate(to_ship) - field.min,
            };
            // It hits nothing until it fires.
            let body = Body::new(beam.ray(muzzle, field).shape()).on(BEAMS).hitting(Layers::NONE);
            tick.spawn(body).with(beam);
        }
    }
}

/// Keeps each beam on its gun, and ends it with that.
pub(crate) fn update(tick: &mut Tick<Event>) {
    let now = tick.clock().ticks();
    let field = tick.field();
    tick.each(|tick, id, beam: &mut Beam| {
        let Some(muzzle) = beam.mount.muzzle(tick).filter(|_| now < beam.ends_at()) else {
            tick.despawn(id);
            return;
        };
        let ray = beam.ray(muzzle, field);
        let Some(body) = tick.get_mut::<Body>(id) else { return };
        body.shape = ray.shape();
        if now == beam.fires_at {
            body.mask = SHIP.into();
            let Vec2 { x, y } = ray.exit(field);
            tick.emit(Event::BeamFired { x, y });
        }
    });
}

pub(crate) fn despawn_all(tick: &mut Tick<Event>) {
    for id in tick.ids::<Beam>() {
        tick.despawn(id);
    }
}
