//! Drawing a block that is a polygon: a flat face, with a bevel that is lit from the top left.

use tama_engine::game::*;

/// In pixels. A thin polygon has less.
const BEVEL_WIDTH: f32 = 3.0;
const MAX_BEVEL_SHARE: f32 = 0.15;

const TOWARDS_LIGHT: Vec2 = vec2(-0.45, -0.89);

/// Of a polygon with more corners than this, only the edge is drawn.
const MAX_BEVELLED_CORNERS: usize = 32;

/// `light` is from 0, in the dark, to 1.
pub(super) fn draw(
    polygon: &Compound,
    shape: Shape,
    color: Color,
    light: f32,
    canvas: &mut Canvas,
) {
    let whole = Sprite::compound(polygon, &shape).faded(light);
    canvas.draw(whole.tint(color.mix(palette::INK, 0.16)));

    let corners = polygon.corners(&shape);
    if corners.len() <= MAX_BEVELLED_CORNERS {
        let sides = corners.clone().zip(corners.cycle().skip(1));
        let winding = sides.clone().map(|(from, to)| from.perp_dot(to)).sum::<f32>().signum();
        let width = BEVEL_WIDTH.min(shape.size().min_element() * MAX_BEVEL_SHARE);
        for (from, to) in sides {
            let along = (to - from).normalize_or_zero();
            let inwards = along.perp() * winding;
            let lit = -inwards.dot(TOWARDS_LIGHT);
            let shade = if lit > 0.0 { Color::WHITE } else { palette::INK };
            let inset = inwards * width / 2.0;
            let side =
                Sprite::line(from + inset + along * width, to + inset - along * width, width);
            canvas.draw(side.tint(shade.faded(0.55 * lit.abs() * light)));
        }
    }
    canvas.draw(whole.outline(1.0).tint(color.mix(palette::INK, 0.6)));
}
