//! The handles of the selection: where they are, and what dragging each one does.

use tama_engine::level::Piece;
use tama_engine::{DVec2, Rect, Vec2, vec2};

use super::grid::STEPS_PER_CELL;
use super::outline::{self, CornerEdit};
use super::turning::{SelectionFrame, degrees_of, turned};
use super::{Draft, Grid, PathHandle, PathTag};

/// Angles snap to steps of so many degrees.
const ANGLE_STEP: f64 = 15.0;

/// This share of the selection's size, around its centre, moves it even if a resize handle is near.
const MOVE_AREA_SHARE: f32 = 0.6;

/// The handle for turning stands this far off the selection, in lengths of the pointer's reach.
const STALK_LENGTH: f32 = 3.0;

/// The corners and the middles of the sides.
const RESIZE_SIDES: [Vec2; 8] = [
    vec2(-1.0, -1.0),
    vec2(0.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 1.0),
];

/// Something of the selection that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handle {
    /// A corner or a side of its frame: -1, 0 or 1 on each of the frame's axes. `outwards` is that
    /// direction in the level.
    Resize {
        side: Vec2,
        outwards: Vec2,
    },
    /// On a stalk that starts at `foot`.
    Turn {
        foot: Vec2,
    },
    Path(PathHandle),
    Corner(usize),
    /// In the middle of a side of the outline. It makes a corner with this index.
    NewCorner(usize),
}

pub(super) fn outline_handles(draft: &Draft, reach: f32) -> Vec<(Handle, Vec2)> {
    let corners = outline::edited_piece(draft).map(Piece::corners).unwrap_or_default();
    let mut handles = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        handles.push((Handle::Corner(index), corner));
        let next = corners[(index + 1) % corners.len()];
        if corner.distance(next) > 2.0 * reach {
            handles.push((Handle::NewCorner(index + 1), corner.midpoint(next)));
        }
    }
    handles
}

/// Those for resizing and for turning.
pub(super) fn frame_handles(draft: &Draft, reach: f32) -> Vec<(Handle, Vec2)> {
    let mut handles = Vec::new();
    let Some(frame) = SelectionFrame::of(draft) else { return handles };
    let place_of = |side: Vec2| {
        let own = frame.area.center() + side * frame.area.size() / 2.0;
        frame.to_level(own.as_dvec2()).as_vec2()
    };
    let direction_of = |side: Vec2| turned(side.as_dvec2(), frame.degrees).as_vec2();
    let is_group = draft.has_selected_at_least(2);
    if is_group || draft.selected().any(|it| it.kind().is_resizable() || it.has_outline()) {
        // On a thin piece, the corners would crowd out the handles at its ends.
        let is_thin = frame.area.size().min_element() < 2.0 * reach;
        for side in RESIZE_SIDES.into_iter().filter(|side| !is_thin || side.x * side.y == 0.0) {
            handles.push((Handle::Resize { side, outwards: direction_of(side) }, place_of(side)));
        }
    }
    if draft.selected().all(|piece| piece.kind().is_turnable()) {
        let is_pointing = !is_group && draft.selected().all(|piece| piece.kind().is_pointing());
        let side = if is_pointing { Vec2::X } else { Vec2::NEG_Y };
        let foot = place_of(side);
        handles.push((Handle::Turn { foot }, foot + direction_of(side) * STALK_LENGTH * reach));
    }
    handles
}

/// The nearest of the selection's handles within reach of a point.
pub(super) fn nearest(
    mut handles: Vec<(Handle, Vec2)>,
    draft: &Draft,
    point: Vec2,
    reach: f32,
) -> Option<Handle> {
    handles.retain(|(handle, at)| match handle {
        Handle::Path(PathHandle::Tag(_)) => {
            Rect::centered(*at, PathTag::SIZE * reach).contains(point)
        }
        _ => at.distance(point) <= reach,
    });
    if let Some(frame) = SelectionFrame::of(draft) {
        let move_area = Rect::centered(frame.area.center(), frame.area.size() * MOVE_AREA_SHARE);
        if move_area.contains(frame.to_own(point.as_dvec2()).as_vec2()) {
            handles.retain(|(handle, _)| !matches!(handle, Handle::Resize { .. }));
        }
    }
    let (nearest, _) = handles
        .into_iter()
        .min_by(|(_, a), (_, b)| a.distance(point).total_cmp(&b.distance(point)))?;
    Some(nearest)
}

/// A handle that is being dragged.
#[derive(Clone, Copy, Debug)]
pub(super) struct HandleDrag(Action);

#[derive(Clone, Copy, Debug)]
enum Action {
    Resize {
        side: Vec2,
        original: SelectionFrame,
    },
    /// `grip` is from the pivot to where the drag began, and `degrees` the frame's angle then.
    Turn {
        pivot: DVec2,
        grip: DVec2,
        degrees: f64,
    },
    /// The latest edit that could be made, and the one after it that could not.
    Corner {
        made: CornerEdit,
        refused: Option<CornerEdit>,
    },
}

impl HandleDrag {
    pub(super) fn begin(handle: Handle, draft: &Draft, at: DVec2) -> Option<Self> {
        let corners = || outline::edited_piece(draft).map(outline::corners_of);
        let action = match handle {
            Handle::Resize { side, .. } => {
                Action::Resize { side, original: SelectionFrame::of(draft)? }
            }
            Handle::Turn { .. } => {
                let frame = SelectionFrame::of(draft)?;
                let pivot = if draft.has_selected_at_least(2) {
                    frame.area.center().as_dvec2()
                } else {
                    draft.selected().next()?.position()
                };
                Action::Turn { pivot, grip: at - pivot, degrees: frame.degrees }
            }
            Handle::Path(_) => return None,
            Handle::Corner(index) => {
                Action::Corner { made: CornerEdit::Move(index, corners()?[index]), refused: None }
            }
            Handle::NewCorner(index) => {
                let corners = corners()?;
                let middle = corners[index - 1].midpoint(corners[index % corners.len()]);
                Action::Corner { made: CornerEdit::Insert(index, middle), refused: None }
            }
        };
        Some(Self(action))
    }

    /// Whether a press moves it at once. The others must not snap before the pointer moves.
    pub(super) fn acts_on_press(self) -> bool {
        matches!(self.0, Action::Corner { made: CornerEdit::Insert(..), .. })
    }

    /// The draft must be as it was before the drag.
    pub(super) fn drag_to(&mut self, draft: &mut Draft, at: DVec2, grid: Grid) {
        match &mut self.0 {
            Action::Resize { side, original } => {
                let to = snapped_edge(*original, *side, at, grid);
                let area = resized(original.area, *side, to);
                draft.carry_parts(|draft| draft.stretch(*original, area));
            }
            Action::Turn { pivot, grip, degrees } => {
                let swept = grip.perp_dot(at - *pivot);
                let swept = DVec2::new(grip.dot(at - *pivot), swept).to_angle().to_degrees();
                let step = if grid.snaps { ANGLE_STEP } else { 1.0 };
                let wanted = ((*degrees + swept) / step).round() * step;
                draft.edit_with_parts(|draft| draft.turn(*pivot, wanted - *degrees));
            }
            Action::Corner { made, refused } => {
                let Some(piece) = outline::edited_piece(draft) else { return };
                let offset = turned(at - piece.position(), -degrees_of(piece));
                let wanted = made.at(grid.snapped(offset, STEPS_PER_CELL));
                if outline::edit_corner(draft, wanted) {
                    *made = wanted;
                    *refused = None;
                } else {
                    outline::edit_corner(draft, *made);
                    *refused = Some(wanted);
                }
            }
        }
    }

    /// Where the two sides would run that the outline cannot have: the corner, between its neighbours.
    pub(super) fn refused_sides(self, draft: &Draft) -> Option<[Vec2; 3]> {
        let Action::Corner { refused: Some(edit), .. } = self.0 else { return None };
        let (CornerEdit::Move(index, offset) | CornerEdit::Insert(index, offset)) = edit else {
            return None;
        };
        let piece = outline::edited_piece(draft)?;
        let corners = piece.corners();
        let wanted = piece.position() + turned(offset, degrees_of(piece));
        let before = corners[(index + corners.len() - 1) % corners.len()];
        Some([before, wanted.as_vec2(), corners[(index + 1) % corners.len()]])
    }
}

/// In the frame's coordinates. An upright edge snaps to the grid. A turned one cannot, so there the
/// size snaps.
fn snapped_edge(frame: SelectionFrame, side: Vec2, at: DVec2, grid: Grid) -> Vec2 {
    if frame.degrees == 0.0 {
        return grid.snapped(at, STEPS_PER_CELL).as_vec2();
    }
    let fixed = (frame.area.center() - side * frame.area.size() / 2.0).as_dvec2();
    (fixed + grid.snapped(frame.to_own(at) - fixed, STEPS_PER_CELL)).as_vec2()
}

/// The area with one side or corner moved to a point. It stays at least a pixel wide and high.
fn resized(original: Rect, side: Vec2, to: Vec2) -> Rect {
    let mut area = original;
    if side.x < 0.0 {
        area.min.x = to.x.min(original.max.x - 1.0);
    } else if side.x > 0.0 {
        area.max.x = to.x.max(original.min.x + 1.0);
    }
    if side.y < 0.0 {
        area.min.y = to.y.min(original.max.y - 1.0);
    } else if side.y > 0.0 {
        area.max.y = to.y.max(original.min.y + 1.0);
    }
    area
}
