//! For how long an enemy stays outside the field.

use tama_engine::game::*;

use crate::flight::Motion;
use crate::formation::DROP_HEIGHT;
use crate::properties::MARCH_SPEED;
use crate::spawn::Blueprint;

/// A route is tried at so many places.
const ROUTE_SAMPLES: usize = 48;

pub(super) fn is_beside(area: Rect, field: Rect) -> bool {
    area.max.x < field.min.x || area.min.x > field.max.x
}

/// Roughly the longest time for which it stays outside the field, if it comes in or goes at all.
pub(super) fn seconds_outside(blueprint: &Blueprint, level: &Level) -> f32 {
    let field = level.field();
    let area = blueprint.shape.bounds();
    let height_above = (field.min.y - area.max.y).max(0.0);
    if blueprint.motion.is_march() {
        // It drops once each time that it has crossed the field.
        let crossings = (height_above / DROP_HEIGHT).ceil();
        return crossings * field.size().x / level.get(MARCH_SPEED);
    }
    if blueprint.speed == 0.0 {
        return 0.0;
    }
    let pixels = match &blueprint.motion {
        // From below the field, these leave or start again at once.
        Motion::Sink | Motion::Chase { .. } if area.min.y > field.max.y => 0.0,
        Motion::Sink if is_beside(area, field) => field.max.y - area.min.y,
        Motion::Sink => height_above,
        Motion::Chase { .. } => {
            let nearest_in_field = area.center().clamp(field.min, field.max);
            area.center().distance(nearest_in_field)
        }
        Motion::Route(route) => longest_stretch_outside(route, field.grown(area.size().y / 2.0)),
        _ => 0.0,
    };
    pixels / blueprint.speed
}

/// In pixels along the route.
fn longest_stretch_outside(route: &Route, area: Rect) -> f32 {
    let step = route.length() / ROUTE_SAMPLES as f32;
    let mut longest = 0.0_f32;
    let mut stretch = 0.0;
    // It goes round twice, since a stretch may run through the start.
    for sample in 0..2 * ROUTE_SAMPLES {
        if area.contains(route.at(step * sample as f32)) {
            stretch = 0.0;
        } else {
            stretch += step;
            longest = longest.max(stretch);
        }
    }
    longest.min(route.length())
}
