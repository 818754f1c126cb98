//! What is probably a mistake in a level.

use tama_engine::collision::{BodyId, ShapeKind, Space};
use tama_engine::prelude::*;

use crate::blocks::{BLAST_REACH, Block, Sort};
use crate::bonuses::Bonus;
use crate::kinds::{BALL, BONUS, PADDLE_WIDTH};
use crate::paddle::{HEIGHT, LIFT};
use crate::reach::Reach;
use crate::tracks::{MAX_MOVING, Track};

/// Pieces may touch, or cut into each other by this many pixels.
const TOLERANCE: f32 = 0.05;

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let blocks = Placed::all(level);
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
    warnings.extend(blocks.iter().filter_map(|block| too_low(level, block)));

    let steel = reach_among(level, &blocks, |sort| !sort.yields_to_energy());
    if let Some(reach) = &steel {
        for index in sealed_in(reach, &blocks) {
            // One outside the field has its warning already.
            if field.touches(level.pieces()[index].bounds()) {
                let cure = "leave a gap of over 12 pixels in the steel around it";
                warnings.push(Warning::new("the ball cannot reach this block", cure).at(index));
            }
        }
    }
    for index in sealed_balls(level, &blocks, steel) {
        let message = "this ball is sealed in, and cannot come to the paddle";
        let cure = "move it out, or leave a gap of over 12 pixels in the walls around it";
        warnings.push(Warning::new(message, cure).at(index));
    }
    warnings
}

struct Placed {
    index: usize,
    sort: Sort,
    shape: Shape,
    track: Option<Track>,
    /// The area that its centre stays in.
    range: Rect,
}

impl Placed {
    fn all(level: &Level) -> Vec<Self> {
        let mut all = Vec::new();
        let mut moving = 0;
        for (index, piece) in level.pieces().iter().enumerate() {
            let Some((block, shape)) = Block::of(piece, index) else { continue };
            let track = if moving < MAX_MOVING { Track::of(piece) } else { None };
            let mut range = Rect::centered(shape.center(), Vec2::ZERO);
            if let Some(track) = &track {
                moving += 1;
                for point in track.points() {
                    range = range.union(Rect::centered(point, Vec2::ZERO));
                }
            }
            all.push(Self { index, sort: block.sort, shape, track, range });
        }
        all
    }

    /// The area that it stays in.
    fn swept(&self) -> Rect {
        Rect::centered(self.range.center(), self.range.size() + self.shape.size())
    }

    /// Its own shape if it stands still, or else the area that it stays in.
    fn swept_shape(&self) -> Shape {
        match self.track {
            Some(_) => Shape::rect(self.range.center(), self.swept().size()),
            None => self.shape,
        }
    }

    /// What it covers at all times.
    fn core(&self) -> Option<Shape> {
        let (center, size) = (self.range.center(), self.shape.size());
        let core = if self.shape.kind() == ShapeKind::Rect {
            Shape::rect(center, (size - self.range.size()).max(Vec2::ZERO))
        } else {
            let scale = 1.0 - (self.range.size() / size).length();
            Shape::ellipse(center, size * scale.max(0.0))
        };
        (core.size().min_element() > 0.0).then_some(core)
    }

    fn is_ever_in(&self, reach: &Reach) -> bool {
        let Some(track) = &self.track else { return reach.touches(self.shape.bounds()) };
        let mut from = self.shape.bounds();
        for point in track.points() {
            let to = self.shape.at(point).bounds();
            if reach.touches(from.union(to)) {
                return true;
            }
            from = to;
        }
        false
    }
}

/// The warning for a block that never rises clear of the paddle's row.
fn too_low(level: &Level, block: &Placed) -> Option<Warning> {
    let field = level.field();
    let paddle_center = vec2(field.center().x, field.max.y - LIFT);
    let paddle = Rect::centered(paddle_center, vec2(level.get(PADDLE_WIDTH), HEIGHT));
    let highest = block.shape.at(block.shape.center().with_y(block.range.min.y)).bounds();
    let is_outside = !field.grown(TOLERANCE).contains(block.shape.bounds().max);
    if is_outside || highest.max.y <= paddle.min.y + TOLERANCE {
        return None;
    }
    let name = level.pieces()[block.index].kind().name();
    let message = if block.sort.is_breakable() && highest.min.y >= paddle.min.y {
        format!("the paddle cannot send the ball to this {name}, which is below it")
    } else if block.sort.is_breakable() {
        format!("this {name} is on the paddle's row, where the ball is hard to send")
    } else if block.core().is_some_and(|core| core.bounds().touches(paddle)) {
        // Further to the side, it is a wall like any other.
        format!("this {name} is on the paddle's row, in the way of the serve")
    } else {
        return None;
    };
    Some(Warning::new(message, "move it up").at(block.index))
}

fn shrunk(shape: Shape) -> Shape {
    let size = (shape.size() - 2.0 * TOLERANCE).max(Vec2::ZERO);
    if shape.kind() == ShapeKind::Rect {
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

/// `None` if there are no such walls, or if the field is too large to tell.
fn reach_among(level: &Level, blocks: &[Placed], is_wall: fn(Sort) -> bool) -> Option<Reach> {
    let walls = blocks.iter().filter(|block| is_wall(block.sort));
    let walls: Vec<_> = walls.filter_map(Placed::core).collect();
    if walls.is_empty() {
        return None;
    }
    Reach::of(level, &walls)
}

/// The placed balls with no way to the paddle. `steel` is the reach among walls that never break.
fn sealed_balls(level: &Level, blocks: &[Placed], steel: Option<Reach>) -> Vec<usize> {
    let pieces = level.pieces();
    if !pieces.iter().any(|piece| piece.is(&BALL)) {
        return Vec::new();
    }
    // Stone is a wall too, unless the level has the means to break it.
    let has_energy = pieces.iter().any(|piece| piece.get(BONUS) == Bonus::Energy);
    let reach =
        if has_energy { steel } else { reach_among(level, blocks, |sort| !sort.is_breakable()) };
    reach.map(|reach| reach.sealed_balls).unwrap_or_default()
}

/// The breakable blocks that neither a ball nor a chain of explosions can get to.
fn sealed_in(reach: &Reach, blocks: &[Placed]) -> Vec<usize> {
    let breakable = blocks.iter().filter(|block| block.sort.is_breakable());
    let (reached, sealed): (Vec<_>, Vec<_>) = breakable.partition(|block| block.is_ever_in(reach));

    let mut space = Space::new();
    let ids: Vec<BodyId> =
        sealed.iter().map(|block| space.insert(Body::new(block.swept_shape()))).collect();
    let (mut lit, mut found): (Vec<_>, _) = (reached, Vec::new());
    while let Some(block) = lit.pop() {
        if block.sort == Sort::Explosive {
            space.query(
                &Shape::rect(block.range.center(), block.swept().grown(BLAST_REACH).size()),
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
