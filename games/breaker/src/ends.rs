//! The two ends of the field. Only a match has a paddle at the top.

use tama_engine::game::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Bottom,
    Top,
}

impl End {
    /// The nearer one.
    pub(crate) fn at(field: Rect, at: Vec2) -> Self {
        if at.y < field.center().y { Self::Top } else { Self::Bottom }
    }

    /// Turns an offset or a velocity that is meant for the bottom into one for this end, or back.
    pub(crate) fn orient(self, vector: Vec2) -> Vec2 {
        match self {
            Self::Bottom => vector,
            Self::Top => vec2(vector.x, -vector.y),
        }
    }

    /// The `y` that is so many pixels into the field from this end.
    pub(crate) fn y_at(self, field: Rect, height: f32) -> f32 {
        match self {
            Self::Bottom => field.max.y - height,
            Self::Top => field.min.y + height,
        }
    }

    /// How far into the field a place is. It is negative beyond this end.
    pub(crate) fn height_of(self, field: Rect, at: Vec2) -> f32 {
        match self {
            Self::Bottom => field.max.y - at.y,
            Self::Top => at.y - field.min.y,
        }
    }

    /// How fast something comes towards this end.
    pub(crate) fn approach_speed(self, velocity: Vec2) -> f32 {
        self.orient(velocity).y
    }
}
