//! The grid that pieces snap to, and the places that a stroke or a rectangle covers.

use tama_engine::level::MAX_PIECES;
use tama_engine::{DVec2, Vec2};

use super::draft::to_thousandths;

/// Handles snap to quarters of a cell.
pub(super) const STEPS_PER_CELL: f64 = 4.0;

/// A piece that is wider than some cells by less than this share of one still fits in them.
const FIT_TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub cell: DVec2,
    pub snaps: bool,
}

impl Grid {
    /// Rounded to the nearest of so many steps in a cell, or without snapping to a whole pixel.
    pub(crate) fn snapped(self, point: DVec2, steps_per_cell: f64) -> DVec2 {
        let step = if self.snaps { self.cell / steps_per_cell } else { DVec2::ONE };
        ((point / step).round() * step).map(to_thousandths)
    }

    /// Where a piece goes for a click: in the middle of a cell, or of as many as it is wide and high.
    pub(crate) fn place(self, point: DVec2, size: Vec2) -> DVec2 {
        let middle = if self.snaps { self.pitch(size) / 2.0 } else { DVec2::ZERO };
        self.snapped(point - middle, 1.0) + middle
    }

    /// How far apart pieces of a size are in a row.
    pub(super) fn pitch(self, size: Vec2) -> DVec2 {
        if !self.snaps {
            return size.as_dvec2();
        }
        let cells = (size.as_dvec2() / self.cell - FIT_TOLERANCE).ceil().max(DVec2::ONE);
        cells * self.cell
    }
}

/// Evenly spaced places for pieces. Its cell (0, 0) has the first piece of a stroke.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub origin: DVec2,
    pub pitch: DVec2,
}

impl Lattice {
    fn cell(self, point: DVec2) -> DVec2 {
        ((point - self.origin) / self.pitch).round()
    }

    pub(super) fn center(self, cell: DVec2) -> DVec2 {
        (self.origin + cell * self.pitch).map(to_thousandths)
    }

    /// Every place from one point to another, with no gap however far apart they are.
    pub(super) fn line(self, from: DVec2, to: DVec2) -> impl Iterator<Item = DVec2> {
        let from = self.cell(from);
        let to = self.cell(to);
        let steps = ((to - from).abs().max_element() as usize).min(MAX_PIECES);
        (0..=steps).map(move |step| {
            let share = step as f64 / steps.max(1) as f64;
            self.center(from.lerp(to, share).round())
        })
    }

    /// Every place between the origin and a corner, row by row, up to one more than a level can have.
    pub(super) fn rectangle(self, corner: DVec2) -> impl Iterator<Item = DVec2> {
        let min = self.cell(corner).min(DVec2::ZERO);
        let max = self.cell(corner).max(DVec2::ZERO);
        let row = move |y: i64| {
            let columns = min.x as i64..=max.x as i64;
            columns.map(move |x| self.center(DVec2::new(x as f64, y as f64)))
        };
        let rows = min.y as i64..=max.y as i64;
        rows.flat_map(row).take(MAX_PIECES + 1)
    }
}
