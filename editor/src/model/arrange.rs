//! Edits of the selection as a whole.

use tama_engine::DVec2;
use tama_engine::level::{Declaration, Level, Piece, Scroll, Value};

use super::draft::to_thousandths;
use super::footprint::is_upright_rect;
use super::notes::Noted;
use super::{Draft, links, path, turning};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Axis {
    X,
    Y,
}

impl Axis {
    pub(super) fn unit(self) -> DVec2 {
        match self {
            Self::X => DVec2::X,
            Self::Y => DVec2::Y,
        }
    }

    /// The point's coordinate on this axis.
    pub(super) fn of(self, point: DVec2) -> f64 {
        point.dot(self.unit())
    }

    /// The point with another coordinate on this axis.
    pub(super) fn with(self, point: DVec2, value: f64) -> DVec2 {
        match self {
            Self::X => point.with_x(value),
            Self::Y => point.with_y(value),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Start,
    Middle,
    End,
}

impl Edge {
    /// How far along a span it is, from 0 to 1.
    fn share(self) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }

    /// Its coordinate in a piece.
    fn of(self, piece: &Piece, axis: Axis) -> f64 {
        if !is_upright_rect(piece) {
            let bounds = piece.bounds();
            return axis.of(bounds.min.as_dvec2().lerp(bounds.max.as_dvec2(), self.share()));
        }
        let from_center = piece.size().as_dvec2() * (self.share() - 0.5);
        axis.of(piece.position() + from_center)
    }
}

/// A coordinate that moves is rounded. One that does not keeps all its digits.
pub(super) fn shift(piece: &mut Piece, by: DVec2) {
    let mut position = piece.position();
    if by.x != 0.0 {
        position.x = to_thousandths(position.x + by.x);
    }
    if by.y != 0.0 {
        position.y = to_thousandths(position.y + by.y);
    }
    piece.set_position(position);
}

/// Moves a piece along an axis until one of its edges is at `target`.
fn move_edge_to(piece: &mut Piece, axis: Axis, edge: Edge, target: f64) {
    let distance = target - edge.of(piece, axis);
    shift(piece, axis.unit() * distance);
}

/// Mirrors a piece in the line at `middle` on an axis, with its angle, its outline, its paths and
/// the way that it turns.
fn mirror(piece: &mut Piece, axis: Axis, middle: f64) {
    let to_middle = middle - axis.of(piece.position());
    shift(piece, axis.unit() * 2.0 * to_middle);
    turning::reflect(piece, axis.unit());
    path::reflect(piece, axis.unit());
    for property in piece.kind().properties().filter(Declaration::is_clockwise) {
        if let Some(Value::Number(rate)) = piece.value(property.name)
            && rate != 0.0
        {
            piece.set(property.name, -rate);
        }
    }
}

/// What the *Mirror* switch places with a piece, on the other side of a level's middle.
pub(crate) fn mirror_image(piece: &Piece, level: &Level) -> Piece {
    let mut image = piece.clone();
    mirror(&mut image, Axis::X, level.size().x / 2.0);
    image
}

impl Draft {
    /// With tiles, the whole selection moves by whole cells, and stops at the edge of the field.
    pub(crate) fn nudge(&mut self, by: DVec2) {
        let by = self.selected_tiles().allowed_move(by);
        self.edit_selected_tiles(|tiles, level| tiles.move_by(by, level));
        self.nudge_pieces(by);
    }

    /// A level that scrolls is played from its bottom, so it grows and shrinks at its top.
    pub(crate) fn resize(&mut self, size: DVec2) {
        let height_before = self.level().size().y;
        self.edit_level(|level| level.set_size(size));
        let level = self.level();
        // Tiles count from the top, and the pieces stay with them.
        if Scroll::is_asked_by(level) && level.schema().tile_layers().is_empty() {
            let growth = DVec2::Y * (level.size().y - height_before);
            for index in 0..level.pieces().len() {
                shift(self.piece_mut(index), growth);
            }
        }
    }

    pub(super) fn nudge_pieces(&mut self, by: DVec2) {
        self.carry_parts(|draft| draft.selected_mut().for_each(|piece| shift(piece, by)));
    }

    /// The copies are selected in place of the originals.
    pub(crate) fn duplicate(&mut self, offset: DVec2) {
        self.edit_selected_tiles(|tiles, level| tiles.duplicate(level));
        self.insert(self.selected_with_notes().collect());
        self.nudge(offset);
    }

    /// The new pieces are selected, and no other piece is.
    pub(crate) fn insert(&mut self, mut pieces: Vec<Noted>) {
        links::renumber(self.level(), pieces.iter_mut().map(|noted| &mut noted.piece).collect());
        self.select(|_, _, _| false);
        let first_new = self.level().pieces().len();
        for piece in pieces {
            self.add(piece, true);
        }
        self.find_owners(first_new, |_| true);
        self.deselect_parts_of_selected();
    }

    /// The lowest coordinate of an edge among the selected pieces.
    fn lowest(&self, axis: Axis, edge: Edge) -> f64 {
        self.selected().map(|piece| edge.of(piece, axis)).fold(f64::MAX, f64::min)
    }

    fn highest(&self, axis: Axis, edge: Edge) -> f64 {
        self.selected().map(|piece| edge.of(piece, axis)).fold(f64::MIN, f64::max)
    }

    pub(crate) fn flip(&mut self, axis: Axis) {
        let mut start = self.lowest(axis, Edge::Start);
        let mut end = self.highest(axis, Edge::End);
        if let Some(tiles) = self.selected_tiles().bounds() {
            start = start.min(axis.of(tiles.min.as_dvec2()));
            end = end.max(axis.of(tiles.max.as_dvec2()));
        }
        let middle = self.selected_tiles().allowed_middle(DVec2::splat(start), DVec2::splat(end));
        self.edit_selected_tiles(|tiles, level| tiles.flip(axis == Axis::X, middle, level));
        self.edit_with_parts(|draft| {
            draft.selected_mut().for_each(|piece| mirror(piece, axis, axis.of(middle)));
        });
    }

    /// Several pieces line up with each other, and a single one with the field.
    pub(crate) fn align(&mut self, axis: Axis, edge: Edge) {
        self.move_wholes(|draft| draft.align_each(axis, edge));
    }

    fn align_each(&mut self, axis: Axis, edge: Edge) {
        let span = if self.has_selected_at_least(2) {
            self.lowest(axis, Edge::Start)..self.highest(axis, Edge::End)
        } else {
            0.0..axis.of(self.level().size())
        };
        let line = span.start + (span.end - span.start) * edge.share();
        for piece in self.selected_mut() {
            move_edge_to(piece, axis, edge, line);
        }
    }

    /// Spaces the centres evenly between the outermost two.
    pub(crate) fn distribute(&mut self, axis: Axis) {
        self.move_wholes(|draft| draft.distribute_each(axis));
    }

    fn distribute_each(&mut self, axis: Axis) {
        let start = self.lowest(axis, Edge::Middle);
        let end = self.highest(axis, Edge::Middle);
        let mut pieces: Vec<_> = self.selected_mut().collect();
        pieces.sort_by(|a, b| Edge::Middle.of(a, axis).total_cmp(&Edge::Middle.of(b, axis)));
        let gaps = pieces.len().max(2) - 1;
        let spacing = (end - start) / gaps as f64;
        for (index, piece) in pieces.into_iter().enumerate() {
            move_edge_to(piece, axis, Edge::Middle, start + spacing * index as f64);
        }
    }
}
