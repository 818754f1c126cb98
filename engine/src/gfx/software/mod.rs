//! Paints a canvas into memory, for a window without a GPU and for images.
//!
//! It filters nothing: each pixel takes the texel under its middle. The canvas has already scaled
//! most stamps to their size, so most quads are plain rows of texels.

mod blend;
mod page;
mod slanted;
mod upright;

use std::io;
use std::ops::Range;

use glam::{IVec2, UVec2, Vec2};

use self::blend::{Brush, LANES, Rows};
use self::page::Page;
use super::atlas::Upload;
use super::canvas::{Command, Quad};
use super::{Canvas, Color};
use crate::Rect;

/// Whole pixels, from `min` up to but not including `max`.
#[derive(Clone, Copy, Default)]
struct Pixels {
    min: IVec2,
    max: IVec2,
}

impl Pixels {
    /// Those of `clip` whose middles are in an area.
    #[inline]
    fn of(area: Rect, clip: Self) -> Self {
        let at = |edge: Vec2| {
            IVec2::new(
                first_pixel_after(edge.x, clip.min.x..clip.max.x),
                first_pixel_after(edge.y, clip.min.y..clip.max.y),
            )
        };
        Self { min: at(area.min), max: at(area.max) }
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.max.cmple(self.min).any()
    }

    #[inline]
    fn size(self) -> UVec2 {
        (self.max - self.min).as_uvec2()
    }
}

/// The first pixel whose middle is not before an edge, kept within a range that is not negative.
#[inline]
fn first_pixel_after(edge: f32, within: Range<i32>) -> i32 {
    // This rounds up by conversion, since `ceil` is a call into the maths library on plain x86-64.
    let place = (edge - 0.5).max(within.start as f32).min(within.end as f32);
    let whole = place as i32;
    whole + i32::from((whole as f32) < place)
}

/// What is being painted on.
#[derive(Default)]
struct Target {
    size: UVec2,
    /// Each is 0x??RRGGBB. After the last row come [`LANES`] to spare.
    pixels: Vec<u32>,
    clip: Pixels,
    /// One row of texels that have been gathered for blending, as long as a row of `pixels` and its spare.
    gathered: Vec<u32>,
}

impl Target {
    /// Blends rows of texels into an area.
    #[inline]
    fn blend(&mut self, area: Pixels, texels: Rows, brush: Brush) {
        blend_into(&mut self.pixels, self.size, area, texels, brush);
    }

    /// Blends the start of `gathered` into each row of an area.
    fn blend_gathered(&mut self, area: Pixels, brush: Brush) {
        let texels = Rows { texels: &self.gathered, stride: 0 };
        blend_into(&mut self.pixels, self.size, area, texels, brush);
    }
}

#[inline]
fn blend_into(pixels: &mut [u32], size: UVec2, area: Pixels, texels: Rows, brush: Brush) {
    let stride = size.x as usize;
    let first = area.min.y as usize * stride + area.min.x as usize;
    brush.paint(&mut pixels[first..], stride, texels, area.size());
}

#[derive(Default)]
pub(crate) struct SoftwarePainter {
    target: Target,
    pages: Vec<Option<Page>>,
}

impl SoftwarePainter {
    /// Starts a picture of the canvas's size, in its background.
    pub(crate) fn begin(&mut self, canvas: &Canvas) -> io::Result<()> {
        let target = &mut self.target;
        let width = canvas.size.x as usize;
        let count = width.saturating_mul(canvas.size.y as usize).saturating_add(LANES);
        target.pixels.clear();
        target.pixels.try_reserve(count)?;
        target.pixels.resize(count, premultiplied(Color { a: u8::MAX, ..canvas.background() }));
        target.gathered.resize(width + LANES, 0);
        target.size = canvas.size;
        target.clip = Pixels { min: IVec2::ZERO, max: canvas.size.as_ivec2() };
        Ok(())
    }

    /// Paints some of the canvas's commands, which must follow on from those before.
    pub(crate) fn paint(&mut self, canvas: &Canvas, commands: Range<usize>) -> io::Result<()> {
        for command in &canvas.commands[commands] {
            match command {
                Command::Clip(area) => {
                    let whole = Pixels { min: IVec2::ZERO, max: self.target.size.as_ivec2() };
                    self.target.clip = Pixels::of(*area, whole);
                }
                _ if self.target.clip.is_empty() => {}
                Command::Quads(quads) => {
                    for quad in &canvas.quads[quads.clone()] {
                        self.paint_quad(quad, canvas)?;
                    }
                }
                Command::Triangles { page, vertices } => {
                    let page = find(&self.pages, *page)?;
                    for triangle in canvas.vertices[vertices.clone()].as_chunks().0 {
                        self.target.paint_triangle(triangle, page);
                    }
                }
            }
        }
        Ok(())
    }

    /// Row by row. Each four bytes are a number in the machine's own order: 0x??RRGGBB.
    pub(crate) fn xrgb(&self) -> &[u8] {
        let pixels = &self.target.pixels;
        bytemuck::cast_slice(&pixels[..pixels.len().saturating_sub(LANES)])
    }

    pub(crate) fn size(&self) -> UVec2 {
        self.target.size
    }

    #[inline]
    fn paint_quad(&mut self, quad: &Quad, canvas: &Canvas) -> io::Result<()> {
        let page = find(&self.pages, quad.slot.page)?;
        if quad.heading == Vec2::X && !quad.is_mirrored {
            self.target.paint_upright(quad, page);
        } else {
            self.target.paint_slanted(quad, canvas.corners_of(quad), page);
        }
        Ok(())
    }

    /// Brings its pages up to date with the canvas's atlas.
    pub(crate) fn copy_uploads(&mut self, canvas: &Canvas) -> io::Result<()> {
        for upload in &canvas.atlas.uploads {
            match *upload {
                Upload::Create { page, size, .. } => self.set_page(page, Some(Page::new(size))),
                Upload::Write { page, at, ref image } => self.page_mut(page)?.write(at, image),
                Upload::Drop { page } => self.set_page(page, None),
            }
        }
        for masks in &canvas.atlas.masks {
            self.page_mut(masks.page)?.write_opacities(&masks.opacities);
        }
        Ok(())
    }

    fn set_page(&mut self, page: u16, contents: Option<Page>) {
        let index = usize::from(page);
        if index >= self.pages.len() {
            self.pages.resize_with(index + 1, || None);
        }
        self.pages[index] = contents;
    }

    fn page_mut(&mut self, page: u16) -> io::Result<&mut Page> {
        self.pages.get_mut(usize::from(page)).and_then(Option::as_mut).ok_or_else(missing_page)
    }
}

#[inline]
fn find(pages: &[Option<Page>], page: u16) -> io::Result<&Page> {
    pages.get(usize::from(page)).and_then(Option::as_ref).ok_or_else(missing_page)
}

#[cold]
fn missing_page() -> io::Error {
    io::Error::other("a texture is missing")
}

/// As 0xAARRGGBB, with each colour multiplied by the opacity.
#[inline]
fn premultiplied(Color { r, g, b, a }: Color) -> u32 {
    let scaled = |channel: u8| blend::product(channel, a);
    u32::from_be_bytes([a, scaled(r), scaled(g), scaled(b)])
}

#[cfg(test)]
mod tests;
