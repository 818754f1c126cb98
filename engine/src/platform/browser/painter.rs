//! Turns a canvas's quads and triangles into a few draw calls of WebGL.

use std::ops::Range;

use glam::{UVec2, Vec2, vec2};
use wasm_bindgen::prelude::*;

use crate::Rect;
use crate::gfx::{Blend, Canvas, Color, Command, Filter, Quad, Upload};
use crate::host::{ScreenshotRequest, WindowPixels};

/// A vertex is its place and its place in the texture, both in pixels, and then its colour.
type Vertex = [u32; 5];

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    /// The page's canvas, with its textures.
    type Target;
    #[wasm_bindgen(constructor)]
    fn new() -> Target;
    #[wasm_bindgen(method, js_name = createPage)]
    fn create_page(target: &Target, page: u16, width: u32, height: u32, is_smooth: bool);
    #[wasm_bindgen(method, js_name = writePage)]
    fn write_page(target: &Target, page: u16, x: u32, y: u32, width: u32, height: u32, rgba: &[u8]);
    #[wasm_bindgen(method, js_name = dropPage)]
    fn drop_page(target: &Target, page: u16);
    #[wasm_bindgen(method)]
    fn begin(target: &Target, width: u32, height: u32, red: u8, green: u8, blue: u8);
    #[wasm_bindgen(method)]
    fn clip(target: &Target, left: i32, top: i32, width: u32, height: u32);
    #[wasm_bindgen(method)]
    fn load(target: &Target, vertices: &[u32]);
    #[wasm_bindgen(method)]
    fn draw(target: &Target, page: u16, blend: u8, first: usize, count: usize);
    /// RGBA, from the bottom row up. There is none if its textures were lost.
    #[wasm_bindgen(method)]
    fn read(target: &Target) -> Option<Vec<u8>>;
}

/// What the vertices of a draw call share.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Style {
    page: u16,
    blend: Blend,
}

enum Step {
    Clip(Rect),
    Draw { style: Style, vertices: Range<usize> },
}

pub(super) struct Painter {
    target: Target,
    /// These are kept only for their memory.
    vertices: Vec<Vertex>,
    steps: Vec<Step>,
    rgba: Vec<[u8; 4]>,
}

impl Painter {
    pub(super) fn new() -> Self {
        Self { target: Target::new(), vertices: Vec::new(), steps: Vec::new(), rgba: Vec::new() }
    }

    /// Brings the textures up to date with the canvas's atlas.
    pub(super) fn copy_uploads(&mut self, canvas: &Canvas) {
        for upload in &canvas.atlas.uploads {
            match *upload {
                Upload::Create { page, size, filter } => {
                    self.target.create_page(page, size.x, size.y, filter != Filter::Nearest);
                }
                Upload::Write { page, at, ref image } => {
                    let size = image.size();
                    self.target.write_page(page, at.x, at.y, size.x, size.y, image.bytes());
                }
                Upload::Drop { page } => self.target.drop_page(page),
            }
        }
        for masks in canvas.atlas.masks.iter().filter(|masks| !masks.opacities.is_empty()) {
            self.rgba.clear();
            self.rgba.extend(masks.opacities.iter().map(|&opacity| [255, 255, 255, opacity]));
            let size = masks.size();
            self.target.write_page(masks.page, 0, 0, size.x, size.y, self.rgba.as_flattened());
        }
    }

    /// Paints the whole canvas, and on the way reads the pixels for each screenshot.
    pub(super) fn paint(&mut self, canvas: &mut Canvas, screenshots: &[ScreenshotRequest]) {
        canvas.end_pass();
        let size = canvas.bounds().size().as_uvec2();
        let Color { r, g, b, .. } = canvas.background();
        self.target.begin(size.x, size.y, r, g, b);
        let stretches = ScreenshotRequest::stretches(screenshots, canvas.commands.len());
        for (commands, screenshot) in stretches {
            self.paint_commands(canvas, commands);
            if let Some(screenshot) = screenshot
                && let Some(pixels) = self.read_pixels(size)
            {
                screenshot.fulfil(pixels);
            }
        }
    }

    fn read_pixels(&self, size: UVec2) -> Option<WindowPixels> {
        let rgba = self.target.read()?;
        let rows = rgba.as_chunks().0.chunks(size.x as usize).rev();
        let to_xrgb = |&[r, g, b, _]: &[u8; 4]| u32::from_be_bytes([0, r, g, b]).to_ne_bytes();
        Some(WindowPixels { size, xrgb: rows.flatten().flat_map(to_xrgb).collect() })
    }

    fn paint_commands(&mut self, canvas: &Canvas, commands: Range<usize>) {
        for command in &canvas.commands[commands] {
            match command {
                Command::Clip(area) => self.steps.push(Step::Clip(*area)),
                Command::Quads(quads) => {
                    for quad in &canvas.quads[quads.clone()] {
                        self.add_quad(quad, canvas.corners_of(quad));
                    }
                }
                Command::Triangles { page, vertices } => {
                    let corners = canvas.vertices[vertices.clone()].iter();
                    let style = Style { page: *page, blend: Blend::Alpha };
                    self.add(style, corners.map(|it| vertex(it.position, it.uv, it.color)));
                }
            }
        }
        self.target.load(self.vertices.as_flattened());
        self.vertices.clear();
        for step in self.steps.drain(..) {
            match step {
                Step::Clip(area) => {
                    let size = (area.size() + 0.5).as_uvec2();
                    self.target.clip(area.min.x as i32, area.min.y as i32, size.x, size.y);
                }
                Step::Draw { style, vertices } => {
                    let blend = u8::from(style.blend == Blend::Add);
                    self.target.draw(style.page, blend, vertices.start, vertices.len());
                }
            }
        }
    }

    fn add_quad(&mut self, quad: &Quad, corners: [Vec2; 4]) {
        let mut from = quad.slot.at.as_vec2();
        let mut to = (quad.slot.at + quad.slot.size).as_vec2();
        if quad.is_mirrored {
            std::mem::swap(&mut from.x, &mut to.x);
        }
        let in_texture = [from, vec2(to.x, from.y), to, vec2(from.x, to.y)];
        let corner = |index: usize| vertex(corners[index], in_texture[index], quad.color);
        // Blending opaque pixels too keeps the calls few.
        let blend = if quad.blend == Blend::Add { Blend::Add } else { Blend::Alpha };
        self.add(Style { page: quad.slot.page, blend }, [0, 1, 2, 0, 2, 3].map(corner));
    }

    fn add(&mut self, style: Style, corners: impl IntoIterator<Item = Vertex>) {
        let start = self.vertices.len();
        self.vertices.extend(corners);
        let end = self.vertices.len();
        match self.steps.last_mut() {
            Some(Step::Draw { style: last, vertices }) if *last == style => vertices.end = end,
            _ => self.steps.push(Step::Draw { style, vertices: start..end }),
        }
    }
}

fn vertex(position: Vec2, uv: Vec2, Color { r, g, b, a }: Color) -> Vertex {
    let color = u32::from_le_bytes([r, g, b, a]);
    [position.x.to_bits(), position.y.to_bits(), uv.x.to_bits(), uv.y.to_bits(), color]
}
