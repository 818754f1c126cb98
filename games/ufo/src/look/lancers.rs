//! Drawing a lancer's line and its wake.

use tama_engine::game::*;

use super::depth;
use crate::lancers::{AIM_SECONDS, LOCK_SECONDS, Lance, Lancer};

/// The lane that it shows is as wide as it is.
const LANE_WIDTH: f32 = 26.0;

/// Arrows run down the lane, so many pixels apart and at so many pixels a second.
const ARROW_PITCH: f32 = 44.0;
const ARROW_SPEED: f32 = 260.0;
const ARROW_SIZE: f32 = 7.0;
const MAX_ARROWS: u32 = 24;

const WAKE_LENGTH: f32 = 150.0;

pub(super) fn draw_all(frame: &Frame, canvas: &mut Canvas) {
    let length = frame.field().size().length();
    for (lancer, shape) in frame.shapes::<&Lancer>() {
        let from = shape.center();
        let to = from + lancer.heading * length;
        match lancer.lance {
            Lance::Waiting { .. } => {}
            Lance::Aiming { since, .. } => {
                let opacity = 0.25 + 0.35 * frame.since(since) / AIM_SECONDS;
                canvas.draw(line(from, to, 1.0, palette::GOLD.faded(opacity)));
            }
            Lance::Locked { since } => draw_lane(from, to, frame.since(since), canvas),
            Lance::Dashing => {
                canvas.draw(line(from, to, LANE_WIDTH, palette::ROSE.faded(0.1)));
                draw_wake(from, lancer.heading, canvas);
            }
        }
    }
}

fn line(from: Vec2, to: Vec2, width: f32, color: Color) -> Sprite<'static> {
    Sprite::line(from, to, width).tint(color).additive().layer(depth::ENEMY_GLOW)
}

/// It fills from its middle until the dash.
fn draw_lane(from: Vec2, to: Vec2, seconds: f32, canvas: &mut Canvas) {
    let progress = (seconds / LOCK_SECONDS).min(1.0);
    let heading = (to - from).normalize_or(Vec2::Y);
    canvas.draw(line(from, to, LANE_WIDTH, palette::ROSE.faded(0.12)));
    canvas.draw(line(from, to, LANE_WIDTH * progress, palette::ROSE.faded(0.16)));
    for side in [heading.perp(), -heading.perp()] {
        let edge = side * LANE_WIDTH / 2.0;
        canvas.draw(line(from + edge, to + edge, 1.0, palette::ROSE.faded(0.7)));
        for arrow in 0..MAX_ARROWS {
            let distance = arrow as f32 * ARROW_PITCH + (seconds * ARROW_SPEED) % ARROW_PITCH;
            let tip = from + heading * distance;
            canvas.draw(line(tip, tip + (side - heading) * ARROW_SIZE, 2.0, palette::ROSE));
        }
    }
    let charge = Sprite::glow(from, 30.0).tint(palette::ROSE.faded(progress));
    canvas.draw(charge.layer(depth::ENEMY_GLOW));
}

fn draw_wake(from: Vec2, heading: Vec2, canvas: &mut Canvas) {
    for (share, width, color) in [(1.0, 34.0, palette::ORANGE), (0.6, 14.0, Color::WHITE)] {
        let length = WAKE_LENGTH * share;
        let wake = Sprite::glow(from - heading * length * 0.4, 1.0).size(vec2(length, width));
        canvas.draw(wake.facing(heading).tint(color).layer(depth::ENEMY_GLOW));
    }
}
