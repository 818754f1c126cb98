//! Bodies, their layers and their ids.

use std::ops::BitOr;

use glam::Vec2;

use crate::Shape;

/// One of 32 sorts of body. A game names its own: `const WALLS: Layer = Layer::new(0)`.
///
/// Each layer is indexed apart, so layers that ignore each other cost each other nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layer(pub(crate) u8);

impl Layer {
    /// The layer with this number.
    ///
    /// # Panics
    /// If the number is 32 or more; in a `const`, that is a compile error.
    #[inline]
    pub const fn new(number: u8) -> Self {
        assert!(number < 32, "layers are numbered from 0 to 31");
        Self(number)
    }
}

/// A set of [`Layer`]s: what a body collides with, or what a query looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layers(pub(crate) u32);

impl Layers {
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);
    /// No layer.
    pub const NONE: Self = Self(0);

    /// These layers. Outside a `const`, `A | B` says the same.
    pub const fn of(layers: &[Layer]) -> Self {
        match layers {
            [] => Self::NONE,
            [first, rest @ ..] => Self((1 << first.0) | Self::of(rest).0),
        }
    }

    /// Whether the layer is one of them.
    #[inline]
    pub const fn contains(self, layer: Layer) -> bool {
        (self.0 >> layer.0) & 1 != 0
    }
}

impl From<Layer> for Layers {
    #[inline]
    fn from(layer: Layer) -> Self {
        Self(1 << layer.0)
    }
}

impl<T: Into<Layers>> BitOr<T> for Layers {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Layers>> BitOr<T> for Layer {
    type Output = Layers;

    #[inline]
    fn bitor(self, other: T) -> Layers {
        Layers::from(self) | other
    }
}

/// A shape that takes part in collision: a member of a [`Space`](super::Space), or, with the
/// feature `specs`, a component.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Where it is at the start of the step.
    pub shape: Shape,
    /// Pixels a second, constant through the step.
    pub velocity: Vec2,
    /// What it is.
    pub layer: Layer,
    /// What it collides with. Two bodies make a pair if each one's mask has the other's layer.
    pub mask: Layers,
}

impl Body {
    /// A body at rest on layer 0 that collides with every layer.
    #[inline]
    pub fn new(shape: Shape) -> Self {
        Self { shape, velocity: Vec2::ZERO, layer: Layer::default(), mask: Layers::ALL }
    }

    /// The same body on another layer.
    #[inline]
    #[must_use]
    pub fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    /// The same body, colliding only with these layers.
    #[inline]
    #[must_use]
    pub fn hitting(self, mask: impl Into<Layers>) -> Self {
        Self { mask: mask.into(), ..self }
    }

    /// The same body with a velocity.
    #[inline]
    #[must_use]
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// The centre of its shape.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.shape.center()
    }

    /// Puts it somewhere else at once, touching nothing on the way.
    #[inline]
    pub fn set_center(&mut self, center: Vec2) {
        self.shape.envelope.center = center;
    }
}

/// The storage records changes, so that a [`Space`](super::Space) can be kept equal to it.
#[cfg(feature = "specs")]
impl specs::Component for Body {
    type Storage = specs::FlaggedStorage<Self, specs::VecStorage<Self>>;
}

/// Names a body in its [`Space`](super::Space), and no other body once that one is removed.
///
/// Ids depend only on the order of insertions and removals. Their order breaks ties in results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId {
    pub(crate) slot: u32,
    pub(crate) generation: u32,
}

impl BodyId {
    /// A small number that no other present body has, for keeping data about bodies in a `Vec`.
    /// Until a body is removed, they count up from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.slot as usize
    }
}
