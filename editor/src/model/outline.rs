//! Editing the outline of the selection by its corners.

use tama_engine::level::{Allowed, Declaration, Piece, Value};
use tama_engine::{DVec2, dvec2};

use super::Draft;

/// A change to one corner. Places are offsets from the piece, before it is turned.
#[derive(Clone, Copy, Debug)]
pub(super) enum CornerEdit {
    Move(usize, DVec2),
    /// The new corner gets this index.
    Insert(usize, DVec2),
    Remove(usize),
}

impl CornerEdit {
    /// The same edit with the corner at another place.
    pub(super) fn at(self, place: DVec2) -> Self {
        match self {
            Self::Move(index, _) => Self::Move(index, place),
            Self::Insert(index, _) => Self::Insert(index, place),
            Self::Remove(_) => self,
        }
    }

    pub(super) fn applied_to(self, piece: &Piece) -> Vec<DVec2> {
        let mut corners = corners_of(piece);
        match self {
            Self::Move(index, place) => corners[index] = place,
            Self::Insert(index, place) => corners.insert(index, place),
            Self::Remove(index) => {
                corners.remove(index);
            }
        }
        corners
    }
}

fn outline_property(piece: &Piece) -> Option<Declaration> {
    piece.kind().properties().find(|property| property.allowed == Allowed::Outline)
}

/// The corners of its outline, or else of its rectangle, as offsets before it is turned.
pub(super) fn corners_of(piece: &Piece) -> Vec<DVec2> {
    if let Some(property) = outline_property(piece)
        && let Some(Value::Path(corners)) = piece.value(property.name)
        && !corners.is_empty()
    {
        return corners;
    }
    let half = piece.size().as_dvec2() / 2.0;
    vec![-half, dvec2(half.x, -half.y), half, dvec2(-half.x, half.y)]
}

/// Returns `false`, and changes nothing, if the corners are no outline.
fn set_outline(piece: &mut Piece, corners: Vec<DVec2>) -> bool {
    let Some(property) = outline_property(piece) else { return false };
    let Some(outline) = property.nearest(Value::Path(corners)) else { return false };
    piece.set(property.name, outline)
}

/// Moves every corner of a piece's own outline, unless that would squash it flat.
pub(super) fn map_outline(piece: &mut Piece, change: impl Fn(DVec2) -> DVec2) {
    if piece.has_outline() {
        set_outline(piece, corners_of(piece).into_iter().map(change).collect());
    }
}

/// The first selected piece whose kind has an outline.
pub(super) fn edited_piece(draft: &Draft) -> Option<&Piece> {
    draft.selected().find(|piece| outline_property(piece).is_some())
}

/// Every selected piece with the same outline gets the edit. Returns whether it could be made.
pub(super) fn edit_corner(draft: &mut Draft, edit: CornerEdit) -> bool {
    let Some(edited) = edited_piece(draft) else { return false };
    let old = corners_of(edited);
    let new = edit.applied_to(edited);
    if new == old {
        return true;
    }
    let mut is_done = false;
    for piece in draft.selected_mut() {
        if corners_of(piece) == old {
            is_done |= set_outline(piece, new.clone());
        }
    }
    is_done
}
