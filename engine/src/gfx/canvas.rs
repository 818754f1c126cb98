use std::ops::Range;

use glam::{UVec2, Vec2, vec2};

use super::atlas::{Atlas, Slot};
use super::glyphs::Advances;
use super::resample::resample;
use super::sprite::Look;
use super::stamp::{self, Motif, SUBPIXELS, Stamp};
use super::{Camera, Color, Sprite, Theme, Vertex};
use crate::Rect;

/// Up to this many pixels a side, a sprite whose scale is animated gets a stamp for every size.
const EXACT_UP_TO: u32 = 32;

/// The side of the plain white stamp.
const SOLID: UVec2 = UVec2::splat(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blend {
    /// There is no alpha, so the pixels can simply be copied.
    Replace,
    Alpha,
    Add,
}

/// A stamp on the canvas.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "platform"), expect(dead_code, reason = "only the platform reads them"))]
pub(crate) struct Quad {
    pub center: Vec2,
    pub half: Vec2,
    pub heading: Vec2,
    pub slot: Slot,
    pub color: Color,
    pub blend: Blend,
    pub is_solid: bool,
    pub is_mirrored: bool,
    pub layer: i8,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "platform"), expect(dead_code, reason = "only the platform reads them"))]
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
    size: UVec2,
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
    pub(crate) vertices: Vec<Vertex>,
    /// The quads from here on are in no command yet.
    pass_start: usize,
    sorted: Vec<Quad>,
    pub(super) advances: Advances,
    pub(super) scratch_text: String,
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
            vertices: Vec::new(),
            pass_start: 0,
            sorted: Vec::new(),
            advances: Advances::default(),
            scratch_text: String::new(),
        };
        canvas.reset(size);
        canvas
    }

    /// Empties it for a new frame of so many pixels.
    pub fn reset(&mut self, size: UVec2) {
        self.size = size.max(UVec2::ONE);
        (self.camera, self.clip, self.pass_start) = (Camera::PIXELS, self.bounds(), 0);
        self.commands.clear();
        self.quads.clear();
        self.vertices.clear();
        self.atlas.tidy();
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

    #[cfg_attr(not(feature = "platform"), expect(dead_code, reason = "only the platform reads it"))]
    pub(crate) fn background(&self) -> Color {
        self.background.unwrap_or(self.theme.background)
    }

    /// Whether a GPU will draw it. The software renderer filters nothing, and has no half pixels.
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

    /// The area of the world that can be seen now.
    pub fn visible(&self) -> Rect {
        self.camera.area_to_world(self.clip)
    }

    /// Draws through a camera into some of the pixels. What `draw` draws covers all that came before
    /// and is covered by all that comes after, whatever their layers.
    pub fn view<T>(
        &mut self,
        camera: Camera,
        viewport: Rect,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (outer_camera, outer_clip) = (self.camera, self.clip);
        let viewport = Rect { min: viewport.min.round(), max: viewport.max.round() };
        self.set_view(camera, viewport.intersection(outer_clip));
        let result = draw(self);
        self.set_view(outer_camera, outer_clip);
        result
    }

    fn set_view(&mut self, camera: Camera, clip: Rect) {
        self.end_pass();
        if clip != self.clip {
            self.commands.push(Command::Clip(clip));
        }
        (self.camera, self.clip) = (camera, clip);
    }

    /// Sorts the latest quads by layer, and closes them off.
    pub(crate) fn end_pass(&mut self) {
        let pass = &mut self.quads[self.pass_start..];
        if pass.is_empty() {
            return;
        }
        if !pass.is_sorted_by_key(|quad| quad.layer) {
            // A counting sort: the standard stable sort would allocate.
            let bucket = |quad: &Quad| usize::from(quad.layer.cast_unsigned() ^ 0x80);
            let mut next = [0; 256];
            pass.iter().for_each(|quad| next[bucket(quad)] += 1);
            next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
            self.sorted.clear();
            self.sorted.extend_from_slice(pass);
            for quad in &self.sorted {
                pass[next[bucket(quad)]] = *quad;
                next[bucket(quad)] += 1;
            }
        }
        self.commands.push(Command::Quads(self.pass_start..self.quads.len()));
        self.pass_start = self.quads.len();
    }

    /// Draws a picture or a shape. One that is out of sight or not finite costs next to nothing.
    #[inline]
    pub fn draw(&mut self, sprite: Sprite) {
        let (mut center, is_upright) =
            (self.camera.to_canvas(sprite.center), sprite.heading == Vec2::X);
        let zoom = sprite.scale.unwrap_or(Vec2::ONE).abs() * self.camera.zoom();
        let mut size = sprite.size.abs() * zoom;
        let reach = if is_upright { size } else { Vec2::splat(size.element_sum()) };
        let is_visible =
            Rect::centered(center, reach).touches(self.clip) && size.min_element() > 0.0;
        if !is_visible || sprite.color.a == 0 || !size.element_sum().is_finite() {
            return;
        }
        let pixels = (size + 0.5).as_uvec2().max(UVec2::ONE);
        if is_upright {
            // On whole pixels it is sharp, and a software renderer can copy it.
            size = pixels.as_vec2();
            center = nearest_pixel(center - size * 0.5) + size * 0.5;
        }
        let is_solid =
            matches!(sprite.look, Look::Rect) && sprite.radius <= 0.0 && sprite.stroke <= 0.0;
        let slot = match sprite.look {
            _ if is_solid => self.solid(),
            Look::Rect if sprite.radius <= 0.0 && is_upright => return self.draw_frame(sprite),
            _ => self.stamp(&sprite, pixels, zoom.min_element()),
        };
        let blend = match sprite {
            Sprite { is_additive: true, .. } => Blend::Add,
            _ if slot.is_opaque && sprite.color.a == 255 && !self.scales_smoothly => Blend::Replace,
            _ => Blend::Alpha,
        };
        let Sprite { heading, color, is_mirrored, layer, .. } = sprite;
        self.quads.push(Quad {
            center,
            half: size * 0.5,
            heading,
            slot,
            color,
            blend,
            is_solid,
            is_mirrored,
            layer,
        });
    }

    /// An outlined rectangle as its four sides, which need no stamp however large it is.
    fn draw_frame(&mut self, sprite: Sprite) {
        let scale = sprite.scale.unwrap_or(Vec2::ONE).abs();
        let area =
            self.camera.area_to_canvas(Rect::centered(sprite.center, sprite.size.abs() * scale));
        let Rect { min, max } =
            Rect::new(nearest_pixel(area.min), area.size().round().max(Vec2::ONE));
        let stroke = (sprite.stroke * self.camera.zoom())
            .round()
            .max(1.0)
            .min((max - min).min_element() / 2.0);
        let sides = [
            Rect { min, max: vec2(max.x, min.y + stroke) },
            Rect { min: vec2(min.x, max.y - stroke), max },
            Rect { min: vec2(min.x, min.y + stroke), max: vec2(min.x + stroke, max.y - stroke) },
            Rect { min: vec2(max.x - stroke, min.y + stroke), max: vec2(max.x, max.y - stroke) },
        ];
        let camera = std::mem::replace(&mut self.camera, Camera::PIXELS);
        for side in sides {
            self.draw(Sprite {
                center: side.center(),
                size: side.size(),
                scale: None,
                stroke: 0.0,
                ..sprite
            });
        }
        self.camera = camera;
    }

    fn solid(&mut self) -> Slot {
        let stamp = Stamp { motif: Motif::Rounded { radius: 0, stroke: 0 }, size: SOLID };
        self.atlas.slot(stamp, || (stamp::mask(SOLID, |_| 1.0), Vec2::ZERO))
    }

    #[inline]
    fn stamp(&mut self, sprite: &Sprite, pixels: UVec2, zoom: f32) -> Slot {
        let mut size = pixels;
        if sprite.scale.is_some() {
            size = size.map(coarsened);
        }
        if let (Look::Picture(picture), true) = (sprite.look, self.scales_smoothly)
            && picture.border == 0.0
        {
            size = size.min(picture.pixels);
        }
        let limit = (self.size.max_element() * 3 / 2).clamp(256, 4096);
        if size.max_element() > limit {
            size = (size.as_vec2() * (limit as f32 / size.max_element() as f32))
                .as_uvec2()
                .max(UVec2::ONE);
        }
        // From the stamp's own size, so that one stamp serves every scale near it.
        let zoom = match size == pixels && sprite.scale.is_none() {
            true => zoom,
            false => (size.as_vec2() / sprite.size.abs()).min_element(),
        };
        let subpixels = |length: f32| {
            if length > 0.0 { (length * zoom * SUBPIXELS).max(SUBPIXELS) as u16 } else { 0 }
        };

        match sprite.look {
            Look::Picture(picture) => {
                let frame = if sprite.frame < picture.frames {
                    sprite.frame
                } else {
                    sprite.frame % picture.frames
                };
                let border = (picture.border * zoom + 0.5) as u16;
                let motif = Motif::Picture { id: picture.id, frame: frame as u16, border };
                self.atlas.slot(Stamp { motif, size }, || {
                    (resample(picture, frame, size, border.into()), Vec2::ZERO)
                })
            }
            Look::Rect => {
                let (radius, stroke) = (subpixels(sprite.radius), subpixels(sprite.stroke));
                let motif = Motif::Rounded { radius, stroke };
                self.atlas.slot(Stamp { motif, size }, || {
                    (stamp::rounded(size, radius, stroke), Vec2::ZERO)
                })
            }
            Look::Ellipse => {
                let stroke = subpixels(sprite.stroke);
                self.atlas.slot(Stamp { motif: Motif::Ellipse { stroke }, size }, || {
                    (stamp::ellipse(size, stroke), Vec2::ZERO)
                })
            }
            Look::Glow => self
                .atlas
                .slot(Stamp { motif: Motif::Glow, size }, || (stamp::glow(size), Vec2::ZERO)),
        }
    }
}

/// A length rounded up to one of four steps in each doubling.
fn coarsened(length: u32) -> u32 {
    if length <= EXACT_UP_TO {
        length
    } else {
        length.checked_next_multiple_of(1 << (length.ilog2() - 2)).unwrap_or(length)
    }
}

/// Rounds by conversion, since `round` is a call into the maths library on plain x86-64.
#[inline]
pub(super) fn nearest_pixel(point: Vec2) -> Vec2 {
    let shifted = point + 0.5;
    let truncated = shifted.as_ivec2().as_vec2();
    Vec2::select(truncated.cmpgt(shifted), truncated - 1.0, truncated)
}
