//! Drawing a boss's beams.

use tama_engine::game::*;

use super::depth;
use crate::beams::Beam;

pub(super) fn draw_all(opacity: f32, frame: &Frame, canvas: &mut Canvas) {
    for (beam, body) in frame.query::<(&Beam, &Body)>() {
        let area = body.shape.bounds();
        if frame.since(beam.fires_at) > 0.0 {
            draw_burning(beam, area, opacity, frame, canvas);
        } else {
            draw_warning(beam, area, opacity, frame, canvas);
        }
    }
}

/// The beam's edges, and a line between them that widens until it fires.
fn draw_warning(beam: &Beam, area: Rect, opacity: f32, frame: &Frame, canvas: &mut Canvas) {
    let warning_seconds = (beam.fires_at - beam.marked_at) as f32 * TICK_SECONDS;
    let progress = frame.since(beam.marked_at) / warning_seconds;
    let width = area.size().x;
    canvas.draw(column(area, width, palette::ROSE.faded(0.12)).faded(opacity));
    canvas.draw(column(area, width * progress, palette::ROSE.faded(0.22)).faded(opacity));
    canvas.draw(column(area, width, palette::ROSE.faded(0.75)).faded(opacity).outline(1.0));
}

/// Ever narrower and brighter columns, which shrink to nothing in the last tenth of a second.
fn draw_burning(beam: &Beam, area: Rect, opacity: f32, frame: &Frame, canvas: &mut Canvas) {
    let seconds_left = beam.ends_at() as f32 * TICK_SECONDS - frame.seconds();
    let strength = (seconds_left * 10.0).clamp(0.0, 1.0);
    let flicker = 1.0 + 0.08 * libm::sinf(frame.since(beam.fires_at) * 60.0);
    let mut draw_band = |width_share: f32, color: Color| {
        let width = area.size().x * width_share * flicker * strength;
        canvas.draw(column(area, width, color).faded(opacity));
    };
    draw_band(1.35, palette::ROSE.faded(0.25));
    draw_band(1.0, palette::ROSE);
    draw_band(0.7, palette::GOLD.faded(0.7));
    draw_band(0.38, Color::WHITE);
}

/// A column of light down the middle of an area.
fn column(area: Rect, width: f32, color: Color) -> Sprite<'static> {
    let column = Rect::centered(area.center(), area.size().with_x(width));
    Sprite::rect(column).tint(color).additive().layer(depth::BEAM)
}
