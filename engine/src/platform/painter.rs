//! Gives a canvas's quads and triangles to SDL's renderer.

use glam::{UVec2, Vec2, vec2};
use sdl2::pixels::{self, PixelFormatEnum};
use sdl2::rect::{FPoint, Rect as Pixels};
use sdl2::render::{
    BlendMode, Canvas as Target, RenderTarget, Texture, TextureCreator, Vertex, VertexIndices,
};

use crate::Rect;
use crate::gfx::{Blend, Canvas, Color, Command, Quad, Upload};

/// A batch ends after this many vertices, while they are still in the processor's cache.
const MAX_BATCH: usize = 4096;

/// Larger blits, of a picture seen from very near, overflow in SDL's software renderer.
const MAX_BLIT: f32 = 16_000.0;

struct Page<'a> {
    texture: Texture<'a>,
    size: Vec2,
}

/// The page and blending that the vertices of a batch share. With no page, they are plain colour.
type Style = (Option<u16>, Blend);

pub(super) struct Painter<'a, C> {
    creator: &'a TextureCreator<C>,
    pages: Vec<Option<Page<'a>>>,
    style: Style,
    /// Four for each quad.
    vertices: Vec<Vertex>,
    quad_indices: Vec<u16>,
}

impl<'a, C> Painter<'a, C> {
    pub(super) fn new(creator: &'a TextureCreator<C>) -> Self {
        let quad_indices = (0..MAX_BATCH as u16)
            .step_by(4)
            .flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        let vertices = Vec::with_capacity(MAX_BATCH);
        Self {
            creator,
            pages: Vec::new(),
            style: (None, Blend::Alpha),
            vertices,
            quad_indices: quad_indices.collect(),
        }
    }

    /// Brings the textures up to date with the canvas's atlas.
    pub(super) fn upload(&mut self, canvas: &mut Canvas) -> Result<(), String> {
        for upload in canvas.atlas.uploads.drain(..) {
            match upload {
                Upload::Create { page, size, is_opaque } => {
                    // The formats that the software renderer blits fastest. A static texture would
                    // have it compress and expand the pixels again and again.
                    let format =
                        if is_opaque { PixelFormatEnum::RGB888 } else { PixelFormatEnum::ARGB8888 };
                    let texture = match canvas.scales_smoothly {
                        true => self.creator.create_texture_static(format, size.x, size.y),
                        false => self.creator.create_texture_streaming(format, size.x, size.y),
                    };
                    self.pages.resize_with(self.pages.len().max(usize::from(page) + 1), || None);
                    self.pages[usize::from(page)] = Some(Page {
                        texture: texture.map_err(|error| error.to_string())?,
                        size: size.as_vec2(),
                    });
                }
                Upload::Write { page, at, image } => {
                    let pixels = image
                        .bytes()
                        .as_chunks()
                        .0
                        .iter()
                        .map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b]).to_ne_bytes());
                    let (pixels, size): (Vec<_>, _) = (pixels.collect(), image.size());
                    let written = self.page(page)?.texture.update(
                        whole(at, size),
                        pixels.as_flattened(),
                        size.x as usize * 4,
                    );
                    written.map_err(|error| error.to_string())?;
                }
                Upload::Drop { page } => {
                    drop(self.pages.get_mut(usize::from(page)).map(Option::take))
                }
            }
        }
        Ok(())
    }

    pub(super) fn paint<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        canvas: &mut Canvas,
    ) -> Result<(), String> {
        canvas.end_pass();
        target.set_clip_rect(None);
        target.set_draw_color(sdl_color(canvas.background()));
        target.clear();
        let mut clip = canvas.bounds();
        for command in &canvas.commands {
            match command {
                Command::Clip(area) => {
                    clip = *area;
                    target.set_clip_rect(pixels_of(clip));
                }
                _ if clip.size().min_element() < 1.0 => {}
                Command::Quads(quads) => {
                    for quad in &canvas.quads[quads.clone()] {
                        if canvas.scales_smoothly || quad.heading != Vec2::X || quad.is_mirrored {
                            self.add_to_batch(
                                target,
                                quad,
                                !canvas.scales_smoothly && quad.is_solid,
                            )?;
                        } else {
                            self.flush(target)?;
                            self.blit(target, quad, clip)?;
                        }
                    }
                    self.flush(target)?;
                }
                Command::Triangles { page, vertices } => {
                    let size = self.page(*page)?.size;
                    let corners = canvas.vertices[vertices.clone()].iter();
                    self.vertices.extend(
                        corners
                            .map(|corner| vertex(corner.position, corner.uv / size, corner.color)),
                    );
                    self.style = (Some(*page), Blend::Alpha);
                    self.submit(target, false)?;
                }
            }
        }
        // SAFETY: it only runs the queued commands, and the sdl2 crate calls that unsafe for the sake of
        // those who then use OpenGL directly. This way the frame's work is timed apart from its waiting.
        #[expect(unsafe_code)]
        unsafe {
            target.render_flush();
        }
        Ok(())
    }

    fn page(&mut self, page: u16) -> Result<&mut Page<'a>, String> {
        self.pages
            .get_mut(usize::from(page))
            .and_then(Option::as_mut)
            .ok_or_else(|| "a texture is missing".to_owned())
    }

    /// An upright quad on the software renderer, for which a copy is far quicker than two triangles.
    fn blit<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        quad: &Quad,
        clip: Rect,
    ) -> Result<(), String> {
        let mut area = Rect { min: quad.center - quad.half, max: quad.center + quad.half };
        if area.size().min_element() < 1.0 {
            return Ok(());
        }
        if quad.is_solid {
            target.set_blend_mode(blend_mode(quad.blend));
            target.set_draw_color(sdl_color(quad.color));
            let inside = area.intersection(clip);
            return if inside.size().min_element() < 1.0 {
                Ok(())
            } else {
                target.fill_rect(pixels_of(inside))
            };
        }
        let mut source = Rect::new(quad.slot.at.as_vec2(), quad.slot.size.as_vec2());
        if area.size().max_element() > MAX_BLIT
            || area.size().element_product() > 4.0 * clip.size().element_product()
        {
            // Only the source pixels that can be seen.
            let (scale, seen) = (area.size() / source.size(), area.intersection(clip));
            let (from, to) =
                (((seen.min - area.min) / scale).floor(), ((seen.max - area.min) / scale).ceil());
            source = Rect { min: source.min + from, max: source.min + to };
            area = Rect { min: area.min + from * scale, max: area.min + to * scale }
                .intersection(clip.grown(MAX_BLIT / 4.0));
        }
        let texture = &mut self.page(quad.slot.page)?.texture;
        texture.set_blend_mode(blend_mode(quad.blend));
        texture.set_color_mod(quad.color.r, quad.color.g, quad.color.b);
        texture.set_alpha_mod(quad.color.a);
        target.copy(texture, pixels_of(source), pixels_of(area))
    }

    #[inline]
    fn add_to_batch<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        quad: &Quad,
        is_plain: bool,
    ) -> Result<(), String> {
        let blend = if quad.blend == Blend::Add { Blend::Add } else { Blend::Alpha };
        let style = ((!is_plain).then_some(quad.slot.page), blend);
        if style != self.style || self.vertices.len() == MAX_BATCH {
            self.flush(target)?;
            self.style = style;
        }
        let size = self.page(quad.slot.page)?.size;
        let (mut from, mut to) =
            (quad.slot.at.as_vec2() / size, (quad.slot.at + quad.slot.size).as_vec2() / size);
        if quad.is_mirrored {
            std::mem::swap(&mut from.x, &mut to.x);
        }
        let (right, down) = (quad.heading * quad.half.x, quad.heading.perp() * quad.half.y);
        self.vertices.extend([
            vertex(quad.center - right - down, from, quad.color),
            vertex(quad.center + right - down, vec2(to.x, from.y), quad.color),
            vertex(quad.center + right + down, to, quad.color),
            vertex(quad.center - right + down, vec2(from.x, to.y), quad.color),
        ]);
        Ok(())
    }

    #[inline]
    fn flush<T: RenderTarget>(&mut self, target: &mut Target<T>) -> Result<(), String> {
        if self.vertices.is_empty() { Ok(()) } else { self.submit(target, true) }
    }

    fn submit<T: RenderTarget>(
        &mut self,
        target: &mut Target<T>,
        are_quads: bool,
    ) -> Result<(), String> {
        let (page, blend) = self.style;
        let texture =
            page.and_then(|page| self.pages.get_mut(usize::from(page))?.as_mut()).map(|page| {
                page.texture.set_blend_mode(blend_mode(blend));
                page.texture.set_color_mod(255, 255, 255);
                page.texture.set_alpha_mod(255);
                &page.texture
            });
        target.set_blend_mode(blend_mode(blend));
        let indices = match are_quads {
            true => VertexIndices::U16(&self.quad_indices[..self.vertices.len() / 4 * 6]),
            false => VertexIndices::Sequential,
        };
        let result = target.render_geometry(&self.vertices, texture, indices);
        self.vertices.clear();
        result
    }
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

fn whole(at: UVec2, size: UVec2) -> Pixels {
    Pixels::new(at.x as i32, at.y as i32, size.x, size.y)
}

fn pixels_of(area: Rect) -> Pixels {
    let size = (area.size() + 0.5).as_uvec2();
    Pixels::new(area.min.x as i32, area.min.y as i32, size.x, size.y)
}
