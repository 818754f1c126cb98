//! Where in a level a ball can get to.

use tama_engine::prelude::*;

use crate::ball::RADIUS;
use crate::kinds::BALL;
use crate::paddle::LIFT;

/// Where a ball's centre can get to, on a grid.
pub(crate) struct Reach {
    cell: f32,
    columns: usize,
    rows: usize,
    /// How many cells that can be reached lie above and to the left of each corner.
    sums: Vec<u32>,
    /// The indices of the placed balls that have room to fly, and no way to the paddle.
    pub sealed_balls: Vec<usize>,
}

impl Reach {
    const MAX_CELLS: f32 = 1e6;

    /// `None` for a field so large that a gap could not be told from a wall.
    pub(crate) fn of(level: &Level, walls: &[Shape]) -> Option<Self> {
        let field = level.field();
        let cell = (field.size().element_product() / Self::MAX_CELLS).sqrt().max(2.0);
        let (columns, rows) = ((field.size().x / cell) as usize, (field.size().y / cell) as usize);
        if cell > RADIUS {
            return None;
        }
        // Half a cell less, so that a gap that the ball just fits through has a cell in it.
        let clearance = RADIUS - cell / 2.0;
        let cells = |from: f32, to: f32, count: usize| {
            ((from / cell - 0.5).ceil().max(0.0) as usize).min(count)
                ..((to / cell + 0.5) as usize).min(count)
        };

        // Each wall adds one where it starts in a row, and takes it away where it ends.
        let mut edges = vec![0_i32; (columns + 1) * rows];
        for wall in walls {
            let (area, is_square) = (
                wall.bounds().grown(clearance),
                wall.kind() == tama_engine::collision::ShapeKind::Rect,
            );
            for row in cells(area.min.y, area.max.y, rows) {
                let off = ((row as f32 + 0.5) * cell - area.center().y).abs();
                let (half, past) = (area.size() / 2.0, (off - wall.size().y / 2.0).max(0.0));
                let reach = match is_square {
                    true => {
                        half.x - clearance + (clearance * clearance - past * past).max(0.0).sqrt()
                    }
                    false => half.x * (1.0 - (off / half.y) * (off / half.y)).max(0.0).sqrt(),
                };
                let span = cells(area.center().x - reach, area.center().x + reach, columns);
                edges[row * (columns + 1) + span.start.min(span.end)] += 1;
                edges[row * (columns + 1) + span.end] -= 1;
            }
        }
        let across = cells(clearance, field.max.x - clearance, columns);
        let mut is_open = Vec::with_capacity(columns * rows);
        for (row, edges) in edges.chunks(columns + 1).enumerate() {
            let depths = edges[..columns]
                .iter()
                .scan(0, |depth, edge| Some(*depth + edge).inspect(|new| *depth = *new));
            is_open.extend(depths.enumerate().map(|(column, depth)| {
                depth == 0 && across.contains(&column) && (row as f32 + 0.5) * cell >= clearance
            }));
        }

        let index = |at: Vec2| {
            ((at.y / cell) as usize).min(rows - 1) * columns
                + ((at.x / cell) as usize).min(columns - 1)
        };
        let paddle_row = index(vec2(0.0, field.max.y - LIFT - 2.0 * RADIUS));
        let mut is_reached = vec![false; is_open.len()];
        flood((paddle_row..paddle_row + columns).collect(), &is_open, columns, &mut is_reached);

        let mut sealed_balls = Vec::new();
        let mut sealed_cells = Vec::new();
        let room = field.grown(-RADIUS);
        for (ball, piece) in level.pieces().iter().enumerate().filter(|(_, piece)| piece.is(&BALL))
        {
            let at = index(piece.center().clamp(room.min, room.max));
            if is_open[at] && !is_reached[at] {
                sealed_balls.push(ball);
                sealed_cells.push(at);
            }
        }
        flood(sealed_cells, &is_open, columns, &mut is_reached);

        let mut sums = vec![0; (columns + 1) * (rows + 1)];
        for (at, is_reached) in is_reached.into_iter().enumerate() {
            let corner = (at / columns + 1) * (columns + 1) + at % columns + 1;
            sums[corner] = u32::from(is_reached) + sums[corner - 1] + sums[corner - columns - 1]
                - sums[corner - columns - 2];
        }
        Some(Self { cell, columns, rows, sums, sealed_balls })
    }

    /// Whether the ball can come against this area. Its corners are round, so that takes two boxes.
    pub(crate) fn touches(&self, area: Rect) -> bool {
        let grid = vec2(self.columns as f32, self.rows as f32) * self.cell;
        if !Rect::new(Vec2::ZERO, grid).touches(area) {
            return false;
        }
        [vec2(RADIUS, 0.0), vec2(0.0, RADIUS)].into_iter().any(|margin| {
            let (min, max) =
                ((area.min - margin) / self.cell + 0.5, (area.max + margin) / self.cell + 0.5);
            let [left, right] =
                [min.x, max.x.max(min.x + 1.0)].map(|x| (x as usize).min(self.columns));
            let [top, bottom] = [min.y, max.y.max(min.y + 1.0)]
                .map(|y| (y as usize).min(self.rows) * (self.columns + 1));
            self.sums[bottom + right] + self.sums[top + left]
                > self.sums[top + right] + self.sums[bottom + left]
        })
    }
}

/// Marks every open cell that is joined to one of `next`.
fn flood(mut next: Vec<usize>, is_open: &[bool], columns: usize, is_reached: &mut [bool]) {
    while let Some(at) = next.pop() {
        if is_open.get(at) == Some(&true) && !is_reached[at] {
            is_reached[at] = true;
            // The first and last columns are never open, so nothing wraps round.
            next.extend([at.wrapping_sub(1), at + 1, at.wrapping_sub(columns), at + columns]);
        }
    }
}
