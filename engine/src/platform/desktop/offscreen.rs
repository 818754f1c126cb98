//! Drawing into images, with SDL's software renderer.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use glam::UVec2;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{SurfaceCanvas, TextureCreator};
use sdl2::surface::{Surface, SurfaceContext};

use super::painter::{Painter, read_pixels};
use crate::gfx::{Canvas, Image};

/// A renderer on a surface may be used on any thread, beside a window's. But it reads SDL's hints,
/// which have no lock, and takes that of the event watchers, which SDL destroys as it quits. So this
/// is held to use one, and to start or quit SDL. A window's frames change neither, and never wait.
pub(super) fn lock_globals() -> MutexGuard<'static, ()> {
    static GLOBALS: Mutex<()> = Mutex::new(());
    GLOBALS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Draws one image after another, in software, and keeps its scaled pictures between them. It needs
/// no display, and works on any thread while a window is open.
///
/// Without the `platform` feature there is nothing to draw with, and all its functions fail.
pub struct Offscreen {
    canvas: Canvas,
    /// It is made for the first image.
    renderer: Option<Renderer>,
}

impl Offscreen {
    /// For images of so many pixels.
    pub fn new(size: UVec2) -> Self {
        Self { canvas: Canvas::new(size), renderer: None }
    }

    /// Draws on an empty canvas.
    ///
    /// # Errors
    /// If there is no memory for an image of its size.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> io::Result<Image> {
        let size = self.canvas.bounds().size().as_uvec2();
        self.canvas.reset(size);
        draw(&mut self.canvas);

        let _globals = lock_globals();
        let renderer = match &mut self.renderer {
            Some(renderer) => renderer,
            None => self.renderer.insert(Renderer::new(size).map_err(io::Error::other)?),
        };
        let image = renderer.paint(&mut self.canvas).map_err(io::Error::other)?;
        self.canvas.atlas.uploads.clear();
        Ok(image)
    }

    /// What is on a canvas that no window shows, such as that of a [`Host`](crate::Host) in a test.
    /// More can be drawn on it afterwards.
    ///
    /// # Errors
    /// If there is no memory for an image of its size, or a window has taken its pictures.
    pub fn picture_of(canvas: &mut Canvas) -> io::Result<Image> {
        let _globals = lock_globals();
        let size = canvas.bounds().size().as_uvec2();
        let mut renderer = Renderer::new(size).map_err(io::Error::other)?;
        renderer.paint(canvas).map_err(io::Error::other)
    }
}

impl Drop for Offscreen {
    fn drop(&mut self) {
        let _globals = lock_globals();
        self.renderer = None;
    }
}

type SurfacePainter<'a> = Painter<'a, SurfaceContext<'static>>;

self_cell::self_cell!(
    /// A painter, with what its textures borrow.
    struct OwningPainter {
        owner: TextureCreator<SurfaceContext<'static>>,
        #[not_covariant]
        dependent: SurfacePainter,
    }
);

struct Renderer {
    painter: OwningPainter,
    target: SurfaceCanvas<'static>,
}

impl Renderer {
    fn new(size: UVec2) -> Result<Self, String> {
        let target = Surface::new(size.x, size.y, PixelFormatEnum::RGB888)?.into_canvas()?;
        let painter = OwningPainter::new(target.texture_creator(), |creator| Painter::new(creator));
        Ok(Self { painter, target })
    }

    fn paint(&mut self, canvas: &mut Canvas) -> Result<Image, String> {
        self.painter.with_dependent_mut(|_, painter| {
            painter.copy_uploads(canvas)?;
            painter.paint(&mut self.target, canvas, &[])
        })?;
        Ok(read_pixels(&self.target)?.to_image())
    }
}
