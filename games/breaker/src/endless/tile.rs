//! A block's shape and its part in a design, before it has a colour or hits.

use tama_engine::game::*;

use crate::properties::{OUTLINE, SHAPE};

/// Between two neighbours that are not polygons, in pixels, so that rounding makes no overlap.
const JOINT: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    Armored,
    /// It has the accent colour.
    Jewel,
    Explosive,
    Steel,
    Bumper,
}

impl Role {
    /// This one where a condition holds, and elsewhere a plain block.
    pub(super) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Plain }
    }

    /// Another in place of a plain block.
    pub(super) fn or(self, other: Self) -> Self {
        if self == Self::Plain { other } else { self }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Rect(Vec2),
    Round(Vec2),
    Polygon(Vec<Vec2>),
}

#[derive(Clone, Debug)]
pub(super) struct Tile {
    /// It turns about this point, which a polygon may lie away from.
    pub at: Vec2,
    pub form: Form,
    /// Clockwise, in degrees.
    pub angle: f32,
    pub role: Role,
    /// Its place on the colour ramp. A finished sketch has them from 0 to 1.
    pub shade: f32,
    /// In degrees a second, before the difficulty.
    pub spin: f32,
    /// How many pixels it glides to either side. The sign says which is first.
    pub glide: f32,
}

/// The point so far from the origin, and so many degrees clockwise from straight up.
pub(super) fn polar(radius: f32, degrees: f32) -> Vec2 {
    turn(Vec2::NEG_Y * radius, degrees)
}

fn turn(point: Vec2, degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(point)
}

impl Tile {
    fn new(at: Vec2, form: Form) -> Self {
        Self { at, form, angle: 0.0, role: Role::Plain, shade: 0.0, spin: 0.0, glide: 0.0 }
    }

    pub(super) fn rect(at: Vec2, size: Vec2) -> Self {
        Self::new(at, Form::Rect(size - JOINT))
    }

    pub(super) fn round(at: Vec2, diameter: f32) -> Self {
        Self::new(at, Form::Round(Vec2::splat(diameter - JOINT)))
    }

    pub(super) fn polygon(at: Vec2, corners: impl Into<Vec<Vec2>>) -> Self {
        Self::new(at, Form::Polygon(corners.into()))
    }

    pub(super) fn rhombus(at: Vec2, size: Vec2) -> Self {
        let tips = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
        Self::polygon(at, tips.map(|tip| tip * size / 2.0))
    }

    /// It points up, or with a negative height, down.
    pub(super) fn triangle(at: Vec2, size: Vec2) -> Self {
        let corners = [Vec2::NEG_Y, Vec2::ONE, vec2(-1.0, 1.0)];
        Self::polygon(at, corners.map(|corner| corner * size / 2.0))
    }

    /// It has a corner at the top.
    pub(super) fn hexagon(at: Vec2, radius: f32) -> Self {
        Self::polygon(at, [0.0, 60.0, 120.0, 180.0, 240.0, 300.0].map(|it| polar(radius, it)))
    }

    /// A stone of a ring about the origin, straight above that. It stays between the two radii.
    pub(super) fn sector(inner: f32, outer: f32, degrees: f32) -> Self {
        let half = degrees / 2.0;
        let foot = inner / libm::cosf(half.to_radians());
        let corners = [(foot, -half), (outer, -half), (outer, 0.0), (outer, half), (foot, half)];
        Self::polygon(Vec2::ZERO, corners.map(|(radius, degrees)| polar(radius, degrees)))
    }

    /// Tones count along the colour ramp. A sketch spreads all that it has over the whole ramp.
    pub(super) fn tone(self, tone: i32) -> Self {
        Self { shade: tone as f32, ..self }
    }

    pub(super) fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(super) fn spinning(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    pub(super) fn gliding(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    pub(super) fn moved(self, offset: Vec2) -> Self {
        Self { at: self.at + offset, ..self }
    }

    /// Turned where it is.
    pub(super) fn slanted(self, degrees: f32) -> Self {
        Self { angle: (self.angle + degrees) % 360.0, ..self }
    }

    /// Turned about the origin.
    pub(super) fn turned(self, degrees: f32) -> Self {
        Self { at: turn(self.at, degrees), ..self.slanted(degrees) }
    }

    /// Its image on the other side of x = 0, which also moves the other way.
    pub(super) fn mirrored(&self) -> Self {
        let flip = |point: Vec2| point.with_x(-point.x);
        let form = match &self.form {
            Form::Polygon(corners) => Form::Polygon(corners.iter().copied().map(flip).collect()),
            form => form.clone(),
        };
        let at = flip(self.at);
        Self { at, form, angle: -self.angle, spin: -self.spin, glide: -self.glide, ..*self }
    }

    /// Those of a round one are the corners of the square around it.
    fn corners(&self) -> Vec<Vec2> {
        let mut corners = match &self.form {
            Form::Polygon(corners) => corners.clone(),
            Form::Rect(size) | Form::Round(size) => {
                let half = size / 2.0;
                vec![-half, half.with_y(-half.y), half, half.with_x(-half.x)]
            }
        };
        let rotation = Vec2::from_angle(self.angle.to_radians());
        for corner in &mut corners {
            *corner = self.at + rotation.rotate(*corner);
        }
        corners
    }

    pub(super) fn middle(&self) -> Vec2 {
        let corners = self.corners();
        corners.iter().sum::<Vec2>() / corners.len() as f32
    }

    /// How far from the origin it ever gets, along each axis.
    pub(super) fn reach(&self) -> Vec2 {
        let reach_of = |corner: Vec2| {
            if self.spin == 0.0 { corner.abs() } else { self.at.abs() + corner.distance(self.at) }
        };
        let standing = self.corners().into_iter().map(reach_of).fold(Vec2::ZERO, Vec2::max);
        standing + Vec2::X * self.glide.abs()
    }

    /// Adds a piece of its shape. A boss's parts are placed this way too.
    pub(super) fn place<'a>(&self, level: &'a mut Level, kind: &'static Kind) -> &'a mut Piece {
        let piece = level.place(kind, tidy(self.at));
        let angle = (self.angle * 100.0).round() / 100.0;
        match &self.form {
            Form::Polygon(corners) => {
                let outline = corners.iter().copied().map(tidy).collect();
                piece.put(OUTLINE, outline).put(Piece::ANGLE, angle)
            }
            Form::Rect(size) => resize(piece, *size).put(Piece::ANGLE, angle),
            // A bumper is round already.
            Form::Round(size) if self.role == Role::Bumper => resize(piece, *size),
            Form::Round(size) => resize(piece, *size).put(SHAPE, Outline::Circle),
        }
    }
}

pub(super) fn resize(piece: &mut Piece, size: Vec2) -> &mut Piece {
    piece.set("w", f64::from(size.x.floor()));
    piece.set("h", f64::from(size.y.floor()));
    piece
}

/// To a tenth of a pixel, so that a level reads well as a file.
fn tidy(point: Vec2) -> Vec2 {
    (point * 10.0).round() / 10.0
}
