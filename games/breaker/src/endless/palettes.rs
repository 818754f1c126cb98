//! The colours of a level, and the words for them.

use tama_engine::game::*;

pub(super) struct Palette {
    pub adjectives: [&'static str; 3],
    ramp: [u32; 4],
    /// It stands out from all of the ramp.
    accent: u32,
}

impl Palette {
    /// `shade` is from 0 to 1.
    pub(super) fn color(&self, shade: f32) -> Color {
        let steps = self.ramp.len() - 1;
        let place = shade * steps as f32;
        let index = (place as usize).min(steps - 1);
        Color::hex(self.ramp[index]).mix(Color::hex(self.ramp[index + 1]), place - index as f32)
    }

    pub(super) fn accent(&self) -> Color {
        Color::hex(self.accent)
    }
}

const fn palette(adjectives: [&'static str; 3], ramp: [u32; 4], accent: u32) -> Palette {
    Palette { adjectives, ramp, accent }
}

pub(super) const PALETTES: &[Palette] = &[
    palette(["Ember", "Molten", "Blazing"], [0xe0305c, 0xff5d4d, 0xffa53a, 0xffe873], 0x3fe0ff),
    palette(["Frozen", "Glacial", "Polar"], [0x3d6bff, 0x3daaff, 0x6fe8ff, 0xeefaff], 0xffd447),
    palette(["Jade", "Verdant", "Mossy"], [0x14a38b, 0x2fd98a, 0x9bf06a, 0xf2ff9e], 0xff6d9d),
    palette(["Velvet", "Orchid", "Royal"], [0x7350f0, 0xb060ff, 0xf278e8, 0xffc9ee], 0xffd447),
    palette(["Twilight", "Evening", "Fading"], [0x7a5cff, 0xe05cc8, 0xff7d6b, 0xffd05c], 0xeef3ff),
    palette(["Tidal", "Sunken", "Azure"], [0x3560f0, 0x22a8e8, 0x2fe6c8, 0xb8ffd0], 0xff8f7a),
    palette(["Gilded", "Amber", "Brazen"], [0xd9702a, 0xffa530, 0xffd447, 0xfff6c8], 0x4fb0ff),
    palette(["Neon", "Electric", "Midnight"], [0xff3fa8, 0xb060ff, 0x4d8bff, 0x3ff0ff], 0xf4ff6a),
    palette(["Rosy", "Coral", "Sugar"], [0xf03572, 0xff6d94, 0xffa8b0, 0xfff0e0], 0x4ff0c0),
    palette(["Boreal", "Phantom", "Dreaming"], [0xa860ff, 0x4d9bff, 0x3fe8d0, 0x9bff7a], 0xffffff),
    palette(["Citrus", "Summer", "Wild"], [0x2fcf7a, 0xb0ec4a, 0xffdc47, 0xff8f3a], 0xeef3ff),
    palette(["Painted", "Carnival", "Merry"], [0xff4d6d, 0xffd447, 0x4ff0a0, 0x3d9bff], 0xeef3ff),
    palette(["Lunar", "Opal", "Misty"], [0x6a6cf0, 0x9c9cff, 0xd8c4ff, 0xfff4fa], 0xff5d8d),
];
