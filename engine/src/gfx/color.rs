/// An sRGB colour whose alpha is not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

impl Color {
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0);
    /// Invisible white.
    pub(super) const CLEAR: Self = Self { a: 0, ..Self::WHITE };

    /// An opaque colour, as in `Color::hex(0xff8800)`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// The same with its opacity multiplied by a share from 0 to 1.
    #[inline]
    #[must_use]
    pub const fn faded(self, share: f32) -> Self {
        Self { a: (self.a as f32 * share.min(1.0) + 0.5) as u8, ..self }
    }

    /// A colour between this one, at 0, and the other, at 1.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| {
            let from = f32::from(from);
            let exact = from + (f32::from(to) - from) * share;
            (exact + 0.5) as u8
        };
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }
}

/// The colours of the default [`Theme`](super::Theme), and a few more that go with them.
pub mod palette {
    use super::Color;

    /// Behind everything.
    pub const INK: Color = Color::hex(0x070a18);
    /// Panels.
    pub const PANEL: Color = Color::hex(0x111733);
    /// Edges, and what lies on a panel.
    pub const LINE: Color = Color::hex(0x2a3566);
    /// Captions.
    pub const DIM: Color = Color::hex(0x8d9bcb);
    /// Text.
    pub const TEXT: Color = Color::hex(0xeef3ff);
    /// The player, and what is chosen.
    pub const CYAN: Color = Color::hex(0x3fe0ff);
    /// Good news.
    pub const MINT: Color = Color::hex(0x4ff0a0);
    /// Points.
    pub const GOLD: Color = Color::hex(0xffd447);
    /// Fire.
    pub const ORANGE: Color = Color::hex(0xff8f3a);
    /// Danger.
    pub const ROSE: Color = Color::hex(0xff4d6d);
    /// Rare or unusual things.
    pub const VIOLET: Color = Color::hex(0xb877ff);
}
