//! A ring round something, which fills or runs out.

use std::f32::consts::{FRAC_PI_2, TAU};

use tama_engine::game::*;

use super::depth;

const POINTS: usize = 49;
const THICKNESS: f32 = 3.0;

/// A share of the ellipse in `area`, clockwise from its top, on a faint whole one.
pub(super) fn draw(area: Rect, share: f32, color: Color, canvas: &mut Canvas) {
    let whole = Sprite::ellipse(area.grown(THICKNESS / 2.0)).outline(THICKNESS);
    canvas.draw(whole.tint(color).faded(0.18).layer(depth::ENEMY_SIGNS));
    let points: [Vec2; POINTS] = std::array::from_fn(|index| {
        let angle = TAU * share * index as f32 / (POINTS - 1) as f32 - FRAC_PI_2;
        area.center() + Vec2::from_angle(angle) * area.size() / 2.0
    });
    canvas.draw(Sprite::polyline(&points, THICKNESS).tint(color).layer(depth::ENEMY_SIGNS));
}
