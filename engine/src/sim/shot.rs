//! What one camera shows at one moment, whatever the window's size.

use glam::{BVec2, FloatExt, Vec2, vec2};

use crate::Rect;

/// The numbers of a camera that change smoothly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    pub center: Vec2,
    /// Where the thing that it follows is.
    pub target: Vec2,
    pub zoom: f32,
    pub angle: f32,
}

impl Pose {
    pub(super) fn lerp(self, other: Self, share: f32) -> Self {
        // Unlike `Vec2::lerp`, this keeps a point that stands still exactly where it is.
        let between = |from: Vec2, to: Vec2| from + (to - from) * share;
        Self {
            center: between(self.center, other.center),
            target: between(self.target, other.target),
            zoom: self.zoom.lerp(other.zoom, share),
            angle: self.angle.lerp(other.angle, share),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub pose: Pose,
    /// The least that is seen, at a zoom of 1.
    pub size: Vec2,
    pub limits: Option<Rect>,
    /// Along each axis, whether it moves about as fast as its target.
    pub keeps_pace: BVec2,
    /// Whether it is of a [`GameCamera`](super::GameCamera).
    pub is_directed: bool,
}

impl Shot {
    /// Of just this area.
    pub(crate) fn of(area: Rect) -> Self {
        let pose = Pose { center: area.center(), target: area.center(), zoom: 1.0, angle: 0.0 };
        Self { pose, size: area.size(), limits: None, keeps_pace: BVec2::FALSE, is_directed: false }
    }

    /// The least that is seen, if it is not turned.
    pub(crate) fn area(&self) -> Rect {
        Rect::centered(self.pose.center, self.size / self.pose.zoom)
    }

    /// Where a point is in it: from -1 at the left and the top, to 1 at the right and the bottom.
    pub(crate) fn place_of(&self, point: Vec2) -> Vec2 {
        let offset = Vec2::from_angle(-self.pose.angle).rotate(point - self.pose.center);
        offset * 2.0 * self.pose.zoom / self.size
    }

    /// The nearest centre at which a view of this size is inside the limits.
    ///
    /// If a turned view were kept wholly inside, it could never show the limits' corners. So what is
    /// kept inside is an upright rectangle that just fits in the view.
    pub(crate) fn within_limits(&self, center: Vec2, view: Vec2) -> Vec2 {
        let Some(limits) = self.limits else { return center };
        let axis = Vec2::from_angle(self.pose.angle).abs();
        let turned_bounds = |size: Vec2| vec2(size.dot(axis), size.dot(vec2(axis.y, axis.x)));
        let around = turned_bounds(view);
        let inner = around * (view / turned_bounds(around)).min_element();
        let half = inner.min(limits.size()) / 2.0;
        let mut center = center.min(limits.max - half).max(limits.min + half);
        // Over a level that scrolls sideways, spare room can be sky. Under it, it would be a gap.
        if inner.x < limits.size().x && inner.y > limits.size().y {
            center.y = limits.max.y - inner.y / 2.0;
        }
        center
    }
}
