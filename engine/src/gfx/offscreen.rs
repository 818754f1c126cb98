//! Drawing into images.

use std::io;

use glam::UVec2;

use super::software::SoftwarePainter;
use super::{Canvas, Image};

/// Draws one image after another, in software, and keeps its scaled pictures between them. It needs
/// no display, and works on any thread.
pub struct Offscreen {
    canvas: Canvas,
    painter: SoftwarePainter,
}

impl Offscreen {
    /// For images of so many pixels.
    pub fn new(size: UVec2) -> Self {
        Self { canvas: Canvas::new(size), painter: SoftwarePainter::default() }
    }

    /// Draws on an empty canvas.
    ///
    /// # Errors
    /// If there is no memory for an image of its size.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> io::Result<Image> {
        self.canvas.reset(self.canvas.size);
        draw(&mut self.canvas);
        let image = paint(&mut self.painter, &mut self.canvas)?;
        self.canvas.atlas.uploads.clear();
        Ok(image)
    }

    /// What is on a canvas that no window shows, such as that of a [`Host`](crate::Host) in a test.
    /// More can be drawn on it afterwards.
    ///
    /// # Errors
    /// If there is no memory for an image of its size, or a window has taken its pictures.
    pub fn picture_of(canvas: &mut Canvas) -> io::Result<Image> {
        paint(&mut SoftwarePainter::default(), canvas)
    }
}

fn paint(painter: &mut SoftwarePainter, canvas: &mut Canvas) -> io::Result<Image> {
    canvas.end_pass();
    painter.copy_uploads(canvas)?;
    painter.begin(canvas)?;
    painter.paint(canvas, 0..canvas.commands.len())?;
    Ok(Image::from_xrgb(painter.size(), painter.xrgb()))
}
