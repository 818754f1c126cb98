//! Drawing the pylons' fences.

use std::f32::consts::TAU;

use tama_engine::assets::Skin;
use tama_engine::game::*;

use super::depth;
use crate::fences::{Fence, FenceDesign, THICKNESS};

/// A dark fence brightens for so long before it burns.
const CHARGE_SECONDS: f32 = 0.6;

/// A dark fence is a row of dashes, so many pixels apart.
const DASH_PITCH: f32 = 14.0;

/// The arc along a burning fence has a kink every so many pixels, and changes so often in a second.
const ARC_PITCH: f32 = 12.0;
const ARC_REACH: f32 = 4.5;
const ARC_RATE: f32 = 20.0;

/// A pylon that blinks has a dial of so many lights, this far from its centre.
const DIAL_LIGHTS: u32 = 16;
const DIAL_RADIUS: f32 = 19.0;

/// One that falls gives off sparks every so many pixels.
const SPARK_PITCH: f32 = 28.0;
const MAX_SPARK_BURSTS: f32 = 48.0;

pub(super) fn draw_all(files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
    let seconds = frame.seconds();
    for fence in frame.query::<&Fence>() {
        let Some(pylon) = frame.center(fence.pylon) else { continue };
        let color = color_of(&files.skin(frame.piece(fence.pylon)));
        let ends = fence.ends(pylon, seconds);
        let dark_for = fence.dark_for(seconds);
        if dark_for == 0.0 {
            draw_burning(ends, color, seconds, canvas);
        } else {
            draw_dark(ends, color, (1.0 - dark_for / CHARGE_SECONDS).max(0.0), canvas);
        }
        draw_dial(&fence.design, pylon, color, seconds, canvas);
    }
}

pub(super) fn draw_piece(pylon: &Piece, skin: &Skin, canvas: &mut Canvas) {
    let design = FenceDesign::of(pylon);
    draw_burning(design.ends(pylon.center(), 0.0), color_of(skin), 0.0, canvas);
    draw_dial(&design, pylon.center(), color_of(skin), 0.0, canvas);
}

/// Sparks all along a fence that has fallen.
pub(super) fn shatter([from, to]: [Vec2; 2], effects: &mut Effects) {
    let count = (from.distance(to) / SPARK_PITCH).ceil().clamp(1.0, MAX_SPARK_BURSTS);
    for step in 0..=count as u32 {
        let at = from.lerp(to, step as f32 / count);
        effects.burst(Burst::sparks(at, palette::ROSE).count(4).speed(150.0).seconds(0.55));
        effects.burst(Burst::light(at, 20.0, palette::ROSE).seconds(0.25));
    }
}

fn color_of(skin: &Skin) -> Color {
    skin.color().unwrap_or(palette::ROSE)
}

fn line(from: Vec2, to: Vec2, width: f32, color: Color) -> Sprite<'static> {
    Sprite::line(from, to, width).tint(color).additive().layer(depth::ENEMY_GLOW)
}

/// Places along a line, a pitch apart. Those that cannot be seen are left out.
fn steps([from, to]: [Vec2; 2], pitch: f32, canvas: &Canvas) -> impl Iterator<Item = Vec2> + use<> {
    let seen = canvas.visible().grown(pitch);
    let count = (from.distance(to) / pitch).ceil().max(1.0);
    let places = (0..=count as u32).map(move |step| from.lerp(to, step as f32 / count));
    places.filter(move |place| seen.contains(*place))
}

fn draw_burning(ends: [Vec2; 2], color: Color, seconds: f32, canvas: &mut Canvas) {
    let [from, to] = ends;
    let hum = 1.0 + 0.12 * libm::sinf(seconds * 40.0);
    canvas.draw(line(from, to, 3.6 * THICKNESS * hum, color.faded(0.13)));
    canvas.draw(line(from, to, 2.0 * THICKNESS * hum, color.faded(0.25)));
    canvas.draw(line(from, to, THICKNESS, color));
    canvas.draw(line(from, to, 1.6, Color::WHITE));

    let across = (to - from).normalize_or_zero().perp();
    let mut rng = Rng::new((seconds * ARC_RATE) as u64);
    let mut previous = None;
    for place in steps(ends, ARC_PITCH, canvas) {
        let kink = place + across * rng.range(-ARC_REACH..ARC_REACH);
        if let Some(previous) = previous {
            canvas.draw(line(previous, kink, 1.0, color.mix(Color::WHITE, 0.6).faded(0.7)));
        }
        previous = Some(kink);
    }
    for end in ends {
        canvas.draw(Sprite::glow(end, 14.0).tint(color).layer(depth::ENEMY_GLOW));
        canvas.draw(Sprite::circle(end, 3.0).layer(depth::ENEMY_GLOW));
    }
}

/// `charge` rises from 0 to 1 just before it burns, and the dashes grow together.
fn draw_dark(ends: [Vec2; 2], color: Color, charge: f32, canvas: &mut Canvas) {
    let half_dash = (ends[1] - ends[0]).normalize_or_zero() * DASH_PITCH * (0.12 + 0.38 * charge);
    for place in steps(ends, DASH_PITCH, canvas) {
        let color = color.faded(0.45 + 0.5 * charge);
        canvas.draw(line(place - half_dash, place + half_dash, 1.5 + charge, color));
    }
}

/// Its lights go out one by one until the fence next changes.
fn draw_dial(design: &FenceDesign, pylon: Vec2, color: Color, seconds: f32, canvas: &mut Canvas) {
    if design.off == 0.0 {
        return;
    }
    let beat = design.beat(seconds);
    let is_on = beat < design.on;
    let spent = if is_on { beat / design.on } else { (beat - design.on) / design.off };
    let color = if is_on { color } else { palette::MINT };
    for light in 0..DIAL_LIGHTS {
        let share = light as f32 / DIAL_LIGHTS as f32;
        let place = pylon - Vec2::from_angle(share * TAU).perp() * DIAL_RADIUS;
        let opacity = if share >= spent { 1.0 } else { 0.2 };
        canvas.draw(Sprite::circle(place, 1.7).tint(color.faded(opacity)).layer(depth::ENEMY_GEAR));
    }
}
