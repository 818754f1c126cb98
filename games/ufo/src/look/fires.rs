//! The fires, smoke and sparks on a damaged boss. They follow from the time alone, so they are
//! right at any moment that the editor seeks to.

use tama_engine::game::*;

use super::depth;

/// Each fire's place, in halves of the hull's size, and the share of damage at which it starts.
const FIRES: [(Vec2, f32); 6] = [
    (vec2(-0.5, 0.05), 0.25),
    (vec2(0.58, -0.05), 0.42),
    (vec2(0.2, 0.38), 0.58),
    (vec2(-0.22, -0.35), 0.7),
    (vec2(-0.76, 0.2), 0.8),
    (vec2(0.34, -0.4), 0.9),
];

/// A fire has its full size after this much more damage.
const GROWTH_DAMAGE: f32 = 0.1;

/// A puff starts as flame and ends as smoke, so many pixels higher.
const PUFFS: u32 = 7;
const PUFF_SECONDS: f32 = 1.0;
const PUFF_RISE: f32 = 58.0;
const SMOKE: Color = Color::hex(0x8a8496);

/// Each fire spits so many sparks at this interval, and they fly so many pixels.
const SPARKS: u32 = 3;
const SPARK_SECONDS: f32 = 0.45;
const SPARK_REACH: f32 = 38.0;

/// `damage` is the share of its health that the hull has lost.
pub(super) fn draw(hull: Rect, damage: f32, seconds: f32, canvas: &mut Canvas) {
    for (index, (place, starts_at)) in FIRES.into_iter().enumerate() {
        let strength = ((damage - starts_at) / GROWTH_DAMAGE).min(1.0);
        if strength > 0.0 {
            let at = hull.center() + place * hull.size() / 2.0;
            // No two are in step.
            let seconds = seconds + 7.31 * index as f32;
            let scorch = Sprite::ellipse(Rect::centered(at, vec2(15.0, 10.0))).tint(palette::INK);
            canvas.draw(scorch.faded(0.6 * strength).layer(depth::BOSS));
            draw_plume(at, strength, seconds, canvas);
            draw_sparks(at, strength, seconds, canvas);
        }
    }
}

fn draw_plume(at: Vec2, strength: f32, seconds: f32, canvas: &mut Canvas) {
    for puff in 0..PUFFS {
        let lives = seconds / PUFF_SECONDS + puff as f32 / PUFFS as f32;
        let age = lives.fract();
        let drift = Rng::new(lives as u64 * u64::from(PUFFS) + u64::from(puff)).range(-0.3..0.3);
        let center = at + vec2(drift, -1.0) * PUFF_RISE * age;
        let color = palette::GOLD.mix(palette::ORANGE, age * 6.0).mix(SMOKE, (age - 0.25) * 4.0);
        let glow = Sprite::glow(center, 24.0).scale(0.5 + 0.6 * age).tint(color);
        canvas.draw(glow.faded(strength * (1.0 - age)).layer(depth::ENEMY_GEAR));
    }
}

fn draw_sparks(at: Vec2, strength: f32, seconds: f32, canvas: &mut Canvas) {
    let bursts = seconds / SPARK_SECONDS;
    let age = bursts.fract();
    let mut rng = Rng::new(bursts as u64);
    for _ in 0..SPARKS {
        let way = rng.direction() * SPARK_REACH * rng.range(0.5..1.0);
        let spark = Sprite::line(at + way * age * 0.75, at + way * age, 1.2).tint(palette::GOLD);
        canvas.draw(spark.faded(strength * 2.0 * (1.0 - age)).additive().layer(depth::ENEMY_GEAR));
    }
}
