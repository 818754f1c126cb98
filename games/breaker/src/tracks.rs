//! Blocks that glide along a path, or turn.

use std::f32::consts::TAU;

use tama_engine::game::*;

use crate::block::Block;
use crate::event::Event;
use crate::properties::{PATH, SPEED, SPIN};

/// Any more stand still, so that no level can slow the game to a halt.
pub(crate) const MAX_MOVING: usize = 1000;

/// A shape that turns about a pivot, which need not be its centre.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rotor {
    /// From the pivot to the shape's centre, at the start.
    arm: Vec2,
    first_angle: f32,
    /// In radians a tick.
    step: f32,
    turned: f32,
}

impl Rotor {
    pub(crate) fn new(shape: Shape, pivot: Vec2, degrees_a_second: f32) -> Self {
        Self {
            arm: shape.center() - pivot,
            first_angle: shape.angle(),
            step: degrees_a_second.to_radians() * TICK_SECONDS,
            turned: 0.0,
        }
    }

    pub(crate) fn turns(self) -> bool {
        self.step != 0.0
    }

    pub(crate) fn advance(&mut self) {
        self.turned += self.step;
        // A remainder is slow to find, and seldom needed.
        if self.turned.abs() >= TAU {
            self.turned %= TAU;
        }
    }

    /// From the pivot to the shape's centre.
    pub(crate) fn offset(self) -> Vec2 {
        if self.turns() { Vec2::from_angle(self.turned).rotate(self.arm) } else { self.arm }
    }

    pub(crate) fn angle(self) -> f32 {
        self.first_angle + self.turned
    }

    /// Steers a body to its place beside the pivot, and turns it. Returns whether it is still there.
    pub(crate) fn drive(self, tick: &mut Tick<Event>, id: Id, pivot: Vec2) -> bool {
        if !self.turns() {
            tick.steer_to(id, pivot + self.arm);
            return tick.center(id).is_some();
        }
        let Some(body) = tick.get_mut::<Body>(id) else { return false };
        body.velocity = (pivot + self.offset() - body.center()) / TICK_SECONDS;
        body.shape = body.shape.with_angle(self.angle());
        true
    }
}

/// Progress along a path.
#[derive(Clone, Debug)]
pub(crate) struct Glide {
    journey: Journey,
    /// In pixels along that.
    travelled: f32,
}

impl Glide {
    pub(crate) fn new(start: Vec2, path: &Course, speed: f32) -> Self {
        Self { journey: Journey::new(start, path, speed), travelled: 0.0 }
    }

    /// Goes on by one tick, and returns the place that this leads to.
    pub(crate) fn advance(&mut self) -> Vec2 {
        let step = self.journey.speed() * TICK_SECONDS;
        self.travelled = self.journey.within_round(self.travelled + step);
        self.journey.at(self.travelled)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Track {
    /// The piece's own place, which is the pivot.
    start: Vec2,
    glide: Option<Glide>,
    rotor: Rotor,
}

impl Track {
    /// `None` for a block that stands still.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let path = piece.get_or_default(PATH);
        let speed = piece.get_or_default(SPEED);
        let spin = piece.get_or_default(SPIN);
        let glides = !path.is_empty() && speed > 0.0;
        if !glides && spin == 0.0 {
            return None;
        }
        let start = piece.center();
        let glide = glides.then(|| Glide::new(start, &path, speed));
        Some(Self { start, glide, rotor: Rotor::new(Block::shape_of(piece), start, spin) })
    }

    pub(crate) fn turns(&self) -> bool {
        self.rotor.turns()
    }

    /// A shape that has all that the block covers while its pivot is at the start.
    pub(crate) fn cover(&self, shape: Shape) -> Shape {
        if !self.turns() {
            return shape.at(self.start + self.rotor.arm);
        }
        Shape::circle(self.start, self.rotor.arm.length() + shape.size().length() / 2.0)
    }

    /// The corners of the line that it follows, as offsets from its start.
    pub(crate) fn offsets(&self) -> impl Iterator<Item = Vec2> {
        let points = self.glide.iter().flat_map(|glide| glide.journey.points());
        std::iter::once(Vec2::ZERO).chain(points.map(|point| point - self.start))
    }

    /// The offset at which it stays in the end, unless it goes on for ever.
    pub(crate) fn resting_offset(&self) -> Option<Vec2> {
        let journey = &self.glide.as_ref()?.journey;
        (journey.end() == PathEnd::Stay).then(|| journey.at(f32::INFINITY) - self.start)
    }
}

/// The blocks that move. Tracks are listed here, and are not components, since that saves most
/// of the lookups for each block in each tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tracks(Vec<(Id, Track)>);

impl Tracks {
    /// Sets a block moving, if its piece has a path or a spin.
    pub(crate) fn add(&mut self, id: Id, piece: &Piece) {
        if self.0.len() < MAX_MOVING
            && let Some(track) = Track::of(piece)
        {
            self.0.push((id, track));
        }
    }

    /// Some may have been destroyed in this tick.
    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.iter().map(|(id, _)| *id)
    }

    /// Steers each block along its track, and forgets those that are gone.
    pub(crate) fn follow(&mut self, tick: &mut Tick<Event>) {
        self.0.retain_mut(|(id, track)| {
            let pivot = track.glide.as_mut().map_or(track.start, Glide::advance);
            track.rotor.advance();
            track.rotor.drive(tick, *id, pivot)
        });
    }
}
