//! Glyphs that are turned before they are stored. The software renderer filters nothing, so one
//! that it turned itself would be ragged.

use glam::{UVec2, Vec2, vec2};

use super::glyphs::Glyph;
use super::{Color, Image};

/// Above this font size in pixels, ragged edges hardly show, and turning would take long.
pub(super) const MAX_TURNED_SIZE: f32 = 96.0;

/// A glyph is kept at so many angles. Its line still runs at the exact one.
const ANGLES: f32 = 180.0;

/// It is drawn this many times too large, and then turned and shrunk.
const OVERSAMPLING: f32 = 2.0;

/// Where in a pixel its colour is sampled, and the only places there where a pen can be.
const QUARTERS: [Vec2; 4] =
    [vec2(0.25, 0.25), vec2(0.75, 0.25), vec2(0.25, 0.75), vec2(0.75, 0.75)];

/// A glyph's angle and its place within a pixel, both rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    angle: i8,
    quarter: u8,
}

impl Turn {
    /// For a pen at a place on the canvas, which moves this way.
    pub(super) fn new(pen: Vec2, heading: Vec2) -> Self {
        let turns = libm::atan2f(heading.y, heading.x) / std::f32::consts::TAU;
        let in_pixel = pen - pen.floor();
        let quarter = u8::from(in_pixel.x >= 0.5) + 2 * u8::from(in_pixel.y >= 0.5);
        Self { angle: (turns * ANGLES).round() as i8, quarter }
    }

    /// The glyph's image, and the offset from the corner of the pen's pixel to that of the image.
    pub(super) fn rasterize(self, glyph: &Glyph, size: f32) -> (Image, Vec2) {
        let (upright, upright_bearing) = glyph.rasterize(size * OVERSAMPLING, 0.0);
        let heading = Vec2::from_angle(f32::from(self.angle) / ANGLES * std::f32::consts::TAU);
        let pen = QUARTERS[usize::from(self.quarter)];

        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|share| {
            let from_pen = upright_bearing + share * upright.size().as_vec2();
            pen + heading.rotate(from_pen / OVERSAMPLING)
        });
        let bearing = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor();
        let end = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil();

        let back = vec2(heading.x, -heading.y) * OVERSAMPLING;
        let image = Image::from_fn((end - bearing).as_uvec2(), |pixel| {
            let corner = bearing + pixel.as_vec2() - pen;
            let samples = QUARTERS
                .map(|offset| opacity(&upright, back.rotate(corner + offset) - upright_bearing));
            Color::WHITE.faded(samples.iter().sum::<f32>() / 4.0)
        });
        (image, bearing)
    }
}

/// From 0 to 1, blended from the four pixels around a point. There is none outside the image.
fn opacity(image: &Image, at: Vec2) -> f32 {
    let first = (at - 0.5).floor();
    let share = at - 0.5 - first;
    let alpha = |x: f32, y: f32| match UVec2::try_from((first + vec2(x, y)).as_ivec2()) {
        Ok(pixel) if pixel.cmplt(image.size()).all() => f32::from(image.pixel(pixel).a) / 255.0,
        _ => 0.0,
    };
    let row = |y: f32| alpha(0.0, y) * (1.0 - share.x) + alpha(1.0, y) * share.x;
    row(0.0) * (1.0 - share.y) + row(1.0) * share.y
}
