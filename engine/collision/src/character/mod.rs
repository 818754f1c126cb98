//! Walking: slopes, steps, one-way and moving platforms.
//!
//! A step is one continuous path, made of straight legs. On a floor, a leg runs along the face
//! underfoot, as that moves, up to its end or to an impact. There the next floor is looked for. So
//! the path follows the ground at any speed, and every part of it is swept.

mod floor;
mod probe;
mod push;
mod steering;
mod walker;

use glam::Vec2;
use smallvec::SmallVec;

use self::probe::Probe;
use self::walker::Walker;
use crate::{Body, BodyId, Collider, Contact, Layers, Space};

const DEFAULT_MAX_SLOPE: f32 = 50_f32.to_radians();

/// A steeper floor could not be told from a wall.
const STEEPEST_SLOPE: f32 = 85_f32.to_radians();

/// In pixels, for both steps and snapping.
const DEFAULT_STEP: f32 = 4.0;

/// How a body walks, and what it stands on. Up is towards negative y.
///
/// Gravity and jumps are the caller's, by way of the body's velocity. On a floor, its x is the
/// speed along that floor, whatever the slope and however the floor moves, and a negative y is a
/// jump. In the air, it is the plain velocity.
///
/// ```
/// use tama_collision::{Body, Character, Layers, Shape, Space, vec2};
///
/// let mut space = Space::with_step(1.0 / 60.0);
/// space.insert(Body::new(Shape::segment(vec2(-50.0, 0.0), vec2(20.0, 0.0))));
/// space.insert(Body::new(Shape::segment(vec2(20.0, 0.0), vec2(220.0, -100.0))));
///
/// let mut hero = Body::new(Shape::rect(vec2(0.0, -8.0), vec2(10.0, 16.0)));
/// let mut character = Character::new(Layers::ALL);
/// for _ in 0..60 {
///     hero.velocity = vec2(100.0, hero.velocity.y + 900.0 / 60.0);
///     let moved = space.walk(&mut character, &mut hero, None);
///     assert!(moved.floor.is_some());
///     space.advance();
/// }
/// assert_eq!(hero.center().round(), vec2(91.0, -46.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    solid: Layers,
    one_way: Layers,
    max_slope: f32,
    step_height: f32,
    snap_distance: f32,
    wants_to_drop: bool,
    stance: Option<Stance>,
}

/// How a step ended on a floor.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stance {
    floor: BodyId,
    normal: Vec2,
    /// A character that starts its next step elsewhere has been taken off the floor.
    center: Vec2,
}

impl Character {
    /// One that is stopped by the bodies on these layers. Its own body's mask plays no part.
    pub fn new(solid: impl Into<Layers>) -> Self {
        Self {
            solid: solid.into(),
            one_way: Layers::NONE,
            max_slope: DEFAULT_MAX_SLOPE,
            step_height: DEFAULT_STEP,
            snap_distance: DEFAULT_STEP,
            wants_to_drop: false,
            stance: None,
        }
    }

    /// Makes it land on the bodies on these layers from above, and pass through them any other way.
    #[must_use]
    pub fn one_way(self, layers: impl Into<Layers>) -> Self {
        Self { one_way: layers.into(), ..self }
    }

    /// The steepest floor, in radians: 50° unless this is called, and 85° at most. It slides down
    /// anything steeper.
    #[must_use]
    pub fn max_slope(self, radians: f32) -> Self {
        Self { max_slope: finite_size(radians).min(STEEPEST_SLOPE), ..self }
    }

    /// The highest step that it walks up: 4 pixels unless this is called.
    #[must_use]
    pub fn step_height(self, pixels: f32) -> Self {
        Self { step_height: finite_size(pixels), ..self }
    }

    /// The deepest step that it walks down without falling: 4 pixels unless this is called. It
    /// keeps to slopes even with 0.
    #[must_use]
    pub fn snap_distance(self, pixels: f32) -> Self {
        Self { snap_distance: finite_size(pixels), ..self }
    }

    /// Lets it fall at its next step, if it stands on one-way platforms alone. It lands on the next.
    pub fn drop_through(&mut self) {
        self.wants_to_drop = true;
    }

    /// Whether its latest step ended on a floor.
    pub fn is_on_floor(&self) -> bool {
        self.stance.is_some()
    }

    /// The unit vector out of that floor.
    pub fn floor_normal(&self) -> Option<Vec2> {
        self.stance.map(|stance| stance.normal)
    }
}

#[cfg(feature = "specs")]
impl specs::Component for Character {
    type Storage = specs::DenseVecStorage<Self>;
}

fn finite_size(size: f32) -> f32 {
    if size.is_finite() { size.abs() } else { 0.0 }
}

/// What a [`Character`] met in one step.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CharacterMove {
    /// What it stands on at the end.
    pub floor: Option<Contact>,
    /// The last thing too steep to stand on that stopped it or pushed it.
    pub wall: Option<Contact>,
    /// The last thing that it bumped from below.
    pub ceiling: Option<Contact>,
    /// Whether solids leave it no room. Those that move then pass through it, so that it is never
    /// pushed through a wall.
    pub is_crushed: bool,
    contacts: SmallVec<[Contact; 4]>,
    path: SmallVec<[(f32, Vec2); 8]>,
}

impl CharacterMove {
    /// All that it stood on or ran into, in order. A body is listed once for each of its normals.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// The corners of its path, each with the share of the step that had passed, from 0 to 1.
    pub fn path(&self) -> impl Iterator<Item = (f32, Vec2)> {
        self.path.iter().copied()
    }
}

impl Space {
    /// Takes a character's body through this step, and gives it its new place and velocity. Give the
    /// platforms their velocities before this, and [`advance`](Self::advance) after it.
    ///
    /// `own` is for a body that is in the space too. It does not meet that one, and collides by its
    /// compound if it has one.
    pub fn walk(
        &mut self,
        character: &mut Character,
        body: &mut Body,
        own: Option<BodyId>,
    ) -> CharacterMove {
        let stance = character.stance.take().filter(|stance| stance.center == body.center());
        let wants_to_drop = std::mem::take(&mut character.wants_to_drop);
        if !body.shape.envelope.is_finite() {
            return CharacterMove::default();
        }
        let compound = own.and_then(|own| self.compound(own)).cloned();
        let collider = Collider::new(body.shape, compound.as_ref());
        let mut walker = Walker::new(Probe::new(self, collider, character, own), character, body);
        walker.start(stance, wants_to_drop);
        walker.walk();
        let moved = walker.finish(body);
        character.stance = moved.floor.map(|floor| Stance {
            floor: floor.body,
            normal: floor.normal,
            center: body.center(),
        });
        moved
    }
}
