//! The field while it shows the level running.

use tama_engine::gfx::{Camera, Canvas, Sprite, Text, palette};
use tama_engine::language::tr;
use tama_engine::play::Stage;
use tama_engine::{Rect, Vec2, View, vec2};

use super::marks::frame_piece;
use crate::workspace::Session;

/// In points.
const BANNER_SIZE: Vec2 = vec2(380.0, 20.0);

/// `point` is the length of one of the window's points, in pixels of the level.
pub(super) fn draw(
    session: &Session,
    stage: &Stage,
    view: &View,
    camera: Camera,
    viewport: Rect,
    point: f32,
    canvas: &mut Canvas,
) {
    let field = session.document.level().field();
    stage.draw_through(view, camera, camera.area_to_canvas(field).intersection(viewport), canvas);
    canvas.view(camera, viewport, |canvas| {
        let seen = stage.seen_area();
        shade_outside(seen, field, canvas);
        canvas.draw(Sprite::rect(seen.grown(2.0 * point)).outline(2.0 * point).tint(palette::GOLD));
        // The tools still work, on the pieces as they are placed.
        if session.pointer.is_some() {
            let visible = canvas.visible();
            for piece in session.document.level().pieces() {
                if piece.bounds().touches(visible) && session.tools.is_shown(piece) {
                    frame_piece(piece, 0.0, point, palette::TEXT.faded(0.3), canvas);
                }
            }
        }
    });
    canvas.view(camera, viewport, |canvas| {
        let visible = canvas.visible();
        let at = vec2(visible.center().x, visible.max.y - 12.0 * point);
        canvas.draw(Sprite::rect(Rect::centered(at, BANNER_SIZE * point)).tint(palette::INK));
        let banner = tr("Preview, with no player. Esc returns to the pieces.");
        canvas.text(Text::new(banner, at, 13.0 * point).centered().color(palette::GOLD));
    });
}

/// Dims the part of the field that the game's camera does not show.
fn shade_outside(seen: Rect, field: Rect, canvas: &mut Canvas) {
    let seen = seen.intersection(field);
    let above = Rect { max: field.max.with_y(seen.min.y), ..field };
    let below = Rect { min: field.min.with_y(seen.max.y), ..field };
    let left = Rect { min: seen.min.with_x(field.min.x), max: seen.max.with_x(seen.min.x) };
    let right = Rect { min: seen.min.with_x(seen.max.x), max: seen.max.with_x(field.max.x) };
    for area in [above, below, left, right] {
        if area.size().min_element() > 0.0 {
            canvas.draw(Sprite::rect(area).tint(palette::INK.faded(0.55)));
        }
    }
}
