//! For how long an enemy stays outside the field.

use tama_engine::collision::overlaps;
use tama_engine::game::*;

use crate::flight::{self, Motion};
use crate::formation::DROP_HEIGHT;
use crate::properties::MARCH_SPEED;
use crate::spawn::Blueprint;

/// A path is tried at so many places.
const PATH_SAMPLES: usize = 48;

pub(super) fn is_beside(area: Rect, field: Rect) -> bool {
    area.max.x < field.min.x || area.min.x > field.max.x
}

/// Roughly the longest time for which it stays outside the field, if it comes in or goes at all.
pub(super) fn seconds_outside(blueprint: &Blueprint, level: &Level, field: Rect) -> f32 {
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
        Motion::Path(journey) => {
            longest_stretch_outside(journey, flight::in_sight(field, area.size()))
        }
        _ => 0.0,
    };
    pixels / blueprint.speed
}

/// Whether its path leads away without ever bringing it into the field.
pub(super) fn leaves_unseen(blueprint: &Blueprint, field: Rect) -> bool {
    let Motion::Path(journey) = &blueprint.motion else { return false };
    if journey.end() != PathEnd::Leave {
        return false;
    }
    let in_sight = flight::in_sight(field, blueprint.shape.size());
    let mut steps = journey.points().zip(journey.points().skip(1));
    !steps.any(|(from, to)| crosses(from, to, in_sight))
}

fn crosses(from: Vec2, to: Vec2, area: Rect) -> bool {
    let area_shape = Shape::rect(area.center(), area.size());
    area.contains(from) || overlaps(&Shape::segment(from, to), &area_shape)
}

/// In pixels along the journey.
fn longest_stretch_outside(journey: &Journey, area: Rect) -> f32 {
    let length = journey.length(area);
    let step = length / PATH_SAMPLES as f32;
    // A stretch may run through the start of a second round.
    let rounds = if journey.end().repeats() { 2 } else { 1 };
    let mut longest = 0.0_f32;
    let mut stretch = 0.0;
    for sample in 0..rounds * PATH_SAMPLES {
        if area.contains(journey.at(step * sample as f32)) {
            stretch = 0.0;
        } else {
            stretch += step;
            longest = longest.max(stretch);
        }
    }
    longest.min(length)
}
