//! Gives a canvas's quads and triangles to one of SDL's renderers on a GPU.

use std::ops::Range;

use glam::{UVec2, Vec2, vec2};
use sdl2::pixels::{self, PixelFormatEnum};
use sdl2::rect::{FPoint, Rect as Pixels};
use sdl2::render::{
    BlendMode, ScaleMode, Texture, TextureCreator, Vertex, VertexIndices, WindowCanvas,
};
use sdl2::video::WindowContext;

use crate::Rect;
use crate::gfx::{Blend, Canvas, Color, Command, Filter, Quad, Upload};
use crate::host::WindowPixels;

/// A batch ends after this many vertices, while they are still in the processor's cache.
const MAX_BATCH: usize = 4096;

struct Page<'a> {
    texture: Texture<'a>,
    size: Vec2,
}

/// What the vertices of a batch share.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Style {
    page: u16,
    is_additive: bool,
}

impl Style {
    /// Blending opaque pixels too keeps the batches long.
    #[inline]
    fn of(quad: &Quad) -> Self {
        Self { page: quad.slot.page, is_additive: quad.blend == Blend::Add }
    }
}

/// What a batch's vertices are the corners of.
#[derive(Clone, Copy)]
enum Primitive {
    Quads,
    Triangles,
}

pub(super) struct GpuPainter<'a> {
    creator: &'a TextureCreator<WindowContext>,
    pages: Vec<Option<Page<'a>>>,
    clip: Rect,
    /// The batch that is being collected.
    vertices: Vec<Vertex>,
    /// The corners of two triangles for each quad of a full batch.
    quad_indices: Vec<u16>,
    /// Pixels on their way to a texture.
    argb: Vec<[u8; 4]>,
}

impl<'a> GpuPainter<'a> {
    pub(super) fn new(creator: &'a TextureCreator<WindowContext>) -> Self {
        let mut quad_indices = Vec::new();
        for first in (0..MAX_BATCH as u16).step_by(4) {
            quad_indices.extend([first, first + 1, first + 2]);
            quad_indices.extend([first, first + 2, first + 3]);
        }
        Self {
            creator,
            pages: Vec::new(),
            clip: Rect::default(),
            vertices: Vec::with_capacity(MAX_BATCH),
            quad_indices,
            argb: Vec::new(),
        }
    }

    /// Brings the textures up to date with the canvas's atlas.
    pub(super) fn copy_uploads(&mut self, canvas: &Canvas) -> Result<(), String> {
        for upload in &canvas.atlas.uploads {
            match *upload {
                Upload::Create { page, size, filter } => {
                    let format = PixelFormatEnum::ARGB8888;
                    let texture = self.creator.create_texture_static(format, size.x, size.y);
                    let mut texture = texture.map_err(|error| error.to_string())?;
                    if filter == Filter::Nearest {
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
        self.argb.clear();
        self.argb.extend(rgba.map(|[r, g, b, a]| u32::from_be_bytes([a, r, g, b]).to_ne_bytes()));
        let area = Pixels::new(at.x as i32, at.y as i32, size.x, size.y);
        let row_bytes = size.x as usize * 4;
        let texture = &mut find(&mut self.pages, page)?.texture;
        texture.update(area, self.argb.as_flattened(), row_bytes).map_err(|error| error.to_string())
    }

    /// Fills the window with the background.
    pub(super) fn begin(&mut self, target: &mut WindowCanvas, canvas: &Canvas) {
        target.set_clip_rect(None);
        target.set_draw_color(sdl_color(canvas.background()));
        target.clear();
        self.clip = canvas.bounds();
    }

    /// Paints some of the canvas's commands, which must follow on from those before.
    pub(super) fn paint(
        &mut self,
        target: &mut WindowCanvas,
        canvas: &Canvas,
        commands: Range<usize>,
    ) -> Result<(), String> {
        for command in &canvas.commands[commands] {
            match command {
                Command::Clip(area) => {
                    self.clip = *area;
                    let size = (area.size() + 0.5).as_uvec2();
                    let pixels = Pixels::new(area.min.x as i32, area.min.y as i32, size.x, size.y);
                    target.set_clip_rect(pixels);
                }
                // SDL would make it one pixel wide.
                _ if self.clip.size().min_element() < 1.0 => {}
                Command::Quads(quads) => {
                    let quads = &canvas.quads[quads.clone()];
                    let runs = quads.chunk_by(|a, b| Style::of(a) == Style::of(b));
                    for batch in runs.flat_map(|run| run.chunks(MAX_BATCH / 4)) {
                        if batch.len() == MAX_BATCH / 4 {
                            self.paint_full_batch(target, batch, canvas)?;
                        } else {
                            self.paint_quads(target, batch, canvas)?;
                        }
                    }
                }
                Command::Triangles { page, vertices } => {
                    let size = find(&mut self.pages, *page)?.size;
                    for corner in &canvas.vertices[vertices.clone()] {
                        self.vertices.push(vertex(corner.position, corner.uv / size, corner.color));
                    }
                    let style = Style { page: *page, is_additive: false };
                    self.submit(target, style, Primitive::Triangles)?;
                }
            }
        }
        // This way the frame's work is timed apart from its waiting.
        flush(target);
        Ok(())
    }

    /// Has it drawn at once. Otherwise SDL joins the batches, which then outgrow the cache.
    fn paint_full_batch(
        &mut self,
        target: &mut WindowCanvas,
        quads: &[Quad],
        canvas: &Canvas,
    ) -> Result<(), String> {
        // A texture's mode holds for the queued commands too.
        flush(target);
        let page = quads[0].slot.page;
        let texture = &mut find(&mut self.pages, page)?.texture;
        let mode = texture.scale_mode();
        // Filtering would change nothing, and is costly where OpenGL is emulated.
        if quads.iter().all(is_texel_for_pixel) {
            texture.set_scale_mode(ScaleMode::Nearest);
        }
        let result = self.paint_quads(target, quads, canvas);
        flush(target);
        find(&mut self.pages, page)?.texture.set_scale_mode(mode);
        result
    }

    /// They must all have one style.
    fn paint_quads(
        &mut self,
        target: &mut WindowCanvas,
        quads: &[Quad],
        canvas: &Canvas,
    ) -> Result<(), String> {
        let style = Style::of(&quads[0]);
        let page_size = find(&mut self.pages, style.page)?.size;
        let texel = page_size.recip();
        for quad in quads {
            let corners = canvas.corners_of(quad);
            let mut from = quad.slot.at.as_vec2() * texel;
            // SDL refuses a coordinate past 1, which rounding could make.
            let mut to = ((quad.slot.at + quad.slot.size).as_vec2() * texel).min(Vec2::ONE);
            if quad.is_mirrored {
                std::mem::swap(&mut from.x, &mut to.x);
            }
            self.vertices.extend([
                vertex(corners[0], from, quad.color),
                vertex(corners[1], vec2(to.x, from.y), quad.color),
                vertex(corners[2], to, quad.color),
                vertex(corners[3], vec2(from.x, to.y), quad.color),
            ]);
        }
        self.submit(target, style, Primitive::Quads)
    }

    fn submit(
        &mut self,
        target: &mut WindowCanvas,
        style: Style,
        primitive: Primitive,
    ) -> Result<(), String> {
        let texture = &mut find(&mut self.pages, style.page)?.texture;
        texture.set_blend_mode(if style.is_additive { BlendMode::ADD } else { BlendMode::BLEND });
        let indices = match primitive {
            Primitive::Quads => {
                let quads = self.vertices.len() / 4;
                VertexIndices::U16(&self.quad_indices[..quads * 6])
            }
            Primitive::Triangles => VertexIndices::Sequential,
        };
        let result = target.render_geometry(&self.vertices, Some(texture), indices);
        self.vertices.clear();
        result
    }
}

#[inline]
fn is_texel_for_pixel(quad: &Quad) -> bool {
    // Adding this leaves an `f32` no bits for a fraction. It is quicker than a conversion.
    const ROUNDER: f32 = (3 << 22) as f32;
    let corner = quad.center - quad.half;
    quad.heading == Vec2::X
        && quad.corners.is_none()
        && quad.half * 2.0 == quad.slot.size.as_vec2()
        && corner == corner + ROUNDER - ROUNDER
}

fn flush(target: &WindowCanvas) {
    // SAFETY: it only runs the queued commands. The sdl2 crate calls that unsafe for the sake of those
    // who then use OpenGL directly.
    #[expect(unsafe_code)]
    unsafe {
        target.render_flush();
    }
}

fn find<'p, 'a>(pages: &'p mut [Option<Page<'a>>], page: u16) -> Result<&'p mut Page<'a>, String> {
    let found = pages.get_mut(usize::from(page)).and_then(Option::as_mut);
    found.ok_or_else(|| "a texture is missing".to_owned())
}

pub(super) fn read_pixels(target: &WindowCanvas) -> Result<WindowPixels, String> {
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
