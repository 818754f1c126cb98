//! What keeps some points from being a piece's outline, in a designer's words.

use glam::DVec2;

use super::MAX_PATH_POINTS;
use crate::collision::{Compound, OutlineError};
use crate::language::tr;

pub(super) struct OutlineFault {
    pub message: String,
    pub cure: &'static str,
    /// The index of the corner to point at.
    pub corner: Option<usize>,
}

pub(super) fn to_compound(corners: &[DVec2]) -> Result<Compound, OutlineError> {
    let corners: Vec<_> = corners.iter().map(|corner| corner.as_vec2()).collect();
    Compound::outline(&corners)
}

/// No corners at all are no fault: the piece then has its rectangle.
pub(super) fn outline_fault(key: &str, corners: &[DVec2]) -> Option<OutlineFault> {
    let fault = |message, cure| OutlineFault { message, cure, corner: None };
    if corners.is_empty() {
        return None;
    }
    if corners.len() > MAX_PATH_POINTS {
        return Some(fault(
            tr!("`{key}` has more than 256 corners", key),
            tr("split it among several pieces"),
        ));
    }
    Some(match to_compound(corners).err()? {
        OutlineError::Crossing { first, second, .. } => {
            let [a, b] = first.map(|index| index + 1);
            let [c, d] = second.map(|index| index + 1);
            OutlineFault {
                message: tr!(
                    "`{key}` crosses itself: the side from corner {a} to {b} meets the one from \
                     {c} to {d}",
                    key,
                    a,
                    b,
                    c,
                    d
                ),
                cure: tr("list the corners in order around the edge, or move one of those"),
                corner: Some(second[0]),
            }
        }
        OutlineError::NoArea => {
            fault(tr!("`{key}` has all its corners in one line", key), tr("move one of them aside"))
        }
        _ => fault(
            tr!("`{key}` has fewer than three different corners", key),
            tr("give it more, as in `[[-20, 20], [20, 20], [0, -20]]`"),
        ),
    })
}
