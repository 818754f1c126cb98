//! Paints a frame in the window, in whichever way its [`Output`] needs.

use sdl2::render::TextureCreator;
use sdl2::video::WindowContext;

use super::gpu::{GpuPainter, read_pixels};
use super::output::{Output, present};
use crate::gfx::{Canvas, SoftwarePainter};
use crate::host::{ScreenshotRequest, WindowPixels};

pub(super) struct Painter<'a> {
    gpu: Option<GpuPainter<'a>>,
    /// With a GPU it stays empty.
    software: SoftwarePainter,
}

impl<'a> Painter<'a> {
    /// With a creator of textures, if the output is a GPU.
    pub(super) fn new(creator: Option<&'a TextureCreator<WindowContext>>) -> Self {
        Self { gpu: creator.map(GpuPainter::new), software: SoftwarePainter::default() }
    }

    /// Takes the changes to the canvas's atlas.
    pub(super) fn upload(&mut self, canvas: &mut Canvas) -> Result<(), String> {
        match &mut self.gpu {
            Some(gpu) => gpu.copy_uploads(canvas)?,
            None => self.software.copy_uploads(canvas).map_err(text)?,
        }
        canvas.atlas.uploads.clear();
        Ok(())
    }

    /// Paints the whole canvas, and on the way reads the pixels for each screenshot.
    pub(super) fn paint(
        &mut self,
        output: &mut Output,
        canvas: &mut Canvas,
        screenshots: &[ScreenshotRequest],
    ) -> Result<(), String> {
        canvas.end_pass();
        let stretches = ScreenshotRequest::stretches(screenshots, canvas.commands.len());
        if let (Some(gpu), Output::Gpu(target)) = (&mut self.gpu, output) {
            gpu.begin(target, canvas);
            for (commands, screenshot) in stretches {
                gpu.paint(target, canvas, commands)?;
                let Some(screenshot) = screenshot else { continue };
                match read_pixels(target) {
                    Ok(pixels) => screenshot.fulfil(pixels),
                    Err(cause) => log::warn!("cannot read the window's pixels: {cause}"),
                }
            }
            return Ok(());
        }
        self.software.begin(canvas).map_err(text)?;
        for (commands, screenshot) in stretches {
            self.software.paint(canvas, commands).map_err(text)?;
            if let Some(screenshot) = screenshot {
                let xrgb = self.software.xrgb().to_vec();
                screenshot.fulfil(WindowPixels { size: self.software.size(), xrgb });
            }
        }
        Ok(())
    }

    pub(super) fn present(&self, output: &mut Output) -> Result<(), String> {
        match output {
            Output::Gpu(target) => target.present(),
            Output::Software(window) => {
                present(window, self.software.size(), self.software.xrgb())?
            }
        }
        Ok(())
    }
}

fn text(error: std::io::Error) -> String {
    error.to_string()
}
