//! A boss's death: the burning wreck, its explosions, and the slow motion.

use std::f32::consts::TAU;

use tama_engine::game::*;

use super::enemies::EnemyArt;
use super::{depth, fires};
use crate::bosses::{Rank, Wreck};

const CHARRED: Color = Color::hex(0x9a6258);

/// Light breaks out ray by ray, from this share of the burning on.
const FIRST_RAY_AT: f32 = 0.3;
const RAYS: u32 = 9;

/// In pixels, at a main boss's scale, and in radians a second.
const RAY_LENGTH: f32 = 420.0;
const RAY_TURN_RATE: f32 = 0.25;

/// The blast's fireball and its waves last so long, at a main boss's scale.
const BLAST_SECONDS: f32 = 0.8;

/// In radians.
const WAVE_TILT: f32 = -0.16;

/// The game stays this slow while a wreck burns. It is slower still at the last hit and at the
/// blast, and recovers from each in so many of the game's seconds.
const BURNING_TIME_SCALE: f32 = 0.8;
const JOLT_TIME_SCALE: f32 = 0.2;
const JOLT_SECONDS: f32 = 0.4;

/// Of a main boss's spectacle.
fn scale_of(rank: Rank) -> f32 {
    match rank {
        Rank::Main => 1.0,
        Rank::Mid => 0.55,
    }
}

pub(super) fn time_scale(frame: &Frame) -> f32 {
    let wanted = |wreck: &Wreck| {
        let (jolt_at, usual) = if frame.clock().ticks() > wreck.blows_at() {
            (wreck.blows_at(), 1.0)
        } else {
            (wreck.fell_at, BURNING_TIME_SCALE)
        };
        let recovered = (frame.since(jolt_at) / JOLT_SECONDS).min(1.0);
        let full = JOLT_TIME_SCALE + (usual - JOLT_TIME_SCALE) * recovered * recovered;
        1.0 - (1.0 - full) * scale_of(wreck.design.rank)
    };
    frame.query::<&Wreck>().map(wanted).fold(1.0, f32::min)
}

pub(super) fn draw_all(art: &EnemyArt, files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
    for ((id, wreck), shape) in frame.shapes::<(Id, &Wreck)>() {
        let rank = wreck.design.rank;
        let area = shape.bounds();
        if frame.clock().ticks() > wreck.blows_at() {
            let progress = frame.since(wreck.blows_at()) / (BLAST_SECONDS * scale_of(rank));
            draw_blast(area.center(), scale_of(rank), progress, canvas);
            continue;
        }
        let age = frame.since(wreck.fell_at);
        let progress = age / rank.burning_seconds();
        let skin = files.skin(frame.piece(id));
        let hull = art.sprite(&wreck.hull, area);
        canvas.draw(skin.apply(hull.tint(CHARRED)));
        // It is white hot by the end.
        let heat = hull.tint(palette::ORANGE.mix(Color::WHITE, progress)).additive();
        for _ in 0..2 {
            canvas.draw(skin.apply(heat.faded(progress * progress * progress)));
        }
        fires::draw(area, 1.0, frame.seconds(), canvas);
        draw_rays(area.center(), scale_of(rank), progress, age, canvas);
    }
}

fn draw_rays(center: Vec2, scale: f32, progress: f32, age: f32, canvas: &mut Canvas) {
    let broken_out = (progress - FIRST_RAY_AT) / (1.0 - FIRST_RAY_AT);
    let mut rng = Rng::new(4);
    for index in 0..RAYS {
        let growth = (broken_out * RAYS as f32 - index as f32).clamp(0.0, 1.0);
        // Each is nearly opposite the one before.
        let angle = TAU * (index * (RAYS / 2)) as f32 / RAYS as f32 + rng.range(-0.2..0.2);
        let heading = Vec2::from_angle(angle + age * RAY_TURN_RATE);
        let way = heading * RAY_LENGTH * scale * rng.range(0.6..1.0) * growth;
        let spread = rng.range(0.03..0.07);
        let haze = Sprite::glow(center + way * 0.35, 1.0).size(vec2(420.0, 80.0)).facing(heading);
        let haze = haze.scale(way.length() / RAY_LENGTH).tint(palette::ORANGE);
        canvas.draw(haze.faded(0.8 * growth).layer(depth::ENEMY_SIGNS));
        for (reach, width, color) in
            [(1.0, 0.4, palette::GOLD.faded(0.3)), (0.7, 0.18, Color::WHITE.faded(0.9))]
        {
            let widest = center + way * reach * 0.45;
            let side = way.perp() * spread * width;
            let ray = [center, widest + side, center + way * reach, widest - side];
            let ray = Sprite::polygon(&ray).tint(color).faded(growth);
            canvas.draw(ray.additive().layer(depth::ENEMY_SIGNS));
        }
    }
    let core = Sprite::glow(center, 90.0).scale(scale * (0.3 + broken_out.max(0.0)));
    canvas.draw(core.tint(palette::GOLD).faded(broken_out).layer(depth::ENEMY_SIGNS));
}

/// A fireball, and a flat wave that runs out from it.
fn draw_blast(center: Vec2, scale: f32, progress: f32, canvas: &mut Canvas) {
    let left = (1.0 - progress).max(0.0);
    let grown = scale * (1.0 - left * left * left);
    let mut draw = |sprite: Sprite| canvas.draw(sprite.additive().layer(depth::ENEMY_SIGNS));
    let fireball = Sprite::glow(center, 160.0).scale(0.6 * scale + 1.2 * grown);
    draw(fireball.tint(palette::ORANGE).faded(2.0 * left));
    draw(fireball.scale(0.6).tint(palette::GOLD).faded(1.5 * left));
    draw(fireball.scale(0.4).faded(left));
    draw(Sprite::glow(center, 1.0).size(vec2(600.0, 26.0)).scale(2.0 * grown).faded(left * left));

    let wave =
        Sprite::ellipse(Rect::centered(center, vec2(820.0, 170.0) * grown)).rotate(WAVE_TILT);
    draw(wave.outline(12.0 * left + 1.0).tint(palette::CYAN).faded(0.5 * left));
    draw(wave.outline(3.0).faded(left));
    let shell = Sprite::ellipse(Rect::centered(center, Vec2::splat(600.0 * grown)));
    for (stroke, opacity) in [(40.0, 0.12), (16.0, 0.2), (3.0, 0.9)] {
        // Turned, so that it is rasterized and no stamp is kept for each of its sizes.
        let shell = shell.squash(vec2(1.0, 0.94)).rotate(WAVE_TILT).outline(stroke);
        draw(shell.tint(palette::ORANGE).faded(opacity * left));
    }
}

/// The last hit.
pub(super) fn fall(at: Vec2, effects: &mut Effects) {
    effects.burst(Burst::light(at, 110.0, Color::WHITE).seconds(0.1));
    effects.burst(Burst::ring(at, 150.0, Color::WHITE).seconds(0.3));
    effects.burst(Burst::sparks(at, palette::GOLD).count(40).speed(900.0).seconds(0.5));
    effects.shake(6.0);
    effects.flash(Color::WHITE.faded(0.35));
}

/// One of the explosions on the hull, which grow as `progress` goes from 0 to 1.
pub(super) fn burst(at: Vec2, progress: f32, effects: &mut Effects) {
    let fire = Burst::light(at, 36.0, palette::ORANGE).count(7).seconds(0.55);
    effects.burst(fire.speed(110.0 + 120.0 * progress));
    effects.burst(Burst::light(at, 26.0, palette::GOLD).count(3).speed(70.0).seconds(0.35));
    effects.burst(Burst::light(at, 36.0, Color::WHITE).seconds(0.12));
    effects.burst(Burst::ring(at, 40.0, palette::GOLD).seconds(0.25));
    effects.burst(Burst::sparks(at, palette::GOLD).count(10).speed(420.0).seconds(0.55));
    effects.burst(Burst::chips(Rect::centered(at, Vec2::splat(12.0)), CHARRED).count(4));
    effects.shake(2.0 + 3.0 * progress);
}

pub(super) fn blow_up(at: Vec2, rank: Rank, effects: &mut Effects) {
    let scale = scale_of(rank);
    let count = |most: f32| (most * scale) as u32;
    let hull = Rect::centered(at, vec2(130.0, 56.0) * scale);
    let fire = |radius: f32, color| Burst::light(at, radius * scale, color);
    for burst in [
        fire(110.0, palette::ROSE.faded(0.5)).count(count(12.0)).speed(800.0 * scale).seconds(1.3),
        fire(80.0, palette::ORANGE.faded(0.7)).count(count(26.0)).speed(700.0 * scale).seconds(1.2),
        fire(40.0, palette::GOLD).count(count(16.0)).speed(450.0 * scale).seconds(0.9),
        Burst::sparks(at, palette::GOLD).count(count(130.0)).speed(1600.0 * scale).seconds(1.2),
        Burst::chips(hull, CHARRED.mix(palette::INK, 0.4))
            .count(count(36.0))
            .size(10.0)
            .speed(480.0)
            .seconds(1.5),
        Burst::chips(hull, palette::ORANGE).count(count(40.0)).speed(560.0).seconds(1.3),
    ] {
        effects.burst(burst);
    }
    effects.shake(9.0 * scale);
    effects.flash(Color::WHITE.faded(0.85 * scale));
}
