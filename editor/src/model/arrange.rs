//! Edits of the selection as a whole.

use tama_engine::level::{Piece, Value};
use tama_engine::{DVec2, Rect};

use super::draft::tidy;
use super::notes::Noted;
use super::{Draft, path_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub(super) fn unit(self) -> DVec2 {
        if self == Self::Across { DVec2::X } else { DVec2::Y }
    }

    /// The point with another value on this axis.
    pub(super) fn with(self, point: DVec2, value: f64) -> DVec2 {
        if self == Self::Across { point.with_x(value) } else { point.with_y(value) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Start,
    Middle,
    End,
}

impl Edge {
    fn of(self, piece: &Piece, axis: Axis) -> f64 {
        let share = (self as u8 as f64 - 1.0) / 2.0;
        (piece.position() + piece.size().as_dvec2() * share).dot(axis.unit())
    }
}

fn shift(piece: &mut Piece, by: DVec2) {
    // An axis that does not move keeps all its digits.
    let moved = tidy(piece.position() + by);
    piece.set_position(DVec2::select(by.cmpeq(DVec2::ZERO), piece.position(), moved));
}

/// Mirrors a piece, and its path, in the line at `middle` on an axis.
pub(super) fn mirror(piece: &mut Piece, axis: Axis, middle: f64) {
    shift(piece, axis.unit() * 2.0 * (middle - piece.position().dot(axis.unit())));
    if let Some((name, points)) = path_of(piece) {
        piece.set(
            name,
            Value::Path(points.into_iter().map(|point| point.reflect(axis.unit())).collect()),
        );
    }
}

impl Draft {
    pub(crate) fn nudge(&mut self, by: DVec2) {
        self.selected_mut().for_each(|piece| shift(piece, by));
    }

    /// The copies are selected in place of the originals.
    pub(crate) fn duplicate(&mut self, offset: DVec2) {
        self.insert(self.selected_with_notes().collect());
        self.nudge(offset);
    }

    /// They are selected, and nothing else is.
    pub(crate) fn insert(&mut self, pieces: Vec<Noted>) {
        self.select(|_, _, _| false);
        for piece in pieces {
            self.add(piece, true);
        }
    }

    /// The least and the most of an edge among the selected.
    fn extent(&self, axis: Axis, edges: [Edge; 2]) -> [f64; 2] {
        let of = |edge: Edge| self.selected().map(move |piece| edge.of(piece, axis));
        [of(edges[0]).fold(f64::MAX, f64::min), of(edges[1]).fold(f64::MIN, f64::max)]
    }

    pub(crate) fn flip(&mut self, axis: Axis) {
        let [start, end] = self.extent(axis, [Edge::Start, Edge::End]);
        self.selected_mut().for_each(|piece| mirror(piece, axis, start.midpoint(end)));
    }

    /// Several pieces line up with each other, and a single one with the field.
    pub(crate) fn align(&mut self, axis: Axis, edge: Edge) {
        let is_alone = self.selected().nth(1).is_none();
        let [start, end] = if is_alone {
            [0.0, self.level().size().dot(axis.unit())]
        } else {
            self.extent(axis, [Edge::Start, Edge::End])
        };
        let line = start + (end - start) * f64::from(edge as u8) / 2.0;
        self.selected_mut()
            .for_each(|piece| shift(piece, axis.unit() * (line - edge.of(piece, axis))));
    }

    /// Spaces the centres evenly between the outermost two.
    pub(crate) fn distribute(&mut self, axis: Axis) {
        let [start, end] = self.extent(axis, [Edge::Middle; 2]);
        let mut pieces: Vec<_> = self.selected_mut().collect();
        pieces.sort_by(|a, b| Edge::Middle.of(a, axis).total_cmp(&Edge::Middle.of(b, axis)));
        let step = (end - start) / (pieces.len().max(2) - 1) as f64;
        for (place, piece) in (0_u32..).zip(pieces) {
            shift(
                piece,
                axis.unit() * (start + step * f64::from(place) - Edge::Middle.of(piece, axis)),
            );
        }
    }

    /// Makes a number rise evenly through the selection, from the first piece's to the last one's.
    pub(crate) fn ramp(&mut self, name: &str) {
        let number = |piece: &Piece| {
            if let Value::Number(number) = piece.value(name)? { Some(number) } else { None }
        };
        let numbers: Vec<_> = self.selected().filter_map(number).collect();
        let [first, .., last] = numbers[..] else { return };
        for (place, piece) in
            (0_u32..).zip(self.selected_mut().filter(|piece| number(piece).is_some()))
        {
            piece.set(
                name,
                tidy(DVec2::splat(
                    first + (last - first) * f64::from(place) / (numbers.len() - 1) as f64,
                ))
                .x,
            );
        }
    }

    /// Stretches the selection from one area to another. A piece that has no size of its own only moves.
    pub(crate) fn stretch(&mut self, from: Rect, to: Rect) {
        let scale = to.size().as_dvec2() / from.size().as_dvec2();
        for piece in self.selected_mut() {
            let size = tidy(piece.size().as_dvec2() * scale);
            piece.set_position(tidy(
                to.min.as_dvec2() + (piece.position() - from.min.as_dvec2()) * scale,
            ));
            if piece.kind().is_resizable() {
                piece.set("w", size.x);
                piece.set("h", size.y);
            }
        }
    }
}
