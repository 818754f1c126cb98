//! Exact collision for rectangles, circles, ellipses, segments, capsules and polygons at any angle,
//! and for [`Compound`]s of them. It needs no window and no ECS.
//!
//! There are three levels: functions on two [`Shape`]s ([`overlaps`], [`sweep`], [`penetration`],
//! [`raycast`]); a [`Space`] that finds the few [`Body`]s that matter among many; and a [`Mover`]
//! that bounces or slides through a space for a whole step, or a [`Character`] that walks.
//!
//! ```
//! use tama_collision::{Shape, overlaps, sweep, vec2};
//!
//! let ufo = Shape::ellipse(vec2(100.0, 40.0), vec2(48.0, 16.0));
//! let shot = Shape::rect(vec2(100.0, 160.0), vec2(4.0, 24.0));
//! assert!(!overlaps(&shot, &ufo));
//!
//! let hit = sweep(&shot, vec2(0.0, -200.0), &ufo).expect("it flies straight at the UFO");
//! assert_eq!((hit.t, hit.point, hit.normal), (0.5, vec2(100.0, 48.0), vec2(0.0, 1.0)));
//! ```
//!
//! # Odd input
//!
//! A negative size counts as its magnitude, and one above 2 × 10⁹ as that. A shape with a NaN or an
//! infinity in it touches nothing, and neither does a sweep whose motion has one. A body or mover
//! with such a velocity stands still.
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `outline` | `Compound::outline`, which cuts a concave polygon into convex parts |
//! | `serde` | `Serialize` and `Deserialize` for [`Rect`] and [`Vec2`] |
//! | `specs` | [`Body`], [`Character`] and [`Compound`] as specs components |

mod bits;
mod body;
mod broad;
mod character;
mod collider;
mod compound;
mod counting_sort;
mod geometry;
mod mover;
mod narrow;
mod pairs;
mod queries;
mod rect;
mod response;
mod scratch;
mod shape;
mod space;

pub use body::{Body, BodyId, Layer, Layers};
pub use character::{Character, CharacterMove};
pub use collider::Collider;
#[cfg(feature = "outline")]
pub use compound::OutlineError;
pub use compound::{Compound, Parts};
pub use geometry::{Hit, Penetration, overlaps, penetration, raycast, sweep};
pub use glam::{Vec2, vec2};
pub use mover::{Contact, Mover};
pub use pairs::{Collision, Pair};
pub use queries::BodyHit;
pub use rect::Rect;
pub use shape::{Corners, Shape, ShapeKind};
pub use space::Space;
