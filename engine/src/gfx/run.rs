//! A short cut for the commonest crowd: one upright picture, many times over.

use glam::Vec2;

use super::atlas::Slot;
use super::canvas::Quad;
use super::orientation::Orientation;
use super::placement::{Placement, rounded};
use super::sprite::{Look, Pivot};
use super::{Canvas, Picture, Sprite};

/// In pixels. A larger picture may get a page of its own, and with that another stamp.
const MAX_SIDE: f32 = 250.0;

/// The latest plain picture, and all that its stamp depends on within a frame.
#[derive(Clone, Copy)]
pub(super) struct Run {
    picture: u32,
    frame: u32,
    /// In pixels.
    size: Vec2,
    slot: Slot,
}

impl Sprite<'_> {
    /// Its picture, if that is only moved, sized and tinted.
    #[inline(always)]
    fn plain_picture(&self) -> Option<&Picture> {
        let Look::Picture(picture) = self.look else { return None };
        let is_plain = self.finish.is_none()
            && self.tile.is_none()
            && self.scale.is_none()
            && matches!(self.pivot, Pivot::Center)
            && !self.is_mirrored
            && self.heading == Vec2::X
            && picture.border == 0.0;
        is_plain.then_some(picture)
    }
}

impl Canvas {
    /// Queues the very quad that [`draw_once`](Self::draw_once) would, or returns `false`.
    // Inlined, the sprite stays in registers and most of these tests fold away.
    #[inline(always)]
    pub(super) fn draw_in_run(&mut self, sprite: &Sprite) -> bool {
        let Some(picture) = sprite.plain_picture() else { return false };
        if self.camera.is_turned() || self.theme.is_pixel_art {
            return false;
        }
        let exact = Placement {
            center: self.camera.to_canvas(sprite.center),
            size: sprite.size.abs() * self.camera.zoom(),
            heading: Vec2::X,
        };
        if sprite.color.a == 0 || !exact.shows_in(self.clip) {
            return true;
        }
        if exact.size.max_element() > MAX_SIDE {
            return false;
        }
        let Placement { center, size, .. } = exact.on_whole_pixels(sprite, self.camera, false);
        let slot = match self.atlas.run {
            Some(run)
                if run.picture == picture.id && run.frame == sprite.frame && run.size == size =>
            {
                run.slot
            }
            _ => self.start_run(picture, sprite.frame, size),
        };
        self.quads.push(Quad {
            center,
            half: size * 0.5,
            heading: Vec2::X,
            corners: None,
            slot,
            color: sprite.color,
            blend: self.blend(sprite, slot),
            is_solid: false,
            is_mirrored: false,
            layer: sprite.layer,
        });
        true
    }

    fn start_run(&mut self, picture: &Picture, frame: u32, size: Vec2) -> Slot {
        let sprite = Sprite { frame, ..Sprite::new(picture, Vec2::ZERO) };
        let slot = self.slot(&sprite, rounded(size), Orientation::default());
        self.atlas.run = Some(Run { picture: picture.id, frame, size, slot });
        slot
    }
}

#[cfg(test)]
mod tests {
    use glam::{uvec2, vec2};

    use super::*;
    use crate::Rng;
    use crate::gfx::{Camera, Color, Image};

    #[test]
    fn a_run_queues_what_the_long_way_does() {
        let filled = Image::from_fn(uvec2(24, 8), |_| Color::WHITE);
        let touched = Image::from_fn(uvec2(9, 9), |at| Color::WHITE.faded((at.x == 4).into()));
        let clear =
            Image::from_fn(uvec2(9, 9), |at| Color::WHITE.faded((at == uvec2(4, 4)).into()));
        let pictures =
            [Picture::new(filled).with_frames(3), Picture::new(touched), Picture::new(clear)];
        let queue = |is_gpu: bool, draw: fn(&mut Canvas, Sprite)| {
            let mut rng = Rng::new(1);
            let mut canvas = Canvas::new(uvec2(400, 300));
            canvas.scales_smoothly = is_gpu;
            for index in 0..3000 {
                if index % 100 == 0 {
                    canvas.camera = Camera::new(Vec2::ZERO, vec2(3.3, 7.0), rng.range(0.5..3.0));
                }
                let center = vec2(rng.range(-50.0..400.0), rng.range(-50.0..300.0));
                let size = [8.0, 12.5, 90.0][index / 11 % 3];
                let sprite = Sprite::new(&pictures[index / 7 % 3], center);
                let sprite = Sprite { size: Vec2::splat(size), frame: index as u32 / 3, ..sprite };
                draw(&mut canvas, if index % 5 == 0 { sprite.additive() } else { sprite });
            }
            format!("{:?}", canvas.quads)
        };
        for is_gpu in [false, true] {
            assert!(queue(is_gpu, Canvas::draw) == queue(is_gpu, Canvas::draw_once));
        }
    }
}
