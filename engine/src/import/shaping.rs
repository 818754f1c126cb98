//! An object's place, size, angle and form as those of a piece.

use glam::{DVec2, dvec2};

use super::drawing::{Form, Object};
use super::frame::rounded;
use super::notes::Notes;
use super::properties::{Translator, nearest, option_named};
use crate::collision::Outline;
use crate::language::tr_args;
use crate::level::{Allowed, Declaration, Kind, Piece, Value};

const QUARTER_TURN: f64 = 90.0;
const HALF_TURN: f64 = 180.0;
const FULL_TURN: f64 = 360.0;

pub(super) struct Shaper<'a> {
    pub translator: &'a Translator<'a>,
    pub notes: &'a mut Notes,
    /// What a note calls the kind.
    pub name: &'a str,
}

impl Shaper<'_> {
    /// `None` if it is further away than any piece can be.
    pub(super) fn piece(&mut self, kind: &'static Kind, object: &Object) -> Option<Piece> {
        let mut piece = Piece::new(kind, self.translator.frame.center_of(object)?);
        let of_type = |allowed| kind.properties().find(|declared| declared.allowed == allowed);
        match (&object.form, of_type(Allowed::Outline), of_type(Allowed::Path)) {
            (Form::Polygon(corners), Some(outline), _) => {
                self.set_outline(&mut piece, &outline, corners, object);
            }
            // For a kind that can be resized, a polygon is more likely its shape than its way.
            (Form::Polygon(_), None, Some(path)) if !kind.is_resizable() => {
                self.set_path(&mut piece, &path, object);
            }
            (Form::Polyline(_), _, Some(path)) => self.set_path(&mut piece, &path, object),
            (Form::Polygon(_) | Form::Polyline(_), ..) => {
                let name = self.name;
                self.notes
                    .leave_out(1, tr_args!("the corners of a line or polygon of {name}", name));
                self.set_rectangle(&mut piece, object);
            }
            (Form::Ellipse, ..) => {
                let shape = kind.property("shape");
                if let Some(value) = shape.and_then(|it| option_named(&it, Outline::Ellipse.name()))
                {
                    piece.set("shape", value);
                }
                self.set_rectangle(&mut piece, object);
            }
            (Form::Rectangle, ..) => self.set_rectangle(&mut piece, object),
        }
        Some(piece)
    }

    fn set(&mut self, piece: &mut Piece, declared: &Declaration, wanted: Value) {
        if let Some(value) = nearest(declared, wanted, self.name, self.notes) {
            piece.set(declared.name, value);
        }
    }

    /// The piece stands at the first point.
    fn set_path(&mut self, piece: &mut Piece, declared: &Declaration, object: &Object) {
        let points = object.points();
        let Some(&first) = points.first() else { return };
        piece.set_position(self.translator.frame.point(first));
        let path = self.translator.path(&points, piece.position());
        self.set(piece, declared, path);
    }

    fn set_outline(
        &mut self,
        piece: &mut Piece,
        declared: &Declaration,
        corners: &[DVec2],
        object: &Object,
    ) {
        let frame = self.translator.frame;
        let offsets = if piece.kind().is_turnable() {
            set_angle(piece, object.angle);
            corners.iter().map(|&corner| frame.length(corner - object.area.center())).collect()
        } else {
            let offset = |point| rounded(frame.point(point) - piece.position());
            object.points().into_iter().map(offset).collect()
        };
        self.set(piece, declared, Value::Path(offsets));
    }

    fn set_rectangle(&mut self, piece: &mut Piece, object: &Object) {
        let kind = piece.kind();
        let mut size = self.translator.frame.length(object.area.size);
        if kind.is_turnable() {
            set_angle(piece, object.angle + angle_of_flip(kind, object));
        } else if (object.angle % HALF_TURN).abs() == QUARTER_TURN && kind.is_resizable() {
            size = dvec2(size.y, size.x);
        } else if object.angle % HALF_TURN != 0.0 {
            let name = self.name;
            self.notes.leave_out(1, tr_args!("a rotation, which {name} does not have", name));
        }
        if !kind.is_resizable() {
            return;
        }
        for (key, length) in [("w", size.x), ("h", size.y)] {
            if length > 0.0
                && let Some(declared) = kind.property(key)
            {
                self.set(piece, &declared, Value::Number(length));
            }
        }
    }
}

fn set_angle(piece: &mut Piece, degrees: f64) {
    piece.set(Piece::ANGLE.name(), rounded(DVec2::splat(degrees % FULL_TURN)).x);
}

/// A piece cannot be mirrored, so it is turned to face as the flipped tile does.
fn angle_of_flip(kind: &Kind, object: &Object) -> f64 {
    // A brick faces no way, and would leave its cell if it were turned.
    if kind.is_resizable() && !kind.is_pointing() {
        return 0.0;
    }
    let front = if kind.is_pointing() { DVec2::X } else { DVec2::NEG_Y };
    let flipped = object.flip.apply(front);
    if flipped == -front { HALF_TURN } else { QUARTER_TURN * front.perp_dot(flipped) }
}
