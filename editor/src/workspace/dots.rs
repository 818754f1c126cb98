//! A crowd of pieces seen from far away, each as a plain rectangle of its colour.

use std::sync::Arc;

use tama_engine::gfx::{Camera, Color, Offscreen, palette};
use tama_engine::level::{Level, Piece};
use tama_engine::{UVec2, View};

/// A piece is drawn this many pixels across to find its colour, which is that of the middle one.
const SAMPLE_SIDE: u32 = 3;

/// The colour of each piece of a level, as its game draws it.
#[derive(Default)]
pub(crate) struct Dots {
    level: Option<Arc<Level>>,
    colors: Vec<Color>,
    sampler: Option<Box<Offscreen>>,
}

impl Dots {
    /// In the order of the pieces. Only those that have changed since the last call are looked at.
    pub(crate) fn colors(&mut self, level: &Arc<Level>, view: &View) -> &[Color] {
        if self.level.as_ref().is_some_and(|own| Arc::ptr_eq(own, level)) {
            return &self.colors;
        }
        let before = self.level.replace(Arc::clone(level));
        let old_pieces = before.as_deref().map_or(&[][..], Level::pieces);
        let old_colors = std::mem::take(&mut self.colors);
        let pieces = level.pieces();
        self.colors.reserve(pieces.len());
        for (index, piece) in pieces.iter().enumerate() {
            // Where pieces have come or gone, those after them are the same counted from the end.
            let from_end = (index + old_pieces.len()).wrapping_sub(pieces.len());
            let old_index =
                [index, from_end].into_iter().find(|&at| old_pieces.get(at) == Some(piece));
            let color = match (old_index, self.colors.last()) {
                (Some(at), _) => old_colors[at],
                (None, Some(&last)) if looks_the_same(&pieces[index - 1], piece) => last,
                _ => piece.own_color().unwrap_or_else(|| self.sample(piece, view)),
            };
            self.colors.push(color);
        }
        &self.colors
    }

    fn sample(&mut self, piece: &Piece, view: &View) -> Color {
        let size = UVec2::splat(SAMPLE_SIDE);
        let sampler = self.sampler.get_or_insert_with(|| Box::new(Offscreen::new(size)));
        let bounds = piece.bounds();
        let zoom = SAMPLE_SIDE as f32 / bounds.size().min_element().max(1.0);
        let picture = sampler.draw(|canvas| {
            canvas.set_background(palette::INK);
            let camera = Camera::new(bounds.center(), canvas.bounds().center(), zoom);
            canvas.view(camera, canvas.bounds(), |canvas| view.draw_piece(piece, canvas));
        });
        picture.map_or(palette::DIM, |picture| picture.pixel(size / 2))
    }
}

/// A game may colour its pieces by their row.
fn looks_the_same(a: &Piece, b: &Piece) -> bool {
    a.is_like(b) && a.position().y == b.position().y
}
