//! Drawing into images, with WebGL.

use std::io;

use glam::UVec2;

use super::painter::Painter;
use crate::gfx::{Canvas, Image};

/// Draws one image after another, and keeps its scaled pictures between them.
pub struct Offscreen {
    canvas: Canvas,
    painter: Painter,
}

impl Offscreen {
    /// For images of so many pixels.
    pub fn new(size: UVec2) -> Self {
        Self { canvas: Canvas::new(size), painter: Painter::hidden() }
    }

    /// Draws on an empty canvas.
    ///
    /// # Errors
    /// If the browser has taken the page's graphics away since this was made.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> io::Result<Image> {
        self.canvas.reset(self.canvas.bounds().size().as_uvec2());
        draw(&mut self.canvas);
        let image = paint(&mut self.painter, &mut self.canvas);
        self.canvas.atlas.uploads.clear();
        image
    }

    /// What is on a canvas that no window shows. More can be drawn on it afterwards.
    ///
    /// # Errors
    /// If the browser has taken the page's graphics away.
    pub fn picture_of(canvas: &mut Canvas) -> io::Result<Image> {
        paint(&mut Painter::hidden(), canvas)
    }
}

fn paint(painter: &mut Painter, canvas: &mut Canvas) -> io::Result<Image> {
    painter.copy_uploads(canvas);
    painter.paint(canvas, &[]);
    let pixels = painter.read_pixels(canvas.bounds().size().as_uvec2());
    Ok(pixels.ok_or_else(|| io::Error::other("the WebGL context was lost"))?.to_image())
}
