//! A frame's queue of quads and triangles, with its cameras and layers.

use std::ops::Range;

use glam::{UVec2, Vec2};

use super::atlas::{Atlas, Slot};
use super::glyphs::Advances;
use super::raster::Rasterizer;
use super::text_log::DrawnText;
use super::{Camera, Color, Theme, Vertex};
use crate::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blend {
    /// There is no alpha, so the pixels can simply be copied.
    Replace,
    Alpha,
    Add,
}

/// A stamp on the canvas.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad {
    pub center: Vec2,
    pub half: Vec2,
    pub heading: Vec2,
    /// Its index in [`Canvas::corners`], if those must be the very same as a neighbour's.
    pub corners: Option<u32>,
    pub slot: Slot,
    pub color: Color,
    pub blend: Blend,
    pub is_solid: bool,
    pub is_mirrored: bool,
    pub layer: i8,
}

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Clip(Rect),
    Quads(Range<usize>),
    /// Each three vertices make one.
    Triangles {
        page: u16,
        vertices: Range<usize>,
    },
}

/// What is to be drawn in one frame.
pub struct Canvas {
    pub(super) size: UVec2,
    pub(super) camera: Camera,
    pub(super) clip: Rect,
    /// Whether the renderer filters what it scales, as a GPU does.
    pub(crate) scales_smoothly: bool,
    pub(super) theme: Theme,
    /// If it is set, it takes the place of the theme's.
    background: Option<Color>,
    pub(crate) atlas: Atlas,
    pub(crate) commands: Vec<Command>,
    pub(crate) quads: Vec<Quad>,
    /// Of some of the quads, clockwise from the top left.
    pub(crate) corners: Vec<[Vec2; 4]>,
    pub(super) rasterizer: Rasterizer,
    pub(crate) vertices: Vec<Vertex>,
    /// The quads from here on are in no command yet.
    pass_start: usize,
    /// Scratch space for sorting them.
    unsorted: Vec<Quad>,
    pub(super) advances: Advances,
    pub(super) scratch_text: String,
    /// Only if it is asked for.
    pub(super) text_log: Option<Vec<DrawnText>>,
}

impl Canvas {
    /// An empty canvas of so many pixels.
    pub fn new(size: UVec2) -> Self {
        let mut canvas = Self {
            size,
            camera: Camera::PIXELS,
            clip: Rect::default(),
            scales_smoothly: false,
            theme: Theme::default(),
            background: None,
            atlas: Atlas::default(),
            commands: Vec::new(),
            quads: Vec::new(),
            corners: Vec::new(),
            rasterizer: Rasterizer::default(),
            vertices: Vec::new(),
            pass_start: 0,
            unsorted: Vec::new(),
            advances: Advances::default(),
            scratch_text: String::new(),
            text_log: None,
        };
        canvas.reset(size);
        canvas
    }

    /// Empties it for a new frame of so many pixels.
    pub fn reset(&mut self, size: UVec2) {
        self.size = size.max(UVec2::ONE);
        self.camera = Camera::PIXELS;
        self.clip = self.bounds();
        self.pass_start = 0;
        self.commands.clear();
        self.quads.clear();
        self.corners.clear();
        self.vertices.clear();
        if let Some(texts) = &mut self.text_log {
            texts.clear();
        }
        self.atlas.evict();
    }

    /// The colours and typefaces that text and menus are drawn in.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Changes the theme for all that is drawn from now on, in this frame and in later ones. The
    /// background of a frame is that of the theme that is set when the frame ends.
    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = theme;
    }

    /// Sets the colour behind everything, in place of any theme's.
    pub fn set_background(&mut self, color: Color) {
        self.background = Some(color);
    }

    /// Clockwise from the top left.
    #[inline]
    pub(crate) fn corners_of(
        &self,
        &Quad { center, half, heading, corners, .. }: &Quad,
    ) -> [Vec2; 4] {
        if let Some(index) = corners {
            return self.corners[index as usize];
        }
        let right = heading * half.x;
        let down = heading.perp() * half.y;
        [center - right - down, center + right - down, center + right + down, center - right + down]
    }

    pub(crate) fn background(&self) -> Color {
        self.background.unwrap_or(self.theme.background)
    }

    /// Whether a GPU will draw it. In software nothing is filtered.
    pub fn scales_smoothly(&self) -> bool {
        self.scales_smoothly
    }

    /// All its pixels.
    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size.as_vec2())
    }

    /// The camera in use.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// How many pixels a unit of the world covers now.
    pub fn zoom(&self) -> f32 {
        self.camera.zoom()
    }

    /// The area of the world that can be seen now, or its bounds if the camera is turned.
    pub fn visible(&self) -> Rect {
        self.camera.area_to_world(self.clip)
    }

    /// Draws around a point of the world as if the camera were not turned, as a label or a health
    /// bar needs. Layers work as they do outside it.
    pub fn upright<T>(&mut self, about: Vec2, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.camera;
        self.camera = outer.upright(about);
        let result = draw(self);
        self.camera = outer;
        result
    }

    /// Draws through a camera into some of the pixels. What `draw` draws covers all that came before
    /// and is covered by all that comes after, whatever their layers.
    pub fn view<T>(
        &mut self,
        camera: Camera,
        viewport: Rect,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer_camera = self.camera;
        let outer_clip = self.clip;
        let viewport = Rect { min: viewport.min.round(), max: viewport.max.round() };
        self.set_view(camera, viewport.intersection(outer_clip));
        let result = draw(self);
        self.set_view(outer_camera, outer_clip);
        result
    }

    /// Draws with every sprite's opacity multiplied by a share from 0 to 1. As with
    /// [`view`](Self::view), it covers all that came before.
    pub fn faded<T>(&mut self, share: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.end_pass();
        let first = self.quads.len();
        let result = draw(self);
        self.end_pass();
        for quad in &mut self.quads[first..] {
            quad.color = quad.color.faded(share);
            if quad.blend == Blend::Replace {
                quad.blend = Blend::Alpha;
            }
        }
        result
    }

    /// The part of the world that some sprites would cover, glows apart. Nothing is drawn.
    pub(crate) fn area_covered(
        &mut self,
        camera: Camera,
        draw: impl FnOnce(&mut Self),
    ) -> Option<Rect> {
        self.end_pass();
        let command_count = self.commands.len();
        let first = self.quads.len();
        let outer_camera = std::mem::replace(&mut self.camera, camera);
        let everything = self.bounds();
        let outer_clip = std::mem::replace(&mut self.clip, everything);
        draw(self);
        let solid = self.quads.drain(first..).filter(|quad| quad.blend != Blend::Add);
        let covered = solid.map(|quad| {
            let half =
                (quad.heading * quad.half.x).abs() + (quad.heading.perp() * quad.half.y).abs();
            Rect::centered(quad.center, 2.0 * half)
        });
        let covered = covered.reduce(Rect::union);
        self.commands.truncate(command_count);
        self.pass_start = first;
        self.camera = outer_camera;
        self.clip = outer_clip;
        Some(camera.area_to_world(covered?))
    }

    fn set_view(&mut self, camera: Camera, clip: Rect) {
        self.end_pass();
        if clip != self.clip {
            self.commands.push(Command::Clip(clip));
        }
        self.camera = camera;
        self.clip = clip;
    }

    /// Sorts the latest quads by layer, and makes a command of them.
    pub(crate) fn end_pass(&mut self) {
        let pass = &mut self.quads[self.pass_start..];
        if pass.is_empty() {
            return;
        }
        if !pass.is_sorted_by_key(|quad| quad.layer) {
            sort_by_layer(pass, &mut self.unsorted);
        }
        self.commands.push(Command::Quads(self.pass_start..self.quads.len()));
        self.pass_start = self.quads.len();
    }
}

/// A stable counting sort. The standard stable sort would allocate.
fn sort_by_layer(quads: &mut [Quad], unsorted: &mut Vec<Quad>) {
    let bucket = |quad: &Quad| usize::from(quad.layer.abs_diff(i8::MIN));
    let mut counts = [0; 256];
    for quad in quads.iter() {
        counts[bucket(quad)] += 1;
    }
    // Where the next quad of each layer goes.
    let mut next = [0; 256];
    for layer in 1..256 {
        next[layer] = next[layer - 1] + counts[layer - 1];
    }
    unsorted.clear();
    unsorted.extend_from_slice(quads);
    for quad in unsorted.iter() {
        quads[next[bucket(quad)]] = *quad;
        next[bucket(quad)] += 1;
    }
}

/// Rounds by conversion, since `round` is a call into the maths library on plain x86-64.
#[inline]
pub(super) fn nearest_pixel(point: Vec2) -> Vec2 {
    let shifted = point + 0.5;
    let truncated = shifted.as_ivec2().as_vec2();
    Vec2::select(truncated.cmpgt(shifted), truncated - 1.0, truncated)
}
