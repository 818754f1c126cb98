//! The small ships that are won from an abductor. They fly beside a ship and fire with it, and
//! nothing can hit them.

use tama_engine::game::*;

use crate::properties::MAX_WINGMEN;

/// They fire the ship's weapon, at this level.
pub(crate) const WEAPON_LEVEL: u32 = 1;

/// From the ship's centre, in the order in which they are won.
const OFFSETS: [Vec2; MAX_WINGMEN as usize] = [vec2(27.0, 6.0), vec2(-27.0, 6.0)];

/// They stay so many pixels inside the sides of the field.
const EDGE_MARGIN: f32 = 5.0;

/// Where so many wingmen of a ship are.
pub(crate) fn places(count: u32, ship: Vec2, field: Rect) -> impl Iterator<Item = Vec2> {
    let inside = field.grown(-EDGE_MARGIN);
    let offsets = OFFSETS.into_iter().take(count as usize);
    offsets.map(move |offset| (ship + offset).clamp(inside.min, inside.max))
}
