//! What all the cameras show at one moment.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::scene::Scene;
use crate::Rect;
use crate::sim::{Cameras, MAX_PLAYERS, Shot};

/// There is at least one.
#[derive(Clone)]
pub(crate) struct Shots(pub(super) ArrayVec<Shot, MAX_PLAYERS>);

impl Shots {
    /// Those of the scene's cameras, or if it has none, one of the area that `focus` gives.
    pub(crate) fn new(scene: &Scene, focus: fn(&Scene) -> Rect) -> Self {
        let shots: ArrayVec<_, _> = scene.world().fetch::<Cameras>().shots(scene.share).collect();
        if shots.is_empty() { Self::of(focus(scene)) } else { Self(shots) }
    }

    pub(crate) fn of(area: Rect) -> Self {
        Self(ArrayVec::from_iter([Shot::of(area)]))
    }

    pub(crate) fn all(&self) -> &[Shot] {
        &self.0
    }

    pub(crate) fn first(&self) -> &Shot {
        &self.0[0]
    }

    /// The one whose middle a point is nearest to.
    pub(super) fn nearest(&self, point: Vec2) -> &Shot {
        let distance = |shot: &Shot| shot.place_of(point).abs().max_element();
        let nearest = self.0.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(self.first())
    }
}
