use glam::{Vec2, vec2};

use super::picture::Edges;
use super::{Color, Picture};
use crate::Rect;
use crate::collision::{Shape, ShapeKind};

#[derive(Clone, Copy, Debug)]
pub(super) enum Look<'a> {
    Picture(&'a Picture),
    Rect,
    /// A rectangle whose thickness must be the same wherever it is.
    Line,
    Ellipse,
    Glow,
}

/// A picture or a shape, and how to [draw](super::Canvas::draw) it. Shapes are white until tinted.
///
/// Pictures and plain rectangles that meet in the world leave no gap on the canvas, at any zoom, even
/// if mirrored or turned by right angles. To that end, one that fills its edges as a tile does is a
/// pixel larger in some places than in others. Give a picture a transparent margin to keep its size.
///
/// ```
/// # use tama_engine::gfx::{Canvas, Sprite, palette};
/// # use tama_engine::vec2;
/// # fn draw(canvas: &mut Canvas) {
/// canvas.draw(Sprite::glow(vec2(100.0, 80.0), 30.0).tint(palette::CYAN));
/// canvas.draw(Sprite::circle(vec2(100.0, 80.0), 6.0).layer(1));
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Sprite<'a> {
    pub(super) look: Look<'a>,
    pub(super) center: Vec2,
    pub(super) size: Vec2,
    pub(super) scale: Option<Vec2>,
    /// Where its x axis points.
    pub(super) heading: Vec2,
    pub(super) color: Color,
    pub(super) frame: u32,
    pub(super) radius: f32,
    pub(super) stroke: f32,
    pub(super) layer: i8,
    pub(super) is_additive: bool,
    pub(super) is_mirrored: bool,
}

impl<'a> Sprite<'a> {
    #[inline]
    fn of(look: Look<'a>, center: Vec2, size: Vec2) -> Self {
        Self {
            look,
            center,
            size,
            scale: None,
            heading: Vec2::X,
            color: Color::WHITE,
            frame: 0,
            radius: 0.0,
            stroke: 0.0,
            layer: 0,
            is_additive: false,
            is_mirrored: false,
        }
    }

    /// A picture at its own size.
    #[inline]
    pub fn new(picture: &'a Picture, center: Vec2) -> Self {
        Self::of(Look::Picture(picture), center, picture.size())
    }

    /// A rectangle.
    pub fn rect(area: Rect) -> Self {
        Self::of(Look::Rect, area.center(), area.size())
    }

    /// The ellipse inside a rectangle.
    pub fn ellipse(area: Rect) -> Self {
        Self::of(Look::Ellipse, area.center(), area.size())
    }

    /// A circle.
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::of(Look::Ellipse, center, Vec2::splat(radius * 2.0))
    }

    /// A collision shape.
    pub fn shape(shape: &Shape) -> Self {
        if shape.kind() == ShapeKind::Rect {
            Self::rect(shape.bounds())
        } else {
            Self::ellipse(shape.bounds())
        }
    }

    /// A straight line.
    pub fn line(from: Vec2, to: Vec2, width: f32) -> Self {
        let size = vec2(from.distance(to), width);
        Self::of(Look::Line, from.midpoint(to), size).facing(to - from)
    }

    /// An additive light that fades to nothing at its radius.
    pub fn glow(center: Vec2, radius: f32) -> Self {
        Self::of(Look::Glow, center, Vec2::splat(radius * 2.0)).additive()
    }

    /// Stretches it. Each size is made sharp once and kept, so animate with [`scale`](Self::scale).
    #[inline]
    pub fn size(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    /// Enlarges or shrinks it by a factor that may change every frame.
    pub fn scale(self, factor: f32) -> Self {
        self.squash(Vec2::splat(factor))
    }

    /// Like [`scale`](Self::scale), with a factor for each axis.
    pub fn squash(self, factors: Vec2) -> Self {
        Self { scale: Some(self.scale.unwrap_or(Vec2::ONE) * factors), ..self }
    }

    /// Turns it clockwise about its centre.
    pub fn rotate(self, radians: f32) -> Self {
        Self { heading: Vec2::from_angle(radians), ..self }
    }

    /// Turns it so that its right side points this way.
    pub fn facing(self, direction: Vec2) -> Self {
        Self { heading: direction.normalize_or(Vec2::X), ..self }
    }

    /// Swaps its left and right, or not.
    pub fn mirror(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    /// Multiplies its colours by this one.
    #[inline]
    pub fn tint(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Multiplies its opacity by a share from 0 to 1.
    pub fn faded(self, share: f32) -> Self {
        self.tint(self.color.faded(share))
    }

    /// Adds its light to what is behind it.
    pub fn additive(self) -> Self {
        Self { is_additive: true, ..self }
    }

    /// Puts it in front of all lower layers. The default is 0; within a layer, later is in front.
    pub fn layer(self, layer: i8) -> Self {
        Self { layer, ..self }
    }

    /// Shows this frame of its picture. After the last comes the first again.
    pub fn frame(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    /// Shows the frame that is due after so many seconds.
    pub fn animate(self, seconds: f32, frames_per_second: f32) -> Self {
        self.frame((seconds * frames_per_second) as u32)
    }

    /// Rounds the corners of a rectangle.
    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Draws only the inside edge of a rectangle or an ellipse, this thick.
    pub fn outline(self, stroke: f32) -> Self {
        Self { stroke, ..self }
    }

    #[inline]
    pub(super) fn scale_factors(&self) -> Vec2 {
        self.scale.unwrap_or(Vec2::ONE).abs()
    }

    /// Whether it is a rectangle that is not rounded.
    #[inline]
    pub(super) fn has_square_corners(&self) -> bool {
        matches!(self.look, Look::Rect | Look::Line) && self.radius <= 0.0
    }

    #[inline]
    pub(super) fn edges(&self) -> Edges {
        match self.look {
            Look::Picture(picture) => picture.edges,
            Look::Rect if self.has_square_corners() => Edges::Filled,
            _ => Edges::Clear,
        }
    }
}
