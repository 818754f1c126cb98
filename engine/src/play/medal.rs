//! The three medals of a level, and their pictures.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::gfx::{Canvas, Color, Sprite, palette};
use crate::language::tr_in;

/// Corners around the origin, for a medal whose size is 1.
type Outline = ArrayVec<Vec2, 48>;

/// Below this size in pixels, a bevel would only blur the picture.
const DETAILED_FROM: f32 = 24.0;

/// Something to earn in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Medal {
    /// The level was won. It is a bronze coin with a tick.
    Cleared,
    /// It was won with no life lost. It is a silver shield with a heart.
    Flawless,
    /// It was won with its [par](super::par). It is a gold rosette with a star.
    Par,
}

/// A set of medals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals([bool; Medal::ALL.len()]);

impl Medals {
    /// The empty set.
    pub const NONE: Self = Self([false; Medal::ALL.len()]);

    /// The same with a medal in it, or not.
    #[must_use]
    pub fn with(mut self, medal: Medal, is_in: bool) -> Self {
        self.0[medal as usize] = is_in;
        self
    }

    /// Whether a medal is in it.
    pub fn has(self, medal: Medal) -> bool {
        self.0[medal as usize]
    }

    /// Its medals, in the order that they are shown.
    pub fn iter(self) -> impl Iterator<Item = Medal> {
        Medal::ALL.into_iter().filter(move |medal| self.has(*medal))
    }
}

impl Medal {
    /// In the order that they are shown.
    pub const ALL: [Self; 3] = [Self::Cleared, Self::Flawless, Self::Par];

    /// What it is called, in the player's language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cleared => tr_in("medal", "Cleared"),
            Self::Flawless => tr_in("medal", "Flawless"),
            Self::Par => tr_in("medal", "Par"),
        }
    }

    /// That of its metal.
    pub fn color(self) -> Color {
        match self {
            Self::Cleared => Color::hex(0xe8955a),
            Self::Flawless => Color::hex(0xb9dcf5),
            Self::Par => Color::hex(0xffcb33),
        }
    }

    /// Draws it this wide and high: in metal if it is earned, and otherwise as a dim outline.
    pub fn draw(self, center: Vec2, size: f32, is_earned: bool, canvas: &mut Canvas) {
        if is_earned {
            self.draw_metal(center, size, canvas);
        } else {
            self.draw_outline(center, size, canvas.theme().dim.faded(0.6), canvas);
        }
    }

    pub(super) fn draw_outline(self, center: Vec2, size: f32, color: Color, canvas: &mut Canvas) {
        let stroke = (size * 0.045).max(1.0 / canvas.zoom());
        let body = placed(&self.body(), center, size);
        canvas.draw(Sprite::polygon(&body).tint(color.faded(0.12)));
        canvas.draw(Sprite::polygon(&body).outline(stroke).tint(color));
        fill(&self.emblem(), center, size, color.faded(0.7), canvas);
    }

    fn draw_metal(self, center: Vec2, size: f32, canvas: &mut Canvas) {
        let metal = self.color();
        let light = metal.mix(Color::WHITE, 0.65);
        let shade = metal.mix(palette::INK, 0.35);
        let dark = metal.mix(palette::INK, 0.68);
        let body = self.body();
        let emblem = self.emblem();
        let lowered = |share: f32| center + Vec2::Y * size * share;

        fill(&body, center, size, shade, canvas);
        if size * canvas.zoom() < DETAILED_FROM {
            fill(&body, center, size * 0.88, metal, canvas);
            fill(&emblem, center, size * 1.1, dark, canvas);
            return;
        }
        fill(&body, lowered(-0.015), size * 0.95, light, canvas);
        fill(&body, lowered(0.005), size * 0.9, metal, canvas);

        let face = if self == Self::Flawless { body } else { Self::Cleared.body() };
        fill(&face, lowered(0.015), size * 0.74, light, canvas);
        fill(&face, lowered(-0.005), size * 0.73, dark, canvas);
        fill(&face, lowered(0.015), size * 0.68, shade, canvas);
        fill(&emblem, lowered(0.035), size, dark, canvas);
        fill(&emblem, center, size, light, canvas);

        let glint = center + vec2(-0.27, -0.3) * size;
        fill(&star(4, 0.13, 0.03), glint, size, Color::WHITE, canvas);
    }

    fn body(self) -> Outline {
        const HALF_SHIELD: [Vec2; 9] = [
            vec2(0.0, -0.5),
            vec2(0.2, -0.42),
            vec2(0.44, -0.39),
            vec2(0.44, -0.02),
            vec2(0.41, 0.12),
            vec2(0.35, 0.24),
            vec2(0.26, 0.34),
            vec2(0.14, 0.43),
            vec2(0.0, 0.5),
        ];
        match self {
            Self::Cleared => star(24, 0.47, 0.47),
            Self::Flawless => mirrored(&HALF_SHIELD),
            Self::Par => star(12, 0.52, 0.42),
        }
    }

    fn emblem(self) -> Outline {
        const TICK: [Vec2; 6] = [
            vec2(-0.23, 0.02),
            vec2(-0.14, -0.07),
            vec2(-0.05, 0.02),
            vec2(0.14, -0.18),
            vec2(0.23, -0.09),
            vec2(-0.05, 0.2),
        ];
        const HALF_HEART: [Vec2; 9] = [
            vec2(0.0, -0.11),
            vec2(0.04, -0.165),
            vec2(0.1, -0.19),
            vec2(0.16, -0.175),
            vec2(0.2, -0.13),
            vec2(0.21, -0.07),
            vec2(0.19, -0.01),
            vec2(0.12, 0.08),
            vec2(0.0, 0.19),
        ];
        match self {
            Self::Cleared => TICK.into_iter().collect(),
            Self::Flawless => mirrored(&HALF_HEART),
            Self::Par => star(5, 0.28, 0.125),
        }
    }
}

/// One of its points is at the top.
fn star(points: usize, outer_radius: f32, inner_radius: f32) -> Outline {
    let corner = |index: usize| {
        let radius = if index.is_multiple_of(2) { outer_radius } else { inner_radius };
        Vec2::from_angle(TAU * index as f32 / (2 * points) as f32).rotate(Vec2::NEG_Y * radius)
    };
    (0..2 * points).map(corner).collect()
}

/// The whole of a shape, from a right half that starts and ends on its axis.
fn mirrored(half: &[Vec2]) -> Outline {
    let left = half[1..half.len() - 1].iter().rev().map(|corner| corner.with_x(-corner.x));
    half.iter().copied().chain(left).collect()
}

fn placed(outline: &Outline, center: Vec2, size: f32) -> Outline {
    outline.iter().map(|corner| center + *corner * size).collect()
}

fn fill(outline: &Outline, center: Vec2, size: f32, color: Color, canvas: &mut Canvas) {
    canvas.draw(Sprite::polygon(&placed(outline, center, size)).tint(color));
}
