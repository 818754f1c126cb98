//! The palette, and the light.

use tama_engine::game::*;

pub(super) const SAND: Color = Color::hex(0xefdcb0);
pub(super) const INK: Color = Color::hex(0x43302b);
pub(super) const PAPER: Color = Color::hex(0xfff8e8);
pub(super) const STEEL: Color = Color::hex(0x93a3b0);
pub(super) const FLAME: Color = Color::hex(0xff8a2a);
pub(super) const PLAYER_COLORS: [Color; 2] = [Color::hex(0x2f74c9), Color::hex(0x2f9e5b)];
pub(super) const HUNTER_COLOR: Color = Color::hex(0xcf3f36);
pub(super) const TURRET_COLOR: Color = Color::hex(0x8a4a9e);

pub(super) const SHADOW: Color = Color::hex(0x5a3418).faded(0.24);

/// The sun is at the top left.
pub(super) const SHADOW_OFFSET: Vec2 = vec2(3.0, 4.0);

// From the back to the front. Most things are on layer 0.
pub(super) const MARKS_LAYER: i8 = -2;
pub(super) const SHADOW_LAYER: i8 = -1;
pub(super) const TOWER_LAYER: i8 = 2;
pub(super) const ARROW_LAYER: i8 = 3;

/// Towards white for a positive amount, and towards black for a negative one, from -1 to 1.
pub(super) fn shade(color: Color, amount: f32) -> Color {
    let extreme = if amount < 0.0 { Color::hex(0x2a1410) } else { Color::hex(0xfffbe8) };
    color.mix(Color { a: color.a, ..extreme }, amount.abs())
}
