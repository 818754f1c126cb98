//! What is drawn for a game that does not say.

use crate::Rect;
use crate::gfx::{Canvas, Color, Sprite, palette};
use crate::level::Piece;

const COLORS: [Color; 6] =
    [palette::CYAN, palette::GOLD, palette::ROSE, palette::MINT, palette::VIOLET, palette::ORANGE];

/// A rectangle, in a colour that goes by any number for its kind.
pub(super) fn draw_piece(piece: &Piece, kind_number: usize, canvas: &mut Canvas) {
    let color = COLORS[kind_number % COLORS.len()];
    canvas.draw(Sprite::rect(piece.bounds()).rounded(3.0).tint(color));
}

pub(super) fn draw_backdrop(area: Rect, canvas: &mut Canvas) {
    let color = canvas.theme().background.mix(canvas.theme().panel, 0.6);
    canvas.draw(Sprite::rect(area).tint(color));
}
