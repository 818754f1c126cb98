//! Answers about collisions, in entities.

use specs::Entity;

use crate::collision::{Hit, Layer};

/// Two entities whose bodies meet in this tick. `a` is on the lower layer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact<E = Entity> {
    /// The one on the lower layer.
    pub a: E,
    /// The other.
    pub b: E,
    /// The layers of `a` and `b`, to `match` on.
    pub layers: (Layer, Layer),
    /// When and where. The normal points from `b` towards `a`.
    pub hit: Hit,
}

/// An entity that a sweep runs into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntityHit<E = Entity> {
    /// The entity.
    pub entity: E,
    /// When and where. The normal points out of the entity.
    pub hit: Hit,
}
