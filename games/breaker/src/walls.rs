//! The walls around the field, and the safety floor.

use tama_engine::game::*;

use crate::event::Event;
use crate::layers::{FLOOR, WALLS};

/// From the bottom of the field to the top of the safety floor, in pixels.
pub(crate) const FLOOR_HEIGHT: f32 = 6.0;

const THICKNESS: f32 = 200.0;

/// The floor is always there. Balls pass through it unless its bonus is active, or the player
/// is not mortal.
pub(crate) fn spawn(tick: &mut Tick<Event>) {
    let size = tick.field().size();
    let outer = Rect { min: Vec2::splat(-THICKNESS), max: size + THICKNESS };

    let left = Rect { max: outer.max.with_x(0.0), ..outer };
    let right = Rect { min: outer.min.with_x(size.x), ..outer };
    let top = Rect { max: outer.max.with_y(0.0), ..outer };
    let floor = Rect { min: outer.min.with_y(size.y - FLOOR_HEIGHT), ..outer };

    tick.spawn(body(left, WALLS));
    tick.spawn(body(right, WALLS));
    tick.spawn(body(top, WALLS));
    tick.spawn(body(floor, FLOOR));
}

fn body(area: Rect, layer: Layer) -> Body {
    let shape = Shape::rect(area.min.midpoint(area.max), area.max - area.min);
    Body::new(shape).on(layer).hitting(Layers::NONE)
}
