use glam::{Vec2, vec2};

use super::camera::bounds;
use super::finish::Finish;
use super::picture::Edges;
use super::placement::nearest_axis;
use super::{Color, Picture};
use crate::Rect;
use crate::collision::{Compound, Corners, Shape, ShapeKind};

#[derive(Clone, Copy, Debug)]
pub(super) enum Look<'a> {
    Picture(&'a Picture),
    Rect,
    /// A rectangle whose thickness must be the same wherever it is.
    Line,
    Ellipse,
    Glow,
    /// A polygon, or a line through some points.
    Path {
        points: Points<'a>,
        bounds: Rect,
        is_closed: bool,
    },
    /// A compound that has no outline.
    Parts(&'a Compound),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Points<'a> {
    Borrowed(&'a [Vec2]),
    OfShape(Corners),
    OfOutline(&'a Compound),
}

impl Points<'_> {
    pub(super) fn append_to(&self, list: &mut Vec<Vec2>) {
        match self {
            Self::Borrowed(points) => list.extend_from_slice(points),
            Self::OfShape(corners) => list.extend_from_slice(corners),
            Self::OfOutline(compound) => list.extend(compound.corners(&compound.shape())),
        }
    }
}

/// The point that a sprite is turned, scaled and mirrored about.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pivot {
    Center,
    /// In shares of its size, from its top left corner.
    Share(Vec2),
    /// The point of the world that its coordinates are measured from.
    Origin(Vec2),
}

/// A picture or a shape, and how to [draw](super::Canvas::draw) it. Shapes are white until tinted.
///
/// Pictures and plain rectangles that meet in the world leave no gap on the canvas, at any zoom, even
/// if mirrored or turned by right angles. To that end, one that fills its edges as a tile does is a
/// pixel larger in some places than in others. Give a picture a transparent margin to keep its size.
/// A [`tile`](Self::tile) meets its neighbours under a turned camera too.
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
    pub(crate) size: Vec2,
    pub(super) scale: Option<Vec2>,
    /// Where its x axis points.
    pub(super) heading: Vec2,
    pub(super) pivot: Pivot,
    /// The area that it fills exactly, if it is a tile.
    pub(super) tile: Option<Rect>,
    pub(crate) color: Color,
    pub(super) finish: Option<Finish>,
    pub(super) frame: u32,
    pub(super) radius: f32,
    pub(super) stroke: f32,
    pub(super) halo: f32,
    pub(super) layer: i8,
    pub(crate) is_additive: bool,
    pub(super) is_mirrored: bool,
    pub(super) is_rough: bool,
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
            pivot: Pivot::Center,
            tile: None,
            color: Color::WHITE,
            finish: None,
            frame: 0,
            radius: 0.0,
            stroke: 0.0,
            halo: 0.0,
            layer: 0,
            is_additive: false,
            is_mirrored: false,
            is_rough: false,
        }
    }

    /// A picture at its own size.
    #[inline]
    pub fn new(picture: &'a Picture, center: Vec2) -> Self {
        Self::of(Look::Picture(picture), center, picture.size())
    }

    /// A picture that fills an area exactly. Tiles whose areas share their corners have no gap and
    /// no overlap, and show nothing of the next frame of a sheet, whatever the camera does.
    ///
    /// Mirroring it, or turning it by right angles, does that to the picture within the area. Giving
    /// it a size, a scale or a pivot makes it an ordinary sprite.
    #[inline]
    pub fn tile(picture: &'a Picture, area: Rect) -> Self {
        Self { tile: Some(area), ..Self::of(Look::Picture(picture), area.center(), area.size()) }
    }

    /// A [`tile`](Self::tile) of one colour.
    #[inline]
    pub fn plain_tile(color: Color, area: Rect) -> Self {
        Self { tile: Some(area), color, ..Self::rect(area) }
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

    /// A collision shape, at its angle. A segment is a pixel thick, or as thick as its
    /// [`outline`](Self::outline).
    pub fn shape(shape: &Shape) -> Self {
        let area = Rect::centered(shape.center(), shape.size());
        let unturned = match shape.kind() {
            ShapeKind::Rect => Self::rect(area),
            ShapeKind::Circle | ShapeKind::Ellipse => Self::ellipse(area),
            kind => {
                let corners = shape.with_angle(0.0).corners();
                let is_closed = kind == ShapeKind::Polygon;
                let path = Self::path(Points::OfShape(corners), bounds(&corners), is_closed);
                Self { radius: shape.radius(), ..path }
            }
        };
        Self { heading: shape.direction(), ..unturned }
    }

    /// A compound, with the centre and the angle of its body's shape. One that was not made from an
    /// outline is drawn part by part, and cannot be scaled or mirrored.
    pub fn compound(compound: &'a Compound, shape: &Shape) -> Self {
        let own = compound.shape();
        let look = if compound.corners(&own).len() > 0 {
            Look::Path {
                points: Points::OfOutline(compound),
                bounds: own.bounds(),
                is_closed: true,
            }
        } else {
            Look::Parts(compound)
        };
        Self { heading: shape.direction(), ..Self::of(look, shape.center(), own.size()) }
    }

    /// A straight line.
    pub fn line(from: Vec2, to: Vec2, width: f32) -> Self {
        let size = vec2(from.distance(to), width);
        Self::of(Look::Line, from.midpoint(to), size).facing(to - from)
    }

    /// A polygon, which may be concave. Where its edges cross, what they enclose twice is left out.
    pub fn polygon(corners: &'a [Vec2]) -> Self {
        Self::path(Points::Borrowed(corners), bounds(corners), true)
    }

    /// A line through some points, with round ends and bends.
    pub fn polyline(points: &'a [Vec2], width: f32) -> Self {
        Self { radius: width / 2.0, ..Self::path(Points::Borrowed(points), bounds(points), false) }
    }

    fn path(points: Points<'a>, bounds: Rect, is_closed: bool) -> Self {
        Self::of(Look::Path { points, bounds, is_closed }, bounds.center(), bounds.size())
    }

    /// An additive light that fades to nothing at its radius.
    pub fn glow(center: Vec2, radius: f32) -> Self {
        Self::of(Look::Glow, center, Vec2::splat(radius * 2.0)).additive()
    }

    /// Stretches it. Each size is made sharp once and kept, so animate with [`scale`](Self::scale).
    #[inline]
    pub fn size(self, size: Vec2) -> Self {
        Self { size, tile: None, ..self }
    }

    /// Enlarges or shrinks it by a factor that may change every frame.
    pub fn scale(self, factor: f32) -> Self {
        self.squash(Vec2::splat(factor))
    }

    /// Like [`scale`](Self::scale), with a factor for each axis.
    pub fn squash(self, factors: Vec2) -> Self {
        Self { scale: Some(self.scale.unwrap_or(Vec2::ONE) * factors), tile: None, ..self }
    }

    /// Sets the point that it is turned, scaled and mirrored about, in shares of its size:
    /// `vec2(0.5, 1.0)` is the middle of its bottom edge. A picture has that point, in place of its
    /// centre, at its position. A shape stays where it was given.
    pub fn pivot(self, share: Vec2) -> Self {
        Self { pivot: Pivot::Share(share), tile: None, ..self }
    }

    /// Measures its coordinates from this point, which becomes its pivot.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// const ARROW: [Vec2; 3] = [vec2(12.0, 0.0), vec2(-6.0, 7.0), vec2(-6.0, -7.0)];
    ///
    /// fn draw_arrow(at: Vec2, angle: f32, canvas: &mut Canvas) {
    ///     canvas.draw(Sprite::polygon(&ARROW).relative_to(at).rotate(angle));
    /// }
    /// ```
    pub fn relative_to(self, origin: Vec2) -> Self {
        Self { pivot: Pivot::Origin(origin), tile: None, ..self }
    }

    /// Turns it clockwise about its [pivot](Self::pivot), which is otherwise its centre.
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

    /// Draws only the inside edge of a shape, this thick.
    pub fn outline(self, stroke: f32) -> Self {
        Self { stroke, ..self }
    }

    /// Gives a shape, or its outline, a soft light that fades to nothing this far from it.
    pub fn halo(self, reach: f32) -> Self {
        Self { halo: reach.max(0.0), ..self }
    }

    /// Leaves a slanted shape's edges jagged, which is quicker.
    pub(super) fn rough(self) -> Self {
        Self { is_rough: true, ..self }
    }

    /// The same sprite in the same place, with its centre for its pivot.
    #[inline]
    pub(super) fn about_its_center(self) -> Self {
        let (pivot, to_center) = match self.pivot {
            Pivot::Center => return self,
            Pivot::Origin(origin) => (origin, self.center),
            Pivot::Share(share) => {
                let to_center = (0.5 - share) * self.size.abs();
                let is_picture = matches!(self.look, Look::Picture(_));
                (if is_picture { self.center } else { self.center - to_center }, to_center)
            }
        };
        let mirror = vec2(if self.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        let center = pivot + self.heading.rotate(to_center * mirror * self.scale_factors());
        Self { center, pivot: Pivot::Center, ..self }
    }

    /// Whether it looks the same mirrored, and upside down.
    #[inline]
    pub(super) fn is_symmetrical(&self) -> bool {
        matches!(self.look, Look::Rect | Look::Line | Look::Ellipse | Look::Glow)
    }

    /// Whether it looks the same however it is turned.
    #[inline]
    pub(super) fn is_round(&self) -> bool {
        let size = self.size.abs() * self.scale_factors();
        matches!(self.look, Look::Ellipse | Look::Glow) && size.x == size.y
    }

    /// Whether no stamp would show it smoothly, when it has this heading on the canvas.
    #[inline]
    pub(super) fn needs_rasterizing(&self, heading: Vec2) -> bool {
        match self.look {
            Look::Picture(_) | Look::Glow => false,
            Look::Rect | Look::Line | Look::Ellipse => {
                !self.is_rough && (self.halo > 0.0 || nearest_axis(heading).is_none())
            }
            Look::Path { .. } | Look::Parts(_) => true,
        }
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
            _ if self.tile.is_some() => Edges::Filled,
            Look::Picture(picture) => picture.edges,
            Look::Rect if self.has_square_corners() => Edges::Filled,
            _ => Edges::Clear,
        }
    }
}
