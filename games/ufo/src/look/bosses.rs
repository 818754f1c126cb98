//! What only a boss has: its signals, its shield, its weak points, and the editor's signs for guns
//! and phases.

use std::f32::consts::TAU;

use tama_engine::assets::Skin;
use tama_engine::game::*;

use super::{depth, dials};
use crate::bosses::properties::{ATTACK, Attack, GUN_SHOTS};
use crate::bosses::{Boss, SIGNAL_SECONDS};
use crate::enemies::Enemy;

/// In radians a second.
const PULSE_RATE: f32 = 6.0;
const SIGHTS_TURN_RATE: f32 = 1.2;

/// A gun's sign shows at most so many of its shots.
const MAX_SHOTS_IN_SIGN: u32 = 9;

/// All but the hull itself, which is at `area`.
pub(super) fn draw_signs(id: Id, boss: &Boss, area: Rect, frame: &Frame, canvas: &mut Canvas) {
    for signal in boss.signals(id, frame) {
        let seconds_left = signal.strikes_at as f32 * TICK_SECONDS - frame.seconds();
        draw_signal(area.center() + signal.offset, seconds_left, canvas);
    }

    if !boss.is_shielded(frame) {
        return;
    }
    let color = palette::CYAN.faded(0.55 + 0.2 * libm::sinf(frame.seconds() * PULSE_RATE));
    let bubble = Sprite::ellipse(area.grown(10.0)).tint(color).layer(depth::ENEMY_GEAR);
    canvas.draw(bubble.faded(0.2).additive());
    canvas.draw(bubble.outline(2.0));
    let time_left = boss.timed_shield_left(frame.clock());
    if time_left > 0.0 {
        dials::draw(area.grown(17.0), time_left, palette::CYAN, canvas);
    }
    // These tell the player what to shoot first.
    for part in boss.shields(frame).into_iter().filter_map(|part| frame.body(part)) {
        let line = Sprite::line(part.center(), area.center(), 2.0).tint(color);
        canvas.draw(line.additive().layer(depth::ENEMY_GEAR));
        let ring = Sprite::ellipse(part.shape.bounds().grown(4.0)).outline(2.5).tint(color);
        canvas.draw(ring.additive().layer(depth::ENEMY_GEAR));
    }
}

/// A gun's warning: a glow that brightens, and rings that close in on it.
fn draw_signal(muzzle: Vec2, seconds_left: f32, canvas: &mut Canvas) {
    let share_left = (seconds_left / SIGNAL_SECONDS).clamp(0.0, 1.0);
    let color = palette::ROSE.mix(palette::GOLD, 1.0 - share_left);
    let glow = Sprite::glow(muzzle, 70.0).tint(color);
    canvas.draw(glow.faded(1.1 - share_left).layer(depth::ENEMY_SIGNS));

    // One ring closes once, and the other twice.
    for openness in [share_left, (share_left * 2.0).fract()] {
        let ring = Sprite::circle(muzzle, 80.0).outline(3.0).scale(0.1 + openness);
        let ring = ring.tint(palette::GOLD).faded(1.0 - openness);
        canvas.draw(ring.additive().layer(depth::ENEMY_SIGNS));
    }
}

/// A pulsing core in turning sights. It is dull while a shield protects it.
pub(super) fn draw_core(enemy: &Enemy, area: Rect, skin: &Skin, seconds: f32, canvas: &mut Canvas) {
    if skin.has_picture() {
        return;
    }
    let own_color = skin.color().unwrap_or(enemy.appearance.color());
    let color = if enemy.is_immune { palette::DIM } else { own_color };
    let pulse = if enemy.is_immune { 0.0 } else { libm::sinf(seconds * PULSE_RATE) };
    let disc = Sprite::ellipse(area).layer(depth::ENEMY);
    canvas.draw(disc.tint(palette::INK));
    canvas.draw(disc.scale(0.74).tint(color.mix(palette::INK, 0.45)));
    canvas.draw(disc.scale(0.54 + 0.06 * pulse).tint(color));
    canvas.draw(disc.scale(0.26 + 0.05 * pulse).tint(Color::WHITE));
    let glow = Sprite::glow(area.center(), 1.0).size(area.size() * 2.2).tint(color);
    canvas.draw(glow.faded(0.45 + 0.2 * pulse).layer(depth::ENEMY_GEAR));
    for quarter in 0..4 {
        let angle = seconds * SIGHTS_TURN_RATE + TAU * (quarter as f32 + 0.5) / 4.0;
        let radius = Vec2::from_angle(angle) * area.size() / 2.0;
        let tick = Sprite::line(area.center() + radius * 0.85, area.center() + radius * 1.3, 2.0);
        canvas.draw(tick.tint(color).layer(depth::ENEMY_GEAR));
    }
}

/// A disc with a sketch of what the gun fires.
pub(super) fn draw_gun(piece: &Piece, canvas: &mut Canvas) {
    let center = piece.center();
    draw_badge(piece, palette::ROSE, canvas);
    let shots = piece.get(GUN_SHOTS).min(MAX_SHOTS_IN_SIGN);
    let mut draw = |sprite: Sprite, color| canvas.draw(sprite.tint(color).layer(depth::HEALTH_BAR));
    let dot = |offset: Vec2, radius: f32| Sprite::circle(center + offset, radius);
    let line = |from: Vec2, to: Vec2, width: f32| Sprite::line(center + from, center + to, width);
    let around =
        |index: u32, count: u32| Vec2::from_angle(TAU * index as f32 / count as f32).perp();
    match piece.get(ATTACK) {
        Attack::Straight => {
            for y in [-5.0, 0.0, 5.0] {
                draw(dot(vec2(0.0, y), 1.8), palette::TEXT);
            }
        }
        Attack::Aimed => {
            draw(dot(Vec2::ZERO, 5.0).outline(1.2), palette::TEXT);
            draw(line(vec2(-7.5, 0.0), vec2(7.5, 0.0), 1.2), palette::TEXT);
            draw(line(vec2(0.0, -7.5), vec2(0.0, 7.5), 1.2), palette::TEXT);
        }
        Attack::Spread => {
            for x in [-5.5, 0.0, 5.5] {
                draw(line(vec2(0.0, -6.0), vec2(x, 5.0), 1.5), palette::TEXT);
            }
        }
        Attack::Ring => {
            for index in 0..shots {
                draw(dot(around(index, shots) * 6.0, 1.5), palette::TEXT);
            }
        }
        Attack::Spiral => {
            for index in 0..12 {
                draw(dot(around(index, 8) * (1.0 + 0.55 * index as f32), 1.2), palette::TEXT);
            }
        }
        Attack::Beams => {
            for x in [-3.0, 3.0] {
                draw(line(vec2(x, -6.5), vec2(x, 6.5), 3.0), palette::GOLD);
            }
        }
        Attack::Motes => {
            for index in 0..3 {
                draw(dot(around(index, 3) * 4.2, 2.6), palette::MINT);
            }
        }
        Attack::Mines => {
            for index in 0..3 {
                draw(line(around(index, 6) * 7.0, around(index, 6) * -7.0, 1.5), palette::GOLD);
            }
            draw(dot(Vec2::ZERO, 4.2), palette::GOLD);
        }
    }
}

/// A disc with a health bar in two halves.
pub(super) fn draw_phase(piece: &Piece, canvas: &mut Canvas) {
    draw_badge(piece, palette::VIOLET, canvas);
    for (x, color) in [(-3.7, palette::MINT), (3.7, palette::DIM)] {
        let half = Rect::centered(piece.center() + vec2(x, 0.0), vec2(6.4, 5.0));
        canvas.draw(Sprite::rect(half).tint(color).layer(depth::HEALTH_BAR));
    }
}

fn draw_badge(piece: &Piece, color: Color, canvas: &mut Canvas) {
    let disc = Sprite::ellipse(piece.bounds()).layer(depth::HEALTH_BAR);
    canvas.draw(disc.tint(palette::INK.faded(0.9)));
    canvas.draw(disc.outline(1.5).tint(color));
}
