//! The handles of a path, and what a click or a drag does to each.

use tama_engine::level::Value;
use tama_engine::{DVec2, PathEnd, Vec2, vec2};

use super::grid::STEPS_PER_CELL;
use super::property_brush::accepts;
use super::{Draft, Grid, PathEdit, PiecePath, Pointer};

/// In lengths of the pointer's reach. A shaky click moves nothing.
const LEAST_DRAG: f32 = 0.4;

/// What a click adds to a pause, in seconds.
const PAUSE_CLICK: f64 = 0.5;
/// A drag adds one step for each length of the reach.
const PAUSE_STEPS_PER_SECOND: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PathHandle {
    Point {
        index: usize,
        is_corner: bool,
    },
    /// In the middle of a leg. It makes a point with this index.
    NewPoint(usize),
    Tag(PathTag),
}

/// A value that is shown beside a path. A click raises it, and a right-click lowers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PathTag {
    Pause { index: usize, seconds: f64 },
    End(PathEnd),
    Train { key: &'static str, count: u32 },
}

impl PathTag {
    /// In lengths of the pointer's reach.
    pub(crate) const SIZE: Vec2 = vec2(6.5, 2.1);

    pub(super) fn click(self, draft: &mut Draft, direction: i32) {
        match self {
            Self::Pause { index, seconds } => {
                set_pause(draft, index, seconds + PAUSE_CLICK * f64::from(direction));
            }
            Self::End(end) => {
                let ends = draft.edited_path().map_or(&[][..], |it| it.property.path_ends());
                let Some(now) = ends.iter().position(|&other| other == end) else { return };
                let next = (now as i32 + direction).rem_euclid(ends.len() as i32);
                draft.edit_path(PathEdit::End(ends[next as usize]));
            }
            Self::Train { .. } => self.drag(draft, f64::from(direction)),
        }
    }

    fn drag(self, draft: &mut Draft, steps: f64) {
        match self {
            Self::Pause { index, seconds } => {
                set_pause(draft, index, seconds + steps / PAUSE_STEPS_PER_SECOND);
            }
            Self::End(_) => {}
            Self::Train { key, count } => {
                let count = Value::Number(f64::from(count) + steps);
                for piece in draft.selected_mut().filter(|it| accepts(it.kind(), key, &count)) {
                    piece.set(key, count.clone());
                }
            }
        }
    }
}

fn set_pause(draft: &mut Draft, index: usize, seconds: f64) {
    let seconds = (seconds * PAUSE_STEPS_PER_SECOND).round() / PAUSE_STEPS_PER_SECOND;
    draft.edit_path(PathEdit::Pause(index, seconds));
}

/// A point or a tag that is being dragged. The press has already done what a click does.
#[derive(Clone, Copy, Debug)]
pub(super) struct PathDrag {
    held: Held,
    start: DVec2,
    has_moved: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Held {
    Point(usize),
    Tag(PathTag),
}

impl PathDrag {
    pub(super) fn new(held: Held, start: DVec2) -> Self {
        Self { held, start, has_moved: false }
    }

    pub(super) fn drag_to(&mut self, draft: &mut Draft, pointer: Pointer, grid: Grid) {
        let moved = (pointer.at - self.start) / f64::from(pointer.reach);
        self.has_moved |= moved.length() > f64::from(LEAST_DRAG);
        if !self.has_moved {
            return;
        }
        match self.held {
            Held::Point(index) => {
                if let Some(path) = draft.edited_path() {
                    let offset = snapped_offset(&path, pointer, grid);
                    draft.edit_path(PathEdit::Move(index, offset));
                }
            }
            Held::Tag(tag) => tag.drag(draft, (moved.x - moved.y).round()),
        }
    }
}

pub(super) fn snapped_offset(path: &PiecePath, pointer: Pointer, grid: Grid) -> DVec2 {
    grid.snapped(pointer.at - path.piece.position(), STEPS_PER_CELL)
}

impl PathHandle {
    pub(super) fn right_click(self, draft: &mut Draft) {
        match self {
            Self::Point { index, .. } => draft.edit_path(PathEdit::Remove(index)),
            Self::NewPoint(_) => {}
            Self::Tag(tag) => tag.click(draft, -1),
        }
    }
}
