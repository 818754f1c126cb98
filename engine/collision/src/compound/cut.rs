//! Cuts a simple polygon into convex ones: into triangles, which are then joined where they can be.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::Shape;
use crate::shape::bend;

/// Indexes of corners, clockwise. It is empty once it has been joined to another.
type Piece = Vec<u32>;

pub(super) fn into_convex(corners: &[Vec2]) -> Vec<Shape> {
    let polygon = |piece: &Piece| {
        let points: Vec<Vec2> = piece.iter().map(|&index| corners[index as usize]).collect();
        Shape::polygon(&points)
    };
    let mut pieces = triangles(corners);
    let mut piece_with_edge = BTreeMap::new();
    for (index, piece) in pieces.iter().enumerate() {
        piece_with_edge.extend(edges(piece).map(|edge| (edge, index)));
    }
    let all_edges: Vec<[u32; 2]> = piece_with_edge.keys().copied().collect();
    for [start, end] in all_edges {
        // Two pieces that share an edge go along it in opposite directions.
        let Some(&own) = piece_with_edge.get(&[start, end]) else { continue };
        let Some(&other) = piece_with_edge.get(&[end, start]) else { continue };
        let joined: Piece =
            round_from(&pieces[own], end).chain(round_from(&pieces[other], start)).collect();
        if own != other && polygon(&joined).is_some() {
            piece_with_edge.remove(&[start, end]);
            piece_with_edge.remove(&[end, start]);
            piece_with_edge.extend(edges(&joined).map(|edge| (edge, own)));
            pieces[own] = joined;
            pieces[other].clear();
        }
    }
    pieces.iter().filter_map(polygon).collect()
}

fn triangles(corners: &[Vec2]) -> Vec<Piece> {
    let points: Vec<[f64; 2]> = corners.iter().map(|corner| corner.as_dvec2().to_array()).collect();
    let mut indexes: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut_slice(&points, &[], &mut indexes);
    // This trades long slivers for fat triangles, which have smaller boxes.
    earcut::refine(&mut indexes, &points);

    let mut triangles = Vec::new();
    for &[a, b, c] in indexes.as_chunks().0 {
        let bend = bend(corners[a as usize], corners[b as usize], corners[c as usize]);
        if bend > 0.0 {
            triangles.push(vec![a, b, c]);
        } else if bend < 0.0 {
            triangles.push(vec![a, c, b]);
        }
    }
    triangles
}

fn edges(piece: &Piece) -> impl Iterator<Item = [u32; 2]> {
    (0..piece.len()).map(|at| [piece[at], piece[(at + 1) % piece.len()]])
}

/// A piece's corners, starting with this one and leaving out the last.
fn round_from(piece: &Piece, first: u32) -> impl Iterator<Item = u32> {
    let start = piece.iter().position(|&corner| corner == first).unwrap_or(0);
    piece.iter().copied().cycle().skip(start).take(piece.len() - 1)
}
