//! Fireworks behind the news of a win.

use std::f32::consts::TAU;

use super::widgets::is_dark;
use crate::gfx::{Color, Sprite};
use crate::menu::Ui;
use crate::{Rng, Vec2, vec2};

const SPARKS_PER_BURST: u32 = 28;
const SECONDS_PER_BURST: f32 = 2.0;

/// How far a spark has fallen when it goes out.
const SPARK_FALL: f32 = 70.0;

/// One burst of each colour is in the air at a time.
pub(super) fn draw(ui: &mut Ui, colors: &[Color]) {
    for (rocket, &color) in colors.iter().enumerate() {
        let bursts = ui.age() / SECONDS_PER_BURST + rocket as f32 / colors.len() as f32;
        let seed = bursts as u64 * 8 + rocket as u64;
        draw_burst(ui, Rng::new(seed), bursts.fract(), color);
    }
}

/// Its age goes from 0 to 1.
fn draw_burst(ui: &mut Ui, mut rng: Rng, age: f32, color: Color) {
    // A glow adds light, which a light background would not show.
    let can_glow = is_dark(ui.canvas.theme());
    let center = vec2(rng.range(100.0..1180.0), rng.range(80.0..480.0));
    let life_left = 1.0 - age;
    let spread = 1.0 - life_left * life_left * life_left;
    let fall = Vec2::Y * SPARK_FALL * age * age;
    for spark in 0..SPARKS_PER_BURST {
        let direction = Vec2::from_angle(spark as f32 / SPARKS_PER_BURST as f32 * TAU);
        let at = center + direction * rng.range(90.0..150.0) * spread + fall;
        let sprite = if can_glow { Sprite::glow(at, 9.0) } else { Sprite::circle(at, 3.0) };
        ui.canvas.draw(sprite.tint(color).faded(life_left));
    }
}
