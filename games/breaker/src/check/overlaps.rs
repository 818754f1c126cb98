//! Pieces that lie on a block.

use tama_engine::collision::{BodyId, Collider, ShapeKind, Space};
use tama_engine::game::*;
use tama_engine::language::tr;

use super::placed::{PlacedBlock, TOLERANCE};
use crate::kinds::{BALL, DRIFTER};

/// Corners are often rounded to whole pixels, so polygons may cut into each other by this much.
const POLYGON_TOLERANCE: f32 = 1.0;
/// After so many tests of a polygon, no more are made.
const MAX_POLYGON_TESTS: u32 = 200_000;

/// A warning for each piece that lies on a block. That piece is then left out of the search, so a
/// pile costs no more than a row.
pub(super) fn warnings(level: &Level, blocks: &[PlacedBlock]) -> Vec<Warning> {
    let pieces = level.pieces();
    let mut space = Space::new();
    let mut block_bodies: Vec<BodyId> = Vec::new();
    // For each body, by its index, the index of its piece.
    let mut piece_indices = Vec::new();
    for block in blocks {
        block_bodies.push(space.insert(Body::new(shrunk(block.shape))));
        piece_indices.push(block.index);
    }
    for (index, piece) in pieces.iter().enumerate() {
        if piece.is(&BALL) || piece.is(&DRIFTER) {
            space.insert(Body::new(shrunk(Shape::ellipse(piece.center(), piece.size()))));
            piece_indices.push(index);
        }
    }

    let mut warnings = Vec::new();
    let mut found = Vec::new();
    let mut polygon_tests = 0;
    for (block, id) in blocks.iter().zip(block_bodies) {
        let Some(body) = space.remove(id) else { continue };
        let piece = &pieces[block.index];
        space.query(&body.shape, Layers::ALL, &mut found);
        for &other_id in &found {
            let Some(other_body) = space.get(other_id) else { continue };
            let index = piece_indices[other_id.index()];
            let other = &pieces[index];
            if piece.has_outline() || other.has_outline() {
                polygon_tests += 1;
                if polygon_tests > MAX_POLYGON_TESTS {
                    return warnings;
                }
                if depth(piece, body.shape, other, other_body.shape) <= POLYGON_TOLERANCE {
                    continue;
                }
            }
            space.remove(other_id);
            warnings.push(overlap_warning(other, piece).at(index));
        }
    }
    warnings
}

/// How far two pieces with these shapes cut into each other.
fn depth(piece: &Piece, shape: Shape, other: &Piece, other_shape: Shape) -> f32 {
    let polygon = piece.compound();
    let other_polygon = other.compound();
    let other = Collider::new(other_shape, other_polygon.as_ref());
    Collider::new(shape, polygon.as_ref()).penetration(other).map_or(0.0, |it| it.depth)
}

fn overlap_warning(piece: &Piece, block: &Piece) -> Warning {
    let kind = tr(piece.kind().name());
    let block_kind = tr(block.kind().name());
    let at = block.position();
    let message = tr!(
        "this {kind} overlaps the {block_kind} at {x}, {y}",
        kind,
        block_kind,
        x = at.x,
        y = at.y
    );
    Warning::new(message, tr("move or delete one of them"))
}

fn shrunk(shape: Shape) -> Shape {
    let size = (shape.size() - 2.0 * TOLERANCE).max(Vec2::ZERO);
    let outline = if shape.kind() == ShapeKind::Rect { Outline::Rect } else { Outline::Ellipse };
    outline.at(shape.center(), size).rotated(shape.angle())
}
