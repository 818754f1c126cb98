//! Marks the selected pieces from outside, so that their colours and pictures stay in sight.
//!
//! As in `overlay`, `point` is the length of one of the window's points in pixels of the level.

use tama_engine::gfx::{Canvas, Color, Sprite, palette};
use tama_engine::level::Piece;
use tama_engine::{Rect, Vec2, vec2};

use super::marks::frame_piece;

/// In points.
const LINE_WIDTH: f32 = 2.0;
const PIVOT_SIZE: f32 = 12.0;

/// Each piece of a block of them has a dot at its corner, if it is at least so many points across.
const SMALLEST_DOTTED: f32 = 12.0;

/// More pieces than this get one frame around them all.
const MAX_OUTLINED: usize = 8192;

/// Sides count as the same if their ends are, to one part in so many of a pixel.
const STEPS_PER_PIXEL: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    /// From the left or the top, in steps.
    ends: [[i32; 2]; 2],
    /// Whether it is the bottom or the right side of its rectangle.
    is_far: bool,
}

pub(super) fn draw_selection<'a>(
    selected: impl Iterator<Item = &'a Piece>,
    point: f32,
    canvas: &mut Canvas,
) {
    let visible = canvas.visible();
    let mut upright = Vec::new();
    for piece in selected.filter(|piece| piece.bounds().touches(visible)) {
        if piece.angle() == 0.0 && !piece.has_outline() {
            upright.push(piece.bounds());
        } else {
            frame_piece(piece, LINE_WIDTH * point, LINE_WIDTH * point, Color::WHITE, canvas);
            if piece.has_outline() && piece.kind().is_turnable() {
                draw_pivot(piece.position().as_vec2(), point, canvas);
            }
        }
    }
    if upright.len() > MAX_OUTLINED {
        upright = Vec::from_iter(upright.into_iter().reduce(Rect::union));
    }
    let sides = outer_sides(&upright);
    // The dark line under it shows on a light backdrop.
    for (width, color) in [(LINE_WIDTH + 1.0, palette::INK), (LINE_WIDTH, Color::WHITE)] {
        for side in &sides {
            canvas.draw(Sprite::rect(side.strip(width * point)).tint(color));
        }
    }
    for bounds in upright.iter().filter(|it| it.size().min_element() >= SMALLEST_DOTTED * point) {
        canvas.draw(Sprite::rect(Rect::new(bounds.min, Vec2::splat(3.0 * point))));
    }
}

/// An outline can lie far from the place that it turns about.
fn draw_pivot(at: Vec2, point: f32, canvas: &mut Canvas) {
    for (margin, color) in [(2.0, palette::INK), (0.0, Color::WHITE)] {
        for bar in [vec2(PIVOT_SIZE, LINE_WIDTH), vec2(LINE_WIDTH, PIVOT_SIZE)] {
            canvas.draw(Sprite::rect(Rect::centered(at, (bar + margin) * point)).tint(color));
        }
    }
}

/// The sides that are not shared by two neighbours.
fn outer_sides(rectangles: &[Rect]) -> Vec<Side> {
    let mut sides = Vec::with_capacity(4 * rectangles.len());
    for rectangle in rectangles {
        let [left, top] = (rectangle.min * STEPS_PER_PIXEL).round().as_ivec2().to_array();
        let [right, bottom] = (rectangle.max * STEPS_PER_PIXEL).round().as_ivec2().to_array();
        sides.extend([
            Side { ends: [[left, top], [right, top]], is_far: false },
            Side { ends: [[left, top], [left, bottom]], is_far: false },
            Side { ends: [[left, bottom], [right, bottom]], is_far: true },
            Side { ends: [[right, top], [right, bottom]], is_far: true },
        ]);
    }
    sides.sort_unstable();
    sides.dedup();
    let groups = sides.chunk_by(|a, b| a.ends == b.ends);
    groups.filter(|group| group.len() == 1).map(|group| group[0]).collect()
}

impl Side {
    /// The area along it, outside its rectangle. It reaches past each end, to close the corners.
    fn strip(self, width: f32) -> Rect {
        let [from, to] = self.ends.map(|[x, y]| vec2(x as f32, y as f32) / STEPS_PER_PIXEL);
        let along = if from.y == to.y { Vec2::X } else { Vec2::Y };
        let across = (Vec2::ONE - along) * width;
        let past = along * width / 2.0;
        if self.is_far {
            Rect { min: from - past, max: to + past + across }
        } else {
            Rect { min: from - past - across, max: to + past }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_of_pieces_is_marked_around_and_not_over() {
        let brick = |x: u8, y: u8| Rect::new(vec2(x.into(), y.into()) * 10.0, Vec2::splat(10.0));
        let mut bricks: Vec<_> = (0..12).map(|index| brick(index % 4, index / 4)).collect();
        bricks.push(brick(0, 0));
        let sides = outer_sides(&bricks);
        assert_eq!(sides.len(), 2 * (4 + 3));
        let inside = Rect::new(Vec2::ZERO, vec2(40.0, 30.0)).grown(-0.01);
        assert!(sides.iter().all(|side| !side.strip(3.0).touches(inside)));
    }
}
