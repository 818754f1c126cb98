//! Where the Path tool puts a path's handles, and what a press starts.

use tama_engine::level::PropertyType;
use tama_engine::{PathEnd, Vec2, Waypoint, vec2};

use super::path_handles::{Held, PathDrag, PathHandle, PathTag, snapped_offset};
use super::{Draft, PathEdit, PiecePath, Pointer, Tool, Toolbox};

/// These are in lengths of the pointer's reach. First, from a point to each of its tags.
const PAUSE_TAG_OFFSET: Vec2 = vec2(0.0, -2.6);
const END_TAG_OFFSET: Vec2 = vec2(0.0, 2.6);
/// From the top of the piece.
const TRAIN_TAG_OFFSET: Vec2 = vec2(0.0, -1.8);
/// A shorter leg has no room for the handle that inserts a point.
const SHORTEST_SPLIT_LEG: f32 = 4.0;

impl Toolbox {
    /// The points of the selection's path. The Path tool has the other handles too.
    pub(super) fn path_handles(&self, draft: &Draft, reach: f32) -> Vec<(PathHandle, Vec2)> {
        let Some(path) = draft.edited_path() else { return Vec::new() };
        let start = path.piece.center();
        let mut handles = Vec::new();
        if self.tool == Tool::Path {
            for (index, leg) in path.course.legs(start).iter().enumerate() {
                let last = leg.len() - 1;
                if leg[0].distance(leg[last]) > SHORTEST_SPLIT_LEG * reach {
                    let middle = leg[last / 2].midpoint(leg[last.div_ceil(2)]);
                    handles.push((PathHandle::NewPoint(index + 1), middle));
                }
            }
            let tags = self.path_tags(&path, reach).into_iter();
            handles.extend(tags.map(|(tag, at)| (PathHandle::Tag(tag), at)));
        }
        for (index, point) in path.course.waypoints().enumerate().skip(1) {
            let handle = PathHandle::Point { index, is_corner: point.is_corner };
            handles.push((handle, start + point.offset.as_vec2()));
        }
        handles
    }

    /// Those that say something. The Path tool also offers a pause at the chosen point, and a train.
    pub(crate) fn path_tags(&self, path: &PiecePath, reach: f32) -> Vec<(PathTag, Vec2)> {
        let PiecePath { piece, property, course } = path;
        let Some(last) = course.points.last() else { return Vec::new() };
        let is_editing = self.tool == Tool::Path;
        let place_of = |point: &Waypoint| piece.center() + point.offset.as_vec2();
        let mut tags = Vec::new();
        if property.is_course() {
            for (index, point) in course.waypoints().enumerate() {
                let is_offered = is_editing && index > 0 && index == self.path_point;
                if point.pause > 0.0 || is_offered {
                    // That of the start is under the piece, so that it hides neither it nor its count.
                    let at = match index {
                        0 => piece.center().with_y(piece.bounds().max.y) - TRAIN_TAG_OFFSET * reach,
                        _ => place_of(point) + PAUSE_TAG_OFFSET * reach,
                    };
                    tags.push((PathTag::Pause { index, seconds: point.pause }, at));
                }
            }
            if is_editing || course.end != PathEnd::Loop {
                tags.push((PathTag::End(course.end), place_of(last) + END_TAG_OFFSET * reach));
            }
        }
        if let Some(keys) = self.train_keys
            && let Some(count) = piece.value(keys.count).as_ref().map(u32::from_value)
            && (is_editing || count > 1)
        {
            let top = piece.center().with_y(piece.bounds().min.y);
            tags.push((PathTag::Train { key: keys.count, count }, top + TRAIN_TAG_OFFSET * reach));
        }
        tags
    }

    /// A press on a handle, or with none a press that adds a point at the end. Shift makes a corner.
    pub(super) fn press_path(
        &mut self,
        draft: &mut Draft,
        handle: Option<PathHandle>,
        pointer: Pointer,
    ) -> Option<PathDrag> {
        let path = draft.edited_path()?;
        let wants_corner = pointer.shift && path.property.is_course();
        let after_last = PathHandle::NewPoint(path.course.points.len() + 1);
        let held = match handle.unwrap_or(after_last) {
            PathHandle::Point { index, is_corner } => {
                if wants_corner {
                    draft.edit_path(PathEdit::Corner(index, !is_corner));
                }
                Held::Point(index)
            }
            PathHandle::NewPoint(index) => {
                let mut point =
                    Waypoint::at(snapped_offset(&path, pointer, self.grid_for(pointer)));
                point.is_corner = wants_corner;
                draft.edit_path(PathEdit::Insert(index, point));
                Held::Point(index)
            }
            PathHandle::Tag(tag) => {
                tag.click(draft, 1);
                Held::Tag(tag)
            }
        };
        if let Held::Point(index) | Held::Tag(PathTag::Pause { index, .. }) = held {
            self.path_point = index;
        }
        Some(PathDrag::new(held, pointer.at))
    }
}
