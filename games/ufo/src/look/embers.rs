//! Drawing the embers that are about to fire a revenge shot.

use tama_engine::game::*;

use super::depth;
use crate::revenge::{Ember, FUSE_SECONDS};

/// In pixels. The ring closes in on the place from which the shot will come.
const RING_RADIUS: f32 = 22.0;
const CORE_RADIUS: f32 = 3.0;

pub(super) fn draw_all(opacity: f32, frame: &Frame, canvas: &mut Canvas) {
    for ember in frame.query::<&Ember>() {
        let burnt = (frame.since(ember.lit_at) / FUSE_SECONDS).min(1.0);
        let radius = (CORE_RADIUS + RING_RADIUS * (1.0 - burnt)).round();
        let ring = Sprite::circle(ember.center, radius).outline(1.5);
        for sprite in [Sprite::glow(ember.center, 16.0), ring] {
            canvas
                .draw(sprite.tint(palette::ROSE).faded(burnt * opacity).layer(depth::PELLET_HALO));
        }
    }
}
