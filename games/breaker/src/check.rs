//! What is probably a mistake in a level.

use tama_engine::collision::{BodyId, Space};
use tama_engine::prelude::*;

use crate::ball::RADIUS;
use crate::blocks::{BLAST_REACH, Block, Sort};
use crate::kinds::{BALL, PATH};
use crate::paddle::{HEIGHT, LIFT};

/// Pieces may touch, or cut into each other by this many pixels.
const TOLERANCE: f32 = 0.05;

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let blocks: Vec<_> = level
        .pieces()
        .iter()
        .enumerate()
        .filter_map(|(index, piece)| Placed::of(piece, index))
        .collect();
    let mut warnings = Vec::new();
    if !blocks.iter().any(|block| block.sort.is_breakable()) {
        warnings.push(Warning::new(
            "there is nothing to break, so the level is won at once",
            "add a block",
        ));
    }
    let field = level.field().grown(TOLERANCE);
    let is_inside =
        |piece: &Piece| field.contains(piece.bounds().min) && field.contains(piece.bounds().max);
    for (index, piece) in level.pieces().iter().enumerate().filter(|(_, piece)| !is_inside(piece)) {
        let message = format!("this {} is outside the field", piece.kind().name());
        warnings.push(Warning::new(message, "move it in, or make `size` larger").at(index));
    }
    warnings.extend(overlapping(level, &blocks));
    let paddle_top = level.field().max.y - LIFT - HEIGHT / 2.0;
    let is_too_low = |block: &&Placed| {
        let area = block.shape.bounds();
        block.sort.is_breakable()
            && !block.moves
            && area.min.y >= paddle_top
            && field.contains(area.max)
    };
    warnings.extend(blocks.iter().filter(is_too_low).map(|block| {
        Warning::new(
            "the paddle cannot send the ball to this block, which is below it",
            "move it up",
        )
        .at(block.index)
    }));
    let sealed = sealed_in(level, &blocks)
        .into_iter()
        .filter(|&index| field.touches(level.pieces()[index].bounds()));
    warnings.extend(sealed.map(|index| {
        Warning::new(
            "the ball cannot reach this block",
            "leave a gap of over 12 pixels in the steel around it",
        )
        .at(index)
    }));
    warnings
}

struct Placed {
    index: usize,
    sort: Sort,
    shape: Shape,
    moves: bool,
}

impl Placed {
    fn of(piece: &Piece, index: usize) -> Option<Self> {
        let (block, shape) = Block::of(piece, index)?;
        Some(Self { index, sort: block.sort, shape, moves: !piece.get(PATH).is_empty() })
    }
}

fn shrunk(shape: Shape) -> Shape {
    let size = (shape.size() - 2.0 * TOLERANCE).max(Vec2::ZERO);
    if shape.kind() == tama_engine::collision::ShapeKind::Rect {
        Shape::rect(shape.center(), size)
    } else {
        Shape::ellipse(shape.center(), size)
    }
}

/// Each piece that lies on a block. It is then set aside, so a heap costs no more than a row.
fn overlapping(level: &Level, blocks: &[Placed]) -> Vec<Warning> {
    let pieces = level.pieces();
    let loose = pieces.iter().enumerate().filter(|(_, piece)| Sort::of(piece).is_none());
    let loose = loose.map(|(index, piece)| (index, Shape::ellipse(piece.center(), piece.size())));
    let (mut space, mut found, mut warnings) = (Space::new(), Vec::new(), Vec::new());
    let all = blocks.iter().map(|block| (block.index, block.shape)).chain(loose);
    let all: Vec<_> =
        all.map(|(index, shape)| (index, space.insert(Body::new(shrunk(shape))))).collect();
    for &(below, id) in &all[..blocks.len()] {
        let Some(body) = space.remove(id) else { continue };
        space.query(&body.shape, Layers::ALL, &mut found);
        for &other in &found {
            space.remove(other);
            let (above, below) = (all[other.index()].0, &pieces[below]);
            let (kind, at) = (pieces[above].kind().name(), below.position());
            let message =
                format!("this {kind} overlaps the {} at {}, {}", below.kind().name(), at.x, at.y);
            warnings.push(Warning::new(message, "move or delete one of them").at(above));
        }
    }
    warnings
}

/// The breakable blocks that neither a ball nor a chain of explosions can get to.
fn sealed_in(level: &Level, blocks: &[Placed]) -> Vec<usize> {
    let walls: Vec<_> = blocks
        .iter()
        .filter(|block| !block.sort.yields_to_energy() && !block.moves)
        .map(|block| block.shape)
        .collect();
    let Some(reach) = (!walls.is_empty()).then(|| Reach::of(level, &walls)).flatten() else {
        return Vec::new();
    };
    let breakable = blocks.iter().filter(|block| block.sort.is_breakable());
    let (reached, sealed): (Vec<_>, Vec<_>) =
        breakable.partition(|block| block.moves || reach.touches(block.shape.bounds()));

    let mut space = Space::new();
    let ids: Vec<BodyId> =
        sealed.iter().map(|block| space.insert(Body::new(block.shape))).collect();
    let (mut lit, mut found): (Vec<_>, _) = (reached, Vec::new());
    while let Some(block) = lit.pop() {
        if block.sort == Sort::Explosive {
            space.query(
                &Shape::rect(block.shape.center(), block.shape.bounds().grown(BLAST_REACH).size()),
                Layers::ALL,
                &mut found,
            );
            lit.extend(found.iter().filter_map(|&id| space.remove(id).map(|_| sealed[id.index()])));
        }
    }
    sealed
        .iter()
        .zip(ids)
        .filter(|(_, id)| space.get(*id).is_some())
        .map(|(block, _)| block.index)
        .collect()
}

/// Where a ball's centre can get to, on a grid.
struct Reach {
    cell: f32,
    columns: usize,
    rows: usize,
    /// How many cells that can be reached lie above and to the left of each corner.
    sums: Vec<u32>,
}

impl Reach {
    const MAX_CELLS: f32 = 1e6;

    /// `None` for a field so large that a gap could not be told from a wall.
    fn of(level: &Level, walls: &[Shape]) -> Option<Self> {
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
        let balls =
            level.pieces().iter().filter(|piece| piece.is(&BALL)).map(|ball| index(ball.center()));
        let paddle_row = index(vec2(0.0, field.max.y - LIFT - 2.0 * RADIUS));
        let mut next: Vec<_> = (paddle_row..paddle_row + columns).chain(balls).collect();
        let mut is_reached = vec![false; is_open.len()];
        while let Some(at) = next.pop() {
            if is_open.get(at) == Some(&true) && !std::mem::replace(&mut is_reached[at], true) {
                // The first and last columns are never open, so nothing wraps round.
                next.extend([at.wrapping_sub(1), at + 1, at.wrapping_sub(columns), at + columns]);
            }
        }
        let mut sums = vec![0; (columns + 1) * (rows + 1)];
        for (at, is_reached) in is_reached.into_iter().enumerate() {
            let corner = (at / columns + 1) * (columns + 1) + at % columns + 1;
            sums[corner] = u32::from(is_reached) + sums[corner - 1] + sums[corner - columns - 1]
                - sums[corner - columns - 2];
        }
        Some(Self { cell, columns, rows, sums })
    }

    /// Whether the ball can come against this area. Its corners are round, so that takes two boxes.
    fn touches(&self, area: Rect) -> bool {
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
