//! What the atlas holds: a picture, shape or glyph at one size in pixels.

use glam::{UVec2, Vec2};

use super::finish::Finish;
use super::glyphs::GlyphKey;
use super::orientation::Orientation;
use super::resample::Filter;
use super::turned_glyph::Turn;
use super::{Color, Image};

/// Lengths in a [`Motif`] are in this part of a pixel.
pub(super) const SUBPIXELS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stamp {
    pub motif: Motif,
    pub size: UVec2,
}

impl Stamp {
    /// How the renderer is to stretch it.
    pub(super) fn filter(self) -> Filter {
        match self.motif {
            Motif::Picture { filter, .. } => filter,
            _ => Filter::Linear,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Motif {
    /// Its border is in whole pixels.
    Picture {
        id: u32,
        frame: u16,
        border: u16,
        orientation: Orientation,
        filter: Filter,
        finish: Option<Finish>,
    },
    /// With a stroke of 0, these two are filled.
    Rounded {
        radius: u16,
        stroke: u16,
    },
    Ellipse {
        stroke: u16,
    },
    Glow,
    /// The stamp's size is the font's in half pixels, and the glyph is shifted right by `phase` subpixels.
    Glyph {
        key: GlyphKey,
        phase: u8,
    },
    /// The stamp's size is the font's in half pixels.
    TurnedGlyph {
        key: GlyphKey,
        turn: Turn,
    },
}

pub(super) fn rounded(size: UVec2, radius: u16, stroke: u16) -> Image {
    let half = size.as_vec2() / 2.0;
    let radius = (f32::from(radius) / SUBPIXELS).min(half.min_element());
    outline(size, stroke, |at| {
        // The signed distance to a rectangle that is smaller by the radius, less that radius.
        let beyond = at.abs() - half + radius;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
    })
}

pub(super) fn ellipse(size: UVec2, stroke: u16) -> Image {
    let half = size.as_vec2() / 2.0;
    outline(size, stroke, |at| {
        // Near the edge, the error in the ellipse's equation over its slope is close to the distance.
        let level = (at / half).length();
        let slope = (at / (half * half)).length();
        if slope > 0.0 { level * (level - 1.0) / slope } else { -half.min_element() }
    })
}

pub(super) fn glow(size: UVec2) -> Image {
    let half = size.as_vec2() / 2.0;
    mask(size, |at| {
        let squared = (at / half).length_squared();
        let inside = (1.0 - squared).max(0.0);
        inside * inside / (1.0 + 4.0 * squared)
    })
}

/// A shape, from the distance to its edge, which is negative inside. With a stroke of 0 it is filled.
fn outline(size: UVec2, stroke: u16, distance: impl Fn(Vec2) -> f32) -> Image {
    let stroke = if stroke == 0 { f32::INFINITY } else { f32::from(stroke) / SUBPIXELS };
    mask(size, |at| {
        let distance = distance(at);
        let in_shape = (0.5 - distance).clamp(0.0, 1.0);
        let in_hole = (0.5 - distance - stroke).clamp(0.0, 1.0);
        in_shape - in_hole
    })
}

/// White, as opaque as `coverage` says of each pixel's offset from the middle.
pub(super) fn mask(size: UVec2, coverage: impl Fn(Vec2) -> f32) -> Image {
    let middle = size.as_vec2() / 2.0 - 0.5;
    Image::from_fn(size, |at| Color::WHITE.faded(coverage(at.as_vec2() - middle)))
}
