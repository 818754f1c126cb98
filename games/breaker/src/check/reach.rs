//! Where in a level a ball can get to, by a flood fill over a grid of places for its centre.

use std::ops::Range;

use tama_engine::collision::{ShapeKind, sweep};
use tama_engine::game::*;

use crate::ball::RADIUS;
use crate::kinds::BALL;
use crate::paddle;

/// Cells are this many pixels wide, or wider if that would make more than so many.
const SMALLEST_CELL: f32 = 2.0;
const MAX_CELLS: f32 = 1e6;

/// Turned walls take far longer than upright ones, so together they may cross only so many rows.
const MAX_TURNED_ROWS: usize = 200_000;

pub(super) struct Reach {
    grid: Grid,
    /// A summed-area table: how many cells that can be reached lie above and to the left of each
    /// corner of the grid, row by row.
    sums: Vec<u32>,
    /// The indices of the placed balls that have room to fly, and no way to the paddle.
    pub sealed_balls: Vec<usize>,
}

impl Reach {
    /// `None` for a field so large that a gap could not be told from a wall, or with so many
    /// turned walls that it would take too long.
    pub(super) fn of(level: &Level, walls: &[Shape]) -> Option<Self> {
        let field = level.field();
        let grid = Grid::over(field)?;
        let turned = walls.iter().filter(|wall| !is_upright(wall)).map(Shape::bounds);
        let rows = turned.map(|area| grid.span(area.min.y, area.max.y, grid.rows).len());
        if rows.sum::<usize>() > MAX_TURNED_ROWS {
            return None;
        }
        let is_open = grid.open_cells(field, walls);
        let mut is_reached = vec![false; is_open.len()];

        let serve_y = field.max.y - paddle::ELEVATION - 2.0 * RADIUS;
        let row_start = grid.cell_at(vec2(0.0, serve_y));
        let above_paddle = (row_start..row_start + grid.columns).collect();
        grid.flood(above_paddle, &is_open, &mut is_reached);

        let mut sealed_balls = Vec::new();
        let mut sealed_cells = Vec::new();
        let room = field.grown(-RADIUS);
        for (index, piece) in level.pieces().iter().enumerate() {
            if piece.is(&BALL) {
                let cell = grid.cell_at(piece.center().clamp(room.min, room.max));
                if is_open[cell] && !is_reached[cell] {
                    sealed_balls.push(index);
                    sealed_cells.push(cell);
                }
            }
        }
        // A sealed ball can still break the blocks that are sealed in with it.
        grid.flood(sealed_cells, &is_open, &mut is_reached);

        Some(Self { grid, sums: grid.summed_areas(&is_reached), sealed_balls })
    }

    /// Whether a ball can come against this area.
    pub(super) fn touches(&self, area: Rect) -> bool {
        if !self.grid.bounds().touches(area) {
            return false;
        }
        // The places from which a ball touches it have round corners, so two boxes stand in for them.
        self.reaches_into(area, vec2(RADIUS, 0.0)) || self.reaches_into(area, vec2(0.0, RADIUS))
    }

    /// Whether any cell of the area, with a margin around it, can be reached.
    fn reaches_into(&self, area: Rect, margin: Vec2) -> bool {
        let Grid { cell_size, columns, rows } = self.grid;
        let min = (area.min - margin) / cell_size + 0.5;
        let max = ((area.max + margin) / cell_size + 0.5).max(min + 1.0);
        let left = (min.x as usize).min(columns);
        let right = (max.x as usize).min(columns);
        let top = (min.y as usize).min(rows);
        let bottom = (max.y as usize).min(rows);

        let sum = |column, row| self.sums[self.grid.corner(column, row)];
        sum(right, bottom) + sum(left, top) > sum(right, top) + sum(left, bottom)
    }
}

/// A part of a polygon counts as turned.
fn is_upright(wall: &Shape) -> bool {
    wall.angle() == 0.0 && wall.kind() != ShapeKind::Polygon
}

/// Square cells over the field, numbered row by row.
#[derive(Clone, Copy)]
struct Grid {
    cell_size: f32,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// `None` if the cells would be larger than a ball's radius.
    fn over(field: Rect) -> Option<Self> {
        let size = field.size();
        let cell_size = (size.element_product() / MAX_CELLS).sqrt().max(SMALLEST_CELL);
        if cell_size > RADIUS {
            return None;
        }
        let columns = (size.x / cell_size) as usize;
        let rows = (size.y / cell_size) as usize;
        Some(Self { cell_size, columns, rows })
    }

    fn bounds(self) -> Rect {
        Rect::new(Vec2::ZERO, vec2(self.columns as f32, self.rows as f32) * self.cell_size)
    }

    fn cell_at(self, at: Vec2) -> usize {
        let column = ((at.x / self.cell_size) as usize).min(self.columns - 1);
        let row = ((at.y / self.cell_size) as usize).min(self.rows - 1);
        row * self.columns + column
    }

    /// The number of a cell's top left corner. A row has one more corner than it has cells.
    fn corner(self, column: usize, row: usize) -> usize {
        row * (self.columns + 1) + column
    }

    fn row_center(self, row: usize) -> f32 {
        (row as f32 + 0.5) * self.cell_size
    }

    /// Those of `count` rows or columns whose centres lie between two coordinates.
    fn span(self, from: f32, to: f32, count: usize) -> Range<usize> {
        let start = (from / self.cell_size - 0.5).ceil().max(0.0) as usize;
        let end = (to / self.cell_size + 0.5) as usize;
        start.min(count)..end.min(count)
    }

    /// How far a ball's centre stays from a wall. It is half a cell less than the radius, so that a
    /// gap that the ball just fits through has a cell in it.
    fn clearance(self) -> f32 {
        RADIUS - self.cell_size / 2.0
    }

    /// For each cell, whether a ball fits there.
    fn open_cells(self, field: Rect, walls: &[Shape]) -> Vec<bool> {
        let clearance = self.clearance();
        let inner_columns = self.span(clearance, field.max.x - clearance, self.columns);
        let edges = self.wall_edges(walls);

        let mut is_open = Vec::with_capacity(self.columns * self.rows);
        for row in 0..self.rows {
            let is_below_ceiling = self.row_center(row) >= clearance;
            let mut walls_here = 0;
            for column in 0..self.columns {
                walls_here += edges[self.corner(column, row)];
                let is_in_field = is_below_ceiling && inner_columns.contains(&column);
                is_open.push(is_in_field && walls_here == 0);
            }
        }
        is_open
    }

    /// For each corner, how many walls start there in its row, less how many end there.
    fn wall_edges(self, walls: &[Shape]) -> Vec<i32> {
        let mut edges = vec![0; (self.columns + 1) * self.rows];
        for wall in walls {
            let area = wall.bounds().grown(self.clearance());
            let center = area.center();
            for row in self.span(area.min.y, area.max.y, self.rows) {
                let blocked = if is_upright(wall) {
                    let half_width = self.blocked_half_width(wall, area, row);
                    Some(center.x - half_width..center.x + half_width)
                } else {
                    self.blocked_by_turned(wall, area, row)
                };
                let Some(blocked) = blocked else { continue };
                let span = self.span(blocked.start, blocked.end, self.columns);
                edges[self.corner(span.start.min(span.end), row)] += 1;
                edges[self.corner(span.end, row)] -= 1;
            }
        }
        edges
    }

    /// The part of a row that a turned wall keeps a ball's centre out of, found by rolling a ball
    /// against it from each side.
    fn blocked_by_turned(self, wall: &Shape, area: Rect, row: usize) -> Option<Range<f32>> {
        let way = area.grown(1.0);
        let stop = |from: f32, to: f32| {
            let ball = Shape::circle(vec2(from, self.row_center(row)), self.clearance());
            Some(from + (to - from) * sweep(&ball, vec2(to - from, 0.0), wall)?.t)
        };
        Some(stop(way.min.x, way.max.x)?..stop(way.max.x, way.min.x)?)
    }

    /// How far to each side of its centre an upright wall keeps a ball's centre out of a row. `area` is the
    /// wall's bounds with the clearance around them.
    fn blocked_half_width(self, wall: &Shape, area: Rect, row: usize) -> f32 {
        let clearance = self.clearance();
        let half_size = area.size() / 2.0;
        let height = (self.row_center(row) - area.center().y).abs();
        if wall.kind() == ShapeKind::Rect {
            // Above and below the wall, the clearance has round corners.
            let beyond_edge = (height - wall.size().y / 2.0).max(0.0);
            let corner_width = (clearance * clearance - beyond_edge * beyond_edge).max(0.0).sqrt();
            half_size.x - clearance + corner_width
        } else {
            let share = height / half_size.y;
            half_size.x * (1.0 - share * share).max(0.0).sqrt()
        }
    }

    /// Marks every open cell that is joined to one of `to_visit`.
    fn flood(self, mut to_visit: Vec<usize>, is_open: &[bool], is_reached: &mut [bool]) {
        while let Some(cell) = to_visit.pop() {
            if is_open.get(cell) == Some(&true) && !is_reached[cell] {
                is_reached[cell] = true;
                // The first and last columns are never open, so no step leads into another row.
                let left = cell.wrapping_sub(1);
                let above = cell.wrapping_sub(self.columns);
                to_visit.extend([left, cell + 1, above, cell + self.columns]);
            }
        }
    }

    fn summed_areas(self, is_reached: &[bool]) -> Vec<u32> {
        let mut sums = vec![0; (self.columns + 1) * (self.rows + 1)];
        for row in 0..self.rows {
            let mut in_this_row = 0;
            for column in 0..self.columns {
                if is_reached[row * self.columns + column] {
                    in_this_row += 1;
                }
                let in_rows_above = sums[self.corner(column + 1, row)];
                sums[self.corner(column + 1, row + 1)] = in_rows_above + in_this_row;
            }
        }
        sums
    }
}
