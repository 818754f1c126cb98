//! What stands in for this folder in a build without the `platform` feature.

use std::io;

use glam::UVec2;

use crate::gfx::{Canvas, Image};

/// With the `platform` feature, it draws images. This build has nothing to draw with.
#[non_exhaustive]
pub struct Offscreen;

impl Offscreen {
    /// For images of so many pixels.
    pub fn new(_size: UVec2) -> Self {
        Self
    }

    /// # Errors
    /// Always.
    pub fn draw(&mut self, _draw: impl FnOnce(&mut Canvas)) -> io::Result<Image> {
        Err(no_renderer())
    }

    /// # Errors
    /// Always.
    pub fn picture_of(_canvas: &mut Canvas) -> io::Result<Image> {
        Err(no_renderer())
    }
}

fn no_renderer() -> io::Error {
    io::Error::new(
        io::ErrorKind::Unsupported,
        "the engine was built without its `platform` feature",
    )
}
