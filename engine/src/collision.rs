//! Exact collision for rectangles, circles, ellipses, segments, capsules and polygons at any angle,
//! and for [`Compound`]s of them. It needs no window and no ECS.
//!
//! There are three levels: functions on two [`Shape`]s ([`overlaps`], [`sweep`], [`penetration`],
//! [`raycast`]); a [`Space`] that finds the few [`Body`]s that matter among many; and a [`Mover`]
//! that bounces or slides through a space for a whole step, or a [`Character`] that walks.
//!
//! All but [`Outline`] is the crate [`tama_collision`], which another engine can use alone. Its
//! documentation has an example, and says what becomes of odd input.

use glam::Vec2;
pub use tama_collision::{
    Body, BodyHit, BodyId, Character, CharacterMove, Collider, Collision, Compound, Contact,
    Corners, Hit, Layer, Layers, Mover, OutlineError, Pair, Parts, Penetration, Shape, ShapeKind,
    Space, overlaps, penetration, raycast, sweep,
};

use crate::names::choices;

choices! {
    /// The shape that a level chooses for a piece.
    #[non_exhaustive]
    pub enum Outline {
        /// All of the piece's area.
        Rect = "rect",
        /// The largest circle in the middle of it.
        Circle = "circle",
        /// The ellipse inscribed in it.
        Ellipse = "ellipse",
    }
}

impl Outline {
    /// The shape of this outline in an area.
    #[inline]
    pub fn at(self, center: Vec2, size: Vec2) -> Shape {
        match self {
            Self::Rect => Shape::rect(center, size),
            Self::Circle => Shape::circle(center, size.abs().min_element() / 2.0),
            Self::Ellipse => Shape::ellipse(center, size),
        }
    }
}
