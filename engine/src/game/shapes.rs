//! What is drawn for a game that does not say.

use super::frame::Frame;
use crate::Rect;
use crate::collision::ShapeKind;
use crate::gfx::{Canvas, Color, Sprite, palette};
use crate::level::Piece;
use crate::sim::Id;

const COLORS: [Color; 6] =
    [palette::CYAN, palette::GOLD, palette::ROSE, palette::MINT, palette::VIOLET, palette::ORANGE];

const SEGMENT_WIDTH: f32 = 2.0;

/// Its rectangle or its outline, in a colour that goes by any number for its kind.
pub(super) fn draw_piece(piece: &Piece, kind_number: usize, canvas: &mut Canvas) {
    let color = COLORS[kind_number % COLORS.len()];
    if piece.has_outline() {
        canvas.draw(Sprite::polygon(&piece.corners()).tint(color));
    } else {
        canvas.draw(Sprite::shape(&piece.shape()).rounded(3.0).tint(color));
    }
}

pub(super) fn draw_body(id: Id, color: Color, frame: &Frame, canvas: &mut Canvas) {
    let Some(sprite) = frame.sprite(id) else { return };
    let is_segment = frame.body(id).is_some_and(|body| body.shape.kind() == ShapeKind::Segment);
    let stroke = if is_segment { SEGMENT_WIDTH } else { 0.0 };
    canvas.draw(sprite.outline(stroke).tint(color));
}

pub(super) fn draw_backdrop(area: Rect, canvas: &mut Canvas) {
    let color = canvas.theme().background.mix(canvas.theme().panel, 0.6);
    canvas.draw(Sprite::rect(area).tint(color));
}
