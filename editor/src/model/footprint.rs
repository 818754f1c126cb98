//! What a piece covers, turned and with its outline: for picking, erasing and painting.

use tama_engine::collision::{Collider, Shape, overlaps, sweep};
use tama_engine::level::Piece;
use tama_engine::{Rect, Vec2};

/// Pieces that overlap by no more than this many pixels count as neighbours.
pub(super) const ALLOWED_OVERLAP: f32 = 0.2;

pub(super) fn is_upright_rect(piece: &Piece) -> bool {
    piece.angle() == 0.0 && !piece.has_outline()
}

pub(super) fn contains(piece: &Piece, point: Vec2) -> bool {
    touches(piece, Rect { min: point, max: point })
}

pub(super) fn touches(piece: &Piece, area: Rect) -> bool {
    piece.bounds().touches(area)
        && (is_upright_rect(piece) || meets(piece, &Shape::rect(area.center(), area.size())))
}

pub(super) fn is_crossed(piece: &Piece, from: Vec2, to: Vec2) -> bool {
    let line = Shape::segment(from, to);
    piece.bounds().touches(line.bounds()) && meets(piece, &line)
}

fn meets(piece: &Piece, shape: &Shape) -> bool {
    Collider::new(piece.shape(), piece.compound().as_ref()).overlaps(*shape)
}

/// Where a line from a point to the middle of a piece first meets its edge.
pub(crate) fn edge_towards(piece: &Piece, from: Vec2) -> Vec2 {
    let motion = piece.bounds().center() - from;
    let hits = parts(piece).into_iter().map(|part| sweep(&Shape::circle(from, 0.0), motion, &part));
    from + motion * hits.flatten().map(|hit| hit.t).filter(|t| *t > 0.0).fold(1.0, f32::min)
}

/// The convex shapes that it is made of.
fn parts(piece: &Piece) -> Vec<Shape> {
    let compound = piece.compound();
    let collider = Collider::new(piece.shape(), compound.as_ref());
    let mut parts = Vec::new();
    collider.parts(collider.bounds(), |part| parts.push(*part));
    parts
}

/// The size of its bounds, without the noise that turning leaves in the last digits.
pub(super) fn extent(piece: &Piece) -> Vec2 {
    if is_upright_rect(piece) {
        return piece.size();
    }
    (piece.bounds().size() * 100.0).round() / 100.0
}

/// Shapes that cover a little less than the piece, since neighbours may touch.
pub(super) fn inner_shapes(piece: &Piece) -> Vec<Shape> {
    if piece.has_outline() {
        return parts(piece).iter().filter_map(shrunk).collect();
    }
    vec![Shape::rect(piece.center(), piece.size() - ALLOWED_OVERLAP).rotated(piece.angle())]
}

fn shrunk(polygon: &Shape) -> Option<Shape> {
    let corners = polygon.corners();
    let center = corners.iter().sum::<Vec2>() / corners.len() as f32;
    let moved: Vec<_> =
        corners.iter().map(|corner| corner.move_towards(center, ALLOWED_OVERLAP)).collect();
    Shape::polygon(&moved)
}

/// Whether two pieces overlap by more than neighbours may.
pub(super) fn collide(a: &Piece, b: &Piece) -> bool {
    if !a.bounds().touches(b.bounds()) {
        return false;
    }
    let others = inner_shapes(b);
    inner_shapes(a).iter().any(|own| others.iter().any(|other| overlaps(own, other)))
}
