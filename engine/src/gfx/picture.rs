use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::{UVec2, Vec2};

use super::Image;

/// An image, or a part of one, that a [`Sprite`](super::Sprite) can draw. Clones share the pixels.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Tells pictures apart in the atlas.
    pub(super) id: u32,
    pub(super) image: Arc<Image>,
    pub(super) origin: UVec2,
    /// Of one frame.
    pub(super) pixels: UVec2,
    pub(super) frames: u32,
    /// Pixels to a unit of the world.
    pub(super) density: f32,
    /// In units of the world.
    pub(super) border: f32,
}

impl Picture {
    /// All of an image, at one pixel to a unit of the world.
    pub fn new(image: Image) -> Self {
        let pixels = image.size();
        Self {
            id: next_id(),
            image: Arc::new(image),
            origin: UVec2::ZERO,
            pixels,
            frames: 1,
            density: 1.0,
            border: 0.0,
        }
    }

    /// A part of this picture, in pixels, cut down to what lies inside.
    #[must_use]
    pub fn part(&self, top_left: UVec2, size: UVec2) -> Self {
        let top_left = top_left.min(self.pixels - 1);
        let pixels = size.clamp(UVec2::ONE, self.pixels - top_left);
        Self { id: next_id(), origin: self.origin + top_left, pixels, frames: 1, ..self.clone() }
    }

    /// The same pixels as so many frames of an animation, side by side.
    #[must_use]
    pub fn with_frames(self, frames: u32) -> Self {
        let width = self.pixels.x * self.frames;
        let frames = frames.clamp(1, width);
        Self { id: next_id(), pixels: self.pixels.with_x(width / frames), frames, ..self }
    }

    /// The same pixels at so many to a unit of the world. Art made at 3 stays sharp on large screens.
    #[must_use]
    pub fn with_density(self, density: f32) -> Self {
        Self { id: next_id(), density: density.max(1e-3), ..self }
    }

    /// The same with a border, in units of the world, that keeps its thickness when it is stretched.
    #[must_use]
    pub fn with_border(self, border: f32) -> Self {
        Self { id: next_id(), border: border.max(0.0), ..self }
    }

    /// The size of a frame, in units of the world.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.pixels.as_vec2() / self.density
    }

    /// The pixels of the first frame.
    pub fn to_image(&self) -> Image {
        Image::from_fn(self.pixels, |at| self.image.pixel(self.origin + at))
    }

    /// One row of pixels of a frame.
    #[inline]
    pub(super) fn row(&self, frame: u32, y: u32) -> &[[u8; 4]] {
        let left = (self.origin.x + self.pixels.x * frame) as usize;
        let right = left + self.pixels.x as usize;
        &self.image.row(self.origin.y + y)[left..right]
    }
}

fn next_id() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
