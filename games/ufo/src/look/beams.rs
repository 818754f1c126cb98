//! Drawing a boss's beams. They pass behind every enemy, and only the muzzle's light is in front.

use tama_engine::game::*;

use super::depth;
use crate::beams::{Beam, Ray, WIDTH};

/// From the outside in: each band's share of the width, and its colour.
const BANDS: [(f32, Color); 4] = [
    (1.0, palette::ROSE.faded(0.62)),
    (0.72, palette::ROSE.faded(0.35)),
    (0.44, palette::ORANGE.faded(0.55)),
    (0.18, Color::WHITE),
];

/// Its core goes out in its last moments. Its edge stays for as long as it hurts.
const DYING_SECONDS: f32 = 0.15;

/// Knots of light run down it, so many pixels apart and at so many pixels a second.
const KNOT_SPACING: f32 = 150.0;
const KNOT_SPEED: f32 = 1100.0;

/// In radians a second.
const THROB_RATE: f32 = 45.0;

pub(super) fn draw_all(opacity: f32, frame: &Frame, canvas: &mut Canvas) {
    for beam in frame.query::<&Beam>() {
        let Some(base) = frame.center(beam.mount.base) else { continue };
        let ray = beam.ray(base + beam.mount.offset, frame.field());
        if frame.clock().ticks() > beam.fires_at {
            draw_burning(beam, ray, opacity, frame, canvas);
        } else {
            draw_warning(beam, ray, opacity, frame, canvas);
        }
    }
}

/// The beam's edges, and a line between them that widens until it fires.
fn draw_warning(beam: &Beam, ray: Ray, opacity: f32, frame: &Frame, canvas: &mut Canvas) {
    let warning_seconds = (beam.fires_at - beam.marked_at) as f32 * TICK_SECONDS;
    let progress = (frame.since(beam.marked_at) / warning_seconds).min(1.0);
    let mut draw = |sprite: Sprite, strength: f32| {
        let sprite = sprite.tint(palette::ROSE).faded(strength * opacity);
        canvas.draw(sprite.additive().layer(depth::BEAM));
    };
    draw(Sprite::polygon(&ray.outline(1.0)), 0.1);
    draw(Sprite::polygon(&ray.outline(1.0)).outline(1.0), 0.4 + 0.4 * progress);
    draw(Sprite::polygon(&ray.outline(0.05 + 0.95 * progress * progress)), 0.24);

    let charge = Sprite::glow(ray.muzzle, 20.0).scale(0.3 + 0.7 * progress);
    canvas.draw(charge.faded(progress * opacity).layer(depth::ENEMY_SIGNS));
}

fn draw_burning(beam: &Beam, ray: Ray, opacity: f32, frame: &Frame, canvas: &mut Canvas) {
    let age = frame.since(beam.fires_at);
    let seconds_left = beam.ends_at() as f32 * TICK_SECONDS - frame.seconds();
    let heat = (seconds_left / DYING_SECONDS).clamp(0.0, 1.0);
    let throb = 1.0 + 0.12 * libm::sinf(age * THROB_RATE);
    let mut draw =
        |sprite: Sprite, layer| canvas.draw(sprite.faded(opacity).additive().layer(layer));

    for (share, color) in BANDS {
        let share = if share < 1.0 { share * throb * heat } else { share };
        draw(Sprite::polygon(&ray.outline(share)).tint(color), depth::BEAM);
    }
    let exit = ray.exit(frame.field());
    let mut distance = KNOT_SPACING / 2.0 + (age * KNOT_SPEED) % KNOT_SPACING;
    while distance < ray.muzzle.distance(exit) {
        let knot = Sprite::glow(ray.muzzle + ray.heading * distance, 1.0);
        let knot = knot.size(vec2(KNOT_SPACING, WIDTH * 1.2)).facing(ray.heading);
        draw(knot.tint(palette::GOLD).faded(0.7 * heat), depth::BEAM);
        distance += KNOT_SPACING;
    }

    draw(Sprite::glow(exit, 52.0).scale(throb).tint(palette::ORANGE).faded(heat), depth::BEAM);
    let flare = Sprite::glow(ray.muzzle, 18.0).scale(throb).faded(heat);
    draw(flare, depth::ENEMY_SIGNS);
    draw(flare.size(vec2(110.0, 9.0)).tint(palette::GOLD).faded(heat), depth::ENEMY_SIGNS);
}
