use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::{UVec2, Vec2};

use super::resample::{Filter, resample};
use super::{Color, Image};

/// A pixel that is less opaque than this, out of 255, leaves no seam that can be seen.
const MIN_VISIBLE_ALPHA: u8 = 8;

/// A side counts as filled if this share of its pixels is visible.
const FILLED_SHARE: f32 = 0.75;

/// How much of a sprite's bounds it reaches, which decides how it is fitted to whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edges {
    /// Nothing is meant to join it. It keeps the nearest size wherever it is.
    Clear,
    /// It reaches a side here and there, as a ball or a piece of rope does. It keeps the next size
    /// up, so it may overlap a neighbour by a pixel but never leaves a gap.
    Touched,
    /// It fills a side, as a tile does. Each edge goes to the nearest pixel, so neighbours meet
    /// exactly, and its size varies by a pixel from place to place.
    Filled,
}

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
    /// The most that any frame reaches.
    pub(super) edges: Edges,
}

impl Picture {
    /// All of an image, at one pixel to a unit of the world.
    pub fn new(image: Image) -> Self {
        let pixels = image.size();
        let picture = Self {
            id: next_id(),
            image: Arc::new(image),
            origin: UVec2::ZERO,
            pixels,
            frames: 1,
            density: 1.0,
            border: 0.0,
            edges: Edges::Clear,
        };
        picture.with_measured_edges()
    }

    /// A part of this picture, in pixels, cut down to what lies inside.
    #[must_use]
    pub fn part(&self, top_left: UVec2, size: UVec2) -> Self {
        let top_left = top_left.min(self.pixels - 1);
        let pixels = size.clamp(UVec2::ONE, self.pixels - top_left);
        let origin = self.origin + top_left;
        Self { id: next_id(), origin, pixels, frames: 1, ..self.clone() }.with_measured_edges()
    }

    /// The same pixels as so many frames of an animation, side by side.
    #[must_use]
    pub fn with_frames(self, frames: u32) -> Self {
        let width = self.pixels.x * self.frames;
        let frames = frames.clamp(1, width);
        let pixels = self.pixels.with_x(width / frames);
        Self { id: next_id(), pixels, frames, ..self }.with_measured_edges()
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

    /// The same size in the world, from no more than so many pixels a side.
    pub(crate) fn reduced_to(self, max_side: u32) -> Self {
        let longest = self.pixels.max_element();
        if longest <= max_side {
            return self;
        }
        let pixels = (self.pixels * max_side / longest).max(UVec2::ONE);
        let density = self.density * max_side as f32 / longest as f32;
        Self::new(resample(&self, 0, pixels, 0, Filter::Linear)).with_density(density)
    }

    /// What its whole image takes of the memory.
    pub(crate) fn byte_count(&self) -> usize {
        self.image.bytes().len()
    }

    /// The average colour and opacity of its whole image.
    pub(crate) fn average(&self) -> Color {
        self.image.average()
    }

    fn with_measured_edges(mut self) -> Self {
        self.edges = Edges::Clear;
        let UVec2 { x: width, y: height } = self.pixels;
        for frame in 0..self.frames {
            let corner = self.origin + UVec2::X * width * frame;
            let top = self.side(corner, UVec2::X, width);
            let bottom = self.side(corner + UVec2::Y * (height - 1), UVec2::X, width);
            let left = self.side(corner, UVec2::Y, height);
            let right = self.side(corner + UVec2::X * (width - 1), UVec2::Y, height);
            self.edges = self.edges.max(top).max(bottom).max(left).max(right);
        }
        self
    }

    /// How much is visible of a line of the image's pixels.
    fn side(&self, start: UVec2, step: UVec2, length: u32) -> Edges {
        let is_visible =
            |index: &u32| self.image.pixel(start + step * *index).a >= MIN_VISIBLE_ALPHA;
        let visible = (0..length).filter(is_visible).count();
        if visible == 0 {
            Edges::Clear
        } else if (visible as f32) < FILLED_SHARE * length as f32 {
            Edges::Touched
        } else {
            Edges::Filled
        }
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
