//! Editing the path of the selection.

use tama_engine::DVec2;
use tama_engine::level::{Piece, Value};

use super::{Draft, path_of};

/// The first selected piece whose kind has a path, and that path's points relative to the piece.
pub(super) fn edited_path(draft: &Draft) -> Option<(&Piece, Vec<DVec2>)> {
    draft.selected().find_map(|piece| {
        let (_, points) = path_of(piece)?;
        Some((piece, points))
    })
}

/// Adds a point at the end, on the piece itself. Returns its index, unless there is no path to edit.
pub(super) fn add_point(draft: &mut Draft) -> Option<usize> {
    let (_, mut points) = edited_path(draft)?;
    let index = points.len();
    points.push(DVec2::ZERO);
    replace_edited_path(draft, points);
    Some(index)
}

pub(super) fn move_point(draft: &mut Draft, index: usize, offset: DVec2) {
    let Some((_, mut points)) = edited_path(draft) else { return };
    // A point past the limit of a path was never added.
    if let Some(point) = points.get_mut(index) {
        *point = offset;
    }
    replace_edited_path(draft, points);
}

pub(super) fn remove_point(draft: &mut Draft, index: usize) {
    let Some((_, mut points)) = edited_path(draft) else { return };
    points.remove(index);
    replace_edited_path(draft, points);
}

/// Every selected piece that has the same path gets the new one.
fn replace_edited_path(draft: &mut Draft, new: Vec<DVec2>) {
    let Some((_, old)) = edited_path(draft) else { return };
    let mut is_cut_short = false;
    for piece in draft.selected_mut() {
        if let Some((name, points)) = path_of(piece)
            && points == old
        {
            piece.set(name, Value::Path(new.clone()));
            is_cut_short |= path_of(piece).is_some_and(|(_, stored)| stored.len() < new.len());
        }
    }
    if is_cut_short {
        draft.exceed_limit("a path can have 256 points");
    }
}
