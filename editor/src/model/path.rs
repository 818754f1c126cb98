//! Editing the path of the selection. A point's index counts the piece's own place as 0.

use tama_engine::language::tr;
use tama_engine::level::{Allowed, Declaration, IntoValue, Piece, PropertyType};
use tama_engine::{Course, DVec2, PathEnd, Waypoint};

use super::Draft;

/// A piece's first path property, and its value.
pub(crate) struct PiecePath<'a> {
    pub piece: &'a Piece,
    pub property: Declaration,
    pub course: Course,
}

impl<'a> PiecePath<'a> {
    /// `None` if its kind has no path.
    pub(crate) fn of(piece: &'a Piece) -> Option<Self> {
        let property = piece.kind().properties().find(|it| it.allowed == Allowed::Path)?;
        let course = Course::from_value(&piece.value(property.name)?);
        Some(Self { piece, property, course })
    }

    pub(crate) fn point(&self, index: usize) -> Option<Waypoint> {
        self.course.waypoints().nth(index).copied()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PathEdit {
    /// The new point gets this index.
    Insert(usize, Waypoint),
    Move(usize, DVec2),
    Remove(usize),
    Corner(usize, bool),
    AllCorners(bool),
    Pause(usize, f64),
    End(PathEnd),
}

impl PathEdit {
    /// `None` if there is no such point. The piece's own place can be neither moved nor removed.
    fn apply(self, course: &mut Course) -> Option<()> {
        let count = course.points.len();
        match self {
            Self::Insert(index, point) if (1..=count + 1).contains(&index) => {
                course.points.insert(index - 1, point);
            }
            Self::Remove(index) if (1..=count).contains(&index) => {
                course.points.remove(index - 1);
            }
            Self::Insert(..) | Self::Remove(_) | Self::Move(0, _) => return None,
            Self::Move(index, offset) => waypoints_mut(course).nth(index)?.offset = offset,
            Self::Corner(index, is_corner) => {
                waypoints_mut(course).nth(index)?.is_corner = is_corner;
            }
            Self::AllCorners(is_corner) => {
                for point in waypoints_mut(course) {
                    point.is_corner = is_corner;
                }
            }
            Self::Pause(index, seconds) => waypoints_mut(course).nth(index)?.pause = seconds,
            Self::End(end) => course.end = end,
        }
        Some(())
    }
}

fn waypoints_mut(course: &mut Course) -> impl Iterator<Item = &mut Waypoint> {
    std::iter::once(&mut course.start).chain(&mut course.points)
}

/// Gives each of a piece's paths its mirror image. `normal` is the mirror's.
pub(super) fn reflect(piece: &mut Piece, normal: DVec2) {
    for property in piece.kind().properties().filter(|it| it.allowed == Allowed::Path) {
        let Some(value) = piece.value(property.name) else { continue };
        let mut course = Course::from_value(&value);
        for point in &mut course.points {
            point.offset = point.offset.reflect(normal);
        }
        piece.set(property.name, course.into_value());
    }
}

impl Draft {
    /// That of the first selected piece whose kind has one.
    pub(crate) fn edited_path(&self) -> Option<PiecePath<'_>> {
        self.selected().find_map(PiecePath::of)
    }

    /// Every selected piece that has the same path gets the edit, if its kind allows the result.
    pub(crate) fn edit_path(&mut self, edit: PathEdit) {
        let Some(PiecePath { property, course: old, .. }) = self.edited_path() else { return };
        let mut new = old.clone();
        if edit.apply(&mut new).is_none() {
            return;
        }
        let count = new.points.len();
        let new = new.into_value();
        let Some(allowed) = property.nearest(new.clone()) else { return };
        if Course::from_value(&allowed).points.len() < count {
            self.exceed_limit(tr("That was not done: a path can have 256 points, and no more."));
            return;
        }
        for piece in self.selected_mut() {
            if let Some(PiecePath { property, course, .. }) = PiecePath::of(piece)
                && course == old
                && let Some(value) = property.nearest(new.clone())
            {
                piece.set(property.name, value);
            }
        }
    }
}
