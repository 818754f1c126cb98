//! Angles: turning pieces, and what mirroring and stretching do to those that are turned.

use tama_engine::level::{Piece, Value};
use tama_engine::{DVec2, Rect};

use super::Draft;
use super::draft::to_thousandths;
use super::outline::{corners_of, map_outline};

/// Clockwise. A kind that has an `angle` of its own is not turned by it.
pub(super) fn degrees_of(piece: &Piece) -> f64 {
    match piece.value(Piece::ANGLE.name()) {
        Some(Value::Number(degrees)) if piece.kind().is_turnable() => degrees,
        _ => 0.0,
    }
}

/// It is stored as more than -180 and up to 180.
pub(super) fn set_degrees(piece: &mut Piece, degrees: f64) {
    if piece.kind().is_turnable() {
        let wrapped = 180.0 - (180.0 - to_thousandths(degrees)).rem_euclid(360.0);
        piece.set(Piece::ANGLE.name(), to_thousandths(wrapped));
    }
}

pub(super) fn turned(offset: DVec2, degrees: f64) -> DVec2 {
    DVec2::from_angle(degrees.to_radians()).rotate(offset)
}

/// Gives a piece the angle and the outline of its mirror image. `normal` is the mirror's.
pub(super) fn reflect(piece: &mut Piece, normal: DVec2) {
    let degrees = degrees_of(piece);
    if piece.kind().is_pointing() {
        // Its front stays its front, so it is its sides that change places.
        set_degrees(piece, if normal == DVec2::X { 180.0 - degrees } else { -degrees });
        map_outline(piece, |corner| corner.reflect(DVec2::Y));
    } else {
        set_degrees(piece, -degrees);
        map_outline(piece, |corner| corner.reflect(normal));
    }
}

/// Scales a piece along its own axes.
fn scale_along_itself(piece: &mut Piece, scale: DVec2) {
    if piece.has_outline() {
        map_outline(piece, |corner| (corner * scale).map(to_thousandths));
    } else if piece.kind().is_resizable() {
        let size = (piece.size().as_dvec2() * scale).map(to_thousandths);
        piece.set("w", size.x);
        piece.set("h", size.y);
    }
}

/// Scales a piece along the level's axes. A rectangle cannot be sheared, so a turned one follows
/// with its longer side: a diagonal wall still meets what it met.
fn scale_along_level(piece: &mut Piece, scale: DVec2) {
    let degrees = degrees_of(piece);
    if degrees == 0.0 {
        scale_along_itself(piece, scale);
    } else if piece.has_outline() {
        let scaled = |corner| turned(turned(corner, degrees) * scale, -degrees).map(to_thousandths);
        map_outline(piece, scaled);
    } else if piece.kind().is_resizable() {
        let scaled = |axis| turned(axis, degrees) * scale;
        let longer = if piece.size().x >= piece.size().y { DVec2::X } else { DVec2::Y };
        let change = turned(longer, degrees).angle_to(scaled(longer)).to_degrees();
        set_degrees(piece, degrees + change);
        scale_along_itself(piece, DVec2::new(scaled(DVec2::X).length(), scaled(DVec2::Y).length()));
    }
}

/// The box around the selection that its handles are on. That of a single piece turns with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct SelectionFrame {
    origin: DVec2,
    pub degrees: f64,
    /// In the frame's own coordinates.
    pub area: Rect,
}

impl SelectionFrame {
    pub(super) fn of(draft: &Draft) -> Option<Self> {
        let first = draft.selected().next()?;
        let degrees = degrees_of(first);
        if degrees == 0.0 || draft.has_selected_at_least(2) {
            return Some(Self {
                origin: DVec2::ZERO,
                degrees: 0.0,
                area: draft.selection_bounds()?,
            });
        }
        let corners = corners_of(first).into_iter().map(|corner| corner.as_vec2());
        let area = corners.map(|corner| Rect { min: corner, max: corner }).reduce(Rect::union)?;
        Some(Self { origin: first.position(), degrees, area })
    }

    pub(super) fn to_level(self, point: DVec2) -> DVec2 {
        self.origin + turned(point, self.degrees)
    }

    pub(super) fn to_own(self, point: DVec2) -> DVec2 {
        turned(point - self.origin, -self.degrees)
    }
}

impl Draft {
    /// Stretches the selection from its frame to another area in that frame's coordinates. A piece
    /// that has neither a size nor an outline of its own only moves.
    pub(super) fn stretch(&mut self, frame: SelectionFrame, to: Rect) {
        let from = frame.area;
        let scale = to.size().as_dvec2() / from.size().as_dvec2();
        for piece in self.selected_mut() {
            let offset = (frame.to_own(piece.position()) - from.min.as_dvec2()) * scale;
            piece.set_position(frame.to_level(to.min.as_dvec2() + offset).map(to_thousandths));
            if frame.degrees == 0.0 {
                scale_along_level(piece, scale);
            } else {
                scale_along_itself(piece, scale);
            }
        }
    }

    /// Turns the selection clockwise about a point, as a whole.
    pub(super) fn turn(&mut self, pivot: DVec2, degrees: f64) {
        if degrees == 0.0 {
            return;
        }
        for piece in self.selected_mut() {
            let offset = piece.position() - pivot;
            if offset != DVec2::ZERO {
                piece.set_position((pivot + turned(offset, degrees)).map(to_thousandths));
            }
            set_degrees(piece, degrees_of(piece) + degrees);
        }
    }

    /// Copies the selection until there are `count` of it, evenly turned about the place of its
    /// first piece, or of that piece's boss. They are then all selected.
    pub(crate) fn repeat_in_ring(&mut self, count: u32) {
        let was_selected = self.selection();
        let Some(first) = was_selected.iter().position(|&is_selected| is_selected) else { return };
        let hub = self.level().pieces()[self.level().whole(first)].position();
        let originals: Vec<_> = self.selected_with_notes().collect();
        for place in 1..count {
            self.insert(originals.clone());
            let degrees = 360.0 * f64::from(place) / f64::from(count);
            self.edit_with_parts(|draft| draft.turn(hub, degrees));
        }
        self.select(|index, _, _| was_selected.get(index).is_none_or(|&was| was));
        self.deselect_parts_of_selected();
    }
}
