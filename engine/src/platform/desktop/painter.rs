//! Gives a canvas's quads and triangles to SDL's renderer.

use std::ops::Range;

use glam::{UVec2, Vec2, vec2};
use sdl2::pixels::{self, PixelFormatEnum};
use sdl2::rect::{FPoint, Rect as Pixels};
use sdl2::render::{
    BlendMode, Canvas as Target, RenderTarget, ScaleMode, Texture, TextureCreator, Vertex,
    VertexIndices,
};

use super::crop::visible_parts;
use crate::Rect;
use crate::gfx::{Blend, Canvas, Color, Command, Filter, Quad, Upload};
use crate::host::{ScreenshotRequest, WindowPixels};

/// A batch ends after this many vertices, while they are still in the processor's cache.
const MAX_BATCH: usize = 4096;

struct Page<'a> {
    texture: Texture<'a>,
    size: Vec2,
}

/// What the vertices of a batch share.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Style {
    /// With no page, they are plain colour.
    page: Option<u16>,
    blend: Blend,
}

/// What a batch's vertices are the corners of.
#[derive(Clone, Copy)]
enum Primitive {
    Quads,
    Triangles,
}

pub(super) struct Painter<'a, C> {
    creator: &'a TextureCreator<C>,
    pages: Vec<Option<Page<'a>>>,
    clip: Rect,
    style: Style,
    /// The batch that is being collected.
    vertices: Vec<Vertex>,
    /// The corners of two triangles for each quad of a full batch.
    quad_indices: Vec<u16>,
    /// Pixels on their way to a texture.
    argb: Vec<[u8; 4]>,
}

impl<'a, C> Painter<'a, C> {
    pub(super) fn new(creator: &'a TextureCreator<C>) -> Self {
        let mut quad_indices = Vec::new();
        for first in (0..MAX_BATCH as u16).step_by(4) {
            quad_indices.extend([first, first + 1, first + 2]);
            quad_indices.extend([first, first + 2, first + 3]);
        }
        Self {
            creator,
            pages: Vec::new(),
            clip: Rect::default(),
            style: Style { page: None, blend: Blend::Alpha },
            vertices: Vec::with_capacity(MAX_BATCH),
            quad_indices,
            argb: Vec::new(),
        }
    }

    /// Brings the textures up to date with the canvas's atlas.
    pub(super) fn upload(&mut self, canvas: &mut Canvas) -> Result<(), String> {
        self.copy_uploads(canvas)?;
        canvas.atlas.uploads.clear();
        Ok(())
    }

    /// The same, but the canvas keeps its uploads for another painter.
    pub(super) fn copy_uploads(&mut self, canvas: &Canvas) -> Result<(), String> {
        for upload in &canvas.atlas.uploads {
            match *upload {
                Upload::Create { page, size, is_opaque, filter } => {
                    let mut texture =
                        self.create_texture(size, is_opaque, canvas.scales_smoothly)?;
                    if filter == Filter::Nearest || !canvas.scales_smoothly {
                        texture.set_scale_mode(ScaleMode::Nearest);
                    }
                    self.set_page(page, Some(Page { texture, size: size.as_vec2() }));
                }
                Upload::Write { page, at, ref image } => {
                    let (pixels, _) = image.bytes().as_chunks();
                    self.write(page, at, image.size(), pixels.iter().copied())?;
                }
                Upload::Drop { page } => self.set_page(page, None),
            }
        }
        for masks in canvas.atlas.masks.iter().filter(|masks| !masks.opacities.is_empty()) {
            let pixels = masks.opacities.iter().map(|&opacity| [255, 255, 255, opacity]);
            self.write(masks.page, UVec2::ZERO, masks.size(), pixels)?;
        }
        Ok(())
    }

    fn create_texture(
        &self,
        size: UVec2,
        is_opaque: bool,
        has_gpu: bool,
    ) -> Result<Texture<'a>, String> {
        // These are the formats that the software renderer blits fastest.
        let format = if is_opaque { PixelFormatEnum::RGB888 } else { PixelFormatEnum::ARGB8888 };
        let texture = if has_gpu {
            self.creator.create_texture_static(format, size.x, size.y)
        } else {
            // It would compress and expand the pixels of a static texture again and again.
            self.creator.create_texture_streaming(format, size.x, size.y)
        };
        texture.map_err(|error| error.to_string())
    }

    fn set_page(&mut self, page: u16, contents: Option<Page<'a>>) {
        let index = usize::from(page);
        if index >= self.pages.len() {
            self.pages.resize_with(index + 1, || None);
        }
        self.pages[index] = contents;
    }

    fn write(
        &mut self,
        page: u16,
        at: UVec2,
        size: UVec2,
        rgba: impl Iterator<Item = [u8; 4]>,
    ) -> Result<(), String> {
        let mut argb = std::mem::take(&mut self.argb);
        argb.clear();
        argb.extend(rgba.map(|[r, g, b, a]| u32::from_be_bytes([a, r, g, b]).to_ne_bytes()));
        let area = Pixels::new(at.x as i32, at.y as i32, size.x, size.y);
        let row_bytes = size.x as usize * 4;
        let result = self.page(page)?.texture.update(area, argb.as_flattened(), row_bytes);
        self.argb = argb;
        result.map_err(|error| error.to_string())
    }

    /// Paints the whole canvas, and on the way reads the pixels for each screenshot.
    pub(super) fn paint<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        canvas: &mut Canvas,
        screenshots: &[ScreenshotRequest],
    ) -> Result<(), String> {
        canvas.end_pass();
        target.set_clip_rect(None);
        target.set_draw_color(sdl_color(canvas.background()));
        target.clear();
        self.clip = canvas.bounds();
        let mut painted = 0;
        for screenshot in screenshots {
            // The app may have emptied the canvas since it asked.
            let end = screenshot.commands.clamp(painted, canvas.commands.len());
            self.paint_commands(target, canvas, painted..end)?;
            painted = end;
            match read_pixels(target) {
                Ok(pixels) => drop(screenshot.pixels.set(pixels)),
                Err(cause) => log::warn!("cannot read the window's pixels: {cause}"),
            }
        }
        self.paint_commands(target, canvas, painted..canvas.commands.len())?;
        // SAFETY: it only runs the queued commands, and the sdl2 crate calls that unsafe for the sake of
        // those who then use OpenGL directly. This way the frame's work is timed apart from its waiting.
        #[expect(unsafe_code)]
        unsafe {
            target.render_flush();
        }
        Ok(())
    }

    fn paint_commands<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        canvas: &Canvas,
        commands: Range<usize>,
    ) -> Result<(), String> {
        for command in &canvas.commands[commands] {
            match command {
                Command::Clip(area) => {
                    self.clip = *area;
                    target.set_clip_rect(pixels_of(self.clip));
                }
                _ if is_empty(self.clip) => {}
                Command::Quads(quads) => {
                    for quad in &canvas.quads[quads.clone()] {
                        self.paint_quad(target, quad, self.clip, canvas)?;
                    }
                    self.flush(target)?;
                }
                Command::Triangles { page, vertices } => {
                    let size = self.page(*page)?.size;
                    for corner in &canvas.vertices[vertices.clone()] {
                        self.vertices.push(vertex(corner.position, corner.uv / size, corner.color));
                    }
                    self.style = Style { page: Some(*page), blend: Blend::Alpha };
                    self.submit(target, Primitive::Triangles)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn paint_quad<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        quad: &Quad,
        clip: Rect,
        canvas: &Canvas,
    ) -> Result<(), String> {
        let has_gpu = canvas.scales_smoothly;
        if !has_gpu && quad.heading == Vec2::X && !quad.is_mirrored {
            self.flush(target)?;
            return self.blit(target, quad, clip);
        }
        // A GPU takes plain colour from the atlas too, which keeps its batches long.
        let page = if quad.is_solid && !has_gpu { None } else { Some(quad.slot.page) };
        let blend = if quad.blend == Blend::Add { Blend::Add } else { Blend::Alpha };
        self.add_to_batch(target, quad, canvas.corners_of(quad), Style { page, blend })
    }

    fn page(&mut self, page: u16) -> Result<&mut Page<'a>, String> {
        match self.pages.get_mut(usize::from(page)) {
            Some(Some(page)) => Ok(page),
            _ => Err("a texture is missing".to_owned()),
        }
    }

    /// An upright quad on the software renderer, for which a copy is far quicker than two triangles.
    fn blit<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        quad: &Quad,
        clip: Rect,
    ) -> Result<(), String> {
        let area = Rect { min: quad.center - quad.half, max: quad.center + quad.half };
        // SDL would make an empty rectangle one pixel wide.
        let visible = area.intersection(clip);
        if is_empty(visible) {
            return Ok(());
        }
        if quad.is_solid {
            target.set_blend_mode(blend_mode(quad.blend));
            target.set_draw_color(sdl_color(quad.color));
            return target.fill_rect(pixels_of(visible));
        }
        let texture = &mut self.page(quad.slot.page)?.texture;
        texture.set_blend_mode(blend_mode(quad.blend));
        texture.set_color_mod(quad.color.r, quad.color.g, quad.color.b);
        texture.set_alpha_mod(quad.color.a);
        let source = Rect::new(quad.slot.at.as_vec2(), quad.slot.size.as_vec2());
        if visible == area || source.size() == area.size() {
            return target.copy(texture, pixels_of(source), pixels_of(area));
        }
        for part in visible_parts(source, area, visible) {
            target.copy(texture, pixels_of(part.source), pixels_of(part.area))?;
        }
        Ok(())
    }

    #[inline]
    fn add_to_batch<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        quad: &Quad,
        corners: [Vec2; 4],
        style: Style,
    ) -> Result<(), String> {
        if style != self.style || self.vertices.len() == MAX_BATCH {
            self.flush(target)?;
            self.style = style;
        }
        let page_size = self.page(quad.slot.page)?.size;
        let mut from = quad.slot.at.as_vec2() / page_size;
        let mut to = (quad.slot.at + quad.slot.size).as_vec2() / page_size;
        if quad.is_mirrored {
            std::mem::swap(&mut from.x, &mut to.x);
        }
        self.vertices.extend([
            vertex(corners[0], from, quad.color),
            vertex(corners[1], vec2(to.x, from.y), quad.color),
            vertex(corners[2], to, quad.color),
            vertex(corners[3], vec2(from.x, to.y), quad.color),
        ]);
        Ok(())
    }

    #[inline]
    fn flush<T: RenderTarget>(&mut self, target: &mut Target<T>) -> Result<(), String> {
        if self.vertices.is_empty() { Ok(()) } else { self.submit(target, Primitive::Quads) }
    }

    fn submit<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        primitive: Primitive,
    ) -> Result<(), String> {
        let blend_mode = blend_mode(self.style.blend);
        let mut texture = None;
        if let Some(page) = self.style.page
            && let Some(Some(page)) = self.pages.get_mut(usize::from(page))
        {
            // A blit may have left a tint on it.
            page.texture.set_blend_mode(blend_mode);
            page.texture.set_color_mod(255, 255, 255);
            page.texture.set_alpha_mod(255);
            texture = Some(&page.texture);
        }
        target.set_blend_mode(blend_mode);
        let indices = match primitive {
            Primitive::Quads => {
                let quads = self.vertices.len() / 4;
                VertexIndices::U16(&self.quad_indices[..quads * 6])
            }
            Primitive::Triangles => VertexIndices::Sequential,
        };
        let result = target.render_geometry(&self.vertices, texture, indices);
        self.vertices.clear();
        result
    }
}

pub(super) fn read_pixels<T: RenderTarget>(target: &Target<T>) -> Result<WindowPixels, String> {
    let size = UVec2::from(target.output_size()?);
    // The area is given, since the window may be resized between the two calls.
    let xrgb = target.read_pixels(Pixels::new(0, 0, size.x, size.y), PixelFormatEnum::RGB888)?;
    Ok(WindowPixels { size: size.max(UVec2::ONE), xrgb })
}

#[inline]
fn vertex(position: Vec2, uv: Vec2, color: Color) -> Vertex {
    Vertex {
        position: FPoint::new(position.x, position.y),
        color: sdl_color(color),
        tex_coord: FPoint::new(uv.x, uv.y),
    }
}

#[inline]
fn sdl_color(Color { r, g, b, a }: Color) -> pixels::Color {
    pixels::Color { r, g, b, a }
}

fn blend_mode(blend: Blend) -> BlendMode {
    match blend {
        Blend::Replace => BlendMode::NONE,
        Blend::Alpha => BlendMode::BLEND,
        Blend::Add => BlendMode::ADD,
    }
}

/// Whether an area is less than a pixel wide or high.
fn is_empty(area: Rect) -> bool {
    area.size().min_element() < 1.0
}

fn pixels_of(area: Rect) -> Pixels {
    let size = (area.size() + 0.5).as_uvec2();
    Pixels::new(area.min.x as i32, area.min.y as i32, size.x, size.y)
}
