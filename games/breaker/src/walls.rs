//! The walls around the field, and the safety floor.

use tama_engine::game::*;

use crate::event::Event;
use crate::layers::{FLOOR, WALLS};
use crate::settings;

/// From the bottom of the field to the top of the safety floor, in pixels.
pub(crate) const FLOOR_HEIGHT: f32 = 6.0;

const THICKNESS: f32 = 200.0;

#[derive(Clone, Debug)]
pub(crate) struct Walls([Id; 4]);

impl Walls {
    /// The floor is always there. Balls pass through it unless its bonus is active, or the player
    /// is not mortal. A match has another in place of the top wall.
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        Self(bodies_around(tick).map(|body| tick.spawn(body).id()))
    }

    pub(crate) fn follow_field(&self, tick: &mut Tick<Event>) {
        if tick.scroll().is_none() {
            return;
        }
        let velocity = tick.field_velocity();
        // They are placed anew, or the rounding of each step would add up.
        for (id, body) in self.0.into_iter().zip(bodies_around(tick)) {
            tick.teleport(id, body.center());
            tick.steer(id, velocity);
        }
    }
}

fn bodies_around(state: &State) -> [Body; 4] {
    let field = state.field();
    let outer = field.grown(THICKNESS);
    let left = Rect { max: outer.max.with_x(field.min.x), ..outer };
    let right = Rect { min: outer.min.with_x(field.max.x), ..outer };
    let top = if settings::is_match(state.level()) {
        body(Rect { max: outer.max.with_y(field.min.y + FLOOR_HEIGHT), ..outer }, FLOOR)
    } else {
        body(Rect { max: outer.max.with_y(field.min.y), ..outer }, WALLS)
    };
    let floor = Rect { min: outer.min.with_y(field.max.y - FLOOR_HEIGHT), ..outer };
    [body(left, WALLS), body(right, WALLS), top, body(floor, FLOOR)]
}

fn body(area: Rect, layer: Layer) -> Body {
    let shape = Shape::rect(area.min.midpoint(area.max), area.max - area.min);
    Body::new(shape).on(layer).hitting(Layers::NONE)
}
