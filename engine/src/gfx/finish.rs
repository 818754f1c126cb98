//! What is done to a picture as its stamp is made, so that one picture serves any colour and shape.

use glam::{U16Vec2, UVec2};

use super::resample::{Filter, resample};
use super::sprite::Look;
use super::{Canvas, Color, Image, Picture, Sprite, stamp};

/// A recoloured picture has the new colour itself where it was this much lighter than its average.
const FULL_COLOR_RATIO: f32 = 1.15;

/// The lightest pixels of a recoloured picture are covered with white by this share.
const HIGHLIGHT_STRENGTH: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Finish {
    tone: Tone,
    pub is_oval: bool,
    /// Its pixels are enlarged as squares, in any theme.
    pub is_hard: bool,
    cell: Option<GridCell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tone {
    #[default]
    Own,
    /// In grey, for a tint to colour. `Highlights` go over it.
    Shades,
    Highlights,
    Silhouette,
}

/// One cell of a grid that lies over the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct GridCell {
    place: U16Vec2,
    grid: U16Vec2,
}

impl<'a> Sprite<'a> {
    /// Gives a picture another colour, and keeps its shading and its highlights. A
    /// [`tint`](Self::tint) can only darken the colours that it has.
    pub(crate) fn recolored(self, color: Color) -> Self {
        self.finished(|finish| finish.tone = Tone::Shades).tint(color)
    }

    /// Makes every visible pixel of a picture white, for a shadow or a flash.
    pub fn silhouette(self) -> Self {
        self.finished(|finish| finish.tone = Tone::Silhouette)
    }

    /// Cuts a picture to the ellipse inside it.
    pub fn oval(self) -> Self {
        self.finished(|finish| finish.is_oval = true)
    }

    /// Shows only one cell of a picture, which is cut into a grid of columns and rows.
    pub fn cell(self, place: UVec2, grid: UVec2) -> Self {
        let grid = grid.clamp(UVec2::ONE, UVec2::splat(u16::MAX.into()));
        let cell = GridCell { place: place.min(grid - 1).as_u16vec2(), grid: grid.as_u16vec2() };
        self.finished(|finish| finish.cell = Some(cell))
    }

    /// Has a picture's pixels enlarged as squares.
    pub(crate) fn hard(self) -> Self {
        self.finished(|finish| finish.is_hard = true)
    }

    /// The same in every other way, but showing this picture.
    pub(crate) fn showing(self, picture: &'a Picture) -> Self {
        Self { look: Look::Picture(picture), frame: 0, ..self }
    }

    /// Shapes have no finish.
    fn finished(mut self, change: impl FnOnce(&mut Finish)) -> Self {
        if matches!(self.look, Look::Picture(_)) {
            change(self.finish.get_or_insert_default());
        }
        self
    }
}

impl Canvas {
    /// Draws a sprite that has a finish, which may take two quads.
    pub(super) fn draw_finished(&mut self, sprite: Sprite, finish: Finish) {
        self.draw_once(sprite);
        if finish.tone == Tone::Shades {
            let highlights = sprite.finished(|finish| finish.tone = Tone::Highlights);
            self.draw_once(highlights.tint(Color { a: sprite.color.a, ..Color::WHITE }));
        }
    }
}

impl Finish {
    /// [`resample`], with this finish.
    pub(super) fn resample(
        self,
        picture: &Picture,
        frame: u32,
        size: UVec2,
        border: u32,
        filter: Filter,
    ) -> Image {
        let image = match self.cell {
            Some(cell) => resample(&cell.cut_from(picture), 0, size, 0, filter),
            None => resample(picture, frame, size, border, filter),
        };
        let full_color_at = (image.average().lightness() * FULL_COLOR_RATIO).clamp(0.05, 0.99);
        let oval = self.is_oval.then(|| stamp::ellipse(size, 0));
        Image::from_fn(size, |at| {
            let pixel = self.tone.apply(image.pixel(at), full_color_at);
            match &oval {
                Some(oval) => pixel.faded(f32::from(oval.pixel(at).a) / 255.0),
                None => pixel,
            }
        })
    }
}

impl Tone {
    /// `full_color_at` is the lightness that divides shades from highlights.
    fn apply(self, pixel: Color, full_color_at: f32) -> Color {
        let white = Color { a: pixel.a, ..Color::WHITE };
        match self {
            Self::Own => pixel,
            Self::Silhouette => white,
            Self::Shades => {
                let black = Color { a: pixel.a, ..Color::BLACK };
                black.mix(white, pixel.lightness() / full_color_at)
            }
            Self::Highlights => {
                let excess = (pixel.lightness() - full_color_at) / (1.0 - full_color_at);
                white.faded(excess.max(0.0) * HIGHLIGHT_STRENGTH)
            }
        }
    }
}

impl GridCell {
    fn cut_from(self, picture: &Picture) -> Picture {
        let corner = |place: UVec2| place * picture.pixels / self.grid.as_uvec2();
        let top_left = corner(self.place.as_uvec2());
        let bottom_right = corner(self.place.as_uvec2() + 1);
        picture.part(top_left, bottom_right - top_left)
    }
}
